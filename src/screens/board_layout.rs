//! The frame of every screen that shows the board: a bar, the board, a line of words, a bar.

use bevy::prelude::*;

use super::ui::{COLUMN, Ui};
use crate::{
    board::{Board, BoardView},
    theme::{Role, Type, Widget, palette::*, parts::*},
};

/// What surrounds the board.
pub struct BoardLayout {
    pub view: BoardView,
    pub top: Vec<Widget>,
    pub status: Widget,
    pub bottom: Vec<Widget>,
}

impl BoardLayout {
    pub fn show(self, ui: &mut Ui, board: &mut Board) {
        let safe = ui.viewport.safe.size();
        let bar = |parts| {
            let bar = Widget::row().gap(6.0).rigid().children(parts);
            bar.style(|node| node.justify_content = JustifyContent::SpaceBetween)
        };
        let has_buttons = !self.bottom.is_empty();
        let (top, bottom) = (bar(self.top), bar(self.bottom));
        let mut board = board.widget(self.view, &mut ui.stage);
        let tablet = safe.x >= 600.0 && !ui.viewport.is_low();
        if tablet {
            // The bars stay close to a board that lies across a tall screen.
            board = board.style(|node| node.max_height = px(safe.x.min(1200.0) * 0.5));
        }
        let parts = if ui.viewport.is_low() {
            let bottom = bottom.style(|node| {
                node.width = px(350.0_f32.min(safe.x * 0.54) * f32::from(has_buttons))
            });
            vec![top, board, bar(vec![self.status.grow(), bottom])]
        } else {
            vec![
                top.at_most(COLUMN),
                board,
                self.status.rigid().at_most(COLUMN),
                bottom.at_most(COLUMN),
            ]
        };
        let layout = Widget::column()
            .gap(if tablet { 14.0 } else { 4.0 })
            .pad(8.0, 5.0);
        let layout = layout.style(|node| node.justify_content = JustifyContent::Center);
        ui.fill_screen(layout.children(parts));
    }
}

/// The words under the board. They keep the height of `lines`, so that the board keeps still.
pub fn status(ui: &Ui, text: String, colour: Color, lines: u8) -> Widget {
    let height = (f32::from(lines) * 17.0 * ui.viewport.text_scale).max(TOUCH);
    let words = Widget::text(&text, Type::Small)
        .ink(colour)
        .centred()
        .grow();
    (Widget::row()
        .gap(8.0)
        .style(|node| node.min_height = px(height)))
    .child(words.control(Role::Text, "status", text))
}

/// The middle of a top bar: what this is, and a line under it.
pub fn banner(ui: &Ui, title: String, detail: String) -> Widget {
    let label = format!("{title}. {detail}");
    let scale = ui.viewport.text_scale.min(1.1);
    let title = Widget::text(title, Type::Numeral(16.0 * scale)).centred();
    let detail = Widget::text(detail, Type::Numeral(12.0 * scale))
        .ink(MIST)
        .centred();
    Widget::column()
        .grow()
        .children([title, detail])
        .control(Role::Heading, "title", label)
}
