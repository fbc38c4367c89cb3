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
pub struct Entry {
    /// In the order of play, and never empty.
    sets: Vec<Finished>,
    copy: Option<usize>,
}

impl Entry {
    /// Gathers `games`, the latest first, into entries in the same order. A state that another has
    /// gone on from is left out. A game or match that has gone two ways has an entry for each,
    /// and the sets from before that are in both.
    pub fn gather(games: Vec<Finished>) -> Vec<Self> {
        let states = Vec::from_iter(games.iter().map(Finished::state));
        let trails = Trails::from_iter(states.iter().cloned());
        let mut seen = HashSet::new();
        let mut families = HashMap::<_, Vec<_>>::new();
        for (place, (game, state)) in games.into_iter().zip(states).enumerate() {
            let family = game.family().map(String::from).ok_or(place);
            let is_twin =
                family.is_ok() && !seen.insert((state.identity.clone(), state.trail.clone()));
            if !trails.pass(&state) && !is_twin {
                families.entry(family).or_default().push((place, game));
            }
        }
        let mut entries = Vec::from_iter(families.into_values().flat_map(Self::lines));
        entries.sort_by_key(|(place, _)| *place);
        entries.into_iter().map(|(_, entry)| entry).collect()
    }

    /// The entries that the states of one game or match make, each with its first place in the list.
    fn lines(mut sets: Vec<(usize, Finished)>) -> Vec<(usize, Self)> {
        sets.sort_by_cached_key(|(_, set)| {
            let (number, state) = (set.part().map(|part| part.earlier.played()), set.state());
            (Reverse(number), state.identity.0, state.trail)
        });
        let mut lines: Vec<(usize, Self)> = Vec::new();
        for (place, set) in sets {
            let mut is_last = true;
            for (first_place, line) in &mut lines {
                if set.conclusion().is_some() && set.leads_to(&line.sets[0]) {
                    (*first_place, is_last) = (place.min(*first_place), false);
                    line.sets.insert(0, set.clone());
                }
            }
            lines.extend(is_last.then(|| (place, set.into())));
        }
        if lines.len() > 1 {
            (1..)
                .zip(&mut lines)
                .for_each(|(number, (_, line))| line.copy = Some(number));
        }
        lines
    }

    /// Which copy this is, from 1, of a game or match that has gone more than one way.
    pub const fn copy(&self) -> Option<usize> {
        self.copy
    }

    /// Its sets for an export. Where it has a `save`, the last has what it takes to continue it.
    pub fn exported(&self, save: Option<&SavedGame>) -> Vec<Finished> {
        let mut sets = self.sets.clone();
        if let Some(save) = save {
            let last = sets.pop().map(|last| last.with_terms(save.sitting.terms));
            sets.extend(last);
        }
        sets
    }

    /// Whether it has ended, with a result or without.
    pub fn is_over(&self) -> bool {
        match self.last().part() {
            Some(_) => self.verdict().is_some() || self.parting().is_some(),
            None => self.last().conclusion().is_some(),
        }
    }

    /// The star that it earns, if it does.
    pub(crate) fn star(&self) -> Option<Star> {
        let last = self.last();
        let (level, verdict) = last.participants().computer_level().zip(self.result())?;
        let name = last.family().filter(|_| Ladder::rewards(level, verdict))?;
        Some((last.set.game.variant(), level, name.into()))
    }

    /// The game, or the match's sets in the order of play.
    pub fn sets(&self) -> &[Finished] {
        &self.sets
    }

    /// The game, or the match's latest set.
    pub fn last(&self) -> &Finished {
        self.sets.last().expect("an entry has a set")
    }

    /// The player's side in [`Entry::last`]; South in other people's games.
    pub fn side(&self) -> Side {
        self.last().played.map_or(Side::South, |(side, _)| side)
    }

    /// The player's results in a match's sets; `None` for a single game.
    pub fn tally(&self) -> Option<Tally> {
        self.last().tally()
    }

    /// Which set of its match [`Entry::last`] is, from 1.
    pub fn set_number(&self) -> u32 {
        let earlier = self.last().part().map(|part| part.earlier.played());
        earlier.unwrap_or(0).saturating_add(1)
    }

    /// How a match ended, if it was not by its sets.
    pub fn parting(&self) -> Option<Parting> {
        let was_left = matches!(self.last().conclusion(), Some(Conclusion::Left(_)));
        (self.last().parting()).filter(|_| was_left || self.verdict_by_sets().is_none())
    }

    /// How it ended for [`Entry::side`]; `None` if it is unfinished or abandoned.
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
        match self.last().part() {
            Some(part) => self.tally()?.match_verdict(part.sets),
            None => self.last().conclusion()?.verdict(self.side()),
        }
    }
}

/// A set knows how its match stood before it, so the last one alone has the match's verdict.
impl From<Finished> for Entry {
    fn from(game: Finished) -> Self {
        let (sets, copy) = (vec![game], None);
        Self { sets, copy }
    }
}
