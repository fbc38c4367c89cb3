//! Each of the server's settings, as a flag and as a variable.

use std::{
    fs,
    io::Read,
    process::{Command, Stdio},
    time::SystemTime,
};

use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, Mac};
use mangala_room::Seat::{Guest, Host};
use serde_json::{Value, json};

use super::routes::body;
use crate::{
    holds::holds,
    support::{
        client::{Client, claim},
        eventually,
        server::{Server, command},
    },
};

/// Two commands: one with these settings as flags, and one with them as variables.
fn commands(settings: &[(&str, &str)]) -> [Command; 2] {
    let [mut flags, mut variables] = [command(), command()];
    for &(name, value) in [("listen", "127.0.0.1:0")].iter().chain(settings) {
        flags.arg(format!("--{name}"));
        flags.args((value != "true").then_some(value));
        let name = name.to_uppercase().replace('-', "_");
        variables.env(format!("MANGALA_{name}"), value);
    }
    [flags, variables]
}

fn servers(settings: &[(&str, &str)]) -> [Server; 2] {
    commands(settings).map(|mut command| Server::run(&mut command))
}

/// Makes a room from the address `from`.
fn host(server: &Server, room: u64, from: &str) -> (Client, String) {
    Client::sit(server.address, room, claim(Host, 1, None), from)
}

/// The `Ways` that the host of room 12345671 is told when a guest comes from `from`.
fn ways(server: &Server, from: &str) -> Value {
    let (mut host, _) = host(server, 234_567, "");
    let _guest = Client::sit(server.address, 234_567, claim(Guest, 2, None), from);
    host.next()["Ways"].clone()
}

#[test]
fn listen_is_the_address_and_stays_local_unless_told() {
    for server in servers(&[]) {
        assert!(server.address.ip().is_loopback() && server.address.port() != 8080);
    }
    let help = command().arg("--help").output().unwrap();
    let help = String::from_utf8(help.stdout).unwrap();
    assert!(help.contains("[default: 127.0.0.1:8080]"), "{help}");
}

#[test]
fn version_prints_the_name_and_number() {
    for flag in ["--version", "-V"] {
        let output = command().arg(flag).output().unwrap();
        let expected = concat!("mangala-server ", env!("CARGO_PKG_VERSION"), "\n");
        assert_eq!(output.stdout, expected.as_bytes());
    }
}

#[test]
fn web_is_the_folder_that_is_served() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("assets")).unwrap();
    fs::write(folder.path().join("index.html"), "the page").unwrap();
    fs::write(folder.path().join("assets/seed.png"), "a seed").unwrap();
    for server in servers(&[("web", folder.path().to_str().unwrap())]) {
        for path in ["/", "/index.html", "/?room=12345671"] {
            assert_eq!(body(&server, path), "the page");
        }
        assert_eq!(body(&server, "/assets/seed.png"), "a seed");
    }
}

#[test]
fn proxy_lists_those_who_are_believed() {
    let hops = "203.0.113.5, 192.0.2.1";
    for server in servers(&[("proxy", "192.0.2.1,127.0.0.1")]) {
        assert_eq!(ways(&server, hops)["friend_at"], "203.0.113.5");
    }
    assert_eq!(ways(&Server::start(&[]), hops)["friend_at"], "127.0.0.1");
}

#[test]
fn ice_and_turn_secret_give_the_players_a_login_that_coturn_takes() {
    let urls = [
        "stun:relay.invalid",
        "turn:relay.invalid:3478?transport=udp",
        "turns:relay.invalid:5349",
    ];
    for server in servers(&[("ice", &urls.join(",")), ("turn-secret", "sesame")]) {
        let ways = ways(&server, "");
        assert_eq!(ways["urls"], json!(urls));
        let user = ways["login"][0].as_str().unwrap();
        let expiry: u64 = user.split(':').next().unwrap().parse().unwrap();
        assert!(expiry > SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs());
        let mac = Hmac::<sha1::Sha1>::new_from_slice(b"sesame").unwrap();
        let password = STANDARD.encode(mac.chain_update(user).finalize().into_bytes());
        assert_eq!(ways["login"][1], password);
    }
    let repeated = Server::start(&["--ice", "stun:a.invalid", "--ice", "stun:b.invalid"]);
    let expected = json!(["stun:a.invalid", "stun:b.invalid"]);
    assert_eq!(ways(&repeated, "")["urls"], expected);
}

