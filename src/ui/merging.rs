//! Takes in what comes from elsewhere, and says what came of it once the storage has answered.

use bevy::prelude::*;
use mangala_saves::{Backup, Merged, PendingMerge, StorageReport};

use super::{
    names::counted,
    navigation::{Go, Screen},
    toasts::Toast,
};
use crate::{
    calendar::Today,
    language::{Words, follow_choice},
    pace::Phase,
    platform::{Device, Page},
    saving::{self, Reported, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AwaitedMerges>()
        .add_systems(Phase::Think, finish_merges);
}

/// Gives the sentences that say what a merge came to.
type Summary = Box<dyn FnOnce(&Words, &Merged) -> Vec<String> + Send + Sync>;

/// The merges that wait for the storage to answer.
#[derive(Resource, Default)]
struct AwaitedMerges(Vec<AwaitedMerge>);

struct AwaitedMerge {
    merging: PendingMerge,
    summary: Summary,
    listed_on: Option<Screen>,
}

/// Merges `backup`. Then it tells the player, and goes to the screen that lists what came, if any.
pub fn merge(
    world: &mut World,
    backup: Backup,
    listed_on: Option<Screen>,
    summary: impl FnOnce(&Words, &Merged) -> Vec<String> + Send + Sync + 'static,
) {
    let today = world.resource::<Today>().local;
    let saves = world.resource::<Saves>();
    let merge = AwaitedMerge {
        merging: saves.read(move |library| library.merge(&backup, today)),
        summary: Box::new(summary),
        listed_on,
    };
    world.resource_mut::<AwaitedMerges>().0.push(merge);
    finish_merges(world);
}

/// A browser's disk answers later, and wakes the game then.
fn finish_merges(world: &mut World) {
    let page = world.resource::<Device>().page();
    if world.resource::<AwaitedMerges>().0.is_empty() || page.is_some_and(Page::is_writing) {
        return;
    }
    for merge in std::mem::take(&mut world.resource_mut::<AwaitedMerges>().0) {
        let saves = world.resource::<Saves>();
        let merged = saves.read(|library| library.finish_merge(merge.merging));
        saving::load(world);
        // A backup may have brought another language, which the notice should be in.
        let _ = world.run_system_cached(follow_choice);
        let words = world.resource::<Words>();
        let mut sentences = (merge.summary)(words, &merged);
        sentences.extend(counted(words, [("merge-clashes", merged.clashes)]));
        if !sentences.is_empty() {
            world.trigger(Toast::Important(sentences.join(" ")));
        }
        world.trigger(Reported(StorageReport::ChangedElsewhere));
        if let Some(screen) = merge.listed_on {
            world.trigger(Go(screen));
        }
    }
}
