use std::net::SocketAddrV4;

use mangala_room::{Address, AddressError, Code, Invitation, InvitationError};

fn found(text: &str) -> Result<String, InvitationError> {
    Invitation::find(text).map(|invitation| invitation.to_string())
}

#[test]
fn every_wrong_digit_and_every_swap_is_caught() {
    let wifi = Code::on_wifi("192.168.1.20:27483".parse().unwrap()).unwrap();
    for code in (0..200).map(|n| Code::on_server(n * 104_729)).chain([wifi]) {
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
