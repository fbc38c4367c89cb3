use mangala_room::{
    Seat::{Guest, Host},
    signalling::MAX_MESSAGE,
};
use serde_json::json;

use crate::support::{
    client::{Client, claim},
    eventually,
    server::Server,
};

const ROOM: &str = "/rooms/12345671";

#[test]
fn a_school_of_five_hundred_behind_one_address_can_play_and_mistype() {
    let server = Server::start(&[]);
    let mut pupils = Vec::new();
    for pupil in 0..500 {
        let sit = |room, seat| Client::sit(server.address, room, claim(seat, pupil, None), "");
        assert_eq!(sit(1000 + pupil, Guest).1, "Unknown");
        let (client, answer) = sit(pupil / 2, [Host, Guest][pupil as usize % 2]);
        assert_eq!(answer, "Seated");
        pupils.push(client);
    }
    assert_eq!(
        (server.metric("rooms"), server.metric("limited_total")),
        (250, 0)
    );
}

/// Guesses until it is stopped.
fn exhaust_attempts(server: &Server, forwarded_for: impl Fn(u64) -> String) {
    let guess = |n| Client::sit(server.address, n, claim(Guest, 2, None), &forwarded_for(n)).1;
    assert_eq!(guess(0), "Unknown");
    assert!((1..100).any(|n| guess(n) == "TooMany"));
}

#[test]
fn guessing_is_rationed_by_the_clients_real_address() {
    let server = Server::start(&["--attempts", "3", "--proxy", "127.0.0.1"]);
    exhaust_attempts(&server, |n| format!("10.0.0.{n}, 203.0.113.5"));
    let rejoining = Client::sit(server.address, 1, claim(Guest, 2, Some(1)), "203.0.113.5");
    assert_eq!(rejoining.1, "Seated", "a game under way is not held up");
    exhaust_attempts(&server, |n| format!("2001:db8::{}", n + 1));
}

#[test]
fn only_a_named_proxy_is_believed() {
    exhaust_attempts(&Server::start(&["--attempts", "3"]), |n| {
        format!("10.0.0.{n}")
    });
}

#[test]
fn rooms_and_connections_are_capped() {
    let server = Server::start(&[
        "--max-rooms",
        "3",
        "--max-per-address",
        "2",
        "--proxy",
        "127.0.0.1",
    ]);
    let make = |room, from| Client::sit(server.address, room, claim(Host, 1, None), from);
    let held = [make(1, "10.0.0.1"), make(2, "10.0.0.1")];
    assert_eq!(make(1, "10.0.0.1").1, "TooMany", "a third connection");
    drop(held);
    eventually("all have gone", || server.metric("connections") == 0);
    assert_eq!(make(3, "10.0.0.1").1, "TooMany", "a third room");
    assert_eq!(make(3, "10.0.0.2").1, "Seated");
    assert_eq!(make(4, "10.0.0.3").1, "Busy");
}

#[test]
fn a_bad_message_ends_the_connection_with_its_reason() {
    let server = Server::start(&[]);
    for (message, answer) in [
        (
            json!({ "Sit": { "version": 2 } }),
            json!({ "Refused": "Version" }),
        ),
        (json!({ "Sit": 1 }), json!({ "Refused": "Misbehaved" })),
        (json!("KeepAlive"), json!({ "Refused": "Misbehaved" })),
        (json!("x".repeat(MAX_MESSAGE)), json!(null)),
    ] {
        let mut client = Client::open(server.address, ROOM, "");
        assert_eq!(client.send(message).next(), answer);
        assert!(client.next().is_null());
    }
    assert!(server.get("/healthz", "").ends_with("ok\n"));
}

#[test]
#[ignore = "waits while the kernel's buffers fill"]
fn a_player_who_stops_reading_is_dropped() {
    let server = Server::start(&[]);
    let (mut host, _) = Client::sit(server.address, 1, claim(Host, 1, None), "");
    let (mut guest, _) = Client::sit(server.address, 1, claim(Guest, 2, None), "");
    let signal = json!({ "Signal": { "receiver": guest.id, "data": "x".repeat(8000) } });
    let is_dropped = |_| {
        // Alive, but deaf.
        guest.socket.send(r#""KeepAlive""#.into()).ok();
        for _ in 0..20 {
            host.send(signal.clone());
        }
        host.drain().iter().any(|news| news["PeerLeft"].is_string())
    };
    assert!((0..120).any(is_dropped));
}
