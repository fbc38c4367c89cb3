//! Exporting, importing and deleting everything.

use std::collections::HashSet;

use bevy::prelude::*;
use mangala_saves::{Entry, SavedGame};

use super::{History, change, list::in_zone};
use crate::{
    language::say,
    pace::Phase,
    platform::Device,
    screens::{Dialog, Screen, sharing::export_records, ui::Ui},
    theme::{
        Glyph, Shortcut, Widget,
        parts::{Tone, caption},
    },
};

pub(super) fn plugin(app: &mut App) {
    Screen::History.runs(app, Phase::Draw, ask_before_clearing);
}

pub(super) fn buttons(ui: &Ui, history: &History) -> Widget {
    let count: usize = history.entries().map(|(entry, _)| entry.sets().len()).sum();
    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    let import = plain("history-import", Glyph::Download).does(|world| {
        (world.resource::<Device>()).import_file();
    });
    let paste = (plain("history-paste", Glyph::Paste).shortcut(Shortcut::Paste))
        .does(|world| world.resource::<Device>().paste());
    let clear = plain("history-clear", Glyph::Bin).does(Dialog::ClearHistory.open());
    Widget::column().gap(8.0).children([
        caption(say!(ui.words, "history-transfer-about", count = count)),
        (plain("history-export", Glyph::Upload).does(export)).only_if(count > 0),
        import,
        paste,
        clear.only_if(history.finished.iter().any(Entry::is_over)),
    ])
}

impl History {
    /// Every entry, the oldest first, and then those that are still being played.
    fn entries(&self) -> impl Iterator<Item = (&Entry, Option<&SavedGame>)> {
        let open = self
            .unfinished
            .iter()
            .rev()
            .map(|open| (&open.entry, Some(&open.game)));
        self.finished
            .iter()
            .rev()
            .map(|entry| (entry, None))
            .chain(open)
    }
}

fn export(world: &mut World) {
    let (entries, device) = (
        world.resource::<History>().entries(),
        world.resource::<Device>(),
    );
    let games = entries.flat_map(|(entry, save)| entry.exported(save));
    let records = games.map(|game| mangala_records::write(&[in_zone(&game, device).to_record()]));
    // Two copies of a match share their first sets.
    let mut seen = HashSet::new();
    let records = Vec::from_iter(records.filter(|record| seen.insert(record.clone())));
    export_records(world, "mangala-games.ogn", &records);
}

fn ask_before_clearing(mut ui: Ui, dialog: Res<Dialog>) {
    if *dialog == Dialog::ClearHistory {
        ui.confirm("history-clear", |world| {
            change(world, |it| it.clear_history())
        });
    }
}
