//! What the player does.

use std::time::Duration;

use mangala_rules::Pit;

use super::{PHRASE_GAP, Room, SentPhrase, millis};
use crate::{
    ActionError, Phrase, Presence, RoomAction,
    log::{LogEntry, MAX_ENTRIES, Operation},
    match_state::OfferState,
};

/// A set is not begun unless the log has this much space left to finish it.
const ENTRIES_FOR_A_SET: usize = 1000;

impl Room {
    /// Does what the player asks. A move made with no time left loses the set instead.
    ///
    /// # Errors
    /// If it cannot be done now.
    pub fn act(&mut self, action: RoomAction, now: Duration) -> Result<(), ActionError> {
        let operation = match action {
            RoomAction::Leave | RoomAction::Concede => {
                self.leave(action, now);
                return Ok(());
            }
            RoomAction::AskToLetWatch
            | RoomAction::StopLettingWatch
            | RoomAction::AnswerWatch(_) => {
                return self.change_consent(action);
            }
            RoomAction::WithdrawTakeBack => return self.withdraw_take_back(),
            RoomAction::Play(pit) if self.presence(now) == Presence::Away => return self.hold(pit),
            _ if self.presence(now) != Presence::Here => return Err(ActionError::NotConnected),
            RoomAction::Say(phrase) => return self.say(phrase, now),
            RoomAction::Play(pit) => self.sowing(pit, now),
            RoomAction::Resign => Operation::Resign,
            RoomAction::AskTakeBack => Operation::Ask,
            RoomAction::AnswerTakeBack(true) if self.is_friend_current => Operation::Rewind,
            RoomAction::AnswerTakeBack(true) => Operation::Grant,
            RoomAction::AnswerTakeBack(false) => Operation::Decline,
            RoomAction::AgreeToEnd => Operation::Agree,
            RoomAction::DeclineEnding => Operation::PlayOn,
            RoomAction::Rematch => Operation::Ready,
        };
        self.append(operation, now)
    }

    /// The entry for a move that is made now.
    pub(super) fn sowing(&self, pit: Pit, now: Duration) -> Operation {
        let thought = self.thinking_time(now);
        match self.own_clock() {
            Some(left) if thought >= left => Operation::Flag,
            Some(_) => Operation::Play(pit.letter(), millis(thought)),
            None => Operation::Play(pit.letter(), 0),
        }
    }

    fn withdraw_take_back(&mut self) -> Result<(), ActionError> {
        let match_state = self.match_state().ok_or(ActionError::NotNow)?;
        if match_state.offers[self.state.seat.index()] != OfferState::TakeBack {
            return Err(ActionError::NotNow);
        }
        self.withdrawn = Some(match_state.revision);
        self.channel.send_now();
        Ok(())
    }

    fn change_consent(&mut self, action: RoomAction) -> Result<(), ActionError> {
        let seat = self.state.seat;
        let theirs = self.state.watching[(!seat).index()];
        let ours = &mut self.state.watching[seat.index()];
        match action {
            RoomAction::AnswerWatch(allows) => ours.answer(theirs, allows),
            RoomAction::StopLettingWatch => ours.withdraw(),
            _ => ours.ask(theirs)?,
        }
        self.channel.send_now();
        Ok(())
    }

    /// Adds an entry to our log.
    pub(super) fn append(
        &mut self,
        operation: Operation,
        now: Duration,
    ) -> Result<(), ActionError> {
        let merged = self.merged.as_mut().ok_or(ActionError::NotConnected)?;
        let state = &mut self.state;
        merged.match_state.check(state.seat, operation)?;
        let seen = state.logs[(!state.seat).index()].len() as u32;
        let log = &mut state.logs[state.seat.index()];
        let reserve = match operation {
            Operation::Ready => ENTRIES_FOR_A_SET,
            _ => 0,
        };
        if log.len() + reserve >= MAX_ENTRIES {
            return Err(ActionError::LogFull);
        }
        log.push(LogEntry::new(state.secret, log.len(), seen, operation));
        let revision = merged.match_state.revision;
        let taken_back = merged.match_state.taken_back;
        let applied = merged.catch_up(&state.logs);
        debug_assert_eq!(applied, Ok(()), "a checked entry that follows all others");
        if merged.match_state.revision != revision {
            self.thought = Duration::ZERO;
            self.channel.restart_quiet(now);
            state.has_unacknowledged_ending |= merged.match_state.set.turn().is_none();
        }
        self.report_take_back(taken_back);
        self.channel.send_now();
        Ok(())
    }

    fn say(&mut self, phrase: Phrase, now: Duration) -> Result<(), ActionError> {
        if self.said.is_some_and(|said| now < said.at + PHRASE_GAP) {
            return Err(ActionError::TooSoon);
        }
        self.said = Some(SentPhrase {
            phrase,
            serial: self.channel.next_serial(),
            at: now,
        });
        self.channel.send_now();
        Ok(())
    }

    fn leave(&mut self, action: RoomAction, now: Duration) {
        if self.state.left.is_some() {
            return;
        }
        // The player has seen it played, and it may have decided the match.
        self.play_held_turn(now);
        let is_together = self.presence(now) == Presence::Here;
        let is_decided = self.is_decided();
        // Apart, we might lack entries of our own, and must add no more.
        if is_together && self.is_set_under_way() {
            // Refused only when the log is full.
            self.append(Operation::Resign, now).ok();
        }
        let state = &mut self.state;
        state.left = Some(state.seat);
        state.is_abandoned = is_decided || action == RoomAction::Leave && !is_together;
        state.is_closed = is_decided && !state.has_unacknowledged_ending;
        self.channel.send_now();
    }
}
