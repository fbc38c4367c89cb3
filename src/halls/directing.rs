//! The tournament that this device runs: saved as it changes, and told to the pupils' devices.

use std::collections::HashMap;

use bevy::prelude::*;
use mangala_link::Hall;
use mangala_saves::{self as stored, Directed, Library};
use mangala_tournament::{
    Change, TableId, Tournament,
    devices::{Live, Report},
};

use super::{POLL_EVERY, json};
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
        .add_systems(Update, (enter_own_match, keep_hall).in_set(Phase::Think))
        .add_systems(Update, save.in_set(Phase::Save));
}

/// How many of the teacher's changes can be undone.
const MOST_UNDOS: usize = 100;

/// The tournament that is open on this device. Any change to it is saved.
#[derive(Resource)]
pub struct Directing {
    pub directed: Directed,
    /// It as storage has it, unless it is new and still empty.
    saved: Directed,
    /// What the teacher has changed since it was opened, the latest last.
    changes: Vec<Change>,
    pub hall: Option<Hall>,
    /// Each device that is in, with what it says and what it is told.
    visitors: HashMap<String, (String, String)>,
    /// The matches that are being played on devices.
    pub live: HashMap<TableId, Live>,
}

impl Directing {
    pub fn open(directed: Directed) -> Self {
        Self {
            saved: directed.clone(),
            directed,
            changes: Vec::new(),
            hall: None,
            visitors: default(),
            live: default(),
        }
    }

    pub const fn tournament(&self) -> &Tournament {
        &self.directed.tournament
    }

    /// Makes a change of the teacher's, which can be undone.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Tournament) -> T) -> T {
        let before = self.tournament().clone();
        let outcome = change(&mut self.directed.tournament);
        self.changes
            .extend(self.directed.tournament.change_since(&before));
        self.changes
            .drain(..self.changes.len().saturating_sub(MOST_UNDOS));
        outcome
    }

    pub const fn can_undo(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Takes the latest of those back, and tells whether what has happened since allowed that.
    pub fn undo(&mut self) -> bool {
        let is_undone = (self.changes.pop()).is_some_and(|it| self.directed.tournament.undo(&it));
        if !is_undone {
            self.changes.clear();
        }
        is_undone
    }

    /// Whether the device with this name is in.
    pub fn has_visitor(&self, device: &str) -> bool {
        self.visitors.contains_key(device)
    }

    /// Shuts the hall for good. The players' names are free for the devices of another.
    pub fn close_hall(&mut self) {
        (self.hall, self.directed.hall) = (None, None);
        let tournament = &mut self.directed.tournament;
        (0..tournament.players().len()).for_each(|player| tournament.release(player));
        self.visitors.clear();
    }
}

fn open_hall(
    entering: On<EnterRoom>,
    (directing, services): (If<ResMut<Directing>>, RoomServices),
    mut commands: Commands,
) {
    let (If(mut directing), EnterRoom::OpenHall { on_wifi }) = (directing, &*entering) else {
        return;
    };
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
    (services, mut signals, mut pace): (RoomServices, MessageReader<Signal>, ResMut<Pace>),
) {
    let directing = &mut *directing;
    let saved = (directing.hall.as_ref().map(|it| it.saved().clone()))
        .or_else(|| directing.directed.hall.clone());
    let Some(saved) = saved.filter(|it| !services.lacks_consent(Some(&it.invitation))) else {
        directing.hall = None;
        return;
    };
    let hall = (directing.hall)
        .get_or_insert_with(|| Hall::resume(saved, services.config(), &services.network()));
    if Signal::Shown.is_among(&mut signals) {
        hall.nudge();
    }
    hall.poll();
    pace.within(POLL_EVERY);
    directing.directed.hall = Some(hall.saved().clone());

    let (tournament, mut before) = (
        &mut directing.directed.tournament,
        std::mem::take(&mut directing.visitors),
    );
    for (device, text) in hall.visitors() {
        let (said, told) = before.remove(device).unwrap_or_default();
        if let Some(report) = (said != text)
            .then(|| serde_json::from_str::<Report>(text).ok())
            .flatten()
        {
            tournament.hear(device, &report);
            let seat = tournament.seat(device, &report);
            directing
                .live
                .extend(seat.map(|(table, _)| table).zip(report.live));
        }
        directing
            .visitors
            .insert(device.into(), (text.into(), told));
    }
}

/// Saves whatever has changed, and tells the devices of it.
fn save(If(mut directing): If<ResMut<Directing>>, saves: Res<Saves>, mut services: RoomServices) {
    let Directing {
        directed,
        saved,
        hall,
        visitors,
        ..
    } = &mut *directing;
    let has_changed = directed != saved;
    if has_changed {
        saves.shelve(directed, saved, &services.device);
        saved.clone_from(directed);
    }
    if directed.stamp.saved_at > 0 {
        services.settings.open_tournament = Some(directed.stamp.id);
    }
    let stale = visitors
        .iter_mut()
        .filter(|(_, (_, told))| has_changed || told.is_empty());
    let stale = Vec::from_iter(stale);
    if !stale.is_empty() {
        let briefings =
            (directed.tournament).briefings(stale.iter().map(|(device, _)| device.as_str()));
        (stale.into_iter().zip(briefings)).for_each(|((_, (_, told)), it)| *told = json(&it));
    }
    if let Some(hall) = hall {
        (visitors.iter()).for_each(|(device, (_, told))| hall.tell(device, told));
    }
}

/// Takes in what another tab, or a file, has added to it.
fn catch_up(
    report: On<Reported>,
    (If(mut directing), saves, device): (If<ResMut<Directing>>, Res<Saves>, Res<Device>),
) {
    if matches!(report.0, stored::Report::Joined | stored::Report::Clashed) {
        let Directing {
            directed,
            saved,
            hall,
            visitors,
            ..
        } = &mut *directing;
        if directed != saved {
            saves.shelve(directed, saved, &device);
        }
        *directed = saves.latest(directed);
        saved.clone_from(directed);
        hall.take_if(|hall| Some(hall.saved()) != directed.hall.as_ref());
        visitors.values_mut().for_each(|(_, told)| told.clear());
    }
}

/// A match that two have played at this device enters its own result.
fn enter_own_match(
    (game, saves): (InMatch, Res<Saves>),
    directing: Option<ResMut<Directing>>,
    mut looked_for: Local<Option<mangala_saves::MatchId>>,
    mut commands: Commands,
) {
    let (_, current, set) = *game;
    let Some((_, table)) = current
        .notes
        .fixture
        .filter(|_| current.participants().share_the_device())
    else {
        return;
    };
    match directing.filter(|it| it.directed.has_fixture(&current.notes)) {
        Some(mut directing) => {
            let is_open = directing
                .tournament()
                .table(table)
                .is_some_and(|it| it.score.is_none());
            if let Some(score) = current.score(set, true).filter(|_| is_open) {
                directing.change(|tournament| tournament.enter(table, Some(score)));
            }
            *looked_for = None;
        }
        None if looked_for.replace(current.id) != Some(current.id) => {
            let mut all = saves.read(Library::shelved::<Directed>).into_iter();
            if let Some(directed) = all.find(|it| it.has_fixture(&current.notes)) {
                commands.insert_resource(Directing::open(directed));
            }
        }
        None => {}
    }
}
