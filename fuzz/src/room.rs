use std::time::Duration;

use mangala_room::{Action, MAX_MESSAGE, Record, Room};
use mangala_rules::{Pit, Terms, TimeControl, Variant};

const TERMS: Terms = Terms {
    sets: 3,
    time: Some(TimeControl {
        seconds: 180,
        increment: 2,
    }),
    ..Terms::casual(Variant::Mangala)
};

/// A room's transcript, as each player would take it: a line holds a message, or ends in something
/// that they try to do. A refused message changes nothing, and the room can always be reopened.
pub fn room(input: &[u8]) {
    let seats = [
        (Record::host(TERMS, [1; 16].into()), 2),
        (Record::guest([3; 16].into()), 4),
    ];
    for (record, visit) in seats {
        let mut room = Room::open(record, [visit; 16].into()).unwrap();
        let mut now = Duration::ZERO;
        for line in String::from_utf8_lossy(input).lines() {
            now += Duration::from_millis(100);
            let game = |room: &Room| room.sitting(now).map(|it| (it.set.game, it.set.forfeit));
            let before = game(&room);
            let refused = match line.find('{') {
                Some(start) => room.receive(&line.as_bytes()[start..], now).is_err(),
                None => room.act(action(line), now).is_err(),
            };
            assert!(!refused || before.is_none() || game(&room) == before);
            assert!(room.transmit(now).is_none_or(|it| it.len() <= MAX_MESSAGE));
        }
        let reopened = Room::open(room.record().clone(), [9; 16].into()).unwrap();
        let game = |room: &Room| room.sitting(now).map(|it| (it.serial, it.set.game));
        assert_eq!(game(&reopened), game(&room));
    }
}

fn action(line: &str) -> Action {
    let word = line.rsplit(' ').next().unwrap_or_default();
    match (word.parse::<Pit>(), word) {
        (Ok(pit), _) => Action::Play(pit),
        (_, "resigns") => Action::Resign,
        (_, "asks") => Action::AskTakeBack,
        (_, "grants" | "declines") => Action::AnswerTakeBack(word == "grants"),
        _ => Action::Rematch,
    }
}
