//! Flags and links.

use std::process::Command;

use mangala::Signal;

use crate::support::Phone;

#[test]
fn a_bad_link_gets_a_message_and_loses_nothing() {
    let mut phone = Phone::open("vs=person");
    let position = phone.taps("pit-A").position();
    phone.post(Signal::Link("https://example.org/?level=9".into()));
    assert!(phone.label("notice").contains("“level”"));
    assert_eq!(phone.position(), position);

    phone
        .post(Signal::Link("https://example.org/?room=12345672".into()))
        .settle();
    assert!(phone.label("room-error").contains("typo"));
    assert_eq!(phone.taps("notice back continue").position(), position);
}

#[test]
fn a_bad_flag_gets_one_line_that_names_it() {
    for (flags, cause) in [
        (&["--variant", "chess"][..], "\"chess\" is not a game"),
        (&["--level", "7"], "level"),
        (&["--vs", "cat"], "vs: choose"),
        (&["--position", "4-4"], "expected 15 fields"),
        (&["--lang", "xx"], "lang: choose"),
        (&["--colour"], "--colour"),
        (&["12345672"], "typo"),
        (&[], "no display"),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_mangala"))
            .args(flags)
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && said.lines().count() == 1 && said.contains(cause),
            "{said}"
        );
    }
}
