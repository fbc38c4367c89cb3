//! The room screens, between real games over a real link.

use bevy::input::keyboard::Key;
use mangala::Signal;

use crate::{
    everyone::tab_to,
    support::{
        Device, Phone, Sent,
        network::{guest_of, host, isolated, serve},
    },
};

/// The one who is to move plays their first pit, and both come to show the same.
pub fn exchange(one: &mut Phone, other: &mut Phone) {
    let (mover, watcher) = if one.playable().is_empty() {
        (other, one)
    } else {
        (one, other)
    };
    let position = mover.sow(mover.playable()[0]).position();
    watcher
        .until("the friend's move", |mirror| mirror.position == position)
        .settle()
        .check_seeds();
}

pub fn type_code(phone: &mut Phone, code: &str) {
    for digit in code.chars() {
        phone.tap(&format!("key-{digit}"));
    }
}

#[test]
fn friends_play_a_whole_game_and_a_rematch() {
    isolated(|| {
        let mut host = host(Device::default(), &serve());
        let link = host.label("room-link");
        assert!(link.ends_with(&format!("/?room={}", host.label("room-code"))));
        let sent = host.taps("room-copy room-share").device.take_sent();
        assert_eq!(
            sent,
            [
                Sent::Copy(link.clone()),
                Sent::Share(format!("Play with me! {link}"))
            ]
        );

        let mut guest = guest_of(&mut host);
        let seats = [host.mirror().seat, guest.mirror().seat];
        assert!(seats == ["S", "N"] || seats == ["N", "S"]);
        assert!(host.find("hint").is_none());
        while host.screen() == "play" {
            exchange(&mut host, &mut guest);
        }

        host.taps("rematch");
        guest.until_it_says("ready to play again").taps("rematch");
        host.until("the rematch", |mirror| mirror.screen == "play")
            .settle();
        assert_eq!([guest.mirror().seat, host.mirror().seat], seats);
        assert!(host.label("near-player").contains("point"));

        exchange(&mut host, &mut guest);
        guest.taps("pause room-quit confirm");
        host.until_it_says(&format!("{} resigned.", host.friend()))
            .until_it_says("has left the room");
        assert!(guest.find("continue").is_none());
        assert_eq!(
            [&mut host, &mut guest].map(|phone| phone.library().history().len()),
            [2, 2]
        );
    });
}

#[test]
fn take_backs_need_consent_and_phrases_are_translated() {
    isolated(|| {
        let mut host = host(Device::default(), &serve());
        let mut guest = guest_of(&mut host);
        let (south, north) = if host.mirror().seat == "S" {
            (&mut host, &mut guest)
        } else {
            (&mut guest, &mut host)
        };
        let start = south.position();
        exchange(south, north);

        north.taps("pause");
        south.taps("undo");
        north
            .until_it_says("asks to take back")
            .taps("take-back-decline");
        assert_ne!(
            south.until_it_says("would rather play on").position(),
            start
        );
        exchange(south, north);
        let before = south.position();
        exchange(south, north);
        south.taps("undo");
        north
            .until_it_says("asks to take back")
            .taps("take-back-allow");
        south
            .until("the take-back", |mirror| mirror.position == before)
            .settle()
            .check_seeds();

        exchange(south, north);
        south.taps("undo");
        north.until_it_says("asks to take back");
        assert!(
            south
                .taps("take-back-withdraw")
                .find("take-back-withdraw")
                .is_none()
        );
        north.until("the board", |mirror| {
            mirror.controls.iter().any(|control| control.id == "pause")
        });

        north.post(Signal::Link("?lang=tr".into()));
        south.taps("phrases phrase-good-luck");
        north.until_it_says("Bol şans!");
    });
}

