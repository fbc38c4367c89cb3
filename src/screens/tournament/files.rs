//! A whole tournament as a file.

use bevy::prelude::*;
use mangala_saves::{Backup, BackupError, Count, Merged};

use crate::{
    halls::Directing,
    language::{Words, say},
    pace::Phase,
    platform::Device,
    theme::{Icon, Widget},
    ui::{Screen, Toast, Ui, merge},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Draw, save_each_round);
}

pub fn import(world: &mut World, file: &str) {
    let summary = |words: &Words, merged: &Merged| {
        let id = match merged.tournaments {
            Count { added: 1.., .. } => "tournament-imported",
            Count { known: 1.., .. } => "tournament-known",
            _ => "tournament-no-space",
        };
        vec![say!(words, id)]
    };
    let id = match Backup::read_tournament(file) {
        Ok(tournament) => return merge(world, tournament, Some(Screen::Tournaments), summary),
        Err(BackupError::NotABackup) => "tournament-not-one",
        Err(BackupError::Newer) => "tournament-newer",
        Err(_) => "tournament-damaged",
    };
    world.trigger(Toast::Important(say!(world.resource::<Words>(), id)));
}

/// Where a browser may delete its saves, saves the open tournament as a file when a round is
/// paired, and when the last has ended.
fn save_each_round(
    If(directing): If<Res<Directing>>,
    device: Res<Device>,
    words: Res<Words>,
    mut reached: Local<usize>,
    mut commands: Commands,
) {
    let tournament = directing.tournament();
    let round = tournament.rounds().len();
    let stage = round + usize::from(tournament.is_over());
    let has_advanced = std::mem::replace(&mut *reached, stage) < stage && !directing.is_added();
    if has_advanced && device.page().is_some_and(|page| !page.keeps_saves()) {
        let name = match tournament.is_over() {
            true => "mangala-tournament-final.json".into(),
            false => format!("mangala-tournament-round-{round}.json"),
        };
        device.export_file(&name, &directing.directed().write());
        commands.trigger(Toast::Passing(say!(words, "tournament-kept")));
    }
}

/// The button that saves the whole tournament as a file.
pub(super) fn export_button(ui: &Ui) -> Widget {
    ui.plain("tournament-export", Icon::Share).does(|world| {
        if let Some(directing) = world.get_resource::<Directing>() {
            world
                .resource::<Device>()
                .export_file("mangala-tournament.json", &directing.directed().write());
        }
    })
}
