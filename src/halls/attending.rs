//! The hall that this device visits: a tournament that the player is in, or a game that they watch.

use bevy::prelude::*;
use mangala_link::{Identity, Link, Visit, VisitStatus};
use mangala_room::{CodeKind, Invitation};
use mangala_rules::Side;
use mangala_saves::{Joined, Library, MatchId, Notes, Stamp};
use mangala_tournament::devices::{Briefing, Fixture, Live, Report};

use super::{POLL_EVERY, json};
use crate::{
    game::{InMatch, OpenMatch},
    pace::{Pace, Phase},
    platform::{Signal, entropy},
    players::{ConsentNeeded, EnterRoom, PlayIn, RoomLink, RoomRefused, RoomServices},
    saving::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(visit)
        .add_observer(play_fixture)
        .add_systems(
            Update,
            (follow_match, keep_visit).chain().in_set(Phase::Save),
        );
}

/// The visit in progress.
#[derive(Resource)]
pub struct Attending {
    pub joined: Joined,
    saved: Joined,
    visit: Option<Visit>,
    /// What the owner said last, and that as it came.
    pub briefing: Option<Briefing>,
    heard: String,
    /// The player's match as it stands. It is not stored.
    live: Option<Live>,
}

/// A visit has begun.
#[derive(Event)]
pub struct Arrived;

/// Goes to the player's match of the present round, in its room.
#[derive(Event, Clone)]
pub struct PlayFixture;

impl Attending {
    pub fn open(joined: Joined) -> Self {
        let saved = joined.clone();
        let briefing = joined.entry.clone().map(Briefing::Entered);
        Self {
            joined,
            saved,
            visit: None,
            briefing,
            heard: String::new(),
            live: None,
        }
    }

    /// How the visit stands. There is none while the player withholds their consent.
    pub fn status(&self) -> Option<VisitStatus> {
        self.visit.as_ref().map(Visit::status)
    }

    /// Whether there may be more to hear from the owner.
    pub fn is_live(&self) -> bool {
        let is_over = self
            .joined
            .entry
            .as_ref()
            .is_some_and(|entry| entry.is_over);
        self.visit.is_some() && !is_over
    }

    /// The player's match, if it is still to be played on this device.
    pub fn fixture(&self) -> Option<&Fixture> {
        let (fixture, report) = (
            self.joined.entry.as_ref()?.fixture.as_ref()?,
            &self.joined.report,
        );
        let has_ended = fixture.score.is_some()
            || report.table == Some(fixture.table) && report.score.is_some();
        (fixture.is_on_devices && !has_ended).then_some(fixture)
    }
}

fn visit(
    entering: On<EnterRoom>,
    (services, saves): (RoomServices, Res<Saves>),
    mut commands: Commands,
) {
    let EnterRoom::Visit(invitation) = &*entering else {
        return;
    };
    let invitation = services.config().complete(invitation.clone());
    if services.lacks_consent(Some(&invitation)) {
        return commands.trigger(ConsentNeeded(Some(entering.clone())));
    }
    // A Wi-Fi code is only an address, which comes round again: its owner tells whose it is.
    let is_it = |it: &Joined| {
        it.invitation.code == invitation.code && it.invitation.code.kind() != CodeKind::Wifi
    };
    let known = saves
        .read(Library::shelved::<Joined>)
        .into_iter()
        .find(is_it);
    let joined = known.unwrap_or_else(|| Joined {
        stamp: Stamp::new(entropy()),
        invitation,
        identity: Identity::random().0,
        owner: None,
        entry: None,
        report: Report::default(),
        game: None,
    });
    commands.insert_resource(Attending::open(joined));
    commands.trigger(Arrived);
}

fn keep_visit(
    If(mut attending): If<ResMut<Attending>>,
    (mut services, saves): (RoomServices, Res<Saves>),
    (mut signals, mut pace): (MessageReader<Signal>, ResMut<Pace>),
) {
    let Attending {
        joined,
        saved,
        visit,
        briefing,
        heard,
        live,
    } = &mut *attending;
    if services.lacks_consent(Some(&joined.invitation)) {
        *visit = None;
        return;
    }
    let visit = visit.get_or_insert_with(|| {
        let who = (Identity(joined.identity.clone()), joined.owner.clone());
        Visit::new(
            joined.invitation.clone(),
            who,
            services.config(),
            &services.network(),
        )
    });
    if Signal::Shown.is_among(&mut signals) {
        visit.nudge();
    }
    let mut report = joined.report.clone();
    report.live.clone_from(live);
    visit.say(json(&report));
    pace.within(POLL_EVERY);

    if let Some(text) = visit.heard().filter(|it| it != heard) {
        (*heard, *briefing) = (text.into(), serde_json::from_str(text).ok());
        joined.entry = match briefing {
            Some(Briefing::Entered(entry)) => Some(entry.clone()),
            _ => None,
        };
    }
    if let (None, Some(owner)) = (&joined.owner, visit.owner()) {
        joined.owner = Some(owner.into());
        let mut all = saves.read(Library::shelved::<Joined>).into_iter();
        if let Some(known) = all.find(|it| it.owner == joined.owner) {
            let invitation = joined.invitation.clone();
            *attending = Attending::open(known);
            attending.joined.invitation = invitation;
            return;
        }
    }
    // There is something to come back to from the moment that a name is picked.
    if joined.report.choice.is_some() {
        services.settings.open_tournament = Some(joined.stamp.id);
        if joined != saved {
            saves.shelve(joined, saved, &services.device);
            saved.clone_from(joined);
        }
    }
}

