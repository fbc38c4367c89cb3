//! The proof books: how the top level keeps its aim from the usual start, against every reply, up
//! to the positions in which it finds a proof for itself.
//!
//! A book is one byte for each position in which its player is to move, in the order in which
//! [`walk`] comes to them. The byte has a bit for each pit to play, and is zero where the book
//! ends. Since it names no position, it cannot leave a reply out.

use std::{
    collections::{HashMap, HashSet},
    sync::OnceLock,
};

use mangala_rules::{Game, Position, Side, Variant};

use crate::{
    board::Board,
    trail::Node,
    variants::{Rules, data, with_rules},
};

/// What the top level is sure of from the usual start.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    /// The least final margin.
    pub(crate) margin: i32,
    /// The sides on which it can be kept.
    pub(crate) sides: &'static [Side],
}

/// A set of the mover's pits, a bit each.
pub(crate) type Pits = u8;

pub(crate) fn each_pit(pits: Pits) -> impl Iterator<Item = usize> + Clone {
    (0..6).filter(move |pit| pits >> pit & 1 == 1)
}

/// Goes through the positions of a book, a move further at a time. `decide` is shown those that
/// are new, and answers with the pits of each.
pub(crate) fn walk<R: Rules, E>(
    start: &Game,
    sides: &[Side],
    mut decide: impl FnMut(&[Node]) -> Result<Vec<Pits>, E>,
) -> Result<(), E> {
    let (mut seen, mut nodes) = (HashSet::new(), Vec::new());
    for &side in sides {
        let is_own = start.position().turn() == side;
        own_turns::<R>(Node::of(start), is_own, &mut nodes);
    }
    while !nodes.is_empty() {
        nodes.retain(|node| seen.insert((node.board, node.lead)));
        let decided = decide(&nodes)?;
        for (node, pits) in std::mem::take(&mut nodes).into_iter().zip(decided) {
            for pit in each_pit(pits) {
                let sown = node.board.sow::<R>(pit);
                own_turns::<R>(node.after(&sown), sown.again, &mut nodes);
            }
        }
    }
    Ok(())
}

/// Adds the positions in which the book's player next moves, whatever the opponent does first.
fn own_turns<R: Rules>(node: Node, is_own: bool, found: &mut Vec<Node>) {
    if is_own || node.board.is_over::<R>() {
        // An ended game is listed too, so that its result is checked.
        return found.push(if is_own { node } else { node.turned() });
    }
    for pit in node.board.moves::<R>() {
        let sown = node.board.sow::<R>(pit);
        own_turns::<R>(node.after(&sown), !sown.again, found);
    }
}

/// The pits of the positions in which a book goes on, by their board and lead.
type Book = HashMap<(Board, i32), Pits>;

fn shipped(variant: Variant) -> &'static Book {
    static BOOKS: [OnceLock<Book>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
    BOOKS[variant as usize].get_or_init(|| {
        let mut book = Book::new();
        let Some((aim, bytes)) = data(variant).proof_book else {
            return book;
        };
        let mut bytes = bytes.iter().copied();
        let Ok(()) = with_rules!(variant, R => {
            walk::<R, std::convert::Infallible>(&Game::new(variant), aim.sides, |nodes| {
                let decided = Vec::from_iter(bytes.by_ref().take(nodes.len()));
                let entries = nodes.iter().zip(&decided).filter(|&(_, &pits)| pits != 0);
                book.extend(entries.map(|(node, &pits)| ((node.board, node.lead), pits)));
                Ok(decided)
            })
        });
        book
    })
}

/// The book's pits for the player to move in `position`, on whichever side. Most often none.
pub(crate) fn pits(variant: Variant, position: &Position) -> Pits {
    if position.total() != Position::START.total() {
        return 0;
    }
    let [own, other] = [position.turn(), !position.turn()].map(|side| position.store(side));
    let key = (Board::of(position), i32::from(own) - i32::from(other));
    shipped(variant).get(&key).copied().unwrap_or(0)
}

/// Whether the player to move has kept to the book from the usual start to its end, so that
/// there is a proof to be found.
pub(crate) fn was_followed(game: &Game) -> bool {
    let mover = game.position().turn();
    let has_book = |(aim, _): (Aim, _)| aim.sides.contains(&mover);
    let mut own_moves = (game.positions().iter().zip(game.moves()))
        .filter(|(_, pit)| pit.side() == mover)
        .map(|(position, pit)| (pits(game.variant(), position), pit.number() - 1))
        .take_while(|&(pits, _)| pits != 0);
    game.start() == Position::START
        && data(game.variant()).proof_book.is_some_and(has_book)
        && own_moves.all(|(pits, played)| pits >> played & 1 == 1)
}
