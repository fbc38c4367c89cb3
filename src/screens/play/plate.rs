//! A player's name plate: who they are, their points and clock, and whether it is their turn.

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_saves::Chooser;

use crate::{
    board::{Board, BoardView},
    game::Match,
    language::say,
    screens::{names, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::TOUCH},
};

/// A clock with fewer seconds than this warns.
const LOW_TIME: u64 = 20;

pub fn plate(ui: &Ui, board: &Board, current: &Match, view: &BoardView, side: Side) -> Widget {
    let is_near = side == current.side;
    let sowing = board.sowing.game().moves().last().map(|pit| pit.side());
    let active = Some(side)
        == if board.is_settled() {
            board.rules.turn()
        } else {
            sowing
        };
    let name = &view.player(side).name;

    let scored = current.terms.sets > 1 || current.earlier.played() > 0;
    let chooser = current.participants()[side].chooser;
    let detail = match chooser {
        _ if scored => {
            let tally = match board.is_settled() {
                true => current.tally(&board.rules),
                false => current.earlier,
            };
            let halves = tally.half_points()[usize::from(!is_near)];
            Some(say!(
                ui.words,
                "points",
                points = names::points(halves),
                halves = halves
            ))
        }
        Chooser::Computer(level) => Some(names::level(&ui.words, level)),
        _ => None,
    };
    let seconds = board
        .rules
        .clock
        .map(|clock| clock.remaining(side).as_millis().div_ceil(1000) as u64);
    let time = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));

    let spoken = [
        Some(name.clone()),
        detail.clone(),
        time.clone(),
        active.then(|| ui.say("on-turn")),
    ];
    let label = spoken.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let glyph = match chooser {
        _ if active => Glyph::Play,
        Chooser::Computer(_) => Glyph::Computer,
        _ => Glyph::Person,
    };
    // The plate shares its bar with buttons, so its words grow less than others do.
    let scale = ui
        .viewport
        .text_scale
        .min(if time.is_some() { 1.0 } else { 1.15 });
    let (fill, ink, quiet) = if active {
        (GOLD, INK, INK)
    } else {
        (PANEL, IVORY, MIST)
    };
    let words = (Widget::column().grow())
        .child(Widget::text(name, Type::Numeral(15.0 * scale)).ink(ink))
        .children(
            detail.map(|detail| Widget::text(detail, Type::Numeral(11.5 * scale)).ink(quiet)),
        );
    let has_room = time.is_none() || !is_near || ui.viewport.safe.size().min_element() >= 360.0;
    let clock = time.map(|time| {
        let ink = if seconds < Some(LOW_TIME) {
            CORAL
        } else {
            IVORY
        };
        let face = Widget::row()
            .centred()
            .pad(5.0, 3.0)
            .round(9.0)
            .fill(INK)
            .rigid();
        face.child(Widget::text(time, Type::Numeral(14.0)).ink(ink))
    });
    (Widget::row()
        .grow()
        .gap(5.0)
        .pad(9.0, 0.0)
        .round(TOUCH / 2.0)
        .fill(fill))
    .style(|node| (node.height, node.max_width) = (px(TOUCH), px(420)))
    .children(has_room.then(|| Widget::glyph(glyph, 18.0, ink)))
    .child(words)
    .children(clock)
    .turned(view.facing(side))
    .control(
        Role::Text,
        if is_near { "near-player" } else { "far-player" },
        label,
    )
}
