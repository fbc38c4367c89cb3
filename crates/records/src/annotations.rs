//! Comments and variations. They are kept as text while a file is read, and worked out on demand.

use mangala_rules::{Game, GameTree, Pit};

use crate::{
    Record,
    lexer::{Lexer, Token},
};

/// The most moves of a game with its variations.
pub const MAX_TREE_MOVES: usize = 1_000;

/// The most comments and variations that are kept of one line.
const MOST_ANNOTATIONS: usize = 10 * MAX_TREE_MOVES;

/// The comment on the first position. Aualé fails on one that stands before the first move.
pub(crate) const OPENING_COMMENT: &str = "Comment";

/// The comments and variations of one game, as they are written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    kept: Vec<Annotation>,
    left_out: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Annotation {
    anchor: Anchor,
    /// With its brackets.
    text: String,
}

/// Where an annotation stands among the moves of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Anchor {
    /// How many moves stand before it. A comment belongs to the last of them.
    pub(crate) moves: usize,
    /// How many stand before the last word of those. A variation replaces that word.
    pub(crate) before_word: usize,
}

/// A game's comments and variations, worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotated {
    /// The game is its main line.
    pub tree: GameTree,
    /// How many comments and variations were cut short or left out: at an illegal move or another
    /// fault, at [`MAX_TREE_MOVES`], or past the 10,000th of one line.
    pub cut: usize,
}

impl Annotations {
    /// Keeps `text` if it is a comment or a variation.
    pub(crate) fn note(&mut self, text: &str, anchor: Anchor) {
        let says_something = match text.strip_prefix('{') {
            Some(_) => !comment_in(text).is_empty(),
            None => text.starts_with('('),
        };
        if says_something && self.kept.len() < MOST_ANNOTATIONS {
            let text = text.into();
            self.kept.push(Annotation { anchor, text });
        } else if says_something {
            self.left_out += 1;
        }
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// The tree of `record`, the game that these were read with. `None` if the game alone has
    /// more than [`MAX_TREE_MOVES`].
    pub fn apply(&self, record: &Record) -> Option<Annotated> {
        let game = &record.set.game;
        if game.moves().len() > MAX_TREE_MOVES {
            return None;
        }
        let mut annotated = Annotated {
            tree: GameTree::new(game),
            cut: 0,
        };
        let opening = record.tags.get(OPENING_COMMENT).unwrap_or_default();
        annotated.comment(&[], &unescape(opening));
        annotated.annotate(game, self);
        Some(annotated)
    }
}

impl Annotated {
    fn annotate(&mut self, line: &Game, annotations: &Annotations) {
        self.cut += annotations.left_out;
        for Annotation { anchor, text } in &annotations.kept {
            let Anchor { moves, before_word } = *anchor;
            match line.moves().get(..moves) {
                Some(moves) if text.starts_with('{') => self.comment(moves, &comment_in(text)),
                Some(_) => self.vary(line.at(before_word), &text[1..text.len() - 1]),
                None => self.cut += usize::from(text.starts_with('(')),
            }
        }
    }

    fn comment(&mut self, line: &[Pit], text: &str) {
        let both = format!("{} {text}", self.tree.comment(line));
        self.tree.set_comment(line, both.trim_matches(' '));
    }

    /// Adds the variation `text`, which is played from the end of `line`.
    fn vary(&mut self, mut line: Game, text: &str) {
        let mut lexer = Lexer::new(text, line.variant());
        let mut inner = Annotations::default();
        let first = line.moves().len();
        let mut before_word = first;
        let mut is_whole = true;
        while is_whole && !lexer.rest.is_empty() {
            let place = lexer.rest;
            let length = line.moves().len();
            let is_in_word = lexer.is_in_word();
            is_whole = match lexer.step() {
                Ok(Some(Token::Move(pit))) => line.play(pit).is_ok(),
                Ok(Some(Token::Landing(written))) => line.play(written.pit(&line)).is_ok(),
                Ok(Some(Token::Digits(word))) => word.bytes().all(|digit| {
                    let pit = Pit::new(line.position().turn(), digit - b'0');
                    pit.is_some_and(|pit| line.play(pit).is_ok())
                }),
                Ok(_) => {
                    // A comment that opens a variation goes with its first move.
                    let moves = length.max(first + 1);
                    inner.note(lexer.read_since(place), Anchor { moves, before_word });
                    true
                }
                Err(_) => false,
            };
            is_whole &= line.moves().len() <= MAX_TREE_MOVES;
            if line.moves().len() > length && !is_in_word {
                before_word = length;
            }
        }
        let room = MAX_TREE_MOVES.saturating_sub(self.tree.move_count());
        let fitting = self.tree.shared_length(line.moves()) + room;
        self.cut += usize::from(!is_whole || line.moves().len() > fitting);
        line.rewind(fitting);
        self.tree.add(line.moves()).expect("the moves were played");
        self.annotate(&line, &inner);
    }
}

/// The words of a comment, on one line, without commands such as a clock's `[%clk 0:05:00]`.
fn comment_in(braces: &str) -> String {
    let mut parts = braces[1..braces.len() - 1].split("[%");
    let first = parts.next();
    let others = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    let words = first
        .into_iter()
        .chain(others)
        .flat_map(str::split_whitespace);
    unescape(&Vec::from_iter(words).join(" "))
}

/// A comment as words that can stand in braces. OGN has no escapes, so a letter that would end
/// the comment or its variation, or be lost in it, is written by its number, as in HTML.
pub(crate) fn escape(comment: &str, is_in_variation: bool) -> String {
    let mut escaped = String::new();
    for (place, letter) in comment.char_indices() {
        let next = comment[place + letter.len_utf8()..].chars().next();
        let is_special = match letter {
            '{' | '}' | '[' => true,
            ')' => is_in_variation,
            '&' => next == Some('#'),
            ' ' => next == Some(' '),
            _ => letter.is_whitespace() || letter.is_control(),
        };
        match is_special {
            true => escaped += &format!("&#{};", u32::from(letter)),
            false => escaped.push(letter),
        }
    }
    escaped
}

fn unescape(text: &str) -> String {
    let mut parts = text.split("&#");
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let numbered = (part.split_once(';'))
            .and_then(|(number, rest)| Some((char::from_u32(number.parse().ok()?)?, rest)));
        match numbered {
            Some((letter, rest)) => plain += &format!("{letter}{rest}"),
            None => plain += &format!("&#{part}"),
        }
    }
    plain
}
