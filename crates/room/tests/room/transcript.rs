//! A match as version 1 played it, which either seat of any later version must be able to play.

use std::time::Duration;

use mangala_room::{Action, Event, Phrase, Record, Room, Seat};
use mangala_rules::{Terms, TimeControl, Variant, Verdict};
use serde_json::Value;

use crate::holds::holds;

/// A line every tenth of a second: a message, or something that a player does.
const TRANSCRIPT: &str = include_str!("../fixtures/version-1/players.txt");

const TERMS: Terms = Terms {
    sets: 3,
    time: Some(TimeControl {
        seconds: 180,
        increment: 2,
    }),
    ..Terms::casual(Variant::Mangala)
};

fn action(words: &str) -> Action {
    match words.split_once(' ').unwrap_or((words, "")) {
        ("plays", pit) => Action::Play(pit.parse().unwrap()),
        ("says", phrase) => Action::Say(Phrase::from_name(phrase).unwrap()),
        ("asks", _) => Action::AskTakeBack,
        ("grants", _) => Action::AnswerTakeBack(true),
        ("declines", _) => Action::AnswerTakeBack(false),
        ("resigns", _) => Action::Resign,
        ("continues", _) => Action::Rematch,
        ("leaves", _) => Action::Leave,
        _ => panic!("{words}"),
    }
}

fn replay(seat: &str, record: Record, visit: u8) -> Room {
    let mut room = Room::open(record, [visit; 16].into()).unwrap();
    for (tenths, line) in (1..).zip(TRANSCRIPT.lines()) {
        let now = Duration::from_millis(100 * tenths);
        let (who, what) = line.split_once(' ').unwrap();
        match (who == seat, what.strip_prefix("sends ")) {
            (true, Some(message)) => {
                room.hurry();
                let sent: Value = room.transmit(now).unwrap().parse().unwrap();
                assert!(holds(&sent, &message.parse().unwrap()), "{line}\n{sent}");
            }
            (true, None) => room.act(action(what), now).expect(line),
            (false, Some(message)) => room.receive(message.as_bytes(), now).expect(line),
            (false, None) => {}
        }
    }
    room
}

#[test]
fn either_seat_plays_against_version_1() {
    let mut host = replay("host", Record::host(TERMS, [1; 16].into()), 2);
    let mut guest = replay("guest", Record::guest([3; 16].into()), 4);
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
