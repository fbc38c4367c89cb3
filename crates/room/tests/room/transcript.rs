//! A match as version 1 played it, which either seat of any later version must be able to play.

use std::time::Duration;

use mangala_room::{Event, Phrase, Room, Seat};
use mangala_rules::Verdict;
use serde_json::Value;

use crate::{holds::holds, script};

/// A line every tenth of a second: a message, or something that a player does.
const TRANSCRIPT: &str = include_str!("../fixtures/version-1/players.txt");

fn replay(seat: &str, room: &mut Room) {
    for (tenths, line) in (1..).zip(TRANSCRIPT.lines()) {
        let now = Duration::from_millis(100 * tenths);
        let (who, what) = line.split_once(' ').unwrap();
        match (who == seat, what.strip_prefix("sends ")) {
            (true, Some(message)) => {
                room.hurry();
                let sent: Value = room.transmit(now).unwrap().parse().unwrap();
                assert!(holds(&sent, &message.parse().unwrap()), "{line}\n{sent}");
            }
            (true, None) => room
                .act(script::action(what).expect(line), now)
                .expect(line),
            (false, Some(message)) => room.receive(message.as_bytes(), now).expect(line),
            (false, None) => {}
        }
    }
}

#[test]
fn either_seat_plays_against_version_1() {
    let [mut host, mut guest] = script::rooms();
    replay("host", &mut host);
    replay("guest", &mut guest);
    assert_eq!(host.events(), [Event::Heard(Phrase::GoodLuck)]);
    assert_eq!(guest.events(), [Event::TakeBackDeclined]);
    for (room, verdict) in [(host, Verdict::Win), (guest, Verdict::Loss)] {
        let sitting = room.sitting(Duration::from_secs(60)).unwrap();
        assert_eq!(
            sitting.set.game.to_string(),
            "4-4-4-4-4-1-5-1-5-5-5-5-1-0-S"
        );
        assert_eq!((sitting.number, sitting.match_verdict), (2, Some(verdict)));
        assert_eq!(room.record().left(), Some(Seat::Guest));
    }
}
