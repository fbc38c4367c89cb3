//! Both sides of a room come to the same ending, by a server and by an introducer.

use mangala::Signal;

use crate::{
    counting::rows,
    rooms::{exchange, type_code},
    support::{
        Device, Phone,
        network::{PeerServer, cut_off, guest_of, host, isolated, serve, together},
    },
};

const INTRODUCER: &str = "peerjs:ws://127.0.0.1:9000";

/// Runs `test` on a host and a guest who have made one move, by each way.
fn by_each_way(test: impl Fn([Phone; 2])) {
    let _introducer = PeerServer::start();
    for way in [&serve(), INTRODUCER] {
        let mut host = host(Device::default(), way);
        let mut guest = guest_of(&mut host);
        exchange(&mut host, &mut guest);
        test([host, guest]);
    }
}

fn kill(mut phone: Phone) -> Device {
    phone.library();
    phone.device.clone()
}

/// The one game in History.
fn only_row(phone: &mut Phone) -> String {
    let [row] = <[String; 1]>::try_from(rows(phone)).unwrap();
    row
}

#[test]
fn an_ending_waits_for_a_friend_who_dropped_out_even_across_a_restart() {
    isolated(|| {
        by_each_way(|[mut host, guest]| {
            host.taps("pause room-quit");
            let devices = cut_off(|| {
                host.taps("confirm");
                [host, guest].map(kill)
            });
            let mut phones = devices.map(|device| Phone::launch(device, ""));
            together(&mut phones, |phones| phones[1].screen() == "result");
            let [host, guest] = &mut phones;
            assert!(only_row(host).starts_with("Lost. You resigned"));
            let resigned = format!("Won. {} resigned", guest.friend());
            assert!(only_row(guest.taps("home")).starts_with(&resigned));
        });
    });
}

#[test]
fn a_last_move_reaches_a_loser_who_wakes_while_the_winner_is_offline() {
    isolated(|| {
        by_each_way(|mut phones| {
            let last = loop {
                let mover = usize::from(phones[0].playable().is_empty());
                let pit = phones[mover].playable()[0];
                let mut game = phones[mover].library().games()[0].set.game.clone();
                game.play(pit).unwrap();
                if game.turn().is_none() {
                    phones.rotate_left(mover);
                    break pit;
                }
                let [one, other] = &mut phones;
                exchange(one, other);
            };
            let [mut mover, sleeper] = phones;
            let [offline, asleep] = cut_off(|| {
                mover
                    .tap(&format!("pit-{last}"))
                    .until_enabled("home")
                    .taps("home");
                [mover, sleeper].map(kill)
            });
            let mut sleeper = Phone::launch(asleep, "");
            sleeper.until_it_says("Keep waiting?");
            let mut phones = [Phone::launch(offline, ""), sleeper];
            together(&mut phones, |phones| phones[1].screen() == "result");
            phones[1].taps("home");
            let rows = phones.each_mut().map(only_row);
            assert!(
                rows.iter()
                    .all(|row| row.contains('–') && !row.contains("Abandoned")),
                "{rows:?}"
            );
        });
    });
}

#[test]
fn a_game_that_is_ended_while_the_friend_is_on_home_ends_for_them_too() {
    isolated(|| {
        by_each_way(|[mut host, mut guest]| {
            host.taps("pause home");
            guest
                .until_it_says("Keep waiting?")
                .tap("room-abandon")
                .taps("confirm");
            host.tap("continue");
            let mut phones = [host, guest];
            together(&mut phones, |phones| {
                phones[0].describe().contains("as abandoned")
            });
            phones[0].taps("home");
            for phone in &mut phones {
                assert!(only_row(phone).starts_with("Abandoned after 1 move"));
            }
        });
    });
}

#[test]
fn the_question_whether_to_wait_goes_as_soon_as_the_friend_is_known_to_have_left() {
    isolated(|| {
        by_each_way(|[mut host, mut guest]| {
            host.taps("pause home");
            guest.until_it_says("Keep waiting?").tap("room-abandon");
            let asleep = cut_off(|| {
                guest.taps("confirm");
                kill(guest)
            });
            host.tap("continue").until_it_says("Keep waiting?");
            let mut phones = [host, Phone::launch(asleep, "")];
            together(&mut phones, |phones| {
                phones[0].describe().contains("as abandoned")
            });
            assert!(phones[0].find("away-wait").is_none());
        });
    });
}

#[test]
fn by_an_introducer_a_full_room_says_so_and_a_restart_forgets_one_that_never_answered() {
    isolated(|| {
        let _introducer = PeerServer::start();
        let mut host = host(Device::default(), INTRODUCER);
        let link = host.label("room-link");
        let _guest = guest_of(&mut host);
        let mut third = Phone::open("");
        third
            .post(Signal::Link(link))
            .until_it_says("This room is full");

        let device = Device::default().with(|settings| settings.server = Some(INTRODUCER.into()));
        let mut phone = Phone::start(device, "vs=friend");
        type_code(
            &mut phone,
            &mangala_room::Code::on_introducer(7).to_string(),
        );
        phone.until_it_says("Nobody has this code open now");
        let mut phone = phone.restart("");
        assert!(phone.settle().screen() == "home" && phone.find("continue").is_none());
    });
}

#[test]
fn a_links_server_serves_that_room_alone_unless_it_is_kept() {
    isolated(|| {
        let server = serve();
        let mut host = host(Device::default(), &server);
        let mut guest = guest_of(&mut host);
        assert!(
            guest
                .taps("pause settings advanced")
                .label("server")
                .starts_with("None")
        );
        assert_eq!(guest.taps("server-keep").label("server"), server);
    });
}
