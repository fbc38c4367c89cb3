//! Takes game records into the history and the studies, from a file or the clipboard, and says what came of it.

use bevy::prelude::*;
use mangala_launch::Launch;
use mangala_records::{Fault, ReadError, Reading, Skipped};
use mangala_rules::IllegalMove;
use mangala_saves::{Finished, Study};

use crate::{
    language::{Words, say},
    pace::Phase,
    platform::{Device, Signal},
    saving::Saves,
    screens::{Go, OpenLink, Screen, backup, study, toasts::Toast, tournament, ui::Ui},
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
    /// Those that the device lacks.
    games: Vec<Finished>,
    /// How many it has.
    known: usize,
    /// What else the player should be told about the file.
    remarks: Vec<String>,
}

fn take(
    mut signals: MessageReader<Signal>,
    (screen, words): (Res<State<Screen>>, Res<Words>),
    (saves, device): (Res<Saves>, Res<Device>),
    mut commands: Commands,
) {
    for signal in signals.read() {
        let bytes = match signal {
            // A phone may restart the game while its file picker is open, so any screen takes a file.
            Signal::File(bytes)
                if !backup::claims(bytes, **screen) && !tournament::claims(bytes, **screen) =>
            {
                bytes.as_slice()
            }
            Signal::Pasted(text) if matches!(**screen, Screen::History | Screen::Study) => {
                text.as_bytes()
            }
            _ => continue,
        };
        let opens_a_board =
            |it: Launch| it.position.is_some() || it.moves.is_some() || !it.puzzles.is_empty();
        let is_link = |text: &&str| Launch::from_link(text).is_ok_and(opens_a_board);
        if let Some(link) = signal.pasted().filter(is_link) {
            commands.trigger(OpenLink(link.into()));
            continue;
        }
        let reading = match mangala_records::read_each(bytes) {
            Ok(reading) => reading,
            Err(error) => {
                commands.trigger(Toast::Important(refusal(&words, &error)));
                continue;
            }
        };
        let (now, only_studies) = (device.now().as_secs(), *screen == Screen::Study);
        let mut remarks = remarks(&words, &reading);
        remarks.splice(
            ..0,
            study::import(&words, &saves, &reading, now, only_studies),
        );
        let records = reading.games.into_iter().map(|it| it.record);
        let games = records.filter(|record| !only_studies && !Study::is_one(record));
        let games = Vec::from_iter(games.map(|record| Finished::from_record(record, now)));
        let total = games.len();
        if total == 0 && (only_studies || reading.skipped.is_empty()) {
            commands.trigger(Toast::Important(remarks.join(" ")));
            commands.trigger(Go(Screen::Study));
            continue;
        }
        let games = saves.read(|library| library.unknown(games));
        let has_owner = games.iter().any(|game| game.played.is_some());
        commands.insert_resource(Pending {
            known: total - games.len(),
            games,
            remarks,
        });
        match has_owner {
            true => commands.trigger(Go(Screen::History)),
            false => commands.queue(|world: &mut World| store(world, false)),
        }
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
    let Some(mut pending) = world.remove_resource::<Pending>() else {
        return;
    };
    let games = pending.games.drain(..);
    let games = games
        .map(|it| if own { it } else { it.disowned() })
        .collect();
    let imported = (world.resource::<Saves>()).read(|library| library.import(games));
    let counts = [
        ("import-known", pending.known + imported.known),
        ("import-no-space", imported.left_out),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let counts = [("import-added", imported.added)].into_iter().chain(counts);
    let words = world.resource::<Words>();
    let sentences = counts.map(|(id, count)| say!(words, id, count = count));
    let text = Vec::from_iter(sentences.chain(pending.remarks)).join(" ");
    world.trigger(Toast::Important(text));
    world.trigger(Go(Screen::History));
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
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let named = reading.skipped.iter().take(MOST_NAMED);
    let named = named.map(|skipped| explain(words, skipped.clone()));
    let counts = counts.map(|(id, count)| say!(words, id, count = count));
    counts.chain(named).collect()
}

fn refusal(words: &Words, error: &ReadError) -> String {
    match error {
        ReadError::TooLarge | ReadError::TooManyGames => say!(words, "import-too-large"),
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
