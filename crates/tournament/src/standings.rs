//! Places and tie-breaks. Unplayed rounds count as in article 16 of FIDE's tie-break rules, C.07.

use std::cmp::Reverse;

use mangala_rules::Side;

use crate::{
    pairing::System,
    player::{PlayerId, seed_of},
    table::Table,
    tournament::Tournament,
};

/// The first place that has no medal.
const NO_MEDAL: usize = 4;

/// Where one player stands. The fields after `place` decide it, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    /// Who it is.
    pub player: PlayerId,
    /// Their index in [`Tournament::players`].
    pub seed: usize,
    /// From 1, in their category. Players whom nothing tells apart share it.
    pub place: usize,
    /// Whether they miss over half of a round robin, so that none of their matches counts for
    /// anybody, or their category has played nothing. They come last.
    pub is_left_out: bool,
    /// Twice their points.
    pub half_points: u32,
    /// Twice their points against those level with them, if all of those have met.
    pub half_points_between: Option<u32>,
    /// Twice the sum of their opponents' points. In a round robin it tells nothing, and is 0.
    pub half_buchholz: u32,
    /// Four times the sum of the points of those they beat, and half those of whom they drew.
    pub quarter_sonneborn_berger: u32,
    /// Twice the set points that they won, less those that they lost. A win that was entered
    /// without its sets counts as a win by one set.
    pub half_set_lead: i32,
}

impl Placing {
    const fn by_points(&self) -> (bool, u32) {
        (!self.is_left_out, self.half_points)
    }

    fn by_tie_breaks(&self) -> impl Ord + use<> {
        (
            self.by_points(),
            self.half_points_between,
            self.half_buchholz,
            self.quarter_sonneborn_berger,
            self.half_set_lead,
        )
    }
}

/// One player's part in a round that is decided for them.
#[derive(Clone, Copy, Default)]
struct RoundResult {
    /// The opponent's seed. There is none in a bye, or in a round that they missed.
    opponent: Option<usize>,
    /// A round robin counts a forfeit as a match that was played.
    is_played: bool,
    half_points: u32,
    half_set_lead: i32,
}

impl Tournament {
    /// Everybody whatever their category, the best first. A knockout goes by how far each has got.
    pub(crate) fn open_standings(&self) -> Vec<Placing> {
        let is_left_out = self.left_out();
        let results = self.round_results(&is_left_out);
        let adjusted = Vec::from_iter(results.iter().map(|own| adjusted_half_points(own)));
        let mut all = Vec::from_iter(results.iter().enumerate().map(|(seed, own)| Placing {
            player: self.players[seed].id,
            seed,
            is_left_out: is_left_out[seed],
            ..self.totals(own, &adjusted)
        }));
        all.sort_by_key(Placing::by_points);
        for level in all.chunk_by_mut(|one, next| one.by_points() == next.by_points()) {
            count_between(level, &results);
        }
        match self.system {
            System::Knockout => self.place_by_bracket(&mut all),
            _ => place_by(&mut all, Placing::by_tie_breaks),
        }
        all
    }

    /// The figures that follow from a player's `results` and everybody's `adjusted` points.
    fn totals(&self, results: &[RoundResult], adjusted: &[u32]) -> Placing {
        let half_points = results.iter().map(|result| result.half_points).sum();
        let mut totals = Placing {
            half_points,
            ..Placing::default()
        };
        for result in results {
            // An unplayed round is one against somebody with their own points, up to a limit (16.4).
            let opponents_points = match result.opponent {
                Some(opponent) if result.is_played => adjusted[opponent],
                Some(opponent) => half_points.min(adjusted[opponent]),
                None => half_points.min(self.rounds.len() as u32),
            };
            if self.system != System::RoundRobin {
                totals.half_buchholz += opponents_points;
            }
            totals.quarter_sonneborn_berger += result.half_points * opponents_points;
            totals.half_set_lead += result.half_set_lead;
        }
        totals
    }

    /// Nobody gets a medal for a match that they did not come to.
    fn place_by_bracket(&self, all: &mut [Placing]) {
        let reaches = self.bracket().reaches();
        let reach = |placing: &Placing| reaches.get(&placing.player).copied().unwrap_or_default();
        place_by(all, reach);
        for placing in all.iter_mut() {
            if !reach(placing).came_to_last_match {
                placing.place = placing.place.max(NO_MEDAL);
            }
        }
        all.sort_by_key(|placing| placing.place);
    }

