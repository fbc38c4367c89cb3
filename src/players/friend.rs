//! A friend in a room. The link holds the room's one true history, and the board follows it.

use std::sync::Arc;

use bevy::prelude::*;
use mangala_link::{Action, Failure, Link, SavedRoom, Seat, Status, View};
use mangala_room::{CodeKind, Invitation};
use mangala_rules::Terms;
use mangala_saves::{MatchId, Notes, Opener, Opponent, SavedGame};

use super::{RoomServices, courier::Couriers};
use crate::{
    game::{
        CloseMatch, Edit, InMatchMut, Match, MatchRequest, OpenMatch, Played, Random, new_game,
    },
    pace::Phase,
    platform::Signal,
    saving::{Saves, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter)
        .add_observer(play_in)
        .add_observer(send_move)
        .add_observer(send_request)
        .add_systems(
            Update,
            (keep_link_open, follow).chain().in_set(Phase::Think),
        );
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
pub struct PlayIn(pub Option<Link>, pub Terms, pub Notes);

/// The player has to be asked before the public introducer is used, for this room if for any.
#[derive(Event)]
pub struct ConsentNeeded(pub Option<EnterRoom>);

/// A room could not even be tried.
#[derive(Event)]
pub struct RoomRefused(pub Failure);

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
    candidates: Vec<(SavedRoom, SavedGame)>,
    /// The room as of this frame.
    pub view: View,
}

impl RoomLink {
    fn new(link: impl Into<Arc<Link>>, id: MatchId) -> Self {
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
        self.view.sitting.is_some()
    }

    /// Whether it has closed with nothing given up.
    pub fn is_abandoned(&self) -> bool {
        self.link.saved().record().is_abandoned()
    }

    pub const fn is_connecting(&self) -> bool {
        matches!(self.view.status, Status::Connecting | Status::Reconnecting)
    }

    /// Whether the friend is there, or may yet come.
    pub const fn is_live(&self) -> bool {
        match self.view.status {
            Status::Left | Status::FriendLeft => false,
            Status::Failed(failure) => failure.may_pass(),
            _ => true,
        }
    }

    /// Does `action`, and says whether it could be done now. The next frame shows the outcome.
    pub fn act(&self, action: Action) -> bool {
        self.link.act(action).is_ok()
    }

    pub fn retry(&self) {
        self.link.nudge();
    }

    /// Whether a player who enters `invitation` now means this room as it stands.
    fn is_meant_by(&self, invitation: &Invitation) -> bool {
        let view = &self.view;
        // By now the host may have made a new room at the same address.
        let may_be_new = view.invitation.code.kind() == CodeKind::Wifi
            && (view.seat, view.status) == (Seat::Guest, Status::Reconnecting);
        view.invitation.code == invitation.code && !may_be_new
    }

    /// Gives up the seat for good. A set that is under way is resigned if the friend is there to
    /// see it, and else abandoned.
    pub fn quit(world: &mut World) {
        Self::leave(world, Action::Leave);
    }

    /// Gives up the seat and the match, wherever the friend is.
    pub fn concede(world: &mut World) {
        Self::leave(world, Action::Concede);
    }

    fn leave(world: &mut World, action: Action) {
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

fn enter(
    entering: On<EnterRoom>,
    mut services: RoomServices,
    saves: Res<Saves>,
    present: Option<Res<RoomLink>>,
    mut random: ResMut<Random>,
    mut commands: Commands,
) {
    let (config, network) = (services.config(), services.network());
    let (terms, mut candidates) = (services.settings.terms, Vec::new());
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
            let games = saves.read(|library| library.games()).into_iter();
            let with_room = |game: SavedGame| Some((game.sitting.room.clone()?, game));
            candidates.extend(games.filter_map(with_room));
            // Someone who opens a link a second time wants the seat that they already have.
            if let Some((_, game)) = candidates
                .iter()
                .find(|it| it.0.answers_to(invitation.code))
            {
                return commands.trigger(OpenMatch(game.clone()));
            }
            if services.lacks_consent(Some(&config.complete(invitation.clone()))) {
                return commands.trigger(ask);
            }
            services.note_entered(Some(&invitation));
            let saved: Vec<_> = candidates.iter().map(|(room, _)| room.clone()).collect();
            Link::join(invitation, config, &network, &saved)
        }
    };
    match link {
        Ok(link) => {
            services.note_entered(None);
            let game = new_game(terms, Opponent::Friend, Opener::You, &mut random);
            let room = RoomLink::new(link, game.sitting.id);
            commands.trigger(OpenMatch(game));
            commands.insert_resource(RoomLink { candidates, ..room });
        }
        Err(failure) => commands.trigger(RoomRefused(failure)),
    }
}

