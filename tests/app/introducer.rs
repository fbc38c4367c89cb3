//! A fresh install's way to a friend, through the real PeerServer.

use std::{net::TcpListener, thread, time::Duration};

use mangala::Signal;
use mangala_saves::Settings;

use crate::{
    rooms::{exchange, type_code},
    support::{
        Phone, Sent,
        network::{PeerServer, both_play, fresh_install, isolated},
    },
};

#[test]
fn two_fresh_installs_agree_read_a_code_aloud_and_finish_a_game() {
    isolated(|| {
        let _introducer = PeerServer::start();
        let mut host = Phone::start(fresh_install(), "");
        assert_eq!(
            host.taps("more against-friend play room-create").screen(),
            "consent"
        );
        assert!(host.label("internet-hosts").contains("127.0.0.1"));
        let code = host.taps("internet-allow").label("room-code");
        assert!(code.len() == 12 && code.starts_with('0') && host.find("room-link").is_none());
        let Some(Sent::Share(message)) = host.taps("room-share").device.take_sent().pop() else {
            panic!("nothing was shared")
        };
        assert!(message.contains("type this code") && message.replace(' ', "").ends_with(&code));

        let mut guest = Phone::start(fresh_install(), "vs=friend");
        type_code(&mut guest, &code);
        both_play([guest.taps("internet-allow"), &mut host]);
        exchange(&mut host, &mut guest);

        // The answer is remembered, and the seat with it.
        let mut guest = guest.restart("");
        while host.settle().screen() == "play" {
            exchange(&mut host, &mut guest);
        }
        assert_eq!(guest.screen(), "result");
        assert_eq!(
            guest.taps("home against-friend play room-create").screen(),
            "lobby"
        );
    });
}

#[test]
fn nothing_is_sent_without_consent_and_the_answer_can_be_changed() {
    isolated(|| {
        let listener = TcpListener::bind("127.0.0.1:9000").unwrap();
        listener.set_nonblocking(true).unwrap();
        let is_called = || {
            thread::sleep(Duration::from_millis(500));
            listener.incoming().map_while(Result::ok).count() > 0
        };
        let mut phone = Phone::start(fresh_install(), "room=000000000000");
        assert!(phone.screen() == "consent" && !is_called());
        assert!(
            phone
                .taps("internet-decline")
                .label("room-error")
                .contains("needs the internet")
        );
        assert!(
            !phone
                .taps("room-create")
                .label("room-code")
                .starts_with('0'),
            "on the Wi-Fi"
        );
        assert!(!is_called());

        phone.taps("back confirm back settings internet internet-allow");
        assert!(phone.control("internet").checked && !is_called());
        phone.taps("back more against-friend play room-create-wifi");
        assert!(!phone.label("room-code").starts_with('0') && !is_called());
        phone.taps("back confirm").tap("room-create");
        assert!(phone.frames(2).label("room-code").starts_with('0'));
        while !is_called() {}
    });
}

#[test]
fn withdrawing_consent_closes_the_connection_and_keeps_the_game() {
    isolated(|| {
        let _introducer = PeerServer::start();
        let agreed = || fresh_install().with(|settings| settings.internet = Some(true));
        let mut host = Phone::start(agreed(), "vs=friend");
        let code = host.taps("room-create").label("room-code");
        let mut guest = Phone::start(agreed(), &format!("room={code}"));
        both_play([&mut guest, &mut host]);
        exchange(&mut host, &mut guest);
        guest.taps("pause settings internet back");
        host.until_it_says("Reconnecting");
        assert_eq!(guest.taps("continue").screen(), "consent");
        assert_eq!(
            guest.taps("internet-allow").position(),
            host.settle().position()
        );
    });
}

#[test]
fn an_introducer_that_a_link_names_needs_no_consent_and_is_not_remembered() {
    isolated(|| {
        let _introducer = PeerServer::start();
        let mut host = Phone::open("vs=friend&server=peerjs:ws://127.0.0.1:9000");
        let link = host.taps("room-create").label("room-link");
        let mut guest = Phone::start(fresh_install(), "");
        both_play([guest.post(Signal::Link(link)), &mut host]);
        for phone in [&mut host, &mut guest] {
            let settings = phone.library().load::<Settings>();
            assert_eq!((settings.server, settings.internet), (None, None));
        }
    });
}

#[test]
fn a_relay_is_pasted_into_settings_and_its_password_is_not_shown() {
    let mut phone = Phone::open("");
    phone
        .taps("settings advanced")
        .post(Signal::Pasted("turn:a.test:3478".into()));
    assert!(phone.label("notice").contains("user name and a password"));
    phone
        .taps("notice")
        .post(Signal::Pasted("turn:a.test:3478 pupil s3cret\n".into()));
    let mut phone = phone.restart("");
    assert_eq!(
        phone.taps("settings advanced").label("relay"),
        "turn:a.test:3478"
    );
    assert!(!phone.describe().contains("s3cret"));
    assert!(
        phone
            .taps("relay-forget")
            .label("relay")
            .starts_with("None")
    );
}
