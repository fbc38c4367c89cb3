use mangala_rules::{Game, Position};

use crate::{
    board::{PackedBoard, Sown},
    const_variant::ConstVariant,
};

/// A board, and its place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchNode {
    pub(crate) board: PackedBoard,
    /// The mover's store, less the opponent's.
    pub(crate) lead: i32,
    /// Both stores together.
    pub(crate) stored: i32,
    /// The moves that led here since the last capture. Counted in Oware only.
    pub(crate) quiet: u32,
}

impl SearchNode {
    /// The present position of `game`.
    pub(crate) fn of(game: &Game) -> Self {
        let position = game.position();
        let own = position.store(position.turn());
        let other = position.store(!position.turn());
        let stored = |at: &Position| at.total() - at.pits().iter().sum::<u8>();
        let earlier = game.positions().iter().rev().skip(1);
        let since_capture = earlier.take_while(|past| stored(past) == own + other);
        Self {
            board: PackedBoard::of(&position),
            lead: i32::from(own) - i32::from(other),
            stored: i32::from(own + other),
            quiet: since_capture.count() as u32,
        }
    }

    /// A board with no past and empty stores.
    pub(crate) fn bare(board: PackedBoard) -> Self {
        Self {
            board,
            lead: 0,
            stored: 0,
            quiet: 0,
        }
    }

    /// The same position as the other player sees it.
    pub(crate) fn turned(self) -> Self {
        Self {
            board: self.board.turned(),
            lead: -self.lead,
            ..self
        }
    }

    /// Only in Oware do the stores change the play, by ending it.
    #[inline(always)]
    pub(crate) fn hash<V: ConstVariant>(&self) -> u64 {
        let mut board = self.board;
        if V::OWARE {
            board.own |= u64::from(self.lead as u8) << 48 | (self.stored as u64) << 56;
        }
        board.hash()
    }

    #[inline(always)]
    pub(crate) fn after(&self, sown: &Sown) -> Self {
        Self {
            board: sown.board,
            lead: sown.for_mover(self.lead + sown.gain),
            stored: self.stored + sown.gain,
            quiet: if sown.gain == 0 { self.quiet + 1 } else { 0 },
        }
    }
}
