//! A pupil's match in a tournament: going to its room, and reporting how it stands.

use std::net::Ipv4Addr;

use bevy::prelude::*;
use mangala_link::{Link, Seat};
use mangala_room::{CodeKind, Invitation};
use mangala_rules::Side;
use mangala_saves::{JoinedTournament, Library, MatchId, MatchNotes, TournamentTable};

use super::attending::{Attending, keep_visit};
use crate::{
    game::{CloseMatch, InMatch, Match, OpenMatch},
    pace::Phase,
    players::{Delivered, PlayIn, Quitting, RoomLink, RoomRefused, RoomServices},
    saving::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_observer(concede)
        .add_observer(|_: On<Delivered>, mut commands: Commands| {
            commands.run_system_cached(report_stored)
        })
        .add_systems(
            Phase::Think,
            report_stored.run_if(resource_added::<Attending>),
        )
        .add_systems(Phase::Save, (find_visit, report).chain().before(keep_visit));
}

/// Goes to the player's match of the present round, in its room.
#[derive(Event, Clone)]
pub struct PlayFixture;

/// Takes up the visit that the match on the board is played for, as after a restart.
fn find_visit(
    current: Single<&Match>,
    _: If<Res<RoomLink>>,
    saves: Res<Saves>,
    attending: Option<Res<Attending>>,
    mut looked_for: Local<Option<MatchId>>,
    mut commands: Commands,
) {
    let Some(TournamentTable { tournament: id, .. }) = current.notes.fixture else {
        return;
    };
    if attending.is_some_and(|attending| attending.id() == id) {
        *looked_for = None;
    } else if looked_for.replace(current.id) != Some(current.id) {
        let mut all = saves
            .read(Library::documents::<JoinedTournament>)
            .into_iter();
        if let Some(joined) = all.find(|joined| joined.stamp.id == id) {
            commands.insert_resource(Attending::open(joined));
        }
    }
}

fn report(game: InMatch, room: If<Res<RoomLink>>, If(mut attending): If<ResMut<Attending>>) {
    let (_, current, set) = *game;
    let fixture = current
        .notes
        .fixture
        .filter(|fixture| fixture.tournament == attending.id());
    let Some(TournamentTable { table, .. }) =
        fixture.filter(|fixture| attending.visitor.report.table == Some(fixture.table))
    else {
        return;
    };
    let is_host = room.view.seat == Seat::Host;
    let invitation = (is_host && current.has_seat()).then(|| room.view.invitation.clone());
    let live = room.has_met().then(|| current.live(set, is_host));
    attending.game = Some(current.id);
    attending
        .visitor
        .follow(table, invitation, live, current.score(set, is_host));
}

/// The ending may have come while the match was closed.
fn report_stored(attending: Option<ResMut<Attending>>, saves: Res<Saves>) {
    let Some(mut attending) = attending.filter(|attending| attending.game.is_some()) else {
        return;
    };
    let mut games = saves.read(Library::games).into_iter();
    if let Some(game) = games.find(|game| Some(game.match_info.id) == attending.game)
        && let (Some(TournamentTable { table, .. }), Some(seat)) =
            (game.notes.fixture, &game.match_info.room)
    {
        let is_host = seat.seat() == Seat::Host;
        let room = attending.visitor.report.room.clone();
        let played = Match {
            info: game.match_info,
            notes: game.notes,
        };
        attending
            .visitor
            .follow(table, room, None, played.score(&game.set, is_host));
    }
}

fn concede(_: On<Quitting>, current: Single<&Match>, If(mut attending): If<ResMut<Attending>>) {
    if let Some(TournamentTable { table, .. }) = current
        .notes
        .fixture
        .filter(|fixture| fixture.tournament == attending.id())
    {
        attending.visitor.concede(table);
    }
}

fn play(
    _: On<PlayFixture>,
    If(mut attending): If<ResMut<Attending>>,
    services: RoomServices,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let Some(fixture) = attending.visitor.fixture().cloned() else {
        return;
    };
    if attending.visitor.sit_at(fixture.table) {
        attending.game = None;
    }
    let offered = fixture.room.filter(|_| fixture.side == Side::North);
    let mut games = saves.read(Library::games).into_iter();
    let begun =
        games.find(|game| Some(game.match_info.id) == attending.game && game.is_unfinished());
    if let Some(mut game) = begun
        && let Some(seat) = game.match_info.room.clone()
    {
        match &offered {
            Some(new) if new.code == seat.invitation().code => {
                return commands.trigger(OpenMatch(game));
            }
            // The host has another address. Any other new code is that of a new room.
            Some(new) if host_ip(new) != host_ip(seat.invitation()) => {
                game.match_info.room = Some(seat.moved_to(new.clone()));
                commands.trigger(CloseMatch);
                commands.remove_resource::<RoomLink>();
                let stored = game.clone();
                commands.queue(|world: &mut World| {
                    world
                        .resource::<Saves>()
                        .write(move |library| library.save(&stored, None));
                });
                return commands.trigger(OpenMatch(game));
            }
            Some(_) => {}
            None => return commands.trigger(OpenMatch(game)),
        }
    }

    let (config, network) = services.same_way_as(&attending.invitation);
    let link = match (fixture.side, offered) {
        (Side::South, _) => Link::create_arranged(fixture.terms, config, &network),
        // A pupil's device goes only where the teacher's way leads, whatever another may ask.
        (Side::North, Some(room)) if is_on_the_way(&room, &attending.invitation) => {
            Link::join_arranged(room, config, &network)
        }
        (Side::North, _) => return,
    };
    let notes = MatchNotes {
        names: [None, fixture.opponent],
        fixture: Some(TournamentTable {
            tournament: attending.id(),
            table: fixture.table,
        }),
        ..default()
    };
    match link {
        Ok(link) => commands.trigger(PlayIn {
            link: link.into(),
            terms: fixture.terms,
            notes,
        }),
        Err(failure) => commands.trigger(RoomRefused(failure)),
    }
}

fn host_ip(room: &Invitation) -> Option<Ipv4Addr> {
    room.code.wifi_host().map(|host| *host.ip())
}

fn is_on_the_way(room: &Invitation, hall: &Invitation) -> bool {
    let kind = room.code.kind();
    kind == hall.code.kind() && (kind == CodeKind::Wifi || room.room_server() == hall.room_server())
}
