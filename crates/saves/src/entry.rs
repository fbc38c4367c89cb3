//! The history as a player reads it: one entry a game, and one a match.

use std::collections::{HashMap, HashSet};

use mangala_records::Conclusion;
use mangala_rules::{Side, Tally, Verdict};

use crate::{Finished, Parting};

/// A single game, or the sets of one match.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// In the order of play, and never empty.
    sets: Vec<Finished>,
}

impl Entry {
    /// Gathers `games`, the latest first, into entries in the same order. Of a game that is there
    /// twice, as when it was exported before its end and again after, the later stands.
    pub fn gather(games: Vec<Finished>) -> Vec<Self> {
        let mut entries: Vec<Self> = Vec::new();
        let (mut names, mut matches) = (HashSet::new(), HashMap::new());
        for game in games {
            if (game.played.and(game.name())).is_some_and(|name| !names.insert(name.to_owned())) {
                continue;
            }
            let place = game
                .part()
                .map(|part| *matches.entry(part.name.to_owned()).or_insert(entries.len()));
            match place.and_then(|place| entries.get_mut(place)) {
                Some(entry) => entry.sets.push(game),
                None => entries.push(game.into()),
            }
        }
        for entry in &mut entries {
            (entry.sets).sort_by_key(|set| set.part().map(|part| part.earlier.played()));
        }
        entries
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
        let mut tally = self.last().part()?.earlier;
        self.last_verdict().into_iter().for_each(|it| tally.add(it));
        Some(tally)
    }

    /// What names the match; `None` for a single game.
    pub fn match_name(&self) -> Option<&str> {
        self.last().part().map(|part| part.name)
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

    fn last_verdict(&self) -> Option<Verdict> {
        self.last().conclusion()?.verdict(self.side())
    }

    fn verdict_by_sets(&self) -> Option<Verdict> {
        match self.last().part() {
            Some(part) => self.tally()?.match_verdict(part.sets),
            None => self.last_verdict(),
        }
    }
}

/// A set knows how its match stood before it, so the last one alone has the match's verdict.
impl From<Finished> for Entry {
    fn from(game: Finished) -> Self {
        Self { sets: vec![game] }
    }
}
