//! The study on the analysis board, the line of it that is shown, and the engine's look at that.

use bevy::prelude::*;
use mangala_engine::Survey;
use mangala_rules::{Game, GameTree, Pit, Side};
use mangala_saves::{Chooser, Name, Participant, SavedGame, Stamp, StorageReport, Study, StudyId};

use crate::{
    board::BoardView,
    controls::Speech,
    game::{Advice, Edit, Rules, unfinished},
    language::Words,
    pace::Phase,
    platform::{Device, entropy},
    saving::{Reported, Saves},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(go)
        .add_observer(|report: On<Reported>, mut commands: Commands| {
            if matches!(
                report.0,
                StorageReport::ChangedElsewhere | StorageReport::Clashed
            ) {
                commands.run_system_cached(catch_up);
            }
        })
        .add_systems(OnEnter(Screen::Analysis), catch_up);
    Screen::Analysis.runs(app, Phase::Think, think);
}

/// Opens the analysis board.
#[derive(Event, Clone)]
pub struct OpenAnalysis {
    study: Study,
    /// The moves that are on the board.
    line: Vec<Pit>,
    near: Side,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// It is saved once it is changed.
    Game,
    /// It is saved at once: the position took work.
    Setup,
    /// It has been open before.
    Study,
}

impl OpenAnalysis {
    /// A new study of `game`, after `ply` of its moves.
    pub fn of(game: &Game, ply: usize) -> Self {
        Self {
            line: game.at(ply).moves().into(),
            origin: Origin::Game,
            ..Self::saved(Study::new(Stamp::default(), GameTree::new(game)))
        }
    }

    pub(super) fn set_up(game: &Game) -> Self {
        Self {
            origin: Origin::Setup,
            ..Self::of(game, 0)
        }
    }

    pub const fn saved(study: Study) -> Self {
        Self {
            study,
            line: Vec::new(),
            near: Side::South,
            origin: Origin::Study,
        }
    }

    pub const fn facing(mut self, near: Side) -> Self {
        self.near = near;
        self
    }
}

/// Puts a line of the study on the board.
#[derive(Event, Clone)]
pub(super) struct GoTo(pub Vec<Pit>);

/// The study on the analysis board. The board's own moves are the line that is being looked at.
#[derive(Component)]
pub(super) struct Analysing {
    pub study: Study,
    pub near: Side,
    pub shows_figures: bool,
    /// Whether the player has a game going in a room, so that the engine must keep silent.
    pub is_barred: bool,
    /// The deepest survey so far, and the game that it is of.
    survey: Option<(Game, Survey)>,
}

impl Analysing {
    const fn may_think(&self) -> bool {
        self.shows_figures && !self.is_barred
    }

    pub fn survey_of(&self, game: &Game) -> Option<&Survey> {
        let (surveyed, survey) = self.survey.as_ref()?;
        (surveyed == game && self.may_think()).then_some(survey)
    }

    /// The effort of the next survey of `game`, while there is more to learn.
    pub fn next_effort(&self, game: &Game) -> Option<u8> {
        match self.survey_of(game) {
            Some(survey) => survey.next_effort,
            None => self.may_think().then_some(0),
        }
    }
}

/// A board on which the player moves for both.
pub(super) fn both_sides(words: &Words, near: Side) -> BoardView {
    let both = Side::ALL.map(|side| Participant::new(Chooser::Local, Name::Side(side)));
    BoardView::new(words, &both.into(), near)
}

fn open(open: On<OpenAnalysis>, saves: Res<Saves>, device: Res<Device>, mut commands: Commands) {
    let mut study = open.study.clone();
    if open.origin != Origin::Study {
        study.stamp.id = StudyId(entropy());
    }
    if open.origin == Origin::Setup {
        let before = study.clone();
        saves.store(&mut study, &before, &device);
    }
    let game = study.tree.game(&open.line).expect("the tree has the line");
    let is_in_a_room = |game: &SavedGame| game.match_info.has_seat() && game.set.turn().is_some();
    let analysing = Analysing {
        study,
        near: open.near,
        shows_figures: true,
        is_barred: unfinished(&saves, &device).iter().any(is_in_a_room),
        survey: None,
    };
    Screen::Analysis.open_with_board(game, analysing, &mut commands);
}

/// Takes in what another tab has added to the study.
fn catch_up(
    board: Option<Single<(&mut Analysing, &Rules)>>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let Some((mut analysing, rules)) = board.map(Single::into_inner) else {
        return;
    };
    analysing.study = saves.latest(&analysing.study);
    let line = rules.game.moves();
    let shared = analysing.study.tree.shared_length(line);
    if shared < line.len() {
        commands.trigger(GoTo(line[..shared].into()));
    }
}

fn go(
    go: On<GoTo>,
    board: Single<(Entity, &Analysing, &Rules)>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (board, analysing, rules) = *board;
    let Ok(game) = analysing.study.tree.game(&go.0) else {
        return;
    };
    // One step on is sown, and any way back is gathered up; a longer jump is simply laid out.
    let is_near = rules
        .game
        .moves()
        .starts_with(&go.0[..go.0.len().saturating_sub(1)]);
    let edit = if is_near { Edit::Follow } else { Edit::Reset };
    commands.entity(board).queue_silenced(edit(game.into()));
    let comment = analysing.study.tree.comment(&go.0);
    if !comment.is_empty() {
        speech.say(comment.into());
    }
}

/// Looks ever deeper at the position on the board, until there is no more to learn.
fn think(board: Single<(&mut Analysing, &Rules)>, mut advice: ResMut<Advice>) {
    let (mut analysing, rules) = board.into_inner();
    while let Some(effort) = analysing.next_effort(&rules.game)
        && let Some(survey) = advice.survey(rules.game.clone(), effort)
    {
        analysing.survey = Some((rules.game.clone(), survey.clone()));
    }
}
