//! How a game or a match of the history ended, in a line.

use bevy::prelude::*;
use mangala_records::Conclusion;
use mangala_rules::Verdict;
use mangala_saves::{Finished, HistoryEntry, Parting};

use crate::{
    language::{Words, say},
    ui::{endings, names},
};

/// Other people go by their sides here, since their names are on the line below.
pub fn game_summary(words: &Words, game: &Finished) -> String {
    let mut view = endings::view_of(words, game);
    if game.played.is_none() {
        [view.players[0].name, view.players[1].name] = ["south", "north"].map(|id| say!(words, id));
    }
    endings::summary(words, game, &view)
}

/// "Match: Won 2–1", and why if it was not by its sets. `None` for a single game.
pub fn match_summary(words: &Words, entry: &HistoryEntry) -> Option<String> {
    let view = endings::view_of(words, entry.last());
    let side = entry.side();
    let mut points = entry.tally()?.half_points().map(names::points);
    // Beside a name, the score is that player's.
    if entry.verdict() == Some(Verdict::Loss) && !view.player(side).is_you {
        points.reverse();
    }
    let points = points.join("–");
    let winner = match (entry.verdict(), entry.parting()) {
        (Some(Verdict::Win), _) => Some(side),
        (Some(Verdict::Draw), _) => None,
        (Some(Verdict::Loss), _) => Some(!side),
        (None, Some(_)) => return Some(say!(words, "match-abandoned", points)),
        (None, None) => return Some(say!(words, "match-unfinished", points)),
    };
    let verdict = endings::verdict(words, winner, &view);
    let verdict = match entry.parting() {
        Some(Parting::Left(leaver)) => {
            let variant = entry.last().set.game.variant();
            let why = endings::why(words, Conclusion::Left(leaver), variant, &view);
            format!("{verdict}. {why}")
        }
        _ => format!("{verdict} {points}"),
    };
    Some(say!(words, "match-verdict", verdict))
}
