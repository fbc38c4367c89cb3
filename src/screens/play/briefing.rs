//! A guest may never have seen the game that a link has brought them to, so its rules stand beside
//! the board in three lines.

use bevy::prelude::*;
use mangala_link::Seat;
use mangala_rules::{Game, Side};

use crate::{
    game::Match,
    language::say,
    saving::Settings,
    theme::{Icon, Role, TextStyle, Widget, palette::*},
    ui::Ui,
};

/// It goes by itself once the guest has made this many moves.
const MOVES: usize = 3;

pub fn briefing(ui: &Ui, current: &Match, game: &Game, settings: &Settings) -> Option<Widget> {
    let variant = game.variant();
    let is_guest = match (&current.room, &current.turns) {
        (Some(room), _) => room.seat() == Seat::Guest && current.notes.fixture.is_none(),
        (_, Some(turns)) => turns.first_side() == Side::North,
        _ => false,
    };
    let own_moves = game
        .moves()
        .iter()
        .filter(|pit| pit.side() == current.side)
        .count();
    if !is_guest || own_moves >= MOVES || settings.known_games.contains(&variant) {
        return None;
    }
    let [title, rules @ ..] =
        ["", "-1", "-2", "-3"].map(|line| say!(ui.words, format!("briefing-{variant}{line}")));
    let label = format!("{title} {}", rules.join(" "));
    // It shares the screen with the board, so it keeps its size at any text size.
    let size = if ui.viewport.safe.size().min_element() < 360.0 {
        11.0
    } else {
        13.0
    };
    let line = |text: String| Widget::text(text, TextStyle::Numeral(size));
    let words = Widget::column()
        .grow()
        .child(line(title).ink(GOLD))
        .children(rules.map(line))
        .control(Role::Text, "briefing", label);
    let close = ui.icon("briefing-close", Icon::Close).fill(PANEL);
    let close =
        close.changes(move |settings: &mut Settings| _ = settings.known_games.insert(variant));
    let card = Widget::row()
        .round(12.0)
        .fill(PANEL)
        .children([words, close]);
    Some(card.style(|node| node.padding = UiRect::new(px(10), px(0), px(3), px(3))))
}
