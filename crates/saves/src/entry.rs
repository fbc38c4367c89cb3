//! The history as a player reads it: one entry a game, and one a match.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use mangala_records::Conclusion;
use mangala_rules::{Side, Tally, Verdict};

use crate::{Finished, Ladder, Parting, SavedGame, ladder::Star, trail::Trails};

/// A single game, or the sets of one match.
#[derive(Clone, Debug, PartialEq)]
pub struct HistoryEntry {
    /// In the order of play, and never empty.
    sets: Vec<Finished>,
    copy: Option<usize>,
    /// Its save, if it is one of [`Library::entries`](crate::Library::entries) and can be continued.
    pub save: Option<SavedGame>,
}

/// A set or an entry, with the place of its latest game in the list that is being gathered.
struct Placed<T> {
    place: usize,
    value: T,
}

impl HistoryEntry {
    /// Gathers `games`, the latest first, into entries in the same order. A state that another has
    /// gone on from is left out. A game or match that has gone two ways has an entry for each,
    /// and the sets from before that are in both.
    pub fn gather(games: Vec<Finished>) -> Vec<Self> {
        let states = Vec::from_iter(games.iter().map(Finished::state));
        let trails = Trails::from_iter(states.iter().cloned());
        let mut seen = HashSet::new();
        let mut named = HashMap::<String, Vec<_>>::new();
        let mut entries = Vec::new();
        for (place, (game, state)) in games.into_iter().zip(states).enumerate() {
            if trails.has_gone_past(&state) {
                continue;
            }
            match game.entry_name() {
                None => entries.push(Placed {
                    place,
                    value: game.into(),
                }),
                Some(name) if seen.insert(state) => {
                    let sets = named.entry(name.into()).or_default();
                    sets.push(Placed { place, value: game });
                }
                Some(_) => {}
            }
        }
        entries.extend(named.into_values().flat_map(Self::copies));
        entries.sort_by_key(|entry| entry.place);
        entries.into_iter().map(|entry| entry.value).collect()
    }

    /// The entries that the states of one game or match make. Each grows back from its last set.
    fn copies(mut sets: Vec<Placed<Finished>>) -> Vec<Placed<Self>> {
        sets.sort_by_cached_key(|set| {
            let number = set.value.match_tag().map(|tag| tag.earlier.played());
            let state = set.value.state();
            (Reverse(number), state.identity.name, state.trail)
        });
        let mut copies: Vec<Placed<Self>> = Vec::new();
        for Placed { place, value: set } in sets {
            let mut is_last = true;
            for copy in &mut copies {
                if set.conclusion().is_some() && set.leads_to(&copy.value.sets[0]) {
                    copy.place = copy.place.min(place);
                    copy.value.sets.insert(0, set.clone());
                    is_last = false;
                }
            }
            if is_last {
                copies.push(Placed {
                    place,
                    value: set.into(),
                });
            }
        }
        if copies.len() > 1 {
            for (number, copy) in (1..).zip(&mut copies) {
                copy.value.copy = Some(number);
            }
        }
        copies
    }

    /// Which copy this is, from 1, of a game or match that has gone more than one way.
    pub const fn copy(&self) -> Option<usize> {
        self.copy
    }

    /// Its sets for an export. Where it has a save, the last has what it takes to continue it.
    pub fn exported(&self) -> Vec<Finished> {
        let mut sets = self.sets.clone();
        if let (Some(last), Some(save)) = (sets.last_mut(), &self.save) {
            last.add_terms(save.match_info.terms);
        }
        sets
    }

    /// Whether it has ended, with a result or without.
    pub fn is_over(&self) -> bool {
        match self.last().match_tag() {
            Some(_) => self.verdict().is_some() || self.parting().is_some(),
            None => self.last().conclusion().is_some(),
        }
    }

    /// The star that it earns, if it does.
    pub(crate) fn star(&self) -> Option<Star> {
        let last = self.last();
        let level = last.participants().computer_level()?;
        let name = last.entry_name()?;
        Ladder::rewards(level, self.result()?).then(|| Star {
            variant: last.set.game.variant(),
            level,
            name: name.into(),
        })
    }

    /// The game, or the match's sets in the order of play.
    pub fn sets(&self) -> &[Finished] {
        &self.sets
    }

    /// The game, or the match's latest set.
    pub fn last(&self) -> &Finished {
        self.sets.last().expect("an entry has a set")
    }

    /// The player's side in [`HistoryEntry::last`]; South in other people's games.
    pub fn side(&self) -> Side {
        self.last().played.map_or(Side::South, |played| played.side)
    }

    /// The player's results in a match's sets; `None` for a single game.
    pub fn tally(&self) -> Option<Tally> {
        self.last().tally()
    }

    /// Which set of its match [`HistoryEntry::last`] is, from 1.
    pub fn set_number(&self) -> u32 {
        let earlier = self.last().match_tag().map(|tag| tag.earlier.played());
        earlier.unwrap_or(0).saturating_add(1)
    }

    /// How a match ended, if it was not by its sets.
    pub fn parting(&self) -> Option<Parting> {
        let was_left = matches!(self.last().conclusion(), Some(Conclusion::Left(_)));
        (self.last().parting()).filter(|_| was_left || self.verdict_by_sets().is_none())
    }

    /// How it ended for [`HistoryEntry::side`]; `None` if it is unfinished or abandoned.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.parting() {
            Some(Parting::Left(side)) if side == self.side() => Some(Verdict::Loss),
            Some(Parting::Left(_)) => Some(Verdict::Win),
            _ => self.verdict_by_sets(),
        }
    }

    /// The verdict, if it counts among the player's results: only that of their own game from a
    /// usual first position does.
    pub fn result(&self) -> Option<Verdict> {
        let counts = self.last().participants()[self.side()].result_counts
            && self.sets.iter().all(Finished::is_from_the_start);
        self.verdict().filter(|_| counts)
    }

    fn verdict_by_sets(&self) -> Option<Verdict> {
        match self.last().match_tag() {
            Some(tag) => self.tally()?.match_verdict(tag.sets),
            None => self.last().conclusion()?.verdict(self.side()),
        }
    }
}

/// A set knows how its match stood before it, so the last one alone has the match's verdict.
impl From<Finished> for HistoryEntry {
    fn from(game: Finished) -> Self {
        Self {
            sets: vec![game],
            copy: None,
            save: None,
        }
    }
}
