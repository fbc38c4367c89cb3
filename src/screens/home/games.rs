//! The three games side by side, and a line about the one that is chosen.

use bevy::prelude::*;
use mangala_rules::{Game, Variant};

use crate::{
    board::Diagrams,
    saving::{Progress, Settings},
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Ui, names},
};

const GAP: f32 = 6.0;

pub fn chooser(ui: &Ui, diagrams: &Diagrams, settings: &Settings, width: f32) -> Widget {
    let line = |game| ui.say(&format!("variant-{game}-line"));
    let count = Variant::ALL.len() as f32;
    let inside = ((width - GAP * (count - 1.0)) / count - 12.0).floor();
    let tiles = Variant::ALL.map(|game| {
        let is_chosen = settings.terms.variant == game;
        let name = names::variant(&ui.words, game);
        let size = TextStyle::Numeral((16.0 * ui.viewport.text_scale).min(inside * 0.17).max(13.0));
        let tick =
            (is_chosen && inside >= 76.0).then(|| Widget::icon(Icon::Check, 14.0, TURQUOISE));
        let title = Widget::row()
            .gap(2.0)
            .children(tick)
            .child(Widget::text(&name, size));
        touchable(Widget::column().centred().gap(2.0).pad(4.0, 5.0))
            .style(|node| node.width = px(inside + 12.0))
            .fill(if is_chosen { RAISED } else { PANEL })
            .edge(2.0, if is_chosen { TURQUOISE } else { PANEL })
            .children([diagrams.picture(&Game::new(game), &[], inside), title])
            .control(
                Role::Radio,
                format!("variant-{game}"),
                format!("{name}. {}", line(game)),
            )
            .checked(is_chosen)
            .does(move |world| choose(world, game))
    });
    let tiles = Widget::default()
        .children(tiles)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    let chosen = settings.terms.variant;
    let line = caption(line(chosen))
        .centred()
        .style(|node| node.width = px(width));
    // The margin is for its shadow, which the page would otherwise scroll to.
    let close_up = ui.viewport.is_large().then(|| {
        diagrams
            .picture(&Game::new(chosen), &[], width)
            .style(|node| node.margin.bottom = px(12))
    });
    Widget::column()
        .gap(4.0)
        .children([tiles, line])
        .children(close_up)
}

/// Somebody who is climbing one game's ladder meets the next opponent on the other's.
fn choose(world: &mut World, game: Variant) {
    let games = [world.resource::<Settings>().terms.variant, game];
    let [here, there] = games.map(|game| world.resource::<Progress>().ladder(game).next());
    let mut settings = world.resource_mut::<Settings>();
    settings.terms.variant = game;
    if settings.level == here {
        settings.level = there;
    }
}
