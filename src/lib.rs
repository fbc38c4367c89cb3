//! Five mancala games on Bevy: one library for the desktop, the browser, Android and iOS.
//!
//! A target supplies a [`Platform`] and calls [`run`]. A test builds the same [`app`] with no
//! window, sends it touches, and reads what it shows from the [`Mirror`].

mod board;
mod calendar;
mod controls;
mod game;
mod halls;
mod language;
mod mirror;
mod pace;
mod platform;
mod players;
mod render;
mod saving;
mod screen_lock;
mod screens;
mod sound;
mod theme;
mod ui;
mod variants;

use bevy::{app::PluginGroupBuilder, prelude::*};

pub use board::{BoardPit, BoardStore, Contents, Seed};
pub use controls::{Placed, Utterance};
pub use language::Languages;
pub use mangala_launch::{Launch, LaunchError, Services};
pub use mangala_text_entry::TextPrompt;
pub use mirror::Mirror;
pub use pace::Phase;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use platform::start;
pub use platform::{Clip, Haptic, Inbox, Installation, Page, Platform, Signal, Surroundings};
pub use render::{Exposure, Gpu, Graphics, GraphicsPlugin, Painter, Photograph};
pub use theme::{Control, FreePicture, Icon, Lines, Material, Picture, Role, palette::NIGHT};

/// Runs the game until its window closes.
pub fn run(platform: impl Platform, inbox: Inbox, launch: Launch) -> AppExit {
    app(engine_plugins(platform.window()), platform, inbox, launch).run()
}

/// The game, on top of `engine`: [`engine_plugins`], perhaps with some changed or left out.
pub fn app(
    engine: PluginGroupBuilder,
    platform: impl Platform,
    inbox: Inbox,
    launch: Launch,
) -> App {
    let mut app = App::new();
    app.add_plugins(engine)
        .insert_resource(platform::Device(Box::new(platform)))
        .insert_resource(inbox)
        .insert_resource(game::Random::new(launch.seed))
        .insert_resource(screens::Opening(launch))
        // Each uses only those before it.
        .add_plugins((
            platform::plugin,
            pace::plugin,
            saving::plugin,
            calendar::plugin,
            language::plugin,
            theme::plugin,
            controls::plugin,
            game::plugin,
            board::plugin,
            sound::plugin,
            players::plugin,
            halls::plugin,
            screen_lock::plugin,
        ))
        .add_plugins((ui::plugin, screens::plugin, mirror::plugin));
    app
}

/// The parts of Bevy that the game uses, and the game's own way to draw. Listing them, and not
/// Bevy's defaults, keeps the rest out of the download.
pub fn engine_plugins(window: Window) -> PluginGroupBuilder {
    use bevy::{a11y, app, input, state, time, winit};

    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(app::PanicHandlerPlugin)
        .add_group(platform::logging())
        .add(time::TimePlugin)
        .add(input::InputPlugin)
        .add(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .add(a11y::AccessibilityPlugin)
        .add(winit::WinitPlugin::default())
        .add(state::app::StatesPlugin)
        .add(GraphicsPlugin)
}
