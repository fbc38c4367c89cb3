//! A seeded bracket, with byes for the top seeds and a match for third place beside the final.

use std::collections::HashMap;

use crate::{
    player::{Player, PlayerId},
    table::{Pairing, Table, TableScore},
};

/// A match of a knockout's last round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MedalMatch {
    /// For first and second place.
    Final,
    /// Between the losers of the semi-finals.
    ThirdPlace,
}

/// How far a player has got. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reach {
    /// Four for each round, which leaves room for the match for third place between two.
    stage: usize,
    pub came_to_last_match: bool,
}

impl Default for Reach {
    fn default() -> Self {
        Self {
            stage: 0,
            came_to_last_match: true,
        }
    }
}

/// Rounds are counted from 0.
pub(crate) struct Bracket<'a> {
    seeds: Vec<PlayerId>,
    played: &'a [Vec<Table>],
}

impl<'a> Bracket<'a> {
    /// Once there is a first round, the bracket is for its players.
    pub(crate) fn new(entrants: &[Player], played: &'a [Vec<Table>]) -> Self {
        let mut seeds: Vec<_> = match played.first() {
            Some(tables) => tables.iter().flat_map(Table::player_ids).collect(),
            None => entrants
                .iter()
                .filter(|entrant| !entrant.has_withdrawn())
                .map(|entrant| entrant.id)
                .collect(),
        };
        seeds.sort_unstable();
        Self { seeds, played }
    }

    pub(crate) const fn rounds(&self) -> usize {
        self.seeds.len().next_power_of_two().ilog2() as usize
    }

    /// Who stands in each place before `round`. Neighbours meet.
    fn places(&self, round: usize) -> Vec<Option<PlayerId>> {
        let mut order = vec![0];
        while order.len() < self.seeds.len() {
            let last = 2 * order.len() - 1;
            order = order.iter().flat_map(|&seed| [seed, last - seed]).collect();
        }
        let mut places = Vec::from_iter(order.iter().map(|&seed| self.seeds.get(seed).copied()));
        for tables in &self.played[..round] {
            let has_won = |&id: &PlayerId| tables.iter().any(|table| table.winner() == Some(id));
            let winner = |pair: &[Option<PlayerId>]| pair.iter().flatten().copied().find(has_won);
            places = places.chunks(2).map(winner).collect();
        }
        places
    }

    /// `round` as the results before it have it. In the last, the final comes first.
    pub(crate) fn pair(&self, round: usize) -> Vec<Pairing> {
        let mut places = self.places(round);
        if places.len() == 2 && round > 0 {
            let mut losers = self.places(round - 1);
            losers.retain(|place| place.is_some() && !places.contains(place));
            if losers.len() == 2 {
                places.extend(losers);
            }
        }
        let starts = |id: PlayerId| {
            let tables = self.played[..round].iter().flatten();
            let started = tables.filter(|table| table.south == id && table.is_played());
            started.count()
        };
        let pairing = |pair: &[Option<PlayerId>]| {
            let mut pair = Vec::from_iter(pair.iter().flatten().copied());
            pair.sort_by_key(|&id| (starts(id), id));
            Some(Pairing {
                south: *pair.first()?,
                north: pair.get(1).copied(),
            })
        };
        let mut pairings = Vec::from_iter(places.chunks(2).filter_map(pairing));
        pairings.sort_by_key(|pairing| pairing.north.is_none());
        pairings
    }

    pub(crate) fn medal_match(&self, last_round: usize, table: &Table) -> MedalMatch {
        match self.places(last_round).contains(&Some(table.south)) {
            true => MedalMatch::Final,
            false => MedalMatch::ThirdPlace,
        }
    }

    pub(crate) fn reaches(&self) -> HashMap<PlayerId, Reach> {
        let mut reaches = HashMap::new();
        for (round, tables) in self.played.iter().enumerate() {
            let places = self.places(round);
            for table in tables {
                let is_forfeit = matches!(table.score, Some(TableScore::Forfeit(_)));
                for id in table.player_ids() {
                    let has_won = table.winner() == Some(id);
                    let stage = match places.contains(&Some(id)) {
                        true => 4 * (round + 1 + usize::from(has_won)),
                        false => 4 * round + 1 + usize::from(has_won),
                    };
                    let reach = Reach {
                        stage,
                        came_to_last_match: has_won || !is_forfeit,
                    };
                    reaches.insert(id, reach);
                }
            }
        }
        reaches
    }
}
