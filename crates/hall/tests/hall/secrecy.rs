//! What somebody between a pupil and the teacher can do.

use std::time::Duration;

use mangala_hall::{Line, Visitor};
use mangala_room::{Foul, Presence, Record, Room};
use serde_json::Value;

use crate::class::{identity, teachers};

const NOW: Duration = Duration::ZERO;

/// Passes packets until there are no more, and gives those of `one`.
fn talk(one: &mut Line, other: &mut Line) -> Vec<String> {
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
    let mut line = Visitor::new(identity(1), Some(teachers().key())).call([1; 32]);
    let mut impostor = Line::door(&identity(9), [2; 32]);
    talk(&mut line, &mut impostor);
    assert!(line.has_other_owner() && line.is_lost(NOW) && impostor.other().is_none());
}

#[test]
fn with_a_typed_code_the_signs_differ_if_anybody_stands_between() {
    let signs = |visitor, owner| {
        let mut line = Visitor::new(visitor, None).call([1; 32]);
        let mut door = Line::door(&owner, [2; 32]);
        talk(&mut line, &mut door);
        [line, door].map(|end| end.other().unwrap().1)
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
fn a_frame_that_is_played_again_breaks_the_line_and_none_can_be_read() {
    let mut visitor = Visitor::new(identity(1), None);
    let (mut line, mut door) = (visitor.call([1; 32]), Line::door(&teachers(), [2; 32]));
    talk(&mut line, &mut door);
    visitor.sit_at(7);
    visitor.exchange(&mut line);
    let sent = talk(&mut line, &mut door).remove(0);
    assert!(!sent.contains("table") && !door.is_lost(NOW));

    let mut again: Value = sent.parse().unwrap();
    again["serial"] = 1000.into();
    again["lists"][1]["length"] = 4.into();
    again["lists"][1]["deeds"][0] = 3.into();
    door.receive(again.to_string().as_bytes(), NOW).unwrap();
    assert!(door.is_lost(NOW));
}

/// A hall of version 1 was made of rooms.
#[test]
fn each_end_can_tell_that_the_other_has_another_version() {
    let mut old = Room::open(Record::guest([1; 16].into()), [2; 16].into()).unwrap();
    let mut door = Line::door(&teachers(), [3; 32]);
    door.receive(old.transmit(NOW).unwrap().as_bytes(), NOW)
        .unwrap_err();
    old.receive(door.transmit(NOW).unwrap().as_bytes(), NOW)
        .unwrap_err();
    let fouls = [1, 2].map(|version| Presence::Fouled(Foul::Version(version)));
    assert_eq!([door.presence(NOW), old.presence(NOW)], fouls);
}
