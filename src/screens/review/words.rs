//! What a review says.

use bevy::prelude::*;
use mangala_coach::Reason;
use mangala_rules::Side;

use super::reviewing::{BetterLine, Reviewing};
use crate::{
    board::BoardView,
    language::{Words, isolated, say},
    theme::{Role, TextStyle, Widget, palette::*},
    ui::{endings, names},
    variants::PitName,
};

/// Who is ahead here and whether that is proven, or until that is known how far the review has got.
pub(super) fn lead_or_progress(words: &Words, reviewing: &Reviewing, view: &BoardView) -> String {
    let lead = reviewing.review.lead(reviewing.ply);
    let Some(score) = lead.filter(|_| reviewing.is_complete()) else {
        let progress = reviewing.review.progress();
        return say!(
            words,
            "review-progress",
            done = progress.done,
            total = progress.total
        );
    };
    let seeds = (score.centiseeds as f32 / 100.0).round();
    let side = if seeds > 0.0 {
        Side::South
    } else {
        Side::North
    };
    let id = match (seeds == 0.0, score.proven) {
        (true, false) => "lead-level",
        (true, true) => "lead-level-proven",
        (false, false) => "lead",
        (false, true) => "lead-proven",
    };
    let who = view.player(side).person();
    let name = view.player(side).name.as_str();
    say!(words, id, who, name, count = seeds.abs())
}

/// The move that is played here, whether it decides the game, and the better one if there is one.
pub(super) fn comment(words: &Words, reviewing: &Reviewing, view: &BoardView) -> String {
    let Reviewing { review, ply, .. } = reviewing;
    if let BetterLine::Shown(line) = &reviewing.better_line {
        let line = names::line(review.game().variant(), line);
        return say!(words, "review-line-shown", line);
    }
    let ending = endings::summary(words, &reviewing.game, view);
    let ending = format!("{}.", ending.trim_end_matches('.'));
    let Some(pit) = review.game().moves().get(*ply) else {
        return format!("{} {ending}", say!(words, "review-end"));
    };
    let mover = view.player(pit.side());
    let variant = review.game().variant();
    let who = mover.person();
    let name = mover.name.as_str();
    let turning_point = review.turning_point().filter(|_| reviewing.is_complete());
    let id = match turning_point {
        Some(better) if better.ply == *ply => "review-decided",
        _ => "review-played",
    };
    let played = say!(words, id, who, name, pit = PitName(variant, *pit));
    let better = review.better(*ply).map(|better| {
        let pit = PitName(variant, better.pit);
        let count = (better.cost.centiseeds + 50) / 100;
        let id = match better.reason {
            Reason::LongRun => "review-better-line",
            _ => "review-better",
        };
        let reason = names::reason(words, better.reason, variant, who);
        say!(words, id, who, pit, count, reason, game = variant.name())
    });
    match (better, turning_point) {
        (Some(better), _) => format!("{played} {better}"),
        (None, None) if *ply == 0 && reviewing.is_complete() => {
            format!("{ending} {}", say!(words, "review-undecided"))
        }
        (None, _) if *ply == 0 => format!("{ending} {played}"),
        (None, _) => played,
    }
}

/// Each side's accuracy, once the whole game is assessed.
pub(super) fn accuracy(words: &Words, reviewing: &Reviewing, view: &BoardView) -> Option<Widget> {
    let of = |side: Side| {
        let number = reviewing.review.accuracy(side)?;
        let percent = say!(words, "percent", number);
        Some(format!("{} {percent}", isolated(&view.player(side).name)))
    };
    let both = Vec::from_iter([view.near, !view.near].into_iter().filter_map(of));
    let title = say!(words, "review-accuracy");
    let label = format!("{title}: {}", both.join(", "));
    let small = |text| Widget::text(text, TextStyle::Numeral(12.0));
    (reviewing.is_complete() && !both.is_empty()).then(|| {
        let lines = [small(title).ink(MIST)]
            .into_iter()
            .chain(both.into_iter().map(small));
        Widget::column()
            .rigid()
            .children(lines)
            .control(Role::Text, "accuracy", label)
    })
}
