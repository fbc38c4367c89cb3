//! What a room adds to the board: its troubles, take-backs and phrases.

use bevy::prelude::*;
use mangala_link::{Action, Asker, Event, Outage, Seat, Status};
use mangala_room::{CodeKind, Phrase};

use super::{absence::Absence, agreement, gallery};
use crate::{
    controls::Speech,
    game::Match,
    language::{Words, say},
    pace::Phase,
    players::{RoomEvent, RoomLink},
    screens::{Dialog, Go, Screen, names, toasts::Toast, ui::Ui},
    theme::{Glyph, Shortcut, Type, Widget, parts::*},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell)
        .add_systems(Update, put_question_first.in_set(Phase::Save))
        .add_systems(Update, speak_status.in_set(Phase::Draw));
    Screen::Play.runs(app, Phase::Draw, show);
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
    let set = room.view.sitting.as_ref().map(|it| &it.set);
    set.is_some_and(|set| set.turn().is_some() && !set.game.moves().is_empty())
}

/// Whose side the break is on.
fn outage(words: &Words, room: &RoomLink) -> String {
    let (view, code) = (&room.view, room.view.invitation.code);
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
    has_asked(room).then(|| say!(words, "take-back-asked"))
}

fn has_asked(room: &RoomLink) -> bool {
    (room.view.sitting.as_ref()).is_some_and(|it| it.take_back == Some(Asker::Me))
}

fn is_asked(room: &RoomLink) -> bool {
    let asker = room.view.sitting.as_ref().and_then(|it| it.take_back);
    asker == Some(Asker::Friend) && room.view.status == Status::Playing
}

/// Whether the friend waits for an answer about the game, which comes before any other.
pub fn has_move_to_answer(room: &RoomLink) -> bool {
    is_asked(room) || agreement::is_offered(room)
}

/// What the friend is waiting for the player to answer.
fn question(words: &Words, room: &RoomLink) -> Option<String> {
    let take_back = is_asked(room).then(|| say!(words, "take-back-wanted"));
    take_back
        .or_else(|| agreement::is_offered(room).then(|| say!(words, "agree-wanted")))
        .or_else(|| gallery::is_asked(room).then(|| say!(words, "gallery-wanted")))
}

/// The friend is waiting, so their question comes before whatever the player has open.
fn put_question_first(
    (room, screen, words): (If<Res<RoomLink>>, Res<State<Screen>>, Res<Words>),
    mut dialog: ResMut<Dialog>,
    mut was_asked: Local<bool>,
    mut commands: Commands,
) {
    let question = question(&words, &room);
    let is_new = !std::mem::replace(&mut *was_asked, question.is_some());
    if let Some(question) = question {
        *dialog = Dialog::None;
        if is_new && *screen != Screen::Play {
            commands.trigger(Toast::Passing(question));
        }
    }
}

/// Where the next set stands.
pub fn between_sets(words: &Words, room: &RoomLink) -> Option<String> {
    trouble(words, room).or_else(|| {
        Some(match room.view.sitting.as_ref()?.rematch? {
            Asker::Me => say!(words, "rematch-asked"),
            Asker::Friend => say!(words, "rematch-wanted"),
        })
    })
}

pub fn may_ask_take_back(room: &RoomLink) -> bool {
    room.view.status == Status::Playing
        && room
            .view
            .sitting
            .as_ref()
            .is_some_and(|it| it.may_ask_take_back)
}

/// A way out of waiting: for an answer, or for a link that may not mend by itself.
pub fn way_out(ui: &Ui, room: &RoomLink, absence: &Absence) -> Option<Widget> {
    match room.view.status {
        Status::FriendLeft | Status::Left => {
            Some(ui.icon("home", Glyph::Close).sends(Go(Screen::Home)))
        }
        Status::Playing if has_asked(room) => {
            let withdraw = ui.icon("take-back-withdraw", Glyph::Close);
            Some(withdraw.changes(|room: &mut RoomLink| _ = room.act(Action::WithdrawTakeBack)))
        }
        Status::Reconnecting if *absence == Absence::Long => {
            Some((ui.icon("away-options", Glyph::Flag)).does(Dialog::FriendAway.open()))
        }
        Status::Failed(_) => Some(
            ui.icon("room-retry", Glyph::Replay)
                .changes(|room: &mut RoomLink| room.retry()),
        ),
        _ => None,
    }
}

fn phrase_words(words: &Words, phrase: Phrase) -> String {
    say!(words, format!("phrase-{}", phrase.name()))
}

fn tell(event: On<RoomEvent>, words: Res<Words>, current: Single<&Match>, mut commands: Commands) {
    commands.trigger(Toast::Passing(match event.0 {
        Event::Heard(phrase) => say!(words, "phrase-heard", phrase = phrase_words(&words, phrase)),
        Event::TakenBack(whose, pit) => {
            let id = if whose == Asker::Me {
                "taken-back-yours"
            } else {
                "taken-back-theirs"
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
        .or_else(|| question(&words, &room))
        .unwrap_or_else(|| say!(words, "room-connected"));
    if spoken.as_ref() != Some(&news) {
        speech.say(spoken.insert(news).clone());
    }
}

fn show(mut ui: Ui, room: If<Res<RoomLink>>, dialog: Res<Dialog>) {
    let connected = room.view.status == Status::Playing;
    if *dialog == Dialog::Phrases {
        let phrases = Phrase::ALL.map(|phrase| {
            let text = phrase_words(&ui.words, phrase);
            let said = say!(ui.words, "phrase-said", phrase = text.as_str());
            let too_soon = ui.say("phrase-too-soon");
            let id = format!("phrase-{}", phrase.name());
            let say_it = move |world: &mut World| {
                let sent = world
                    .get_resource::<RoomLink>()
                    .is_some_and(|room| room.act(Action::Say(phrase)));
                world.insert_resource(Dialog::None);
                world.trigger(Toast::Passing(if sent { &said } else { &too_soon }.clone()));
            };
            button(&id, Tone::Plain, None, text)
                .does(say_it)
                .only_if(connected)
        });
        let title = heading("dialog-title", ui.say("phrases"), Type::Title);
        ui.dialog(
            "phrases",
            [title, buttons(phrases)],
            ui.closer("close", Tone::Main, None),
        );
    } else if is_asked(&room) {
        let answer = |id, tone, granted| {
            ui.button(id, tone, None)
                .changes(move |room: &mut RoomLink| {
                    room.act(Action::AnswerTakeBack(granted));
                })
        };
        let decline = answer("take-back-decline", Tone::Plain, false).shortcut(Shortcut::Back);
        let answers = buttons([decline, answer("take-back-allow", Tone::Main, true)]);
        let title = heading("dialog-title", ui.say("take-back-wanted"), Type::Title);
        ui.dialog("take-back", [title], answers);
    }
}
