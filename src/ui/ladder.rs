//! The computer's levels as six opponents: their faces, what they say, and the stars won from them.

use bevy::prelude::*;
use mangala_engine::Level;
use mangala_saves::Ladder;

use super::names;
use crate::{
    language::{Words, say},
    theme::{Icon, Picture, Widget, palette::*},
};

pub fn face(level: Level, size: f32) -> Widget {
    Widget::picture(Picture::Face(level)).square(size)
}

/// As many stars as there are to win, the first `won` of them filled.
pub fn stars(won: u8, size: f32) -> Widget {
    let star = |number| match number < won {
        true => Widget::icon(Icon::Star, size, GOLD),
        false => Widget::icon(Icon::StarOutline, size, MIST.with_alpha(0.5)),
    };
    Widget::row().rigid().children((0..Ladder::STARS).map(star))
}

/// Those stars, for a screen reader.
pub fn stars_in_words(words: &Words, won: u8) -> String {
    say!(words, "opponent-stars", count = won, most = Ladder::STARS)
}

/// What the opponent at `level` says on an `occasion`: `greets`, `beaten`, `wins` and so on.
pub fn saying(words: &Words, level: Level, occasion: &str) -> String {
    let said = say!(words, format!("opponent-{level}-{occasion}"));
    say!(
        words,
        "opponent-says",
        name = names::computer(words, level),
        words = said
    )
}
