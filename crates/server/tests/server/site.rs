use std::{fs, io::Read, process::Stdio};

use mangala_room::Seat;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    client::{Client, claim, token},
    server::{Server, command},
};

const HASHED: &str = "game.0123456789abcdef.wasm";

fn site() -> (Server, TempDir) {
    let folder = TempDir::new().unwrap();
    let web = folder.path().join("web");
    fs::create_dir(&web).unwrap();
    let packed = ["br", "gz"].map(|packing| format!("{HASHED}.{packing}"));
    for name in [
        "index.html",
        "sw.js",
        "../private",
        HASHED,
        &packed[0],
        &packed[1],
    ] {
        fs::write(web.join(name), name).unwrap();
    }
    (Server::start(&["--web", web.to_str().unwrap()]), folder)
}

fn header<'a>(response: &'a str, name: &str) -> Option<&'a str> {
    let mut lines = response.lines();
    lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

#[test]
fn a_hashed_file_is_immutable_and_comes_precompressed() {
    let (server, _folder) = site();
    for (accepted, encoding, ending) in [
        ("gzip, deflate, br", Some("br"), ".br"),
        ("gzip", Some("gzip"), ".gz"),
        ("identity", None, ".wasm"),
    ] {
        let response = server.get(
            &format!("/{HASHED}"),
            &format!("Accept-Encoding: {accepted}\r\n"),
        );
        assert!(response.ends_with(ending), "{response}");
        assert_eq!(header(&response, "content-encoding"), encoding);
        assert_eq!(header(&response, "content-type"), Some("application/wasm"));
        assert_eq!(header(&response, "vary"), Some("Accept-Encoding"));
        assert!(
            header(&response, "cache-control")
                .unwrap()
                .contains("immutable")
        );
    }
}

#[test]
fn all_else_is_revalidated() {
    let (server, _folder) = site();
    for path in ["/", "/?room=12345671", "/sw.js"] {
        let response = server.get(path, "");
        assert!(response.starts_with("HTTP/1.1 200"), "{response}");
        assert_eq!(header(&response, "cache-control"), Some("no-cache"));
        let unchanged = format!("If-None-Match: {}\r\n", header(&response, "etag").unwrap());
        assert!(server.get(path, &unchanged).starts_with("HTTP/1.1 304"));
    }
    for path in ["/old.0123456789abcdef.js", "/../private", "/%2e%2e/private"] {
        let response = server.get(path, "");
        assert!(response.starts_with("HTTP/1.1 404"), "{response}");
        assert_eq!(header(&response, "cache-control"), Some("no-cache"));
    }
}

#[test]
fn the_phones_link_files_are_served_once_their_apps_are_named() {
    const PATHS: [&str; 2] = [
        "/.well-known/assetlinks.json",
        "/.well-known/apple-app-site-association",
    ];
    let fingerprint = "ab".repeat(32);
    let named = Server::start(&[
        "--android-package=org.example.mangala",
        &format!("--android-fingerprint={fingerprint}"),
        "--apple-app-id=TEAM.org.example.mangala",
    ]);
    let unnamed = Server::start(&[]);
    let [android, apple] = PATHS.map(|path| {
        assert!(unnamed.get(path, "").starts_with("HTTP/1.1 404"));
        let response = named.get(path, "");
        assert_eq!(header(&response, "content-type"), Some("application/json"));
        serde_json::from_str::<Value>(response.lines().last().unwrap()).unwrap()
    });
    let target = &android[0]["target"];
    assert_eq!(target["package_name"], "org.example.mangala");
    assert_eq!(
        target["sha256_cert_fingerprints"],
        json!([(["AB"; 32].join(":"))])
    );
    let details = &apple["applinks"]["details"][0];
    assert_eq!(details["appIDs"][0], "TEAM.org.example.mangala");
    // Safari would open these with none of the app's games, homework or classes.
    let links = details["components"].as_array().unwrap();
    for link in [
        json!({ "?": { "puzzle": "?*" } }),
        json!({ "?": { "tournament": "?*" } }),
        json!({ "#": "turn=?*" }),
        json!({ "#": "answer=?*" }),
    ] {
        assert!(links.contains(&link), "{link}");
    }
}

#[test]
fn a_bad_flag_gets_one_line_that_names_it() {
    let taken = Server::start(&[]);
    for (flag, named) in [
        ("--listen=nowhere", "--listen"),
        (&format!("--listen={}", taken.address), "cannot listen on"),
        ("--web=no-such-folder", "no-such-folder has no index.html"),
        ("--ice=example.org", "stun:"),
        ("--ice=turn:example.org", "--turn-secret"),
        ("--android-package=org.example", "--android-fingerprint"),
    ] {
        let output = command().arg(flag).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(
            complaint.contains(named) && complaint.lines().count() == 1,
            "{complaint}"
        );
    }
}

#[test]
#[cfg(unix)]
fn it_stops_cleanly_and_has_logged_no_token_code_or_address() {
    let flags = ["--listen=127.0.0.1:0", "--log=debug", "--proxy=127.0.0.1"];
    let mut server = Server::run(command().args(flags).stderr(Stdio::piped()));
    let sit = |own| {
        Client::sit(
            server.address,
            234_567,
            claim(Seat::Host, own, None),
            "203.0.113.5",
        )
    };
    let (mut host, _) = sit(1);
    let _ = sit(2);
    let child = &mut server.process.0;
    let terminate = format!("kill -TERM {}", child.id());
    std::process::Command::new("sh")
        .args(["-c", &terminate])
        .status()
        .unwrap();
    assert!(host.socket.read().unwrap().is_close());
    assert!(child.wait().unwrap().success());

    let mut log = String::new();
    child
        .stderr
        .take()
        .unwrap()
        .read_to_string(&mut log)
        .unwrap();
    assert!(log.contains("Taken") && log.contains("stopped"), "{log}");
    for secret in [json!(token(2)).as_str().unwrap(), "12345671", "203.0.113.5"] {
        assert!(!log.contains(secret), "{log}");
    }
}
