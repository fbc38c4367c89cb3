//! Makes and checks the proof books. Their format is described where they are read.

use mangala_rules::{Game, Pit, Position, Side, Variant};
use thiserror::Error;

use super::{Oracle, endgames_up_to, in_parallel};
use crate::{
    Engine, Limit, Stop,
    board::{Board, index_of, seeds_in},
    endgames::Endgames,
    proof_book::{Aim, Pits, each_pit, walk},
    safe_play::{PROOF_SEEDS, QUICK_BOARDS, SmallProver},
    trail::Node,
    variants::{Rules, data, with_rules},
};

/// For this many of its player's moves, a book keeps a second safe move, so that games vary.
const VARIED_MOVES: usize = 3;

/// Why there is no proof book, or why one is no proof.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum BookError {
    /// Only Mangala and Kalah have one.
    #[error("{0} has no proof book: it is not solved")]
    Unsolved(Variant),
    /// The player to move here, shown as South, cannot keep the aim.
    #[error("no move is sure of a margin of {1} in {0}")]
    Lost(Position, i32),
    /// The book ends here, and the top level's own search does not go on from it.
    #[error("the book ends in {0}, where no proof is found")]
    Unproven(Position),
    /// The book plays an empty pit here, or plays on after the end.
    #[error("the book has an illegal move in {0}")]
    Illegal(Position),
    /// It has fewer bytes than positions, or more.
    #[error("the book's length does not fit its moves")]
    Length,
}

/// How large a proof book is, or as much of it as is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BookSize {
    /// The positions in which it gives a move.
    pub listed: usize,
    /// Those in which it ends.
    pub ends: usize,
}

impl BookSize {
    fn add(&mut self, decided: &[Pits]) {
        let ends = decided.iter().filter(|&&pits| pits == 0).count();
        (self.listed, self.ends) = (self.listed + decided.len() - ends, self.ends + ends);
    }
}

/// The proof book that is compiled in.
pub fn shipped_proof_book(variant: Variant) -> Result<&'static [u8], BookError> {
    Ok(shipped(variant)?.1)
}

fn shipped(variant: Variant) -> Result<(Aim, &'static [u8]), BookError> {
    data(variant).proof_book.ok_or(BookError::Unsolved(variant))
}

/// The contents of a `.proofbook` file for games from `start`. They do not depend on the oracle's
/// resources. `report` is told of the progress.
pub fn make_proof_book(
    start: &Game,
    oracle: &Oracle,
    mut report: impl FnMut(BookSize),
) -> Result<Vec<u8>, BookError> {
    let (aim, _) = shipped(start.variant())?;
    let (mut book, mut size, mut moves) = (Vec::new(), BookSize::default(), 0);
    with_rules!(start.variant(), R => {
        let endgames = endgames_up_to::<R>(PROOF_SEEDS as u8);
        walk::<R, _>(start, aim.sides, |nodes| {
            moves += 1;
            let wanted = if moves <= VARIED_MOVES { 2 } else { 1 };
            let decide = |(prover, engine): &mut (SmallProver, Engine), node: &Node| {
                match is_within_reach::<R>(prover, &endgames, node, aim) {
                    true => Ok(0),
                    false => safe_pits(engine, oracle, &game_at::<R>(node), aim, wanted),
                }
            };
            let decided = in_parallel(oracle.threads(), nodes, decide);
            let decided = decided.into_iter().collect::<Result<Vec<_>, _>>()?;
            book.extend(&decided);
            size.add(&decided);
            report(size);
            Ok(decided)
        })
    })?;
    Ok(book)
}

/// Shows that `book` keeps the aim against every reply, with no help from the solver that made it:
/// wherever it ends, the top level's own search must find a proof.
pub fn check_proof_book(
    start: &Game,
    mut book: &[u8],
    threads: usize,
    mut report: impl FnMut(BookSize),
) -> Result<BookSize, BookError> {
    let (aim, _) = shipped(start.variant())?;
    let mut size = BookSize::default();
    with_rules!(start.variant(), R => {
        let endgames = endgames_up_to::<R>(PROOF_SEEDS as u8);
        walk::<R, _>(start, aim.sides, |nodes| {
            let decided = book.split_off(..nodes.len()).ok_or(BookError::Length)?;
            let check = |prover: &mut SmallProver, &(node, &pits): &(&Node, &Pits)| {
                let (game, board) = (game_at::<R>(node), node.board);
                let is_legal = |pit| !board.is_over::<R>() && seeds_in(board.own, pit) > 0;
                if pits >> 6 != 0 || !each_pit(pits).all(is_legal) {
                    Err(BookError::Illegal(game.start()))
                } else if pits == 0 && !is_within_reach::<R>(prover, &endgames, node, aim) {
                    Err(BookError::Unproven(game.start()))
                } else {
                    Ok(())
                }
            };
            let entries = Vec::from_iter(nodes.iter().zip(decided));
            in_parallel(threads, &entries, check).into_iter().collect::<Result<(), _>>()?;
            size.add(decided);
            report(size);
            Ok(decided.to_vec())
        })
    })?;
    book.is_empty().then_some(size).ok_or(BookError::Length)
}

fn is_within_reach<R: Rules>(
    prover: &mut SmallProver,
    endgames: &Endgames,
    node: &Node,
    Aim { margin, .. }: Aim,
) -> bool {
    if node.board.is_over::<R>() {
        return node.lead + node.board.sweep::<R>() >= margin;
    }
    let limits = (QUICK_BOARDS, &Stop::default());
    let keeper = prover.run::<R, _>(endgames, limits, |it| it.find_keeper(node, margin));
    keeper.is_some()
}

/// Up to `wanted` safe moves among the best, the hardest to answer first; or else any safe move.
fn safe_pits(
    engine: &mut Engine,
    oracle: &Oracle,
    game: &Game,
    Aim { margin, .. }: Aim,
    wanted: usize,
) -> Result<Pits, BookError> {
    let (stop, bit) = (Stop::default(), |pit| 1 << index_of(pit));
    let is_safe = |&pit: &Pit| oracle.keeps(game, pit, margin);
    let mut liked = engine.candidates(game, &stop);
    liked.sort_by_key(|candidate| candidate.ease);
    let liked = liked.iter().map(|candidate| candidate.pit);
    match liked.filter(is_safe).take(wanted).map(bit).sum() {
        0 => (engine
            .analyse(game, Limit::nodes(100_000), &stop)
            .moves
            .iter())
        .map(|scored| scored.pit)
        .find(is_safe)
        .map(bit)
        .ok_or(BookError::Lost(game.start(), margin)),
        pits => Ok(pits),
    }
}

/// A game that begins at `node`, with South to move.
fn game_at<R: Rules>(node: &Node) -> Game {
    let Board { own, other } = node.board;
    let pits = std::array::from_fn(|pit| seeds_in([own, other][pit / 6], pit % 6) as u8);
    let stores = [node.lead, -node.lead].map(|lead| ((node.stored + lead) / 2) as u8);
    let position = Position::new(pits, stores, Side::South).expect("no seed is added");
    Game::from_position(R::VARIANT, position)
}
