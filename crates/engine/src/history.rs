//! When a game ends. In Oware that depends on the stores, and on the boards that came before.

use mangala_rules::Game;

use crate::{board::PackedBoard, const_variant::ConstVariant, node::SearchNode};

const MAJORITY: i32 = 25;

/// For a board to come back, a seed must pass every pit, and so every pit must be played.
const SHORTEST_CYCLE: usize = 12;

/// The boards before the one being looked at: the game's, then those of the line being tried.
#[derive(Clone, Default)]
pub(crate) struct History(Vec<PackedBoard>);

impl History {
    pub(crate) fn of(game: &Game) -> Self {
        let earlier = &game.positions()[..game.moves().len()];
        Self(earlier.iter().map(PackedBoard::of).collect())
    }

    #[inline(always)]
    pub(crate) fn push<V: ConstVariant>(&mut self, board: PackedBoard) {
        if V::OWARE {
            self.0.push(board);
        }
    }

    #[inline(always)]
    pub(crate) fn pop<V: ConstVariant>(&mut self) {
        if V::OWARE {
            self.0.pop();
        }
    }

    /// Whether the game ends at `node`, which follows the last board pushed.
    #[inline(always)]
    pub(crate) fn ends_at<V: ConstVariant>(&self, node: &SearchNode) -> bool {
        node.board.is_over::<V>()
            || V::OWARE && (node.stored + node.lead.abs() >= 2 * MAJORITY || self.repeats(node))
    }

    #[inline(always)]
    fn repeats(&self, node: &SearchNode) -> bool {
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
    use crate::{board::pit_of, const_variant::with_variant};

    /// Plays a random game, and returns how it ended.
    fn play_on_both_boards<V: ConstVariant>(
        mut game: Game,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Ending {
        let mut node = SearchNode::of(&game);
        let mut history = History::of(&game);
        while let Some(mover) = game.turn() {
            let moves = node.board.moves::<V>();
            let mut pits = Vec::from_iter(moves.map(|pit| pit_of(mover, pit)));
            pits.reverse();
            assert_eq!(pits, game.legal_moves().collect::<Vec<_>>(), "{game}");

            let pit = node.board.moves::<V>().choose(rng).unwrap();
            let sown = node.board.sow::<V>(pit);
            history.push::<V>(node.board);
            node = node.after(&sown);
            game.play(pit_of(mover, pit)).unwrap();
            assert_eq!(
                history.ends_at::<V>(&node),
                game.turn().is_none(),
                "{game:?}"
            );
            if let Some(outcome) = game.outcome() {
                let margin = sown.for_mover(node.lead + node.board.sweep::<V>());
                assert_eq!(margin, outcome.margin(mover), "{game:?}");
            } else {
                assert_eq!(node, SearchNode::of(&game), "{game:?}");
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
            let mut places = [0; 14];
            let mut left = rng.random_range(1..=Position::MAX_SEEDS);
            let largest = rng.random_range(1..=left);
            while left > 0 {
                let heap = rng.random_range(1..=largest.min(left));
                places[rng.random_range(0..14)] += heap;
                left -= heap;
            }
            let pits = places[..12].try_into().unwrap();
            let stores = [places[12], places[13]];
            let position = Position::new(pits, stores, Side::ALL[round % 2]).unwrap();
            let game = Game::from_position(Variant::ALL[round % 3], position);
            let ending =
                with_variant!(game.variant(), V => play_on_both_boards::<V>(game, &mut rng));
            repetitions += u32::from(ending == Ending::Repetition);
        }
        assert!(
            repetitions > 100,
            "only {repetitions} games tested the repetition rule"
        );
    }
}
