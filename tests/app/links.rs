//! Flags and links.

use std::process::Command;

use mangala::Signal;

use crate::support::{Phone, Sent};

const RELEASED_FLAGS: &str = "--variant oware --vs person --level 3 --lang tr --seed 7 \
    --position 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S --room 12345671 --data saves ?level=2";

#[test]
fn a_game_in_play_is_shared_as_it_stands_and_its_reader_is_told_their_side() {
    let mut phone = Phone::open("variant=oware&vs=person");
    let position = phone.taps("pit-F pause share-position").position();
    let Some(Sent::Share(link)) = phone.device.take_sent().pop() else {
        panic!("nothing was shared")
    };
    let mut reader = Phone::open("");
    assert!(
        reader
            .post(Signal::Link(link))
            .label("notice")
            .contains("You play North")
    );
    assert_eq!(
        (reader.settle().position(), reader.mirror().seat),
        (position, "N")
    );
}

#[test]
fn a_bad_link_gets_a_message_and_loses_nothing() {
    let mut phone = Phone::open("vs=person");
    let position = phone.taps("pit-A").position();
    phone.post(Signal::Link("https://example.org/?level=9".into()));
    assert!(phone.label("notice").contains("“level”"));
    assert_eq!(phone.taps("notice").position(), position);

    phone
        .post(Signal::Link("https://example.org/?room=12345672".into()))
        .settle();
    assert!(phone.label("room-error").contains("typo"));
    assert_eq!(phone.taps("back continue").position(), position);
}

#[test]
fn a_bad_flag_gets_one_line_that_names_it() {
    for (flags, cause) in [
        (&["--variant", "chess"][..], "\"chess\" is not a game"),
        (&["--level", "7"], "level"),
        (&["--vs", "cat"], "vs: choose"),
        (&["--position", "4-4"], "expected 15 fields"),
        (&["--lang", "xx"], "lang: choose"),
        (&["--side", "east"], "side: choose"),
        (&["--server", "ftp://a.test"], "server: "),
        (&["--colour"], "--colour"),
        (&["12345672"], "typo"),
        (&[], "no display"),
        // Every released flag is read before the display is looked for.
        (&RELEASED_FLAGS.split(' ').collect::<Vec<_>>(), "no display"),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_mangala"))
            .args(flags)
            .env_remove("DISPLAY")
            .envs(["MANGALA_INTRODUCER", "MANGALA_STUN"].map(|name| (name, "none")))
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && said.lines().count() == 1 && said.contains(cause),
            "{said}"
        );
    }
}
