//! The link to the room that the player is in. It holds the one true history, and the board follows it.

use std::sync::Arc;

use bevy::prelude::*;
use mangala_link::{Failure, Link, RoomAction, Seat, Status, View};
use mangala_room::{CodeKind, Invitation};
use mangala_saves::{MatchId, SavedGame};

use crate::{
    game::{CloseMatch, Edit, InMatchMut, Match, MatchRequest, OpenMatch, Played},
    pace::Phase,
    platform::Signal,
    saving::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send_move)
        .add_observer(send_request)
        .add_systems(Phase::Think, follow.in_set(Following));
}

/// Where in the frame the board follows the link.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Following;

/// Something that the friend did, which leaves no trace on the board.
#[derive(Event)]
pub struct RoomEvent(pub mangala_link::Event);

/// The player has just left the room, whose match is about to close.
#[derive(Event)]
pub struct Quitting;

/// The link to the room that the player is in.
#[derive(Resource)]
pub struct RoomLink {
    pub(super) link: Arc<Link>,
    pub(super) id: MatchId,
    /// Which of the room's sets is on the board.
    serial: Option<u32>,
    /// The saved rooms that this one may turn out to be, under a new Wi-Fi code.
    pub(super) candidates: Vec<SavedGame>,
    /// The room as of this frame.
    pub view: View,
}

impl RoomLink {
    pub(super) fn new(link: impl Into<Arc<Link>>, id: MatchId) -> Self {
        let link = link.into();
        let view = link.view();
        Self {
            link,
            id,
            serial: None,
            candidates: Vec::new(),
            view,
        }
    }

    /// Whether the two have met, so that there is a game.
    pub const fn has_met(&self) -> bool {
        self.view.match_view.is_some()
    }

    /// Whether it has closed with nothing given up.
    pub fn is_abandoned(&self) -> bool {
        self.link.saved().state().is_abandoned()
    }

    /// Whether the player can make a move of their own, though the friend may be away.
    pub const fn takes_moves(&self) -> bool {
        matches!(self.view.status, Status::Playing | Status::Reconnecting)
    }

    pub const fn is_connecting(&self) -> bool {
        matches!(self.view.status, Status::Connecting | Status::Reconnecting)
    }

    /// Whether the friend is there, or may yet come.
    pub const fn is_live(&self) -> bool {
        match self.view.status {
            Status::Left | Status::FriendLeft => false,
            Status::Failed(failure) => failure.is_transient(),
            _ => true,
        }
    }

    /// Does `action`, and says whether it could be done now. The next frame shows the outcome.
    pub fn act(&self, action: RoomAction) -> bool {
        self.link.act(action).is_ok()
    }

    pub fn retry(&self) {
        self.link.retry();
    }

    /// Whether a player who enters `invitation` now means this room as it stands.
    pub(super) fn is_meant_by(&self, invitation: &Invitation) -> bool {
        let view = &self.view;
        // By now the host may have made a new room at the same address.
        let may_be_new = view.invitation.code.kind() == CodeKind::Wifi
            && (view.seat, view.status) == (Seat::Guest, Status::Reconnecting);
        view.invitation.code == invitation.code && !may_be_new
    }

    /// Gives up the seat for good. A set that is under way is resigned if the friend is there to
    /// see it, and else abandoned.
    pub fn quit(world: &mut World) {
        Self::leave(world, RoomAction::Leave);
    }

    /// Gives up the seat and the match, wherever the friend is.
    pub fn concede(world: &mut World) {
        Self::leave(world, RoomAction::Concede);
    }

    fn leave(world: &mut World, action: RoomAction) {
        if world
            .get_resource::<Self>()
            .is_some_and(|room| room.act(action))
        {
            // The resignation has to reach the board before the match is closed.
            let _ = world.run_system_cached(follow);
            world.trigger(Quitting);
            world.flush();
        }
        world.trigger(CloseMatch);
    }
}

fn follow(
    If(mut room): If<ResMut<RoomLink>>,
    game: InMatchMut,
    mut settings: ResMut<Settings>,
    mut signals: MessageReader<Signal>,
    mut commands: Commands,
) {
    let (board, mut current, _) = game.into_inner();
    if Signal::Shown.is_among(&mut signals) {
        room.retry();
    }
    for event in room.link.events() {
        commands.trigger(RoomEvent(event));
    }
    // In a tournament the players go by the names on the teacher's list.
    if let Some(persona) = settings.persona.filter(|_| current.notes.fixture.is_none()) {
        room.link.introduce(persona);
    }
    let view = room.link.view();
    let saved = room.link.saved();
    let has_this_seat = |game: &SavedGame| {
        game.match_info
            .room
            .iter()
            .any(|seat| seat.is_same_seat(&saved))
    };
    if view.match_view.is_some()
        && let mut candidates = std::mem::take(&mut room.candidates).into_iter()
        && let Some(game) = candidates.find(has_this_seat)
    {
        // The game that was begun for the new code gives way to the one that it leads back to.
        current.room = None;
        room.id = game.match_info.id;
        return commands.trigger(OpenMatch(game));
    }

    let turned_away = view.match_view.is_none()
        && matches!(
            view.status,
            Status::Failed(Failure::UnknownRoom | Failure::Full)
        );
    // There is no going back to a room that has never answered.
    let is_real = view.seat == Seat::Host || view.is_found || current.room.is_some();
    let has_seat = !saved.is_over() && !turned_away && is_real;
    settings.open_room = has_seat.then_some(current.id);
    current.terms = view.terms.unwrap_or(current.terms);
    current.notes.friend = view.friend.or(current.notes.friend);
    current.room = has_seat.then(|| saved.clone());
    if let Some(played) = &view.match_view {
        let set = current.follow(saved, played);
        let is_same = room.serial.replace(played.serial) == Some(played.serial);
        let edit = if is_same { Edit::Follow } else { Edit::Reset };
        commands.entity(board).queue_silenced(edit(set));
    }
    room.view = view;
}

/// If the link refuses, the board is put back by [`follow`] before the move is saved or shown.
fn send_move(played: On<Played>, matches: Query<&Match>, room: If<Res<RoomLink>>) {
    if matches.contains(played.entity) {
        room.act(RoomAction::Play(played.pit));
    }
}

fn send_request(request: On<MatchRequest>, room: If<Res<RoomLink>>) {
    room.act(match *request {
        MatchRequest::Undo => RoomAction::AskTakeBack,
        MatchRequest::Resign(_) => RoomAction::Resign,
        MatchRequest::PlayOn => RoomAction::Rematch,
        MatchRequest::Agree => RoomAction::AgreeToEnd,
        MatchRequest::Restart => return,
    });
}
