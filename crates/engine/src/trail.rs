//! What Oware's endings need besides the pits: the captures, and the boards since the last one.

use mangala_rules::Game;

use crate::board::{Board, Rules, Sown};

const MAJORITY: i32 = 25;

/// For a board to come back, a seed must pass every pit, and so every pit must be played.
const SHORTEST_CYCLE: usize = 12;

/// A board, and its place in a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) board: Board,
    /// The mover's store, less the opponent's.
    pub(crate) lead: i32,
    /// Both stores together.
    pub(crate) stored: i32,
    /// The moves that led here since the last capture. Counted in Oware only.
    pub(crate) quiet: u32,
}

impl Node {
    /// The present position of `game`.
    pub(crate) fn of(game: &Game) -> Self {
        let position = game.position();
        let [own, other] = [position.turn(), !position.turn()].map(|side| position.store(side));
        let stored = |at: &mangala_rules::Position| at.total() - at.pits().iter().sum::<u8>();
        let since = game.positions().iter().rev().skip(1);
        Self {
            board: Board::of(&position),
            lead: i32::from(own) - i32::from(other),
            stored: i32::from(own + other),
            quiet: since.take_while(|past| stored(past) == own + other).count() as u32,
        }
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

/// The boards before the one being looked at: the game's, then those of the line being tried.
#[derive(Clone)]
pub(crate) struct Trail(Vec<Board>);

impl Trail {
    pub(crate) fn of(game: &Game) -> Self {
        let earlier = &game.positions()[..game.moves().len()];
        Self(earlier.iter().map(Board::of).collect())
    }

    #[inline(always)]
    pub(crate) fn push<R: Rules>(&mut self, board: Board) {
        if R::OWARE {
            self.0.push(board);
        }
    }

    #[inline(always)]
    pub(crate) fn pop<R: Rules>(&mut self) {
        if R::OWARE {
            self.0.pop();
        }
    }

    /// Whether the game ends at `node`, which follows the last board pushed.
    #[inline(always)]
    pub(crate) fn ends_at<R: Rules>(&self, node: &Node) -> bool {
        node.board.is_over::<R>()
            || R::OWARE && (node.stored + node.lead.abs() >= 2 * MAJORITY || self.repeats(node))
    }

    #[inline(always)]
    fn repeats(&self, node: &Node) -> bool {
        let mut back = SHORTEST_CYCLE;
        while back <= node.quiet as usize {
            if self.0[self.0.len() - back] == node.board {
                return true;
            }
            back += 2;
        }
        false
    }
}
