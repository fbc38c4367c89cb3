//! Setting up any position by touch.

use bevy::prelude::*;
use mangala_rules::{Ending, Game, Pit, Place, Position, Side};

use super::{Back, OpenAnalysis, analysis::both_sides};
use crate::{
    board::{Board, Picked, Remark},
    controls::Speech,
    game::{Edit, Editing, Rules},
    language::{Words, say},
    pace::Phase,
    screens::{
        Screen,
        board_layout::{BoardLayout, banner, status},
        ui::Ui,
    },
    sound::Sound,
    theme::{Glyph, Shortcut, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(pick)
        .add_observer(change);
    Screen::Setup.runs(app, Phase::Draw, show);
}

/// Opens the editor on the present position of a game.
#[derive(Event, Clone)]
pub(super) struct OpenSetup(pub Game, pub Back);

#[derive(Component)]
struct CameFrom(Back);

#[derive(Event, Clone, Copy)]
enum Change {
    /// Adds this many seeds to the place that is picked.
    Add(i8),
    Turn,
    Replace(Position),
}

fn open(open: On<OpenSetup>, mut commands: Commands) {
    let game = Game::from_position(open.0.variant(), open.0.position());
    let place = Pit::ALL[0].into();
    Screen::Setup.open_with_board(
        game,
        (Editing { place }, CameFrom(open.1.clone())),
        &mut commands,
    );
}

/// The first tap picks a place, and each one after it adds a seed.
fn pick(picked: On<Picked>, mut editing: Single<&mut Editing>, mut commands: Commands) {
    if std::mem::replace(&mut editing.place, picked.0) == picked.0 {
        commands.trigger(Change::Add(1));
    }
}

fn change(
    change: On<Change>,
    board: Single<(Entity, &Editing, &Rules)>,
    (words, mut remark, mut speech): (Res<Words>, ResMut<Remark>, ResMut<Speech>),
    mut commands: Commands,
) {
    let (board, &Editing { place: picked }, rules) = *board;
    let (old, variant) = (rules.game.start(), rules.game.variant());
    let with = |added: i8, turn| {
        let seeds = |place: Place| {
            old.seeds(place)
                .saturating_add_signed(if place == picked { added } else { 0 })
        };
        let stores = Side::ALL.map(|side| seeds(Place::Store(side)));
        Position::new(Pit::ALL.map(|pit| seeds(pit.into())), stores, turn)
    };
    let new = match *change {
        Change::Add(count) => with(count, old.turn()),
        Change::Turn => with(0, !old.turn()),
        Change::Replace(position) => Ok(position),
    };
    let Ok(new) = new else {
        let refusal = say!(
            words,
            "setup-too-many",
            count = Position::MAX_SEEDS,
            game = variant.name()
        );
        remark.make(rules, refusal, &mut speech);
        return commands.trigger(Sound::Refuse);
    };
    let game = Game::from_position(variant, new);
    speech.say(match *change {
        Change::Add(_) => say!(
            words,
            "stones",
            count = new.seeds(picked),
            game = variant.name()
        ),
        _ => to_move(&words, &game),
    });
    (fault(&words, &game).into_iter()).for_each(|fault| speech.say(fault));
    commands
        .entity(board)
        .queue_silenced(Edit::Reset(game.into()));
}

fn to_move(words: &Words, game: &Game) -> String {
    let view = both_sides(words, Side::South);
    view.player(game.start().turn()).about(words, "to-move")
}

/// Why the game cannot be played from here.
fn fault(words: &Words, game: &Game) -> Option<String> {
    let (id, side) = match game.outcome()?.ending() {
        Ending::EmptyRow(side) => ("setup-empty-row", side),
        Ending::Majority(side) => ("setup-majority", side),
        Ending::NoMove(_) | Ending::Repetition | Ending::Agreement => {
            ("setup-no-move", game.start().turn())
        }
    };
    Some(both_sides(words, Side::South).player(side).about(words, id))
}

fn show(mut ui: Ui, mut board: Board, setup: Single<(&Editing, &CameFrom)>, remark: Res<Remark>) {
    let (editing, CameFrom(back)) = *setup;
    let game = board.rules.game.clone();
    let (position, name) = (game.start(), game.variant().name());
    let mut view = both_sides(&ui.words, Side::South);
    view.watching = true;
    let count = say!(ui.words, "stones", count = position.total(), game = name);
    let empty = Position::with_seeds_per_pit(0).unwrap_or(position);
    let top = vec![
        back.button(&ui),
        banner(
            &ui,
            to_move(&ui.words, &game).trim_end_matches('.').into(),
            count,
        ),
        (ui.icon("setup-clear", Glyph::Bin)).sends(Change::Replace(empty)),
        (ui.icon("setup-usual", Glyph::Undo)).sends(Change::Replace(Position::START)),
    ];
    let (text, colour) = match remark.current(&board.rules).or(fault(&ui.words, &game)) {
        Some(fault) => (fault, CORAL),
        None => (ui.say("setup-how"), IVORY),
    };
    let fewer = ui.icon("setup-fewer", Glyph::Minus).sends(Change::Add(-1));
    let more = ui.icon("setup-more", Glyph::Plus).sends(Change::Add(1));
    let done = slim(ui.button("done", Tone::Main, None))
        .sends(OpenAnalysis::set_up(&game).going_back(back.clone()));
    let bottom = vec![
        (fewer.shortcut(Shortcut::Previous)).only_if(position.seeds(editing.place) > 0),
        more.shortcut(Shortcut::Next),
        ui.icon("setup-turn", Glyph::Swap).sends(Change::Turn),
        done.only_if(game.turn().is_some()),
    ];
    let status = status(&ui, text, colour, 2);
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}
