//! The tournament that this device runs: saved as it changes, and told to the pupils' devices.

use std::sync::OnceLock;

use bevy::prelude::*;
use mangala_hall::{HallEvent, Teacher};
use mangala_link::Hall;
use mangala_saves::{DirectedTournament, Library, StorageReport, TournamentTable};
use mangala_tournament::{Placing, Tournament, TournamentDiff};

use super::{closing::ClosedHalls, polling::POLL_EVERY};
use crate::{
    game::InMatch,
    pace::{Pace, Phase},
    platform::{Device, Signal},
    players::{ConsentNeeded, EnterRoom, RoomRefused, RoomServices},
    saving::{Reported, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_hall)
        .add_observer(catch_up)
        .add_systems(Phase::Think, (enter_own_match, keep_hall))
        .add_systems(Phase::Save, save);
}

/// How many of the teacher's changes can be undone.
const MOST_UNDOS: usize = 100;

/// The tournament that is open on this device. Any change to it is saved.
#[derive(Resource)]
pub struct Directing {
    directed: DirectedTournament,
    /// It as storage has it, unless it is new and still empty.
    saved: DirectedTournament,
    /// What the teacher has changed since it was opened, the latest last.
    changes: Vec<TournamentDiff>,
    /// Those of `saved`, once a screen has asked.
    standings: OnceLock<Vec<Placing>>,
    pub hall: Option<Hall>,
    pub teacher: Teacher,
    /// Whether there may be something to save, and something to tell the devices.
    is_unsaved: bool,
    has_news: bool,
}

impl Directing {
    pub fn open(directed: DirectedTournament) -> Self {
        Self {
            saved: directed.clone(),
            directed,
            changes: Vec::new(),
            standings: OnceLock::new(),
            hall: None,
            teacher: Teacher::default(),
            is_unsaved: false,
            has_news: false,
        }
    }

    pub const fn directed(&self) -> &DirectedTournament {
        &self.directed
    }

    pub const fn tournament(&self) -> &Tournament {
        &self.directed.tournament
    }

    /// The standings as they were when it was last saved, which is before any screen draws.
    pub fn standings(&self) -> &[Placing] {
        self.standings
            .get_or_init(|| self.saved.tournament.standings())
    }

    /// Makes a change of the teacher's, which can be undone.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Tournament) -> T) -> T {
        let before = self.tournament().clone();
        let outcome = change(&mut self.directed.tournament);
        self.is_unsaved = true;
        self.changes
            .extend(self.directed.tournament.change_since(&before));
        self.changes
            .drain(..self.changes.len().saturating_sub(MOST_UNDOS));
        outcome
    }

    /// Starts or pauses the countdown, which is no step for Undo.
    pub fn toggle_timer(&mut self, now: u64) {
        self.directed.tournament.timer.toggle(now);
        self.is_unsaved = true;
    }

    pub const fn can_undo(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Takes the latest of those back, and tells whether what has happened since allowed that.
    pub fn undo(&mut self) -> bool {
        let latest = self.changes.pop();
        let is_undone = latest.is_some_and(|change| self.directed.tournament.undo(&change));
        self.is_unsaved = true;
        if !is_undone {
            self.changes.clear();
        }
        is_undone
    }

    /// Lets these devices in.
    pub fn let_in(&mut self, devices: &[String]) {
        for device in devices {
            self.is_unsaved |= self.teacher.let_in(device, &mut self.directed.tournament);
        }
        self.has_news = true;
    }

    /// Shuts the hall for good. The players' names are free for the devices of another.
    pub fn close_hall(world: &mut World) {
        let Some(mut directing) = world.get_resource_mut::<Self>() else {
            return;
        };
        let hall = directing.hall.take();
        let final_messages = Teacher::final_messages(directing.tournament());
        directing.directed.hall = None;
        directing.teacher = Teacher::default();
        directing.is_unsaved = true;
        directing.directed.tournament.unlink_all_devices();
        if let Some(hall) = hall {
            ClosedHalls::close(world, hall, final_messages);
        }
    }
}

fn open_hall(
    entering: On<EnterRoom>,
    If(mut directing): If<ResMut<Directing>>,
    mut services: RoomServices,
    mut commands: Commands,
) {
    let EnterRoom::OpenHall { on_wifi } = &*entering else {
        return;
    };
    services.note_entered(None);
    let lacks_consent = match &directing.directed.hall {
        Some(saved) => services.lacks_consent(Some(&saved.invitation)),
        None => !on_wifi && services.lacks_consent(None),
    };
    if lacks_consent {
        return commands.trigger(ConsentNeeded(Some(entering.clone())));
    }
    let (config, network) = match on_wifi {
        true => services.wifi(),
        false => (services.config(), services.network()),
    };
    if directing.directed.hall.is_none() {
        match Hall::create(config, &network) {
            Ok(hall) => directing.hall = Some(hall),
            Err(failure) => commands.trigger(RoomRefused(failure)),
        }
    }
}

