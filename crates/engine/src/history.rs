//! When a game ends. Where positions can recur, that depends on the stores, and on the boards that
//! came before.

use mangala_rules::Game;

use crate::{board::Board, const_variant::ConstVariant, node::SearchNode};

/// The boards before the one being looked at: the game's, then those of the line being tried.
#[derive(Clone, Default)]
pub(crate) struct History<B>(Vec<B>);

impl<B: Board> History<B> {
    pub(crate) fn of(game: &Game) -> Self {
        let earlier = &game.positions()[..game.moves().len()];
        Self(earlier.iter().map(B::of).collect())
    }

    #[inline(always)]
    pub(crate) fn push<V: ConstVariant>(&mut self, board: B) {
        if V::CAN_RECUR {
            self.0.push(board);
        }
    }

    #[inline(always)]
    pub(crate) fn pop<V: ConstVariant>(&mut self) {
        if V::CAN_RECUR {
            self.0.pop();
        }
    }

    /// Whether the game ends at `node`, which follows the last board pushed.
    #[inline(always)]
    pub(crate) fn ends_at<V: ConstVariant>(&self, node: &SearchNode<B>) -> bool {
        node.board.is_over::<V>() || node.has_majority::<V>() || V::CAN_RECUR && self.repeats(node)
    }

    #[inline(always)]
    fn repeats(&self, node: &SearchNode<B>) -> bool {
        // For a board to come back, a seed must pass every pit, and so every pit must be played.
        let mut back = 2 * B::PITS;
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
    use mangala_rules::{Ending, Place, Position, Side, Variant};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

    use super::*;
    use crate::{board::pit_of, const_variant::with_variant};

    /// Plays a random game, and returns how it ended.
    fn play_on_both_boards<V: ConstVariant>(
        mut game: Game,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Ending {
        let mut node = SearchNode::<V::Board>::of(&game);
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
                let margin = sown.for_mover(node.lead + node.sweep::<V>());
                assert_eq!(margin, outcome.margin(mover), "{game:?}");
            } else {
                assert_eq!(node, SearchNode::of(&game), "{game:?}");
                assert_eq!(sown.again, game.turn() == Some(mover), "{game:?}");
            }
        }
        game.outcome().unwrap().ending()
    }

    #[test]
    fn every_board_plays_by_the_rules() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut repetitions = 0;
        for round in 0..50_000 {
            // Heaps of every size, up to all the seeds in one pit.
            let variant = Variant::ALL[round % Variant::ALL.len()];
            let shape = variant.shape();
            let mut heaps = [0; Place::MOST];
            let mut left = rng.random_range(1..=shape.most_seeds);
            let largest = rng.random_range(1..=left);
            while left > 0 {
                let heap = rng.random_range(1..=largest.min(left));
                heaps[shape.places().choose(&mut rng).unwrap().index()] += heap;
                left -= heap;
            }
            let position = Position::new(shape, Side::ALL[round % 2], |place| heaps[place.index()]);
            let game = Game::from_position(variant, position.unwrap());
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
