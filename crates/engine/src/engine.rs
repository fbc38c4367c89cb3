use mangala_rules::{Game, Pit, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Analysis, Level, Limit, Stop,
    board::pit_of,
    book,
    endgames::Endgames,
    limit::Budget,
    network::Network,
    novice::Novice,
    search::{Knowledge, Search, Spread, Transpositions},
    style::Style,
    trail::{Node, Trail},
    variants::{data, with_rules},
};

/// The endgame tables of play in Mangala and Kalah: 0.3 MB, and milliseconds to work out.
const PLAY_SEEDS: usize = 9;

/// Those of review: 17 MB.
const REVIEW_SEEDS: usize = 15;

/// A search to make.
#[derive(Clone, Copy)]
pub(crate) struct Task {
    limit: Limit,
    spread: Spread,
    /// In Mangala and Kalah, the most seeds to look up in the tables.
    endgame_seeds: usize,
}

/// The computer player. It holds at most 17 MB, or 34 MB if made [`for_review`](Self::for_review).
pub struct Engine {
    transpositions: Transpositions,
    /// What the transpositions were found for, if a timed search may build on them.
    timed: Option<(Variant, Spread)>,
    endgames: Endgames,
    endgames_of: Option<Variant>,
    analysis_seeds: usize,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine for play. It takes no memory until it searches.
    pub fn new() -> Self {
        Self {
            transpositions: Transpositions::default(),
            timed: None,
            endgames: Endgames::EMPTY,
            endgames_of: None,
            analysis_seeds: PLAY_SEEDS,
        }
    }

    /// An engine for looking back over games. Its first analysis of Mangala or Kalah takes about a
    /// second longer, to work out larger endgame tables. Its levels play like any other engine's.
    pub fn for_review() -> Self {
        Self {
            analysis_seeds: REVIEW_SEEDS,
            ..Self::new()
        }
    }

    /// The move that `level` plays, or `None` if the game is over.
    ///
    /// Unless it is stopped, the same arguments give the same move, on any device and whatever
    /// the engine searched before. Another `seed` may give another move that the level likes.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64, stop: &Stop) -> Option<Pit> {
        let (mover, node) = (game.turn()?, Node::of(game));
        // With the board mixed in, one seed can serve a whole game.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ node.board.hash());
        let mut pits: Vec<_> = game.legal_moves().collect();
        if pits.len() > 1 {
            pits = if level == Level::TOP {
                book::moves(game)
            } else {
                Vec::new()
            };
        }
        if pits.is_empty() {
            let Style {
                sight,
                attention,
                nodes,
                spread,
            } = Style::of(level, game.variant());
            pits = if rng.random_ratio(attention, 100) {
                let task = Task {
                    limit: Limit::nodes(nodes),
                    spread: Spread::Within(spread),
                    endgame_seeds: PLAY_SEEDS,
                };
                let analysis = self.search(game, task, stop, None);
                analysis.moves.iter().map(|scored| scored.pit).collect()
            } else {
                let mut novice = Novice {
                    sight,
                    trail: Trail::of(game),
                    rng: &mut rng,
                };
                let favourites = with_rules!(game.variant(), R => novice.favourites::<R>(&node));
                favourites
                    .into_iter()
                    .map(|pit| pit_of(mover, pit))
                    .collect()
            };
        }
        // Drawn as a `u32`: a `usize` is not the same size everywhere.
        Some(pits[rng.random_range(0..pits.len() as u32) as usize])
    }

    /// Scores every legal move, each with its best line. However soon it is stopped, it has
    /// looked one turn ahead.
    pub fn analyse(&mut self, game: &Game, limit: Limit, stop: &Stop) -> Analysis {
        self.search(game, self.task(limit, Spread::All), stop, None)
    }

    /// Finds the best move alone, and so looks deeper than [`analyse`](Self::analyse) for the same
    /// work. `report` is told of each depth as it is finished. The book is not consulted.
    pub fn best(
        &mut self,
        game: &Game,
        limit: Limit,
        stop: &Stop,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search(
            game,
            self.task(limit, Spread::Within(0)),
            stop,
            Some(&mut report),
        )
    }

    /// The moves that the opening book gives for the present position. Most often there are none.
    pub fn book_moves(game: &Game) -> Vec<Pit> {
        book::moves(game)
    }

    pub(crate) fn task(&self, limit: Limit, spread: Spread) -> Task {
        Task {
            limit,
            spread,
            endgame_seeds: self.analysis_seeds,
        }
    }

    pub(crate) fn search(
        &mut self,
        game: &Game,
        task: Task,
        stop: &Stop,
        mut report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        let Some(mover) = game.turn() else {
            return Analysis::default();
        };
        let (variant, root, Task { limit, spread, .. }) = (game.variant(), Node::of(game), task);

        // Review's tables are made before its clock starts. Play's get a small part of the time.
        let wanted = task.endgame_seeds.min(root.board.seeds() as usize);
        if task.endgame_seeds > PLAY_SEEDS {
            self.prepare_endgames(variant, wanted, &Budget::start(Limit::NONE, stop));
        }
        let budget = Budget::start(limit, stop);
        let part = Limit {
            time: limit.time.map(|time| time / 10),
            ..limit
        };
        self.prepare_endgames(variant, wanted, &Budget::start(part, stop));

        // A timed search cannot be repeated anyway, so it may as well build on the last.
        let timed = limit.time.map(|_| (variant, spread));
        if timed.is_some() && timed == self.timed {
            self.transpositions.carry_on(limit.expected_nodes());
        } else {
            self.transpositions.reset(limit.expected_nodes());
        }
        self.timed = timed;

        let (network, endgames) = (Network::shipped(variant), &self.endgames);
        let endgame_seeds = match data(variant).endgames {
            Some(_) => endgames.seeds(),
            None => endgames.seeds().min(wanted),
        };
        let knowledge = Knowledge {
            network,
            endgames,
            endgame_seeds,
        };
        with_rules!(variant, R => {
            let mut search = Search::<R>::new(knowledge, &mut self.transpositions, Trail::of(game), budget);
            let findings = search.deepen(&root, spread, |search, findings| {
                if let Some(report) = &mut report {
                    report(&search.describe(&root, mover, findings));
                }
            });
            search.describe(&root, mover, &findings)
        })
    }

    /// Works out the tables up to `wanted` seeds, unless `budget` is interrupted first.
    fn prepare_endgames(&mut self, variant: Variant, wanted: usize, budget: &Budget) {
        let shipped = &data(variant).endgames;
        if self.endgames_of.replace(variant) != Some(variant) {
            self.endgames = shipped.clone().unwrap_or(Endgames::EMPTY);
        }
        while shipped.is_none() && self.endgames.seeds() < wanted && !budget.is_interrupted() {
            // Room for all of them at once: a table that moved would briefly be held twice.
            let storage = self.endgames.storage();
            storage.reserve_exact(Endgames::size(self.analysis_seeds) - storage.len());
            with_rules!(variant, R => self.endgames.grow::<R>());
        }
    }
}
