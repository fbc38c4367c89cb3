//! An unfinished game's record, and the save that it becomes again on another device.

use mangala_rules::{Terms, TimeControl};

use crate::{Finished, MatchId, MatchInfo, MatchNotes, Matchup, SavedGame, finished::DETOURS};

/// The clock's seconds and increment, and whether the counts are `hidden` or `shown`.
const TERMS: &str = "MangalaTerms";

/// The match's id and the seed, of which a game's or a match's name is made.
fn id_and_seed(name: &str) -> Option<(MatchId, u32)> {
    let (id, seed) = name.split_once('-')?;
    Some((id.parse().ok()?, u32::from_str_radix(seed, 16).ok()?))
}

impl Finished {
    /// Adds what else it takes to continue it on another device.
    pub(crate) fn add_terms(&mut self, terms: Terms) {
        let seconds = terms.time.map_or(0, |time| time.seconds);
        let increment = terms.time.map_or(0, |time| time.increment);
        let counts = match terms.hidden_counts {
            true => "hidden",
            false => "shown",
        };
        let value = format!("{seconds} {increment} {counts}");
        self.tags.push((TERMS.into(), value));
    }

    /// The same without that, if it has it.
    pub(crate) fn without_terms(&self) -> Option<Self> {
        let mut plain = self.tag(TERMS).map(|_| self.clone())?;
        plain.tags.retain(|(tag, _)| tag != TERMS);
        Some(plain)
    }

    /// `terms` with the clock and the counts of its tag, if it has one.
    fn tagged_terms(&self, mut terms: Terms) -> Option<Terms> {
        let [seconds, increment, counts] = Vec::from_iter(self.tag(TERMS)?.split(' '))[..] else {
            return None;
        };
        let time = TimeControl {
            seconds: seconds.parse().ok()?,
            increment: increment.parse().ok()?,
        };
        terms.time = (time.seconds > 0).then_some(time);
        terms.hidden_counts = counts == "hidden";
        Some(terms)
    }

    fn terms(&self, earlier: Option<&SavedGame>) -> Terms {
        let game = &self.set.game;
        let mut terms = Terms::casual(game.variant());
        terms.sets = self.match_tag().map_or(1, |tag| tag.sets);
        if let Some(save) = earlier {
            terms.time = save.match_info.terms.time;
            terms.hidden_counts = save.match_info.terms.hidden_counts;
        }
        let terms = self.tagged_terms(terms).unwrap_or(terms);
        let choices = [4, 3, 5, 6].map(|seeds_per_pit| Terms {
            seeds_per_pit,
            ..terms
        });
        let fitting = choices
            .into_iter()
            .find(|choice| choice.start() == game.start());
        fitting.unwrap_or(terms)
    }

    fn notes(&self, earlier: Option<&SavedGame>) -> Option<MatchNotes> {
        let mut notes = MatchNotes {
            given: self.given().min(self.set.game.moves().len()),
            detours: self.tag(DETOURS).unwrap_or_default().into(),
            names: self.names().map(|name| name.map(String::from)),
            ..MatchNotes::default()
        };
        if let Some(tag) = self.match_tag() {
            (_, notes.first_seed) = id_and_seed(tag.name)?;
        }
        if let Some(save) = earlier {
            notes.names = save.notes.names.clone();
            notes.fixture = save.notes.fixture;
            notes.coached = save.notes.coached;
        }
        Some(notes)
    }

    /// The player's own game or match as a save, if there is more to play at one device. What a
    /// record does not hold is taken from any of `saves` that is of the same match.
    pub(crate) fn resumed<'a>(
        &self,
        mut saves: impl Iterator<Item = &'a SavedGame>,
    ) -> Option<SavedGame> {
        let Matchup { side, opponent } = self.played?;
        let match_tag = self.match_tag();
        let has_next_set = match_tag.is_some() && self.set.turn().is_none();
        if self.conclusion().is_some() && !has_next_set || self.parting().is_some() {
            return None;
        }
        let (id, seed) = id_and_seed(self.name()?)?;
        let earlier = saves.find(|save| save.match_info.id == id);
        let terms = self.terms(earlier);
        let save = SavedGame {
            saved_at: self.ended_at.saturating_mul(1000).max(1),
            match_info: MatchInfo {
                id,
                terms,
                opponent,
                side,
                earlier: match_tag.map(|tag| tag.earlier).unwrap_or_default(),
                seed,
                room: None,
                turns: None,
            },
            set: self.set.clone(),
            notes: self.notes(earlier)?,
        };
        (terms.is_valid() && save.can_continue() && save.state() == self.state()).then_some(save)
    }
}
