//! Everybody against everybody, by Berger's tables.
//!
//! Those who come after the first round play whoever is free, and what is left of their matches
//! makes further rounds at the end. Players are numbered by their seeds here, and rounds from 0.

use crate::{
    player::{Player, seed_of},
    table::{Pairing, Table},
};

/// The rounds of Berger's table for so many.
pub(crate) const fn rounds_for(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// How many rounds it takes in all, as the players stand.
pub(crate) fn rounds(entrants: &[Player], played: &[Vec<Table>]) -> usize {
    let starters = starters(entrants, played);
    let by_berger = rounds_for(starters.len());
    if entrants.len() == starters.len() && played.len() < by_berger {
        return by_berger;
    }
    let mut met = Met::new(entrants, played);
    let mut round = played.len();
    loop {
        let matches = matches(entrants, &starters, &met, round);
        if round >= by_berger && matches.is_empty() {
            return round;
        }
        met.add(entrants, matches);
        round += 1;
    }
}

pub(crate) fn pair(entrants: &[Player], played: &[Vec<Table>]) -> Vec<Pairing> {
    let round = played.len();
    let met = Met::new(entrants, played);
    let mut pairings = matches(entrants, &starters(entrants, played), &met, round);
    for entrant in entrants.iter().filter(|entrant| entrant.is_present(round)) {
        let has_them = |own: &Pairing| own.south == entrant.id || own.north == Some(entrant.id);
        if !pairings.iter().any(has_them) {
            pairings.push(Pairing::bye(entrant.id));
        }
    }
    pairings
}

/// One round of Berger's table for an even number of players.
fn berger(players: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    // The last stays put, and the others go round a circle.
    let last = players - 1;
    let first = round * (players / 2) % last;
    (0..players / 2).map(move |board| match board {
        0 if round.is_multiple_of(2) => (first, last),
        0 => (last, first),
        _ => ((first + board) % last, (first + last - board) % last),
    })
}

/// For each two players, whether they have met.
struct Met(Vec<Vec<bool>>);

impl Met {
    fn new(entrants: &[Player], played: &[Vec<Table>]) -> Self {
        let mut met = Self(vec![vec![false; entrants.len()]; entrants.len()]);
        met.add(entrants, played.iter().flatten().map(Table::pairing));
        met
    }

    fn add(&mut self, entrants: &[Player], pairings: impl IntoIterator<Item = Pairing>) {
        for Pairing { south, north } in pairings {
            if let Some(north) = north {
                let [south, north] = [south, north].map(|id| seed_of(entrants, id));
                self.0[south][north] = true;
                self.0[north][south] = true;
            }
        }
    }
}

/// Those whom Berger's table is for: the players of the first round, wherever they stand.
fn starters(entrants: &[Player], played: &[Vec<Table>]) -> Vec<usize> {
    let Some(tables) = played.first() else {
        return (0..entrants.len()).collect();
    };
    let seated = tables.iter().flat_map(Table::player_ids);
    let mut seeds = Vec::from_iter(seated.map(|id| seed_of(entrants, id)));
    // With an odd number the first rests, and has no table if they are away.
    if seeds.len().is_multiple_of(2) && !seeds.contains(&0) {
        seeds.push(0);
    }
    seeds.sort_unstable();
    seeds
}

/// Berger's pairs that have not met, and then any others among those who are free.
fn matches(entrants: &[Player], starters: &[usize], met: &Met, round: usize) -> Vec<Pairing> {
    let pairing = |south: usize, north: usize| Pairing::new(entrants[south].id, entrants[north].id);
    let have_met = |one: usize, other: usize| met.0[one][other];
    let mut is_free = Vec::from_iter(entrants.iter().map(|entrant| !entrant.has_withdrawn()));
    let mut matches = Vec::new();

    let (early, mut waiting): (Vec<_>, Vec<_>) =
        (0..entrants.len()).partition(|seed| starters.binary_search(seed).is_ok());
    if round < rounds_for(starters.len()) {
        for (south, north) in berger(starters.len().next_multiple_of(2), round) {
            if let (Some(&south), Some(&north)) = (starters.get(south), starters.get(north))
                && !have_met(south, north)
            {
                is_free[south] = false;
                is_free[north] = false;
                matches.push(pairing(south, north));
            }
        }
    } else {
        waiting.extend(early);
    }

    for player in waiting {
        let is_due = |&other: &usize| other != player && is_free[other] && !have_met(other, player);
        if is_free[player]
            && let Some(other) = (0..entrants.len()).find(is_due)
        {
            is_free[player] = false;
            is_free[other] = false;
            matches.push(match (player + other).is_multiple_of(2) {
                true => pairing(player, other),
                false => pairing(other, player),
            });
        }
    }
    matches
}
