//! Sends links and files of records out, and asks the device for what is to come in.

use bevy::prelude::*;
use mangala_coach::Puzzle;
use mangala_records::LimitedFile;
use mangala_rules::{Game, Position, Side, Variant, format_moves};

use super::toasts::Toast;
use crate::{
    language::{Words, say},
    platform::Device,
    players::RoomServices,
};

/// An action that shares a link which opens the game at `position`, with the reader to move.
pub fn share_position(variant: Variant, position: Position) -> impl Fn(&mut World) + Send + Sync {
    let side = match position.turn() {
        Side::South => "",
        Side::North => "&side=north",
    };
    share_link(format!("?variant={variant}&position={position}{side}"))
}

/// An action that shares a link which puts `game` on the analysis board.
pub fn share_game(game: &Game) -> impl Fn(&mut World) + Send + Sync + use<> {
    let variant = game.variant();
    let moves = format_moves(game.moves());
    share_link(match game.start() {
        start if start == variant.start() => format!("?moves={moves}&variant={variant}"),
        start => format!("?moves={moves}&variant={variant}&position={start}"),
    })
}

/// An action that shares a link which opens `puzzles`, one after another.
pub fn share_puzzles(puzzles: &[&Puzzle]) -> impl Fn(&mut World) + Send + Sync + use<> {
    let ids = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.id));
    share_link(format!("?puzzle={}", ids.join(",")))
}

/// An action that shares a link to the game, which ends in `query`.
pub fn share_link(query: String) -> impl Fn(&mut World) + Send + Sync {
    move |world| drop(world.run_system_cached_with(send, query.clone()))
}

fn send(In(query): In<String>, services: RoomServices) {
    services
        .device
        .share(&format!("{}{query}", services.app_link()));
}

/// Saves written records, the oldest first, as a file that can be imported again.
pub fn export_records(world: &mut World, name: &str, records: &[String]) {
    let LimitedFile { text, left_out } = mangala_records::join_within_limits(records);
    world.resource::<Device>().export_file(name, &text);
    if left_out > 0 {
        let words = world.resource::<Words>();
        let text = say!(words, "export-left-out", count = left_out);
        world.trigger(Toast::Important(text));
    }
}

/// Asks for the clipboard's text.
pub fn paste(world: &mut World) {
    world.resource::<Device>().paste();
}

/// Opens the system's file picker.
pub fn pick_file(world: &mut World) {
    world.resource::<Device>().import_file();
}
