//! matchbox panics on whatever its WebRTC stack refuses, and the shipped profile aborts on a panic.
//! So a server that alters and invents signals, as a friend could too, must not end either player.

use std::{
    io::ErrorKind,
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{Error, Message, WebSocket};

use crate::support::{
    network::{Host, INTERNET, is_isolated, isolated},
    player::{Player, finish},
};

const PEER: &str = "00000000-0000-4000-8000-000000000001";
const ROUND: Duration = Duration::from_millis(300);

/// What the server offers, in each round in turn. Every address lies inside the sandbox.
fn offers() -> Vec<Value> {
    let long = format!("stun:{}.test", ["a".repeat(80), "b".repeat(160)].join("."));
    let at = format!("turn:{INTERNET}");
    let login = json!(["a", "b"]);
    [
        (json!([]), Value::Null, Value::Null),
        (json!(["", "stun:", "stun://a", "turn:a:0", "http://a.test"]), login.clone(), json!("::")),
        (json!(["stun:[::1]", "stun:[::]:1", "stun:0.0.0.0:65535"]), Value::Null, json!("0.0.0.0")),
        (json!(["stun:-", "stun:a.test", long]), Value::Null, json!("224.0.0.1")),
        (json!([at, "turn:[2001:db8::1]?transport=udp"]), login.clone(), json!("fe80::1")),
        (json!([at, "turns:a.test", "turn:a.test?transport=tcp"]), json!(["", ""]), json!("::1")),
        (json!([at]), json!(["\u{0}", " \n"]), json!("255.255.255.255")),
        (json!([at]), json!(["ş", "x".repeat(3000)]), json!("127.0.0.1")),
        (json!(vec![at; 200]), login, json!("::ffff:198.51.100.1")),
    ]
    .map(|(urls, login, friend_at)| {
        json!({ "urls": urls, "login": login, "friend_at": friend_at, "forwards": false })
    })
    .into()
}

/// A field of a description or a candidate, and what is put in it. Some pass every check.
fn alterations() -> Vec<(&'static str, Value)> {
    let texts =
        |name, texts: &[&str]| Vec::from_iter(texts.iter().map(|&text| (name, json!(text))));
    let longest = "+/".repeat(128);
    let zeros = ["00"; 32].join(":");
    let name = format!("{}.local", "-".repeat(63));
    let addresses = [
        "",
        "a b",
        "::",
        "fe80::1",
        "::ffff:0.0.0.0",
        "255.255.255.255",
        "-.local",
    ];
    [
        texts("ufrag", &["", "abc", "////", "ab\r\nm=audio", &longest]),
        texts("password", &["short", &longest]),
        texts("fingerprint", &["", "é", &zeros, &zeros.replace('0', "f")]),
        texts("address", &[&addresses[..], &[&name]].concat()),
        texts("kind", &["srflx", "relay", "prflx"]),
        vec![("passive", json!(true)), ("passive", json!(false))],
        vec![("priority", json!(0)), ("priority", json!(u32::MAX))],
        vec![("port", json!(0)), ("port", json!(65535))],
    ]
    .concat()
}

struct Server([WebSocket<TcpStream>; 2]);

impl Server {
    fn send(&mut self, seat: usize, message: Value) {
        let sent = self.0[seat].send(Message::text(message.to_string()));
        sent.expect("the player is still running");
    }

    fn signal(&mut self, seat: usize, data: Value) {
        self.send(seat, json!({ "Signal": { "sender": PEER, "data": data } }));
    }

    /// Has the guest call again, and passes each signal on as those that `alter` makes of it.
    fn round(&mut self, offer: &Value, length: Duration, alter: impl Fn(Value) -> Vec<Value>) {
        for seat in [0, 1] {
            self.send(seat, json!({ "IdAssigned": PEER }));
            self.send(seat, json!({ "Seated": { "alone": false } }));
            self.send(seat, json!({ "Ways": offer }));
            self.send(seat, json!({ "NewPeer": PEER }));
        }
        let start = Instant::now();
        for seat in [0, 1].into_iter().cycle() {
            let message: Value = match self.0[seat].read() {
                _ if start.elapsed() > length => return,
                Ok(message) => serde_json::from_slice(&message.into_data()).unwrap_or_default(),
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => continue,
                Err(error) => panic!("a player has ended, offered {offer}: {error}"),
            };
            match message.pointer("/Signal/data") {
                Some(data) => {
                    (alter(data.clone()).into_iter()).for_each(|data| self.signal(1 - seat, data))
                }
                None => self.send(seat, json!("Pong")),
            }
        }
    }
}

fn accept(listener: &TcpListener) -> WebSocket<TcpStream> {
    let socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
    (socket.get_ref().set_read_timeout(Some(ROUND / 60))).unwrap();
    socket
}

/// The step's own fields, whatever kind of step it is.
fn fields(data: &mut Value) -> Option<&mut Value> {
    data.pointer_mut("/Call/1")?
        .as_object_mut()?
        .values_mut()
        .next()
}

fn survive(program: Option<PathBuf>, linger: Duration) {
    let listener = TcpListener::bind((INTERNET, 80)).unwrap();
    let hosts = [Host::new(), Host::new()];
    let url = format!("http://{INTERNET}");
    let mut host = Player::start_as(program.clone(), &hosts[0], &["--server", &url]);
    let first = accept(&listener);
    let link = host.until(|report| !report.link.is_empty()).link;
    let guest = Player::start_as(program, &hosts[1], &[&link]);
    let mut server = Server([first, accept(&listener)]);
    let plain = offers().remove(0);

    for offer in offers() {
        server.round(&offer, ROUND, |data| vec![data]);
    }
    for (name, value) in alterations() {
        server.round(&plain, ROUND, |mut data| {
            if let Some(field) = fields(&mut data).and_then(|fields| fields.get_mut(name)) {
                field.clone_from(&value);
            }
            vec![data]
        });
    }
    // Each step as every kind, many times over: offers to the caller, answers to nobody's offer.
    server.round(&plain, 3 * ROUND, |mut data| {
        let number = data["Call"][0].clone();
        let fields = fields(&mut data).cloned();
        let kinds = ["Answer", "Candidate", "Offer"].repeat(20).into_iter();
        Vec::from_iter(kinds.map(|kind| json!({ "Call": [number, { kind: fields }] })))
    });
    // A call that finds no path, for as long as WebRTC takes to give up.
    server.round(&plain, linger, |data| {
        Vec::from_iter(data["Call"][1].get("Candidate").is_none().then_some(data))
    });

    let honest = thread::spawn(move || server.round(&plain, 10 * ROUND, |data| vec![data]));
    let mut players = [host, guest];
    finish(&mut players, "PeerToPeer");
    honest.join().unwrap();
}

#[test]
fn players_outlive_a_server_that_tampers() {
    isolated(|| survive(None, ROUND));
}

#[test]
#[ignore = "builds the player as it is shipped"]
fn so_they_do_in_the_shipped_profile() {
    if !is_isolated() {
        let build = "build --quiet --package mangala-link --example player --profile small";
        let built = Command::new(env!("CARGO")).args(build.split(' ')).status();
        assert!(built.unwrap().success());
    }
    isolated(|| {
        let program =
            Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("small/examples/player");
        survive(Some(program), Duration::from_secs(40));
    });
}
