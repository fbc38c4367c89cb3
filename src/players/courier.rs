//! Keeps a room's link after its match has closed, until both sides agree on how it ended.

use std::sync::Arc;

use bevy::prelude::*;
use mangala_link::{Link, SavedRoom, Status};
use mangala_saves::{Library, MatchId, SavedGame};

use super::{RoomLink, RoomServices};
use crate::{game::Match, pace::Phase, platform::Signal, saving::Saves};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Couriers>().add_systems(
        Update,
        (take_up_stored.run_if(run_once), deliver)
            .chain()
            .in_set(Phase::Save),
    );
}

/// The most stored endings that are taken up at a start: the latest.
const MOST_AT_A_START: usize = 4;

/// Something has come for a match that is closed, and is stored.
#[derive(Event)]
pub struct Delivered;

/// The link of the room that the player is in, and those that have an ending to settle.
#[derive(Resource, Default)]
pub(super) struct Couriers(Vec<Courier>);

struct Courier {
    id: MatchId,
    link: Arc<Link>,
    /// Its game as that is stored, once the match has closed.
    game: Option<SavedGame>,
}

impl Couriers {
    /// The link that already holds `seat`, if one does.
    pub(super) fn link_of(&self, seat: &SavedRoom) -> Option<Arc<Link>> {
        let is_it =
            |held: SavedRoom| held.is_same_seat(seat) && held.invitation() == seat.invitation();
        let mut links = self.0.iter().map(|courier| &courier.link);
        links.find(|link| is_it(link.saved())).cloned()
    }
}

fn take_up_stored(
    current: Option<Single<&Match>>,
    (saves, services): (Res<Saves>, RoomServices),
    mut couriers: ResMut<Couriers>,
) {
    let (now, open) = (
        services.device.now().as_millis() as u64,
        current.map(|it| it.id),
    );
    let is_due =
        |game: &SavedGame| game.has_ending_to_deliver(now) && Some(game.sitting.id) != open;
    for game in saves
        .read(Library::games)
        .into_iter()
        .filter(is_due)
        .take(MOST_AT_A_START)
    {
        let seat = game.sitting.room.clone();
        let seat = seat.filter(|seat| !services.lacks_consent(Some(seat.invitation())));
        let link =
            seat.and_then(|seat| Link::resume(seat, services.config(), &services.network()).ok());
        couriers.0.extend(link.map(|link| Courier {
            id: game.sitting.id,
            link: link.into(),
            game: Some(game),
        }));
    }
}

fn deliver(
    (room, current): (Option<Res<RoomLink>>, Option<Single<&Match>>),
    (saves, services, mut signals): (Res<Saves>, RoomServices, MessageReader<Signal>),
    mut couriers: ResMut<Couriers>,
    mut commands: Commands,
) {
    let open = current.map(|current| current.id);
    let is_shown = Signal::Shown.is_among(&mut signals);
    couriers.0.retain_mut(|courier| {
        let is_the_rooms = room
            .as_ref()
            .is_some_and(|it| Arc::ptr_eq(&it.link, &courier.link));
        if is_the_rooms || open == Some(courier.id) {
            return room.is_none();
        }
        if is_shown {
            courier.link.nudge();
        }
        courier.follow(&saves, &services, &mut commands)
    });
    couriers.0.extend(room.map(|room| Courier {
        id: room.id,
        link: room.link.clone(),
        game: None,
    }));
}

impl Courier {
    /// Stores what has happened in the room, and tells whether there is more to wait for.
    fn follow(&mut self, saves: &Saves, services: &RoomServices, commands: &mut Commands) -> bool {
        let (seat, view) = (self.link.saved(), self.link.view());
        let stored = || {
            let is_it =
                |game: &SavedGame| (game.sitting.room.iter()).any(|it| it.is_same_seat(&seat));
            saves.read(Library::games).into_iter().find(is_it)
        };
        let (Some(before), Some(played)) = (self.game.take().or_else(stored), view.sitting) else {
            return false;
        };
        let (mut game, now) = (before.clone(), services.device.now());
        if before.sitting.room.as_ref() != Some(&seat) {
            game.set = game.sitting.follow(seat, &played);
            game.saved_at = now.as_millis() as u64;
            game.revise(&before);
            let (game, zone) = (game.clone(), services.device.utc_offset(now));
            saves.write(move |library| {
                library.follow_room(&before, &game, zone);
                library.save(&game, Some(&before));
            });
            commands.trigger(Delivered);
        }
        let is_stuck = matches!(view.status, Status::Failed(failure) if !failure.may_pass());
        let is_allowed = !services.lacks_consent(Some(&view.invitation));
        self.game
            .insert(game)
            .has_ending_to_deliver(now.as_millis() as u64)
            && is_allowed
            && !is_stuck
    }
}
