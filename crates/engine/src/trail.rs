//! What Oware's endings need besides the pits: the captures, and the boards since the last one.

use mangala_rules::Game;

use crate::{
    board::{Board, Sown},
    variants::Rules,
};

const MAJORITY: i32 = 25;

/// For a board to come back, a seed must pass every pit, and so every pit must be played.
const SHORTEST_CYCLE: usize = 12;

/// A board, and its place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// A board with no past and empty stores.
    pub(crate) fn bare(board: Board) -> Self {
        Self {
            board,
            lead: 0,
            stored: 0,
            quiet: 0,
        }
    }

    /// The same position as the other player sees it.
    pub(crate) fn turned(self) -> Self {
        let Board { own, other } = self.board;
        Self {
            board: Board {
                own: other,
                other: own,
            },
            lead: -self.lead,
            ..self
        }
    }

    /// Only in Oware do the stores change the play, by ending it.
    #[inline(always)]
    pub(crate) fn hash<R: Rules>(&self) -> u64 {
        let mut board = self.board;
        if R::OWARE {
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

/// The boards before the one being looked at: the game's, then those of the line being tried.
#[derive(Clone, Default)]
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

#[cfg(test)]
mod tests {
    use mangala_rules::{Ending, Position, Side, Variant};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

    use super::*;
    use crate::{board::pit_of, variants::with_rules};

    /// Plays a random game on both boards, and returns how it ended.
    fn shadow<R: Rules>(mut game: Game, rng: &mut Xoshiro256PlusPlus) -> Ending {
        let (mut node, mut trail) = (Node::of(&game), Trail::of(&game));
        while let Some(mover) = game.turn() {
            let mut pits: Vec<_> = node
                .board
                .moves::<R>()
                .map(|pit| pit_of(mover, pit))
                .collect();
            pits.reverse();
            assert_eq!(pits, game.legal_moves().collect::<Vec<_>>(), "{game}");

            let pit = node.board.moves::<R>().choose(rng).unwrap();
            let sown = node.board.sow::<R>(pit);
            trail.push::<R>(node.board);
            node = node.after(&sown);
            game.play(pit_of(mover, pit)).unwrap();
            assert_eq!(trail.ends_at::<R>(&node), game.turn().is_none(), "{game:?}");
            if let Some(outcome) = game.outcome() {
                let margin = sown.for_mover(node.lead + node.board.sweep::<R>());
                assert_eq!(margin, outcome.margin(mover), "{game:?}");
            } else {
                assert_eq!(node, Node::of(&game), "{game:?}");
                assert_eq!(sown.again, game.turn() == Some(mover), "{game:?}");
            }
        }
        game.outcome().unwrap().ending()
    }

    #[test]
    fn the_packed_board_plays_by_the_rules() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut repetitions = 0;
        for round in 0..30_000 {
            // Heaps of every size, up to all 72 seeds in one pit.
            let (mut places, mut left) = ([0; 14], rng.random_range(1..=Position::MAX_SEEDS));
            let largest = rng.random_range(1..=left);
            while left > 0 {
                let heap = rng.random_range(1..=largest.min(left));
                places[rng.random_range(0..14)] += heap;
                left -= heap;
            }
            let (pits, stores) = (places[..12].try_into().unwrap(), [places[12], places[13]]);
            let position = Position::new(pits, stores, Side::ALL[round % 2]).unwrap();
            let game = Game::from_position(Variant::ALL[round % 3], position);
            let ending = with_rules!(game.variant(), R => shadow::<R>(game, &mut rng));
            repetitions += u32::from(ending == Ending::Repetition);
        }
        assert!(
            repetitions > 100,
            "only {repetitions} games tested the repetition rule"
        );
    }
}
