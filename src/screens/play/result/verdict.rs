//! Who has won the match or the set, and why.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_records::{Conclusion, Tags};
use mangala_rules::{Set, Side, Verdict};
use mangala_saves::{Participant, Parting};

use crate::{board::BoardView, game::Match, language::Words, saving::Progress, ui::endings};

/// How the match, or the single game, ended for the player. Leaving a room gives a match up.
pub fn match_verdict(current: &Match, set: &Set) -> Option<Verdict> {
    current.verdict(set).or(match current.parting() {
        Some(Parting::Left(side)) if side == current.side => Some(Verdict::Loss),
        Some(Parting::Left(_)) => Some(Verdict::Win),
        _ => None,
    })
}

/// "You win!", of the match once that is decided and else of the set.
pub fn headline(words: &Words, current: &Match, set: &Set, view: &BoardView) -> String {
    let (scope, verdict) = match match_verdict(current, set) {
        _ if current.terms.sets == 1 => ("game", set.verdict(current.side)),
        None => ("set", set.verdict(current.side)),
        decided => ("match", decided),
    };
    let winner = match verdict {
        Some(Verdict::Win) => Some(current.side),
        Some(Verdict::Loss) => Some(!current.side),
        _ => None,
    };
    endings::headline(words, scope, winner, view)
}

pub fn why(words: &Words, set: &Set, view: &BoardView) -> String {
    let end = Conclusion::of(set, &Tags::default());
    let why = end.map(|end| endings::why(words, end, set.game.variant(), view));
    why.unwrap_or_default()
}

/// Who at this device has won `set`, if anybody has.
pub fn winner_here(current: &Match, set: &Set) -> Option<Side> {
    let has_won = |&side: &Side| set.verdict(side) == Some(Verdict::Win);
    current
        .participants()
        .sides(Participant::is_local)
        .into_iter()
        .find(has_won)
}

/// The computer's level and the stars won from it so far, if the game has just brought one.
pub fn stars(current: &Match, progress: &Progress) -> Option<(Level, u8)> {
    let level = current.participants().computer_level()?;
    let stars = progress.ladder(current.terms.variant).stars(level);
    progress
        .is_starred(&current.result_name())
        .then_some((level, stars))
}
