//! The analysis board: both sides' moves as a tree, and what each pit leads to.

use bevy::prelude::*;
use mangala_engine::Survey;
use mangala_rules::{Game, GameTree, Pit, Side};
use mangala_saves::{Chooser, Name, Participant, Stamp, Study};

use super::{
    Back,
    editing::{Change, comment_field},
};
use crate::{
    board::{Board, BoardView, Remark, outlook},
    controls::Speech,
    game::{Advice, Edit, Rules, unfinished},
    language::{Words, say},
    pace::Phase,
    platform::{Device, entropy},
    saving::Saves,
    screens::{
        Dialog, Screen,
        board_layout::{BoardLayout, banner, status},
        names,
        ui::Ui,
    },
    theme::{Glyph, Shortcut, palette::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(go);
    Screen::Analysis.runs(app, Phase::Think, think);
    Screen::Analysis.runs(app, Phase::Draw, show);
}

/// How many sowings of the best line are written out, and how many letters of a comment.
const LINE_SHOWN: usize = 12;
const COMMENT_SHOWN: usize = 140;

/// Opens the analysis board.
#[derive(Event, Clone)]
pub struct OpenAnalysis {
    study: Study,
    /// The moves that are on the board.
    line: Vec<Pit>,
    near: Side,
    origin: Origin,
    back: Back,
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
        let origin = Origin::Setup;
        Self {
            origin,
            ..Self::of(game, 0)
        }
    }

    pub(super) fn saved(study: Study) -> Self {
        Self {
            study,
            line: Vec::new(),
            near: Side::South,
            origin: Origin::Study,
            back: Back::default(),
        }
    }

    pub const fn facing(mut self, near: Side) -> Self {
        self.near = near;
        self
    }

    pub fn going_back(self, back: Back) -> Self {
        Self { back, ..self }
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
    back: Back,
}

impl Analysing {
    /// The way back to this board, with `game` on it.
    pub fn way_back(&self, game: &Game) -> Back {
        Back::by(OpenAnalysis {
            line: game.moves().into(),
            near: self.near,
            back: self.back.clone(),
            ..OpenAnalysis::saved(self.study.clone())
        })
    }

    fn is_thinking_allowed(&self) -> bool {
        self.shows_figures && !self.is_barred
    }

    fn survey_of(&self, game: &Game) -> Option<&Survey> {
        let (of, survey) = self.survey.as_ref()?;
        (of == game && self.is_thinking_allowed()).then_some(survey)
    }
}

/// A board on which the player moves for both.
pub(super) fn both_sides(words: &Words, near: Side) -> BoardView {
    let both = Side::ALL.map(|side| Participant::new(Chooser::Local, Name::Side(side)));
    BoardView::new(words, &both.into(), near)
}

fn open(
    open: On<OpenAnalysis>,
    (saves, device): (Res<Saves>, Res<Device>),
    mut commands: Commands,
) {
    let mut study = open.study.clone();
    match open.origin {
        Origin::Study => study = saves.latest(&study),
        Origin::Game | Origin::Setup => study.stamp.id = entropy(),
    }
    let line = &open.line[..study.tree.shared_length(&open.line)];
    let game = study.tree.game(line).expect("the tree has the line");
    let is_barred = (unfinished(&saves, &device).iter())
        .any(|game| game.sitting.has_seat() && game.set.turn().is_some());
    let analysing = Analysing {
        study,
        near: open.near,
        shows_figures: true,
        is_barred,
        survey: None,
        back: open.back.clone(),
    };
    Screen::Analysis.open_with_board(game, analysing, &mut commands);
    if open.origin == Origin::Setup {
        commands.trigger(Change::Nothing);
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
    while analysing.is_thinking_allowed()
        && let Some(effort) =
            (analysing.survey_of(&rules.game)).map_or(Some(0), |it| it.next_effort)
        && let Some(survey) = advice.survey(rules.game.clone(), effort)
    {
        analysing.survey = Some((rules.game.clone(), survey.clone()));
    }
}

fn show(mut ui: Ui, mut board: Board, analysing: Single<&Analysing>, remark: Res<Remark>) {
    let (game, tree) = (&board.rules.game, &analysing.study.tree);
    let (line, survey) = (game.moves(), analysing.survey_of(game));
    let best = survey.and_then(|survey| survey.moves.first());
    let mut view = both_sides(&ui.words, analysing.near);
    view.outlooks = survey.map(|it| it.moves.clone()).unwrap_or_default();

    let mut detail = match game.outcome() {
        Some(end) => say!(
            ui.words,
            "analysis-over",
            south = end.score(Side::South),
            north = end.score(Side::North)
        ),
        None => view
            .player(game.position().turn())
            .about(&ui.words, "to-move"),
    };
    let is_thinking =
        analysing.is_thinking_allowed() && survey.is_none_or(|it| it.next_effort.is_some());
    if is_thinking && game.turn().is_some() {
        detail = format!("{detail} {}", ui.say("hint-thinking"));
    }
    let title = super::title(&ui.words, &analysing.study);
    let top = vec![
        analysing.back.button(&ui),
        banner(&ui, names::shortened(&title, 24), detail),
        ui.icon("more", Glyph::More).does(Dialog::More.open()),
    ];

    let following = tree.continuations(line);
    let variant = board.rules.game.variant();
    let branches = Vec::from_iter(following.iter().map(|&pit| names::line(variant, &[pit])));
    let branches = (branches.len() > 1)
        .then(|| say!(ui.words, "analysis-branches", pits = branches.join(", ")));
    let figures = best.map(|best| {
        let line = names::line(variant, &best.line[..best.line.len().min(LINE_SHOWN)]);
        format!(
            "{} {}",
            outlook(&ui.words, variant, best),
            say!(ui.words, "analysis-line", line = line)
        )
    });
    let figures = figures.or(analysing.is_barred.then(|| ui.say("analysis-barred")));
    let (text, colour) = match (
        board.preview_words(),
        remark.current(&board.rules),
        tree.comment(line),
    ) {
        (Some(preview), ..) => (preview, TURQUOISE),
        (_, Some(refusal), _) => (refusal, CORAL),
        (.., "") => (
            Vec::from_iter(figures.into_iter().chain(branches)).join(" "),
            IVORY,
        ),
        (.., comment) => (names::shortened(comment, COMMENT_SHOWN), GOLD),
    };

    let step = |id, glyph, to: Option<Vec<Pit>>| {
        (ui.icon(id, glyph)
            .sends(GoTo(to.clone().unwrap_or_default())))
        .only_if(to.is_some())
    };
    let earlier = line.split_last().map(|(_, earlier)| earlier.to_vec());
    let later = following.first().map(|&pit| [line, &[pit]].concat());
    let best = best.map(|best| [line, &[best.pit]].concat());
    let play_best = ui
        .icon("analysis-best", Glyph::Hint)
        .sends(Change::Add(best.clone().unwrap_or_default()));
    let bottom = vec![
        step("review-previous", Glyph::Back, earlier).shortcut(Shortcut::Previous),
        step("review-next", Glyph::Forward, later).shortcut(Shortcut::Next),
        play_best.only_if(best.is_some()),
        ui.icon("moves", Glyph::List).does(Dialog::Moves.open()),
        (ui.icon("comment", Glyph::Chat)).does(comment_field(tree, line).opens()),
    ];
    let status = status(&ui, text, colour, 3);
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}
