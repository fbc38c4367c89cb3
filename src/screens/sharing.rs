//! A link to a position.

use bevy::prelude::*;
use mangala_rules::{Position, Side, Variant};

use crate::players::RoomServices;

/// An action that shares a link which opens the game at `position`, with the reader to move.
pub fn share(variant: Variant, position: Position) -> impl Fn(&mut World) + Send + Sync {
    let side = match position.turn() {
        Side::South => "",
        Side::North => "&side=north",
    };
    let query = format!("?variant={variant}&position={position}{side}");
    move |world| drop(world.run_system_cached_with(send, query.clone()))
}

fn send(In(query): In<String>, services: RoomServices) {
    let app = services.site().map(|site| format!("{site}/"));
    let app = app.unwrap_or_else(|| "mangala://open".into());
    services.device.share(&format!("{app}{query}"));
}
