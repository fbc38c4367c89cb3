//! When the friend goes away, nobody is trapped and no game is erased.

use mangala::Signal;

use crate::{
    counting::{results, rows},
    rooms::{exchange, type_code},
    support::{
        Device, Phone,
        network::{both_play, guest_of, host, isolated, move_to, serve},
    },
};

/// A host and a guest on a server, after one move.
fn under_way(device: Device) -> [Phone; 2] {
    let mut host = host(device, &serve());
    let mut guest = guest_of(&mut host);
    exchange(&mut host, &mut guest);
    [host, guest]
}

fn kill(phone: Phone) -> Device {
    phone.device.clone()
}

#[test]
fn after_a_minute_the_one_who_stayed_may_wait_put_the_game_aside_or_end_it() {
    isolated(|| {
        let [mut host, guest] = under_way(Device::default());
        let device = kill(guest);
        host.until_it_says("Your friend is away")
            .until_it_says("Keep waiting?");
        assert!(
            host.tap("away-wait")
                .frames(400)
                .find("away-wait")
                .is_none()
        );
        host.tap("away-options")
            .tap("away-put-aside")
            .settle()
            .tap("continue");
        host.until_it_says("Keep waiting?")
            .tap("room-abandon")
            .taps("confirm");

        let mut guest = Phone::start(device, "");
        guest
            .until_it_says("stands in History as abandoned")
            .taps("home");
        for phone in [&mut host, &mut guest] {
            let rows = rows(phone);
            assert!(
                rows.len() == 1 && rows[0].starts_with("Abandoned after 1 move"),
                "{rows:?}"
            );
            assert_eq!(results(phone), [""; 0]);
        }
    });
}

#[test]
fn the_question_goes_when_the_friend_returns() {
    isolated(|| {
        let [mut host, guest] = under_way(Device::default());
        let device = kill(guest);
        host.until_it_says("Keep waiting?");
        let mut guest = Phone::start(device, "");
        assert!(host.settle().find("away-wait").is_none());
        exchange(&mut host, &mut guest);
    });
}

#[test]
fn a_loser_whose_app_dies_before_the_end_keeps_the_game_as_abandoned() {
    isolated(|| {
        let [mut host, mut guest] = under_way(Device::default());
        // The last thing that the guest stores is the game before its end.
        *guest.device.shelf.full.lock().unwrap() = true;
        guest.taps("pause resign confirm");
        let device = kill(guest);
        *device.shelf.full.lock().unwrap() = false;
        host.until_it_says(&format!("{} resigned.", host.friend()))
            .until_it_says("Reconnecting")
            .tap("home")
            .settle();
        let mut guest = Phone::start(device, "");
        guest.until("the end", |mirror| {
            mirror.controls.iter().any(|control| control.id == "home")
        });
        let rows = rows(guest.taps("home"));
        // Which it is depends on whether the winner's link is still saying goodbye.
        assert!(
            rows.len() == 1
                && ["Abandoned", "Lost"]
                    .iter()
                    .any(|verdict| rows[0].starts_with(verdict)),
            "{rows:?}"
        );
    });
}

#[test]
fn a_friend_who_leaves_in_the_second_set_gives_the_match_up() {
    isolated(|| {
        let [mut host, mut guest] =
            under_way(Device::default().with(|settings| settings.terms.sets = 3));
        let left = format!("Match: Won. {} left.", host.friend());
        host.taps("pause resign confirm")
            .until_enabled("next-set")
            .taps("next-set");
        both_play([
            guest.until_it_says("ready to play").taps("next-set"),
            &mut host,
        ]);
        guest.taps("pause room-quit confirm");
        host.until_it_says("You win the match!").taps("home");
        assert!(rows(&mut host)[0].starts_with(&left));
        assert!(rows(&mut guest)[0].starts_with("Match: Lost. You left."));
        assert_eq!(results(&mut host), ["Won 1 · drawn 0 · lost 0"]);
    });
}

#[test]
fn a_wifi_game_goes_on_by_the_code_that_its_host_shows_at_a_new_address() {
    isolated(|| {
        let mut host = Phone::open("vs=friend");
        let old = host.taps("room-create").label("room-code");
        let mut guest = guest_of(&mut host);
        exchange(&mut host, &mut guest);
        guest.taps("pause home");
        let device = kill(host);
        move_to("192.168.77.3");
        let mut host = Phone::launch(device, "");
        let mut controls = host.until_it_says("return with the code").mirror().controls;
        controls.retain(|control| control.label.contains("return with the code"));
        let code: String = controls[0].label.matches(char::is_numeric).collect();
        assert_ne!(code, old);

        type_code(guest.taps("more against-friend play"), &code);
        both_play([&mut guest, &mut host]);
        assert_eq!(guest.position(), host.position());
        assert_eq!(guest.library().games().len(), 1);
        exchange(&mut host, &mut guest);
    });
}

#[test]
fn back_in_the_hosts_lobby_asks_before_the_link_dies() {
    isolated(|| {
        let mut host = host(Device::default(), &serve());
        let link = host.label("room-link");
        assert_eq!(
            host.post(Signal::Back).label("dialog-title"),
            "Close this room?"
        );
        let mut guest = Phone::open("");
        both_play([guest.post(Signal::Link(link)), &mut host]);
        assert!(host.find("confirm").is_none());
    });
}
