//! Who won and why, in words: for the result, the history and the review.

use std::time::Duration;

use bevy::prelude::*;
use mangala_records::Conclusion;
use mangala_rules::{Ending, Side, Variant};
use mangala_saves::Finished;

use crate::{
    board::BoardView,
    language::{Words, say},
    platform::Device,
};

/// "You win!", of a `game`, a `set` or a `match`.
pub fn headline(words: &Words, scope: &str, winner: Option<Side>, view: &BoardView) -> String {
    match winner {
        Some(side) => view.player(side).about(words, &format!("won-{scope}")),
        None => say!(words, format!("drawn-{scope}")),
    }
}

/// Why a set ended.
pub fn why(words: &Words, end: Conclusion, variant: Variant, view: &BoardView) -> String {
    let rules = variant.description();
    let (id, side) = match end {
        Conclusion::Played(outcome) => match outcome.ending() {
            Ending::EmptyRow(side) if rules.rewards_empty_row => ("ended-emptied-row", side),
            Ending::EmptyRow(side) => ("ended-empty-row", side),
            Ending::Majority(side) if rules.sweeps_at_majority => ("ended-majority", side),
            Ending::Majority(side) => ("ended-over-half", side),
            Ending::NoMove(side) if variant.has_feeding() => ("ended-no-move", side),
            Ending::NoMove(side) => ("ended-empty-row", side),
            Ending::Repetition => ("ended-repetition", Side::South),
            Ending::Agreement => ("ended-by-agreement", Side::South),
        },
        Conclusion::Resigned(side) => ("ended-resigned", side),
        Conclusion::OutOfTime(side) => ("ended-on-time", side),
        Conclusion::Left(side) => ("ended-left", side),
        Conclusion::AgreedDraw => ("ended-agreed", Side::South),
        Conclusion::Abandoned => ("ended-abandoned", Side::South),
    };
    view.player(side).about(words, id)
}

/// The players of a game in the history, with the player's own side near.
pub fn view_of(words: &Words, game: &Finished) -> BoardView {
    let near = game.played.map_or(Side::South, |played| played.side);
    BoardView {
        watching: true,
        ..BoardView::new(words, &game.participants(), near)
    }
}

/// "Won", "Lost" or "Drawn" for the player, and the winner's name where nobody is "you".
pub fn verdict(words: &Words, winner: Option<Side>, view: &BoardView) -> String {
    match winner {
        None => say!(words, "verdict-draw"),
        Some(side) if view.player(side).is_you => say!(words, "verdict-win"),
        Some(side) if view.player(!side).is_you => say!(words, "verdict-loss"),
        Some(side) => view.player(side).about(words, "verdict-named"),
    }
}

/// How a game of the history ended: "Won 26–22", or "Lost. You resigned."
pub fn summary(words: &Words, game: &Finished, view: &BoardView) -> String {
    let played = &game.set.game;
    let count = played.moves().len();
    match game.conclusion() {
        None => say!(words, "verdict-unfinished", count),
        Some(Conclusion::Abandoned) => say!(words, "verdict-abandoned", count),
        Some(end @ Conclusion::Played(outcome)) => {
            // Beside a name, the score is that player's.
            let is_named = !view.player(view.near).is_you;
            let first = end.winner().filter(|_| is_named).unwrap_or(view.near);
            let [near, far] = [first, !first].map(|side| outcome.score(side));
            format!("{} {near}–{far}", verdict(words, end.winner(), view))
        }
        Some(end) => {
            let why = why(words, end, played.variant(), view);
            format!("{}. {why}", verdict(words, end.winner(), view))
        }
    }
}

/// A game of the history in its own time zone, or else in the one that the device had then.
pub fn in_zone(game: &Finished, device: &Device) -> Finished {
    let zone = device.utc_offset(Duration::from_secs(game.ended_at));
    game.clone().in_zone(zone)
}
