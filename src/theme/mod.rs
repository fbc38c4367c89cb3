//! How the game looks: the palette, the pictures and type, and the widgets that screens are made of.
//!
//! A screen describes itself as a tree of [`Widget`]s on every frame that runs, and [`stage`]
//! brings the entities into line with it. So no screen keeps entities up to date by hand.

mod art;
mod behaviour;
mod control;
mod motion;
pub mod palette;
pub mod parts;
mod stage;
mod viewport;
mod widget;

use bevy::{
    image::TextureAtlasPlugin,
    prelude::*,
    render::RenderApp,
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
};

pub use art::{Art, Glyph, Picture, Type};
pub use control::{Control, Role, Shortcut};
pub use motion::{Enter, Fade};
pub use stage::{Backdrop, Highlight, Layer, Stage};
pub use viewport::{Viewport, bounds};
pub use widget::Widget;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT))
        .add_plugins((art::plugin, motion::plugin, stage::plugin, viewport::plugin))
        .add_systems(Startup, spawn_camera);
}

fn spawn_camera(mut commands: Commands) {
    // Every edge is smoothed in its own shader, so multisampling would only cost battery.
    commands.spawn((Camera2d, IsDefaultUiCamera, Msaa::Off));
}

/// The two things that Bevy's interface renderer borrows from its sprite renderer. The game
/// draws no sprites, so it leaves the rest out.
pub struct SpriteStandIn;

impl Plugin for SpriteStandIn {
    fn build(&self, app: &mut App) {
        app.add_plugins(TextureAtlasPlugin);
        if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
            renderer
                .init_resource::<SpriteAssetEvents>()
                .add_systems(ExtractSchedule, extract_sprite_events);
        }
    }
}