    /// For each player, whether they are sure to play under half of a round robin's matches.
    fn left_out(&self) -> Vec<bool> {
        let players = self.players.len();
        if self.system != System::RoundRobin || self.rounds.is_empty() {
            return vec![false; players];
        }
        let mut came = vec![0; players];
        let mut missed = vec![0; players];
        for table in self.tables().filter(|table| table.north.is_some()) {
            for id in table.player_ids() {
                let seed = seed_of(&self.players, id);
                match table.is_played() || table.winner() == Some(id) {
                    true => came[seed] += 1,
                    false => missed[seed] += 1,
                }
            }
        }
        let matches = players.saturating_sub(1);
        let plays_at_most = |seed: usize| match self.players[seed].has_withdrawn() {
            true => came[seed],
            false => matches.saturating_sub(missed[seed]),
        };
        Vec::from_iter((0..players).map(|seed| 2 * plays_at_most(seed) < matches))
    }

    /// What each player has of each round, in order.
    fn round_results(&self, is_left_out: &[bool]) -> Vec<Vec<RoundResult>> {
        let is_round_robin = self.system == System::RoundRobin;
        let mut results = vec![Vec::new(); self.players.len()];
        for tables in &self.rounds {
            let is_decided = tables.iter().all(|table| table.score.is_some());
            let missed = (is_decided && self.system == System::Swiss).then(RoundResult::default);
            let mut round = vec![missed; self.players.len()];
            for table in tables {
                let seeds = self.seeds_at(table);
                // A round robin's bye is a rest, not a result.
                let is_rest = is_round_robin && table.north.is_none();
                if is_rest || seeds.iter().flatten().any(|&seed| is_left_out[seed]) {
                    continue;
                }
                for (side, &seed) in Side::ALL.into_iter().zip(seeds.iter().flatten()) {
                    round[seed] = table.score.map(|score| RoundResult {
                        opponent: seeds[(!side).index()],
                        is_played: table.is_played() || is_round_robin,
                        half_points: score.half_points()[side.index()],
                        half_set_lead: score.half_set_lead(side),
                    });
                }
            }
            for (own, result) in results.iter_mut().zip(round) {
                own.extend(result);
            }
        }
        results
    }

    fn seeds_at(&self, table: &Table) -> [Option<usize>; 2] {
        [Some(table.south), table.north].map(|id| Some(seed_of(&self.players, id?)))
    }
}

/// Twice a player's points for their opponents' tie-breaks: each round that they have missed since
/// they last took part counts as a draw (16.3).
fn adjusted_half_points(results: &[RoundResult]) -> u32 {
    let took_part = |result: &RoundResult| result.is_played || result.half_points == 2;
    let last = results.iter().rposition(took_part);
    let worth = |(round, result): (usize, &RoundResult)| match result.opponent {
        None if Some(round) > last => 1,
        _ => result.half_points,
    };
    results.iter().enumerate().map(worth).sum()
}

/// Sorts the players by `merit`, the highest first, and gives them their places.
fn place_by<M: Ord>(all: &mut [Placing], merit: impl Fn(&Placing) -> M) {
    all.sort_by_key(|placing| (Reverse(merit(placing)), placing.seed));
    let mut place = 1;
    for equals in all.chunk_by_mut(|one, next| merit(one) == merit(next)) {
        for placing in equals.iter_mut() {
            placing.place = place;
        }
        place += equals.len();
    }
}

/// Notes what players who are `level` scored against each other, if each has met all the others.
fn count_between(level: &mut [Placing], results: &[Vec<RoundResult>]) {
    let seeds = Vec::from_iter(level.iter().map(|placing| placing.seed));
    let is_between = |result: &&RoundResult| {
        result.is_played && result.opponent.is_some_and(|seed| seeds.contains(&seed))
    };
    let between = |seed: usize| results[seed].iter().filter(is_between);
    let has_met_all = |&seed: &usize| between(seed).count() == seeds.len() - 1;
    if seeds.len() > 1 && seeds.iter().all(has_met_all) {
        for placing in level {
            let half_points = between(placing.seed).map(|result| result.half_points);
            placing.half_points_between = Some(half_points.sum());
        }
    }
}
