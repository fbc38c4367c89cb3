//! Meetings through a pretend PeerServer, which passes messages on as the real one does.

use std::time::Duration;

use mangala_room::{
    Code, Room, RoomState,
    handshake::{CallId, HandshakeStep, WebRtcSignal},
    introducer::{IntroducerClient, IntroducerEvent, RoomKeys},
};
use serde_json::{Value, json};

use crate::pair::{CASUAL, Pair, key, play};

const CODE: Code = Code::on_introducer(1_234_567_890);
const SECOND: Duration = Duration::from_secs(1);

struct Peer {
    client: IntroducerClient,
    id: String,
    events: Vec<IntroducerEvent>,
}

impl Peer {
    fn new(state: &RoomState, session: u64) -> Self {
        let mut client = IntroducerClient::new(RoomKeys::new(CODE, &state.ends()), key(session));
        let url = client.url(&"peerjs:ws://127.0.0.1:9000".parse().unwrap());
        let id = url
            .split('&')
            .find_map(|pair| pair.strip_prefix("id="))
            .unwrap();
        client.opened(Duration::ZERO);
        let opened = client.receive(r#"{"type":"OPEN"}"#, Duration::ZERO);
        assert_eq!(opened, [IntroducerEvent::Registered]);
        Self {
            client,
            id: id.into(),
            events: Vec::new(),
        }
    }

    /// What it sends now, as the introducer would pass it on.
    fn sends(&mut self, now: Duration) -> Vec<Value> {
        self.events
            .extend(std::iter::from_fn(|| self.client.tick(true, now)));
        let texts = std::iter::from_fn(|| self.client.transmit());
        let mut messages: Vec<Value> = texts.map(|text| text.parse().unwrap()).collect();
        (messages.iter_mut()).for_each(|message| message["src"] = self.id.as_str().into());
        messages
    }

    fn gets(&mut self, message: &Value, now: Duration) {
        self.events
            .extend(self.client.receive(&message.to_string(), now));
    }

    fn take_events(&mut self) -> Vec<IntroducerEvent> {
        std::mem::take(&mut self.events)
    }
}

/// Passes messages until there are no more, and gives all that the introducer saw.
fn talk(peers: &mut [&mut Peer], now: Duration) -> Vec<Value> {
    let mut seen = Vec::new();
    loop {
        let sent: Vec<_> = peers.iter_mut().flat_map(|peer| peer.sends(now)).collect();
        for message in &sent {
            let holder = peers.iter_mut().rfind(|peer| message["dst"] == *peer.id);
            holder.into_iter().for_each(|peer| peer.gets(message, now));
        }
        if sent.is_empty() {
            return seen;
        }
        seen.extend(sent);
    }
}

fn both_came() -> [[IntroducerEvent; 1]; 2] {
    [[IntroducerEvent::FriendCame], [IntroducerEvent::FriendCame]]
}

fn unmet() -> [Peer; 2] {
    let states = [RoomState::host(CASUAL, key(1)), RoomState::guest(key(2))];
    [Peer::new(&states[0], 1), Peer::new(&states[1], 2)]
}

/// The host's record and the guest's, after a move of each.
fn met() -> [RoomState; 2] {
    let mut pair = Pair::new(CASUAL);
    pair.act(0, play('A'));
    pair.act(1, play('a'));
    pair.rooms.sort_by_key(|room| room.state().seat());
    pair.rooms.each_ref().map(Room::state).map(RoomState::clone)
}

/// An offer and a candidate.
fn steps() -> Vec<HandshakeStep> {
    let fingerprint = ["a7"; 32].join(":");
    HandshakeStep::from_signal(&WebRtcSignal::Offer(format!(
        "a=ice-ufrag:abcd\r\na=ice-pwd:0123456789abcdefghijkl\r\n\
         a=fingerprint:sha-256 {fingerprint}\r\n\
         a=candidate:1 1 udp 7 2001:db8::5 40000 typ srflx raddr :: rport 0\r\n"
    )))
}

#[test]
fn a_call_passes_in_the_shapes_of_peerjs_and_nothing_shows_the_code() {
    let [mut host, mut guest] = unmet();
    let mut seen = talk(&mut [&mut host, &mut guest], SECOND);
    assert_eq!([host.take_events(), guest.take_events()], both_came());
    steps()
        .into_iter()
        .for_each(|step| guest.client.send_step(CallId(7), step));
    seen.extend(talk(&mut [&mut host, &mut guest], 5 * SECOND / 2));
    let calls = steps()
        .into_iter()
        .map(|step| IntroducerEvent::Call(CallId(7), step));
    assert_eq!(host.take_events(), Vec::from_iter(calls));

    for message in seen {
        let fields = message["payload"].as_object().unwrap().keys();
        let expected = match message["type"].as_str().unwrap() {
            "OFFER" => "connectionId label reliable sdp serialization type",
            "ANSWER" => "connectionId sdp type",
            "CANDIDATE" => "candidate connectionId type",
            other => panic!("{other}"),
        };
        let mut fields: Vec<_> = fields.map(String::as_str).collect();
        fields.sort();
        assert_eq!(fields.join(" "), expected);
        assert!(!message.to_string().contains(&CODE.to_string()[1..11]));
    }
}

/// Two releases can meet only if they derive the same ids.
#[test]
fn the_ids_are_those_of_the_protocol() {
    let [host, guest] = met();
    let ids =
        [&unmet()[0], &Peer::new(&host, 1), &Peer::new(&guest, 2)].map(|peer| peer.id.clone());
    assert_eq!(
        ids,
        [
            "1212bf27e94cb8506761aedb8b23b713",
            "855511d268685de7804c9f04e8ffa226",
            "7cf21956747b8252f77eaa9961852490"
        ]
    );
}

#[test]
fn whichever_of_two_who_have_met_comes_second_finds_the_other_at_once() {
    for first in 0..2 {
        let states = met();
        let mut waiting = Peer::new(&states[first], 1);
        talk(&mut [&mut waiting], SECOND);
        let mut late = Peer::new(&states[1 - first], 2);
        talk(&mut [&mut waiting, &mut late], 2 * SECOND);
        assert_eq!([waiting.events, late.events], both_came());
    }
}

#[test]
fn a_guest_whose_save_is_from_before_the_meeting_is_still_let_in() {
    let mut host = Peer::new(&met()[0], 3);
    let mut guest = Peer::new(&RoomState::guest(key(2)), 4);
    talk(&mut [&mut host, &mut guest], SECOND);
    assert_eq!([host.events, guest.events], both_came());
}

#[test]
fn after_the_meeting_the_code_alone_gets_no_seat_and_blocks_nothing() {
    let [mut host, mut guest] = met().map(|state| Peer::new(&state, 5));
    let mut squatter = Peer::new(&RoomState::host(CASUAL, key(8)), 8);
    let mut stranger = Peer::new(&RoomState::guest(key(9)), 9);
    let seen = talk(&mut [&mut host, &mut guest, &mut squatter], SECOND);
    assert!(seen.iter().all(|message| message["dst"] != *squatter.id));
    assert_eq!([host.take_events(), guest.take_events()], both_came());

    // Not even with an introducer that delivers the hello to the host's secret id.
    for hello in stranger.sends(SECOND) {
        host.gets(&hello, SECOND);
    }
    assert!(host.sends(SECOND).is_empty() && host.events.is_empty());
}

#[test]
fn a_message_that_is_changed_in_any_one_place_is_passed_over() {
    let [mut host, mut guest] = unmet();
    talk(&mut [&mut host, &mut guest], SECOND);
    steps()
        .into_iter()
        .for_each(|step| guest.client.send_step(CallId(7), step));
    for message in guest.sends(SECOND) {
        let signed = ["/payload/sdp/sdp", "/payload/candidate/candidate"];
        for field in [signed[0], signed[1], "/payload/connectionId", "/src"] {
            let text = message.pointer(field).and_then(Value::as_str);
            let text = text.unwrap_or_default().trim_end();
            // The last 32 digits prove a name, and this host knows none yet.
            let covered = text.len()
                - if signed.contains(&field) {
                    text.len().min(32)
                } else {
                    0
                };
            for at in 0..covered {
                let other = if &text[at..=at] == "1" { "2" } else { "1" };
                let mut changed = message.clone();
                *changed.pointer_mut(field).unwrap() =
                    [&text[..at], other, &text[at + 1..]].concat().into();
                assert_eq!(
                    host.client.receive(&changed.to_string(), SECOND),
                    [],
                    "{changed}"
                );
            }
        }
        let padded = format!("{message}{}", " ".repeat(8192));
        assert_eq!(host.client.receive(&padded, SECOND), []);
        assert_eq!(host.client.receive(&message.to_string(), SECOND).len(), 1);
    }
    for kind in ["OPEN", "ID-TAKEN", "ERROR", "LEAVE", "EXPIRE"] {
        let spoof = json!({ "type": kind, "src": "stranger" }).to_string();
        assert_eq!(host.client.receive(&spoof, SECOND), []);
    }
}

#[test]
fn a_flood_of_hellos_gets_few_answers() {
    let [mut host, mut guest] = unmet();
    let hello = guest.sends(SECOND).remove(0);
    (0..10_000).for_each(|_| host.gets(&hello, SECOND));
    let answers = host.sends(SECOND);
    assert_eq!(
        answers
            .iter()
            .filter(|message| message["type"] == "ANSWER")
            .count(),
        8
    );
}

#[test]
fn an_hour_of_waiting_keeps_the_heartbeat_and_asks_ever_less_often() {
    let count = |mut peer: Peer| {
        let sent: Vec<_> = (1..=3600).flat_map(|at| peer.sends(at * SECOND)).collect();
        ["HEARTBEAT", "OFFER"].map(|kind| {
            sent.iter()
                .filter(|message| message["type"] == kind)
                .count()
        })
    };
    let [host, _] = unmet();
    assert_eq!(count(host), [720, 0]);
    assert_eq!(count(Peer::new(&met()[1], 1)), [720, 141]);
}

#[test]
fn an_earlier_session_is_told_that_it_has_been_replaced() {
    let [host, guest] = met();
    let mut host = Peer::new(&host, 1);
    let mut first = Peer::new(&guest, 2);
    talk(&mut [&mut host, &mut first], SECOND);
    talk(&mut [&mut host, &mut Peer::new(&guest, 3)], 2 * SECOND);
    first.client.reset_backoff();
    talk(&mut [&mut host, &mut first], 3 * SECOND);
    assert_eq!(
        first.events,
        [IntroducerEvent::FriendCame, IntroducerEvent::Replaced]
    );
    assert_eq!(host.events, [const { IntroducerEvent::FriendCame }; 2]);
}

#[test]
fn a_guest_whose_id_is_taken_uses_another() {
    let mut guest = Peer::new(&met()[1], 1);
    let introducer = "peerjs:a.test".parse().unwrap();
    let before = guest.client.url(&introducer);
    guest.gets(&json!({ "type": "ID-TAKEN" }), SECOND);
    assert_eq!(guest.events, [IntroducerEvent::Taken]);
    assert_ne!(guest.client.url(&introducer), before);
}
