//! The baseline of the benchmarks: Bevy with its interface, its renderer and its default plugins,
//! drawing one sprite on a phone-sized window or on a whole web page.

use bevy::prelude::*;

fn main() -> AppExit {
    let window = Window {
        resolution: (390, 844).into(),
        fit_canvas_to_parent: true,
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .add_systems(Startup, |mut commands: Commands| {
            // Multisampling is off in the game too, so it cannot flatter the comparison.
            commands.spawn((Camera2d, Msaa::Off));
            commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(100.0)));
        })
        .run()
}
