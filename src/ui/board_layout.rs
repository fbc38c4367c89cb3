//! The frame of every screen that shows the board: a bar, the board, a line of words, a bar.

use bevy::prelude::*;
use mangala_saves::{Chooser, Name, Participant};

use super::page::{COLUMN, Ui, readout};
use crate::{
    board::{Board, BoardView},
    game::Rules,
    language::Words,
    theme::{Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
};

/// What surrounds the board.
pub struct BoardLayout {
    view: BoardView,
    top: Vec<Widget>,
    status: Widget,
    bottom: Vec<Widget>,
}

impl BoardLayout {
    pub const fn new(
        view: BoardView,
        top: Vec<Widget>,
        status: Widget,
        bottom: Vec<Widget>,
    ) -> Self {
        Self {
            view,
            top,
            status,
            bottom,
        }
    }

    pub fn show(self, ui: &mut Ui, board: &mut Board) {
        let top = match ui.viewport.is_wide() {
            true => bar(self.top),
            false => bar(self.top).of_width(bar_width(ui)),
        };
        let bottom = below(ui, self.status, self.bottom);
        frame(ui, board, self.view, [top, bottom]);
    }

    /// For two who sit face to face: the top bar and `far_status` are the far player's.
    pub fn show_for_two(self, far_status: Widget, ui: &mut Ui, board: &mut Board) {
        let far = below(ui, far_status, self.top).turned(Rot2::PI);
        let near = below(ui, self.status, self.bottom);
        frame(ui, board, self.view, [far, near]);
    }
}

fn bar(parts: Vec<Widget>) -> Widget {
    let bar = Widget::row().gap(6.0).rigid().children(parts);
    bar.style(|node| node.justify_content = JustifyContent::SpaceBetween)
}

fn bar_width(ui: &Ui) -> f32 {
    (ui.viewport.safe.width() - 16.0).min(COLUMN)
}

fn gap(ui: &Ui) -> f32 {
    if ui.viewport.safe.size().min_element() >= 540.0 {
        10.0
    } else {
        4.0
    }
}

/// The status over the buttons, or beside them.
fn below(ui: &Ui, status: Widget, buttons: Vec<Widget>) -> Widget {
    // All but one are icons.
    let widest = if ui.viewport.is_large() { 230.0 } else { 180.0 };
    let width = match buttons.len() {
        0 => 0.0,
        count => (TOUCH + 6.0) * (count - 1) as f32 + widest,
    };
    let whole = ui.viewport.safe.width() - 22.0;
    let width = width.min(whole * 0.56).round();
    let sized = |widget: Widget, width| widget.rigid().style(|node| node.width = px(width));
    match ui.viewport.is_wide() {
        true => bar(vec![
            sized(status, whole - width),
            sized(bar(buttons), width),
        ]),
        false => Widget::column()
            .gap(gap(ui))
            .rigid()
            .of_width(bar_width(ui))
            .child(status.rigid())
            .child(bar(buttons)),
    }
}

/// The board, of a height that keeps its bars close where it lies across a tall screen.
fn fitted(ui: &mut Ui, board: &mut Board, view: BoardView) -> Widget {
    let height = board.tallest(ui.viewport.safe.size() - 16.0);
    board
        .widget(view, &mut ui.stage)
        .style(|node| node.max_height = px(height))
}

fn frame(ui: &mut Ui, board: &mut Board, view: BoardView, [above, below]: [Widget; 2]) {
    let parts = [above, fitted(ui, board, view), below];
    let layout = Widget::column().gap(gap(ui)).pad(8.0, 5.0).children(parts);
    ui.fill_screen(layout.style(|node| node.justify_content = JustifyContent::Center));
}

/// The board with `panel` below or beside it, and perhaps something for the far player `above`.
pub fn show_with_panel(
    ui: &mut Ui,
    board: &mut Board,
    view: BoardView,
    above: Option<Widget>,
    panel: Widget,
) {
    let above = above.unwrap_or_default().rigid().turned(Rot2::PI);
    if !ui.viewport.is_wide() {
        let panel = panel
            .of_width(bar_width(ui))
            .style(|node| node.max_height = percent(56));
        return frame(ui, board, view, [above.of_width(bar_width(ui)), panel]);
    }
    let width = px((ui.viewport.safe.width() * 0.5).min(360.0));
    let panel = panel.style(|node| {
        node.width = width;
        node.max_height = percent(100);
        node.align_self = AlignSelf::Center;
    });
    let board = Widget::column()
        .grow()
        .children([above, board.widget(view, &mut ui.stage)]);
    ui.fill_screen(
        Widget::default()
            .gap(8.0)
            .pad(8.0, 5.0)
            .children([board, panel]),
    );
}

/// The words under the board. They keep the height of `lines`, so that the board keeps still.
pub fn status(ui: &Ui, text: String, colour: Color, lines: u8) -> Widget {
    named_status(ui, "status", text, colour, lines, TextStyle::Small)
}

/// The same words again, for the far one of two players.
pub fn far_status(ui: &Ui, text: String, colour: Color) -> Widget {
    named_status(ui, "far-status", text, colour, 2, TextStyle::Small)
}

/// The status of a lesson, whose words are the point: larger, where the screen has the height.
pub fn instruction(ui: &Ui, text: String, colour: Color) -> Widget {
    let is_tall = ui.viewport.safe.height() / ui.viewport.text_scale >= 660.0;
    let style = if is_tall {
        TextStyle::Body
    } else {
        TextStyle::Small
    };
    named_status(ui, "status", text, colour, 3, style)
}

fn named_status(
    ui: &Ui,
    id: &str,
    text: String,
    colour: Color,
    lines: u8,
    style: TextStyle,
) -> Widget {
    let style = match ui.viewport.is_large() {
        true => TextStyle::Lead,
        false => beside_board(ui, style),
    };
    let lines = if ui.viewport.is_wide() { 2 } else { lines };
    let height = (f32::from(lines) * style.line_height(ui.viewport.text_scale)).max(TOUCH);
    Widget::row()
        .gap(8.0)
        .style(|node| node.min_height = px(height))
        .child(readout(id, text, style).ink(colour).centred().grow())
}

/// `style`, unless the largest text would leave the smallest phone no room for its board.
pub fn beside_board(ui: &Ui, style: TextStyle) -> TextStyle {
    match style {
        _ if ui.viewport.safe.size().min_element() / ui.viewport.text_scale >= 235.0 => style,
        TextStyle::Title => TextStyle::Numeral(24.0),
        _ => TextStyle::Numeral(17.0),
    }
}

/// The middle of a top bar: what this is, and a line under it.
pub fn banner(ui: &Ui, title: String, detail: String) -> Widget {
    let label = format!("{title}. {detail}");
    let scale = if ui.viewport.is_large() {
        1.3
    } else {
        ui.viewport.text_scale.min(1.1)
    };
    let title = Widget::text(title, TextStyle::Numeral(16.0 * scale)).centred();
    let detail = Widget::text(detail, TextStyle::Numeral(12.0 * scale))
        .ink(MIST)
        .centred();
    Widget::column()
        .grow()
        .children([title, detail])
        .control(Role::Heading, "title", label)
}

/// The button under the board that leads on.
pub fn next_button(label: String, tone: Tone) -> Widget {
    bar_button(button("next", tone, None, label)).shortcut(Shortcut::Next)
}

/// The learner, against nobody in particular. They may tap until they have answered.
pub fn learner_view(words: &Words, rules: &Rules) -> BoardView {
    let side = rules.game.start().turn();
    let mut both = [
        (Chooser::Local, Name::You),
        (Chooser::Remote, Name::Opponent),
    ];
    both.rotate_left(side.index());
    let both = both.map(|(chooser, name)| Participant::new(chooser, name));
    let mut view = BoardView::new(words, &both.into(), side);
    view.players[0].may_tap = rules.game.moves().is_empty();
    view
}
