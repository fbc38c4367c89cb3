//! An introducer is shared with strangers, and is not trusted itself.

use std::{
    net::{TcpListener, TcpStream},
    time::{Duration, Instant},
};

use mangala_room::{
    Code, RoomState,
    introducer::{IntroducerClient, RoomKeys},
};
use mangala_rules::{Terms, Variant};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::{
    introduced::{FRESH, introduce},
    support::{
        client::{Client, token},
        network::{Host, INTERNET, isolated, peer_server},
        player::{Player, finish, play_to},
    },
};

/// The id at which anybody with the code looks for its host.
fn public_id(code: Code) -> String {
    let state = RoomState::host(Terms::casual(Variant::Mangala), token(1));
    let url = IntroducerClient::new(RoomKeys::new(code, &state.ends()), token(2))
        .url(&FRESH[1].parse().unwrap());
    let id = url.split('&').find_map(|pair| pair.strip_prefix("id="));
    id.unwrap().into()
}

fn register(id: &str) -> Client {
    let path = format!("/peerjs?key=peerjs&id={id}&token=stranger");
    Client::open(format!("{INTERNET}:9000").parse().unwrap(), &path, "")
}

/// Payloads that are malformed, or of more bytes than are read, or than a connection takes.
fn junk() -> Vec<Value> {
    let sdp =
        |sdp: String| json!({ "sdp": { "type": "offer", "sdp": sdp }, "connectionId": "dc_1" });
    vec![
        Value::Null,
        json!([[[[1]]]]),
        json!({ "sdp": 7, "candidate": { "candidate": "\u{0} mangala ------" } }),
        sdp(format!("a=mangala:1-call-1-1-{0}-{0}", "0".repeat(32))),
        sdp("é".repeat(50_000)),
        sdp("a".repeat(2 << 20)),
    ]
}

#[test]
fn a_strangers_junk_and_flood_do_not_keep_the_friend_out() {
    isolated(|| {
        let _introducer = peer_server();
        let hosts = [Host::new(), Host::new()];
        let mut host = Player::start(&hosts[0], &FRESH);
        let code = host.becomes("WaitingForGuest").link;
        let mut stranger = register("stranger");
        let public_id = public_id(code.parse().unwrap());
        for _ in 0..20_000 {
            stranger.send(json!({ "type": "OFFER", "dst": public_id, "payload": {} }));
        }
        for payload in junk() {
            for kind in [
                "OFFER",
                "ANSWER",
                "CANDIDATE",
                "LEAVE",
                "EXPIRE",
                "ID-TAKEN",
            ] {
                stranger.send(json!({ "type": kind, "dst": public_id, "payload": payload }));
            }
        }
        let guest = Player::start(&hosts[1], &[FRESH[0], FRESH[1], &code]);
        finish(&mut [host, guest], "PeerToPeer");
    });
}

#[test]
fn once_two_have_met_the_code_takes_no_seat_and_blocks_nothing() {
    isolated(|| {
        let _introducer = peer_server();
        let hosts = [Host::new(), Host::new()];
        let mut players = introduce(&FRESH, &hosts);
        let before = play_to(&mut players, 4);
        players[1].kill();
        players[0].blames("FriendAway");
        let mut third = Player::start(&hosts[1], &[FRESH[0], FRESH[1], &before.link]);
        third.becomes("Failed(Full)");
        players[0].kill();
        let squatter = register(&public_id(before.link.parse().unwrap()));
        assert_eq!(squatter.id["type"], "OPEN");
        players.iter_mut().for_each(Player::restart);
        assert_eq!(players[1].becomes("Playing").moves, before.moves);
        finish(&mut players, "PeerToPeer");
    });
}

#[test]
fn a_waiting_host_whose_id_is_taken_draws_another_code() {
    isolated(|| {
        let introducer = peer_server();
        let machine = Host::new();
        let mut host = Player::start(&machine, &FRESH);
        let first = host.becomes("WaitingForGuest").link;
        host.kill();
        drop(introducer);
        let _introducer = peer_server();
        let _other = register(&public_id(first.parse().unwrap()));
        host.restart();
        assert_ne!(host.becomes("WaitingForGuest").link, first);
    });
}

fn accept(listener: &TcpListener) -> WebSocket<TcpStream> {
    tungstenite::accept(listener.accept().unwrap().0).unwrap()
}

#[test]
fn an_introducer_that_sends_junk_gets_only_heartbeats_and_one_that_hangs_up_is_spared() {
    isolated(|| {
        let listener = TcpListener::bind((INTERNET, 9000)).unwrap();
        let machine = Host::new();
        let mut host = Player::start(&machine, &FRESH);
        let mut socket = accept(&listener);
        let junk = junk().into_iter().take(5);
        let offers = junk.map(|payload| json!({ "type": "OFFER", "src": "a", "payload": payload }));
        let texts = ["", "{", r#"{"type":7}"#, r#"{"type":"OPEN"}"#].map(String::from);
        let texts: Vec<_> = offers.map(|offer| offer.to_string()).chain(texts).collect();
        for text in texts.iter().cycle().take(2000) {
            socket.send(Message::text(text)).unwrap();
        }
        socket.send(Message::binary(vec![0xff; 100])).unwrap();
        let code = host.becomes("WaitingForGuest").link;
        assert_eq!(
            socket.read().unwrap(),
            Message::text(r#"{"type":"HEARTBEAT"}"#)
        );
        drop(socket);

        // The pauses are at least half a second, and then twice that each time.
        let start = Instant::now();
        (0..4).for_each(|_| drop(accept(&listener)));
        assert!(start.elapsed() > Duration::from_secs(7));
        assert_eq!(host.becomes("Failed(Unreachable)").link, code);
    });
}
