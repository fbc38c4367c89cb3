use std::time::Duration;

use super::{Room, millis};
use crate::{
    Action, ActionError, Phrase, Presence,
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
            Action::Leave | Action::Concede => {
                self.leave(here, action == Action::Leave && !here, now);
                return Ok(());
            }
            Action::AskToLetWatch | Action::StopLettingWatch | Action::AnswerWatch(_) => {
                return self.consent(action);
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
            Action::AnswerTakeBack(true) if self.is_friend_current => Act::Rewind,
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

    fn consent(&mut self, action: Action) -> Result<(), ActionError> {
        let seat = self.record.seat;
        let theirs = self.record.watching[(!seat).index()];
        let ours = &mut self.record.watching[seat.index()];
        match action {
            Action::AnswerWatch(allows) => ours.answer(theirs, allows),
            Action::StopLettingWatch => ours.withdraw(),
            _ => ours.ask(theirs).then_some(()).ok_or(ActionError::NotNow)?,
        }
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
        let (revision, taken_back) = (history.state.revision, history.state.taken_back);
        let played = history.catch_up(&record.lists);
        debug_assert_eq!(played, Ok(()), "a checked deed that follows all others");
        if history.state.revision != revision {
            self.thought = Duration::ZERO;
            self.channel.restart_quiet(now);
            record.is_untold |= history.state.set.turn().is_none();
        }
        self.tell_of_take_back(taken_back);
        self.hurry();
        Ok(())
    }

    fn say(&mut self, phrase: Phrase, now: Duration) -> Result<(), ActionError> {
        if self.said.is_some_and(|(.., at)| now < at + PHRASE_GAP) {
            return Err(ActionError::TooSoon);
        }
        self.said = Some((self.channel.next_serial(), phrase, now));
        self.hurry();
        Ok(())
    }

    fn leave(&mut self, here: bool, abandons: bool, now: Duration) {
        if self.record.left.is_some() {
            return;
        }
        let is_decided = self.is_decided();
        // Apart, we might lack deeds of our own, and must add none.
        if here && self.state().is_some_and(|t| !t.set.game.moves().is_empty()) {
            // Refused if the set is over, and then there is nothing to give up.
            self.commit(Act::Resign, now).ok();
        }
        let record = &mut self.record;
        (record.left, record.is_abandoned) = (Some(record.seat), abandons || is_decided);
        record.is_closed = is_decided && !record.is_untold;
        self.hurry();
    }
}
