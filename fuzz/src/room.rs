use std::time::Duration;

use mangala_room::{MAX_MESSAGE, Room};

#[path = "../../crates/room/tests/room/script.rs"]
mod script;

/// A room's transcript, as each player would take it: a line holds a message, or something
/// that they try to do. A refused message changes nothing, and the room can always be reopened.
pub fn room(input: &[u8]) {
    for mut room in script::rooms() {
        let mut now = Duration::ZERO;
        for line in String::from_utf8_lossy(input).lines() {
            now += Duration::from_millis(100);
            let game = |room: &Room| {
                room.match_view(now)
                    .map(|view| (view.set.game, view.set.forfeit))
            };
            let before = game(&room);
            let (_, what) = line.split_once(' ').unwrap_or_default();
            let refused = match script::action(what) {
                Some(action) => room.act(action, now).is_err(),
                None => (room.receive(what.trim_start_matches("sends ").as_bytes(), now)).is_err(),
            };
            assert!(!refused || before.is_none() || game(&room) == before);
            assert!(
                room.transmit(now)
                    .is_none_or(|packet| packet.len() <= MAX_MESSAGE)
            );
        }
        let reopened = Room::open(room.state().clone(), [9; 16].into()).unwrap();
        let game = |room: &Room| {
            room.match_view(now)
                .map(|view| (view.serial, view.set.game))
        };
        assert_eq!(game(&reopened), game(&room));
    }
}
