//! The analysis board's words and buttons.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Side};

use super::{
    analysing::{Analysing, GoTo, both_sides},
    editing::{StudyChange, comment_field},
    menu::{MoreMenu, study_title},
};
use crate::{
    board::{Board, BoardView, Remark, outlook},
    game::Rules,
    language::{Words, say},
    pace::Phase,
    theme::{Icon, Shortcut, Widget, palette::*},
    ui::{BoardLayout, MoveList, Screen, Ui, banner, move_list, names, status},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Analysis.runs(app, Phase::Draw, (show, show_moves));
}

/// How many sowings of the best line are written out, and how many letters of a comment.
const LINE_SHOWN: usize = 12;
const COMMENT_SHOWN: usize = 140;

fn show(mut ui: Ui, mut board: Board, analysing: Single<&Analysing>, remark: Res<Remark>) {
    let game = &board.rules.game;
    let mut view = both_sides(&ui.words, analysing.near);
    if let Some(survey) = analysing.survey_of(game) {
        view.outlooks.clone_from(&survey.moves);
    }

    let mut detail = match game.outcome() {
        Some(end) => {
            let [south, north] = Side::ALL.map(|side| end.score(side));
            say!(ui.words, "analysis-over", south, north)
        }
        None => view
            .player(game.position().turn())
            .about(&ui.words, "to-move"),
    };
    if analysing.next_effort(game).is_some() && game.turn().is_some() {
        detail = format!("{detail} {}", ui.say("hint-thinking"));
    }
    let title = study_title(&ui.words, &analysing.study);
    let top = vec![
        ui.back(),
        banner(&ui, names::shortened(&title, 24), detail),
        ui.icon("more", Icon::More).opens(MoreMenu),
    ];

    let comment = analysing.study.tree.comment(game.moves());
    let (text, colour) = match (board.preview_words(), remark.current(&board.rules)) {
        (Some(preview), _) => (preview, TURQUOISE),
        (_, Some(refusal)) => (refusal, CORAL),
        _ if comment.is_empty() => (findings(&ui.words, &analysing, game), IVORY),
        _ => (names::shortened(comment, COMMENT_SHOWN), GOLD),
    };
    let bottom = bottom_bar(&ui, &analysing, game);
    BoardLayout::new(view, top, status(&ui, text, colour, 3), bottom).show(&mut ui, &mut board);
}

/// The best move and its line, and the moves that the study has here if there are several.
fn findings(words: &Words, analysing: &Analysing, game: &Game) -> String {
    let variant = game.variant();
    let mut sentences = Vec::new();
    if let Some(best) = analysing
        .survey_of(game)
        .and_then(|survey| survey.moves.first())
    {
        let line = names::line(variant, &best.line[..best.line.len().min(LINE_SHOWN)]);
        sentences.push(outlook(words, variant, best));
        sentences.push(say!(words, "analysis-line", line));
    } else if analysing.is_barred {
        sentences.push(say!(words, "analysis-barred"));
    }
    let branches = analysing.study.tree.continuations(game.moves());
    if branches.len() > 1 {
        let pits = Vec::from_iter(branches.iter().map(|&pit| names::line(variant, &[pit])));
        sentences.push(say!(words, "analysis-branches", pits = pits.join(", ")));
    }
    sentences.join(" ")
}

fn bottom_bar(ui: &Ui, analysing: &Analysing, game: &Game) -> Vec<Widget> {
    let tree = &analysing.study.tree;
    let line = game.moves();
    let followed_by = |pit: Pit| [line, &[pit]].concat();
    let earlier = line.split_last().map(|(_, earlier)| earlier.to_vec());
    let later = tree.continuations(line).first().copied().map(followed_by);
    let best = analysing
        .survey_of(game)
        .and_then(|survey| survey.moves.first());
    let best = best.map(|best| followed_by(best.pit));
    let step = |id, icon, to: Option<Vec<Pit>>| {
        let go = GoTo(to.clone().unwrap_or_default());
        ui.icon(id, icon).sends(go).only_if(to.is_some())
    };
    vec![
        step("review-previous", Icon::Back, earlier).shortcut(Shortcut::Previous),
        step("review-next", Icon::Forward, later).shortcut(Shortcut::Next),
        ui.icon("analysis-best", Icon::Hint)
            .sends(StudyChange::Add(best.clone().unwrap_or_default()))
            .only_if(best.is_some()),
        ui.icon("moves", Icon::List).opens(MoveList),
        ui.icon("comment", Icon::Chat)
            .does(comment_field(tree, line).opens()),
    ]
}

fn show_moves(
    mut ui: Ui,
    _: Single<&MoveList>,
    board: Single<(&Analysing, &Rules)>,
    view: Res<BoardView>,
) {
    let (analysing, rules) = *board;
    let go = |world: &mut World, line: &[Pit]| world.trigger(GoTo(line.into()));
    move_list::show(
        &mut ui,
        &analysing.study.tree,
        rules.game.moves(),
        &view,
        None,
        go,
    );
}
