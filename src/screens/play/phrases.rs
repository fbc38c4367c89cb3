//! The few things that one can say to a friend.

use bevy::prelude::*;
use mangala_link::{RoomAction, Status};
use mangala_room::Phrase;

use crate::{
    language::{Words, say},
    pace::Phase,
    players::RoomLink,
    theme::parts::*,
    ui::{Screen, Toast, Ui, dialog, dialog_title},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Play.runs(app, Phase::Draw, show);
}

#[derive(Component, Clone)]
pub struct PhraseMenu;

pub fn phrase_words(words: &Words, phrase: Phrase) -> String {
    say!(words, format!("phrase-{}", phrase.name()))
}

fn show(mut ui: Ui, _: Single<&PhraseMenu>, room: If<Res<RoomLink>>) {
    let phrases = Phrase::ALL.map(|phrase| {
        ui.plain(&format!("phrase-{}", phrase.name()), None)
            .does(dialog::closing(move |world| send(world, phrase)))
            .only_if(room.view.status == Status::Playing)
    });
    let body = [dialog_title(ui.say("phrases")), buttons(phrases)];
    ui.dialog("phrases", body, ui.closer("close", Tone::Main, None));
}

fn send(world: &mut World, phrase: Phrase) {
    let room = world.get_resource::<RoomLink>();
    let words = world.resource::<Words>();
    let news = match room.is_some_and(|room| room.act(RoomAction::Say(phrase))) {
        true => say!(words, "phrase-said", phrase = phrase_words(words, phrase)),
        false => say!(words, "phrase-too-soon"),
    };
    world.trigger(Toast::Passing(news));
}
