//! What is proven of every move of the first turns: a position a line, a tab, and then each move
//! with its exact margin (`E:0`), or with its result alone (`A:win`, `B:loss`).

use mangala_rules::{Game, Pit, Verdict};

use crate::variants::VariantData;

/// What is proven of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proven {
    Margin(i32),
    Result(Verdict),
}

/// The moves of the present position, if it is one of those listed.
pub(crate) fn moves(game: &Game) -> Vec<(Pit, Proven)> {
    let start = format!("{}\t", game.position());
    let mut lines = VariantData::of(game.variant()).openings.lines();
    let moves = lines.find_map(|line| line.strip_prefix(&start));
    let read = |word: &str| {
        let (pit, value) = word.split_once(':')?;
        let proven = match value {
            "win" => Proven::Result(Verdict::Win),
            "loss" => Proven::Result(Verdict::Loss),
            margin => Proven::Margin(margin.parse().ok()?),
        };
        Some((pit.parse().ok()?, proven))
    };
    Vec::from_iter(moves.unwrap_or_default().split(' ').filter_map(read))
}
