//! A friend in a room. The link holds the room's one true history, and the table follows it.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_link::{Action, Config, Failure, Link, SavedRoom, Status, View};
use mangala_room::{Address, Invitation};
use mangala_rules::{Tally, Verdict};
use mangala_saves::{Opener, Opponent, SavedGame, SittingId};

use crate::{
    game::{Dice, Leave, Played, Request, Rules, Seated, Sit, new_game},
    pace::Phase,
    platform::{Device, Inbox, Signal},
    saving::{Preferences, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter)
        .add_observer(send_move)
        .add_observer(send_request)
        .add_systems(Update, (attend, follow).chain().in_set(Phase::Think));
}

/// Makes a room on the player's chosen terms, or joins a friend's.
#[derive(Event, Clone)]
pub enum EnterRoom {
    Create,
    Join(Invitation),
}

/// A room could not even be tried.
#[derive(Event)]
pub struct RoomRefused(pub Failure);

/// Something that the friend did, which leaves no trace on the board.
#[derive(Event)]
pub struct RoomEvent(pub mangala_link::Event);

/// The room that the player is in.
#[derive(Resource)]
pub struct Room {
    link: Link,
    sitting: SittingId,
    /// Which of the room's sets is on the table.
    serial: Option<u32>,
    /// What the sitting last took from the link, to store.
    saved: Option<SavedRoom>,
    /// The room as of this frame.
    pub view: View,
}

impl Room {
    fn new(link: Link, sitting: SittingId) -> Self {
        let view = link.view();
        Self {
            link,
            sitting,
            serial: None,
            saved: None,
            view,
        }
    }

    /// Whether the two have met, so that there is a game.
    pub const fn has_met(&self) -> bool {
        self.view.sitting.is_some()
    }

    pub const fn is_connecting(&self) -> bool {
        match self.view.status {
            Status::Connecting | Status::Reconnecting => true,
            Status::Failed(failure) => failure.may_pass() && self.has_met(),
            _ => false,
        }
    }

    /// Does `action`, and says whether it could be done now. The next frame shows the outcome.
    pub fn act(&self, action: Action) -> bool {
        self.link.act(action).is_ok()
    }

    pub fn retry(&self) {
        self.link.nudge();
    }

    /// Gives up the seat for good, which resigns a set that is under way.
    pub fn quit(world: &mut World) {
        if world
            .get_resource::<Self>()
            .is_some_and(|room| room.act(Action::Leave))
        {
            // The resignation has to reach the table before the match is put away.
            let _ = world.run_system_cached(follow);
        }
        world.trigger(Leave);
    }
}

/// The room server: the player's own choice, the one that the game was built for, or the page's.
pub fn server(preferences: &Preferences, device: &Device) -> Option<Address> {
    let page = device.page().map(|page| page.address());
    let known = [
        preferences.server.as_deref(),
        option_env!("MANGALA_SERVER"),
        page,
    ];
    known
        .into_iter()
        .flatten()
        .find_map(|address| address.parse().ok())
}

#[derive(SystemParam)]
struct Dialler<'w> {
    preferences: ResMut<'w, Preferences>,
    device: Res<'w, Device>,
    inbox: Res<'w, Inbox>,
}

impl Dialler<'_> {
    fn config(&self) -> Config {
        let inbox = self.inbox.clone();
        Config {
            server: server(&self.preferences, &self.device),
            app: self
                .device
                .page()
                .and_then(|page| page.address().parse().ok()),
            wake: Arc::new(move || inbox.wake()),
        }
    }
}

fn saved_room(stored: Option<&serde_json::Value>) -> Option<SavedRoom> {
    serde_json::from_value(stored?.clone()).ok()
}

