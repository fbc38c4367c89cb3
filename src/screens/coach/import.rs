//! Takes game records into the history and the studies, from a file or the clipboard, and says what came of it.

use bevy::prelude::*;
use mangala_launch::Launch;
use mangala_records::{Fault, ReadError, Reading, Record, Skipped};
use mangala_rules::IllegalMove;
use mangala_saves::{Backup, Count, Finished, Study};

use crate::{
    language::{Words, say},
    pace::Phase,
    platform::{Device, Signal},
    saving::Saves,
    screens::{
        Go, OpenLink, Screen, backup,
        merging::{counted, merge},
        opening::waits_for_puzzles,
        study,
        toasts::Toast,
        tournament,
        ui::Ui,
    },
    theme::{Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take.in_set(Phase::Think))
        .add_systems(OnExit(Screen::History), |world: &mut World| {
            if *world.resource::<State<Screen>>() != Screen::History {
                world.remove_resource::<Pending>();
            }
        });
    Screen::History.runs(app, Phase::Draw, ask_whose);
}

/// The most skipped games that are named.
const MOST_NAMED: usize = 3;

/// Games that have been read and not yet stored.
#[derive(Resource)]
struct Pending {
    games: Vec<Finished>,
    /// What else the player should be told about the file.
    remarks: Vec<String>,
}

fn take(mut signals: MessageReader<Signal>, screen: Res<State<Screen>>, mut commands: Commands) {
    let opens_a_board =
        |it: Launch| it.position.is_some() || it.moves.is_some() || !it.puzzles.is_empty();
    let is_link = |text: &str| {
        let is_one_line = !text.trim().contains('\n');
        // A record's dates and numbers could pass for a code, so that must stand by itself.
        let may_invite =
            is_one_line && !text.contains('.') || text.contains('?') && text.contains("://");
        let invites = |it: &Launch| may_invite && (it.room.is_some() || it.hall.is_some());
        is_one_line && waits_for_puzzles(text)
            || Launch::from_link(text).is_ok_and(|it| invites(&it) || opens_a_board(it))
    };
    for signal in signals.read() {
        let text = match signal {
            // A phone may restart the game while its file picker is open, so any screen takes a file.
            Signal::File(text)
                if !backup::claims(text, **screen) && !tournament::claims(text, **screen) =>
            {
                text
            }
            Signal::Pasted(text) if matches!(**screen, Screen::History | Screen::Study) => text,
            _ => continue,
        };
        if signal.pasted().is_some_and(is_link) {
            commands.trigger(OpenLink(text.clone()));
        } else {
            let (reading, only_studies) =
                (mangala_records::read_text(text), *screen == Screen::Study);
            commands.queue(move |world: &mut World| match reading {
                Ok(reading) => sort_out(world, reading, only_studies),
                Err(error) => world.trigger(Toast::Important(refusal(world.resource(), &error))),
            });
        }
    }
}

/// Takes the studies in at once, and the games once it is known whose they are.
fn sort_out(world: &mut World, reading: Reading, only_studies: bool) {
    let (now, remarks) = (
        world.resource::<Device>().now().as_secs(),
        remarks(world.resource(), &reading),
    );
    let is_game = |record: &Record| !only_studies && !Study::is_one(record);
    let has_games = reading.games.iter().any(|game| is_game(&game.record));
    if only_studies || !has_games && reading.skipped.is_empty() {
        return study::import(world, &reading, only_studies, Some(remarks));
    }
    study::import(world, &reading, false, None);
    let records = reading
        .games
        .into_iter()
        .map(|game| game.record)
        .filter(is_game);
    let games = Vec::from_iter(records.map(|record| Finished::from_record(record, now)));
    let as_own =
        (games.iter().any(|game| game.played.is_some())).then(|| Backup::of_games(games.clone()));
    let must_ask = as_own.is_some_and(|games| {
        (world.resource::<Saves>()).read(move |library| library.lacks_own_games_of(&games))
    });
    world.insert_resource(Pending { games, remarks });
    match must_ask {
        true => world.trigger(Go(Screen::History)),
        false => store(world, false),
    }
}

