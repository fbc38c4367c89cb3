//! Exporting, importing and deleting everything.

use std::collections::HashSet;

use bevy::prelude::*;
use mangala_saves::{HistoryEntry, Library};

use super::listed::{History, change_stored};
use crate::{
    language::say,
    platform::Device,
    theme::{Icon, Shortcut, Widget, parts::*},
    ui::{Confirm, Ui, endings, export_records, paste, pick_file},
};

pub(super) fn buttons(ui: &Ui, history: &History) -> Widget {
    let count: usize = history.entries.iter().map(|entry| entry.sets().len()).sum();
    let clear = Confirm::new("history-clear", |world| {
        change_stored(world, Library::clear_history)
    });
    let can_clear = history
        .entries
        .iter()
        .any(|entry| entry.save.is_none() && entry.is_over());
    Widget::column().gap(8.0).children([
        caption(say!(ui.words, "history-transfer-about", count)),
        ui.plain("history-export", Icon::Upload)
            .does(export)
            .only_if(count > 0),
        ui.plain("history-import", Icon::Download).does(pick_file),
        ui.plain("history-paste", Icon::Paste)
            .shortcut(Shortcut::Paste)
            .does(paste),
        ui.plain("history-clear", Icon::Bin)
            .opens(clear)
            .only_if(can_clear),
    ])
}

fn export(world: &mut World) {
    let device = world.resource::<Device>();
    // Two copies of a match share their first sets.
    let mut seen = HashSet::new();
    let records: Vec<_> = world
        .resource::<History>()
        .entries
        .iter()
        .rev()
        .flat_map(HistoryEntry::exported)
        .map(|game| mangala_records::write(&[endings::in_zone(&game, device).to_record()]))
        .filter(|record| seen.insert(record.clone()))
        .collect();
    export_records(world, "mangala-games.ogn", &records);
}
