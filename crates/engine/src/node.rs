use mangala_rules::{Game, Position};

use crate::{
    board::{Board, PackedBoard, Sown},
    const_variant::ConstVariant,
};

/// A board, and its place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchNode<B = PackedBoard> {
    pub(crate) board: B,
    /// The mover's store, less the opponent's.
    pub(crate) lead: i32,
    /// Both stores together.
    pub(crate) stored: i32,
    /// The moves that led here since a seed was last stored.
    pub(crate) quiet: u32,
}

impl SearchNode {
    /// The same position as the other player sees it.
    pub(crate) fn turned(self) -> Self {
        Self {
            board: self.board.turned(),
            lead: -self.lead,
            ..self
        }
    }
}

impl<B: Board> SearchNode<B> {
    /// The present position of `game`.
    pub(crate) fn of(game: &Game) -> Self {
        let position = game.position();
        let own = position.store(position.turn());
        let other = position.store(!position.turn());
        let stored = |at: &Position| at.total() - at.in_play();
        let earlier = game.positions().iter().rev().skip(1);
        let since_capture = earlier.take_while(|past| stored(past) == own + other);
        Self {
            board: B::of(&position),
            lead: i32::from(own) - i32::from(other),
            stored: i32::from(own + other),
            quiet: since_capture.count() as u32,
        }
    }

    /// A board with no past and empty stores.
    pub(crate) fn bare(board: B) -> Self {
        Self {
            board,
            lead: 0,
            stored: 0,
            quiet: 0,
        }
    }

    /// The stores change the play only where a majority ends it.
    #[inline(always)]
    pub(crate) fn hash<V: ConstVariant>(&self) -> u64 {
        match V::CAN_RECUR {
            true => self.board.hash_with_stores(self.lead, self.stored),
            false => self.board.hash(),
        }
    }

    /// Whether either store ends the game.
    #[inline(always)]
    pub(crate) fn has_majority<V: ConstVariant>(&self) -> bool {
        V::CAN_RECUR
            && self.stored + self.lead.abs() >= 2 * i32::from(const { V::VARIANT.majority() })
    }

    /// What the end of the game here adds to the mover's lead.
    #[inline(always)]
    pub(crate) fn sweep<V: ConstVariant>(&self) -> i32 {
        match !V::DESCRIPTION.sweeps_at_majority && self.has_majority::<V>() {
            true => 0,
            false => self.board.sweep::<V>(),
        }
    }

    #[inline(always)]
    pub(crate) fn after(&self, sown: &Sown<B>) -> Self {
        Self {
            board: sown.board,
            lead: sown.for_mover(self.lead + sown.gain),
            stored: self.stored + sown.stored(),
            quiet: if sown.stored() == 0 {
                self.quiet + 1
            } else {
                0
            },
        }
    }
}
