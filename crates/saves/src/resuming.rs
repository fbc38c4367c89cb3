//! An unfinished game's record, and the save that it becomes again on another device.

use mangala_rules::{Terms, TimeControl};

use crate::{Finished, MatchInfo, Notes, SavedGame, finished::DETOURS};

/// The clock's seconds and increment, and whether the counts are `hidden` or `shown`.
const TERMS: &str = "MangalaTerms";

impl Finished {
    /// The same with what else it takes to continue it on another device.
    pub(crate) fn with_terms(mut self, terms: Terms) -> Self {
        let (seconds, increment) = terms.time.map_or((0, 0), |it| (it.seconds, it.increment));
        let counts = if terms.hidden_counts {
            "hidden"
        } else {
            "shown"
        };
        self.tags
            .push((TERMS.into(), format!("{seconds} {increment} {counts}")));
        self
    }

    /// The same without those, if it has them.
    pub(crate) fn without_terms(&self) -> Option<Self> {
        let mut plain = self.tag(TERMS).map(|_| self.clone())?;
        plain.tags.retain(|(tag, _)| tag != TERMS);
        Some(plain)
    }

    fn terms(&self) -> Option<(Option<TimeControl>, bool)> {
        let [seconds, increment, counts] = Vec::from_iter(self.tag(TERMS)?.split(' '))[..] else {
            return None;
        };
        let (seconds, increment) = (seconds.parse().ok()?, increment.parse().ok()?);
        let time = (seconds > 0).then_some(TimeControl { seconds, increment });
        Some((time, counts == "hidden"))
    }

    /// The player's own game or match as a save, if there is more to play at one device. What a
    /// record does not hold is taken from any of `saves` that is of the same sitting.
    pub(crate) fn resumed<'a>(
        &self,
        mut saves: impl Iterator<Item = &'a SavedGame>,
    ) -> Option<SavedGame> {
        let seeded = |name: &str| {
            let (id, seed) = name.split_once('-')?;
            Some((id.parse().ok()?, u32::from_str_radix(seed, 16).ok()?))
        };
        let is_stopped =
            self.conclusion().is_some() && (self.set.turn().is_some() || self.part().is_none());
        let (side, opponent) = self
            .played
            .filter(|_| !is_stopped && self.parting().is_none())?;
        let ((id, seed), part) = (seeded(self.name()?)?, self.part());
        let earlier = saves.find(|save| save.sitting.id == id);

        let (game, noted) = (&self.set.game, earlier.map(|save| &save.notes));
        let inherited =
            earlier.map(|save| (save.sitting.terms.time, save.sitting.terms.hidden_counts));
        let (time, hidden_counts) = self.terms().or(inherited).unwrap_or_default();
        let terms = Terms {
            sets: part.as_ref().map_or(1, |part| part.sets),
            time,
            hidden_counts,
            ..Terms::casual(game.variant())
        };
        let choices = [4, 3, 5, 6].map(|seeds_per_pit| Terms {
            seeds_per_pit,
            ..terms
        });
        let terms = (choices.into_iter().find(|it| it.start() == game.start())).unwrap_or(terms);
        let names = self.names().map(|name| name.map(String::from));
        let notes = Notes {
            given: self.given().min(game.moves().len()),
            first_seed: part
                .as_ref()
                .map_or(Some(0), |part| Some(seeded(part.name)?.1))?,
            detours: self.tag(DETOURS).unwrap_or_default().into(),
            names: noted.map_or(names, |notes| notes.names.clone()),
            fixture: noted.and_then(|notes| notes.fixture),
            coached: noted.is_some_and(|notes| notes.coached),
            ..Notes::default()
        };
        let sitting = MatchInfo {
            id,
            terms,
            opponent,
            side,
            earlier: part.map(|part| part.earlier).unwrap_or_default(),
            seed,
            room: None,
        };
        let save = SavedGame {
            saved_at: self.ended_at.saturating_mul(1000).max(1),
            sitting,
            set: self.set.clone(),
            notes,
        };
        (terms.is_valid() && save.can_continue() && save.state() == self.state()).then_some(save)
    }
}
