//! How a room stands, in words: its troubles, and what the friend has done.

use bevy::prelude::*;
use mangala_link::{Asker, Event, Outage, Seat, Status};
use mangala_room::CodeKind;

use super::{phrases::phrase_words, questions::FriendAsks};
use crate::{
    controls::Speech,
    game::Match,
    language::{Words, say},
    pace::Phase,
    players::{RoomEvent, RoomLink},
    ui::{Toast, names},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell)
        .add_systems(Phase::Draw, speak_status);
}

/// Why play cannot go on just now.
pub fn trouble(words: &Words, room: &RoomLink) -> Option<String> {
    Some(match room.view.status {
        Status::Playing => return None,
        Status::FriendLeft if is_cut_short(room) && room.is_abandoned() => {
            say!(words, "room-abandoned")
        }
        Status::FriendLeft => say!(words, "room-friend-left"),
        Status::Left => say!(words, "room-left"),
        Status::Failed(failure) => names::failure_of(words, &room.view, failure),
        _ => outage(words, room),
    })
}

fn is_cut_short(room: &RoomLink) -> bool {
    let set = room
        .view
        .match_view
        .as_ref()
        .map(|match_view| &match_view.set);
    set.is_some_and(|set| set.turn().is_some() && !set.game.moves().is_empty())
}

/// Whose side the break is on.
fn outage(words: &Words, room: &RoomLink) -> String {
    let view = &room.view;
    let code = room.view.invitation.code;
    let id = match view.outage {
        // Our address may have changed, and the code with it.
        Some(Outage::FriendAway) if (code.kind(), view.seat) == (CodeKind::Wifi, Seat::Host) => {
            "outage-friend-on-wifi"
        }
        Some(Outage::FriendAway) => "outage-friend",
        Some(Outage::NoNetwork) => "outage-network",
        Some(Outage::ServerDown) => "outage-server",
        Some(Outage::Tls) => "room-tls",
        Some(Outage::NoPath) => "room-no-path",
        Some(Outage::KeptApart) => "room-kept-apart",
        _ => "room-reconnecting",
    };
    say!(words, id, code = code.grouped().replace(' ', "\u{a0}"))
}

/// What the player is waiting for the friend to answer.
pub fn waiting(words: &Words, room: &RoomLink) -> Option<String> {
    has_asked_take_back(room).then(|| say!(words, "take-back-asked"))
}

pub fn has_asked_take_back(room: &RoomLink) -> bool {
    room.view
        .match_view
        .as_ref()
        .is_some_and(|match_view| match_view.take_back == Some(Asker::Me))
}

/// Where the next set stands.
pub fn between_sets(words: &Words, room: &RoomLink) -> Option<String> {
    trouble(words, room).or_else(|| {
        Some(match room.view.match_view.as_ref()?.rematch? {
            Asker::Me => say!(words, "rematch-asked"),
            Asker::Friend => say!(words, "rematch-wanted"),
        })
    })
}

fn tell(event: On<RoomEvent>, words: Res<Words>, current: Single<&Match>, mut commands: Commands) {
    commands.trigger(Toast::Passing(match event.0 {
        Event::Heard(phrase) => say!(words, "phrase-heard", phrase = phrase_words(&words, phrase)),
        Event::TakenBack(whose, pit) => {
            let id = match whose {
                Asker::Me => "taken-back-yours",
                Asker::Friend => "taken-back-theirs",
            };
            say!(words, id, pit = PitName(current.terms.variant, pit))
        }
        Event::TakeBackDeclined => say!(words, "take-back-declined"),
        Event::EndingDeclined => say!(words, "agree-declined", name = say!(words, "your-friend")),
    }));
}

/// Tells a screen reader of what changes in a room with no tap of the player's.
fn speak_status(
    room: If<Res<RoomLink>>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
    mut spoken: Local<Option<String>>,
) {
    if !room.has_met() {
        return;
    }
    let news = between_sets(&words, &room)
        .or_else(|| Some(FriendAsks::in_room(&room)?.words(&words)))
        .unwrap_or_else(|| say!(words, "room-connected"));
    if spoken.as_ref() != Some(&news) {
        speech.say(spoken.insert(news).clone());
    }
}
