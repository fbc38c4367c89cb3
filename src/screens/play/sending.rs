//! A finished turn, on its way to the friend through whichever chat the player likes.

use bevy::prelude::*;
use mangala_turns::TurnGame;

use crate::{
    board::BoardView,
    game::Match,
    language::{Words, say},
    platform::Device,
    players::{TurnToSend, note_turn_sent},
    theme::{Icon, Widget, parts::*},
    ui::Ui,
};

/// The match's game by turns, if the player has a turn that the friend has not answered.
pub fn with_link(current: &Match) -> Option<&TurnGame> {
    current.turns.as_ref().filter(|turns| turns.has_link())
}

/// What the player is to do, or to wait for.
pub fn news(words: &Words, turns: &TurnGame, view: &BoardView) -> String {
    let id = match (turns.is_unsent(), turns.present().set.turn()) {
        (true, Some(_)) => "turn-ready",
        (true, None) => "turn-ending-ready",
        (false, _) => "turn-sent",
    };
    say!(words, id, name = view.players[1].name.as_str())
}

pub fn send_button(ui: &Ui, turns: &TurnGame) -> Widget {
    let (tone, label) = match turns.is_unsent() {
        true => (Tone::Main, "turn-send"),
        false => (Tone::Plain, "turn-send-again"),
    };
    let message = match turns.present().set.turn() {
        Some(_) => "turn-message",
        None => "turn-ending-message",
    };
    button("turn-send", tone, Icon::Share, ui.say(label)).does(hands_over(move |world, link| {
        world
            .resource::<Device>()
            .share(&say!(world.resource::<Words>(), message, link));
    }))
}

pub fn copy_button(ui: &Ui) -> Widget {
    let copy = hands_over(|world, link| world.resource::<Device>().copy(link));
    ui.icon("turn-copy", Icon::Copy).does(copy)
}

fn hands_over(hand_over: impl Fn(&World, &str) + Send + Sync) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if let Some(link) = &world.resource::<TurnToSend>().0 {
            hand_over(world, link);
            world
                .query::<&mut Match>()
                .iter_mut(world)
                .for_each(|mut current| note_turn_sent(&mut current));
        }
    }
}
