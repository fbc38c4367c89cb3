//! The game's way to the device's storage. Writes happen off the frame, in order.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering},
    mpsc,
};

use bevy::prelude::*;
use mangala_saves::{
    self as stored, ChangeId, DirectedTournament, Document, Library, SavedClass, StorageReport,
    Study,
};

use crate::{
    pace::{Pace, Phase},
    platform::{Device, Inbox, Queue, Signal, entropy},
};

pub(super) fn plugin(app: &mut App) {
    let saves = Saves {
        library: Queue::new(Library::new(app.world().resource::<Device>().storage())),
        state: Arc::default(),
        page: PageWrites::default(),
        inbox: app.world().resource::<Inbox>().clone(),
    };
    app.insert_resource(saves)
        .add_systems(Phase::Save, (save_settings, pass_on_reports))
        .add_systems(Phase::Sync, ask_page)
        .add_systems(Last, finish_when_hidden);
    load(app.world_mut());
}

/// Takes the settings, the progress and the training from storage.
pub fn load(world: &mut World) {
    let saves = world.resource::<Saves>();
    let (current, progress, training): (stored::Settings, _, _) = saves.read(|library| {
        library.migrate();
        (library.load(), library.load(), library.load())
    });
    let saved = current.clone();
    world.insert_resource(Settings { current, saved });
    world.insert_resource::<Progress>(Stored(progress));
    world.insert_resource::<Training>(Stored(training));
}

/// The player's settings. Any change to them is saved.
#[derive(Resource, Deref, DerefMut)]
pub struct Settings {
    #[deref]
    current: stored::Settings,
    saved: stored::Settings,
}

/// A stored document, as this window last knew it.
#[derive(Resource, Deref)]
pub struct Stored<T: Send + Sync + 'static>(T);

pub type Progress = Stored<stored::Progress>;
pub type Training = Stored<stored::Training>;

impl<T: stored::Singleton + Send + Sync> Stored<T> {
    /// Makes the change here and in storage, where another window may have added its own.
    pub fn record(&mut self, to: &Saves, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.0);
        to.write(|library| library.update(change));
    }
}

/// Something happened to the stored data.
#[derive(Event)]
pub struct Reported(pub StorageReport);

/// The [`Library`], behind a queue.
#[derive(Resource)]
pub struct Saves {
    library: Queue<Library>,
    state: Arc<QueueState>,
    inbox: Inbox,
    page: PageWrites,
}

/// How a web page is getting on with the writes that it has taken.
#[derive(Default)]
struct PageWrites {
    is_writing: bool,
    is_refusing: bool,
}

/// What the queue tells the frame.
#[derive(Default)]
struct QueueState {
    waiting: AtomicUsize,
    failing: AtomicBool,
    reports: Mutex<Vec<StorageReport>>,
}

impl QueueState {
    fn reports(&self) -> MutexGuard<'_, Vec<StorageReport>> {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Saves {
    /// Queues `job`, and returns at once.
    pub fn write(&self, job: impl FnOnce(&mut Library) + Send + 'static) {
        let state = self.state.clone();
        let inbox = self.inbox.clone();
        state.waiting.fetch_add(1, Ordering::SeqCst);
        self.library.push(move |library| {
            job(library);
            state.failing.store(library.is_failing(), Ordering::SeqCst);
            state.reports().extend(library.take_reports());
            state.waiting.fetch_sub(1, Ordering::SeqCst);
            inbox.wake();
        });
    }

    /// Waits for the writes before it, and for `job`. For the opening of a screen, not for play.
    pub fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Library) -> T + Send + 'static,
    ) -> T {
        let (sender, result) = mpsc::channel();
        self.write(move |library| drop(sender.send(job(library))));
        result.recv().expect("the queue does every job")
    }

    /// Notes that `document` is what has become of `before`, and queues it.
    pub fn store<T: Document + Send + 'static>(
        &self,
        document: &mut T,
        before: &T,
        device: &Device,
    ) {
        document.revise(
            before,
            ChangeId(entropy() as u32),
            device.now().as_secs().max(1),
        );
        let document = document.clone();
        self.write(move |library| library.store(&document));
    }

    /// Makes a change to `document`, on top of any that other windows have made, and queues it.
    pub fn change<T: Document + Send + 'static, R>(
        &self,
        document: &mut T,
        device: &Device,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let before = self.latest(document);
        document.clone_from(&before);
        let outcome = change(document);
        if *document != before {
            self.store(document, &before, device);
        }
        outcome
    }

    /// `document` with what other windows and merges have added to it. This waits, as a read does.
    pub fn latest<T: Document + Send + 'static>(&self, document: &T) -> T {
        let document = document.clone();
        self.read(move |library| library.latest(&document))
    }

    /// Whether the storage has had everything that was queued.
    pub fn is_written(&self) -> bool {
        self.state.waiting.load(Ordering::SeqCst) == 0 && !self.page.is_writing
    }

    /// Whether the storage is refusing writes.
    pub fn are_failing(&self) -> bool {
        self.state.failing.load(Ordering::SeqCst) || self.page.is_refusing
    }
}

fn save_settings(mut settings: ResMut<Settings>, saves: Res<Saves>) {
    if settings.saved != settings.current {
        let new = settings.current.clone();
        let old = std::mem::replace(&mut settings.saved, new.clone());
        saves.write(move |library| {
            library.update(|stored: &mut stored::Settings| stored.change(&old, &new))
        });
    }
}

fn ask_page(device: Res<Device>, mut saves: ResMut<Saves>, mut pace: ResMut<Pace>) {
    let Some(page) = device.page() else {
        return;
    };
    if saves.page.is_refusing != page.is_refusing() {
        pace.settle();
    }
    saves.page = PageWrites {
        is_writing: page.is_writing(),
        is_refusing: page.is_refusing(),
    };
}

fn pass_on_reports(saves: Res<Saves>, mut signals: MessageReader<Signal>, mut commands: Commands) {
    let is_of_a_document = |signal: &&Signal| {
        let collections = [
            DirectedTournament::COLLECTION,
            SavedClass::COLLECTION,
            Study::COLLECTION,
        ];
        matches!(signal, Signal::Changed(key) if collections.iter().any(|collection| key.starts_with(collection)))
    };
    if signals.read().filter(is_of_a_document).count() > 0 {
        commands.trigger(Reported(StorageReport::ChangedElsewhere));
    }
    for report in saves.state.reports().drain(..) {
        commands.trigger(Reported(report));
    }
}

/// A suspended app gets one last frame, and may then be frozen or killed.
fn finish_when_hidden(mut signals: MessageReader<Signal>, saves: Res<Saves>) {
    if Signal::Hidden.is_among(&mut signals) {
        saves.read(Library::retry_writes);
    }
}
