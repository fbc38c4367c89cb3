//! The part of Settings that carries everything to a new phone.

use bevy::prelude::*;
use mangala_saves::{Backup, BackupError, Directed, Library};

use super::{Screen, handover, merging, toasts::Toast, ui::Ui};
use crate::{
    language::{Words, say},
    pace::Phase,
    platform::{Device, Page, Signal},
    saving::Saves,
    theme::{Glyph, Widget, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take.in_set(Phase::Think));
}

pub fn section(ui: &Ui, device: &Device) -> Widget {
    let save = ui.button("backup-save", Tone::Plain, Glyph::Upload);
    let restore = (ui.button("backup-restore", Tone::Plain, Glyph::Download))
        .does(|world| world.resource::<Device>().import_file());
    let actions = buttons([save.does(export), restore]);
    let warning = (device.page().is_some_and(Page::may_be_evicted)).then_some("eviction");
    let words = ["backup-about"].into_iter().chain(warning);
    let body = card()
        .children(words.map(|id| caption(ui.say(id))))
        .child(actions)
        .children(handover::copy_button(ui, device));
    ui.section(&ui.say("backup"), body)
}

/// Whether a file that arrives on `screen` is for restoring. A phone may restart the game while
/// its file picker is open, so a backup is taken on any.
pub fn claims(file: &str, screen: Screen) -> bool {
    screen == Screen::Settings && !Directed::is_one(file) || Backup::is_one(file)
}

/// The text of a backup. If there can be none, the player is told why.
pub fn written(world: &mut World) -> Option<String> {
    let text = world.resource::<Saves>().read(Library::backup).write();
    text.map_err(|error| world.trigger(refusal(world.resource(), error)))
        .ok()
}

fn export(world: &mut World) {
    if let Some(text) = written(world) {
        world
            .resource::<Device>()
            .export_file("mangala-backup.json", &text);
    }
}

fn take(
    mut signals: MessageReader<Signal>,
    (screen, words): (Res<State<Screen>>, Res<Words>),
    mut commands: Commands,
) {
    for signal in signals.read() {
        if let Signal::File(file) = signal
            && claims(file, **screen)
        {
            match Backup::read(file) {
                Ok(backup) => commands.queue(|world: &mut World| restore(world, backup)),
                Err(error) => commands.trigger(refusal(&words, error)),
            }
        }
    }
}

fn restore(world: &mut World, backup: Backup) {
    merging::merge(world, backup, None, |words, merged| {
        let id = if merged.is_whole {
            "backup-restored"
        } else {
            "backup-no-space"
        };
        let (finished, unfinished) = (merged.history.added, merged.games.added);
        let others = [
            ("backup-studies", merged.studies.added),
            ("backup-tournaments", merged.tournaments.added),
        ];
        let games = say!(words, id, finished = finished, unfinished = unfinished);
        [vec![games], merging::counted(words, others)].concat()
    });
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
