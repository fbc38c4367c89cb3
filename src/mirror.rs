//! What the game shows, as data: for the web page's elements, and for tests.

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_saves::Opponent;
use serde::Serialize;

use crate::{
    board::{Placement, Sowing},
    controls::{Controls, Placed, Speech, Utterance},
    game::{Paused, Rules, Seated},
    language::Words,
    platform::Device,
    saving::Preferences,
    screens::{Screen, screen_name},
    seats::Room,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        tell_page.run_if(|device: Res<Device>| device.page().is_some()),
    );
}

/// The state of the screen after a frame.
#[derive(Clone, Serialize)]
#[non_exhaustive]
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
    /// Every control and text, in reading order.
    pub controls: Vec<Placed>,
    /// The latest announcements.
    pub speech: Vec<Utterance>,
}

impl Mirror {
    /// What the game in `world` is showing.
    pub fn of(world: &World) -> Self {
        let (rules, screen) = (
            world.resource::<Rules>(),
            **world.resource::<State<Screen>>(),
        );
        let room = world.get_resource::<Room>();
        let seated = world
            .get_resource::<Seated>()
            .filter(|_| room.is_none_or(Room::has_met));
        let has_board = seated.is_some() || screen.has_coach();
        let seat = match seated {
            Some(seated) if seated.opponent == Opponent::Person => "both",
            Some(seated) if seated.side == Side::North => "N",
            Some(_) => "S",
            None if matches!(screen, Screen::Lesson | Screen::Puzzle) => "S",
            None => "",
        };
        let thinking = seated.is_some_and(|seated| {
            matches!(seated.opponent, Opponent::Computer(_))
                && rules.turn() == Some(!seated.side)
                && !world.resource::<Paused>().0
        });
        let still = world.resource::<Sowing>().is_settled(rules)
            && world.resource::<Placement>().is_settled();
        let changing = !matches!(world.resource(), NextState::<Screen>::Unchanged);
        Self {
            language: world.resource::<Words>().language().tag(),
            sound: world.resource::<Preferences>().sound,
            screen: screen_name(world),
            position: if has_board {
                rules.game.to_string()
            } else {
                String::new()
            },
            seat,
            busy: (has_board && !still)
                || thinking
                || changing
                || room.is_some_and(Room::is_connecting),
            controls: world.resource::<Controls>().placed.clone(),
            speech: world.resource::<Speech>().to_vec(),
        }
    }
}

fn tell_page(world: &World, mut told: Local<String>) {
    let json = serde_json::to_string(&Mirror::of(world)).unwrap_or_default();
    if let Some(page) = world.resource::<Device>().page().filter(|_| *told != json) {
        page.mirror(&json);
        *told = json;
    }
}
