//! Checks that move numbers follow on, which is how a lost line of moves shows.

use mangala_rules::{Game, Side};

use crate::Fault;

/// The move numbers of one game. They may count rounds, turns or sowings, may be repeated for the
/// second player, and may be left out where the rounds between are all there.
pub(crate) struct Numbering {
    /// The latest number in the record.
    pub(crate) written: Option<usize>,
    /// The number that goes without saying: 1, unless the game is taken up from a position.
    first: Option<usize>,
    /// The turns begun since the number last rose, and whose the last one is.
    turns: usize,
    mover: Option<Side>,
}

impl Numbering {
    pub(crate) fn new(game: &Game) -> Self {
        Self {
            written: None,
            first: (game.start() == game.variant().start()).then_some(1),
            turns: 0,
            mover: None,
        }
    }

    pub(crate) fn count_sowing(&mut self, side: Side) {
        self.turns += usize::from(self.mover.replace(side) != Some(side));
    }

    /// Takes the next number in the record, where `turn` is to move.
    pub(crate) fn take(&mut self, found: usize, turn: Option<Side>) -> Result<(), Fault> {
        let latest = self.written.or(self.first);
        if let Some(latest) = latest {
            let whole_turns = self.turns - usize::from(turn.is_some() && turn == self.mover);
            let follows = match found.checked_sub(latest) {
                None => false,
                Some(0) => whole_turns < 2,
                Some(1) => self.turns > 0,
                Some(rounds) => (self.turns / 2..=self.turns.div_ceil(2)).contains(&rounds),
            };
            if !follows {
                let expected = latest.saturating_add(self.turns.div_ceil(2));
                return Err(Fault::NumberOutOfOrder { found, expected });
            }
        }
        if latest != Some(found) {
            self.turns = 0;
            self.mover = None;
        }
        self.written = Some(found);
        Ok(())
    }
}