fn play_in(mut play: On<PlayIn>, mut random: ResMut<Random>, mut commands: Commands) {
    let mut game = new_game(play.1, Opponent::Friend, Opener::You, &mut random);
    game.notes.clone_from(&play.2);
    if let Some(link) = play.0.take() {
        let room = RoomLink::new(link, game.sitting.id);
        commands.trigger(OpenMatch(game));
        commands.insert_resource(room);
    }
}

/// Keeps a link open for the room of the match in progress, and for no other.
fn keep_link_open(
    current: Option<Single<&Match>>,
    (room, couriers): (Option<Res<RoomLink>>, Res<Couriers>),
    mut services: RoomServices,
    mut commands: Commands,
) {
    let current = current.filter(|current| current.participants().are_apart());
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
        Some(saved) if let Some(link) = couriers.link_of(&saved) => {
            commands.insert_resource(RoomLink::new(link, current.id));
        }
        Some(saved) => match Link::resume(saved, services.config(), &services.network()) {
            Ok(link) => commands.insert_resource(RoomLink::new(link, current.id)),
            Err(failure) => commands.trigger(RoomRefused(failure)),
        },
        None => commands.trigger(RoomRefused(Failure::Damaged)),
    }
}

fn follow(
    (If(mut room), game): (If<ResMut<RoomLink>>, InMatchMut),
    mut settings: ResMut<Settings>,
    mut signals: MessageReader<Signal>,
    mut commands: Commands,
) {
    let (board, mut current, _) = game.into_inner();
    if Signal::Shown.is_among(&mut signals) {
        room.retry();
    }
    room.link
        .events()
        .into_iter()
        .for_each(|event| commands.trigger(RoomEvent(event)));
    let (view, saved) = (room.link.view(), room.link.saved());
    if view.sitting.is_some()
        && let mut candidates = std::mem::take(&mut room.candidates).into_iter()
        && let Some((_, game)) = candidates.find(|(candidate, _)| candidate.is_same_seat(&saved))
    {
        // The game that was begun for the new code gives way to the one that it leads back to.
        (current.room, room.id) = (None, game.sitting.id);
        return commands.trigger(OpenMatch(game));
    }

    let turned_away = view.sitting.is_none()
        && matches!(
            view.status,
            Status::Failed(Failure::UnknownRoom | Failure::Full)
        );
    // There is no going back to a room that has never answered.
    let is_real = view.seat == Seat::Host || view.is_found || current.room.is_some();
    let has_seat = !saved.is_over() && !turned_away && is_real;
    settings.open_room = has_seat.then_some(current.id);
    current.terms = view.terms.unwrap_or(current.terms);
    current.room = has_seat.then(|| saved.clone());
    if let Some(played) = &view.sitting {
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
        room.act(Action::Play(played.pit));
    }
}

fn send_request(request: On<MatchRequest>, room: If<Res<RoomLink>>) {
    room.act(match *request {
        MatchRequest::Undo => Action::AskTakeBack,
        MatchRequest::Resign(_) => Action::Resign,
        MatchRequest::PlayOn => Action::Rematch,
        MatchRequest::Agree => Action::AgreeToEnd,
        MatchRequest::Restart => return,
    });
}
