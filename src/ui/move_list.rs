//! A game's moves as a list, with any variations set in below the move that they replace.

use bevy::prelude::*;
use mangala_rules::{GameTree, Pit};

use super::{
    dialog::{self, dialog_title},
    page::Ui,
};
use crate::{
    board::BoardView,
    language::say,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    variants::PitName,
};

/// Variations are set in no further than this many steps.
const DEEPEST: usize = 4;

/// The list as a dialog. The screen that opens it draws it, with [`show`].
#[derive(Component, Clone)]
pub struct MoveList;

/// `here` is the line on the board. A tap on a move calls `go` with its line, as `note` may explain.
pub fn show(
    ui: &mut Ui,
    tree: &GameTree,
    here: &[Pit],
    view: &BoardView,
    note: Option<String>,
    go: fn(&mut World, &[Pit]),
) {
    let rows = rows(tree);
    let mut body = vec![dialog_title(ui.say("moves"))];
    if rows.is_empty() {
        body.push(caption(ui.say("moves-none")));
    } else {
        let [near, far] = view.players.each_ref().map(|player| player.name.as_str());
        body.push(caption(say!(ui.words, "moves-key", near, far)));
        body.extend(note.map(caption));
    }
    let mut count = 0;
    for row in rows {
        let chips = row.lines.into_iter().map(|line| {
            count += 1;
            let chip = chip(ui, format!("move-{count}"), tree, &line, line == here, view);
            chip.does(dialog::closing(move |world| go(world, &line)))
        });
        let indent = px(14.0 * row.depth.min(DEEPEST) as f32);
        let row = Widget::default().gap(4.0).rigid().children(chips);
        body.push(row.style(|node| {
            node.flex_wrap = FlexWrap::Wrap;
            node.margin.left = indent;
        }));
    }
    ui.dialog("moves", body, ui.closer("close", Tone::Plain, None));
}

/// The last move of `line`.
fn chip(
    ui: &Ui,
    id: String,
    tree: &GameTree,
    line: &[Pit],
    is_here: bool,
    view: &BoardView,
) -> Widget {
    let number = line.len();
    let side = line[number - 1].side();
    let pit = PitName(tree.variant(), line[number - 1]);
    let (fill, ink) = match side == view.near {
        _ if is_here => (TURQUOISE, INK),
        true => (IVORY, INK),
        false => (NIGHT, IVORY),
    };
    let comment = tree.comment(line);
    let top = Widget::row()
        .gap(2.0)
        .child(Widget::text(number.to_string(), TextStyle::Numeral(10.0)).ink(ink))
        .children((!comment.is_empty()).then(|| Widget::icon(Icon::Chat, 12.0, ink)));
    let face = Widget::text(pit.to_string(), TextStyle::Numeral(18.0)).ink(ink);
    let name = view.player(side).name.as_str();
    let label = say!(ui.words, "moves-one", number, name, pit);
    touchable(Widget::column().centred().fill(fill))
        .children([top, face])
        .control(Role::Radio, id, format!("{label} {comment}").trim_end())
        .checked(is_here)
}

/// A run of moves that stand together.
struct Row {
    /// How many steps it is set in.
    depth: usize,
    /// Each move, as the line that ends with it.
    lines: Vec<Vec<Pit>>,
}

/// Where a row that is yet to be listed begins.
#[derive(Default)]
struct RowStart {
    depth: usize,
    after: Vec<Pit>,
    /// Its first move, if that is not the main one.
    variation: Option<Pit>,
}

fn rows(tree: &GameTree) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut pending = vec![RowStart::default()];
    while let Some(start) = pending.pop() {
        let depth = start.depth;
        let mut line = start.after;
        let mut lines = Vec::new();
        let mut next = match start.variation {
            Some(pit) => vec![pit],
            None => tree.continuations(&line),
        };
        while let [only] = next[..] {
            line.push(only);
            lines.push(line.clone());
            next = tree.continuations(&line);
        }
        // The row ends at a fork. Its variations come next, and then the rest of it.
        if let Some((&main, variations)) = next.split_first() {
            let after = [&line[..], &[main]].concat();
            lines.push(after.clone());
            pending.push(RowStart {
                depth,
                after,
                variation: None,
            });
            pending.extend(variations.iter().rev().map(|&pit| RowStart {
                depth: depth + 1,
                after: line.clone(),
                variation: Some(pit),
            }));
        }
        if !lines.is_empty() {
            rows.push(Row { depth, lines });
        }
    }
    rows
}