#[test]
fn no_forwarding_turns_forwarding_off() {
    for server in servers(&[("no-forwarding", "true")]) {
        assert_eq!(ways(&server, "")["forwards"], false);
    }
    assert_eq!(ways(&Server::start(&[]), "")["forwards"], true);
}

#[test]
fn max_rooms_caps_the_server() {
    for server in servers(&[("max-rooms", "2")]) {
        let hosts = [1, 2, 3].map(|room| host(&server, room, ""));
        assert_eq!(
            hosts.map(|(_, answer)| answer),
            ["Seated", "Seated", "Busy"]
        );
    }
}

#[test]
fn max_per_address_caps_one_address() {
    for server in servers(&[("max-per-address", "1"), ("proxy", "127.0.0.1")]) {
        let hosts = [(1, "192.0.2.1"), (2, "192.0.2.1"), (3, "192.0.2.2")];
        let hosts = hosts.map(|(room, from)| host(&server, room, from));
        assert_eq!(
            hosts.map(|(_, answer)| answer),
            ["Seated", "TooMany", "Seated"]
        );
    }
}

#[test]
fn attempts_rations_guesses() {
    for server in servers(&[("attempts", "2")]) {
        let guess = |room| Client::sit(server.address, room, claim(Guest, 2, None), "").1;
        assert_eq!([guess(0), guess(1)], ["Unknown", "Unknown"]);
        assert!((2..100).any(|room| guess(room) == "TooMany"));
    }
}

#[test]
fn idle_seconds_frees_an_empty_room() {
    for server in servers(&[("idle-seconds", "1")]) {
        let host = host(&server, 1, "");
        assert_eq!(server.metric("rooms"), 1);
        drop(host);
        eventually("the room is freed", || server.metric("rooms") == 0);
    }
}

#[test]
fn log_sets_how_much_is_written_to_standard_error() {
    for (level, is_chatty) in [
        ("error", false),
        ("warn", false),
        ("info", true),
        ("debug", true),
    ] {
        for mut command in commands(&[("log", level)]) {
            let mut server = Server::run(command.stderr(Stdio::piped()));
            body(&server, "/healthz");
            let mut errors = server.process.0.stderr.take().unwrap();
            let mut log = String::new();
            drop(server);
            errors.read_to_string(&mut log).unwrap();
            assert_eq!(log.contains("INFO"), is_chatty, "{level}: {log}");
        }
    }
}

#[test]
fn the_apps_names_make_the_files_that_phones_ask_for() {
    let fingerprints = [["AB"; 32].join(":"), ["CD"; 32].join(":")];
    let android = json!([{
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": "org.example.mangala",
            "sha256_cert_fingerprints": fingerprints,
        },
    }]);
    for server in servers(&[
        ("android-package", "org.example.mangala"),
        (
            "android-fingerprint",
            &format!("{},{}", "ab".repeat(32), fingerprints[1]),
        ),
        ("apple-app-id", "ONE.org.example,TWO.org.example"),
    ]) {
        let file = |path| body(&server, path).parse::<Value>().unwrap();
        assert!(holds(&file("/.well-known/assetlinks.json"), &android));
        for path in [
            "/.well-known/apple-app-site-association",
            "/apple-app-site-association",
        ] {
            let details = &file(path)["applinks"]["details"][0];
            let apps = json!(["ONE.org.example", "TWO.org.example"]);
            assert_eq!(details["appIDs"], apps);
            let links = details["components"].as_array().unwrap();
            for name in ["room", "position"] {
                assert!(links.contains(&json!({ "?": { name: "?*" } })), "{name}");
            }
        }
    }
}
