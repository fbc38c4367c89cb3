//! Makes and checks the proof books. Their format is described where they are read.

use mangala_rules::{Game, Pit, Place, Position, Side, Variant};
use thiserror::Error;

use super::{oracle::Oracle, parallel::in_parallel};
use crate::{
    board::{Board, PackedBoard, index_of, seeds_in},
    const_variant::{PackedVariant, with_packed_variant},
    limit::{Limit, Stop},
    node::SearchNode,
    proof_book::{Pits, each_pit, walk},
    safe_play::{QUICK_BOARDS, hardest_to_answer},
    search::Spread,
    searcher::{Query, Searcher},
    variants::{Guarantee, VariantData},
};

/// For this many of its player's moves, a book keeps a second safe move, so that games vary.
const VARIED_MOVES: usize = 3;

/// Why there is no proof book, or why one is no proof.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum BookError {
    /// Only Mangala and Kalah have one.
    #[error("{0} has no proof book: it is not solved")]
    Unsolved(Variant),
    /// The player to move here, shown as South, cannot keep the guarantee.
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
        self.listed += decided.len() - ends;
        self.ends += ends;
    }
}

/// The proof book that is compiled in.
pub fn shipped_proof_book(variant: Variant) -> Result<&'static [u8], BookError> {
    Ok(guarantee(variant)?.proof_book)
}

fn guarantee(variant: Variant) -> Result<Guarantee, BookError> {
    let guarantee = VariantData::of(variant).guarantee;
    guarantee.ok_or(BookError::Unsolved(variant))
}

/// The contents of a `.proofbook` file for games from `start`. They do not depend on the oracle's
/// resources. `report` is told of the progress.
pub fn make_proof_book(
    start: &Game,
    oracle: &Oracle,
    mut report: impl FnMut(BookSize),
) -> Result<Vec<u8>, BookError> {
    let Guarantee { margin, sides, .. } = guarantee(start.variant())?;
    let mut book = Vec::new();
    let mut size = BookSize::default();
    let mut moves = 0;
    with_packed_variant!(start.variant(), V => walk::<V, _>(start, sides, |nodes| {
        moves += 1;
        let wanted = if moves <= VARIED_MOVES { 2 } else { 1 };
        let decided = in_parallel(oracle.threads(), nodes, |searcher, node| {
            if is_within_reach::<V>(searcher, node, margin) {
                return Ok(0);
            }
            safe_pits(searcher, oracle, &game_at::<V>(node), margin, wanted)
        });
        let decided = decided.into_iter().collect::<Result<Vec<_>, _>>()?;
        book.extend(&decided);
        size.add(&decided);
        report(size);
        Ok(decided)
    }))?;
    Ok(book)
}

/// Shows that `book` keeps the guarantee against every reply, with no help from the solver that
/// made it: wherever it ends, the top level's own search must find a proof.
pub fn check_proof_book(
    start: &Game,
    mut book: &[u8],
    threads: usize,
    mut report: impl FnMut(BookSize),
) -> Result<BookSize, BookError> {
    let Guarantee { margin, sides, .. } = guarantee(start.variant())?;
    let mut size = BookSize::default();
    with_packed_variant!(start.variant(), V => walk::<V, _>(start, sides, |nodes| {
        let decided = book.split_off(..nodes.len()).ok_or(BookError::Length)?;
        let entries = Vec::from_iter(nodes.iter().zip(decided));
        let checks = in_parallel(threads, &entries, |searcher, &(node, &pits)| {
            check_entry::<V>(searcher, node, pits, margin)
        });
        checks.into_iter().collect::<Result<(), _>>()?;
        size.add(decided);
        report(size);
        Ok(decided.to_vec())
    }))?;
    book.is_empty().then_some(size).ok_or(BookError::Length)
}

fn check_entry<V: PackedVariant>(
    searcher: &mut Searcher,
    node: &SearchNode,
    pits: Pits,
    margin: i32,
) -> Result<(), BookError> {
    let is_legal = |pit| !node.board.is_over::<V>() && seeds_in(node.board.own, pit) > 0;
    if pits >> 6 != 0 || !each_pit(pits).all(is_legal) {
        Err(BookError::Illegal(game_at::<V>(node).start()))
    } else if pits == 0 && !is_within_reach::<V>(searcher, node, margin) {
        Err(BookError::Unproven(game_at::<V>(node).start()))
    } else {
        Ok(())
    }
}

/// Whether the top level keeps `margin` from here without a book.
fn is_within_reach<V: PackedVariant>(
    searcher: &mut Searcher,
    node: &SearchNode,
    margin: i32,
) -> bool {
    if node.board.is_over::<V>() {
        return node.lead + node.board.sweep::<V>() >= margin;
    }
    searcher.prove::<V, _>(node.board, QUICK_BOARDS, &Stop::default(), |prover| {
        prover.find_safe_move(node, margin).is_some()
    })
}

/// Up to `wanted` safe moves among the best, the hardest to answer first; or else any safe move.
fn safe_pits(
    searcher: &mut Searcher,
    oracle: &Oracle,
    game: &Game,
    margin: i32,
    wanted: usize,
) -> Result<Pits, BookError> {
    let stop = Stop::default();
    let bit = |pit| 1 << index_of(pit);
    let is_safe = |&pit: &Pit| oracle.keeps(game, pit, margin);
    let liked = hardest_to_answer(searcher, game, None, &stop).into_iter();
    let pits = liked.filter(is_safe).take(wanted).map(bit).sum();
    if pits != 0 {
        return Ok(pits);
    }
    let every_move = Query::new(Limit::nodes(100_000), Spread::All);
    let moves = searcher.good_moves(game, every_move, &stop);
    let safe = moves.iter().map(|scored| scored.pit).find(is_safe);
    safe.map(bit).ok_or(BookError::Lost(game.start(), margin))
}

/// A game that begins at `node`, with South to move.
fn game_at<V: PackedVariant>(node: &SearchNode) -> Game {
    let PackedBoard { own, other } = node.board;
    let seeds = |place| match place {
        Place::Pit(pit) => seeds_in([own, other][pit.side().index()], index_of(pit)) as u8,
        Place::Store(side) => ((node.stored + [node.lead, -node.lead][side.index()]) / 2) as u8,
    };
    let position = Position::new(V::VARIANT.shape(), Side::South, seeds).expect("no seed is added");
    Game::from_position(V::VARIANT, position)
}
