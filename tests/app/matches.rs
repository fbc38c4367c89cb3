//! Sets, lots, clocks and levels.

use std::collections::BTreeSet;

use mangala_rules::TimeControl;
use mangala_saves::{Against, Opponent};

use crate::support::{Device, Phone};

#[test]
fn a_match_scores_each_set_and_changes_who_opens() {
    let mut phone = Phone::open("");
    phone.taps("more against-person options sets-3 seeds-3 back play ready");
    assert_eq!(phone.position(), "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S");
    let mut openers = Vec::new();
    for set in 1..=3 {
        openers.push(phone.label("status"));
        // Whoever opens resigns, so the sets are shared until the third decides.
        phone.taps("pause resign confirm");
        assert!(
            phone
                .label("standing")
                .starts_with(&format!("After set {set} of 3"))
        );
        if set < 3 {
            assert!(phone.label("result").ends_with("wins the set"));
            phone.taps("next-set");
        }
    }
    assert!(
        openers[0] != openers[1] && openers[0] == openers[2],
        "{openers:?}"
    );
    assert!(phone.label("result").ends_with("wins the match"));
    assert!(
        phone
            .taps("rematch ready")
            .label("near-player")
            .contains("0 points")
    );
    assert_eq!(phone.taps("pause home").library().history().len(), 3);
}

#[test]
fn who_starts_is_as_chosen_or_by_lot() {
    let mut phone = Phone::open("");
    phone.taps("more");
    let mut seat = |opener: &str| {
        let seat = phone
            .taps(&format!("options opener-{opener} back play"))
            .mirror()
            .seat;
        phone.taps("pause home");
        seat
    };
    assert_eq!([seat("you"), seat("them")], ["S", "N"]);
    assert_eq!(
        (0..8).map(|_| seat("lots")).collect::<BTreeSet<_>>().len(),
        2
    );
}

#[test]
fn the_clock_runs_only_for_the_player_to_move_and_ends_the_set() {
    let time = Some(TimeControl {
        seconds: 10,
        increment: 3,
    });
    let device = Device::default()
        .with(|settings| (settings.against, settings.terms.time) = (Against::Person, time));
    let mut phone = Phone::start(device, "");
    phone
        .taps("play ready")
        .frames(12)
        .taps("pause")
        .frames(80)
        .taps("resume");
    assert!(phone.label("far-player").contains("0:10"));
    let before = phone.label("near-player");
    assert!(
        ["0:04", "0:05", "0:06"]
            .iter()
            .any(|time| before.contains(time)),
        "{before}"
    );

    phone.taps("pit-A");
    let after = phone.label("near-player");
    assert!(
        ["0:07", "0:08", "0:09"]
            .iter()
            .any(|time| after.contains(time)),
        "{after}"
    );
    phone.until_it_says("Player 2 ran out of time.");
}

#[test]
fn hidden_counts_are_not_drawn_nor_foretold() {
    let drawn_fours = |taps: &str| {
        let mut phone = Phone::open("");
        phone.taps(taps);
        let mut texts = phone.app.world_mut().query::<&bevy::prelude::Text>();
        texts
            .iter(phone.app.world())
            .filter(|text| text.0 == "4")
            .count()
    };
    assert_eq!(
        [
            drawn_fours("play"),
            drawn_fours("more options hidden-counts back play")
        ],
        [12, 0]
    );
}

#[test]
fn three_losses_running_from_the_usual_start_suggest_another_level() {
    let winning = "level=3&position=0-0-0-0-0-1-3-0-2-0-0-4-18-20-S";
    let mut phone = Phone::open("");
    for _ in 1..=3 {
        phone = phone.restart(winning);
        assert!(
            phone.taps("pit-F").find("suggestion").is_none(),
            "a link does not count"
        );
    }

    phone = phone.restart("level=3");
    for _ in 0..2 {
        phone.taps("pause resign confirm rematch");
    }
    assert!(
        phone
            .taps("pause resign confirm")
            .label("suggestion")
            .contains("Try Hopper")
    );
    phone.taps("suggestion");
    let playing = phone.library().games().remove(0).match_info.opponent;
    assert_eq!(playing, Opponent::Computer(mangala_engine::Level::ALL[1]));
}

#[test]
fn lots_open_a_new_match_too() {
    let device = Device::default().with(|settings| {
        (settings.against, settings.terms.sets) = (mangala_saves::Against::Person, 3)
    });
    let mut phone = Phone::start(device, "");
    phone.taps("play ready");
    while phone.taps("pause resign confirm").find("rematch").is_none() {
        phone.taps("next-set");
    }
    assert_eq!(
        phone.taps("rematch").label("dialog-title"),
        "The lot is drawn"
    );
}

#[test]
fn with_hidden_counts_a_held_pit_says_only_what_letting_go_does() {
    let mut phone = Phone::start(
        Device::default().with(|settings| settings.terms.hidden_counts = true),
        "",
    );
    let pit = phone.taps("play").control("pit-C").rect.center();
    phone
        .touch(0, bevy::input::touch::TouchPhase::Started, pit)
        .frames(2);
    assert_eq!(
        phone.label("status"),
        "Let go to play pit 3, or slide away."
    );
}
