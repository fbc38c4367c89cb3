//! The seats and halls of `release-2` lead back to their rooms.

use std::path::Path;

use mangala_saves::{Folder, MatchId, Storage};

use crate::{
    rooms::exchange,
    support::{
        Device, Phone,
        network::{PeerServer, both_play, fresh_install, isolated, serve_at, together},
    },
};

/// Where the devices' room server was.
const SERVER: &str = "127.0.0.1:33689";

fn device(name: &str) -> Device {
    let folder = Folder::new(Path::new("crates/saves/tests/fixtures/release-2").join(name));
    let shelves = ["games", "joined", "tournaments"].map(|shelf| folder.keys(shelf).unwrap());
    let device = fresh_install();
    for key in shelves.concat().into_iter().chain(["settings".into()]) {
        let text = String::from_utf8(folder.read(&key).unwrap().unwrap()).unwrap();
        device.shelf.write(&key, &text).unwrap();
    }
    device
}

fn in_room(name: &str, id: u64) -> Phone {
    Phone::launch(
        device(name).with(|settings| settings.open_room = Some(MatchId(id))),
        "",
    )
}

#[test]
fn both_seats_of_each_kind_of_room_play_on() {
    isolated(|| {
        let _introducer = PeerServer::start();
        serve_at(SERVER);
        for seats in [
            [0xc3d9_e14c_6368_7a97, 0x9f2c_86c4_6706_3024],
            [0x2347_25e5_c2c9_ec46, 0xebd2_7fd5_7fee_d0f1],
            [0x9b1b_4bd6_f306_e979, 0xddb2_0029_aef7_fb80],
        ] {
            let mut host = in_room("player", seats[0]);
            let mut guest = in_room("guest", seats[1]);
            both_play([&mut guest, &mut host]);
            let games = host.library().games();
            if games
                .iter()
                .any(|game| game.match_info.id.0 == seats[0] && game.notes.gallery.is_some())
            {
                guest
                    .until_enabled("gallery-decline")
                    .taps("gallery-decline");
            }
            assert!(host.position().ends_with('N') && host.position() == guest.position());
            exchange(&mut host, &mut guest);
        }
    });
}

#[test]
fn a_room_is_watched_under_the_code_that_it_had_once_the_friend_allows_it() {
    isolated(|| {
        serve_at(SERVER);
        let host = Phone::launch(device("player"), "room=44528924");
        let watcher = Phone::open(&format!("watch=30809632&server=http://{SERVER}"));
        let mut phones = [
            host,
            watcher,
            Phone::launch(device("guest"), "room=44528924"),
        ];
        together(&mut phones, |phones| {
            phones[2].find("gallery-allow").is_some()
        });
        assert_eq!(phones[1].screen(), "visit");
        phones[2].tap("gallery-allow");
        together(&mut phones, |phones| {
            phones[1].position() == "1-5-5-5-4-4-4-4-4-4-4-4-0-0-N"
        });
    });
}

#[test]
fn a_pupil_is_known_to_the_tournament_that_they_joined() {
    isolated(|| {
        serve_at(SERVER);
        let mut owner = Phone::start(device("player"), "");
        owner.taps("table-1 score-south table-3 score-north round-pair");
        let mut pupil = Phone::launch(device("pupil"), "");
        pupil.until_enabled("away-put-aside");
        assert!(pupil.position().starts_with("1-5-5-5-4-4-"));
        pupil
            .tap("away-put-aside")
            .settle()
            .taps("tournaments tournament-0");
        let mut phones = [owner, pupil];
        together(&mut phones, |phones| {
            let standing = phones[1].find("standing");
            standing.is_some_and(|control| control.label.starts_with("Ayşe Yılmaz. 1 point"))
        });
    });
}
