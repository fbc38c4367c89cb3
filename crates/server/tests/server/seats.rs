use mangala_room::{
    Seat::{Guest, Host},
    signalling::{ClientMessage, SeatClaim},
};
use serde_json::json;

use crate::support::{
    client::{Client, claim, token},
    eventually,
    server::Server,
};

#[track_caller]
fn answered(server: &Server, room: u64, claim: SeatClaim, expected: &str) -> Client {
    let (client, answer) = Client::sit(server.address, room, claim, "");
    assert_eq!(answer, expected);
    client
}

fn pair(server: &Server, room: u64) -> [Client; 2] {
    let claims = [claim(Host, 1, None), claim(Guest, 2, None)];
    let mut pair = claims.map(|claim| answered(server, room, claim, "Seated"));
    for (own, other) in [(0, 1), (1, 0)] {
        assert_eq!(pair[own].drain()[1], json!({ "NewPeer": pair[other].id }));
    }
    pair
}

#[test]
fn signals_stay_within_a_room() {
    let server = Server::start(&["--no-forwarding"]);
    let [mut host, mut guest] = pair(&server, 1);
    let [mut outsider, _] = pair(&server, 2);
    let signal = |data| json!({ "Signal": { "receiver": guest.id, "data": data } });
    outsider.send(signal(json!("from outside"))).drain();
    host.send(signal(json!({ "Forward": "a move" })));
    host.send(signal(json!("from the host"))).drain();
    let expected = json!({ "Signal": { "sender": host.id, "data": "from the host" } });
    assert_eq!(guest.drain(), [expected]);
}

#[test]
fn a_guests_seat_is_held_while_they_are_there_and_for_good_once_they_have_met() {
    let server = Server::start(&[]);
    answered(&server, 1, claim(Guest, 2, None), "Unknown");
    let [mut host, passer_by] = pair(&server, 1);
    answered(&server, 1, claim(Guest, 3, None), "Full");
    answered(&server, 1, claim(Host, 3, None), "Taken");
    drop(passer_by);
    assert!(host.next()["PeerLeft"].is_string());

    let guest = answered(&server, 1, claim(Guest, 3, None), "Seated");
    host.send(json!(ClientMessage::SetFriend(token(3).name())))
        .drain();
    drop((host, guest));
    eventually("all have gone", || server.metric("connections") == 0);
    answered(&server, 1, claim(Guest, 2, None), "Full");
    answered(&server, 1, claim(Guest, 2, Some(1)), "Full");
    answered(&server, 1, claim(Guest, 3, None), "Seated");
}

#[test]
fn strangers_who_take_a_code_after_a_restart_neither_block_nor_meet_its_players() {
    let server = Server::start(&[]);
    let claims = [(Host, 8, 9), (Guest, 7, 6), (Guest, 2, 1), (Host, 1, 2)];
    let [mut first, mut second, mut guest, host] = claims
        .map(|(seat, own, friend)| answered(&server, 1, claim(seat, own, Some(friend)), "Seated"));
    assert_eq!(guest.drain()[1], json!({ "NewPeer": host.id }));
    assert!(first.drain().is_empty() && second.drain().is_empty());
}

#[test]
fn a_reconnection_is_told_from_a_second_tab() {
    let server = Server::start(&[]);
    let claim = claim(Host, 1, None);
    let mut first = answered(&server, 1, claim, "Seated");
    let mut second = answered(&server, 1, claim, "Seated");
    assert!(first.next().is_null());
    let _third = answered(
        &server,
        1,
        SeatClaim {
            session: 1,
            ..claim
        },
        "Seated",
    );
    assert_eq!(second.next(), json!({ "Refused": "Replaced" }));
}

#[test]
fn a_room_is_freed_when_left_or_idle_and_not_while_somebody_waits() {
    let server = Server::start(&["--idle-seconds", "1"]);
    let _waiting = answered(&server, 1, claim(Host, 1, None), "Seated");
    let [mut host, mut guest] = pair(&server, 2);
    host.send(json!(ClientMessage::Leave)).drain();
    assert_eq!(guest.drain().last().unwrap()["Refused"], "Closed");
    assert_eq!(server.metric("rooms"), 1);
    answered(&server, 3, claim(Host, 1, None), "Seated");
    eventually("the idle room is freed", || server.metric("rooms") == 1);
    answered(&server, 1, claim(Guest, 2, None), "Seated");
}

#[test]
fn a_turn_login_lasts_an_hour_and_goes_only_to_a_room_of_two() {
    let server = Server::start(&["--ice", "turn:a.test", "--turn-secret", "secret"]);
    let mut host = answered(&server, 1, claim(Host, 1, None), "Seated");
    assert!(host.drain().is_empty());
    let _guest = answered(&server, 1, claim(Guest, 2, None), "Seated");
    let ways = host.next()["Ways"].take();
    assert_eq!(ways["urls"], json!(["turn:a.test"]));
    let (expiry, _) = ways["login"][0].as_str().unwrap().split_once(':').unwrap();
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!((3500..=3600).contains(&(expiry.parse::<u64>().unwrap() - now)));
}
