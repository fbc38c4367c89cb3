//! Keeps a room's link after its match has closed, until both sides agree on how it ended.

use std::sync::Arc;

use bevy::prelude::*;
use mangala_link::{Link, SavedRoom, Status};
use mangala_saves::{Library, MatchId, SavedGame};

use super::{room_link::RoomLink, services::RoomServices};
use crate::{game::Match, pace::Phase, platform::Signal, saving::Saves};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LingeringRooms>().add_systems(
        Phase::Save,
        (take_up_stored.run_if(run_once), deliver).chain(),
    );
}

/// The most stored endings that are taken up at a start: the latest.
const MOST_AT_A_START: usize = 4;

/// Something has come for a match that is closed, and is stored.
#[derive(Event)]
pub struct Delivered;

/// The link of the room that the player is in, and those that have an ending to settle.
#[derive(Resource, Default)]
pub(super) struct LingeringRooms(Vec<LingeringRoom>);

struct LingeringRoom {
    id: MatchId,
    link: Arc<Link>,
    /// Its game as that is stored, once the match has closed.
    game: Option<SavedGame>,
}

impl LingeringRooms {
    /// The link that already holds `seat`, if one does.
    pub(super) fn link_of(&self, seat: &SavedRoom) -> Option<Arc<Link>> {
        let has_seat =
            |saved: SavedRoom| saved.is_same_seat(seat) && saved.invitation() == seat.invitation();
        let mut links = self.0.iter().map(|held| &held.link);
        links.find(|link| has_seat(link.saved())).cloned()
    }
}

fn take_up_stored(
    current: Option<Single<&Match>>,
    saves: Res<Saves>,
    services: RoomServices,
    mut lingering: ResMut<LingeringRooms>,
) {
    let now = services.device.now().as_millis() as u64;
    let open = current.map(|current| current.id);
    let is_due =
        |game: &SavedGame| game.has_ending_to_deliver(now) && Some(game.match_info.id) != open;
    for game in saves
        .read(Library::games)
        .into_iter()
        .filter(is_due)
        .take(MOST_AT_A_START)
    {
        let seat = game.match_info.room.clone();
        let seat = seat.filter(|seat| !services.lacks_consent(Some(seat.invitation())));
        let link =
            seat.and_then(|seat| Link::resume(seat, services.config(), &services.network()).ok());
        lingering.0.extend(link.map(|link| LingeringRoom {
            id: game.match_info.id,
            link: link.into(),
            game: Some(game),
        }));
    }
}

fn deliver(
    room: Option<Res<RoomLink>>,
    current: Option<Single<&Match>>,
    saves: Res<Saves>,
    services: RoomServices,
    mut signals: MessageReader<Signal>,
    mut lingering: ResMut<LingeringRooms>,
    mut commands: Commands,
) {
    let open = current
        .filter(|current| current.is_in_room())
        .map(|current| current.id);
    let is_shown = Signal::Shown.is_among(&mut signals);
    lingering.0.retain_mut(|held| {
        let is_the_rooms = room
            .as_ref()
            .is_some_and(|room| Arc::ptr_eq(&room.link, &held.link));
        if is_the_rooms || open == Some(held.id) {
            return room.is_none();
        }
        if is_shown {
            held.link.retry();
        }
        held.follow(&saves, &services, &mut commands)
    });
    lingering.0.extend(room.map(|room| LingeringRoom {
        id: room.id,
        link: room.link.clone(),
        game: None,
    }));
}

impl LingeringRoom {
    /// Stores what has happened in the room, and tells whether there is more to wait for.
    fn follow(&mut self, saves: &Saves, services: &RoomServices, commands: &mut Commands) -> bool {
        let seat = self.link.saved();
        let view = self.link.view();
        let stored = || {
            let has_seat = |game: &SavedGame| {
                game.match_info
                    .room
                    .iter()
                    .any(|saved| saved.is_same_seat(&seat))
            };
            saves.read(Library::games).into_iter().find(has_seat)
        };
        let (Some(before), Some(played)) = (self.game.take().or_else(stored), view.match_view)
        else {
            return false;
        };
        let mut game = before.clone();
        let now = services.device.now();
        if before.match_info.room.as_ref() != Some(&seat) {
            game.set = game.match_info.follow(seat, &played);
            game.saved_at = now.as_millis() as u64;
            game.revise(&before);
            let game = game.clone();
            let zone = services.device.utc_offset(now);
            saves.write(move |library| {
                library.follow_friend(&before, &game, zone);
                library.save(&game, Some(&before));
            });
            commands.trigger(Delivered);
        }
        let is_stuck = matches!(view.status, Status::Failed(failure) if !failure.is_transient());
        let is_allowed = !services.lacks_consent(Some(&view.invitation));
        self.game
            .insert(game)
            .has_ending_to_deliver(now.as_millis() as u64)
            && is_allowed
            && !is_stuck
    }
}
