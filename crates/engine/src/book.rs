//! The opening books: a position a line, then its best moves, then what is known of its value.

use mangala_rules::{Game, Pit, Position, parse_moves};

use crate::{
    board::{Board, index_of, pit_of},
    proof_book,
    trail::Node,
    variants::data,
};

fn entry(line: &str) -> Option<(Position, Vec<Pit>)> {
    let mut fields = line.split('\t');
    Some((
        fields.next()?.parse().ok()?,
        parse_moves(fields.next()?).ok()?,
    ))
}

/// The proof book's moves for the present position, or else the opening book's,
/// whichever side it is that faces it.
pub(crate) fn moves(game: &Game) -> Vec<Pit> {
    let (position, node) = (game.position(), Node::of(game));
    let mover = position.turn();
    let proven = proof_book::pits(game.variant(), &position);
    if proven != 0 {
        return Vec::from_iter(proof_book::each_pit(proven).map(|pit| pit_of(mover, pit)));
    }
    let is_present = |(listed, _): &(Position, _)| {
        Board::of(listed) == node.board
            && listed.store(listed.turn()) == position.store(mover)
            && listed.total() == position.total()
    };
    let found = data(game.variant())
        .book
        .lines()
        .filter_map(entry)
        .find(is_present);
    let pits = found.into_iter().flat_map(|(_, pits)| pits);
    pits.map(|pit| pit_of(mover, index_of(pit))).collect()
}

#[cfg(test)]
mod tests {
    use mangala_rules::Variant;

    use super::*;

    #[test]
    fn every_line_is_found_and_legal() {
        for variant in Variant::ALL {
            assert!(!moves(&Game::new(variant)).is_empty());
            for line in data(variant).book.lines() {
                let (position, pits) = entry(line).expect(line);
                let game = Game::from_position(variant, position);
                assert_eq!(moves(&game), pits, "{line}");
                assert!(pits.iter().all(|&pit| game.check(pit).is_ok()), "{line}");
            }
        }
    }
}
