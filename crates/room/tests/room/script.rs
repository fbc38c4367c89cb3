//! What the transcript takes for granted: its two players, and its words for what
//! they do. The fuzzer starts from that transcript, so it reads this file too.

use mangala_room::{Phrase, Room, RoomAction, RoomState};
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
        (RoomState::host(TERMS, [1; 16].into()), 2),
        (RoomState::guest([3; 16].into()), 4),
    ]
    .map(|(state, session)| Room::open(state, [session; 16].into()).unwrap())
}

/// What a line's `words`, after the player's name, have that player do.
pub fn action(words: &str) -> Option<RoomAction> {
    Some(match words.split_once(' ').unwrap_or((words, "")) {
        ("plays", pit) => RoomAction::Play(pit.parse().ok()?),
        ("says", phrase) => RoomAction::Say(Phrase::from_name(phrase)?),
        ("asks", _) => RoomAction::AskTakeBack,
        ("grants", _) => RoomAction::AnswerTakeBack(true),
        ("declines", _) => RoomAction::AnswerTakeBack(false),
        ("withdraws", _) => RoomAction::WithdrawTakeBack,
        ("agrees", _) => RoomAction::AgreeToEnd,
        ("disagrees", _) => RoomAction::DeclineEnding,
        ("resigns", _) => RoomAction::Resign,
        ("continues", _) => RoomAction::Rematch,
        ("leaves", _) => RoomAction::Leave,
        _ => return None,
    })
}
