//! A game's moves as a list, with any variations set in below the move that they replace.

use bevy::prelude::*;
use mangala_rules::{GameTree, Pit};

use super::ui::Ui;
use crate::{
    board::BoardView,
    language::say,
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
    variants::PitName,
};

/// Variations are set in no further than this many steps.
const DEEPEST: usize = 4;

/// Shows the list as a dialog. `here` is the line on the board, and `go` is what tapping a move
/// does with its line, which `note` may explain.
pub fn dialog(
    ui: &mut Ui,
    (tree, here): (&GameTree, &[Pit]),
    (view, note): (&BoardView, Option<String>),
    go: fn(&mut World, &[Pit]),
) {
    let mut count = 0;
    let mut chip = |line: Vec<Pit>| {
        let (pit, is_here) = (line[line.len() - 1], line == here);
        let (fill, ink) = match pit.side() == view.near {
            _ if is_here => (TURQUOISE, INK),
            true => (IVORY, INK),
            false => (NIGHT, IVORY),
        };
        let (number, name) = (line.len(), view.player(pit.side()).name.as_str());
        let label = say!(
            ui.words,
            "moves-one",
            number = number,
            name = name,
            pit = PitName(tree.variant(), pit)
        );
        let label = format!("{label} {}", tree.comment(&line));
        let note = (!tree.comment(&line).is_empty()).then(|| Widget::glyph(Glyph::Chat, 12.0, ink));
        let number = Widget::text(number.to_string(), Type::Numeral(10.0)).ink(ink);
        let pit = Widget::text(
            PitName(tree.variant(), pit).to_string(),
            Type::Numeral(18.0),
        )
        .ink(ink);
        count += 1;
        touchable(Widget::column().centred().fill(fill))
            .children([Widget::row().gap(2.0).child(number).children(note), pit])
            .control(Role::Radio, format!("move-{count}"), label.trim_end())
            .checked(is_here)
            .does(move |world| {
                world.insert_resource(super::Dialog::None);
                go(world, &line);
            })
    };
    let rows = rows(tree).into_iter().map(|(depth, lines)| {
        let row = Widget::default().gap(4.0).rigid().style(|node| {
            node.flex_wrap = FlexWrap::Wrap;
            node.margin.left = px(14.0 * depth.min(DEEPEST) as f32);
        });
        row.children(lines.into_iter().map(&mut chip))
    });
    let rows = Vec::from_iter(rows);
    let [near, far] = view.players.each_ref().map(|it| it.name.as_str());
    let about = match rows.is_empty() {
        true => ui.say("moves-none"),
        false => say!(ui.words, "moves-key", near = near, far = far),
    };
    let top = [
        heading("dialog-title", ui.say("moves"), Type::Title),
        caption(about),
    ];
    let close = ui.closer("close", Tone::Plain, None);
    ui.dialog(
        "moves",
        top.into_iter()
            .chain(note.filter(|_| !rows.is_empty()).map(caption))
            .chain(rows),
        close,
    );
}

/// The runs of moves that stand together, each move as its line, and how far each run is set in.
fn rows(tree: &GameTree) -> Vec<(usize, Vec<Vec<Pit>>)> {
    let (mut rows, mut pending) = (Vec::new(), vec![(0, Vec::new(), None)]);
    // Each is a depth, a line, and the move to begin with if that is a variation's.
    while let Some((depth, mut line, first)) = pending.pop() {
        let mut row = Vec::new();
        let mut next: Vec<Pit> = first.map_or_else(|| tree.continuations(&line), |it| vec![it]);
        while let Some((&main, others)) = next.split_first() {
            let before = line.clone();
            line.push(main);
            row.push(line.clone());
            if !others.is_empty() {
                pending.push((depth, line, None));
                pending.extend(
                    others
                        .iter()
                        .rev()
                        .map(|&it| (depth + 1, before.clone(), Some(it))),
                );
                break;
            }
            next = tree.continuations(&line);
        }
        rows.extend((!row.is_empty()).then_some((depth, row)));
    }
    rows
}
