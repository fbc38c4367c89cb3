//! What the game shows, as data: for the web page's elements, and for tests.

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_saves::{Chooser, Participant, Participants};
use serde::Serialize;

use crate::{
    board::{Placement, Sowing},
    controls::{Controls, Placed, Speech, Utterance},
    game::{Busy, Editing, Match, OnShow, Paused, Rules},
    language::Words,
    pace::Pace,
    platform::Device,
    players::{RoomLink, TurnToSend},
    saving::Settings,
    screens::awaits_puzzles,
    theme::Shortcut,
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let is_due =
        |device: Res<Device>, pace: Res<Pace>| device.page().is_some() && pace.has_described();
    app.add_systems(Last, tell_page.run_if(is_due));
}

/// The state of the screen after a frame.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mirror {
    /// The tag of the language shown.
    pub language: &'static str,
    /// Whether sounds are on.
    pub sound: bool,
    /// The screen's name, such as `home`, `play` or `result`.
    pub screen: &'static str,
    /// The position as `mangala-cli play` prints it; empty where there is no board.
    pub position: String,
    /// Who plays at this device: `S`, `N` or `both`; empty where nobody does.
    pub seat: &'static str,
    /// Whether seeds are moving, the computer is thinking or a room is connecting.
    pub busy: bool,
    /// The link of a finished turn that waits for its answer; otherwise empty.
    pub turn_link: String,
    /// Whether Back does something here. Where it does not, it leaves the game.
    pub can_go_back: bool,
    /// Every control and text, in reading order.
    pub controls: Vec<Placed>,
    /// The latest announcements.
    pub speech: Vec<Utterance>,
}

impl Mirror {
    /// What the game in `world` is showing.
    pub fn of(world: &World) -> Self {
        let screen = **world.resource::<State<Screen>>();
        let room = world.get_resource::<RoomLink>();
        let is_in_lobby = room.is_some_and(|room| !room.has_met());
        let boards = world.try_query_filtered::<(&Rules, Option<&Match>), With<OnShow>>();
        let board = boards.and_then(|mut boards| boards.single(world).ok());
        let (rules, current) = board.filter(|_| !is_in_lobby).unzip();
        let participants = current.flatten().map(Match::participants);
        let turn = rules.and_then(|rules| rules.turn());

        let is_sowing = rules.is_some_and(|rules| !world.resource::<Sowing>().is_settled(rules));
        let is_moving = is_sowing || rules.is_some() && !world.resource::<Placement>().is_settled();
        let chooser = participants
            .as_ref()
            .zip(turn)
            .map(|(both, turn)| both[turn].chooser);
        let is_thinking =
            matches!(chooser, Some(Chooser::Computer(_))) && !world.resource::<Paused>().0;
        let is_changing = !matches!(world.resource(), NextState::<Screen>::Unchanged);
        let is_waiting = has::<Busy>(world)
            || room.is_some_and(RoomLink::is_connecting)
            || screen == Screen::Puzzles && awaits_puzzles(world.get_resource(), world.resource());

        let controls = world.resource::<Controls>();
        Self {
            language: world.resource::<Words>().locale().tag,
            sound: world.resource::<Settings>().sound,
            screen: match screen {
                Screen::Play if is_in_lobby => "lobby",
                Screen::Play if turn.is_none() && !is_sowing => "result",
                _ => screen.name(),
            },
            position: match rules {
                Some(rules) if has::<Editing>(world) => rules.game.start().to_string(),
                Some(rules) => rules.game.to_string(),
                None => String::new(),
            },
            seat: seat(screen, participants.as_ref()),
            busy: is_moving || is_thinking || is_changing || is_waiting,
            turn_link: world.resource::<TurnToSend>().0.clone().unwrap_or_default(),
            can_go_back: controls.with_shortcut(Shortcut::Back).is_some(),
            controls: controls.placed.clone(),
            speech: world.resource::<Speech>().to_vec(),
        }
    }
}

fn seat(screen: Screen, participants: Option<&Participants>) -> &'static str {
    let local = participants.map(|both| both.sides(Participant::is_local));
    match local.as_deref() {
        Some([_, _]) => "both",
        Some([Side::North]) => "N",
        Some([Side::South]) => "S",
        None if matches!(screen, Screen::Lesson | Screen::Puzzle | Screen::Mistake) => "S",
        None if screen == Screen::Analysis => "both",
        _ => "",
    }
}

fn has<C: Component>(world: &World) -> bool {
    (world.try_query::<&C>()).is_some_and(|mut query| query.iter(world).next().is_some())
}

fn tell_page(world: &World, mut told: Local<String>) {
    let json = serde_json::to_string(&Mirror::of(world)).unwrap_or_default();
    if let Some(page) = world.resource::<Device>().page().filter(|_| *told != json) {
        page.mirror(&json);
        *told = json;
    }
}
