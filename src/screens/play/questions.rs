//! What the friend waits for the player to answer. It comes before whatever the player has open.

use bevy::prelude::*;
use mangala_link::{Asker, Permission, RoomAction, Status};

use super::common::in_room;
use crate::{
    language::{Words, say},
    pace::Phase,
    players::RoomLink,
    theme::{Shortcut, parts::*},
    ui::{Screen, Toast, Ui, dialog, dialog_title},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Save, put_first);
    Screen::Play.runs(app, Phase::Draw, show);
}

#[derive(Clone, Copy, PartialEq)]
pub enum FriendAsks {
    TakeBack,
    Ending,
    Watching,
}

impl FriendAsks {
    /// A question about the game comes before any other.
    pub fn in_room(room: &RoomLink) -> Option<Self> {
        let view = &room.view;
        let match_view = view.match_view.as_ref()?;
        if view.status != Status::Playing {
            None
        } else if match_view.take_back == Some(Asker::Friend) {
            Some(Self::TakeBack)
        } else if match_view.ending == Some(Asker::Friend) {
            Some(Self::Ending)
        } else {
            (view.watching.theirs == Permission::Awaited).then_some(Self::Watching)
        }
    }

    pub fn words(self, words: &Words) -> String {
        let id = match self {
            Self::TakeBack => "take-back-wanted",
            Self::Ending => "agree-wanted",
            Self::Watching => "gallery-wanted",
        };
        say!(words, id)
    }
}

fn put_first(
    room: If<Res<RoomLink>>,
    screen: Res<State<Screen>>,
    words: Res<Words>,
    mut was_asked: Local<bool>,
    mut commands: Commands,
) {
    let question = FriendAsks::in_room(&room);
    let is_new = !std::mem::replace(&mut *was_asked, question.is_some());
    if let Some(question) = question {
        commands.queue(dialog::close);
        if is_new && *screen != Screen::Play {
            commands.trigger(Toast::Passing(question.words(&words)));
        }
    }
}

fn show(mut ui: Ui, room: If<Res<RoomLink>>) {
    let Some(question) = FriendAsks::in_room(&room) else {
        return;
    };
    let answers = |topic: &str, answer: fn(bool) -> RoomAction| {
        let decline = ui
            .plain(&format!("{topic}-decline"), None)
            .shortcut(Shortcut::Back);
        let allow = ui.button(&format!("{topic}-allow"), Tone::Main, None);
        buttons([
            decline.does(in_room(answer(false))),
            allow.does(in_room(answer(true))),
        ])
    };
    let title = dialog_title(question.words(&ui.words));
    match question {
        FriendAsks::TakeBack => {
            let answers = answers("take-back", RoomAction::AnswerTakeBack);
            ui.dialog("take-back", [title], answers);
        }
        FriendAsks::Watching => {
            let answers = answers("gallery", RoomAction::AnswerWatch);
            ui.dialog(
                "gallery-wanted",
                [title, caption(ui.say("gallery-seen"))],
                answers,
            );
        }
        // `agreement` asks that, with the score.
        FriendAsks::Ending => {}
    }
}
