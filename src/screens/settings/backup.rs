//! The part of Settings that carries everything to a new phone.

use bevy::prelude::*;
use mangala_saves::{Backup, BackupError, Library, Merged};

use super::handover;
use crate::{
    language::{Words, say},
    platform::{Device, Page},
    saving::Saves,
    theme::{Icon, Widget, parts::*},
    ui::{Toast, Ui, counted, merge, pick_file},
};

pub fn section(ui: &Ui, device: &Device) -> Widget {
    let save = ui.plain("backup-save", Icon::Upload);
    let restore = ui.plain("backup-restore", Icon::Download).does(pick_file);
    let actions = buttons([save.does(export), restore]);
    let warning = device
        .page()
        .is_some_and(Page::may_be_evicted)
        .then_some("eviction");
    let words = ["backup-about"].into_iter().chain(warning);
    let body = card()
        .children(words.map(|id| caption(ui.say(id))))
        .child(actions)
        .children(copy_saves_button(ui, device));
    ui.section(&ui.say("backup"), body)
}

/// The button that copies all the saves, in Safari.
pub fn copy_saves_button(ui: &Ui, device: &Device) -> Option<Widget> {
    let copy = |world: &mut World| send(world, |device, text| device.copy(text));
    let button = ui.plain("handover-copy", Icon::Copy).does(copy);
    handover::is_in_safari(device).then_some(button)
}

fn export(world: &mut World) {
    send(world, |device, text| {
        device.export_file("mangala-backup.json", text)
    });
}

/// Hands the text of a backup to the device. If there can be none, the player is told why.
fn send(world: &mut World, hand_over: fn(&Device, &str)) {
    match world.resource::<Saves>().read(Library::backup).write() {
        Ok(text) => hand_over(world.resource(), &text),
        Err(error) => world.trigger(refusal(world.resource(), error)),
    }
}

pub fn restore_backup(world: &mut World, text: &str) {
    match Backup::read(text) {
        Ok(backup) => merge(world, backup, None, summary),
        Err(error) => world.trigger(refusal(world.resource(), error)),
    }
}

fn summary(words: &Words, merged: &Merged) -> Vec<String> {
    let id = match merged.is_whole {
        true => "backup-restored",
        false => "backup-no-space",
    };
    let finished = merged.history.added;
    let games = say!(words, id, finished, unfinished = merged.games.added);
    let others = [
        ("backup-studies", merged.studies.added),
        ("backup-tournaments", merged.tournaments.added),
        ("backup-classes", merged.classes.added),
        ("backup-homework", merged.homework.added),
    ];
    [vec![games], counted(words, others)].concat()
}

fn refusal(words: &Words, error: BackupError) -> Toast {
    let id = match error {
        BackupError::NotABackup => "backup-not-one",
        BackupError::TooLarge => "backup-too-large",
        BackupError::Newer => "backup-newer",
        BackupError::Damaged => "backup-damaged",
    };
    Toast::Important(say!(words, id))
}
