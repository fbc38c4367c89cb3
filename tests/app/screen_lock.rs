//! The screen stays on while somebody waits on the device, and no longer.

use std::sync::atomic::Ordering;

use mangala_rules::TimeControl;

use crate::{
    support::{
        Device, Phone,
        network::{guest_of, host, isolated, let_in, serve, together},
    },
    tournaments::teacher,
};

fn is_kept_on(phone: &mut Phone) -> bool {
    phone
        .frames(2)
        .device
        .keeps_screen_on
        .load(Ordering::SeqCst)
}

#[test]
fn a_clock_keeps_it_on_while_it_runs() {
    assert!(!is_kept_on(Phone::open("level=1").taps("pit-A")));

    let time = TimeControl {
        seconds: 600,
        increment: 0,
    };
    let mut phone = Phone::start(
        Device::default().with(|settings| settings.terms.time = Some(time)),
        "",
    );
    assert!(!is_kept_on(&mut phone));
    assert!(is_kept_on(phone.taps("play pit-A")));
    assert!(!is_kept_on(phone.taps("pause")));
    assert!(is_kept_on(phone.taps("resume")));
    assert!(!is_kept_on(phone.taps("pause resign confirm")));
}

#[test]
fn a_room_keeps_it_on_until_either_player_leaves() {
    isolated(|| {
        let mut host = host(Device::default(), &serve());
        assert!(is_kept_on(&mut host));
        let mut guest = guest_of(&mut host);
        assert!(is_kept_on(&mut guest));
        assert!(!is_kept_on(guest.taps("pause room-quit confirm")));
        assert!(!is_kept_on(host.until_it_says("left")));
    });
}

#[test]
fn a_hall_keeps_it_on_for_its_owner_and_its_visitors() {
    isolated(|| {
        let mut owner = teacher(Device::default(), "Ayşe\nCan");
        assert!(!is_kept_on(&mut owner));
        let code = owner.taps("tab-devices hall-open").label("room-code");
        let mut phones = [owner, Phone::open(&format!("tournament={code}"))];
        let_in(&mut phones);
        together(&mut phones, |phones| phones[1].find("name-0").is_some());
        let [owner, pupil] = &mut phones;
        assert!(is_kept_on(owner) && is_kept_on(pupil));
        assert!(!is_kept_on(pupil.taps("back")));
        assert!(!is_kept_on(owner.taps("hall-close confirm")));
    });
}
