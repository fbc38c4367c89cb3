//! A tournament with the pupils' devices, and watching a room.

use mangala::Signal;

use crate::{
    rooms::type_code,
    support::{
        Device, Phone,
        network::{self, let_in, together},
    },
    tournaments::teacher,
};

fn says(phone: &Phone, words: &str) -> bool {
    phone.describe().contains(words)
}

/// A teacher on a server, and two pupils who have opened its link.
fn at_the_door() -> Vec<Phone> {
    let device = Device::default().with(|settings| settings.server = Some(network::serve()));
    let mut teacher = teacher(device, "Ayşe\nCan");
    let link = teacher
        .taps("sets-1 tab-devices hall-open")
        .label("room-link");
    assert!(link.contains("&key="));
    let mut phones = vec![teacher, Phone::open(""), Phone::open("")];
    phones[1..]
        .iter_mut()
        .for_each(|phone| _ = phone.post(Signal::Link(link.clone())));
    phones
}

/// The same, with the two at their board.
fn at_the_board() -> Vec<Phone> {
    let mut phones = at_the_door();
    let_in(&mut phones);
    for pupil in [2, 1] {
        let name = format!("name-{}", pupil - 1);
        together(&mut phones, |phones| phones[pupil].find(&name).is_some());
        phones[pupil].tap(&name);
        together(&mut phones, |phones| says(&phones[pupil], "You are in."));
    }
    phones[0].taps("tab-set-up round-pair");
    together(&mut phones, |phones| {
        !phones[1].playable().is_empty() && phones[2].screen() == "play"
    });
    phones
}

#[test]
fn a_device_is_let_in_by_the_sign_that_both_show_and_sees_no_name_before() {
    network::isolated(|| {
        let mut phones = at_the_door();
        together(&mut phones, |phones| {
            phones[0].find("let-in-1").is_some()
                && phones[1..]
                    .iter()
                    .all(|phone| phone.find("visit-sign").is_some())
        });
        let sign = phones[2].label("visit-sign");
        let ids = ["let-in-0", "let-in-1"];
        let id = ids
            .into_iter()
            .find(|id| phones[0].label(id).ends_with(&sign));
        phones[0].tap(id.unwrap());
        together(&mut phones, |phones| says(&phones[2], "Ayşe"));
        assert!(!says(&phones[1], "Ayşe"));

        phones[0].taps("tab-set-up round-pair tab-devices");
        together(&mut phones, |phones| says(&phones[1], "Joining has closed"));
        assert!(phones[0].find("let-in-all").is_none());
        phones[0].tap("let-in-0");
        together(&mut phones, |phones| says(&phones[1], "Ayşe"));
    });
}

#[test]
fn a_pupil_who_leaves_the_room_has_lost_and_all_hear_when_the_teacher_stops() {
    network::isolated(|| {
        let mut phones = at_the_board();
        phones[1].taps("pause room-quit confirm");
        together(&mut phones, |phones| {
            phones[0].label("table-1").ends_with("0–1")
        });
        assert!(phones[1].screen() == "visit" && phones[1].find("visit-play").is_none());

        phones[1].library();
        let asleep = phones.remove(1).device;
        phones[0].taps("tab-devices hall-close confirm");
        phones.push(Phone::launch(asleep, ""));
        together(&mut phones, |phones| {
            says(&phones[2], "It is over") && says(&phones[2], "place 2 of 2")
        });
    });
}

