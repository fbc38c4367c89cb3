//! The opening books. A line is a position, its best moves, and the margin: `=8` or `>=2` if
//! proven, `~0.41` if estimated. The first line for a position is the one used.

use mangala_rules::{Game, Pit, Position, parse_moves};

use crate::{
    board::{index_of, pit_of},
    proof_book,
    variants::VariantData,
};

struct BookLine {
    position: Position,
    pits: Vec<Pit>,
}

fn parse(line: &str) -> Option<BookLine> {
    let mut fields = line.split('\t');
    let position = fields.next()?.parse().ok()?;
    let pits = parse_moves(fields.next()?).ok()?;
    Some(BookLine { position, pits })
}

/// The proof book's moves for the present position, or else the opening book's,
/// whichever side it is that faces it.
pub(crate) fn moves(game: &Game) -> Vec<Pit> {
    let position = game.position();
    let mover = position.turn();
    let proven = proof_book::pits(game.variant(), &position);
    if proven != 0 {
        return Vec::from_iter(proof_book::each_pit(proven).map(|pit| pit_of(mover, pit)));
    }
    let is_present = |line: &BookLine| [position, position.turned()].contains(&line.position);
    let lines = VariantData::of(game.variant()).book.lines();
    let found = lines.filter_map(parse).find(is_present);
    let pits = found.into_iter().flat_map(|line| line.pits);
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
            for line in VariantData::of(variant).book.lines() {
                let BookLine { position, pits } = parse(line).expect(line);
                let game = Game::from_position(variant, position);
                assert_eq!(moves(&game), pits, "{line}");
                assert!(pits.iter().all(|&pit| game.check(pit).is_ok()), "{line}");
            }
        }
    }
}
