//! The faces of whoever plays, and the running score against a friend.

use bevy::prelude::*;
use mangala_room::Persona;
use mangala_saves::{Chooser, Friend, Name, Participant};

use super::ladder;
use crate::{
    language::{Words, nickname, say},
    theme::{Icon, Picture, Widget, palette::*},
};

/// A player's face, or a blank one for somebody who has shown none.
pub fn face(persona: Option<Persona>, size: f32) -> Widget {
    match persona {
        Some(persona) => Widget::picture(Picture::Persona(persona.face)).square(size),
        None => {
            let figure = Widget::icon(Icon::Person, (size * 0.62).round(), MIST);
            Widget::row()
                .centred()
                .square(size)
                .pill()
                .fill(RAISED)
                .child(figure)
        }
    }
}

/// The face of `participant`, on the device of a player whose own persona is `own`.
pub fn of(participant: &Participant, own: Option<Persona>, size: f32) -> Widget {
    match (participant.chooser, &participant.name) {
        (Chooser::Computer(level), _) => ladder::face(level, size),
        (_, Name::You) => face(own, size),
        (_, Name::Persona(persona)) => face(Some(*persona), size),
        _ => face(None, size),
    }
}

/// "All games: you 3 – 2 Comet".
pub fn running_score(words: &Words, friend: &Friend) -> String {
    let Friend { persona, tally, .. } = *friend;
    let name = nickname(words, persona);
    say!(
        words,
        "running-score",
        wins = tally.wins,
        losses = tally.losses,
        draws = tally.draws,
        name
    )
}
