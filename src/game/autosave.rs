//! Opens and closes the match, saves it after each change, and puts each set that ends in the history.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_rules::Set;
use mangala_saves::{Finished, HistoryEntry, SavedGame};

use super::{Match, OnShow, Paused, Rules};
use crate::{
    pace::Phase,
    platform::{Device, Signal},
    saving::{Progress, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(close)
        .add_systems(Phase::Save, autosave);
}

/// A running clock is saved this often, in milliseconds.
const CLOCK_INTERVAL: u64 = 5_000;
/// A game with nothing to continue stays this long, in milliseconds, in case a tab that shows it
/// is reloaded.
const KEEP_FINISHED: u64 = 2 * 24 * 3_600_000;

/// Closes any match in progress, and opens this one: a new one, or one from storage.
#[derive(Event, Clone)]
pub struct OpenMatch(pub SavedGame);

/// Closes the match in progress, if any. It is kept if there is anything to continue.
#[derive(Event, Clone)]
pub struct CloseMatch;

/// The match as storage last had it.
#[derive(Component)]
struct LastSaved(Option<SavedGame>);

#[derive(SystemParam)]
struct Autosave<'w, 's> {
    current: Single<'w, 's, &'static mut Match>,
    board: Single<'w, 's, (Entity, &'static Rules), With<Match>>,
    last: Single<'w, 's, &'static mut LastSaved>,
    saves: Res<'w, Saves>,
    device: Res<'w, Device>,
    progress: ResMut<'w, Progress>,
}

fn same_play(one: &SavedGame, other: &Set) -> bool {
    one.set.game == other.game && one.set.forfeit == other.forfeit
}

impl Autosave<'_, '_> {
    /// Saves whatever has changed; but the clock alone only now and then, or when play has `stopped`.
    fn save(&mut self, stopped: bool) {
        let Match { info, notes } = &mut **self.current;
        let (_, rules) = *self.board;
        if info.terms.sets > 1 && info.earlier.played() == 0 {
            notes.first_seed = info.seed;
        }
        let set = &**rules;
        let saved_at = self.device.now().as_millis() as u64;
        let is_current = |saved: &SavedGame| {
            let clock_can_wait = !stopped && saved.saved_at.abs_diff(saved_at) < CLOCK_INTERVAL;
            (&saved.match_info, &saved.notes) == (info, notes)
                && same_play(saved, set)
                && (saved.set == *set || clock_can_wait)
        };
        if self.last.0.as_ref().is_some_and(is_current) {
            return;
        }
        let before = self.last.0.take();
        let mut game = self.current.saved(set, saved_at);
        if let Some(before) = &before {
            game.revise(before);
            if !same_play(before, &game.set) {
                game.notes.unseen = game.set.turn().is_none();
            }
            self.current.notes.clone_from(&game.notes);
            self.update_history(before, &game);
        }
        note(&self.device, &game.bookmark());
        self.last.0 = Some(game.clone());
        self.saves
            .write(move |library| library.save(&game, before.as_ref()));
    }

    /// Keeps the history and the player's results true to a game that has changed.
    fn update_history(&mut self, before: &SavedGame, game: &SavedGame) {
        let played = !same_play(before, &game.set);
        let is_over = game.set.turn().is_none();
        let was_over =
            before.set.turn().is_none() && before.match_info.seed == game.match_info.seed;
        // With no move in it, a game that was taken over is still the one that it came from.
        let is_own = game.notes.given == 0 || game.set.game.moves().len() > game.notes.given;
        let zone = self.device.utc_offset(self.device.now());
        if game.match_info.participants().are_apart() {
            let before = before.clone();
            let game = game.clone();
            self.saves
                .write(move |library| library.follow_friend(&before, &game, zone));
        } else if played && was_over && !is_over {
            let ended = Finished::of(before);
            let name = self.current.result_name();
            self.saves.write(move |library| library.retract(&ended));
            self.progress
                .record(&self.saves, move |progress| progress.retract(&name));
        } else if played && is_over && is_own {
            self.archive(Finished::of(game).in_zone(zone));
        }
    }

    fn archive(&mut self, ended: Finished) {
        let level = ended.participants().computer_level();
        let result = level.zip(HistoryEntry::from(ended.clone()).result());
        self.saves.write(|library| library.archive(ended));
        if let Some((level, verdict)) = result {
            let name = self.current.result_name();
            let variant = self.current.terms.variant;
            self.progress.record(&self.saves, move |progress| {
                progress.count(&name, variant, level, verdict);
            });
        }
    }
}

fn open(open: On<OpenMatch>, mut commands: Commands) {
    let mut game = open.0.clone();
    commands.trigger(CloseMatch);
    commands.queue(move |world: &mut World| {
        let saved = LastSaved(Some(game.clone()).filter(|game| game.saved_at > 0));
        if saved.0.is_none() {
            game.notes.given = game.set.game.moves().len();
        }
        note(world.resource(), &game.bookmark());
        let current = Match {
            info: game.match_info,
            notes: game.notes,
        };
        world.spawn((current, Rules::new(game.set), OnShow, saved));
    });
}

fn autosave(mut autosave: Autosave, paused: Res<Paused>, mut signals: MessageReader<Signal>) {
    let clock_stopped = paused.0 && !autosave.current.participants().are_apart();
    autosave.save(Signal::Hidden.is_among(&mut signals) || clock_stopped);
}

fn close(_: On<CloseMatch>, mut autosave: Autosave, mut commands: Commands) {
    // First, because a resignation may have only just reached the board.
    autosave.save(true);
    autosave.current.notes.unseen = false;
    autosave.save(true);
    // A room stays for as long as it has a seat to go back to, between two games too, or an
    // ending to deliver.
    if let Some(game) = autosave.last.0.take()
        && !game.match_info.has_seat()
        && !game.is_needed(game.saved_at)
    {
        autosave.saves.write(move |library| library.discard(&game));
    }
    note(&autosave.device, "");
    let (board, _) = *autosave.board;
    commands.entity(board).despawn();
}

/// Tells the tab which game a reload should return to.
fn note(device: &Device, bookmark: &str) {
    if let Some(page) = device.page() {
        page.set_note(bookmark);
    }
}

/// The matches that can be continued, or whose last turn may still have to be sent, the latest first.
pub fn unfinished(saves: &Saves, device: &Device) -> Vec<SavedGame> {
    let now = device.now().as_millis() as u64;
    // The player may have closed the share sheet without sending.
    let may_need_sending = move |game: &SavedGame| {
        let is_recent = now < game.saved_at.saturating_add(KEEP_FINISHED);
        let turns = game.match_info.turns.as_ref();
        turns.is_some_and(|turns| turns.is_unsent() || turns.has_link() && is_recent)
    };
    saves.read(move |library| {
        let (open, others): (Vec<_>, Vec<_>) = library
            .games()
            .into_iter()
            .partition(|game| game.can_continue() || may_need_sending(game));
        for game in others {
            let is_needed = game.notes.unseen || game.is_needed(now);
            if game.saved_at.saturating_add(KEEP_FINISHED) < now && !is_needed {
                library.discard(&game);
            }
        }
        open
    })
}
