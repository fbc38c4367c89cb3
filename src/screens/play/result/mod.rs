//! The end of a set, beside its final position: who won and why, and what to do next.

mod panel;

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_records::{Conclusion, Tags};
use mangala_rules::{Place, Set, Side, Verdict};
use mangala_saves::{Ladder, Parting};

use self::panel::Ending;
use super::{
    celebration::{Celebrate, medal},
    has_ended, has_game,
    turning_point::Inquest,
};
use crate::{
    board::{Board, BoardView, Diagrams, Mark},
    controls::Speech,
    game::{InMatch, InMatchMut, Match},
    language::Words,
    pace::Phase,
    players::RoomLink,
    saving::{Progress, Settings},
    screens::{Screen, board_layout::show_with_panel, endings, ladder, ui::Ui},
    sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    let forget = |game: InMatch, mut announced: ResMut<Announced>| {
        announced.0.take_if(|_| game.2.turn().is_some());
    };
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

/// How the match, or the single game, ended for the player. Leaving a room gives a match up.
fn verdict(current: &Match, set: &Set) -> Option<Verdict> {
    current.verdict(set).or(match current.parting() {
        Some(Parting::Left(side)) if side == current.side => Some(Verdict::Loss),
        Some(Parting::Left(_)) => Some(Verdict::Win),
        _ => None,
    })
}

/// "You win!", of the match once that is decided and else of the set.
fn headline(words: &Words, current: &Match, set: &Set, view: &BoardView) -> String {
    let (scope, verdict) = match verdict(current, set) {
        _ if current.terms.sets == 1 => ("game", set.verdict(current.side)),
        None => ("set", set.verdict(current.side)),
        decided => ("match", decided),
    };
    let winner = match verdict {
        Some(Verdict::Win) => Some(current.side),
        Some(Verdict::Loss) => Some(!current.side),
        _ => None,
    };
    endings::headline(words, scope, winner, view)
}

fn why(words: &Words, set: &Set, view: &BoardView) -> String {
    let end = Conclusion::of(set, &Tags::default());
    let why = end.map(|end| endings::why(words, end, set.game.variant(), view));
    why.unwrap_or_default()
}

/// Who at this device has won `set`, if anybody has.
fn winner_here(current: &Match, set: &Set) -> Option<Side> {
    let has_won = |&side: &Side| set.verdict(side) == Some(Verdict::Win);
    (current.participants().sides(|it| it.is_local()).into_iter()).find(has_won)
}

/// The computer's level and the stars won from it so far, if the game has just brought one.
fn stars(current: &Match, progress: &Progress) -> Option<(Level, u8)> {
    let level = current.participants().computer_level()?;
    let stars = progress.ladder(current.terms.variant).stars(level);
    progress
        .is_starred(&current.result_name())
        .then_some((level, stars))
}

/// Sounds, speaks and celebrates each ending once.
fn announce(
    (game, view, words): (InMatchMut, Res<BoardView>, Res<Words>),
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
    (current.notes.unseen, announced.0) = (false, ending);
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
    (current, room): (Single<&Match>, Option<Res<RoomLink>>),
    (settings, progress): (Res<Settings>, Res<Progress>),
    (inquest, diagrams): (Res<Inquest>, Res<Diagrams>),
) {
    let (set, room) = (*board.rules, room.as_deref());
    let mut view = super::view(&ui, &current, &settings, room);
    let (winner, stars) = (winner_here(&current, set), stars(&current, &progress));
    view.watching = true;
    view.marks
        .extend(winner.map(|side| (Place::Store(side), Mark::Won)));
    // A game that was given up still has seeds where the medal would lie.
    if (winner.is_some() || stars.is_some()) && set.game.outcome().is_some() {
        board.overlay(medal(board.size(), stars.map(|it| it.1)), &mut ui.stage);
    }

    let ending = Ending {
        current: &current,
        set,
        view: &view,
        room,
        starred: stars.map(|it| it.0),
    };
    let panel = ending.panel(
        &ui,
        &progress,
        inquest.widget(&ui, &diagrams, &current, set),
    );
    let far = view.face_to_face.then(|| ending.for_far_player(&ui));
    show_with_panel(&mut ui, &mut board, view, far, panel);
}
