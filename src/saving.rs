//! The game's way to the device's storage. Writes happen off the frame, in order.

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering},
    mpsc,
};

use bevy::prelude::*;
use mangala_saves::{self as stored, Directed, Library, Report, Shelved, Study};

use crate::{
    pace::{Pace, Phase},
    platform::{Device, Inbox, Queue, Signal, entropy},
};

pub(super) fn plugin(app: &mut App) {
    let saves = Saves {
        library: Queue::new(Library::new(app.world().resource::<Device>().storage())),
        shared: Arc::default(),
        page: (false, false),
        inbox: app.world().resource::<Inbox>().clone(),
    };
    app.insert_resource(saves)
        .add_systems(Update, (save_settings, pass_on_reports).in_set(Phase::Save))
        .add_systems(Update, ask_page.after(Phase::Save).before(Phase::Sow))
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
    world.insert_resource::<Progress>(Kept(progress));
    world.insert_resource::<Training>(Kept(training));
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
pub struct Kept<T: Send + Sync + 'static>(T);

pub type Progress = Kept<stored::Progress>;
pub type Training = Kept<stored::Training>;

impl<T: stored::Single + Send + Sync> Kept<T> {
    /// Makes the change here and in storage, where another window may have added its own.
    pub fn record(&mut self, to: &Saves, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.0);
        to.write(|library| library.update(change));
    }
}

/// Something happened to the stored data.
#[derive(Event)]
pub struct Reported(pub Report);

/// The [`Library`], behind a queue.
#[derive(Resource)]
pub struct Saves {
    library: Queue<Library>,
    shared: Arc<Shared>,
    inbox: Inbox,
    /// Whether a web page is still writing what it has taken, and whether it has refused any.
    page: (bool, bool),
}

#[derive(Default)]
struct Shared {
    waiting: AtomicUsize,
    failing: AtomicBool,
    reports: Mutex<Vec<Report>>,
}

impl Saves {
    /// Queues `job`, and returns at once.
    pub fn write(&self, job: impl FnOnce(&mut Library) + Send + 'static) {
        let (shared, inbox) = (self.shared.clone(), self.inbox.clone());
        shared.waiting.fetch_add(1, Ordering::SeqCst);
        self.library.push(move |library| {
            job(library);
            shared.failing.store(library.is_failing(), Ordering::SeqCst);
            let reports = library.take_reports();
            shared
                .reports
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .extend(reports);
            shared.waiting.fetch_sub(1, Ordering::SeqCst);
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
    pub fn shelve<T: Shelved + Send + 'static>(
        &self,
        document: &mut T,
        before: &T,
        device: &Device,
    ) {
        document.revise(before, entropy() as u32, device.now().as_secs().max(1));
        let document = document.clone();
        self.write(move |library| library.shelve(&document));
    }

    /// `document` with what other windows and merges have added to it. This waits, as a read does.
    pub fn latest<T: Shelved + Send + 'static>(&self, document: &T) -> T {
        let document = document.clone();
        self.read(move |library| library.latest(&document))
    }

    /// Whether the storage has had everything that was queued.
    pub fn is_written(&self) -> bool {
        self.shared.waiting.load(Ordering::SeqCst) == 0 && !self.page.0
    }

    /// Whether the storage is refusing writes.
    pub fn are_failing(&self) -> bool {
        self.shared.failing.load(Ordering::SeqCst) || self.page.1
    }
}

fn save_settings(mut settings: ResMut<Settings>, saves: Res<Saves>) {
    if settings.saved != settings.current {
        let new = settings.current.clone();
        let old = std::mem::replace(&mut settings.saved, new.clone());
        saves.write(move |it| it.update(|it: &mut stored::Settings| it.change(&old, &new)));
    }
}

fn ask_page(device: Res<Device>, mut saves: ResMut<Saves>, mut pace: ResMut<Pace>) {
    let page = device
        .page()
        .map(|page| (page.is_writing(), page.is_refusing()));
    if std::mem::replace(&mut saves.page, page.unwrap_or_default()).1 != saves.page.1 {
        pace.settle();
    }
}

fn pass_on_reports(saves: Res<Saves>, mut signals: MessageReader<Signal>, mut commands: Commands) {
    let is_shelved = |signal: &&Signal| {
        let shelves = [Directed::SHELF, Study::SHELF];
        matches!(signal, Signal::Changed(key) if shelves.iter().any(|shelf| key.starts_with(shelf)))
    };
    if signals.read().filter(is_shelved).count() > 0 {
        commands.trigger(Reported(Report::Joined));
    }
    for report in saves
        .shared
        .reports
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .drain(..)
    {
        commands.trigger(Reported(report));
    }
}

/// A suspended app gets one last frame, and may then be frozen or killed.
fn finish_when_hidden(mut signals: MessageReader<Signal>, saves: Res<Saves>) {
    if Signal::Hidden.is_among(&mut signals) {
        saves.read(Library::catch_up);
    }
}
