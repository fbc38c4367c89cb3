//! What the transcript takes for granted: its two players, and its words for what
//! they do. The fuzzer starts from that transcript, so it reads this file too.

use mangala_room::{Action, Phrase, Record, Room};
use mangala_rules::{Terms, TimeControl, Variant};

const TERMS: Terms = Terms {
    sets: 3,
    time: Some(TimeControl {
        seconds: 180,
        increment: 2,
    }),
    ..Terms::casual(Variant::Oware)
};

/// The host's room and the guest's, before the first line.
pub fn rooms() -> [Room; 2] {
    [
        (Record::host(TERMS, [1; 16].into()), 2),
        (Record::guest([3; 16].into()), 4),
    ]
    .map(|(record, visit)| Room::open(record, [visit; 16].into()).unwrap())
}

/// What a line's `words`, after the player's name, have that player do.
pub fn action(words: &str) -> Option<Action> {
    Some(match words.split_once(' ').unwrap_or((words, "")) {
        ("plays", pit) => Action::Play(pit.parse().ok()?),
        ("says", phrase) => Action::Say(Phrase::from_name(phrase)?),
        ("asks", _) => Action::AskTakeBack,
        ("grants", _) => Action::AnswerTakeBack(true),
        ("declines", _) => Action::AnswerTakeBack(false),
        ("withdraws", _) => Action::WithdrawTakeBack,
        ("agrees", _) => Action::AgreeToEnd,
        ("disagrees", _) => Action::DeclineEnding,
        ("resigns", _) => Action::Resign,
        ("continues", _) => Action::Rematch,
        ("leaves", _) => Action::Leave,
        _ => return None,
    })
}
