//! Whatever an iPhone's Safari has copied is pasted on Home.

use mangala::Signal;

use crate::{
    rooms::exchange,
    support::{
        Device, Phone,
        network::{
            PeerServer, both_play, fresh_install, guest_of, host, isolated, let_in, serve, together,
        },
    },
    tournaments::teacher,
};

fn pasted_on_home(device: Device, text: &str) -> Phone {
    let mut phone = Phone::start(device, "");
    phone.tap("paste").post(Signal::Pasted(text.into()));
    phone
}

/// The link with the seat or the name that Safari holds, as it copies them.
fn handed_over(mut safari: Phone, link: &str) -> Phone {
    let saves = safari.library().open_place().unwrap().write().unwrap();
    drop(safari);
    pasted_on_home(Device::default(), &format!("{link}\n{saves}"))
}

#[test]
fn a_link_opens_and_other_words_are_refused() {
    let mut phone = pasted_on_home(Device::default(), "Look: https://a.test/?puzzle=kalah-3.");
    assert_eq!(phone.settle().screen(), "puzzle");
    let mut phone = pasted_on_home(Device::default(), "1234 5678");
    assert!(phone.settle().label("room-error").contains("code"));
    for other in ["See you at school", "https://video.test/x?si=1"] {
        let mut phone = pasted_on_home(Device::default(), other);
        assert_eq!(phone.until_it_says("no Mangala link").screen(), "home");
    }
    let mut phone = pasted_on_home(Device::default(), "https://a.test/?vs=friend");
    assert!(phone.settle().screen() == "friend" && phone.find("room-error").is_none());
}

#[test]
fn a_bare_code_finds_its_room_or_its_tournament_by_every_way() {
    isolated(|| {
        let _introducer = PeerServer::start();
        let server = serve();
        let ways: [&dyn Fn() -> Device; 3] = [
            &Device::default,
            &|| Device::default().with(|settings| settings.server = Some(server.clone())),
            &|| fresh_install().with(|settings| settings.internet = Some(true)),
        ];
        for device in ways {
            let mut host = Phone::start(device(), "vs=friend");
            let code = host.taps("room-create").label("room-code");
            both_play([&mut pasted_on_home(device(), &code), &mut host]);

            let mut owner = teacher(device(), "Ayşe\nCan");
            let code = owner.taps("tab-devices hall-open").label("room-code");
            let mut phones = [owner, pasted_on_home(device(), &code)];
            let_in(&mut phones);
            together(&mut phones, |phones| phones[1].find("name-1").is_some());
            assert_eq!(phones[1].library().games(), []);
        }
    });
}

#[test]
fn saves_are_restored_from_a_paste_on_any_screen() {
    let mut safari = Phone::open("vs=person");
    let position = safari.taps("pit-A").position();
    let saves = safari.library().backup().write().unwrap();
    let mut app = Phone::open("vs=friend");
    app.post(Signal::Pasted(saves))
        .until_it_says("1 unfinished");
    assert!(app.find("room-error").is_none());
    assert_eq!(app.taps("notice back continue").position(), position);
}

#[test]
fn a_seat_that_safari_took_goes_with_the_link() {
    isolated(|| {
        let mut host = host(Device::default(), &serve());
        let link = host.label("room-link");
        let mut safari = guest_of(&mut host);
        exchange(&mut host, &mut safari);
        let mut app = handed_over(safari, &link);
        both_play([&mut app, &mut host]);
        assert_eq!(app.taps("notice").position(), host.position());
        exchange(&mut host, &mut app);
    });
}

#[test]
fn a_name_that_safari_took_goes_with_the_link() {
    isolated(|| {
        let device = Device::default().with(|settings| settings.server = Some(serve()));
        let mut owner = teacher(device, "Ayşe\nCan");
        let link = owner.taps("tab-devices hall-open").label("room-link");
        let mut phones = [owner, pasted_on_home(Device::default(), &link)];
        let_in(&mut phones);
        together(&mut phones, |phones| phones[1].find("name-1").is_some());
        phones[1].tap("name-1");
        together(&mut phones, |phones| phones[1].find("standing").is_some());

        let [mut owner, safari] = phones;
        let app = handed_over(safari, &link);
        owner.taps("tab-set-up round-pair");
        together(&mut [owner, app], |phones| {
            phones[1].describe().contains("you play Ayşe")
        });
    });
}
