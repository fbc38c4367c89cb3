//! The hall that this device visits: a tournament that the player is in, or a game that they watch.

use bevy::prelude::*;
use mangala_hall::{HallIdentity, Visitor, VisitorStage};
use mangala_link::{Visit, VisitStatus, hall_secret};
use mangala_room::{CodeKind, Invitation};
use mangala_saves::{JoinedTournament, Library, MatchId, Stamp, TournamentId};
use mangala_tournament::devices::PupilReport;

use super::polling::POLL_EVERY;
use crate::{
    pace::{Pace, Phase},
    platform::{Device, Signal, entropy},
    players::{ConsentNeeded, EnterRoom, RoomServices},
    saving::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(visit).add_systems(Phase::Save, keep_visit);
}

/// Begins a tab's note of a visit that is not stored.
const NOTE: &str = "visit ";

/// The visit in progress.
#[derive(Resource)]
pub struct Attending {
    pub visitor: Visitor,
    pub(super) invitation: Invitation,
    /// The match that the visitor's report is about.
    pub(super) game: Option<MatchId>,
    /// The visit as it was last stored, or noted.
    joined: JoinedTournament,
    is_noted: bool,
    visit: Option<Visit>,
}

/// A visit has begun.
#[derive(Event)]
pub struct Arrived;

impl Attending {
    pub fn open(joined: JoinedTournament) -> Self {
        let mut visitor = Visitor::new(HallIdentity(joined.identity.clone()), joined.owner.clone());
        visitor.stage = joined
            .entry
            .clone()
            .map_or(VisitorStage::Outside, VisitorStage::Entered);
        visitor.report = joined.report.clone();
        visitor.is_over = joined.is_over;
        Self {
            visitor,
            invitation: joined.invitation.clone(),
            game: joined.game,
            joined,
            is_noted: false,
            visit: None,
        }
    }

    /// The visit to a hall: the stored one, if the device has joined it before.
    pub(super) fn of(invitation: Invitation, key: Option<String>, saves: &Saves) -> Self {
        // A Wi-Fi code is only an address, which comes round again: its owner tells whose it is.
        let is_this_hall = |joined: &JoinedTournament| match (&key, invitation.code.kind()) {
            (Some(_), _) => joined.owner == key,
            (None, kind) => joined.invitation.code == invitation.code && kind != CodeKind::Wifi,
        };
        let known = saves
            .read(Library::documents::<JoinedTournament>)
            .into_iter()
            .find(is_this_hall);
        match known {
            Some(known) if key.is_none() => Self::open(known),
            Some(known) => Self {
                invitation,
                ..Self::open(known)
            },
            None => Self::open(JoinedTournament {
                stamp: Stamp::new(TournamentId(entropy())),
                invitation,
                identity: hall_secret(),
                owner: key,
                entry: None,
                report: PupilReport::default(),
                game: None,
                is_over: false,
            }),
        }
    }

    /// The visit that a reloaded tab was on, if its note is of one.
    pub fn noted(note: &str) -> Option<Self> {
        serde_json::from_str(note.strip_prefix(NOTE)?)
            .ok()
            .map(Self::open)
    }

    /// Keeps a reload from coming back to a visit.
    pub fn forget(device: &Device) {
        device.clear_note(NOTE);
    }

    /// What names the tournament on this device.
    pub const fn id(&self) -> TournamentId {
        self.joined.stamp.id
    }

    /// How the visit stands. There is none while the player withholds their consent.
    pub fn status(&self) -> Option<VisitStatus> {
        self.visit.as_ref().map(Visit::status)
    }

    /// Whether there may be more to hear from the owner.
    pub fn is_live(&self) -> bool {
        let has_ended = self.visitor.entry().is_some_and(|entry| entry.is_over);
        self.visit.is_some() && !has_ended && !self.visitor.is_over
    }

    /// Passes what is new both ways.
    pub(super) fn poll(&mut self, services: &RoomServices, pace: &mut Pace) {
        let invitation = &self.invitation;
        if services.lacks_consent(Some(invitation)) {
            self.visit = None;
            return;
        }
        let visit = || Visit::new(invitation.clone(), services.config(), &services.network());
        self.visit.get_or_insert_with(visit).poll(&mut self.visitor);
        if !self.visitor.is_over {
            pace.within(POLL_EVERY);
        }
    }

    /// The visit as it should be stored, if that has changed.
    fn changed(&self) -> Option<JoinedTournament> {
        let visitor = &self.visitor;
        let joined = JoinedTournament {
            invitation: self.invitation.clone(),
            owner: visitor.owner.clone(),
            entry: visitor.entry().cloned().map(Box::new),
            report: PupilReport {
                live: None,
                room: visitor.report.room.clone(),
                ..visitor.report
            },
            game: self.game,
            is_over: visitor.is_over,
            stamp: self.joined.stamp.clone(),
            identity: self.joined.identity.clone(),
        };
        (joined != self.joined).then_some(joined)
    }
}

fn visit(
    entering: On<EnterRoom>,
    mut services: RoomServices,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let EnterRoom::Visit(invitation, key) = &*entering else {
        return;
    };
    let invitation = services.config().complete(invitation.clone());
    if services.lacks_consent(Some(&invitation)) {
        return commands.trigger(ConsentNeeded(Some(entering.clone())));
    }
    services.note_entered(Some(&invitation));
    commands.insert_resource(Attending::of(invitation, key.clone(), &saves));
    commands.trigger(Arrived);
}

pub(super) fn keep_visit(
    If(mut attending): If<ResMut<Attending>>,
    mut services: RoomServices,
    saves: Res<Saves>,
    mut signals: MessageReader<Signal>,
    mut pace: ResMut<Pace>,
) {
    if Signal::Shown.is_among(&mut signals) {
        attending.visit.iter_mut().for_each(Visit::retry);
    }
    let had_met = attending.visitor.peer().is_some();
    attending.poll(&services, &mut pace);
    if let Some(owner) = attending.visitor.peer().filter(|_| !had_met)
        && attending.joined.owner.is_none()
    {
        let known = Attending::of(
            attending.invitation.clone(),
            Some(owner.key.clone()),
            &saves,
        );
        if known.visitor.report.choice.is_some() {
            *attending = known;
        }
    }

    // There is something to store from the moment that a name is picked.
    let is_stored = attending.visitor.report.choice.is_some();
    let changed = attending.changed();
    if is_stored {
        services.settings.open_tournament = Some(attending.id());
    }
    if changed.is_none() && std::mem::replace(&mut attending.is_noted, true) {
        return;
    }
    let mut joined = changed.unwrap_or_else(|| attending.joined.clone());
    if is_stored {
        saves.store(&mut joined, &attending.joined, &services.device);
        Attending::forget(&services.device);
    } else if let (Some(page), Ok(text)) = (services.device.page(), serde_json::to_string(&joined))
    {
        page.set_note(&format!("{NOTE}{text}"));
    }
    attending.joined = joined;
}
