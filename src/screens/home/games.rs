//! The games side by side, and a line about the one that is chosen.

use bevy::prelude::*;
use mangala_rules::{Game, Variant};

use crate::{
    board::Diagrams,
    saving::{Progress, Settings},
    theme::{Widget, parts::*},
    ui::{Ui, game_tiles},
};

pub fn chooser(ui: &Ui, diagrams: &Diagrams, settings: &Settings, width: f32) -> Widget {
    let chosen = settings.terms.variant;
    let tiles = game_tiles(ui, "variant", width, chosen, choose);
    let line = caption(ui.say(&format!("variant-{chosen}-line")))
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
