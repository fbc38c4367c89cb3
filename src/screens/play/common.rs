//! What every part of a match's screen shares.

use bevy::prelude::*;
use mangala_link::{Failure, RoomAction, Status};

use crate::{
    board::{BoardView, Sowing},
    game::{Match, ShownRules},
    players::{RoomLink, go_on_by_turns},
    saving::Settings,
    theme::{Icon, Widget, parts::*},
    ui::{Back, Confirm, Ui, dialog, seating},
};

/// Whether there is a game to show: in a room, not until the two have met.
pub fn has_game(current: Option<Single<&Match>>, room: Option<Res<RoomLink>>) -> bool {
    current.is_some() && room.is_none_or(|room| room.has_met())
}

/// Whether the board has shown the end of the set.
pub fn has_ended(rules: Option<ShownRules>, sowing: Res<Sowing>) -> bool {
    rules.is_some_and(|rules| rules.turn().is_none() && sowing.is_settled(&rules))
}

/// The match's board, with nothing pointed at.
pub fn match_view(
    ui: &Ui,
    current: &Match,
    settings: &Settings,
    room: Option<&RoomLink>,
) -> BoardView {
    let participants = current.participants();
    let mut view = BoardView {
        is_unnumbered: true,
        hidden_counts: current.terms.hidden_counts,
        face_to_face: participants.share_the_device() && seating::is_face_to_face(ui, settings),
        ..BoardView::new(&ui.words, &participants, current.side)
    };
    if room.is_some_and(|room| !room.takes_moves()) {
        for player in &mut view.players {
            player.may_tap = false;
        }
    }
    view
}

/// The button that leaves the match: for its tournament, if it has one.
pub fn leave_button(ui: &Ui, current: &Match) -> Widget {
    let label = ui.say(current.notes.fixture.map_or("home", |_| "tournament"));
    button("home", Tone::Plain, Icon::Back, label).sends(Back)
}

/// An action that does `action` in the room.
pub fn in_room(action: RoomAction) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if let Some(room) = world.get_resource::<RoomLink>() {
            room.act(action);
        }
    }
}

/// Whether the friend does not come or cannot be reached, so that turns are worth offering.
pub fn may_go_on_by_turns(current: &Match, room: &RoomLink) -> bool {
    let is_stuck = match room.view.status {
        Status::Playing | Status::FriendLeft | Status::Left => false,
        // Another tab has the seat, or it was never ours.
        Status::Failed(Failure::OpenedElsewhere | Failure::Full) => false,
        _ => true,
    };
    is_stuck && current.notes.fixture.is_none()
}

/// The button that leaves the room for turns.
pub fn by_turns_button(ui: &Ui, tone: Tone) -> Widget {
    ui.button("room-by-turns", tone, Icon::Chat)
        .does(dialog::closing(go_on_by_turns))
}

/// Asks before the player gives a room's match up.
pub fn ask_to_concede() -> Confirm {
    Confirm::new("room-quit", |world| {
        RoomLink::concede(world);
        world.trigger(Back);
    })
}
