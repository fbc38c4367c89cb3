//! Ending a game by agreement, with a person here, with the computer, or with a friend in a room.

use bevy::prelude::*;
use mangala_coach::accepts_ending;
use mangala_link::{Asker, RoomAction, Status};
use mangala_rules::{Game, Set};

use super::{common::in_room, hint::ShownHint, questions::FriendAsks};
use crate::{
    board::{BoardView, Remark},
    controls::Speech,
    game::{Advice, InMatch, Match, MatchRequest},
    language::{Words, isolated, say},
    pace::Phase,
    players::RoomLink,
    theme::{Icon, TextStyle, Widget, parts::*},
    ui::{Screen, ScreenChanged, Ui, dialog, dialog_title, readout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ScreenChanged>, mut commands: Commands| {
        commands.remove_resource::<OfferToComputer>()
    });
    Screen::Play.runs(app, Phase::Think, consider);
    Screen::Play.runs(app, Phase::Draw, show);
}

/// The game that the computer has been asked to end. The offer lapses at the next move.
#[derive(Resource)]
pub struct OfferToComputer(Game);

/// Asks the player whether to end the game, or to offer that.
#[derive(Component, Clone)]
struct EndingQuestion;

/// What to say while the player's offer has no answer.
pub fn waiting(ui: &Ui, is_put_to_computer: bool, room: Option<&RoomLink>) -> Option<String> {
    let room = room.filter(|room| room.view.status == Status::Playing);
    let asker = room.and_then(|room| room.view.match_view.as_ref()?.ending);
    (is_put_to_computer || asker == Some(Asker::Me)).then(|| ui.say("agree-offered"))
}

/// The way to it from the pause menu, in a game that has such an ending.
pub fn menu_item(ui: &Ui, current: &Match, set: &Set, room: Option<&RoomLink>) -> Option<Widget> {
    let may_offer = match room.map(|room| &room.view) {
        Some(view) => {
            view.status == Status::Playing
                && view
                    .match_view
                    .as_ref()
                    .is_some_and(|match_view| match_view.may_offer_ending)
        }
        None => set
            .turn()
            .is_some_and(|turn| current.participants()[turn].is_local()),
    };
    let button = ui.plain("agree", Icon::Agree).opens(EndingQuestion);
    // A link has no way to put a question.
    (current.terms.variant.description().may_end_by_agreement && current.turns.is_none())
        .then(|| button.only_if(may_offer && set.game.may_agree()))
}

fn consider(
    game: InMatch,
    If(offer): If<Res<OfferToComputer>>,
    view: Res<BoardView>,
    words: Res<Words>,
    (mut advice, mut hint): (ResMut<Advice>, ResMut<ShownHint>),
    (mut remark, mut speech): (ResMut<Remark>, ResMut<Speech>),
    mut commands: Commands,
) {
    let (_, current, rules) = *game;
    if offer.0 != rules.game {
        return commands.remove_resource::<OfferToComputer>();
    }
    // The engine answers one question at a time.
    *hint = default();
    let Some(survey) = advice.survey(rules.game.clone(), 1) else {
        return;
    };
    commands.remove_resource::<OfferToComputer>();
    if accepts_ending(&rules.game, survey) {
        commands.trigger(MatchRequest::Agree);
    } else {
        let refusal = view.player(!current.side).about(&words, "agree-declined");
        remark.make(rules, refusal, &mut speech);
    }
}

fn show(
    mut ui: Ui,
    game: InMatch,
    view: Res<BoardView>,
    room: Option<Res<RoomLink>>,
    question: Option<Single<&EndingQuestion>>,
    mut commands: Commands,
) {
    let (_, current, rules) = *game;
    let friend_asks = room.and_then(|room| FriendAsks::in_room(&room)) == Some(FriendAsks::Ending);
    if question.is_none() && !friend_asks {
        return;
    }
    let mut ended = rules.game.clone();
    let Some(outcome) = rules.turn().and(ended.agree()).and(ended.outcome()) else {
        return commands.queue(dialog::close);
    };
    let score = [view.near, !view.near].map(|side| {
        let name = isolated(&view.player(side).name);
        format!("{name} {}", outcome.score(side))
    });
    let terms = say!(ui.words, "agree-terms", score = score.join(", "));
    let terms = readout("agree-terms", terms, TextStyle::Body).breakable();

    let participants = current.participants();
    let (title, yes) = match friend_asks {
        true => ("agree-wanted", "agree-accept"),
        false if participants.share_the_device() => ("agree-question", "agree-both"),
        false => ("agree-question", "agree-offer"),
    };
    let no = match friend_asks {
        true => ui
            .closer("agree-decline", Tone::Plain, None)
            .does(in_room(RoomAction::DeclineEnding)),
        false => ui.closer("cancel", Tone::Plain, None),
    };
    let for_computer = participants.computer_level().map(|_| rules.game.clone());
    let agree = move |world: &mut World| match for_computer.clone() {
        Some(game) => world.insert_resource(OfferToComputer(game)),
        None => world.trigger(MatchRequest::Agree),
    };
    let yes = button("confirm", Tone::Main, None, ui.say(yes)).does(dialog::closing(agree));
    ui.dialog(
        "agree",
        [dialog_title(ui.say(title)), terms],
        buttons([no, yes]),
    );
}
