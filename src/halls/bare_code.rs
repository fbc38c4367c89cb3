//! A code does not say whether it is a room's or a hall's, so one with no link is tried as both.

use bevy::prelude::*;
use mangala_hall::VisitorStage;
use mangala_link::VisitStatus;
use mangala_room::{Code, Invitation};

use super::attending::{Arrived, Attending};
use crate::{
    pace::{Pace, Phase},
    players::{EnterRoom, RoomLink, RoomServices},
    saving::Saves,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Save, (look_for_room, look_for_hall));
}

/// The code that the player has entered with no link, until a room or a hall answers to it.
#[derive(Resource)]
pub struct BareCode(pub Code);

/// Once no hall has answered, a room is asked for, and the hall is looked for beside that.
fn look_for_room(code: If<Res<BareCode>>, attending: If<Res<Attending>>, mut commands: Commands) {
    let invitation = &attending.invitation;
    if invitation.code != code.0.0 {
        return;
    }
    if attending.visitor.stage != VisitorStage::Outside {
        commands.remove_resource::<BareCode>();
    } else if attending.status() == Some(VisitStatus::Unanswered) {
        commands.remove_resource::<Attending>();
        commands.trigger(EnterRoom::Join(invitation.clone()));
    }
}

fn look_for_hall(
    code: Option<Res<BareCode>>,
    room: Option<Res<RoomLink>>,
    services: RoomServices,
    saves: Res<Saves>,
    mut pace: ResMut<Pace>,
    mut search: Local<Option<Attending>>,
    mut commands: Commands,
) {
    let unanswered = room.as_ref().filter(|room| !room.view.is_found);
    let invitation = unanswered.map(|room| &room.view.invitation);
    let is_bare = |room: &&Invitation| code.as_ref().is_some_and(|code| code.0 == room.code);
    let Some(invitation) = invitation.filter(is_bare) else {
        *search = None;
        return;
    };
    search.take_if(|attending| attending.invitation.code != invitation.code);
    let attending = search.get_or_insert_with(|| Attending::of(invitation.clone(), None, &saves));
    attending.poll(&services, &mut pace);
    let is_a_hall = matches!(
        attending.status(),
        Some(
            VisitStatus::Inside
                | VisitStatus::Full
                | VisitStatus::OwnerOutdated
                | VisitStatus::Over
        )
    );
    if let Some(attending) = search.take_if(|_| is_a_hall) {
        commands.queue(RoomLink::quit);
        commands.remove_resource::<BareCode>();
        commands.insert_resource(attending);
        commands.trigger(Arrived);
    }
}
