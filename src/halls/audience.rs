//! Lets others watch the match in a room, for as long as the friend allows it.

use bevy::prelude::*;
use mangala_hall::Broadcast;
use mangala_link::{Hall, Permission, RoomAction};
use mangala_saves::MatchId;

use super::{closing::ClosedHalls, polling::POLL_EVERY};
use crate::{
    game::{InMatchMut, Match},
    pace::{Pace, Phase},
    players::{Quitting, RoomLink, RoomRefused, RoomServices},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(stop)
        .add_observer(|_: On<Quitting>, mut commands: Commands| {
            commands.queue(|world: &mut World| drop(world.run_system_cached(keep)))
        })
        .add_systems(Phase::Draw, (close, open, keep).chain());
}

/// The hall in which the match in progress is watched.
#[derive(Resource)]
pub struct Audience {
    pub hall: Hall,
    broadcast: Broadcast,
    of: MatchId,
}

/// Asks the friend whether others may watch, unless they have been asked.
#[derive(Event, Clone)]
pub struct LetOthersWatch;

/// Ends the watching, and its code.
#[derive(Event, Clone)]
pub struct StopWatching;

fn is_allowed(room: &RoomLink) -> bool {
    room.view.watching.ours == Permission::Given
}

fn ask(_: On<LetOthersWatch>, room: If<Res<RoomLink>>) {
    if matches!(
        room.view.watching.ours,
        Permission::Unasked | Permission::Refused
    ) {
        room.act(RoomAction::AskToLetWatch);
    }
}

fn stop(_: On<StopWatching>, room: If<Res<RoomLink>>, mut current: Single<&mut Match>) {
    room.act(RoomAction::StopLettingWatch);
    current.notes.gallery = None;
}

fn open(
    game: InMatchMut,
    room: If<Res<RoomLink>>,
    audience: Option<Res<Audience>>,
    services: RoomServices,
    mut closing: ResMut<ClosedHalls>,
    mut commands: Commands,
) {
    let (_, mut current, set) = game.into_inner();
    match room.view.watching.ours {
        Permission::Given if audience.is_none() => {}
        // It was stored without the friend having been asked.
        Permission::Unasked if current.notes.gallery.is_some() => {
            return commands.trigger(LetOthersWatch);
        }
        Permission::Refused => return current.notes.gallery = None,
        _ => return,
    }
    let (config, network) = services.same_way_as(&room.view.invitation);
    let hall = match current.notes.gallery.clone() {
        Some(saved) => {
            closing.forget(&saved);
            Ok(Hall::resume(saved, config, &network))
        }
        None => Hall::create(config, &network),
    };
    match hall {
        Ok(hall) => commands.insert_resource(Audience {
            hall,
            broadcast: Broadcast::new(current.live(set, true)),
            of: current.id,
        }),
        Err(failure) => {
            commands.trigger(StopWatching);
            commands.trigger(RoomRefused(failure));
        }
    }
}

fn close(
    audience: If<Res<Audience>>,
    current: Option<Single<&Match>>,
    room: Option<Res<RoomLink>>,
    mut commands: Commands,
) {
    let is_open = current.is_some_and(|current| current.id == audience.of);
    if !is_open || !room.is_some_and(|room| is_allowed(&room)) {
        commands.queue(|world: &mut World| {
            if let Some(Audience {
                hall, broadcast, ..
            }) = world.remove_resource()
            {
                ClosedHalls::close(world, hall, broadcast.final_messages());
            }
        });
    }
}

fn keep(game: InMatchMut, If(mut audience): If<ResMut<Audience>>, mut pace: ResMut<Pace>) {
    let (_, mut current, set) = game.into_inner();
    let Audience {
        hall, broadcast, ..
    } = &mut *audience;
    hall.send(broadcast.show(current.live(set, true)));
    for news in hall.poll(|_| false) {
        hall.send(broadcast.handle(news));
    }
    pace.within(POLL_EVERY);
    if current.notes.gallery.as_ref() != Some(hall.saved()) {
        current.notes.gallery = Some(hall.saved().clone());
    }
}
