//! A game step by step, with who was ahead, the moves that decided it, and what was better.

mod graph;
mod words;

use bevy::prelude::*;
use mangala_coach::Review;
use mangala_rules::{GameTree, Pit, Side, format_moves};
use mangala_saves::Finished;

use super::OpenMistakes;
use crate::{
    board::Board,
    controls::Speech,
    game::{Advice, CloseMatch, Edit, Match, Rules},
    language::say,
    pace::Phase,
    players::RoomLink,
    saving::{Saves, Settings, Training},
    screens::{
        Dialog, Go, Screen,
        board_layout::{BoardLayout, banner, status},
        endings, move_list, names,
        sharing::share,
        study::{Back, OpenAnalysis, play_on},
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
pub struct OpenReview {
    pub game: Finished,
    /// Its review as far as that has got, and the move to open at, if that is known.
    begun: Option<(Review, usize)>,
}

impl OpenReview {
    pub const fn of(game: Finished) -> Self {
        Self { game, begun: None }
    }

    /// Opens at the move after `ply` others, with what `review` has found already.
    pub fn at(game: Finished, review: Review, ply: usize) -> Self {
        Self {
            game,
            begun: Some((review, ply)),
        }
    }
}

/// How many turns of a better line are shown.
const TURNS_TO_WATCH: usize = 5;

#[derive(Component)]
struct Reviewing {
    game: Finished,
    review: Review,
    /// How many of the game's moves are on the board.
    ply: usize,
    /// Whether the player has chosen that, so that it stays when the review is complete.
    has_moved: bool,
    aside: Aside,
}

/// The line of the better move, which is shown in place of the game's.
#[derive(Clone, PartialEq)]
enum Aside {
    None,
    Wanted(Pit),
    Shown(Vec<Pit>),
}

impl Reviewing {
    fn is_complete(&self) -> bool {
        let progress = self.review.progress();
        progress.done == progress.total
    }

    fn go(&mut self, ply: usize) {
        (self.ply, self.has_moved, self.aside) = (ply, true, Aside::None);
    }
}

fn open(open: On<OpenReview>, mut commands: Commands) {
    let (game, has_moved) = (open.game.clone(), open.begun.is_some());
    let (review, ply) = (open.begun.clone()).unwrap_or_else(|| (game.review(), 0));
    let (position, aside) = (game.set.game.at(ply), Aside::None);
    let reviewing = Reviewing {
        game,
        review,
        ply,
        has_moved,
        aside,
    };
    Screen::Review.open_with_board(position, reviewing, &mut commands);
}

fn think(
    board: Single<(Entity, &mut Reviewing, &Rules)>,
    (mut advice, mut training, saves): (ResMut<Advice>, ResMut<Training>, Res<Saves>),
    mut commands: Commands,
) {
    let (board, mut reviewing, rules) = board.into_inner();
    if let Aside::Wanted(pit) = reviewing.aside
        && let Some(survey) = advice.survey(reviewing.review.game().at(reviewing.ply), 1)
    {
        let lines = survey.moves.iter().filter(|it| it.pit == pit);
        let turns = lines.flat_map(|it| it.line.chunk_by(|one, next| one.side() == next.side()));
        reviewing.aside = Aside::Shown(turns.take(TURNS_TO_WATCH).flatten().copied().collect());
    }
    let is_free = !matches!(reviewing.aside, Aside::Wanted(_));
    if is_free && !reviewing.is_complete() && advice.advance(&mut reviewing.review) {
        if let Some(findings) = reviewing.game.findings(&reviewing.review) {
            training.record(&saves, move |it| it.learn(&findings));
        }
        let turning_point = reviewing.review.turning_point();
        if let Some(better) = turning_point.filter(|_| !reviewing.has_moved) {
            reviewing.ply = better.ply;
        }
    }

    let mut game = reviewing.review.game().at(reviewing.ply);
    let is_near = reviewing.ply <= rules.game.moves().len() + 1;
    if let Aside::Shown(line) = &reviewing.aside {
        game.play_all(&format_moves(line)).ok();
    }
    // One step on is sown, and any way back is gathered up; a longer jump is simply laid out.
    let edit = if is_near { Edit::Follow } else { Edit::Reset };
    if game != rules.game {
        commands.entity(board).queue_silenced(edit(game.into()));
    }
}

fn show(
    mut ui: Ui,
    mut board: Board,
    (reviewing, current, dialog): (Single<&Reviewing>, Option<Single<&Match>>, Res<Dialog>),
    (mut speech, mut spoken): (ResMut<Speech>, Local<(usize, bool)>),
) {
    let (review, ply) = (&reviewing.review, reviewing.ply);
    let (game, better) = (review.game(), review.better(ply));
    let mut view = endings::view_of(&ui.words, &reviewing.game);
    if reviewing.aside == Aside::None {
        (view.pointer, view.chosen) = (better.map(|it| it.pit), game.moves().get(ply).copied());
    }

    let (progress, length) = (review.progress(), game.moves().len());
    let detail = match words::lead(&ui.words, &reviewing, &view) {
        Some(lead) if reviewing.is_complete() => lead,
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
    let comment = match &reviewing.aside {
        Aside::Shown(line) => say!(
            ui.words,
            "review-line-shown",
            line = names::line(game.variant(), line)
        ),
        _ => words::comment(&ui.words, &reviewing, &view),
    };
    let moment = (ply, reviewing.is_complete());
    if std::mem::replace(&mut *spoken, moment) != moment {
        speech.say(format!("{title}. {comment} {detail}"));
    }
    let back = Back::by(OpenReview::at(reviewing.game.clone(), review.clone(), ply));
    let analysis = OpenAnalysis::of(game, ply)
        .facing(view.near)
        .going_back(back);
    let mut top = vec![
        ui.back()
            .sends(Go(current.map_or(Screen::History, |_| Screen::Play))),
        banner(&ui, title, detail),
        ui.icon("analysis", Glyph::Lens).does(move |world| {
            if world.contains_resource::<RoomLink>() {
                RoomLink::quit(world);
                world.trigger(CloseMatch);
            }
            world.trigger(analysis.clone());
        }),
        (ui.icon("share-position", Glyph::Share))
            .does(share(game.variant(), game.positions()[ply]))
            .only_if(ply < length),
    ];

    let watch = better.map(|better| match reviewing.aside {
        Aside::None => (ui.icon("review-line", Glyph::Eye)).changes(move |it: &mut Reviewing| {
            (it.aside, it.has_moved) = (Aside::Wanted(better.pit), true)
        }),
        _ => (ui.icon("review-return", Glyph::Undo)).changes(move |it: &mut Reviewing| it.go(ply)),
    });
    let colour = if better.is_some() { TURQUOISE } else { IVORY };
    let mut status = status(&ui, comment, colour, 3).children(watch);
    let graph = graph::graph(review, view.near, ply, ui.say("review-graph")).grow();
    let figures = (Widget::default().gap(8.0))
        .child(graph.does(Dialog::Moves.open()))
        .children(words::accuracy(&ui.words, &reviewing, &view))
        .style(|node| node.min_height = px(TOUCH + 4.0));
    if ui.viewport.is_wide() {
        top.insert(2, figures.grow());
    } else {
        status = Widget::column().gap(4.0).children([status, figures]);
    }
    if *dialog == Dialog::Moves {
        let moves = (&GameTree::new(game), &game.moves()[..length.min(ply + 1)]);
        move_list::dialog(&mut ui, moves, (&view, None), |world, line| {
            let mut reviewing = world.query::<&mut Reviewing>();
            reviewing
                .iter_mut(world)
                .for_each(|mut it| it.go(line.len() - 1));
        });
    }
    let bottom = buttons_of(&ui, &reviewing, view.near);
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}

fn buttons_of(ui: &Ui, reviewing: &Reviewing, near: Side) -> Vec<Widget> {
    let Reviewing {
        game, review, ply, ..
    } = reviewing;
    let step = |id, glyph, to: Option<usize>| {
        let button = ui
            .icon(id, glyph)
            .changes(move |it: &mut Reviewing| it.go(to.unwrap_or(it.ply)));
        button.only_if(to.is_some())
    };
    let next = Some(ply + 1).filter(|&next| next <= review.game().moves().len());
    let deciding = Vec::from_iter(review.deciding_moves().iter().map(|better| better.ply));
    let deciding = deciding.iter().find(|&at| at > ply).or(deciding.first());

    let (so_far, level) = (review.game().at(*ply), game.participants().computer_level());
    let can_go_on = so_far.turn().is_some();
    let retry = ui.icon("review-retry", Glyph::Play).does(move |world| {
        let level = level.unwrap_or(world.resource::<Settings>().level);
        RoomLink::quit(world);
        play_on(world, so_far.clone(), level);
    });
    let sides = game.own_side().map_or(vec![near, !near], |side| vec![side]);
    let mistakes = Vec::from_iter(sides.into_iter().flat_map(|side| review.mistakes(side)));
    let has_mistakes = reviewing.is_complete() && !mistakes.is_empty();
    let again = button("review-mistakes", Tone::Main, None, ui.say("try-again"));
    vec![
        step("review-previous", Glyph::Back, ply.checked_sub(1)).shortcut(Shortcut::Previous),
        step("review-next", Glyph::Forward, next).shortcut(Shortcut::Next),
        step("review-deciding", Glyph::Star, deciding.copied()),
        retry.only_if(can_go_on),
        (slim(again).sends(OpenMistakes::of_review(
            mistakes,
            OpenReview::at(game.clone(), review.clone(), *ply),
        )))
        .only_if(has_mistakes),
    ]
}
