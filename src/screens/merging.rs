//! Takes in what comes from elsewhere, and says what came of it once the storage has answered.

use bevy::prelude::*;
use mangala_saves::{Backup, Merged, Merging, Report};

use super::{Go, Screen, toasts::Toast};
use crate::{
    calendar::Today,
    language::{Words, follow_choice, say},
    pace::Phase,
    platform::Device,
    saving::{self, Reported, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsettled>()
        .add_systems(Update, settle.in_set(Phase::Think));
}

/// The sentences that say what a merge came to.
type Telling = Box<dyn FnOnce(&Words, &Merged) -> Vec<String> + Send + Sync>;

/// The merges that wait for the storage, each with the screen that lists what it brought.
#[derive(Resource, Default)]
struct Unsettled(Vec<(Merging, Telling, Option<Screen>)>);

/// Merges `backup`. Then it tells the player, and goes to the screen `listed` if there is one.
pub fn merge(
    world: &mut World,
    backup: Backup,
    listed: Option<Screen>,
    tell: impl FnOnce(&Words, &Merged) -> Vec<String> + Send + Sync + 'static,
) {
    let today = world.resource::<Today>().local;
    let merging = (world.resource::<Saves>()).read(move |library| library.merge(&backup, today));
    (world.resource_mut::<Unsettled>().0).push((merging, Box::new(tell), listed));
    settle(world);
}

/// A browser's disk answers later, and wakes the game then.
fn settle(world: &mut World) {
    let is_writing = || {
        world
            .resource::<Device>()
            .page()
            .is_some_and(|page| page.is_writing())
    };
    if world.resource::<Unsettled>().0.is_empty() || is_writing() {
        return;
    }
    for (merging, tell, listed) in std::mem::take(&mut world.resource_mut::<Unsettled>().0) {
        let merged = (world.resource::<Saves>()).read(|library| library.settle(merging));
        saving::load(world);
        // A backup may have brought another language, which the notice should be in.
        let _ = world.run_system_cached(follow_choice);
        let words = world.resource::<Words>();
        let mut sentences = tell(words, &merged);
        sentences.extend(counted(words, [("merge-clashes", merged.clashes)]));
        if !sentences.is_empty() {
            world.trigger(Toast::Important(sentences.join(" ")));
        }
        world.trigger(Reported(Report::Joined));
        if let Some(screen) = listed {
            world.trigger(Go(screen));
        }
    }
}

/// A sentence for each message whose count is not 0.
pub fn counted<const N: usize>(words: &Words, counts: [(&str, usize); N]) -> Vec<String> {
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    Vec::from_iter(counts.map(|(id, count)| say!(words, id, count = count)))
}

/// `text`, after the words that tell one copy from another where there are several.
pub fn labelled(words: &Words, copy: Option<usize>, text: String) -> String {
    match copy {
        Some(number) => format!("{} · {text}", say!(words, "copy-number", number = number)),
        None => text,
    }
}
