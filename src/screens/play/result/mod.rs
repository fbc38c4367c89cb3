//! The end of a set, beside its final position: who won and why, and what to do next.

mod panel;
mod verdict;
mod victory;

use bevy::prelude::*;
use mangala_rules::{Place, Set};
use mangala_saves::{Friend, Ladder, Library};

use self::{
    panel::ResultPanel,
    verdict::{headline, stars, why, winner_here},
    victory::victory,
};
use crate::{
    board::{Board, BoardView, Diagrams, Look, Mark},
    controls::Speech,
    game::{InMatchMut, Match, Rules},
    language::Words,
    pace::Phase,
    players::RoomLink,
    saving::{Progress, Saves, Settings},
    screens::{
        celebration::Celebrate,
        play::{
            common::{has_ended, has_game, match_view},
            turning_point::LossReview,
        },
    },
    sound::Sound,
    ui::{Screen, Ui, ladder, show_with_panel},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announced>()
        .add_plugins(victory::plugin)
        .add_systems(Update, forget);
    Screen::Play.runs(
        app,
        Phase::Draw,
        (show, announce).chain().run_if(has_game).run_if(has_ended),
    );
}

#[derive(Resource, Default)]
struct Announced {
    /// The ending that has been sounded and spoken, with the serial of its board.
    ending: Option<(u32, Set)>,
    /// The running score after it.
    friend: Option<Friend>,
}

fn forget(rules: Single<&Rules, With<Match>>, mut announced: ResMut<Announced>) {
    if rules.turn().is_some() {
        *announced = default();
    }
}

/// Sounds, speaks and celebrates each ending once.
fn announce(
    game: InMatchMut,
    view: Res<BoardView>,
    words: Res<Words>,
    (progress, saves, mut settings): (Res<Progress>, Res<Saves>, ResMut<Settings>),
    mut speech: ResMut<Speech>,
    mut announced: ResMut<Announced>,
    mut commands: Commands,
) {
    let (_, mut current, rules) = game.into_inner();
    let ending = Some((rules.serial(), (**rules).clone()));
    if announced.ending == ending {
        return;
    }
    current.notes.unseen = false;
    let friend = current.notes.friend.and_then(|persona| {
        let mut friends = saves.read(Library::friends).into_iter();
        friends.find(|friend| friend.persona.id == persona.id)
    });
    *announced = Announced { ending, friend };
    settings.shows_full_home = true;
    settings.known_games.insert(rules.game.variant());
    let [near, far] = [current.side, !current.side].map(|side| rules.game.position().store(side));
    speech.say(format!(
        "{} {near}–{far}. {}",
        headline(&words, &current, rules, &view),
        why(&words, rules, &view)
    ));
    let stars = stars(&current, &progress);
    if let Some((level, won)) = stars {
        speech.say(ladder::stars_in_words(&words, won));
        // Whoever is beaten for the first time gives way on Home to the next.
        if won == 1 && (settings.level, settings.terms.variant) == (level, current.terms.variant) {
            settings.level = Ladder::above(level).unwrap_or(level);
        }
    }
    let happy = winner_here(&current, rules).is_some() || stars.is_some();
    commands.trigger(if happy { Sound::Win } else { Sound::Lose });
    if happy {
        commands.trigger(Celebrate(rules.game.variant()));
    }
}

fn show(
    mut ui: Ui,
    mut board: Board,
    current: Single<&Match>,
    room: Option<Res<RoomLink>>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    (loss, diagrams, announced): (Res<LossReview>, Res<Diagrams>, Res<Announced>),
) {
    let set = *board.rules;
    let room = room.as_deref();
    let mut view = match_view(&ui, &current, &settings, room);
    let winner = winner_here(&current, set);
    let stars = stars(&current, &progress);
    view.watching = true;
    view.marks
        .extend(winner.map(|side| (Place::Store(side), Mark::Won)));
    // A game that was given up still has seeds where the card would lie.
    let is_celebrated = (winner.is_some() || stars.is_some()) && set.game.outcome().is_some();
    if is_celebrated {
        let stars = stars.map(|(_, won)| won);
        let card = victory(
            &ui,
            board.size(),
            &current,
            set,
            &view,
            settings.persona,
            stars,
        );
        board.overlay(card, &mut ui.stage);
    }
    let turning_point = loss.widget(&ui, &diagrams, &current, set);
    view.is_unnumbered = turning_point.is_none();
    let ending = ResultPanel {
        current: &current,
        set,
        view: &view,
        room,
        starred: stars.map(|(level, _)| level),
        is_celebrated,
        friend: announced.friend,
        look: Look::chosen(&settings),
    };
    let panel = ending.panel(&ui, &progress, turning_point);
    let far = view.face_to_face.then(|| ending.for_far_player(&ui));
    show_with_panel(&mut ui, &mut board, view, far, panel);
}
