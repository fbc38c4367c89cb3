//! A game step by step, with who was ahead, the moves that decided it, and what was better.

use bevy::prelude::*;
use mangala_coach::{Answer, Review};
use mangala_rules::{Set, Side, Terms};
use mangala_saves::{Finished, MatchInfo, Opener, Opponent};

use super::{graph::graph, share_position};
use crate::{
    board::{Board, BoardView},
    controls::Speech,
    game::{Advice, Edit, OpenMatch, Random, Rules, new_game},
    language::{Words, say},
    pace::Phase,
    saving::Settings,
    screens::{
        Go, Screen,
        board_layout::{BoardLayout, banner, status},
        endings, names,
        ui::Ui,
    },
    theme::{Glyph, Shortcut, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    Screen::Review.runs(app, Phase::Think, think);
    Screen::Review.runs(app, Phase::Draw, show);
}

/// Opens the review of a game.
#[derive(Event, Clone)]
pub struct OpenReview(pub Finished);

impl OpenReview {
    pub fn of_match(info: &MatchInfo, set: &Set) -> Self {
        let played = Some((info.side, info.opponent));
        Self(Finished {
            ended_at: 0,
            played,
            tags: Vec::new(),
            set: set.clone(),
        })
    }
}

#[derive(Component)]
struct Reviewing {
    game: Finished,
    review: Review,
    /// How many moves are on the board.
    ply: usize,
}

fn open(open: On<OpenReview>, mut commands: Commands) {
    let (game, ply) = (open.0.clone(), 0);
    let (review, start) = (Review::new(game.set.game.clone()), game.set.game.at(0));
    Screen::Review.open_with_board(start, Reviewing { game, review, ply }, &mut commands);
}

fn think(
    board: Single<(Entity, &mut Reviewing, &Rules)>,
    mut advice: ResMut<Advice>,
    mut commands: Commands,
) {
    let (board, mut reviewing, rules) = board.into_inner();
    while let Some(question) = reviewing.review.next_question()
        && let Some(Answer::Assessment(assessment)) = advice.on(question)
    {
        let before = reviewing.review.progress();
        reviewing.review.record(assessment.clone());
        if reviewing.review.progress() == before {
            break;
        }
    }
    // One step either way is sown or gathered up; a longer jump is simply laid out.
    let edit = match reviewing.ply.abs_diff(rules.game.moves().len()) {
        0 => return,
        1 => Edit::Follow,
        _ => Edit::Reset,
    };
    let set = reviewing.review.game().at(reviewing.ply).into();
    commands.entity(board).queue_silenced(edit(set));
}

/// Who is ahead here, and whether that is proven.
fn lead(words: &Words, reviewing: &Reviewing, view: &BoardView) -> Option<String> {
    let score = reviewing.review.lead(reviewing.ply)?;
    let seeds = (score.centiseeds as f32 / 100.0).round();
    let leader = view.player(if seeds > 0.0 {
        Side::South
    } else {
        Side::North
    });
    let id = match (seeds == 0.0, score.proven) {
        (true, false) => "lead-level",
        (true, true) => "lead-level-proven",
        (false, false) => "lead",
        (false, true) => "lead-proven",
    };
    Some(say!(
        words,
        id,
        who = leader.person(),
        name = leader.name.as_str(),
        count = seeds.abs()
    ))
}

/// The move that was played here, and the better one if there is one.
fn comment(words: &Words, reviewing: &Reviewing, view: &BoardView) -> String {
    let Reviewing { review, ply, .. } = reviewing;
    let ending = || endings::summary(words, &reviewing.game, view);
    let Some(pit) = review.game().moves().get(*ply) else {
        return format!("{} {}", say!(words, "review-end"), ending());
    };
    let mover = view.player(pit.side());
    let played = say!(
        words,
        "sowed",
        who = mover.person(),
        name = mover.name.as_str(),
        pit = pit.number()
    );
    let plain = match ply {
        0 => format!("{}. {played}", ending().trim_end_matches('.')),
        _ => played.clone(),
    };
    review.better(*ply).map_or(plain, |better| {
        let reason = names::reason(
            words,
            better.reason,
            review.game().variant(),
            mover.person(),
        );
        let cost = (better.cost.centiseeds as f32 / 100.0).round();
        format!(
            "{played} {}",
            say!(
                words,
                "review-better",
                pit = better.pit.number(),
                count = cost,
                reason = reason
            )
        )
    })
}

fn show(
    mut ui: Ui,
    mut board: Board,
    reviewing: Single<&Reviewing>,
    mut speech: ResMut<Speech>,
    mut spoken: Local<usize>,
) {
    let Reviewing { game, review, ply } = *reviewing;
    let (ply, length) = (*ply, review.game().moves().len());
    let mut view = endings::view_of(&ui.words, game);
    view.pointer = review.better(ply).map(|better| better.pit);

    let progress = review.progress();
    let lead = lead(&ui.words, &reviewing, &view);
    let detail = match lead {
        Some(lead) if progress.done == progress.total => lead,
        _ => say!(
            ui.words,
            "review-progress",
            done = progress.done,
            total = progress.total
        ),
    };
    let title = say!(
        ui.words,
        "review-move",
        number = (ply + 1).min(length),
        total = length
    );
    let comment = comment(&ui.words, &reviewing, &view);
    if std::mem::replace(&mut *spoken, ply) != ply {
        speech.say(format!("{title}. {comment} {detail}"));
    }
    let share = share_position(&ui, review.game().variant(), review.game().positions()[ply]);
    let graph = graph(review, view.near, ply, ui.say("review-graph"));
    let mut top = vec![
        ui.back().sends(Go(Screen::History)),
        banner(&ui, title, detail),
        share.only_if(ply < length),
    ];
    let mut status = status(
        &ui,
        comment,
        if view.pointer.is_some() {
            TURQUOISE
        } else {
            IVORY
        },
        3,
    );
    if ui.viewport.is_low() {
        top.insert(2, graph.grow().style(|node| node.height = px(TOUCH)));
    } else {
        let graph = graph.style(|node| {
            node.height = px(if ui.viewport.safe.height() > 700.0 {
                64
            } else {
                36
            })
        });
        status = Widget::column().gap(4.0).children([status, graph]);
    }

    let step = |id, glyph, to: Option<usize>| {
        let button = ui
            .icon(id, glyph)
            .changes(move |it: &mut Reviewing| it.ply = to.unwrap_or(it.ply));
        button.only_if(to.is_some())
    };
    let deciding: Vec<_> = review
        .deciding_moves()
        .iter()
        .map(|better| better.ply)
        .collect();
    let retry = ui
        .button("review-retry", Tone::Main, None)
        .grow()
        .pad(4.0, 0.0)
        .does(try_again);
    let bottom = vec![
        step("review-previous", Glyph::Back, ply.checked_sub(1)).shortcut(Shortcut::Previous),
        step(
            "review-next",
            Glyph::Forward,
            (ply < length).then_some(ply + 1),
        )
        .shortcut(Shortcut::Next),
        step(
            "review-deciding",
            Glyph::Star,
            deciding
                .iter()
                .find(|&&at| at > ply)
                .or(deciding.first())
                .copied(),
        ),
        retry
            .style(|node| node.min_height = px(TOUCH))
            .only_if(review.game().at(ply).turn().is_some()),
    ];
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}

/// Starts a game against the computer from the position shown, as the side to move.
fn try_again(world: &mut World) {
    let Ok(reviewing) = world.query::<&Reviewing>().single(world) else {
        return;
    };
    let level = reviewing.game.participants().computer_level();
    let opponent = Opponent::Computer(level.unwrap_or(world.resource::<Settings>().level));
    let so_far = reviewing.review.game().at(reviewing.ply);
    let mut game = new_game(
        Terms::casual(so_far.variant()),
        opponent,
        Opener::You,
        &mut world.resource_mut::<Random>(),
    );
    game.sitting.side = so_far.position().turn();
    game.set = so_far.into();
    world.trigger(OpenMatch(game));
}
