//! The tournament that this device runs: saved as it changes, and told to the pupils' devices.

use bevy::prelude::*;
use mangala_hall::{News, Teacher};
use mangala_link::Hall;
use mangala_saves::{Directed, Library, Report};
use mangala_tournament::{Change, Tournament};

use super::{POLL_EVERY, closing::Closing};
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
    directed: Directed,
    /// It as storage has it, unless it is new and still empty.
    saved: Directed,
    /// What the teacher has changed since it was opened, the latest last.
    changes: Vec<Change>,
    pub hall: Option<Hall>,
    pub teacher: Teacher,
    /// Whether there may be something to save, and something to tell the devices.
    is_unsaved: bool,
    has_news: bool,
}

impl Directing {
    pub fn open(directed: Directed) -> Self {
        Self {
            saved: directed.clone(),
            directed,
            changes: Vec::new(),
            hall: None,
            teacher: Teacher::default(),
            is_unsaved: false,
            has_news: false,
        }
    }

    pub const fn directed(&self) -> &Directed {
        &self.directed
    }

    pub const fn tournament(&self) -> &Tournament {
        &self.directed.tournament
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

    pub const fn can_undo(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Takes the latest of those back, and tells whether what has happened since allowed that.
    pub fn undo(&mut self) -> bool {
        let is_undone = (self.changes.pop()).is_some_and(|it| self.directed.tournament.undo(&it));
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
        let (hall, last_words) = (
            directing.hall.take(),
            Teacher::last_words(directing.tournament()),
        );
        (directing.directed.hall, directing.teacher) = (None, Teacher::default());
        directing.is_unsaved = true;
        let tournament = &mut directing.directed.tournament;
        (0..tournament.players().len()).for_each(|player| tournament.release(player));
        if let Some(hall) = hall {
            Closing::close(world, hall, last_words);
        }
    }
}

fn open_hall(
    entering: On<EnterRoom>,
    (directing, mut services): (If<ResMut<Directing>>, RoomServices),
    mut commands: Commands,
) {
    let (If(mut directing), EnterRoom::OpenHall { on_wifi }) = (directing, &*entering) else {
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
    (services, mut signals, mut pace): (RoomServices, MessageReader<Signal>, ResMut<Pace>),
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
    let Some(saved) = saved.filter(|it| !services.lacks_consent(Some(&it.invitation))) else {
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
        hall.nudge();
    }
    let tournament = &mut directed.tournament;
    for news in hall.poll(|device| teacher.knows(device, tournament)) {
        *has_news |= matches!(news, News::Came(..));
        *is_unsaved |= teacher.hear(news, tournament);
    }
    pace.within(POLL_EVERY);
    if directed.hall.as_ref() != Some(hall.saved()) {
        (directed.hall, *is_unsaved) = (Some(hall.saved().clone()), true);
    }
}

/// Saves whatever has changed, and tells the devices of it.
fn save(If(mut directing): If<ResMut<Directing>>, saves: Res<Saves>, mut services: RoomServices) {
    let Directing {
        directed,
        saved,
        hall,
        teacher,
        is_unsaved,
        has_news,
        ..
    } = &mut *directing;
    if std::mem::take(is_unsaved) && directed != saved {
        saves.shelve(directed, saved, &services.device);
        saved.clone_from(directed);
        *has_news = true;
    }
    if directed.stamp.saved_at > 0 {
        services.settings.open_tournament = Some(directed.stamp.id);
    }
    if let Some(hall) = hall.as_mut().filter(|_| std::mem::take(has_news)) {
        hall.tell(teacher.brief(&directed.tournament));
    }
}

/// Takes in what another tab, or a file, has added to it.
fn catch_up(
    report: On<Reported>,
    (If(mut directing), saves, device): (If<ResMut<Directing>>, Res<Saves>, Res<Device>),
) {
    if matches!(report.0, Report::Joined | Report::Clashed) {
        let Directing {
            directed,
            saved,
            hall,
            teacher,
            has_news,
            ..
        } = &mut *directing;
        if directed != saved {
            saves.shelve(directed, saved, &device);
        }
        *directed = saves.latest(directed);
        saved.clone_from(directed);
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
