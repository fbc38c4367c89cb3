use std::cmp::Reverse;

use mangala_rules::{Game, Pit};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    Analysis, Level, Limit, Score, ScoredMove, Stop,
    board::{Rules, with_rules},
    limit::Budget,
    trail::{Node, Trail},
};

/// The computer player.
#[derive(Default)]
pub struct Engine {}

impl Engine {
    /// An engine for play. It takes no memory until it searches.
    pub fn new() -> Self {
        Self {}
    }

    /// An engine for looking back over games.
    pub fn for_review() -> Self {
        Self::new()
    }

    /// The move that `level` plays, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64, stop: &Stop) -> Option<Pit> {
        let limit = Limit::nodes(8_u64.pow(level.number().into()));
        let mut moves = self.analyse(game, limit, stop).moves;
        moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Some(
            moves
                .iter()
                .max_by_key(|scored| scored.score.centiseeds)?
                .pit,
        )
    }

    /// Scores every legal move, each with its best line.
    pub fn analyse(&mut self, game: &Game, limit: Limit, stop: &Stop) -> Analysis {
        let mut search = Search {
            trail: Trail::of(game),
            budget: Budget::start(limit, stop),
            nodes: 0,
            guessed: false,
            spent: false,
        };
        let (root, mut analysis) = (Node::of(game), Analysis::default());
        search.trail.push::<crate::board::Oware>(root.board);
        for depth in 1..=limit.depth.clamp(1, 100) {
            let mut moves = Vec::new();
            for pit in game.legal_moves() {
                search.guessed = false;
                let (index, window) = (usize::from(pit.number() - 1), (-99, 99));
                let (value, rest) =
                    with_rules!(game.variant(), R => search.play::<R>(&root, index, depth, window));
                let mut played = game.clone();
                let mut line = Vec::new();
                for index in [index].into_iter().chain(rest.into_iter().rev()) {
                    line.extend(played.position().turn().pits().nth(index));
                    line.last().and_then(|&pit| played.play(pit).ok());
                }
                let score = Score {
                    centiseeds: 100 * value,
                    proven: !search.guessed,
                };
                moves.push(ScoredMove { pit, score, line });
            }
            if search.spent && depth > 1 {
                break;
            }
            moves.sort_by_key(|scored| Reverse(scored.score.centiseeds));
            analysis = Analysis {
                moves,
                depth,
                nodes: search.nodes,
            };
            if analysis.moves.iter().all(|scored| scored.score.proven) {
                break;
            }
        }
        analysis
    }
}

struct Search {
    trail: Trail,
    budget: Budget,
    nodes: u64,
    guessed: bool,
    spent: bool,
}

impl Search {
    /// The mover's final margin after `pit`, and the line that follows, last move first.
    fn play<R: Rules>(
        &mut self,
        from: &Node,
        pit: usize,
        depth: u8,
        window: (i32, i32),
    ) -> (i32, Vec<usize>) {
        let sown = from.board.sow::<R>(pit);
        let node = from.after(&sown);
        self.nodes += 1;
        self.spent |= self.nodes.is_multiple_of(16) && self.budget.is_spent(self.nodes);
        if self.trail.ends_at::<R>(&node) {
            return (
                sown.for_mover(node.lead + node.board.sweep::<R>()),
                Vec::new(),
            );
        }
        if depth == 1 || self.spent {
            self.guessed = true;
            return (sown.for_mover(node.lead), Vec::new());
        }
        let (alpha, beta) = if sown.again {
            window
        } else {
            (-window.1, -window.0)
        };
        let (mut best, mut line) = (-100, Vec::new());
        self.trail.push::<R>(node.board);
        for pit in node.board.moves::<R>() {
            let (value, rest) = self.play::<R>(&node, pit, depth - 1, (alpha.max(best), beta));
            if value > best {
                (best, line) = (value, rest);
                line.push(pit);
            }
            if best >= beta {
                break;
            }
        }
        self.trail.pop::<R>();
        (sown.for_mover(best), line)
    }
}
