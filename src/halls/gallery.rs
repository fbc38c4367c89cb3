//! Lets others watch the match in a room. Whatever they say is never read.

use bevy::prelude::*;
use mangala_link::Hall;
use mangala_saves::MatchId;
use mangala_tournament::devices::Briefing;

use super::{POLL_EVERY, json};
use crate::{
    game::{InMatchMut, Match},
    pace::{Pace, Phase},
    players::{RoomLink, RoomRefused, RoomServices},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Update, (close, keep).chain().in_set(Phase::Draw));
}

/// The hall in which the match in progress is watched, for as long as its notes have one.
#[derive(Resource)]
pub struct Gallery {
    pub hall: Hall,
    of: MatchId,
}

/// Opens that hall, unless it is open.
#[derive(Event, Clone)]
pub struct LetOthersWatch;

fn open(
    _: On<LetOthersWatch>,
    (mut current, If(room), services): (Single<&mut Match>, If<Res<RoomLink>>, RoomServices),
    mut commands: Commands,
) {
    if current.notes.gallery.is_none() {
        let (config, network) = services.same_way_as(&room.view.invitation);
        match Hall::create(config, &network) {
            Ok(hall) => {
                current.notes.gallery = Some(hall.saved().clone());
                commands.insert_resource(Gallery {
                    hall,
                    of: current.id,
                });
            }
            Err(failure) => commands.trigger(RoomRefused(failure)),
        }
    }
}

fn close(If(gallery): If<Res<Gallery>>, current: Option<Single<&Match>>, mut commands: Commands) {
    if !current.is_some_and(|it| it.id == gallery.of && it.notes.gallery.is_some()) {
        commands.remove_resource::<Gallery>();
    }
}

fn keep(
    (game, _, gallery): (InMatchMut, If<Res<RoomLink>>, Option<ResMut<Gallery>>),
    (services, mut pace): (RoomServices, ResMut<Pace>),
    mut commands: Commands,
) {
    let (_, mut current, set) = game.into_inner();
    let Some(mut gallery) = gallery else {
        if let Some(saved) = current.notes.gallery.clone() {
            let hall = Hall::resume(saved, services.config(), &services.network());
            commands.insert_resource(Gallery {
                hall,
                of: current.id,
            });
            pace.settle();
        }
        return;
    };
    gallery.hall.poll();
    pace.within(POLL_EVERY);
    current.notes.gallery = Some(gallery.hall.saved().clone());
    let text = json(&Briefing::Watch(Box::new(current.live(set, true))));
    let watchers = Vec::from_iter(gallery.hall.visitors().map(|(name, _)| name.to_owned()));
    watchers
        .iter()
        .for_each(|name| gallery.hall.tell(name, &text));
}