fn enter(
    entering: On<EnterRoom>,
    mut dialler: Dialler,
    saves: Res<Saves>,
    present: Option<Res<Room>>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let (config, terms) = (dialler.config(), dialler.preferences.terms);
    let link = match entering.clone() {
        EnterRoom::Create => Link::create(terms, config),
        EnterRoom::Join(invitation) => {
            if let Some(room) = present.filter(|room| room.view.invitation.code == invitation.code)
            {
                return room.retry();
            }
            // Someone who opens a link a second time wants the seat that they already have.
            let has_code = |game: &SavedGame| {
                let room = saved_room(game.sitting.room.as_ref());
                room.is_some_and(|room| room.invitation().code == invitation.code)
            };
            if let Some(game) = saves
                .read(|library| library.games())
                .into_iter()
                .find(has_code)
            {
                return commands.trigger(Sit(game));
            }
            if config.server.is_none() && invitation.code.wifi_host().is_none() {
                dialler.preferences.server = invitation.room_server().map(String::from);
            }
            Link::join(invitation, config)
        }
    };
    match link {
        Ok(link) => {
            let game = new_game(terms, Opponent::Friend, Opener::You, &mut dice);
            let room = Room::new(link, game.sitting.id);
            commands.trigger(Sit(game));
            commands.insert_resource(room);
        }
        Err(failure) => commands.trigger(RoomRefused(failure)),
    }
}

/// Keeps a link open for the room that the player is seated in, and for no other.
fn attend(
    seated: Option<Res<Seated>>,
    room: Option<Res<Room>>,
    mut dialler: Dialler,
    mut commands: Commands,
) {
    let seated = seated.filter(|seated| seated.opponent == Opponent::Friend);
    let wanted = seated.as_ref().map(|seated| seated.id);
    if room.map(|room| room.sitting) == wanted {
        return;
    }
    commands.remove_resource::<Room>();
    dialler.preferences.open_room = None;
    if let Some(seated) = seated {
        let saved = saved_room(seated.room.as_ref()).ok_or(Failure::Damaged);
        match saved.and_then(|saved| Link::resume(saved, dialler.config())) {
            Ok(link) => commands.insert_resource(Room::new(link, seated.id)),
            Err(failure) => commands.trigger(RoomRefused(failure)),
        }
    }
}

fn follow(
    (If(mut room), If(mut seated)): (If<ResMut<Room>>, If<ResMut<Seated>>),
    mut rules: ResMut<Rules>,
    mut preferences: ResMut<Preferences>,
    mut signals: MessageReader<Signal>,
    mut commands: Commands,
) {
    if Signal::Shown.is_among(&mut signals) {
        room.retry();
    }
    room.link
        .events()
        .into_iter()
        .for_each(|event| commands.trigger(RoomEvent(event)));
    let (view, saved) = (room.link.view(), room.link.saved());

    let turned_away = view.sitting.is_none()
        && matches!(
            view.status,
            Status::Failed(Failure::UnknownRoom | Failure::Full)
        );
    let has_seat = !saved.is_over() && !turned_away;
    let saved = has_seat.then_some(saved);
    if room.saved != saved || !has_seat {
        seated.room = saved
            .as_ref()
            .and_then(|saved| serde_json::to_value(saved).ok());
        room.saved = saved;
    }
    preferences.open_room = has_seat.then_some(seated.id);
    seated.terms = view.terms.unwrap_or(seated.terms);
    if let Some(sitting) = &view.sitting {
        seated.side = sitting.side;
        seated.earlier = without(sitting.tally, sitting.set.verdict(sitting.side));
        if room.serial.replace(sitting.serial) == Some(sitting.serial) {
            rules.follow(sitting.set.clone());
        } else {
            rules.lay(sitting.set.clone());
        }
    }
    room.view = view;
}

/// The link's tally counts the present set once it is over; a sitting's never does.
fn without(tally: Tally, present: Option<Verdict>) -> Tally {
    let present = Tally::from_iter(present);
    Tally {
        wins: tally.wins - present.wins,
        draws: tally.draws - present.draws,
        losses: tally.losses - present.losses,
    }
}

/// If the link refuses, the table is put back by [`follow`] before the move is saved or shown.
fn send_move(played: On<Played>, room: If<Res<Room>>) {
    room.act(Action::Play(played.0));
}

fn send_request(request: On<Request>, room: If<Res<Room>>) {
    room.act(match *request {
        Request::Undo => Action::AskTakeBack,
        Request::Resign => Action::Resign,
        Request::PlayOn => Action::Rematch,
        Request::Restart => return,
    });
}
