use std::time::Duration;

use super::{Presence, Room, millis};
use crate::{
    Action, ActionError, Phrase,
    deed::{Act, Deed},
    history::MAX_DEEDS,
    match_state::Offer,
};

/// The least time between two phrases.
pub(super) const PHRASE_GAP: Duration = Duration::from_secs(2);

impl Room {
    /// Does what the player asks. A move made with no time left loses the set instead.
    ///
    /// # Errors
    /// If it cannot be done now.
    pub fn act(&mut self, action: Action, now: Duration) -> Result<(), ActionError> {
        let here = self.presence(now) == Presence::Here;
        let thought = self.thinking_time(now);
        let act = match action {
            Action::Leave => {
                self.leave(here, now);
                return Ok(());
            }
            Action::WithdrawTakeBack => return self.withdraw_take_back(),
            _ if !here => return Err(ActionError::NotConnected),
            Action::Say(phrase) => return self.say(phrase, now),
            Action::Play(_) if self.own_clock().is_some_and(|left| thought >= left) => Act::Flag,
            Action::Play(pit) => {
                let time = self.own_clock().map_or(0, |_| millis(thought));
                Act::Play(pit.letter(), time)
            }
            Action::Resign => Act::Resign,
            Action::AskTakeBack => Act::Ask,
            Action::AnswerTakeBack(true) => Act::Grant,
            Action::AnswerTakeBack(false) => Act::Decline,
            Action::AgreeToEnd => Act::Agree,
            Action::DeclineEnding => Act::PlayOn,
            Action::Rematch => Act::Ready,
        };
        self.commit(act, now)
    }

    fn withdraw_take_back(&mut self) -> Result<(), ActionError> {
        let own = self.record.seat.index();
        let asked = self
            .state()
            .filter(|state| state.offers[own] == Offer::TakeBack);
        self.withdrawn = Some(asked.ok_or(ActionError::NotNow)?.revision);
        self.hurry();
        Ok(())
    }

    /// Adds a deed to our list.
    pub(super) fn commit(&mut self, act: Act, now: Duration) -> Result<(), ActionError> {
        let history = self.history.as_mut().ok_or(ActionError::NotConnected)?;
        let record = &mut self.record;
        history.state.check(record.seat, act)?;
        let seen = record.lists[(!record.seat).index()].len() as u32;
        let own = &mut record.lists[record.seat.index()];
        // A set is not begun unless there is ample space to finish it.
        let reserve = if act == Act::Ready { 1000 } else { 0 };
        if own.len() + reserve >= MAX_DEEDS {
            return Err(ActionError::WornOut);
        }
        own.push(Deed::sealed(record.secret, own.len(), seen, act));
        let revision = history.state.revision;
        let played = history.catch_up(&record.lists);
        debug_assert_eq!(played, Ok(()), "a checked deed that follows all others");
        if history.state.revision != revision {
            self.thought = Duration::ZERO;
            if let Some((heard, _)) = &mut self.contact.heard {
                *heard = now;
            }
        }
        self.hurry();
        Ok(())
    }

    fn say(&mut self, phrase: Phrase, now: Duration) -> Result<(), ActionError> {
        if self.said.is_some_and(|(.., at)| now < at + PHRASE_GAP) {
            return Err(ActionError::TooSoon);
        }
        self.said = Some((self.sent + 1, phrase, now));
        self.hurry();
        Ok(())
    }

    fn leave(&mut self, here: bool, now: Duration) {
        if here && self.state().is_some_and(|t| !t.set.game.moves().is_empty()) {
            // Refused if the set is over, and then there is nothing to give up.
            self.commit(Act::Resign, now).ok();
        }
        self.record.left.get_or_insert(self.record.seat);
        self.hurry();
    }
}
