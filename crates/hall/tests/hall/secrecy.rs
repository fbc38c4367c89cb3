//! What somebody between a pupil and the teacher can do.

use std::time::Duration;

use mangala_hall::{SecureChannel, Visitor};
use mangala_room::{PacketError, Presence, Room, RoomState};
use serde_json::Value;

use crate::class::{identity, teachers};

const NOW: Duration = Duration::ZERO;

/// Passes packets until there are no more, and gives those of `one`.
fn talk(one: &mut SecureChannel, other: &mut SecureChannel) -> Vec<String> {
    let mut sent = Vec::new();
    loop {
        let packets = [one.transmit(NOW), other.transmit(NOW)];
        if packets == [None, None] {
            return sent;
        }
        for (packet, to) in packets.iter().zip([&mut *other, &mut *one]) {
            packet
                .iter()
                .for_each(|packet| to.receive(packet.as_bytes(), NOW).unwrap());
        }
        sent.extend(packets.into_iter().next().flatten());
    }
}

#[test]
fn a_pupil_with_the_link_shows_no_key_to_another_owner() {
    let mut channel = Visitor::new(identity(1), Some(teachers().key())).connect([1; 32]);
    let mut impostor = SecureChannel::listen(&identity(9), [2; 32]);
    talk(&mut channel, &mut impostor);
    assert!(channel.has_other_owner() && channel.is_lost(NOW) && impostor.peer().is_none());
}

#[test]
fn with_a_typed_code_the_signs_differ_if_anybody_stands_between() {
    let signs = |visitor, owner| {
        let mut channel = Visitor::new(visitor, None).connect([1; 32]);
        let mut listener = SecureChannel::listen(&owner, [2; 32]);
        talk(&mut channel, &mut listener);
        [channel, listener].map(|end| end.peer().unwrap().sign)
    };
    let [pupils, teachers_own] = signs(identity(1), teachers());
    assert_eq!(pupils, teachers_own);
    // Two pairs, since one in a million is alike.
    let pair = || {
        (
            signs(identity(1), identity(9))[0],
            signs(identity(9), teachers())[1],
        )
    };
    assert!(
        [pair(), pair()]
            .iter()
            .any(|(pupils, teachers)| pupils != teachers)
    );
}

#[test]
fn a_frame_that_is_played_again_breaks_the_channel_and_none_can_be_read() {
    let mut visitor = Visitor::new(identity(1), None);
    let mut channel = visitor.connect([1; 32]);
    let mut listener = SecureChannel::listen(&teachers(), [2; 32]);
    talk(&mut channel, &mut listener);
    visitor.sit_at(mangala_tournament::TableId(7));
    visitor.exchange(&mut channel);
    let sent = talk(&mut channel, &mut listener).remove(0);
    assert!(!sent.contains("table") && !listener.is_lost(NOW));

    let mut again: Value = sent.parse().unwrap();
    again["serial"] = 1000.into();
    again["lists"][1]["length"] = 4.into();
    again["lists"][1]["deeds"][0] = 3.into();
    listener.receive(again.to_string().as_bytes(), NOW).unwrap();
    assert!(listener.is_lost(NOW));
}

/// A room speaks version 1, and a hall version 2.
#[test]
fn each_end_can_tell_that_the_other_has_another_version() {
    let mut old = Room::open(RoomState::guest([1; 16].into()), [2; 16].into()).unwrap();
    let mut listener = SecureChannel::listen(&teachers(), [3; 32]);
    listener
        .receive(old.transmit(NOW).unwrap().as_bytes(), NOW)
        .unwrap_err();
    old.receive(listener.transmit(NOW).unwrap().as_bytes(), NOW)
        .unwrap_err();
    let errors = [1, 2].map(|version| Presence::Rejected(PacketError::Version(version)));
    assert_eq!([listener.presence(NOW), old.presence(NOW)], errors);
}
