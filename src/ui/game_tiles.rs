//! The games side by side, each with a sample of its board, to choose one.

use bevy::prelude::*;
use mangala_rules::Variant;

use super::{names, page::Ui};
use crate::{
    board::swatch,
    theme::{Role, TextStyle, Widget, palette::*, parts::*},
};

const GAP: f32 = 4.0;

/// One row of this `width`, if they fit in it. Each tile's id is `{id}-{game}`.
pub fn game_tiles(
    ui: &Ui,
    id: &str,
    width: f32,
    chosen: Variant,
    choose: fn(&mut World, Variant),
) -> Widget {
    let count = Variant::ALL.len() as f32;
    let share = (width - GAP * (count - 1.0)) / count;
    // The longer names take what the shorter ones leave, so none is cut or wrapped.
    let size = TextStyle::Numeral((share * 0.178).clamp(9.5, 15.0));
    let sample = (share * 0.72).min(60.0).floor();
    let tiles = Variant::ALL.map(|game| {
        let name = names::variant(&ui.words, game);
        let label = format!("{name}. {}", ui.say(&format!("variant-{game}-line")));
        let (fill, ink) = match game == chosen {
            true => (TURQUOISE, INK),
            false => (PANEL, IVORY),
        };
        touchable(Widget::column().centred().gap(3.0).pad(2.0, 6.0).fill(fill))
            .style(|node| node.flex_grow = 1.0)
            .child(swatch(game, Vec2::new(sample, (sample * 0.8).round())))
            .child(Widget::text(name, size).ink(ink))
            .control(Role::Radio, format!("{id}-{game}"), label)
            .checked(game == chosen)
            .does(move |world| choose(world, game))
    });
    Widget::default()
        .gap(GAP)
        .rigid()
        .wrapping()
        .children(tiles)
}

/// The same, at the top of a page.
pub fn game_chooser(ui: &Ui, chosen: Variant, choose: fn(&mut World, Variant)) -> Widget {
    game_tiles(ui, "game", ui.column_width(), chosen, choose)
}