#[test]
fn a_killed_app_rejoins_by_itself_and_nobody_takes_its_seat() {
    isolated(|| {
        let mut host = host(Device::default(), &serve());
        let link = host.label("room-link");
        let mut guest = guest_of(&mut host);
        exchange(&mut host, &mut guest);

        let device = guest.device.clone();
        drop(guest);
        assert!(host.until_it_says("Reconnecting").mirror().busy);
        let mut stranger = Phone::open("");
        stranger
            .post(Signal::Link(link))
            .until_it_says("This room is full")
            .taps("room-other-code back");
        assert!(stranger.find("continue").is_none());

        let mut guest = Phone::start(device, "");
        assert_eq!(guest.position(), host.settle().position());
        exchange(&mut host, &mut guest);

        // Both go home, and come back another day.
        host.taps("pause home");
        guest.tap("pause").tap("home");
        let mut host = host.restart("");
        let mut guest = guest.restart("");
        host.tap("continue");
        guest.taps("continue");
        exchange(host.settle(), &mut guest);
    });
}

#[test]
fn a_friend_who_comes_first_is_told_to_wait() {
    isolated(|| {
        let host = host(Device::default(), &serve());
        let device = host.device.clone();
        let link = host.label("room-link");
        drop(host);
        let mut guest = Phone::open("");
        guest
            .taps("more against-friend play")
            .post(Signal::Pasted(format!("Hadi gel: {link} :)")));
        guest.until_it_says("Please wait");
        let mut host = Phone::start(device, "");
        host.until("the board", |mirror| mirror.screen == "play")
            .settle();
        exchange(
            guest
                .until("the board", |mirror| mirror.screen == "play")
                .settle(),
            &mut host,
        );
    });
}

#[test]
fn each_way_of_failing_to_join_has_its_own_message() {
    isolated(|| {
        let on = |server: Option<String>| {
            Phone::start(
                Device::default().with(|settings| settings.server = server),
                "vs=friend",
            )
        };
        let mut phone = on(Some(serve()));
        type_code(&mut phone, "12345672");
        assert!(phone.label("room-error").contains("typo"));
        type_code(phone.taps("erase"), "1");
        assert_eq!(
            phone
                .until_it_says("Nobody has this code open")
                .taps("room-other-code")
                .screen(),
            "friend"
        );

        let mut phone = on(Some("http://127.0.0.1:9".into()));
        type_code(&mut phone, "12345671");
        assert!(
            phone
                .until_it_says("cannot be reached")
                .find("room-retry")
                .is_some()
        );

        let mut phone = on(None);
        type_code(&mut phone, "12345671");
        phone.until_it_says("needs a server");
    });
}

#[test]
fn with_no_server_a_match_is_hosted_on_the_wifi_and_joined_by_keyboard() {
    isolated(|| {
        let mut host = Phone::open("");
        host.taps("more variant-kalah against-friend options sets-3 clock-3 seeds-5 back play");
        host.until_it_says("Only the same Wi-Fi works")
            .taps("room-create");

        let mut guest = Phone::open("vs=friend");
        for digit in host.label("room-code").chars() {
            guest.key(Key::Character(digit.to_string().into()));
        }
        for phone in [&mut guest, &mut host] {
            phone
                .until("the board", |mirror| mirror.screen == "play")
                .settle();
        }
        assert_eq!(guest.position(), "5-5-5-5-5-5-5-5-5-5-5-5-0-0-S");
        assert!(guest.label("near-player").contains(':'));
        for set in 1..=2 {
            exchange(&mut host, &mut guest);
            ["pause", "resign", "confirm"]
                .into_iter()
                .for_each(|id| tab_to(&mut guest, id));
            host.until_it_says(if set == 1 {
                "You win the set!"
            } else {
                "You win the match!"
            })
            .frames(2);
            if set == 1 {
                host.taps("next-set");
                tab_to(&mut guest, "next-set");
                for phone in [&mut guest, &mut host] {
                    phone
                        .until("the next set", |mirror| mirror.screen == "play")
                        .settle();
                }
            }
        }
    });
}