/// Keeps the report true to the match on the board, if that is a tournament's.
fn follow_match(
    (game, If(room), saves): (InMatch, If<Res<RoomLink>>, Res<Saves>),
    attending: Option<ResMut<Attending>>,
    mut looked_for: Local<Option<MatchId>>,
    mut commands: Commands,
) {
    let (_, current, set) = *game;
    let Some((id, table)) = current.notes.fixture else {
        return;
    };
    let Some(mut attending) = attending.filter(|it| it.joined.stamp.id == id) else {
        if looked_for.replace(current.id) != Some(current.id) {
            let mut all = saves.read(Library::shelved::<Joined>).into_iter();
            let joined = all.find(|it| it.stamp.id == id);
            joined
                .into_iter()
                .for_each(|it| commands.insert_resource(Attending::open(it)));
        }
        return;
    };
    *looked_for = None;
    let (is_host, Attending { joined, live, .. }) =
        (room.view.seat == mangala_link::Seat::Host, &mut *attending);
    if joined.report.table == Some(table) {
        joined.game = Some(current.id);
        joined.report.room =
            (is_host && current.room.is_some()).then(|| json(&room.view.invitation));
        joined.report.score = joined.report.score.or(current.score(set, is_host));
        *live = room.has_met().then(|| current.live(set, is_host));
    }
}

fn play_fixture(
    _: On<PlayFixture>,
    (If(mut attending), services, saves): (If<ResMut<Attending>>, RoomServices, Res<Saves>),
    mut commands: Commands,
) {
    let Some(fixture) = attending.fixture().cloned() else {
        return;
    };
    let Attending { joined, live, .. } = &mut *attending;
    if joined.report.table.replace(fixture.table) != Some(fixture.table) {
        (joined.report.room, joined.report.score, joined.game, *live) = (None, None, None, None);
    }
    let offered = fixture
        .room
        .as_deref()
        .filter(|_| fixture.side == Side::North);
    let offered = offered.and_then(|it| serde_json::from_str::<Invitation>(it).ok());
    let mut games = saves.read(Library::games).into_iter();
    let begun = games.find(|it| Some(it.sitting.id) == joined.game && it.is_unfinished());
    if let Some(mut game) = begun
        && let Some(seat) = game.sitting.room.clone()
    {
        match &offered {
            Some(new) if new.code == seat.invitation().code => {
                return commands.trigger(OpenMatch(game));
            }
            // The host has another address. Any other new code is that of a new room.
            Some(new)
                if new.code.wifi_host().map(|it| *it.ip())
                    != seat.invitation().code.wifi_host().map(|it| *it.ip()) =>
            {
                game.sitting.room = Some(seat.moved_to(new.clone()));
                commands.trigger(crate::game::CloseMatch);
                commands.remove_resource::<RoomLink>();
                let stored = game.clone();
                commands.queue(|world: &mut World| {
                    (world.resource::<Saves>()).write(move |library| library.save(&stored, None));
                });
                return commands.trigger(OpenMatch(game));
            }
            Some(_) => {}
            None => return commands.trigger(OpenMatch(game)),
        }
    }

    let (config, network) = services.same_way_as(&joined.invitation);
    let link = match (fixture.side, offered) {
        (Side::South, _) => Link::create_arranged(fixture.terms, config, &network),
        // A pupil's device goes only where the teacher's way leads, whatever another may ask.
        (Side::North, Some(room)) if is_on_the_way(&room, &joined.invitation) => {
            Link::join_arranged(room, config, &network)
        }
        (Side::North, _) => return,
    };
    let notes = Notes {
        names: [None, fixture.opponent],
        fixture: Some((joined.stamp.id, fixture.table)),
        ..default()
    };
    match link {
        Ok(link) => commands.trigger(PlayIn(Some(link), fixture.terms, notes)),
        Err(failure) => commands.trigger(RoomRefused(failure)),
    }
}

fn is_on_the_way(room: &Invitation, hall: &Invitation) -> bool {
    let kinds = [room, hall].map(|it| it.code.kind());
    kinds == [CodeKind::Wifi; 2] || kinds[0] == kinds[1] && room.room_server() == hall.room_server()
}
