//! The messages and refusals that the transcript lacks.

use mangala_room::{
    handshake::{CallId, HandshakeStep, WebRtcSignal},
    signalling::{Refusal, ServerMessage, SignalData, TurnLogin},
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
        let message = json!({ "Refused": name });
        let notice = ServerMessage::Refused(refusal);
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
    let ServerMessage::IceConfig(ice) = notice else {
        panic!("{notice:?}")
    };
    assert_eq!(ice.urls, ["turn:relay.invalid:3478?transport=udp"]);
    let TurnLogin { user, password } = ice.login.unwrap();
    assert_eq!([user, password], ["1798000000:12345671", "c2VjcmV0"]);
    assert_eq!(ice.friend_at, "2001:db8::7".parse().ok());
    assert!(!ice.forwards);
}

/// What a device hands its WebRTC stack for `step`, which it must also write as it came.
fn signal(step: Value) -> WebRtcSignal {
    let message = json!({ "Call": [7, step] });
    let data: SignalData = serde_json::from_value(message.clone()).unwrap();
    assert!(holds(&json!(data), &message), "{message}");
    let SignalData::Call(CallId(7), step) = data else {
        panic!("{data:?}")
    };
    let signal = step.to_signal().expect("the step is sound");
    assert_eq!(HandshakeStep::from_signal(&signal), [step]);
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
        let (("Offer", WebRtcSignal::Offer(sdp)) | ("Answer", WebRtcSignal::Answer(sdp))) =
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
            assert!(sdp.lines().any(|written| written == line), "{line}\n{sdp}");
        }
    }
    for (kind, address) in [
        ("host", "0f3a-77.local"),
        ("host", "2001:db8::7"),
        ("srflx", "198.51.100.9"),
        ("relay", "203.0.113.5"),
    ] {
        let fields = json!({ "kind": kind, "priority": 1694, "address": address, "port": 50000 });
        let WebRtcSignal::IceCandidate(text) = signal(json!({ "Candidate": fields })) else {
            panic!("a candidate is read as another step")
        };
        let expected = format!(" 1694 {address} 50000 typ {kind}");
        assert!(text.contains(&expected), "{text}");
    }
}
