//! What version 1's devices and server said, which any later one must take, and say, alike.

use std::collections::BTreeMap;

use mangala_room::{
    Code,
    signalling::{ClientMessage, ServerMessage, SignalData},
};
use matchbox_protocol::{PeerEvent, PeerRequest};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    holds::holds,
    support::{client::Client, server::Server},
};

/// A device's number, `>` for what it says or `<` for what it is told, and the message.
const TRANSCRIPT: &str = include_str!("../../../room/tests/fixtures/wire/server.txt");

fn lines() -> impl Iterator<Item = [&'static str; 3]> {
    let fields = |line: &'static str| Vec::from_iter(line.splitn(3, ' ')).try_into().unwrap();
    TRANSCRIPT.lines().map(fields)
}

#[test]
fn the_server_answers_version_1_as_it_was_answered() {
    let server = Server::start(&["--ice", "stun:relay.invalid"]);
    let path = format!("/rooms/{}", Code::on_server(0));
    let mut devices = BTreeMap::new();
    for [number, way, text] in lines().filter(|line| !line[2].contains("IdAssigned")) {
        (devices.entry(number)).or_insert_with(|| Client::open(server.address, &path, ""));
        let text = devices
            .iter()
            .fold(text.to_owned(), |text, (number, device)| {
                let written = format!("00000000-0000-0000-0000-00000000000{number}");
                text.replace(&written, device.id.as_str().unwrap())
            });
        let device = devices.get_mut(number).unwrap();
        let message = text.parse().unwrap();
        if way == ">" {
            device.send(message);
        } else {
            let told = device.next();
            assert!(holds(&told, &message), "{number} < {text}\n{told}");
        }
    }
}

#[test]
fn a_device_reads_and_writes_every_message_of_version_1() {
    fn again<T: Serialize + DeserializeOwned>(text: &str) -> Option<Value> {
        Some(json!(serde_json::from_str::<T>(text).ok()?))
    }
    for [_, way, text] in lines() {
        let again = match way {
            ">" => again::<ClientMessage>(text).or_else(|| again::<PeerRequest<SignalData>>(text)),
            _ => again::<ServerMessage>(text).or_else(|| again::<PeerEvent<SignalData>>(text)),
        };
        assert!(holds(&again.expect(text), &text.parse().unwrap()), "{text}");
    }
}
