use std::net::SocketAddrV4;

use mangala_room::{
    Address, AddressError, Code, CodeKind, Invitation, InvitationError, LinkKind, Relay, RelayError,
};

fn found(text: &str) -> Result<String, InvitationError> {
    Invitation::find(text).map(|invitation| invitation.to_string())
}

#[test]
fn every_wrong_digit_and_every_swap_is_caught() {
    let wifi = Code::on_wifi("192.168.1.20:27483".parse().unwrap()).unwrap();
    let numbered = |n: u64| {
        [
            Code::on_server(n * 104_729),
            Code::on_introducer(n * 49_979_687),
        ]
    };
    for code in (0..200).flat_map(numbered).chain([wifi]) {
        let digits = code.to_string().into_bytes();
        let read = |digits: &[u8]| str::from_utf8(digits).unwrap().parse::<Code>();
        assert_eq!(read(&digits), Ok(code));
        for at in 0..digits.len() {
            let mut swapped = digits.clone();
            swapped.swap(at, at.saturating_sub(1));
            let wrong =
                (b'0'..=b'9').map(|digit| [&digits[..at], &[digit], &digits[at + 1..]].concat());
            for typed in wrong.chain([swapped]).filter(|typed| *typed != digits) {
                assert!(read(&typed).is_err());
            }
        }
    }
}

#[test]
fn a_wifi_code_carries_any_address() {
    for ip in ["0.0.0.0", "10.1.2.3", "255.255.255.255"] {
        for port in Code::WIFI_PORTS {
            let host = SocketAddrV4::new(ip.parse().unwrap(), port);
            let digits = Code::on_wifi(host).unwrap().to_string();
            assert!(Code::is_complete(&digits) && !Code::is_complete(&digits[..11]));
            let invitation = Invitation::find(&Code::group(&digits)).unwrap();
            assert_eq!(invitation.room_server(), Some(host.into()));
        }
    }
    assert_eq!(Code::on_server(u64::MAX).wifi_host(), None);
}

#[test]
fn a_code_is_found_as_people_send_it() {
    for text in [
        "12345671",
        " 1234 5671\r\n",
        "12-34-56-71",
        "1 2 3 4 5 6 7 1",
        "1234\u{a0}–\u{a0}5671",
        "\u{feff}\u{202a}1234 5671\u{202c}",
        "١٢٣٤ ٥٦٧١",
        "[14:05, 25.12.2026] Oda kodu: 1234 5671, 5 dakikaya gel",
        "2026-12-25 14:05 1234 5671",
        "mangala://join?room=12345671",
    ] {
        assert_eq!(found(text).as_deref(), Ok("12345671"), "{text}");
    }
}

#[test]
fn a_link_is_found_as_people_send_it() {
    for text in [
        "https://example.org/oyun/?room=12345671",
        "Gel oynayalım!https://example.org/oyun/?room=12345671.",
        "(HTTPS://Example.org:443/oyun/index.html?lang=tr&room=1234-5671&fbclid=9#top)",
        "<example.org/oyun?room=1234%205671>",
        "https://example.org/oyun/?room=1234 5671",
        "Kod 9999 9999 değil: https://example.org/oyun/?room=1234 5671 olacak",
        "https://old.example/?room=11111111 yok, bu: https://example.org/oyun/?room=12345671",
    ] {
        let link = "https://example.org/oyun/?room=12345671";
        assert_eq!(found(text).as_deref(), Ok(link), "{text}");
    }
}

#[test]
fn a_link_from_a_static_host_names_its_server() {
    let link = "https://pages.example/m/?room=12345671&server=http://[::1]:8080/sub";
    let invitation = Invitation::find(link).unwrap();
    assert_eq!(invitation.to_string(), link);
    let url = invitation
        .room_server()
        .unwrap()
        .socket_url(invitation.code);
    assert_eq!(url, "ws://[::1]:8080/sub/rooms/12345671");
}

#[test]
fn a_halls_link_has_its_own_parameter_and_the_owners_key() {
    let link = "https://a.example/m/?watch=12345671&server=https://b.example&key=K";
    let invitation = Invitation::find_as(LinkKind::Watch, link).unwrap();
    assert_eq!(invitation.link(LinkKind::Watch, Some("K")), link);
    let bare = Invitation::from(invitation.code).link(LinkKind::Tournament, Some("K"));
    assert_eq!(bare, "mangala://open?tournament=12345671&key=K");
}

