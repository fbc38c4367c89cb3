//! Setting up any position by touch.

use bevy::prelude::*;
use mangala_rules::{Ending, Game, NotationError, Place, Position, Side};

use super::analysing::{OpenAnalysis, both_sides};
use crate::{
    board::{Board, Picked, Remark},
    controls::Speech,
    game::{Edit, Editing, Rules},
    language::{Words, say},
    pace::Phase,
    sound::Sound,
    theme::{Icon, Shortcut, palette::*, parts::*},
    ui::{BoardLayout, Screen, Ui, banner, status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(pick)
        .add_observer(change);
    Screen::Setup.runs(app, Phase::Draw, show);
}

/// Opens the editor on the present position of a game.
#[derive(Event, Clone)]
pub struct OpenSetup(pub Game);

#[derive(Event, Clone, Copy)]
enum SetupChange {
    /// Adds this many seeds to the place that is picked.
    Add(i8),
    /// Makes the picked pit a tuzdyk, or an ordinary pit again.
    Tuzdyk,
    Turn,
    Replace(Position),
}

fn open(open: On<OpenSetup>, mut commands: Commands) {
    let game = Game::from_position(open.0.variant(), open.0.position());
    let place = game
        .variant()
        .shape()
        .places()
        .next()
        .expect("a board has pits");
    Screen::Setup.open_with_board(game, Editing { place }, &mut commands);
}

/// The first tap picks a place, and each one after it adds a seed.
fn pick(picked: On<Picked>, mut editing: Single<&mut Editing>, mut commands: Commands) {
    if std::mem::replace(&mut editing.place, picked.0) == picked.0 {
        commands.trigger(SetupChange::Add(1));
    }
}

fn change(
    change: On<SetupChange>,
    board: Single<(Entity, &Editing, &Rules)>,
    words: Res<Words>,
    mut remark: ResMut<Remark>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (board, &Editing { place: picked }, rules) = *board;
    let old = rules.game.start();
    let variant = rules.game.variant();
    let name = variant.name();
    let new = match (*change, picked) {
        (SetupChange::Add(added), _) => {
            with_count(&old, picked, old.seeds(picked).saturating_add_signed(added))
        }
        (SetupChange::Tuzdyk, Place::Pit(pit)) if !old.is_tuzdyk(pit) => {
            with_count(&old, picked, 0).and_then(|emptied| emptied.with_tuzdyk(pit))
        }
        (SetupChange::Tuzdyk, _) => with_count(&old, picked, 0),
        (SetupChange::Turn, _) => Ok(old.with_turn(!old.turn())),
        (SetupChange::Replace(position), _) => Ok(position),
    };
    let Ok(new) = new else {
        let refusal = match new {
            Err(NotationError::TooManySeeds(count)) => {
                say!(words, "setup-too-many", count, game = name)
            }
            _ => say!(words, "setup-bad-tuzdyk"),
        };
        remark.make(rules, refusal, &mut speech);
        return commands.trigger(Sound::Refuse);
    };
    let game = Game::from_position(variant, new);
    speech.say(match *change {
        SetupChange::Add(_) => say!(words, "stones", count = new.seeds(picked), game = name),
        _ => to_move(&words, &game),
    });
    if let Some(fault) = fault(&words, &game) {
        speech.say(fault);
    }
    commands
        .entity(board)
        .queue_silenced(Edit::Reset(game.into()));
}

/// `old` with so many seeds in a place, which is then no tuzdyk.
fn with_count(old: &Position, picked: Place, count: u8) -> Result<Position, NotationError> {
    let seeds = |place| {
        if place == picked {
            count
        } else {
            old.seeds(place)
        }
    };
    let mut others = old.tuzdyks().filter(|&pit| picked != pit.into());
    others.try_fold(
        Position::new(old.shape(), old.turn(), seeds)?,
        Position::with_tuzdyk,
    )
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
        Ending::NoMove(side) if !game.variant().has_feeding() => ("setup-empty-row", side),
        Ending::NoMove(_) | Ending::Repetition | Ending::Agreement => {
            ("setup-no-move", game.start().turn())
        }
    };
    Some(both_sides(words, Side::South).player(side).about(words, id))
}

fn show(mut ui: Ui, mut board: Board, editing: Single<&Editing>, remark: Res<Remark>) {
    let game = board.rules.game.clone();
    let position = game.start();
    let name = game.variant().name();
    let mut view = both_sides(&ui.words, Side::South);
    view.watching = true;
    let count = say!(ui.words, "stones", count = position.total(), game = name);
    let empty = Position::with_seeds_per_pit(position.shape(), 0).unwrap_or(position);
    let title = to_move(&ui.words, &game).trim_end_matches('.').into();
    let top = vec![
        ui.back(),
        banner(&ui, title, count),
        ui.icon("setup-clear", Icon::Bin)
            .sends(SetupChange::Replace(empty)),
        ui.icon("setup-usual", Icon::Undo)
            .sends(SetupChange::Replace(game.variant().start())),
    ];
    let (text, colour) = match remark.current(&board.rules).or(fault(&ui.words, &game)) {
        Some(fault) => (fault, CORAL),
        None => (ui.say("setup-how"), IVORY),
    };
    let fewer = ui
        .icon("setup-fewer", Icon::Minus)
        .sends(SetupChange::Add(-1));
    let more = ui.icon("setup-more", Icon::Plus).sends(SetupChange::Add(1));
    let done = bar_button(ui.button("done", Tone::Main, None)).sends(OpenAnalysis::set_up(&game));
    let tuzdyk = ui
        .icon("setup-tuzdyk", Icon::Star)
        .sends(SetupChange::Tuzdyk);
    let mut bottom = vec![
        fewer
            .shortcut(Shortcut::Previous)
            .only_if(position.seeds(editing.place) > 0),
        more.shortcut(Shortcut::Next),
        ui.icon("setup-turn", Icon::Swap).sends(SetupChange::Turn),
        done.only_if(game.turn().is_some()),
    ];
    if position.shape().has_tuzdyks {
        bottom.insert(2, tuzdyk.only_if(matches!(editing.place, Place::Pit(_))));
    }
    let status = status(&ui, text, colour, 2);
    BoardLayout::new(view, top, status, bottom).show(&mut ui, &mut board);
}
