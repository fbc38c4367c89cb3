//! The end of a set, beside its final position: who won and why, and what to do next.

mod panel;
mod verdict;

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_rules::{Place, Set};
use mangala_saves::Ladder;

use self::{
    panel::ResultPanel,
    verdict::{headline, why, winner_here},
};
use crate::{
    board::{Board, BoardView, Diagrams, Mark},
    controls::Speech,
    game::{InMatchMut, Match, Rules},
    language::Words,
    pace::Phase,
    players::RoomLink,
    saving::{Progress, Settings},
    screens::play::{
        celebration::{Celebrate, medal},
        common::{has_ended, has_game, match_view},
        turning_point::LossReview,
    },
    sound::Sound,
    ui::{Screen, Ui, ladder, show_with_panel},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announced>().add_systems(Update, forget);
    Screen::Play.runs(
        app,
        Phase::Draw,
        (show, announce).chain().run_if(has_game).run_if(has_ended),
    );
}

/// The ending that has been sounded and spoken, with the serial of its board.
#[derive(Resource, Default)]
struct Announced(Option<(u32, Set)>);

/// The computer's level and the stars won from it so far, if the game has just brought one.
fn stars(current: &Match, progress: &Progress) -> Option<(Level, u8)> {
    let level = current.participants().computer_level()?;
    let stars = progress.ladder(current.terms.variant).stars(level);
    progress
        .is_starred(&current.result_name())
        .then_some((level, stars))
}

fn forget(rules: Single<&Rules, With<Match>>, mut announced: ResMut<Announced>) {
    if rules.turn().is_some() {
        announced.0 = None;
    }
}

/// Sounds, speaks and celebrates each ending once.
fn announce(
    game: InMatchMut,
    view: Res<BoardView>,
    words: Res<Words>,
    (progress, mut settings): (Res<Progress>, ResMut<Settings>),
    mut speech: ResMut<Speech>,
    mut announced: ResMut<Announced>,
    mut commands: Commands,
) {
    let (_, mut current, rules) = game.into_inner();
    let ending = Some((rules.serial(), (**rules).clone()));
    if announced.0 == ending {
        return;
    }
    current.notes.unseen = false;
    announced.0 = ending;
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
    (loss, diagrams): (Res<LossReview>, Res<Diagrams>),
) {
    let set = *board.rules;
    let room = room.as_deref();
    let mut view = match_view(&ui, &current, &settings, room);
    let winner = winner_here(&current, set);
    let stars = stars(&current, &progress);
    view.watching = true;
    view.marks
        .extend(winner.map(|side| (Place::Store(side), Mark::Won)));
    // A game that was given up still has seeds where the medal would lie.
    if (winner.is_some() || stars.is_some()) && set.game.outcome().is_some() {
        board.overlay(
            medal(board.size(), stars.map(|(_, won)| won)),
            &mut ui.stage,
        );
    }

    let ending = ResultPanel {
        current: &current,
        set,
        view: &view,
        room,
        starred: stars.map(|(level, _)| level),
    };
    let panel = ending.panel(&ui, &progress, loss.widget(&ui, &diagrams, &current, set));
    let far = view.face_to_face.then(|| ending.for_far_player(&ui));
    show_with_panel(&mut ui, &mut board, view, far, panel);
}
