//! Lets others watch the match in a room, for as long as the friend allows it.

use bevy::prelude::*;
use mangala_hall::Broadcast;
use mangala_link::{Action, Hall, Permission};
use mangala_saves::MatchId;

use super::{POLL_EVERY, closing::Closing};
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
        .add_systems(Update, (close, open, keep).chain().in_set(Phase::Draw));
}

/// The hall in which the match in progress is watched.
#[derive(Resource)]
pub struct Gallery {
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
    room.view.watching[0] == Permission::Given
}

fn ask(_: On<LetOthersWatch>, room: If<Res<RoomLink>>) {
    if matches!(
        room.view.watching[0],
        Permission::Unasked | Permission::Refused
    ) {
        room.act(Action::AskToLetWatch);
    }
}

fn stop(_: On<StopWatching>, room: If<Res<RoomLink>>, mut current: Single<&mut Match>) {
    room.act(Action::StopLettingWatch);
    current.notes.gallery = None;
}

fn open(
    (game, room, gallery): (InMatchMut, If<Res<RoomLink>>, Option<Res<Gallery>>),
    (services, mut closing): (RoomServices, ResMut<Closing>),
    mut commands: Commands,
) {
    let (_, mut current, set) = game.into_inner();
    match room.view.watching[0] {
        Permission::Given if gallery.is_none() => {}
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
        Ok(hall) => commands.insert_resource(Gallery {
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
    gallery: If<Res<Gallery>>,
    (current, room): (Option<Single<&Match>>, Option<Res<RoomLink>>),
    mut commands: Commands,
) {
    if !current.is_some_and(|it| it.id == gallery.of) || !room.is_some_and(|it| is_allowed(&it)) {
        commands.queue(|world: &mut World| {
            if let Some(Gallery {
                hall, broadcast, ..
            }) = world.remove_resource()
            {
                Closing::close(world, hall, broadcast.last_words());
            }
        });
    }
}

fn keep(game: InMatchMut, If(mut gallery): If<ResMut<Gallery>>, mut pace: ResMut<Pace>) {
    let (_, mut current, set) = game.into_inner();
    let Gallery {
        hall, broadcast, ..
    } = &mut *gallery;
    hall.tell(broadcast.show(current.live(set, true)));
    for news in hall.poll(|_| false) {
        hall.tell(broadcast.hear(news));
    }
    pace.within(POLL_EVERY);
    if current.notes.gallery.as_ref() != Some(hall.saved()) {
        current.notes.gallery = Some(hall.saved().clone());
    }
}
