//! A code does not say whether it is a room's or a hall's, so one with no link is tried as both.

use bevy::prelude::*;
use mangala_link::{Failure, Identity, Visit, VisitStatus};
use mangala_room::{Code, Invitation};
use mangala_tournament::devices::Report;

use super::{POLL_EVERY, json};
use crate::{
    pace::{Pace, Phase},
    players::{EnterRoom, RoomLink, RoomServices},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, look_for_hall.in_set(Phase::Save));
}

/// While the room with this code has not answered, a hall with it is looked for too.
#[derive(Resource)]
pub struct BareCode(pub Code);

fn look_for_hall(
    (code, room): (Option<Res<BareCode>>, Option<Res<RoomLink>>),
    (services, mut pace): (RoomServices, ResMut<Pace>),
    mut search: Local<Option<Visit>>,
    mut commands: Commands,
) {
    let unanswered = room.filter(|room| !room.has_met());
    let invitation = unanswered.as_ref().map(|room| &room.view.invitation);
    let is_bare = |room: &&Invitation| code.as_ref().is_some_and(|code| code.0 == room.code);
    let Some(invitation) = invitation.filter(is_bare).cloned() else {
        *search = None;
        return;
    };
    let visit = search.get_or_insert_with(|| {
        let stranger = (Identity::random(), None);
        Visit::new(
            invitation.clone(),
            stranger,
            services.config(),
            &services.network(),
        )
    });
    visit.say(json(&Report::default()));
    pace.within(POLL_EVERY);
    match visit.status() {
        VisitStatus::Inside | VisitStatus::Full => {
            commands.queue(RoomLink::quit);
            commands.trigger(EnterRoom::Visit(invitation));
        }
        VisitStatus::Failed(Failure::UnknownRoom) => {}
        _ => return,
    }
    commands.remove_resource::<BareCode>();
}
