//! A player's name plate: who they are, their points and clock, and whether it is their turn.
//! It has no fill, so that nobody takes it for a button.

use bevy::prelude::*;
use mangala_room::Persona;
use mangala_rules::Side;
use mangala_saves::Chooser;

use crate::{
    board::{Board, BoardView},
    game::Match,
    theme::{Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Ui, names, portraits},
};

/// A clock with fewer seconds than this warns.
const LOW_TIME: u64 = 20;

/// `own` is the persona of the player who holds the device.
pub fn plate(
    ui: &Ui,
    board: &Board,
    current: &Match,
    view: &BoardView,
    own: Option<Persona>,
    side: Side,
) -> Widget {
    let is_near = side == current.side;
    let sowing = board.sowing.game().moves().last().map(|pit| pit.side());
    let mover = match board.is_settled() {
        true => board.rules.turn(),
        false => sowing,
    };
    let active = mover == Some(side);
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
            Some(names::points_in_words(&ui.words, halves))
        }
        Chooser::Computer(level) => Some(names::level(&ui.words, level)),
        _ => None,
    };
    let seconds = board
        .rules
        .clock
        .map(|clock| clock.remaining(side).as_millis().div_ceil(1000) as u64);
    let time = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));

    let turn = active.then(|| view.player(side).about(&ui.words, "on-turn"));
    let spoken = [
        Some(name.clone()),
        detail.clone(),
        time.clone(),
        turn.clone(),
    ];
    let label = spoken.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let portrait = portraits::of(&current.participants()[side], own, 34.0);
    let portrait = Widget::row()
        .centred()
        .square(38.0)
        .pill()
        .edge(2.0, if active { GOLD } else { Color::NONE })
        .child(portrait);
    // The plate shares its bar with buttons, so its words grow less than others do.
    let scale = ui
        .viewport
        .text_scale
        .min(if time.is_some() { 1.0 } else { 1.15 });
    let line = turn.filter(|_| !scored).or(detail);
    let words = Widget::column()
        .grow()
        .child(
            Widget::text(name, TextStyle::Numeral(15.0 * scale)).ink(if active {
                GOLD
            } else {
                IVORY
            }),
        )
        .children(line.map(|line| Widget::text(line, TextStyle::Numeral(11.5 * scale)).ink(MIST)))
        .style(|node| (node.overflow, node.max_height) = (Overflow::clip(), px(TOUCH - 3.0)));
    let has_room = time.is_none() || ui.viewport.safe.size().min_element() >= 390.0;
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
        face.child(Widget::text(time, TextStyle::Numeral(14.0)).ink(ink))
    });
    let underline = active.then(|| {
        let line = Widget::default().key("underline").cover().pill().fill(GOLD);
        line.style(|node| (node.top, node.bottom, node.height) = (Val::Auto, px(-2), px(3)))
    });
    let plate = Widget::row()
        .grow()
        .gap(6.0)
        .pad(2.0, 0.0)
        .style(|node| (node.height, node.max_width) = (px(TOUCH), px(420)))
        .children(has_room.then_some(portrait))
        .child(words.breakable())
        .children(clock)
        .children(underline)
        .control(
            Role::Text,
            if is_near { "near-player" } else { "far-player" },
            label,
        );
    Widget::row().grow().child(plate)
}
