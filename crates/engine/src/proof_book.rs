//! The proof books: how the top level keeps its guarantee from the usual start, against every
//! reply, up to the positions in which it finds a proof for itself.
//!
//! A book is one byte for each position in which its player is to move, in the order in which
//! the breadth-first [`walk`] comes to them.
//! The byte has a bit for each pit to play, and is zero where the book ends. Since it names no
//! position, it cannot leave a reply out.

use std::{
    collections::{HashMap, HashSet},
    convert::Infallible,
    sync::OnceLock,
};

use mangala_rules::{Game, Position, Side, Variant};

use crate::{
    board::{Board, PackedBoard, index_of},
    const_variant::{PackedVariant, with_packed_variant},
    node::SearchNode,
    variants::VariantData,
};

/// A set of the mover's pits, a bit each.
pub(crate) type Pits = u8;

pub(crate) fn each_pit(pits: Pits) -> impl Iterator<Item = usize> + Clone {
    (0..6).filter(move |pit| pits >> pit & 1 == 1)
}

/// Goes through the positions of a book, a move further at a time. `decide` is shown those that
/// are new, and answers with the pits of each.
pub(crate) fn walk<V: PackedVariant, E>(
    start: &Game,
    sides: &[Side],
    mut decide: impl FnMut(&[SearchNode]) -> Result<Vec<Pits>, E>,
) -> Result<(), E> {
    let mut seen = HashSet::new();
    let mut nodes = Vec::new();
    for &side in sides {
        let is_own = start.position().turn() == side;
        own_turns::<V>(SearchNode::of(start), is_own, &mut nodes);
    }
    while !nodes.is_empty() {
        nodes.retain(|node| seen.insert((node.board, node.lead)));
        let decided = decide(&nodes)?;
        for (node, pits) in std::mem::take(&mut nodes).into_iter().zip(decided) {
            for pit in each_pit(pits) {
                let sown = node.board.sow::<V>(pit);
                own_turns::<V>(node.after(&sown), sown.again, &mut nodes);
            }
        }
    }
    Ok(())
}

/// Adds the positions in which the book's player next moves, whatever the opponent does first.
fn own_turns<V: PackedVariant>(node: SearchNode, is_own: bool, found: &mut Vec<SearchNode>) {
    if is_own || node.board.is_over::<V>() {
        // An ended game is listed too, so that its result is checked.
        found.push(if is_own { node } else { node.turned() });
        return;
    }
    for pit in node.board.moves::<V>() {
        let sown = node.board.sow::<V>(pit);
        own_turns::<V>(node.after(&sown), !sown.again, found);
    }
}

/// The pits of the positions in which a book goes on, by their board and lead.
type ProofBook = HashMap<(PackedBoard, i32), Pits>;

fn shipped(variant: Variant) -> &'static ProofBook {
    static BOOKS: [OnceLock<ProofBook>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
    BOOKS[variant as usize].get_or_init(|| with_packed_variant!(variant, V => unpack::<V>()))
}

fn unpack<V: PackedVariant>() -> ProofBook {
    let mut book = ProofBook::new();
    let Some(guarantee) = VariantData::of(V::VARIANT).guarantee else {
        return book;
    };
    let mut bytes = guarantee.proof_book.iter().copied();
    let Ok(()) = walk::<V, Infallible>(&Game::new(V::VARIANT), guarantee.sides, |nodes| {
        let decided = Vec::from_iter(bytes.by_ref().take(nodes.len()));
        for (node, &pits) in nodes.iter().zip(&decided) {
            if pits != 0 {
                book.insert((node.board, node.lead), pits);
            }
        }
        Ok(decided)
    });
    book
}

/// The book's pits for the player to move in `position`, on whichever side. Most often none.
pub(crate) fn pits(variant: Variant, position: &Position) -> Pits {
    if VariantData::of(variant).guarantee.is_none() || position.total() != variant.start().total() {
        return 0;
    }
    let [own, other] = [position.turn(), !position.turn()].map(|side| position.store(side));
    let key = (PackedBoard::of(position), i32::from(own) - i32::from(other));
    shipped(variant).get(&key).copied().unwrap_or(0)
}

/// Whether the player to move has kept to the book from the usual start to its end, so that
/// there is a proof to be found.
pub(crate) fn was_followed(game: &Game) -> bool {
    let mover = game.position().turn();
    let guarantee = VariantData::of(game.variant()).guarantee;
    let has_book = guarantee.is_some_and(|guarantee| guarantee.sides.contains(&mover));
    let mut book_moves = (game.positions().iter().zip(game.moves()))
        .filter(|(_, pit)| pit.side() == mover)
        .map(|(position, &pit)| (pits(game.variant(), position), index_of(pit)))
        .take_while(|&(pits, _)| pits != 0);
    game.start() == game.variant().start()
        && has_book
        && book_moves.all(|(pits, played)| pits >> played & 1 == 1)
}
