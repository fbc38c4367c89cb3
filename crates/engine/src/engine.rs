use mangala_rules::{Game, Pit};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    analysis::{Analysis, Decision},
    board::{Board, pit_of},
    book,
    const_variant::{ConstVariant, with_packed_variant, with_variant},
    level::Level,
    limit::{Limit, Stop},
    novice, proof_book,
    safe_play::{MOST_BOARDS, safe_move},
    search::Spread,
    searcher::{Query, REVIEW_SEEDS, Searcher},
    survey::Survey,
    variants::VariantData,
};

/// The computer player. It holds at most 24 MB, or 38 MB if made [`for_review`](Self::for_review).
#[derive(Default)]
pub struct Engine {
    pub(crate) searcher: Searcher,
}

impl Engine {
    /// An engine for play. It takes no memory until it searches.
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine for looking back over games. Its first analysis of Mangala or Kalah takes about a
    /// second longer, to work out larger endgame tables. Its levels play like any other engine's.
    pub fn for_review() -> Self {
        let searcher = Searcher::new(REVIEW_SEEDS);
        Self { searcher }
    }

    /// The move that `level` plays, or `None` if the game is over.
    ///
    /// Unless it is stopped, the same arguments give the same move, on any device and whatever
    /// the engine searched before. Another `seed` may give another move that the level likes.
    ///
    /// The top level plays from its books; or else a move that it proves safe within 600,000
    /// boards; or else, like the others, by searching.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64, stop: &Stop) -> Option<Pit> {
        Some(self.pick(game, level, seed, MOST_BOARDS, stop)?.pit)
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
        let has_proof = level == Level::TOP && proof_book::was_followed(game);
        let proof_boards = if has_proof { u64::MAX } else { MOST_BOARDS };
        self.pick(game, level, seed, proof_boards, stop)
    }

    fn pick(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        proof_boards: u64,
        stop: &Stop,
    ) -> Option<Decision> {
        game.turn()?;
        let variant = game.variant();
        let position = game.position();
        // With the board mixed in, one seed can serve a whole game.
        let board = with_variant!(variant, V => <V as ConstVariant>::Board::of(&position).hash());
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed ^ board);
        let legal = Vec::from_iter(game.legal_moves());
        if legal.len() == 1 {
            return Some(one_of(&legal, false, rng));
        }
        if level == Level::TOP {
            let listed = book::moves(game);
            if !listed.is_empty() {
                let is_proven = proof_book::pits(variant, &position) != 0;
                return Some(one_of(&listed, is_proven, rng));
            }
            if let Some(guarantee) = VariantData::of(variant).guarantee {
                let safe = with_packed_variant!(variant, V => {
                    let searcher = &mut self.searcher;
                    safe_move::<V>(searcher, game, guarantee.margin, proof_boards, rng, stop)
                });
                if let Some(pit) = safe {
                    return Some(one_of(&[pit], true, rng));
                }
            }
        }
        let liked = self.liked_moves(game, level, rng, stop);
        Some(one_of(&liked, false, rng))
    }

    /// The moves that a level likes alike, by a search or by eye.
    fn liked_moves(
        &mut self,
        game: &Game,
        level: Level,
        rng: &mut Xoshiro256PlusPlus,
        stop: &Stop,
    ) -> Vec<Pit> {
        let strength = VariantData::of(game.variant()).strength(level);
        if rng.random_ratio(strength.searching, 100) {
            let spread = Spread::Within(strength.spread);
            let query = Query::new(Limit::nodes(strength.nodes), spread);
            let moves = self.searcher.good_moves(game, query, stop);
            return moves.iter().map(|scored| scored.pit).collect();
        }
        let favourites =
            with_variant!(game.variant(), V => novice::favourites::<V>(game, strength, rng));
        let mover = game.position().turn();
        Vec::from_iter(favourites.into_iter().map(|pit| pit_of(mover, pit)))
    }

    /// Scores every legal move by its margin, each with its best line. However soon it is stopped,
    /// it has looked one turn ahead.
    pub fn analyse(&mut self, game: &Game, limit: Limit, stop: &Stop) -> Analysis {
        let query = Query::new(limit, Spread::All);
        self.searcher.analyse(game, query, stop, None)
    }

    /// Finds the best move alone, and so looks deeper than [`analyse`](Self::analyse) for the same
    /// work. Where a majority ends the game, it prefers a sure win to a larger margin. `report` is
    /// told of each depth as it is finished. The book is not consulted.
    pub fn best(
        &mut self,
        game: &Game,
        limit: Limit,
        stop: &Stop,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        let query = Query::new(limit, Spread::Within(0));
        self.searcher.analyse(game, query, stop, Some(&mut report))
    }

    /// What each move leads to. Ask for effort 0, which takes some milliseconds, and then for each
    /// survey's [`next_effort`](Survey::next_effort), which takes several times longer than the
    /// last. The same game and effort give the same survey, unless it is stopped.
    ///
    /// In Mangala and Kalah every move of the first three turns is proven at effort 0, with its
    /// exact margin in the first two. In the other games only the search itself proves anything.
    pub fn survey(&mut self, game: &Game, effort: u8, stop: &Stop) -> Survey {
        Survey::make(&mut self.searcher, game, effort, stop)
    }

    /// The moves that the opening book gives for the present position. Most often there are none.
    pub fn book_moves(game: &Game) -> Vec<Pit> {
        book::moves(game)
    }
}

fn one_of(pits: &[Pit], is_proven: bool, rng: &mut Xoshiro256PlusPlus) -> Decision {
    // Drawn as a `u32`: a `usize` is not the same size everywhere.
    let pit = pits[rng.random_range(0..pits.len() as u32) as usize];
    Decision { pit, is_proven }
}
