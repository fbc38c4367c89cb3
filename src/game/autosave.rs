//! Opens and closes the match, saves it after each change, and puts each set that ends in the history.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_rules::Set;
use mangala_saves::{Entry, Finished, MatchId, Notes, Report, SavedGame};

use super::{Match, OnShow, Paused, Rules};
use crate::{
    pace::Phase,
    platform::{Device, Signal},
    saving::{Progress, Reported, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(close)
        .add_observer(follow_fork)
        .add_systems(Update, autosave.in_set(Phase::Save));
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
struct LastSaved(Option<(SavedGame, Notes)>);

#[derive(SystemParam)]
struct Autosave<'w, 's> {
    current: Single<'w, 's, &'static mut Match>,
    board: Single<'w, 's, (Entity, &'static Rules, &'static mut LastSaved)>,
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
        let (Match { info, notes, .. }, (_, rules, last)) = (&mut **self.current, &mut *self.board);
        if info.terms.sets > 1 && info.earlier.played() == 0 {
            notes.first_seed = info.seed;
        }
        let (set, saved_at) = (&***rules, self.device.now().as_millis() as u64);
        let is_current = |(saved, noted): &(SavedGame, Notes)| {
            let clock_can_wait = !stopped && saved.saved_at.abs_diff(saved_at) < CLOCK_INTERVAL;
            (&saved.sitting, noted) == (info, notes)
                && same_play(saved, set)
                && (saved.set == *set || clock_can_wait)
        };
        if last.0.as_ref().is_some_and(is_current) {
            return;
        }
        let game = SavedGame {
            saved_at,
            sitting: info.clone(),
            set: set.clone(),
        };
        if let Some((before, _)) = last.0.take() {
            self.update_history(&before, &game);
        }
        let notes = self.current.notes.clone();
        self.board.2.0 = Some((game.clone(), notes.clone()));
        self.saves.write(|library| library.save(game, notes));
    }

    /// Keeps the history and the player's results true to a game that has changed.
    fn update_history(&mut self, before: &SavedGame, game: &SavedGame) {
        let Match { notes, parting, .. } = &mut **self.current;
        let (played, is_over) = (!same_play(before, &game.set), game.set.turn().is_none());
        let was_over = before.set.turn().is_none() && before.sitting.seed == game.sitting.seed;
        // With no move in it, a game that was taken over is still the one that it came from.
        let is_own = notes.given == 0 || game.set.game.moves().len() > notes.given;
        let parting = parting.filter(|_| {
            let is_cut_short = is_begun(game, notes) && game.sitting.verdict(&game.set).is_none();
            before.sitting.room.is_some() && (is_cut_short || played && is_over)
        });
        if played {
            notes.unseen = is_over;
        }
        if played && was_over && !is_over {
            let (ended, name) = (Finished::of(before, notes), game.sitting.game_name());
            self.saves.write(move |library| library.retract(&ended));
            (self.progress).record(&self.saves, move |it| it.retract(&name));
        } else if played && is_over && is_own || parting.is_some() {
            let zone = self.device.utc_offset(self.device.now());
            let ended = Finished::of(game, notes).in_zone(zone);
            self.archive(parting.into_iter().fold(ended, Finished::parted));
        }
    }

    fn archive(&mut self, ended: Finished) {
        let level = ended.participants().computer_level();
        let result = level.zip(Entry::from(ended.clone()).result());
        self.saves.write(|library| library.archive(ended));
        if let Some((level, verdict)) = result {
            let (name, variant) = (self.current.game_name(), self.current.terms.variant);
            self.progress.record(&self.saves, move |progress| {
                progress.count(&name, variant, level, verdict);
            });
        }
    }
}

/// Whether anything has been played that leaving would lose.
fn is_begun(game: &SavedGame, notes: &Notes) -> bool {
    let in_a_match = game.sitting.terms.sets > 1 && game.sitting.earlier.played() > 0;
    game.set.game.moves().len() > notes.given || game.set.forfeit.is_some() || in_a_match
}

/// Whether the player would want to come back to it.
fn can_continue(game: &SavedGame, notes: &Notes) -> bool {
    game.is_unfinished() && (game.sitting.room.is_some() || is_begun(game, notes))
}

fn open(open: On<OpenMatch>, mut commands: Commands) {
    let game = open.0.clone();
    commands.trigger(CloseMatch);
    commands.queue(move |world: &mut World| {
        let mut notes = Notes::default();
        let stored = Some(game.clone()).filter(|game| game.saved_at > 0);
        match stored.clone() {
            Some(game) => {
                notes = world.resource::<Saves>().read(move |library| {
                    library.resume(&game);
                    library.notes(game.sitting.id)
                });
            }
            None => notes.given = game.set.game.moves().len(),
        }
        note(world.resource(), Some(game.sitting.id));
        let saved = LastSaved(stored.map(|game| (game, notes.clone())));
        let current = Match {
            info: game.sitting,
            notes,
            parting: None,
        };
        world.spawn((current, Rules::new(game.set), OnShow, saved));
    });
}

fn autosave(mut autosave: Autosave, paused: Res<Paused>, mut signals: MessageReader<Signal>) {
    let clock_stopped = paused.0 && !autosave.current.participants().are_apart();
    autosave.save(Signal::Hidden.is_among(&mut signals) || clock_stopped);
}

fn close(_: On<CloseMatch>, mut autosave: Autosave, mut commands: Commands) {
    autosave.current.notes.unseen = false;
    autosave.save(true);
    let (board, _, last) = &mut *autosave.board;
    // A room stays for as long as it has a seat to go back to, between two games too.
    if let Some((game, notes)) = last.0.take()
        && game.sitting.room.is_none()
        && !can_continue(&game, &notes)
    {
        (autosave.saves).write(move |library| library.discard(game.sitting.id));
    }
    note(&autosave.device, None);
    commands.entity(*board).despawn();
}

/// Tells the tab which match a reload should return to.
fn note(device: &Device, id: Option<MatchId>) {
    if let Some(page) = device.page() {
        page.set_note(&id.map(String::from).unwrap_or_default());
    }
}

fn follow_fork(report: On<Reported>, mut current: Single<&mut Match>, device: Res<Device>) {
    if let Report::Forked { from, to } = report.0
        && from == current.id
    {
        note(&device, Some(to));
        // It is another game from here on, and needs a name of its own in the history.
        current.seed = current.seed.wrapping_add(1);
    }
}

/// The matches that can be continued, the latest first, each with its notes.
pub fn unfinished(saves: &Saves, device: &Device) -> Vec<(SavedGame, Notes)> {
    let now = device.now().as_millis() as u64;
    saves.read(move |library| {
        let mut open = Vec::new();
        for game in library.games() {
            let notes = library.notes(game.sitting.id);
            if can_continue(&game, &notes) {
                open.push((game, notes));
            } else if game.saved_at.saturating_add(KEEP_FINISHED) < now && !notes.unseen {
                library.resume(&game);
                library.discard(game.sitting.id);
            }
        }
        open
    })
}
