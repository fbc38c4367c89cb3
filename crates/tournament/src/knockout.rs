//! A seeded bracket, with byes for the top seeds and a match for third place beside the final.

use crate::{Score, System, Table, Tournament, tournament::Pairing};

/// A match of a knockout's last round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MedalMatch {
    /// For first and second place.
    Final,
    /// Between the losers of the semi-finals.
    ThirdPlace,
}

impl Tournament {
    /// Which medal `table` is played for, if for any.
    pub fn medal_match(&self, table: &Table) -> Option<MedalMatch> {
        let last = (self.system == System::Knockout).then(|| self.planned_rounds())?;
        let last = last.checked_sub(1)?;
        self.rounds.get(last)?.iter().find(|it| it.id == table.id)?;
        Some(match bracket(self, last).contains(&Some(table.south)) {
            true => MedalMatch::Final,
            false => MedalMatch::ThirdPlace,
        })
    }
}

/// Those in the bracket, by seeding.
pub(crate) fn entrants(tournament: &Tournament) -> Vec<usize> {
    let mut entrants: Vec<_> = match tournament.rounds.first() {
        Some(tables) => tables
            .iter()
            .flat_map(Table::players)
            .map(|it| it.1)
            .collect(),
        None => (0..tournament.players.len())
            .filter(|&it| !tournament.has_withdrawn(it))
            .collect(),
    };
    entrants.sort_unstable();
    entrants
}

/// The bracket's places before round `round`, from 0. Neighbours meet. `None` is an empty place.
fn bracket(tournament: &Tournament, round: usize) -> Vec<Option<usize>> {
    let (entrants, mut seeds) = (entrants(tournament), vec![0]);
    while seeds.len() < entrants.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    let mut places = Vec::from_iter(seeds.iter().map(|&seed| entrants.get(seed).copied()));
    for tables in &tournament.rounds[..round] {
        let has_won = |&it: &usize| tables.iter().any(|table| table.winner() == Some(it));
        places = (places
            .chunks(2)
            .map(|pair| pair.iter().flatten().copied().find(has_won)))
        .collect();
    }
    places
}

/// Round `round`, from 0, as the results before it have it. In the last, the final comes first.
pub(crate) fn pair(tournament: &Tournament, round: usize) -> Vec<Pairing> {
    let mut places = bracket(tournament, round);
    if let (2, Some(before)) = (places.len(), round.checked_sub(1)) {
        let semi_finalists = bracket(tournament, before).into_iter().flatten();
        let losers = Vec::from_iter(semi_finalists.filter(|&it| !places.contains(&Some(it))));
        places.extend(
            losers
                .iter()
                .filter(|_| losers.len() == 2)
                .map(|&it| Some(it)),
        );
    }
    let starts = |player: usize| {
        let tables = tournament.rounds[..round].iter().flatten();
        tables
            .filter(|it| it.south == player && it.is_played())
            .count()
    };
    let pairing = |pair: &[Option<usize>]| {
        let mut pair = Vec::from_iter(pair.iter().flatten().copied());
        pair.sort_by_key(|&player| (starts(player), player));
        Some((*pair.first()?, pair.get(1).copied()))
    };
    let mut pairings = Vec::from_iter(places.chunks(2).filter_map(pairing));
    pairings.sort_by_key(|(_, north)| north.is_none());
    pairings
}

/// Brings the later rounds into line with a result that has changed. A match keeps its table and
/// its result as long as it keeps its players.
pub(crate) fn redraw(tournament: &mut Tournament) {
    for round in 1..tournament.rounds.len() {
        let table = |(south, north): Pairing| {
            let is_same = |it: &&Table| {
                (it.south, it.north) == (south, north)
                    || (Some(it.south), it.north) == (north, Some(south))
            };
            tournament.rounds[round]
                .iter()
                .find(is_same)
                .cloned()
                .ok_or((south, north))
        };
        let tables = Vec::from_iter(pair(tournament, round).into_iter().map(table));
        let tables = tables
            .into_iter()
            .map(|it| it.unwrap_or_else(|new| tournament.new_table(new, round)));
        tournament.rounds[round] = tables.collect();
    }
}

/// How far each player has got, the higher the better; and whether they came to their last match.
/// The last round tells the first four apart.
pub(crate) fn reached(tournament: &Tournament) -> Vec<(usize, bool)> {
    let mut reached = vec![(0, true); tournament.players.len()];
    for round in 0..tournament.rounds.len() {
        let places = bracket(tournament, round);
        for table in &tournament.rounds[round] {
            for (_, player) in table.players() {
                let has_won = table.winner() == Some(player);
                let stage = match places.contains(&Some(player)) {
                    true => 4 * (round + 1 + usize::from(has_won)),
                    false => 4 * round + 1 + usize::from(has_won),
                };
                let is_forfeit = matches!(table.score, Some(Score::Forfeit(_)));
                reached[player] = (stage, has_won || !is_forfeit);
            }
        }
    }
    reached
}
