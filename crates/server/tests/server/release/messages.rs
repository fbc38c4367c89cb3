//! The messages and refusals that the transcript lacks.

use mangala_room::{
    handshake::{Signal, Step},
    lobby::{Parcel, Refusal, ServerMessage},
};
use serde_json::{Value, json};

use crate::holds::holds;

#[test]
fn each_refusal_means_what_it_did() {
    for (name, refusal) in [
        ("Unknown", Refusal::Unknown),
        ("Full", Refusal::Full),
        ("Taken", Refusal::Taken),
        ("Closed", Refusal::Closed),
        ("Replaced", Refusal::Replaced),
        ("Version", Refusal::Version),
        ("TooMany", Refusal::TooMany),
        ("Busy", Refusal::Busy),
        ("Misbehaved", Refusal::Misbehaved),
    ] {
        let (message, notice) = (json!({ "Refused": name }), ServerMessage::Refused(refusal));
        assert!(holds(&json!(notice), &message), "{name}");
        assert_eq!(
            serde_json::from_value::<ServerMessage>(message).unwrap(),
            notice
        );
    }
}

#[test]
fn a_device_reads_a_relays_login() {
    let message = json!({ "Ways": {
        "urls": ["turn:relay.invalid:3478?transport=udp"],
        "login": ["1798000000:12345671", "c2VjcmV0"],
        "friend_at": "2001:db8::7",
        "forwards": false,
    } });
    let notice: ServerMessage = serde_json::from_value(message.clone()).unwrap();
    assert!(holds(&json!(notice), &message));
    let ServerMessage::Ways(ways) = notice else {
        panic!("{notice:?}")
    };
    assert_eq!(ways.urls, ["turn:relay.invalid:3478?transport=udp"]);
    let (user, password) = ways.login.unwrap();
    assert_eq!([user, password], ["1798000000:12345671", "c2VjcmV0"]);
    assert_eq!(ways.friend_at, "2001:db8::7".parse().ok());
    assert!(!ways.forwards);
}

/// What a device hands its WebRTC stack for `step`, which it must also write as it came.
fn signal(step: Value) -> Signal {
    let message = json!({ "Call": [7, step] });
    let parcel: Parcel = serde_json::from_value(message.clone()).unwrap();
    assert!(holds(&json!(parcel), &message), "{message}");
    let Parcel::Call(7, step) = parcel else {
        panic!("{parcel:?}")
    };
    let signal = step.to_signal().expect("the step is sound");
    assert_eq!(Step::from_signal(&signal), [step]);
    signal
}

#[test]
fn each_step_of_a_call_means_what_it_did() {
    let fingerprint = ["A7"; 32].join(":");
    let session = |passive| {
        let password = "0123456789abcdefghijkl";
        json!({ "ufrag": "ab+/", "password": password, "fingerprint": fingerprint, "passive": passive })
    };
    for (kind, passive, setup) in [
        ("Offer", false, "actpass"),
        ("Answer", false, "active"),
        ("Answer", true, "passive"),
    ] {
        let (("Offer", Signal::Offer(sdp)) | ("Answer", Signal::Answer(sdp))) =
            (kind, signal(json!({ kind: session(passive) })))
        else {
            panic!("{kind} is read as another step")
        };
        for line in [
            "a=ice-ufrag:ab+/",
            "a=ice-pwd:0123456789abcdefghijkl",
            &format!("a=fingerprint:sha-256 {fingerprint}"),
            &format!("a=setup:{setup}"),
        ] {
            assert!(sdp.lines().any(|it| it == line), "{line}\n{sdp}");
        }
    }
    for (kind, address) in [
        ("host", "0f3a-77.local"),
        ("host", "2001:db8::7"),
        ("srflx", "198.51.100.9"),
        ("relay", "203.0.113.5"),
    ] {
        let fields = json!({ "kind": kind, "priority": 1694, "address": address, "port": 50000 });
        let Signal::IceCandidate(text) = signal(json!({ "Candidate": fields })) else {
            panic!("a candidate is read as another step")
        };
        let expected = format!(" 1694 {address} 50000 typ {kind}");
        assert!(text.contains(&expected), "{text}");
    }
}
