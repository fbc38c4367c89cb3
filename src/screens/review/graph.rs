//! Who was ahead at each move: bars above the line for the near player, below it for the far one.

use bevy::prelude::*;
use mangala_coach::Review;
use mangala_rules::Side;

use crate::theme::{Icon, Role, Widget, palette::*, parts::*};

/// A long game shares each bar among several moves.
const MOST_BARS: usize = 64;
/// A lead of this many seeds fills its half of the graph.
const FULL_LEAD: f32 = 16.0;

pub fn graph(review: &Review, near: Side, ply: usize, label: String) -> Widget {
    let leads: Vec<_> = review.leads().collect();
    let span = leads.len().div_ceil(MOST_BARS);
    let deciding: Vec<_> = review
        .deciding_moves()
        .iter()
        .map(|better| better.ply / span)
        .collect();
    let sign = if near == Side::South { 1.0 } else { -1.0 };
    let bars = leads.chunks(span).enumerate().map(|(index, leads)| {
        let lead = leads
            .last()
            .copied()
            .flatten()
            .map(|score| sign * score.centiseeds as f32 / 100.0);
        let bar = lead.map(|lead| {
            let height = (lead.abs() / FULL_LEAD).sqrt().clamp(0.06, 1.0) * 50.0;
            let (colour, above, below) = match lead >= 0.0 {
                true => (TURQUOISE, 50.0 - height, 50.0),
                false => (CORAL, 50.0, 50.0 - height),
            };
            Widget::default()
                .key("bar")
                .cover()
                .fill(colour)
                .style(|node| {
                    node.top = percent(above);
                    node.bottom = percent(below);
                    node.right = px(1);
                })
        });
        let pin = deciding.contains(&index).then(|| {
            Widget::default()
                .key("pin")
                .cover()
                .fill(GOLD)
                .style(|node| (node.top, node.height) = (Val::Auto, px(3)))
        });
        let cursor =
            (index == ply / span).then(|| Widget::default().key("cursor").cover().edge(1.0, IVORY));
        Widget::default()
            .grow()
            .children(bar)
            .children(pin)
            .children(cursor)
    });
    Widget::default()
        .pad(6.0, 3.0)
        .round(10.0)
        .style(|node| node.min_width = px(TOUCH))
        .fill(PANEL)
        .children(bars)
        .child(
            Widget::row()
                .pad(3.0, 0.0)
                .rigid()
                .child(Widget::icon(Icon::List, 20.0, IVORY)),
        )
        .control(Role::Button, "graph", label)
}
