//! The game that is being reviewed, and how far through it the player and the engine are.

use bevy::{ecs::entity_disabling::Disabled, prelude::*};
use mangala_coach::Review;
use mangala_rules::{Pit, format_moves};
use mangala_saves::Finished;

use crate::{
    game::{Advice, Edit, Rules},
    pace::Phase,
    saving::{Saves, Training},
    ui::{Screen, ScreenChanged},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(keep_place);
    Screen::Review.runs(app, Phase::Think, (think, follow).chain());
}

/// How many turns of a better line are shown.
const TURNS_TO_WATCH: usize = 5;

/// Opens the review of a game.
#[derive(Event, Clone)]
pub struct OpenReview {
    game: Finished,
    /// Its review as far as that has got, if it has begun.
    review: Option<Review>,
    ply: usize,
}

impl OpenReview {
    pub const fn of(game: Finished) -> Self {
        Self {
            game,
            review: None,
            ply: 0,
        }
    }

    /// Opens at the move after `ply` others, with what `review` has found already.
    pub const fn at(game: Finished, review: Review, ply: usize) -> Self {
        Self {
            game,
            review: Some(review),
            ply,
        }
    }
}

#[derive(Component)]
pub struct Reviewing {
    pub game: Finished,
    pub review: Review,
    /// How many of the game's moves are on the board.
    pub ply: usize,
    /// Whether the player has chosen that, so that it stays when the review is complete.
    has_moved: bool,
    pub better_line: BetterLine,
}

/// What would have followed the better move. It is shown in place of the game's.
#[derive(Clone, PartialEq)]
pub enum BetterLine {
    Hidden,
    Wanted(Pit),
    Shown(Vec<Pit>),
}

impl Reviewing {
    pub fn is_complete(&self) -> bool {
        let progress = self.review.progress();
        progress.done == progress.total
    }

    pub fn go(&mut self, ply: usize) {
        self.ply = ply;
        self.has_moved = true;
        self.better_line = BetterLine::Hidden;
    }

    pub fn show_line_of(&mut self, better: Pit) {
        self.has_moved = true;
        self.better_line = BetterLine::Wanted(better);
    }
}

fn open(open: On<OpenReview>, mut commands: Commands) {
    let OpenReview { game, review, ply } = open.clone();
    let position = game.set.game.at(ply);
    let reviewing = Reviewing {
        has_moved: review.is_some(),
        review: review.unwrap_or_else(|| game.review()),
        game,
        ply,
        better_line: BetterLine::Hidden,
    };
    Screen::Review.open_with_board(position, reviewing, &mut commands);
}

/// A review that the player comes back to shows the game's own move, where they left it.
fn keep_place(_: On<ScreenChanged>, mut covered: Query<&mut Reviewing, With<Disabled>>) {
    for mut reviewing in &mut covered {
        let ply = reviewing.ply;
        reviewing.go(ply);
    }
}

/// The engine answers one question at a time, and a line that the player wants comes first.
fn think(
    mut reviewing: Single<&mut Reviewing>,
    mut advice: ResMut<Advice>,
    mut training: ResMut<Training>,
    saves: Res<Saves>,
) {
    if let BetterLine::Wanted(pit) = reviewing.better_line {
        let Some(survey) = advice.survey(reviewing.review.game().at(reviewing.ply), 1) else {
            return;
        };
        let outlook = survey.moves.iter().find(|outlook| outlook.pit == pit);
        let line = outlook.map_or(&[][..], |outlook| &outlook.line);
        let turns = line.chunk_by(|one, next| one.side() == next.side());
        let shown = turns.take(TURNS_TO_WATCH).flatten().copied();
        reviewing.better_line = BetterLine::Shown(shown.collect());
    }
    if !reviewing.is_complete() && advice.advance(&mut reviewing.review) {
        if let Some(findings) = reviewing.game.findings(&reviewing.review) {
            training.record(&saves, move |training| training.learn(&findings));
        }
        let turning_point = reviewing.review.turning_point();
        if let Some(better) = turning_point.filter(|_| !reviewing.has_moved) {
            reviewing.ply = better.ply;
        }
    }
}

/// One step on is sown, and any way back is gathered up; a longer jump is simply laid out.
fn follow(board: Single<(Entity, &Reviewing, &Rules)>, mut commands: Commands) {
    let (board, reviewing, rules) = *board;
    let mut game = reviewing.review.game().at(reviewing.ply);
    if let BetterLine::Shown(line) = &reviewing.better_line {
        game.play_all(&format_moves(line)).ok();
    }
    let is_near = reviewing.ply <= rules.game.moves().len() + 1;
    let edit = if is_near { Edit::Follow } else { Edit::Reset };
    if game != rules.game {
        commands.entity(board).queue_silenced(edit(game.into()));
    }
}
