//! Runs searches and proofs, and keeps the tables that they need.

use std::sync::atomic::AtomicU64;

use mangala_rules::{Game, Variant};

use crate::{
    analysis::{Analysis, ScoredMove},
    board::{Board, PackedBoard},
    const_variant::{PackedVariant, with_packed_variant, with_variant},
    endgames::Endgames,
    history::History,
    limit::{Budget, Limit, Stop},
    network::NeuralNetwork,
    node::SearchNode,
    proof::{ProofAttempt, ProofTable, Prover},
    search::{Evaluator, Search, Spread, Transpositions},
    variants::VariantData,
};

/// The endgame tables of play in Mangala and Kalah: 0.3 MB, and quicker to work out than to
/// download.
const PLAY_SEEDS: usize = 9;

/// Those of a proof: 2.7 MB. Larger ones take longer to work out than they save.
const PROOF_SEEDS: usize = 12;

/// Those of review: 17 MB.
pub(crate) const REVIEW_SEEDS: usize = 15;

/// The room for proven boards: 4 MB.
const PROOF_ENTRIES: usize = 1 << 19;

/// Which moves a search is to value, and with how much work.
#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub(crate) limit: Limit,
    pub(crate) spread: Spread,
}

impl Query {
    pub(crate) const fn new(limit: Limit, spread: Spread) -> Self {
        Self { limit, spread }
    }
}

pub(crate) struct Searcher {
    transpositions: Transpositions,
    /// What the transpositions were found for, if a timed search may build on them.
    timed: Option<(Variant, Spread)>,
    endgames: Endgames<'static>,
    endgames_of: Option<Variant>,
    /// In Mangala and Kalah, the most seeds that an analysis looks up in the tables.
    analysis_seeds: usize,
    proofs: Option<ProofTable>,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new(PLAY_SEEDS)
    }
}

impl Searcher {
    pub(crate) fn new(analysis_seeds: usize) -> Self {
        Self {
            transpositions: Transpositions::default(),
            timed: None,
            endgames: Endgames::EMPTY,
            endgames_of: None,
            analysis_seeds,
            proofs: None,
        }
    }

    /// Searches with the tables of play, so that every engine finds the same.
    pub(crate) fn good_moves(&mut self, game: &Game, query: Query, stop: &Stop) -> Vec<ScoredMove> {
        self.search(game, query, PLAY_SEEDS, stop, None).moves
    }

    /// Searches with the largest tables that it may make.
    pub(crate) fn analyse(
        &mut self,
        game: &Game,
        query: Query,
        stop: &Stop,
        report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        self.search(game, query, self.analysis_seeds, stop, report)
    }

    fn search(
        &mut self,
        game: &Game,
        Query { limit, spread }: Query,
        most_endgame_seeds: usize,
        stop: &Stop,
        mut report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        let Some(mover) = game.turn() else {
            return Analysis::default();
        };
        let variant = game.variant();

        // Review's tables are made before its clock starts. Play's get a small part of the time.
        let wanted = most_endgame_seeds.min(game.position().in_play().into());
        if most_endgame_seeds > PLAY_SEEDS {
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
            self.transpositions.reuse(limit.expected_nodes());
        } else {
            self.transpositions.reset(limit.expected_nodes());
        }
        self.timed = timed;

        let data = VariantData::of(variant);
        let evaluator = Evaluator {
            network: NeuralNetwork::of(variant),
            endgames: &self.endgames,
            endgame_seeds: match data.endgames {
                Some(_) => self.endgames.seeds(),
                None => self.endgames.seeds().min(wanted),
            },
        };
        with_variant!(variant, V => {
            let root = SearchNode::of(game);
            let history = History::of(game);
            let mut search = Search::<V>::new(evaluator, &mut self.transpositions, history, budget);
            let last = search.deepen(&root, spread, |search, iteration| {
                if let Some(report) = &mut report {
                    report(&search.describe(&root, mover, iteration));
                }
            });
            search.describe(&root, mover, &last)
        })
    }

    /// Lends `work` a prover for `board`, with the memory that a phone can spare. It starts from
    /// nothing, so it goes the same way on every device, and as it did when the book was made.
    pub(crate) fn prove<V: PackedVariant, T>(
        &mut self,
        board: PackedBoard,
        most_boards: u64,
        stop: &Stop,
        work: impl FnOnce(&mut Prover<V>) -> T,
    ) -> T {
        let wanted = PROOF_SEEDS.min(board.seeds() as usize);
        self.prepare_endgames(V::VARIANT, wanted, &Budget::start(Limit::NONE, stop));
        let proofs = (self.proofs).get_or_insert_with(|| ProofTable::with_room(PROOF_ENTRIES));
        proofs.clear();
        let attempt = ProofAttempt {
            proofs,
            endgames: self.endgames.up_to(PROOF_SEEDS),
            boards: &AtomicU64::new(0),
            pause_at: most_boards,
            orders_by_search: false,
            ended: stop.clone(),
            busy: Vec::new(),
        };
        work(&mut attempt.prover(&mut Transpositions::default()))
    }

    /// Works out the tables up to `wanted` seeds, unless `budget` is interrupted first.
    fn prepare_endgames(&mut self, variant: Variant, wanted: usize, budget: &Budget) {
        if self.endgames_of.replace(variant) != Some(variant) {
            let shipped = &VariantData::of(variant).endgames;
            self.endgames = shipped.clone().unwrap_or(Endgames::EMPTY);
        }
        while !variant.can_recur() && self.endgames.seeds() < wanted && !budget.is_interrupted() {
            // Room for all of them at once: a table that moved would briefly be held twice.
            let storage = self.endgames.storage();
            storage.reserve_exact(Endgames::size(self.analysis_seeds.max(wanted)) - storage.len());
            with_packed_variant!(variant, V => self.endgames.grow::<V>());
        }
    }
}
