//! Everybody against everybody, by Berger's tables.
//!
//! Those who come after the first round play whoever is free, and what is left of their matches
//! makes further rounds at the end.

use std::collections::HashSet;

use crate::{Table, Tournament, tournament::Pairing};

/// Round `round`, from 0, of Berger's table for an even number of players.
fn berger(players: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    let (circle, last) = (players - 1, players - 1);
    let first = round * (players / 2) % circle;
    (0..players / 2).map(move |board| match board {
        0 if round.is_multiple_of(2) => (first, last),
        0 => (last, first),
        _ => ((first + board) % circle, (first + circle - board) % circle),
    })
}

/// Those who have met, each pair with the lower number first.
type Met = HashSet<(usize, usize)>;

fn ordered(one: usize, other: usize) -> (usize, usize) {
    (one.min(other), one.max(other))
}

fn met(tournament: &Tournament) -> Met {
    let pair = |table: &Table| Some(ordered(table.south, table.north?));
    tournament
        .rounds
        .iter()
        .flatten()
        .filter_map(pair)
        .collect()
}

/// Those whom Berger's table is for: the players of the first round, wherever they stand.
fn starters(tournament: &Tournament) -> Vec<usize> {
    let Some(tables) = tournament.rounds.first() else {
        return (0..tournament.players.len()).collect();
    };
    let mut seated = Vec::from_iter(tables.iter().flat_map(Table::players).map(|it| it.1));
    // With an odd number the first rests, and has no table if they are away.
    if seated.len().is_multiple_of(2) && !seated.contains(&0) {
        seated.push(0);
    }
    seated.sort_unstable();
    seated
}

/// How many rounds it takes, as the players stand.
pub(crate) fn rounds(tournament: &Tournament) -> usize {
    let starters = starters(tournament);
    let in_the_table = starters.len().next_multiple_of(2).saturating_sub(1);
    let played = tournament.rounds.len();
    if tournament.players.len() == starters.len() && played < in_the_table {
        return in_the_table;
    }
    let mut met = met(tournament);
    let is_needed = |&round: &usize| {
        let pairs = matches(tournament, &starters, &met, round);
        met.extend(pairs.iter().map(|&(one, other)| ordered(one, other)));
        round < in_the_table || !pairs.is_empty()
    };
    played + (played..).take_while(is_needed).count()
}

pub(crate) fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let round = tournament.rounds.len();
    let pairs = matches(tournament, &starters(tournament), &met(tournament), round);
    let is_free = |&it: &usize| {
        pairs
            .iter()
            .all(|&(south, north)| it != south && it != north)
    };
    let free = (0..tournament.players.len()).filter(is_free);
    let byes = free
        .filter(|&it| tournament.is_present(it, round))
        .map(|it| (it, None));
    Vec::from_iter((pairs.iter().map(|&(south, north)| (south, Some(north)))).chain(byes))
}

/// The table's pairs that have not met, and then any others among those who are free.
fn matches(
    tournament: &Tournament,
    starters: &[usize],
    met: &Met,
    round: usize,
) -> Vec<(usize, usize)> {
    let (seats, players) = (starters.len().next_multiple_of(2), tournament.players.len());
    let is_in_the_table = round + 1 < seats;
    let table = is_in_the_table.then(|| berger(seats, round));
    let seated = |(one, other): (usize, usize)| Some((*starters.get(one)?, *starters.get(other)?));
    let mut pairs = Vec::from_iter(table.into_iter().flatten().filter_map(seated));
    pairs.retain(|&(one, other)| !met.contains(&ordered(one, other)));

    let mut is_free = Vec::from_iter((0..players).map(|it| !tournament.has_withdrawn(it)));
    for &(one, other) in &pairs {
        (is_free[one], is_free[other]) = (false, false);
    }
    let (early, late): (Vec<_>, Vec<_>) =
        (0..players).partition(|player| starters.binary_search(player).is_ok());
    for player in late
        .into_iter()
        .chain(early.into_iter().filter(|_| !is_in_the_table))
    {
        let is_due = |&other: &usize| {
            other != player && is_free[other] && !met.contains(&ordered(other, player))
        };
        if let Some(other) = (0..players).find(is_due).filter(|_| is_free[player]) {
            (is_free[player], is_free[other]) = (false, false);
            pairs.push(match (player + other).is_multiple_of(2) {
                true => (player, other),
                false => (other, player),
            });
        }
    }
    pairs
}
