//! Both seats of a room on a server and of one on the Wi-Fi, saved at each stage.

use std::time::Duration;

use mangala_link::SavedRoom;
use mangala_room::{
    Asker, Key, Presence, Room, RoomAction, RoomState,
    Seat::{self, Guest, Host},
};
use mangala_rules::{
    Forfeit::Resigned,
    Side::{self, North, South},
    Terms, TimeControl, Variant, format_moves,
};
use serde_json::{Value, json};

use super::fixture;
use crate::holds::holds;

const ON_SERVER: Terms = Terms {
    variant: Variant::Kalah,
    seeds_per_pit: 5,
    sets: 5,
    time: Some(TimeControl {
        seconds: 120,
        increment: 4,
    }),
    hidden_counts: true,
};
const ON_WIFI: Terms = Terms::casual(Variant::Oware);

fn document(name: &str) -> Value {
    fixture(&format!("seats/{name}.json")).parse().unwrap()
}

fn saved(name: &str) -> SavedRoom {
    serde_json::from_value(document(name)).expect(name)
}

fn state(name: &str) -> RoomState {
    serde_json::from_value(document(name)["record"].take()).expect(name)
}

/// The token that the release showed the server for a seat.
fn token(is_wifi: bool, seat: Seat) -> Key {
    let digits = match (is_wifi, seat) {
        (false, Host) => "c4569e6bd06890ea623ea5072ad11dea",
        (false, Guest) => "b2b76cf761e5c6521e4d3f921538e4f3",
        (true, Host) => "d68ee6cc36178533e1ea46ddf63fdc57",
        (true, Guest) => "c69ae364c391ee8fbc6ab37148149599",
    };
    serde_json::from_value(json!(digits)).unwrap()
}

#[test]
fn every_seat_opens_whole_and_loses_nothing_when_saved_again() {
    for (name, seat, terms, left) in [
        ("server-host-unmet", Host, Some(ON_SERVER), None),
        ("server-guest-unmet", Guest, None, None),
        ("server-host-playing", Host, Some(ON_SERVER), None),
        ("server-guest-playing", Guest, Some(ON_SERVER), None),
        ("server-host-over", Host, Some(ON_SERVER), Some(Guest)),
        ("wifi-host-unmet", Host, Some(ON_WIFI), None),
        ("wifi-guest-unmet", Guest, None, None),
        ("wifi-host-pledged", Host, Some(ON_WIFI), None),
        ("wifi-host-playing", Host, Some(ON_WIFI), None),
        ("wifi-guest-playing", Guest, Some(ON_WIFI), None),
        ("wifi-guest-over", Guest, Some(ON_WIFI), Some(Host)),
    ] {
        let saved = saved(name);
        let state = state(name);
        let is_wifi = name.starts_with("wifi");
        assert!(holds(&json!(saved), &document(name)), "{name}");
        assert_eq!((saved.seat(), saved.terms()), (seat, terms), "{name}");
        assert_eq!((saved.is_over(), state.left()), (left.is_some(), left));
        let has_begun = name.ends_with("playing") || left.is_some();
        assert_eq!(saved.match_view().is_some(), has_begun, "{name}");

        assert_eq!(state.token(), token(is_wifi, seat), "{name}");
        let friend = (!name.ends_with("unmet")).then(|| token(is_wifi, !seat).name());
        assert_eq!(state.friend(), friend, "{name}");

        let (app, socket) = match is_wifi {
            false => (
                Some("https://example.org/games"),
                "wss://rooms.example.org:8443/rooms/12345671",
            ),
            true => (
                (seat == Host).then_some("http://192.168.1.23:27482"),
                "ws://192.168.1.23:27482/rooms/718221703912",
            ),
        };
        let room = saved.invitation();
        assert_eq!(room.app.as_ref().map(ToString::to_string).as_deref(), app);
        assert_eq!(room.room_server().unwrap().socket_url(room.code), socket);
    }
}

#[test]
fn a_match_on_a_server_is_where_it_was() {
    // The host had thought for ten seconds, which only the host's own save knows.
    #[rustfmt::skip]
    let seats = [
        ("server-host-playing", North, 113_870, Some(Asker::Me), None),
        ("server-guest-playing", South, 123_870, Some(Asker::Friend), None),
        ("server-host-over", North, 123_870, None, Some(Resigned(South))),
    ];
    for (name, side, north, take_back, forfeit) in seats {
        let view = saved(name).match_view().unwrap();
        assert_eq!(format_moves(view.set.game.moves()), "BCa");
        assert_eq!(view.set.game.to_string(), "5-0-0-7-7-7-0-7-6-6-6-6-2-1-N");
        let clocks = Side::ALL.map(|side| view.set.clock.unwrap().remaining(side).as_millis());
        assert_eq!(clocks, [131_590, north], "{name}");
        assert_eq!((view.number, view.serial, view.side), (3, 2, side));
        let wins = 1 + u32::from(forfeit.is_some());
        assert_eq!(
            [view.tally.wins, view.tally.draws, view.tally.losses],
            [wins, 0, 1]
        );
        assert_eq!((view.take_back, view.set.forfeit), (take_back, forfeit));
    }
}

#[test]
fn a_game_on_the_wifi_is_where_it_was() {
    for (name, side, forfeit) in [
        ("wifi-host-playing", South, None),
        ("wifi-guest-playing", North, None),
        ("wifi-guest-over", North, Some(Resigned(South))),
    ] {
        let view = saved(name).match_view().unwrap();
        assert_eq!(format_moves(view.set.game.moves()), "FfBe");
        assert_eq!(view.set.game.to_string(), "6-1-7-6-5-1-6-5-5-5-0-1-0-0-S");
        assert_eq!((view.number, view.serial, view.side), (1, 0, side));
        assert_eq!((view.set.clock, view.set.forfeit), (None, forfeit));
    }
}

fn talk(rooms: &mut [Room; 2]) {
    for from in [0, 1].repeat(20) {
        if let Some(message) = rooms[from].transmit(Duration::ZERO) {
            let received = rooms[1 - from].receive(message.as_bytes(), Duration::ZERO);
            received.expect(&message);
        }
    }
}

#[test]
fn two_saved_seats_meet_again_and_play_on() {
    for (host, guest, moves) in [
        ("server-host-unmet", "server-guest-unmet", "A"),
        ("server-host-playing", "server-guest-playing", "BCab"),
        // The guest gets their deeds back, and finds their own seals on them.
        ("server-host-playing", "server-guest-unmet", "BCab"),
        ("wifi-host-pledged", "wifi-guest-unmet", "A"),
        ("wifi-host-unmet", "wifi-guest-playing", "FfBeA"),
        ("wifi-host-playing", "wifi-guest-playing", "FfBeA"),
    ] {
        let open = |(name, visit)| Room::open(state(name), [visit; 16].into()).unwrap();
        let mut rooms = [(host, 1), (guest, 2)].map(open);
        talk(&mut rooms);
        let pit = *mangala_rules::parse_moves(moves).unwrap().last().unwrap();
        let is_mover =
            |room: &&mut Room| room.match_view(Duration::ZERO).unwrap().side == pit.side();
        let mover = rooms.iter_mut().find(is_mover).unwrap();
        mover
            .act(RoomAction::Play(pit), Duration::ZERO)
            .expect(host);
        talk(&mut rooms);
        for room in rooms {
            assert_eq!(room.presence(Duration::ZERO), Presence::Here);
            let game = room.match_view(Duration::ZERO).unwrap().set.game;
            assert_eq!(format_moves(game.moves()), moves, "{host} and {guest}");
        }
    }
}
