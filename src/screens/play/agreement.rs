//! Ending a game by agreement, with a person here, with the computer, or with a friend in a room.

use bevy::prelude::*;
use mangala_coach::accepts_ending;
use mangala_link::{Action, Asker, Status};
use mangala_rules::{Game, Set};

use super::hint::Hint;
use crate::{
    board::{BoardView, Remark},
    controls::Speech,
    game::{Advice, InMatch, Match, MatchRequest},
    language::{Words, isolated, say},
    pace::Phase,
    players::RoomLink,
    screens::{Dialog, Go, Screen, ui::Ui},
    theme::{Glyph, Role, Shortcut, Type, Widget, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Go>, mut commands: Commands| commands.remove_resource::<Offer>());
    Screen::Play.runs(app, Phase::Think, consider);
    Screen::Play.runs(app, Phase::Draw, show);
}

/// The game that the computer has been asked to end. The offer lapses at the next move.
#[derive(Resource)]
pub struct Offer(Game);

fn asker(room: Option<&RoomLink>) -> Option<Asker> {
    let view = &room?.view;
    view.sitting
        .as_ref()?
        .ending
        .filter(|_| view.status == Status::Playing)
}

/// Whether the friend's offer waits for an answer.
pub fn is_offered(room: &RoomLink) -> bool {
    asker(Some(room)) == Some(Asker::Friend)
}

/// What to say while the player's offer has no answer.
pub fn waiting(ui: &Ui, is_put_to_computer: bool, room: Option<&RoomLink>) -> Option<String> {
    (is_put_to_computer || asker(room) == Some(Asker::Me)).then(|| ui.say("agree-offered"))
}

/// The way to it from the pause menu, in a game that has such an ending.
pub fn menu_item(ui: &Ui, current: &Match, set: &Set, room: Option<&RoomLink>) -> Option<Widget> {
    let may_offer = match room.map(|room| &room.view) {
        Some(view) => {
            view.status == Status::Playing
                && view.sitting.as_ref().is_some_and(|it| it.may_offer_ending)
        }
        None => set
            .turn()
            .is_some_and(|turn| current.participants()[turn].is_local()),
    };
    let button = ui
        .button("agree", Tone::Plain, Glyph::Agree)
        .does(Dialog::Agree.open());
    (current.terms.variant.description().may_end_by_agreement)
        .then(|| button.only_if(may_offer && set.game.may_agree()))
}

fn consider(
    (game, If(offer)): (InMatch, If<Res<Offer>>),
    (view, words): (Res<BoardView>, Res<Words>),
    (mut advice, mut hint): (ResMut<Advice>, ResMut<Hint>),
    (mut remark, mut speech): (ResMut<Remark>, ResMut<Speech>),
    mut commands: Commands,
) {
    let (_, current, rules) = *game;
    if offer.0 != rules.game {
        return commands.remove_resource::<Offer>();
    }
    // The engine answers one question at a time.
    *hint = default();
    let Some(survey) = advice.survey(rules.game.clone(), 1) else {
        return;
    };
    commands.remove_resource::<Offer>();
    if accepts_ending(&rules.game, survey) {
        commands.trigger(MatchRequest::Agree);
    } else {
        remark.make(
            rules,
            view.player(!current.side).about(&words, "agree-declined"),
            &mut speech,
        );
    }
}

fn show(
    mut ui: Ui,
    (game, view): (InMatch, Res<BoardView>),
    room: Option<Res<RoomLink>>,
    mut dialog: ResMut<Dialog>,
) {
    let ((_, current, rules), is_asked) = (*game, room.is_some_and(|room| is_offered(&room)));
    if *dialog != Dialog::Agree && !is_asked {
        return;
    }
    let mut ended = rules.game.clone();
    let Some(outcome) = rules.turn().and(ended.agree()).and(ended.outcome()) else {
        *dialog = Dialog::None;
        return;
    };
    let score = [view.near, !view.near]
        .map(|it| format!("{} {}", isolated(&view.player(it).name), outcome.score(it)));
    let terms = say!(ui.words, "agree-terms", score = score.join(", "));
    let terms =
        Widget::text(&terms, Type::Body)
            .breakable()
            .control(Role::Text, "agree-terms", terms);

    let participants = current.participants();
    let (title, yes, no) = match is_asked {
        true => {
            let decline = ui
                .button("agree-decline", Tone::Plain, None)
                .shortcut(Shortcut::Back);
            (
                "agree-wanted",
                "agree-accept",
                decline.changes(|room: &mut RoomLink| _ = room.act(Action::DeclineEnding)),
            )
        }
        false if participants.share_the_device() => (
            "agree-question",
            "agree-both",
            ui.closer("cancel", Tone::Plain, None),
        ),
        false => (
            "agree-question",
            "agree-offer",
            ui.closer("cancel", Tone::Plain, None),
        ),
    };
    let for_computer = participants.computer_level().map(|_| rules.game.clone());
    let yes =
        button("confirm", Tone::Main, None, ui.say(yes)).does(Dialog::closing(move |world| {
            match for_computer.clone() {
                Some(game) => world.insert_resource(Offer(game)),
                None => world.trigger(MatchRequest::Agree),
            }
        }));
    let title = heading("dialog-title", ui.say(title), Type::Title);
    ui.dialog("agree", [title, terms], buttons([no, yes]));
}