fn keep_hall(
    If(mut directing): If<ResMut<Directing>>,
    services: RoomServices,
    mut signals: MessageReader<Signal>,
    mut pace: ResMut<Pace>,
) {
    let Directing {
        directed,
        hall,
        teacher,
        is_unsaved,
        has_news,
        ..
    } = &mut *directing;
    let saved = hall.as_ref().map(Hall::saved).or(directed.hall.as_ref());
    let Some(saved) = saved.filter(|saved| !services.lacks_consent(Some(&saved.invitation))) else {
        if hall.take().is_some() {
            *teacher = Teacher::default();
        }
        return;
    };
    if hall.is_none() {
        *hall = Some(Hall::resume(
            saved.clone(),
            services.config(),
            &services.network(),
        ));
    }
    let Some(hall) = hall else {
        return;
    };
    if Signal::Shown.is_among(&mut signals) {
        hall.retry();
    }
    let tournament = &mut directed.tournament;
    for news in hall.poll(|device| teacher.knows(device, tournament)) {
        *has_news |= matches!(news, HallEvent::Joined(..));
        *is_unsaved |= teacher.handle(news, tournament);
    }
    pace.within(POLL_EVERY);
    if directed.hall.as_ref() != Some(hall.saved()) {
        directed.hall = Some(hall.saved().clone());
        *is_unsaved = true;
    }
}

/// Saves whatever has changed, and tells the devices of it.
fn save(If(mut directing): If<ResMut<Directing>>, saves: Res<Saves>, mut services: RoomServices) {
    let Directing {
        directed,
        saved,
        standings,
        hall,
        teacher,
        is_unsaved,
        has_news,
        ..
    } = &mut *directing;
    if std::mem::take(is_unsaved) && directed != saved {
        saves.store(directed, saved, &services.device);
        saved.clone_from(directed);
        standings.take();
        *has_news = true;
    }
    if directed.stamp.saved_at > 0 {
        services.settings.open_tournament = Some(directed.stamp.id);
    }
    if let Some(hall) = hall.as_mut().filter(|_| std::mem::take(has_news)) {
        hall.send(teacher.updates(&directed.tournament));
    }
}

/// Takes in what another tab, or a file, has added to it.
fn catch_up(
    report: On<Reported>,
    If(mut directing): If<ResMut<Directing>>,
    saves: Res<Saves>,
    device: Res<Device>,
) {
    if matches!(
        report.0,
        StorageReport::ChangedElsewhere | StorageReport::Clashed
    ) {
        let Directing {
            directed,
            saved,
            standings,
            hall,
            teacher,
            has_news,
            ..
        } = &mut *directing;
        if directed != saved {
            saves.store(directed, saved, &device);
        }
        *directed = saves.latest(directed);
        saved.clone_from(directed);
        standings.take();
        if hall
            .take_if(|hall| Some(hall.saved()) != directed.hall.as_ref())
            .is_some()
        {
            *teacher = Teacher::default();
        }
        *has_news = true;
    }
}

/// A match that two have played at this device enters its own result.
fn enter_own_match(
    game: InMatch,
    saves: Res<Saves>,
    directing: Option<ResMut<Directing>>,
    mut looked_for: Local<Option<mangala_saves::MatchId>>,
    mut commands: Commands,
) {
    let (_, current, set) = *game;
    let Some(TournamentTable { table, .. }) = current
        .notes
        .fixture
        .filter(|_| current.participants().share_the_device())
    else {
        return;
    };
    match directing.filter(|directing| directing.directed.has_fixture(&current.notes)) {
        Some(mut directing) => {
            let is_open = directing
                .tournament()
                .table(table)
                .is_some_and(|table| table.score.is_none());
            if let Some(score) = current.score(set, true).filter(|_| is_open) {
                directing.change(|tournament| tournament.enter(table, Some(score)));
            }
            *looked_for = None;
        }
        None if looked_for.replace(current.id) != Some(current.id) => {
            let mut all = saves
                .read(Library::documents::<DirectedTournament>)
                .into_iter();
            if let Some(directed) = all.find(|directed| directed.has_fixture(&current.notes)) {
                commands.insert_resource(Directing::open(directed));
            }
        }
        None => {}
    }
}
