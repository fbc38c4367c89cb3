//! Takes records into the history and the studies, and says what came of it.

use bevy::prelude::*;
use mangala_records::{Annotations, Fault, ReadError, Reading, Record, Skipped, Warning};
use mangala_rules::IllegalMove;
use mangala_saves::{Backup, Finished, Merged, Study, StudyImport};

use crate::{
    language::{Words, say},
    pace::Phase,
    platform::Device,
    saving::Saves,
    theme::{TextStyle, Widget, palette::*, parts::*},
    ui::{Go, Screen, Toast, Ui, counted, dialog, dialog_title, merge},
};

pub(super) fn plugin(app: &mut App) {
    Screen::History.runs(app, Phase::Draw, ask_whose);
}

/// The most skipped games that are named.
const MOST_NAMED: usize = 3;

/// Games that have been read and not yet stored. As a dialog, it asks whose they are.
#[derive(Component, Clone)]
struct ReadGames {
    games: Vec<Finished>,
    /// What else the player should be told about the file.
    remarks: Vec<String>,
}

fn read(world: &mut World, text: &str) -> Option<Reading> {
    let refuse =
        |error: &ReadError| world.trigger(Toast::Important(refusal(world.resource(), error)));
    mangala_records::read_text(text).inspect_err(refuse).ok()
}

/// Takes every record of `text` in as a study.
pub fn import_as_studies(world: &mut World, text: &str) {
    if let Some(reading) = read(world, text) {
        let remarks = remarks(world.resource(), &reading);
        let records = reading.games.iter().map(|game| &game.record);
        merge_studies(
            world,
            records.zip(&reading.annotations),
            remarks,
            Some(Screen::Study),
        );
    }
}

/// Takes the studies in at once, and the games once it is known whose they are.
pub fn import_records(world: &mut World, text: &str) {
    let Some(reading) = read(world, text) else {
        return;
    };
    let remarks = remarks(world.resource(), &reading);
    let now = world.resource::<Device>().now().as_secs();
    let records = reading.games.iter().map(|game| &game.record);
    let mut studies = records
        .clone()
        .zip(&reading.annotations)
        .filter(|(record, notes)| Study::is_one(record) || !notes.is_empty())
        .peekable();
    let games = records.filter(|record| !Study::is_one(record));
    let games = Vec::from_iter(games.map(|record| Finished::from_record(record.clone(), now)));
    if games.is_empty() && reading.skipped.is_empty() {
        return merge_studies(world, studies, remarks, Some(Screen::Study));
    }
    if studies.peek().is_some() {
        merge_studies(world, studies, Vec::new(), None);
    }

    let may_be_own = games.iter().any(|game| game.played.is_some()) && {
        let as_own = Backup::of_games(games.clone());
        world
            .resource::<Saves>()
            .read(move |library| library.lacks_own_games_of(&as_own))
    };
    let games = ReadGames { games, remarks };
    if may_be_own {
        world.trigger(Go(Screen::History));
        dialog::open(world, games);
    } else {
        merge_games(world, games, false);
    }
}

/// Only the player knows whether an export is their own, whose results should count here.
fn ask_whose(mut ui: Ui, dialog: Single<Entity, With<ReadGames>>) {
    let dialog = *dialog;
    let answer = |id, tone, are_own| {
        ui.button(id, tone, None).does(move |world| {
            if let Some(games) = world.get::<ReadGames>(dialog).cloned() {
                dialog::close(world);
                merge_games(world, games, are_own);
            }
        })
    };
    let body = [
        dialog_title(ui.say("import-whose")),
        Widget::text(ui.say("import-whose-why"), TextStyle::Body).ink(MIST),
        buttons([
            answer("import-others", Tone::Plain, false),
            answer("import-mine", Tone::Main, true),
        ]),
    ];
    ui.dialog("import", body, ui.closer("cancel", Tone::Plain, None));
}

