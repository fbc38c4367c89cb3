//! Keeps the match from sitting down to leaving: saves each change, and files each set that ends.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_saves::{Finished, Opponent, Report, SavedGame, SittingId};

use super::{Paused, Rules, Seated};
use crate::{
    pace::Phase,
    platform::{Device, Signal},
    saving::{Achievements, Reported, Saves, now},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kept>()
        .add_observer(sit)
        .add_observer(leave)
        .add_observer(follow_fork)
        .add_systems(Update, keep.in_set(Phase::Save));
}

/// A running clock is saved this often, in milliseconds.
const CLOCK_INTERVAL: u64 = 5_000;
/// A finished game stays this long, in milliseconds, in case a tab that shows it is reloaded.
const FINISHED_STAY: u64 = 2 * 24 * 3_600_000;

/// Leaves any match in progress, and sits down to this one: a new one, or one from storage.
#[derive(Event, Clone)]
pub struct Sit(pub SavedGame);

/// Leaves the match in progress, if any. It is kept if there is anything to continue.
#[derive(Event, Clone)]
pub struct Leave;

/// The match as storage last had it.
#[derive(Resource, Default)]
struct Kept(Option<SavedGame>);

#[derive(SystemParam)]
struct Keeper<'w> {
    seated: If<Res<'w, Seated>>,
    rules: ResMut<'w, Rules>,
    kept: ResMut<'w, Kept>,
    saves: Res<'w, Saves>,
    achievements: ResMut<'w, Achievements>,
}

impl Keeper<'_> {
    /// Saves whatever differs from what was kept; but the clock alone only now and then, or
    /// when play has `stopped`.
    fn save(&mut self, stopped: bool) {
        let (sitting, set) = (&self.seated.0.0, &self.rules.set);
        let saved_at = now().as_millis() as u64;
        let same_play =
            |kept: &SavedGame| kept.set.game == set.game && kept.set.forfeit == set.forfeit;
        let current = |kept: &SavedGame| {
            let clock_can_wait = !stopped && kept.saved_at.abs_diff(saved_at) < CLOCK_INTERVAL;
            kept.sitting == *sitting && same_play(kept) && (kept.set == *set || clock_can_wait)
        };
        let kept = self.kept.0.as_ref();
        if kept.is_some_and(current) {
            return;
        }
        let just_played = kept.is_some_and(|kept| !same_play(kept));
        if let Some(verdict) = set.verdict(sitting.side).filter(|_| just_played) {
            let finished = Finished {
                ended_at: saved_at / 1000,
                played: Some((sitting.side, sitting.opponent)),
                tags: Vec::new(),
                set: set.clone(),
            };
            self.saves.write(|library| library.archive(finished));
            if let Opponent::Computer(level) = sitting.opponent {
                let variant = sitting.terms.variant;
                (self.achievements)
                    .record(&self.saves, move |it| it.count(variant, level, verdict));
            }
        }
        let (sitting, set) = (sitting.clone(), set.clone());
        let game = self
            .kept
            .0
            .insert(SavedGame {
                saved_at,
                sitting,
                set,
            })
            .clone();
        self.saves.write(|library| library.save(game));
    }
}

fn sit(sit: On<Sit>, mut commands: Commands) {
    let game = sit.0.clone();
    commands.trigger(Leave);
    commands.queue(move |world: &mut World| {
        let stored = Some(game.clone()).filter(|game| game.saved_at > 0);
        if let Some(game) = stored.clone() {
            world
                .resource::<Saves>()
                .write(move |library| library.resume(&game));
        }
        note(world.resource(), Some(game.sitting.id));
        world.resource_mut::<Rules>().lay(game.set);
        world.insert_resource(Seated(game.sitting));
        world.insert_resource(Kept(stored));
    });
}

fn keep(mut keeper: Keeper, paused: Res<Paused>, mut signals: MessageReader<Signal>) {
    let clock_stopped = paused.0 && keeper.seated.opponent != Opponent::Friend;
    keeper.save(Signal::Hidden.is_among(&mut signals) || clock_stopped);
}

fn leave(_: On<Leave>, mut keeper: Keeper, device: Res<Device>, mut commands: Commands) {
    keeper.save(true);
    if let Some(game) = keeper.kept.0.take() {
        let fresh = game.set.game.moves().is_empty() && game.sitting.earlier.played() == 0;
        // A room stays for as long as it has a seat to go back to, between two games too.
        if game.sitting.room.is_none() && (fresh || !game.is_unfinished()) {
            keeper
                .saves
                .write(move |library| library.discard(game.sitting.id));
        }
    }
    // Laying the set again ends a sowing that nobody is watching.
    let set = keeper.rules.set.clone();
    keeper.rules.lay(set);
    note(&device, None);
    commands.remove_resource::<Seated>();
}

/// Tells the tab which match a reload should return to.
fn note(device: &Device, id: Option<SittingId>) {
    if let Some(page) = device.page() {
        page.set_note(&id.map(String::from).unwrap_or_default());
    }
}

fn follow_fork(report: On<Reported>, seated: If<Res<Seated>>, device: Res<Device>) {
    if let Report::Forked { from, to } = report.0
        && from == seated.id
    {
        note(&device, Some(to));
    }
}

/// The matches that can be continued, the latest first.
pub fn unfinished(saves: &Saves) -> Vec<SavedGame> {
    saves.read(|library| {
        let (open, finished): (Vec<_>, Vec<_>) = library
            .games()
            .into_iter()
            .partition(SavedGame::is_unfinished);
        let is_stale = |game: &&SavedGame| {
            game.saved_at.saturating_add(FINISHED_STAY) < now().as_millis() as u64
        };
        for game in finished.iter().filter(is_stale) {
            library.resume(game);
            library.discard(game.sitting.id);
        }
        open
    })
}