#[test]
fn a_bad_text_is_told_what_is_wrong() {
    assert_eq!(found("merhaba"), Err(InvitationError::NoCode));
    assert_eq!(found("1234 567"), Err(InvitationError::Incomplete));
    assert_eq!(found("1234 5672"), Err(InvitationError::Typo));
    assert_eq!(found("1234 5671 0000 0"), Err(InvitationError::Typo));
    assert_eq!(
        found("https://a.example/?room=12345672"),
        Err(InvitationError::Typo)
    );
    assert_eq!(
        found("https://a.example/?room=123"),
        Err(InvitationError::Incomplete)
    );
    assert_eq!(found(&"1".repeat(20_000)), Err(InvitationError::TooLong));
    for (text, error) in [
        ("ftp://example.org", AddressError::Scheme),
        ("https://user@example.org", AddressError::Host),
        ("https://300.1.1.1", AddressError::Host),
        ("", AddressError::Host),
        ("example.org:99999", AddressError::Port),
        ("example.org/a b", AddressError::Path),
    ] {
        assert_eq!(text.parse::<Address>(), Err(error), "{text}");
    }
}

#[test]
fn an_introducers_code_has_twelve_digits_from_zero_and_ten_billion_values() {
    let [first, last, round] = [0, 9_999_999_999, 10_000_000_000].map(Code::on_introducer);
    assert_eq!((first.grouped().as_str(), first), ("0000 0000 0000", round));
    assert!(last.grouped().starts_with("0999 9999 999"));
    for code in [first, last] {
        assert_eq!(
            (code.kind(), code.wifi_host()),
            (CodeKind::Introducer, None)
        );
        assert_eq!(
            found(&format!("Kod: {}!", code.grouped())),
            Ok(code.to_string())
        );
    }
}

#[test]
fn a_link_names_an_introducer_however_it_is_escaped() {
    let code = Code::on_introducer(42);
    let link = format!("https://a.example/m/?room={code}&server=peerjs:ws://[::1]:9000");
    let escaped = link.replace("peerjs:ws://[::1]:", "PeerJS%3aws%3A%2f%2F%5B%3A%3A1%5D%3A");
    assert_eq!(found(&escaped), Ok(link));
    let bare = format!("mangala://open?room={code}&server=peerjs:wss://a.example");
    assert_eq!(found(&bare), Ok(bare));
    let on_a_static_host = Invitation::find(&format!("https://a.example/?room={code}"));
    assert_eq!(on_a_static_host.unwrap().room_server(), None);
    assert!(!"peerjs:9000".parse::<Address>().unwrap().is_introducer());
}

#[test]
fn a_wrong_first_digit_is_a_typo_and_not_a_short_code() {
    for first in ['0', '2', '6', '7', '8', '9'] {
        assert_eq!(
            found(&format!("{first}234 5671")),
            Err(InvitationError::Typo)
        );
    }
    let code = Code::on_introducer(7_654_321_098);
    let spaced = format!("https://a.example/?room={}", code.grouped());
    assert_eq!(Invitation::find(&spaced).unwrap().code, code);
}

#[test]
fn a_relay_is_read_as_people_paste_it() {
    let read = |text: &str| text.parse::<Relay>().map(String::from);
    for text in [
        "turn:a.example:3478 user s3cr:et==",
        "\u{feff}TURN://user:s3cr:et==@a.example:3478\r\n",
        "URL: turn:a.example:3478\nUsername: user\nPassword: s3cr:et==",
        "turn:a.example:3478 username=user credential=s3cr:et==",
        r#"[{"urls": ["turn:a.example:3478"], "username": "user", "credential": "s3cr:et=="}]"#,
    ] {
        let clean = "turn:a.example:3478 user s3cr:et==";
        assert_eq!(read(text).as_deref(), Ok(clean), "{text}");
    }
    assert_eq!(read("stun:a.example").as_deref(), Ok("stun:a.example"));
    for (text, error) in [
        ("https://a.example", RelayError::Address),
        ("turn:a.example:0 user secret", RelayError::Address),
        ("turn:a.example", RelayError::Login),
        ("turn:a.example user secret other", RelayError::Login),
        (&"turn:a.example ".repeat(200), RelayError::TooLong),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
}
