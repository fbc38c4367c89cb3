//! A turn that the player makes while the friend is away.

use std::{borrow::Cow, time::Duration};

use mangala_rules::Pit;

use super::Room;
use crate::{ActionError, log::Operation, match_state::MatchState, room_state::HeldTurn};

impl Room {
    /// The game as the player sees it.
    pub(super) fn with_held_turn(&self) -> Option<Cow<'_, MatchState>> {
        let mut shown = Cow::Borrowed(self.match_state()?);
        for pit in self.held_moves() {
            let operation = Operation::Play(pit.letter(), 0);
            // Refused only if the save has been damaged.
            shown.to_mut().apply(self.state.seat, operation).ok();
        }
        Some(shown)
    }

    pub(super) fn hold(&mut self, pit: Pit) -> Result<(), ActionError> {
        let (Some(agreed), Some(shown)) = (self.match_state(), self.with_held_turn()) else {
            return Err(ActionError::NotConnected);
        };
        let mut after = shown.into_owned();
        after.apply(self.state.seat, Operation::Play(pit.letter(), 0))?;
        self.state.held = Some(HeldTurn {
            revision: agreed.revision,
            position: agreed.set.game.position(),
            moves: [self.held_moves(), &[pit]].concat(),
        });
        self.state.has_unacknowledged_ending |= after.set.turn().is_none();
        Ok(())
    }

    /// Moves the held turn to our log, unless the game has gone on without it.
    pub(super) fn play_held_turn(&mut self, now: Duration) {
        let moves = self.held_moves().to_vec();
        self.state.held = None;
        for pit in moves {
            // Refused only when the log is full.
            self.append(self.sowing(pit, now), now).ok();
        }
    }

    fn held_moves(&self) -> &[Pit] {
        match (&self.state.held, self.match_state()) {
            (Some(held), Some(agreed))
                if held.revision == agreed.revision
                    && held.position == agreed.set.game.position()
                    && self.state.left.is_none() =>
            {
                &held.moves
            }
            _ => &[],
        }
    }
}
