//! Everybody against everybody, by Berger's tables.
//!
//! Those who come after the first round play whoever is free, and what is left of their matches
//! makes further rounds at the end.

use std::collections::HashSet;

use crate::{Attendance, Table, Tournament, tournament::Pairing};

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

fn starters(tournament: &Tournament) -> usize {
    match tournament.rounds.is_empty() {
        true => tournament.players.len(),
        false => tournament.starters,
    }
}

/// How many rounds it takes, as the players stand.
pub(crate) fn rounds(tournament: &Tournament) -> usize {
    let in_the_table = starters(tournament).next_multiple_of(2).saturating_sub(1);
    if tournament.players.len() == starters(tournament) {
        return in_the_table;
    }
    let mut met = met(tournament);
    let is_needed = |&round: &usize| {
        let pairs = matches(tournament, &met, round);
        met.extend(pairs.iter().map(|&(one, other)| ordered(one, other)));
        round < in_the_table || !pairs.is_empty()
    };
    tournament.rounds.len() + (tournament.rounds.len()..).take_while(is_needed).count()
}

pub(crate) fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let pairs = matches(tournament, &met(tournament), tournament.rounds.len());
    let is_free = |&it: &usize| {
        pairs
            .iter()
            .all(|&(south, north)| it != south && it != north)
    };
    let free = (0..tournament.players.len()).filter(is_free);
    let byes = free
        .filter(|&it| tournament.is_present(it))
        .map(|it| (it, None));
    Vec::from_iter((pairs.iter().map(|&(south, north)| (south, Some(north)))).chain(byes))
}

fn matches(tournament: &Tournament, met: &Met, round: usize) -> Vec<(usize, usize)> {
    let (starters, players) = (starters(tournament), &tournament.players);
    let seats = starters.next_multiple_of(2);
    let table = berger(seats, round).filter(|_| round < seats - 1);
    let mut pairs = Vec::from_iter(table.filter(|&(one, other)| one.max(other) < starters));
    let mut is_free = Vec::from_iter(
        players
            .iter()
            .map(|it| it.attendance != Attendance::Withdrawn),
    );
    for &(one, other) in &pairs {
        (is_free[one], is_free[other]) = (false, false);
    }
    for late in starters..players.len() {
        let is_due = |&it: &usize| it != late && is_free[it] && !met.contains(&ordered(it, late));
        if let Some(other) = (0..players.len()).find(is_due).filter(|_| is_free[late]) {
            (is_free[late], is_free[other]) = (false, false);
            pairs.push(if (late + other).is_multiple_of(2) {
                (late, other)
            } else {
                (other, late)
            });
        }
    }
    pairs
}
