//! Tells the lines of a record from the words people put around it: a title, a greeting, a
//! signature.

use crate::{
    header,
    lexer::{Lexer, Token, is_quote, span},
    record::fits_name,
};

/// A line is judged by its beginning, so that one endless line is not scanned over and over.
const GLANCE: usize = 400;

/// How much a line looks like moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Likeness {
    /// It opens with a move number and a move.
    pub(crate) numbered: bool,
    /// It holds a move, and no word that a record would not.
    pub(crate) clean: bool,
}

fn glance(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(GLANCE)];
    span(head, |letter| letter != '\n').0
}

/// Judges the line that `text` begins with.
pub(crate) fn likeness(text: &str) -> Likeness {
    let mut lexer = Lexer::new(glance(text));
    let (mut number, mut numbered, mut moves) = (false, false, false);
    while !lexer.rest.is_empty() {
        match lexer.step() {
            Ok(Some(Token::Number(_))) => number = true,
            Ok(Some(Token::Move(_))) if !moves => (numbered, moves) = (number, true),
            Ok(Some(Token::Result(_) | Token::Tag { .. })) => break,
            Ok(_) => {}
            // A comment or a variation may close on a later line.
            Err(_) if lexer.rest.starts_with(['{', '(']) => break,
            Err(_) => {
                let clean = false;
                return Likeness { numbered, clean };
            }
        }
    }
    let clean = moves;
    Likeness { numbered, clean }
}

/// Whether the line that `text` begins with has a numbered move among its first numbers.
pub(crate) fn holds_numbered_move(text: &str) -> bool {
    let digits = glance(text).match_indices(|letter: char| letter.is_ascii_digit());
    digits.take(4).any(|(place, _)| {
        let line = likeness(&text[place..]);
        line.numbered && line.clean
    })
}

/// Where the first tag of the line that `text` begins with stands. One that is only meant as a
/// tag counts, so that it is refused and not passed over.
pub(crate) fn first_tag(text: &str) -> Option<usize> {
    let mut brackets = glance(text).match_indices('[').map(|(place, _)| place);
    brackets.find(|&place| opens_tag(&text[place + 1..]))
}

/// Where the last tag of `text` stands.
pub(crate) fn last_tag(text: &str) -> Option<usize> {
    let mut brackets = text.rmatch_indices('[').map(|(place, _)| place);
    brackets.find(|&place| opens_tag(&text[place + 1..]))
}

fn opens_tag(inside: &str) -> bool {
    let (name, rest) = span(inside.trim_start(), fits_name);
    !name.is_empty() && (rest.trim_start().starts_with(is_quote) || header::sets_up(name))
}
