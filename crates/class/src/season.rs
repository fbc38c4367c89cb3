//! Elo ratings from the matches that pupils have played in tournaments.

use std::{cmp::Reverse, collections::BTreeMap};

use mangala_tournament::{PupilId, Table, Tournament};

/// Everybody starts here, and a player who is in no class stays here.
const START: f64 = 1000.0;
/// The most that one match changes a rating by.
const K: f64 = 32.0;

/// How a pupil has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    rating: f64,
    /// How many matches they have played. Byes and forfeits are none.
    pub matches: u32,
    /// Twice their points from those.
    pub half_points: u32,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            rating: START,
            matches: 0,
            half_points: 0,
        }
    }
}

impl Form {
    /// Their rating.
    pub fn rating(self) -> i32 {
        self.rating.round() as i32
    }
}

/// The form of every pupil who has played.
#[derive(Clone, Debug, Default)]
pub struct Season(BTreeMap<PupilId, Form>);

impl Season {
    /// The season of these tournaments, the earliest first.
    pub fn of<'a>(tournaments: impl IntoIterator<Item = &'a Tournament>) -> Self {
        let mut season = Self::default();
        for tournament in tournaments {
            for table in tournament.rounds().iter().flatten() {
                season.count(tournament, table);
            }
        }
        season
    }

    /// How a pupil has done.
    pub fn form(&self, pupil: PupilId) -> Form {
        self.0.get(&pupil).copied().unwrap_or_default()
    }

    /// Puts `items` in the order of their pupils' ratings, the best first. Equals keep their order.
    pub fn sort<T>(&self, items: &mut [T], pupil: impl Fn(&T) -> Option<PupilId>) {
        let form = |item: &T| pupil(item).map(|id| self.form(id)).unwrap_or_default();
        items.sort_by_cached_key(|item| Reverse(form(item).rating()));
    }

    fn count(&mut self, tournament: &Tournament, table: &Table) {
        let Some(score) = table.score.filter(|_| table.is_played()) else {
            return;
        };
        let pupils = [Some(table.south), table.north].map(|id| tournament.player(id?)?.pupil);
        let [south, north] = pupils.map(|pupil| pupil.map_or(START, |id| self.form(id).rating));
        let half_points = score.half_points();
        let expected = 1.0 / (1.0 + 10_f64.powf((north - south) / 400.0));
        let gain = K * (f64::from(half_points[0]) / 2.0 - expected);
        for (side, gain) in [gain, -gain].into_iter().enumerate() {
            if let Some(pupil) = pupils[side] {
                let form = self.0.entry(pupil).or_default();
                form.rating += gain;
                form.matches += 1;
                form.half_points += half_points[side];
            }
        }
    }
}