#[test]
fn pupils_are_sent_into_their_games_and_restarts_lose_nothing() {
    network::isolated(|| {
        let mut host = teacher(Device::default(), "Ayşe\nCan\nDeniz\nEce");
        let code = host.taps("sets-1 tab-devices hall-open").label("room-code");
        let mut phones = vec![
            host,
            Phone::open(&format!("tournament={code}")),
            Phone::open(""),
        ];
        phones[2]
            .taps("tournaments join")
            .post(Signal::Pasted(code));
        let_in(&mut phones);
        for (pupil, name) in [(1, "name-0"), (2, "name-1")] {
            together(&mut phones, |phones| {
                phones[pupil].find("name-2").is_some()
                    && phones[pupil].find(&format!("name-{}", 5 - pupil)).is_none()
            });
            phones[pupil].tap(name);
            together(&mut phones, |phones| says(&phones[pupil], "You are in."));
        }
        phones[0].taps("tab-set-up round-pair");
        together(&mut phones, |phones| {
            phones[1..]
                .iter()
                .all(|phone| phone.screen() == "play" && !phone.mirror().busy)
        });
        assert!(
            phones[1].mirror().seat == "S" && phones[1].label("far-player").starts_with("Deniz")
        );
        let position = phones[1].sow("A".parse().unwrap()).position();
        together(&mut phones, |phones| {
            phones[0].tap("table-1").find("table-watch").is_some()
                || phones[0].tap("close").screen() != "tournament"
        });
        phones[0].tap("table-watch");
        together(&mut phones, |phones| phones[0].position() == position);
        assert!(phones[0].playable().is_empty());

        // The teacher goes away, and a pupil's app is killed.
        phones.iter_mut().for_each(|phone| drop(phone.library()));
        let away = phones.remove(0).device;
        let killed = phones.remove(1).device;
        phones.push(Phone::launch(killed, ""));
        together(&mut phones, |phones| !phones[1].playable().is_empty());
        phones[1].taps("pause resign confirm");
        together(&mut phones, |phones| {
            phones.iter().all(|phone| phone.screen() == "result")
        });
        phones.insert(0, Phone::launch(away, ""));
        together(&mut phones, |phones| {
            phones[0]
                .find("table-1")
                .is_some_and(|control| control.label.ends_with("1–0"))
        });

        phones[0].taps("table-2 score-south round-pair");
        phones[1].tap("home");
        together(&mut phones, |phones| {
            says(
                &phones[1],
                "Round 2, table 1: you play Ece on a wooden board.",
            )
        });
    });
}

/// A host, a guest who lets others watch, and a watcher who has typed the code under Friend.
fn watched() -> Vec<Phone> {
    let server = network::serve();
    let mut host = network::host(Device::default(), &server);
    let guest = network::guest_of(&mut host);
    let watcher = Phone::start(
        Device::default().with(|settings| settings.server = Some(server)),
        "vs=friend",
    );
    let mut phones = vec![host, guest, watcher];
    phones[1].taps("pause gallery");
    together(&mut phones, |phones| {
        phones[0].find("gallery-allow").is_some()
    });
    assert!(phones[1].find("room-link").is_none());
    phones[0].tap("gallery-allow");
    together(&mut phones, |phones| phones[1].find("room-link").is_some());
    assert!(phones[1].label("room-link").contains("?watch="));
    let code = phones[1].label("room-code");
    type_code(&mut phones[2], &code);
    together(&mut phones, |phones| {
        phones[2].screen() == "watch" && says(&phones[1], "Watching now: 1")
    });
    phones[1].taps("close");
    let mover = phones
        .iter_mut()
        .find(|phone| !phone.playable().is_empty())
        .unwrap();
    let position = mover.sow("B".parse().unwrap()).position();
    together(&mut phones, |phones| phones[2].position() == position);
    phones
}

#[test]
fn a_watcher_can_change_nothing_and_hears_that_it_is_over_however_it_ends() {
    network::isolated(|| {
        for (who, taps, result) in [
            (1, "pause gallery gallery-stop", ""),
            (0, "pause gallery-forbid", ""),
            (1, "pause home", ""),
            (1, "pause room-quit confirm", "wins. Player 1 resigned."),
        ] {
            let mut phones = watched();
            let controls = phones[2].mirror().controls;
            assert!(
                controls
                    .iter()
                    .all(|control| !control.is_interactive() || control.id == "back")
            );
            phones[who].taps(taps);
            together(&mut phones, |phones| {
                says(&phones[2], "It is over") && says(&phones[2], result)
            });
        }
    });
}
