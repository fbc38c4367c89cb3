//! Takes game records into the history, from a file or the clipboard, and says what came of it.

use bevy::prelude::*;
use mangala_launch::Launch;
use mangala_records::{Fault, Read, ReadError};
use mangala_rules::IllegalMove;
use mangala_saves::Finished;

use crate::{
    language::{Words, say},
    pace::Phase,
    platform::Signal,
    saving::{Saves, now},
    screens::{Go, OpenLink, Screen, notices::Notice},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take.in_set(Phase::Think));
}

fn take(
    mut signals: MessageReader<Signal>,
    (screen, words, saves): (Res<State<Screen>>, Res<Words>, Res<Saves>),
    mut commands: Commands,
) {
    for signal in signals.read() {
        let bytes = match signal {
            // A phone may restart the game while its file picker is open, so any screen takes a file.
            Signal::File(bytes) => bytes.as_slice(),
            Signal::Pasted(text) if *screen == Screen::History => text.as_bytes(),
            _ => continue,
        };
        let position_link =
            |text: &&str| Launch::from_link(text).is_ok_and(|it| it.position.is_some());
        if let Some(link) = signal.pasted().filter(position_link) {
            commands.trigger(OpenLink(link.into()));
            continue;
        }
        match mangala_records::read(bytes) {
            Ok(games) => {
                commands.trigger(Notice::Important(import(games, &saves, &words)));
                commands.trigger(Go(Screen::History));
            }
            Err(error) => commands.trigger(Notice::Important(explain(&words, error))),
        }
    }
}

fn import(games: Vec<Read>, saves: &Saves, words: &Words) -> String {
    let noticed = |wanted: fn(&mangala_records::Notice) -> bool| {
        games
            .iter()
            .filter(|game| game.notices.iter().any(wanted))
            .count()
    };
    let cut = noticed(|notice| matches!(notice, mangala_records::Notice::MovesAfterEnd { .. }));
    let differing =
        noticed(|notice| matches!(notice, mangala_records::Notice::ResultDiffers { .. }));
    let (total, now) = (games.len(), now().as_secs());
    let games = games
        .into_iter()
        .map(|game| Finished::from_record(game.record, now))
        .collect();
    let Some(added) = saves.read(|library| library.import(games)) else {
        return say!(words, "import-no-space");
    };
    let remarks = [
        ("import-known", total - added),
        ("import-cut", cut),
        ("import-differs", differing),
    ];
    let remarks = remarks.into_iter().filter(|&(_, count)| count > 0);
    let sentences = std::iter::once(("import-added", added)).chain(remarks);
    sentences
        .map(|(id, count)| say!(words, id, count = count))
        .collect::<Vec<_>>()
        .join(" ")
}

fn explain(words: &Words, error: ReadError) -> String {
    let (game, line, fault) = match error {
        ReadError::Game { game, line, fault } => (game, line, fault),
        ReadError::TooLarge | ReadError::TooManyGames => return say!(words, "import-too-large"),
        _ => return say!(words, "import-no-game"),
    };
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
        Fault::TooDeep => say!(words, "fault-too-deep"),
        _ => say!(words, "fault-too-long"),
    };
    say!(
        words,
        "import-fault",
        game = game,
        line = line,
        fault = fault
    )
}
