//! A review's board, its graph and its buttons.

use bevy::prelude::*;
use mangala_rules::{GameTree, Pit, Side};

use super::{
    graph,
    reviewing::{BetterLine, OpenReview, Reviewing},
    words,
};
use crate::{
    board::Board,
    controls::Speech,
    language::say,
    pace::Phase,
    players::RoomLink,
    saving::Settings,
    screens::{
        analysis::{OpenAnalysis, play_on},
        mistakes::OpenMistakes,
    },
    theme::{Icon, Shortcut, Widget, palette::*, parts::*},
    ui::{
        BoardLayout, Go, MoveList, Screen, Ui, banner, endings, move_list, share_position, status,
    },
};

pub(super) fn plugin(app: &mut App) {
    Screen::Review.runs(app, Phase::Draw, (show, show_moves));
}

fn show(
    mut ui: Ui,
    mut board: Board,
    reviewing: Single<&Reviewing>,
    mut speech: ResMut<Speech>,
    mut spoken_at: Local<(usize, bool)>,
) {
    let Reviewing {
        ref review, ply, ..
    } = **reviewing;
    let game = review.game();
    let length = game.moves().len();
    let better = review.better(ply).map(|better| better.pit);
    let mut view = endings::view_of(&ui.words, &reviewing.game);
    if reviewing.better_line == BetterLine::Hidden {
        view.pointer = better;
        view.chosen = game.moves().get(ply).copied();
    }

    let number = length.min(ply + 1);
    let title = say!(ui.words, "review-move", number, total = length);
    let detail = words::lead_or_progress(&ui.words, &reviewing, &view);
    let comment = words::comment(&ui.words, &reviewing, &view);
    let moment = (ply, reviewing.is_complete());
    if std::mem::replace(&mut *spoken_at, moment) != moment {
        speech.say(format!("{title}. {comment} {detail}"));
    }

    let near = view.near;
    let analyse = move |world: &mut World| _ = world.run_system_cached_with(analyse, near);
    let share = share_position(game.variant(), game.positions()[ply]);
    let mut top = vec![
        ui.back(),
        banner(&ui, title, detail),
        ui.icon("analysis", Icon::Lens).does(analyse),
        ui.icon("share-position", Icon::Share)
            .does(share)
            .only_if(ply < length),
    ];
    let watch = better.map(|better| match reviewing.better_line {
        BetterLine::Hidden => ui
            .icon("review-line", Icon::Eye)
            .changes(move |reviewing: &mut Reviewing| reviewing.show_line_of(better)),
        _ => ui
            .icon("review-return", Icon::Undo)
            .changes(move |reviewing: &mut Reviewing| reviewing.go(ply)),
    });
    let colour = if better.is_some() { TURQUOISE } else { IVORY };
    let mut status = status(&ui, comment, colour, 3).children(watch);
    let graph = graph::graph(review, near, ply, ui.say("review-graph"));
    let figures = Widget::default()
        .gap(8.0)
        .child(graph.grow().opens(MoveList))
        .children(words::accuracy(&ui.words, &reviewing, &view))
        .style(|node| node.min_height = px(TOUCH + 4.0));
    if ui.viewport.is_wide() {
        top.insert(2, figures.grow());
    } else {
        status = Widget::column().gap(4.0).children([status, figures]);
    }
    let bottom = bottom_bar(&ui, &reviewing, near);
    BoardLayout::new(view, top, status, bottom).show(&mut ui, &mut board);
}

fn show_moves(mut ui: Ui, _: Single<&MoveList>, reviewing: Single<&Reviewing>) {
    let game = reviewing.review.game();
    let here = &game.moves()[..game.moves().len().min(reviewing.ply + 1)];
    let view = endings::view_of(&ui.words, &reviewing.game);
    let go = |world: &mut World, line: &[Pit]| {
        if let Ok(mut reviewing) = world.query::<&mut Reviewing>().single_mut(world) {
            reviewing.go(line.len() - 1);
        }
    };
    move_list::show(&mut ui, &GameTree::new(game), here, &view, None, go);
}

/// The engine is silent while the player has a seat, so a room is left for the history first.
fn analyse(
    In(near): In<Side>,
    reviewing: Single<&Reviewing>,
    room: Option<Res<RoomLink>>,
    mut commands: Commands,
) {
    let Reviewing {
        game, review, ply, ..
    } = *reviewing;
    if room.is_some() {
        commands.queue(RoomLink::quit);
        commands.trigger(Go(Screen::History));
        commands.trigger(OpenReview::at(game.clone(), review.clone(), *ply));
    }
    commands.trigger(OpenAnalysis::of(review.game(), *ply).facing(near));
}

fn bottom_bar(ui: &Ui, reviewing: &Reviewing, near: Side) -> Vec<Widget> {
    let Reviewing {
        game, review, ply, ..
    } = reviewing;
    let step = |id, icon, to: Option<usize>| {
        let go = move |reviewing: &mut Reviewing| reviewing.go(to.unwrap_or(reviewing.ply));
        ui.icon(id, icon).changes(go).only_if(to.is_some())
    };
    let next = (*ply < review.game().moves().len()).then_some(ply + 1);
    let deciding = Vec::from_iter(review.deciding_moves().iter().map(|better| better.ply));
    let deciding = deciding.iter().find(|&at| at > ply).or(deciding.first());

    let so_far = review.game().at(*ply);
    let can_go_on = so_far.turn().is_some();
    let level = game.participants().computer_level();
    let retry = ui.icon("review-retry", Icon::Play).does(move |world| {
        let level = level.unwrap_or(world.resource::<Settings>().level);
        RoomLink::quit(world);
        play_on(world, so_far.clone(), level);
    });

    let sides = game.own_side().map_or(vec![near, !near], |side| vec![side]);
    let mistakes = Vec::from_iter(sides.into_iter().flat_map(|side| review.mistakes(side)));
    let has_mistakes = reviewing.is_complete() && !mistakes.is_empty();
    let again = button("review-mistakes", Tone::Main, None, ui.say("try-again"));
    vec![
        step("review-previous", Icon::Back, ply.checked_sub(1)).shortcut(Shortcut::Previous),
        step("review-next", Icon::Forward, next).shortcut(Shortcut::Next),
        step("review-deciding", Icon::Star, deciding.copied()),
        retry.only_if(can_go_on),
        bar_button(again)
            .sends(OpenMistakes::of_game(mistakes, game))
            .only_if(has_mistakes),
    ]
}