/// Only the player knows whether an export is their own, whose results should count here.
fn ask_whose(mut ui: Ui, _: If<Res<Pending>>) {
    let answer = |id, tone, own| (ui.button(id, tone, None)).does(move |world| store(world, own));
    let cancel = ui.closer("cancel", Tone::Plain, None);
    let cancel = cancel.does(|world| drop(world.remove_resource::<Pending>()));
    let body = [
        heading("dialog-title", ui.say("import-whose"), Type::Title),
        Widget::text(ui.say("import-whose-why"), Type::Body).ink(MIST),
        buttons([
            answer("import-others", Tone::Plain, false),
            answer("import-mine", Tone::Main, true),
        ]),
    ];
    ui.dialog("import", body, cancel);
}

fn store(world: &mut World, own: bool) {
    let Some(Pending { games, remarks }) = world.remove_resource() else {
        return;
    };
    let games = games
        .into_iter()
        .map(|it| if own { it } else { it.disowned() });
    merge(
        world,
        Backup::of_games(games),
        Some(Screen::History),
        |words, merged| {
            let Count {
                added,
                known,
                left_out,
            } = merged.history;
            let added = say!(words, "import-added", count = added);
            let others = counted(
                words,
                [("import-known", known), ("import-no-space", left_out)],
            );
            [vec![added], others, remarks].concat()
        },
    );
}

fn remarks(words: &Words, reading: &Reading) -> Vec<String> {
    use mangala_records::Warning::{MovesAfterEnd, ResultDiffers};
    let noticed = |wanted: fn(&mangala_records::Warning) -> bool| {
        let games = reading.games.iter();
        games.filter(|game| game.notices.iter().any(wanted)).count()
    };
    let counts = [
        (
            "import-cut",
            noticed(|it| matches!(it, MovesAfterEnd { .. })),
        ),
        (
            "import-differs",
            noticed(|it| matches!(it, ResultDiffers { .. })),
        ),
        ("import-skipped", reading.skipped.len()),
    ];
    let named = reading.skipped.iter().take(MOST_NAMED);
    let named = named.map(|skipped| explain(words, skipped.clone()));
    counted(words, counts).into_iter().chain(named).collect()
}

fn refusal(words: &Words, error: &ReadError) -> String {
    match error {
        ReadError::File(error) => say!(words, format!("file-{}", error.name())),
        ReadError::TooManyGames => say!(words, "import-too-many"),
        ReadError::NoGame => say!(words, "import-no-game"),
    }
}

fn explain(words: &Words, Skipped { game, line, fault }: Skipped) -> String {
    let fault = match fault {
        Fault::IllegalMove {
            number,
            pit,
            reason,
            ..
        } => {
            let reason = match reason {
                IllegalMove::GameOver => "over",
                IllegalMove::OpponentsPit => "opponents",
                IllegalMove::EmptyPit => "empty",
                IllegalMove::MustFeed => "feed",
            };
            say!(
                words,
                "fault-illegal",
                number = number,
                pit = pit.to_string(),
                reason = reason
            )
        }
        Fault::NotAMove(text) => say!(words, "fault-not-a-move", text = text),
        Fault::BadTag(text) => say!(words, "fault-bad-tag", text = text),
        Fault::UnknownVariant(text) => say!(words, "fault-variant", text = text),
        Fault::BadPosition(text) => say!(words, "fault-position", text = text),
        Fault::Unclosed(bracket) => say!(words, "fault-unclosed", text = bracket.to_string()),
        Fault::NumberOutOfOrder { found, expected } => {
            say!(words, "fault-number", found = found, expected = expected)
        }
        Fault::Doubtful(text) => say!(words, "fault-doubtful", text = text),
        Fault::MixedNotation(text) => say!(words, "fault-mixed", text = text),
        Fault::NoVariant => say!(words, "fault-no-variant"),
        Fault::TooDeep => say!(words, "fault-too-deep"),
        Fault::TooManyMoves | Fault::TooManyTags => say!(words, "fault-too-long"),
    };
    say!(
        words,
        "import-fault",
        game = game,
        line = line,
        fault = fault
    )
}