fn merge_games(world: &mut World, ReadGames { games, remarks }: ReadGames, are_own: bool) {
    let games = games
        .into_iter()
        .map(|game| if are_own { game } else { game.disowned() });
    let summary = |words: &Words, merged: &Merged| {
        let count = &merged.history;
        let added = say!(words, "import-added", count = count.added);
        let others = [
            ("import-known", count.known),
            ("import-no-space", count.left_out),
        ];
        [vec![added], counted(words, others), remarks].concat()
    };
    merge(
        world,
        Backup::of_games(games),
        Some(Screen::History),
        summary,
    );
}

fn merge_studies<'a>(
    world: &mut World,
    records: impl Iterator<Item = (&'a Record, &'a Annotations)>,
    remarks: Vec<String>,
    listed_on: Option<Screen>,
) {
    let now = world.resource::<Device>().now().as_secs();
    let mut studies = Vec::new();
    let mut cut = 0;
    let mut too_long = 0;
    for (record, notes) in records {
        match Study::read(record, notes, now) {
            Some(read) => {
                studies.push(read.study);
                cut += read.cut;
            }
            None => too_long += 1,
        }
    }
    let StudyImport { studies, left_out } = world
        .resource::<Saves>()
        .read(|library| library.prepare_import(studies));
    let summary = move |words: &Words, merged: &Merged| {
        let counts = [
            ("import-studies", merged.studies.added),
            ("import-studies-known", merged.studies.known),
            ("import-studies-cut", cut),
            ("import-studies-long", too_long),
            ("import-studies-many", left_out),
            ("import-studies-no-space", merged.studies.left_out),
        ];
        let most = Study::MOST_IMPORTED;
        let moves = Study::MAX_MOVES;
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        let sentences = counts.map(|(id, count)| say!(words, id, count, most, moves));
        sentences.chain(remarks).collect()
    };
    merge(world, Backup::of_studies(studies), listed_on, summary);
}

fn remarks(words: &Words, reading: &Reading) -> Vec<String> {
    let games_with = |wanted: fn(&Warning) -> bool| {
        let games = reading.games.iter();
        games.filter(|game| game.notices.iter().any(wanted)).count()
    };
    let cut = games_with(|warning| matches!(warning, Warning::MovesAfterEnd { .. }));
    let differing = games_with(|warning| matches!(warning, Warning::ResultDiffers { .. }));
    let counts = [
        ("import-cut", cut),
        ("import-differs", differing),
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
            let pit = pit.to_string();
            let reason = match reason {
                IllegalMove::GameOver => "over",
                IllegalMove::OpponentsPit => "opponents",
                IllegalMove::EmptyPit => "empty",
                IllegalMove::NoSuchPit => "missing",
                IllegalMove::Tuzdyk => "tuzdyk",
                IllegalMove::MustFeed => "feed",
            };
            say!(words, "fault-illegal", number, pit, reason)
        }
        Fault::NotAMove(text) => say!(words, "fault-not-a-move", text),
        Fault::BadTag(text) => say!(words, "fault-bad-tag", text),
        Fault::UnknownVariant(text) => say!(words, "fault-variant", text),
        Fault::BadPosition(text) => say!(words, "fault-position", text),
        Fault::OtherBoard(_) => say!(words, "fault-other-board"),
        Fault::Misdescribed {
            number,
            written,
            played,
        } => say!(words, "fault-misdescribed", number, written, played),
        Fault::Unclosed(bracket) => say!(words, "fault-unclosed", text = bracket.to_string()),
        Fault::NumberOutOfOrder { found, expected } => {
            say!(words, "fault-number", found, expected)
        }
        Fault::Doubtful(text) => say!(words, "fault-doubtful", text),
        Fault::MixedNotation(text) => say!(words, "fault-mixed", text),
        Fault::NoVariant => say!(words, "fault-no-variant"),
        Fault::TooDeep => say!(words, "fault-too-deep"),
        Fault::TooManyMoves | Fault::TooManyTags => say!(words, "fault-too-long"),
    };
    say!(words, "import-fault", game, line, fault)
}
