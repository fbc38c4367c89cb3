use mangala_rules::{Game, Pit, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Analysis, Decision, Level, Limit, ScoredMove, Stop,
    board::pit_of,
    book,
    endgames::Endgames,
    limit::Budget,
    network::Network,
    novice::Novice,
    proof_book,
    safe_play::{PROOF_SEEDS, SmallProver},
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

/// The computer player. It holds at most 24 MB, or 38 MB if made [`for_review`](Self::for_review).
pub struct Engine {
    transpositions: Transpositions,
    /// What the transpositions were found for, if a timed search may build on them.
    timed: Option<(Variant, Spread)>,
    endgames: Endgames<'static>,
    endgames_of: Option<Variant>,
    analysis_seeds: usize,
    prover: SmallProver,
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
            prover: SmallProver::default(),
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
        Some(self.pick(game, level, (seed, false), stop)?.pit)
    }

    /// As [`choose`](Self::choose), in a game in which `level` has made all of its side's moves;
    /// and tells whether the move is proven safe.
    ///
    /// If the top level has kept to its book from the usual start, it knows that there is a proof,
    /// and does not give up on it. That is what makes it unbeatable. After somebody else's moves
    /// the search could be long, so there, begin a new game at the position.
    pub fn decide(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        stop: &Stop,
    ) -> Option<Decision> {
        let is_sure = level == Level::TOP && proof_book::was_followed(game);
        self.pick(game, level, (seed, is_sure), stop)
    }

    fn pick(
        &mut self,
        game: &Game,
        level: Level,
        (seed, is_sure): (u64, bool),
        stop: &Stop,
    ) -> Option<Decision> {
        game.turn()?;
        // With the board mixed in, one seed can serve a whole game.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ Node::of(game).board.hash());
        let (mut pits, mut is_proven) = (Vec::from_iter(game.legal_moves()), false);
        if pits.len() > 1 {
            (pits, is_proven) = match level {
                Level::TOP => self.top_moves(game, is_sure, &mut rng, stop),
                _ => (Vec::new(), false),
            };
        }
        if pits.is_empty() {
            pits = self.styled_moves(game, level, &mut rng, stop);
        }
        // Drawn as a `u32`: a `usize` is not the same size everywhere.
        let pit = pits[rng.random_range(0..pits.len() as u32) as usize];
        Some(Decision { pit, is_proven })
    }

    /// What only the top level knows, and whether it is proven: its books, and its own proofs.
    fn top_moves(
        &mut self,
        game: &Game,
        is_sure: bool,
        rng: &mut Xoshiro256PlusPlus,
        stop: &Stop,
    ) -> (Vec<Pit>, bool) {
        let listed = book::moves(game);
        match data(game.variant()).proof_book {
            Some((aim, _)) if listed.is_empty() => {
                let safe = self.safe_move(game, (aim.margin, is_sure), rng, stop);
                (Vec::from_iter(safe), safe.is_some())
            }
            _ => (
                listed,
                proof_book::pits(game.variant(), &game.position()) != 0,
            ),
        }
    }

    /// The moves that a level likes alike, by a search or by eye.
    fn styled_moves(
        &mut self,
        game: &Game,
        level: Level,
        rng: &mut Xoshiro256PlusPlus,
        stop: &Stop,
    ) -> Vec<Pit> {
        let style = Style::of(level, game.variant());
        if rng.random_ratio(style.attention, 100) {
            let search = (Limit::nodes(style.nodes), Spread::Within(style.spread));
            let moves = self.good_moves(game, search, stop);
            return moves.iter().map(|scored| scored.pit).collect();
        }
        let mut novice = Novice {
            sight: style.sight,
            trail: Trail::of(game),
            rng,
        };
        let favourites = with_rules!(game.variant(), R => novice.favourites::<R>(&Node::of(game)));
        let mover = game.position().turn();
        Vec::from_iter(favourites.into_iter().map(|pit| pit_of(mover, pit)))
    }

    /// The moves within a spread of the best, found with the tables of play.
    pub(crate) fn good_moves(
        &mut self,
        game: &Game,
        (limit, spread): (Limit, Spread),
        stop: &Stop,
    ) -> Vec<ScoredMove> {
        let task = Task {
            limit,
            spread,
            endgame_seeds: PLAY_SEEDS,
        };
        self.search(game, task, stop, None).moves
    }

    /// What a proof of the present position is made with.
    pub(crate) fn prover(&mut self, game: &Game, stop: &Stop) -> (&mut SmallProver, &Endgames<'_>) {
        let wanted = PROOF_SEEDS.min(Node::of(game).board.seeds() as usize);
        self.prepare_endgames(game.variant(), wanted, &Budget::start(Limit::NONE, stop));
        (&mut self.prover, &self.endgames)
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
            storage.reserve_exact(Endgames::size(self.analysis_seeds.max(wanted)) - storage.len());
            with_rules!(variant, R => self.endgames.grow::<R>());
        }
    }
}
