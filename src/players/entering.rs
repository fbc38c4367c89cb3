//! Making and joining a room, and keeping its link open for as long as its match is.

use std::sync::Arc;

use bevy::prelude::*;
use mangala_link::{Failure, Link};
use mangala_room::Invitation;
use mangala_rules::Terms;
use mangala_saves::{Library, MatchNotes, Opener, Opponent};

use super::{
    lingering::LingeringRooms,
    room_link::{Following, RoomLink},
    services::RoomServices,
};
use crate::{
    game::{CloseMatch, Match, OpenMatch, Random},
    pace::Phase,
    saving::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter)
        .add_observer(play_in)
        .add_systems(Phase::Think, keep_link_open.before(Following));
}

/// Makes a room on the player's chosen terms, or joins a friend's.
#[derive(Event, Clone)]
pub enum EnterRoom {
    Create,
    /// Makes it on the Wi-Fi, whatever other ways there are.
    CreateOnWifi,
    Join(Invitation),
    /// Opens the hall of the tournament that this device runs, perhaps on the Wi-Fi.
    OpenHall {
        on_wifi: bool,
    },
    /// Visits a hall: a tournament, or a game to watch. A link also has its owner's key.
    Visit(Invitation, Option<String>),
}

/// Plays a match in a room that this device has just made or joined, with these notes.
#[derive(Event)]
pub struct PlayIn {
    pub link: Arc<Link>,
    pub terms: Terms,
    pub notes: MatchNotes,
}

/// The player has to be asked before the public introducer is used, for this room if for any.
#[derive(Event)]
pub struct ConsentNeeded(pub Option<EnterRoom>);

/// A room could not even be tried.
#[derive(Event)]
pub struct RoomRefused(pub Failure);

fn enter(
    entering: On<EnterRoom>,
    mut services: RoomServices,
    saves: Res<Saves>,
    present: Option<Res<RoomLink>>,
    mut random: ResMut<Random>,
    mut commands: Commands,
) {
    let config = services.config();
    let network = services.network();
    let terms = services.settings.terms;
    let mut candidates = Vec::new();
    let ask = ConsentNeeded(Some(entering.clone()));
    let link = match entering.clone() {
        EnterRoom::Create if services.lacks_consent(None) => return commands.trigger(ask),
        EnterRoom::Create => Link::create(terms, config, &network),
        EnterRoom::CreateOnWifi => {
            let (config, network) = services.wifi();
            Link::create(terms, config, &network)
        }
        EnterRoom::OpenHall { .. } | EnterRoom::Visit(..) => return,
        EnterRoom::Join(invitation) => {
            if let Some(room) = present.filter(|room| room.is_meant_by(&invitation)) {
                return room.retry();
            }
            candidates = saves.read(Library::games);
            candidates.retain(|game| game.match_info.room.is_some());
            let seats = Vec::from_iter(
                candidates
                    .iter()
                    .filter_map(|game| game.match_info.room.clone()),
            );
            // Someone who opens a link a second time wants the seat that they already have.
            if let Some(index) = seats
                .iter()
                .position(|seat| seat.answers_to(invitation.code))
            {
                return commands.trigger(OpenMatch(candidates.swap_remove(index)));
            }
            if services.lacks_consent(Some(&config.complete(invitation.clone()))) {
                return commands.trigger(ask);
            }
            services.note_entered(Some(&invitation));
            Link::join(invitation, config, &network, &seats)
        }
    };
    match link {
        Ok(link) => {
            services.note_entered(None);
            let game = random.new_match(terms, Opponent::Friend, Opener::You);
            let mut room = RoomLink::new(link, game.match_info.id);
            room.candidates = candidates;
            commands.trigger(OpenMatch(game));
            commands.insert_resource(room);
        }
        Err(failure) => commands.trigger(RoomRefused(failure)),
    }
}

fn play_in(play: On<PlayIn>, mut random: ResMut<Random>, mut commands: Commands) {
    let mut game = random.new_match(play.terms, Opponent::Friend, Opener::You);
    game.notes.clone_from(&play.notes);
    let room = RoomLink::new(play.link.clone(), game.match_info.id);
    commands.trigger(OpenMatch(game));
    commands.insert_resource(room);
}

/// Keeps a link open for the room of the match in progress, and for no other.
fn keep_link_open(
    current: Option<Single<&Match>>,
    room: Option<Res<RoomLink>>,
    lingering: Res<LingeringRooms>,
    mut services: RoomServices,
    mut commands: Commands,
) {
    let current = current.filter(|current| current.is_in_room());
    let wanted = current.as_ref().map(|current| current.id);
    if room.as_ref().map(|room| room.id) == wanted {
        // The player has just withdrawn their consent, in Settings.
        if room.is_some_and(|room| services.lacks_consent(Some(&room.view.invitation))) {
            commands.trigger(CloseMatch);
            commands.remove_resource::<RoomLink>();
            services.settings.open_room = None;
        }
        return;
    }
    commands.remove_resource::<RoomLink>();
    services.settings.open_room = None;
    let Some(current) = current else {
        return;
    };
    match current.room.clone() {
        Some(saved) if services.lacks_consent(Some(saved.invitation())) => {
            let again = EnterRoom::Join(saved.invitation().clone());
            commands.trigger(ConsentNeeded(Some(again)));
        }
        Some(saved) if let Some(link) = lingering.link_of(&saved) => {
            commands.insert_resource(RoomLink::new(link, current.id));
        }
        Some(saved) => match Link::resume(saved, services.config(), &services.network()) {
            Ok(link) => commands.insert_resource(RoomLink::new(link, current.id)),
            Err(failure) => commands.trigger(RoomRefused(failure)),
        },
        None => commands.trigger(RoomRefused(Failure::Damaged)),
    }
}
