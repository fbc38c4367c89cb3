//! The tokens of a record. Comments, variations and marks such as `!?` yield none.

use std::iter;

use mangala_rules::{Pit, Shape, Side, Variant};

use crate::{
    Fault, MAX_NESTING,
    error::excerpt,
    header,
    landing::{self, LandingMove},
    tags::fits_name,
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// `12.` or `12...`
    Number(usize),
    Move(Pit),
    /// Pits by their numbers: `4`, or `36` for two sowings.
    Digits(&'a str),
    /// `87(10)`, in the games that are written so.
    Landing(LandingMove),
    /// The number of `+2`.
    Captured(&'a str),
    /// `25-23`, `1-0`, `1/2-1/2` or `*`. Only the game can tell whether `1-2` is sowings.
    Result(&'a str),
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    /// What is still to be read. After a fault, it begins where the fault does.
    pub(crate) rest: &'a str,
    /// The game in hand, which says what is a pit and what its digits mean.
    pub(crate) variant: Variant,
    /// How many pit letters at the start of `rest` are known to make up a whole word.
    letters: usize,
}

pub(crate) const DASHES: [char; 4] = ['-', '–', '—', '−'];
pub(crate) const HALVES: [&str; 4] = ["1/2", "½", "0.5", "0,5"];
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// White space, and the invisible marks that editors and chat apps leave.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\0' | '\x1A')
}

fn is_quote(letter: char) -> bool {
    letter == '"' || CURLY_QUOTES.contains(&letter)
}

pub(crate) const fn is_pit_digit(letter: char) -> bool {
    matches!(letter, '1'..='6')
}

/// Whether `text` begins with a tag, or with what is meant as one.
pub(crate) fn opens_tag(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|inside| {
        let (name, rest) = span(inside.trim_start(), fits_name);
        !name.is_empty() && (rest.trim_start().starts_with(is_quote) || header::sets_up(name))
    })
}

/// Splits `text` after its first run of letters that pass `test`.
pub(crate) fn span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !test(letter)).unwrap_or(text.len()))
}

impl<'a> Lexer<'a> {
    pub(crate) const fn new(rest: &'a str, variant: Variant) -> Self {
        Self {
            rest,
            variant,
            letters: 0,
        }
    }

    /// A shorter board's moves are read too, so that the rules can name their fault.
    fn is_pit_letter(&self, letter: char) -> bool {
        let shapes = [self.variant.shape(), header::UNNAMED.shape()];
        Pit::from_letter(letter).is_some_and(|pit| shapes.iter().any(|shape| shape.has(pit)))
    }

    /// What has been read since `place` was the rest.
    pub(crate) fn read_since(&self, place: &'a str) -> &'a str {
        &place[..place.len() - self.rest.len()]
    }

    /// Passes over white space, and counts its line breaks.
    pub(crate) fn skip_blanks(&mut self) -> usize {
        let blanks;
        (blanks, self.rest) = span(self.rest, is_blank);
        blanks.bytes().filter(|&byte| byte == b'\n').count()
    }

    /// Passes over the text that `fault` is about. Past an open bracket, only a tag is a sure
    /// sign of the next game.
    pub(crate) fn skip_fault(&mut self, fault: &Fault) {
        match fault {
            Fault::BadTag(_) => self.skip_line(),
            Fault::Unclosed(_) | Fault::TooDeep => {
                self.rest = &self.rest[next_header(self.rest).unwrap_or(self.rest.len())..];
            }
            _ => {
                let after = &self.rest[self.rest.ceil_char_boundary(1)..];
                self.rest = span(after, |letter| {
                    !is_blank(letter) && !matches!(letter, '[' | '{')
                })
                .1;
            }
        }
    }

    pub(crate) const fn is_in_word(&self) -> bool {
        self.letters > 0
    }

    pub(crate) fn is_at_end_of_line(&self) -> bool {
        skip_spaces(self.rest).starts_with('\n')
    }

    pub(crate) fn skip_line(&mut self) {
        self.rest = span(self.rest, |letter| letter != '\n').1;
    }

    /// Reads one token, or passes over one thing that is none.
    pub(crate) fn step(&mut self) -> Result<Option<Token<'a>>, Fault> {
        let mut letters = self.rest.chars();
        let Some(first) = letters.next() else {
            return Ok(None);
        };
        let after = letters.as_str();
        match first {
            '[' => return self.tag(after).map(Some),
            '0'..='9' | '½' => return self.number_or_result().map(Some),
            '*' => {
                self.rest = after;
                return Ok(Some(Token::Result("*")));
            }
            '{' => self.rest = after_comment(after)?,
            '(' => self.rest = after_variation(after)?,
            ';' | '%' => self.skip_line(),
            '+' => return Ok(self.capture_mark(after)),
            '$' => self.rest = span(after, |letter| letter.is_ascii_digit()).1,
            '!' | '?' | '#' | '.' | '…' | ',' => self.rest = after,
            _ if is_blank(first) => self.rest = after,
            _ => return self.pit(first).map(|pit| Some(Token::Move(pit))),
        }
        Ok(None)
    }

    fn tag(&mut self, inside: &'a str) -> Result<Token<'a>, Fault> {
        let (name, rest) = span(skip_spaces(inside), fits_name);
        let value = tag_value(skip_spaces(rest)).filter(|_| !name.is_empty());
        let (value, rest) = value.ok_or_else(|| Fault::BadTag(excerpt(self.rest)))?;
        self.rest = rest;
        Ok(Token::Tag { name, value })
    }

    /// Reads `+2` or `+ 2`. After a space, a move number or a result is not the count.
    fn capture_mark(&mut self, after: &'a str) -> Option<Token<'a>> {
        let spaced = skip_spaces(after);
        let (count, rest) = span(spaced, |letter| letter.is_ascii_digit());
        let is_other = || rest.starts_with(['.', '…', ')']) || after_result(spaced).is_some();
        if count.is_empty() || spaced.len() < after.len() && is_other() {
            self.rest = after;
            return None;
        }
        self.rest = rest;
        Some(Token::Captured(count))
    }

    fn number_or_result(&mut self) -> Result<Token<'a>, Fault> {
        if let Some(rest) = after_result(self.rest) {
            let result;
            (result, self.rest) = self.rest.split_at(self.rest.len() - rest.len());
            return Ok(Token::Result(result));
        }
        let (digits, rest) = span(self.rest, |letter| letter.is_ascii_digit());
        // A number with no dot counts only before a letter: in `1. 3 4` the digits mean pits.
        let next = skip_spaces(rest);
        let is_move_number = next.starts_with(['.', '…', ')'])
            || next.starts_with(|letter| self.is_pit_letter(letter));
        if is_move_number {
            let number = digits.parse().map_err(|_| self.not_a_move())?;
            self.rest = next.strip_prefix(')').unwrap_or(rest);
            return Ok(Token::Number(number));
        }
        if landing::is_used_in(self.variant) {
            let written;
            (written, self.rest) = LandingMove::read(self.rest).ok_or_else(|| self.not_a_move())?;
            return Ok(Token::Landing(written));
        }
        let goes_on = |letter: char| letter.is_alphanumeric() || matches!(letter, '/' | ':');
        if rest.starts_with(goes_on) || !digits.chars().all(is_pit_digit) {
            return Err(self.not_a_move());
        }
        self.rest = rest;
        Ok(Token::Digits(digits))
    }

    fn pit(&mut self, first: char) -> Result<Pit, Fault> {
        if self.letters == 0 {
            if let Some((pit, rest)) = from_and_to(self.rest, self.variant.shape()) {
                self.rest = rest;
                return Ok(pit);
            }
            // The whole word is checked first, so that `Draw` is not played as `D`.
            let (word, rest) = span(self.rest, |letter| self.is_pit_letter(letter));
            let (digits, after) = span(rest, |letter| letter.is_ascii_digit());
            if rest.starts_with(char::is_alphabetic)
                || !(digits.is_empty() || after.starts_with('.'))
            {
                return Err(self.not_a_move());
            }
            self.letters = word.len();
        }
        let pit = Pit::from_letter(first).ok_or_else(|| self.not_a_move())?;
        self.letters -= 1;
        self.rest = &self.rest[1..];
        Ok(pit)
    }

    fn not_a_move(&self) -> Fault {
        let line = excerpt(self.rest);
        Fault::NotAMove(span(&line, |letter| !is_blank(letter)).0.into())
    }
}

pub(crate) fn skip_spaces(text: &str) -> &str {
    span(text, |letter| is_blank(letter) && letter != '\n').1
}

/// Reads `"value"]`. A quote that no bracket follows is part of the value, escaped or not.
fn tag_value(text: &str) -> Option<(String, &str)> {
    let mut letters = text.chars();
    let straight = letters.next().filter(|&letter| is_quote(letter))? == '"';
    let mut value = String::new();
    loop {
        let letter = letters.next().filter(|&letter| letter != '\n')?;
        let rest = letters.as_str();
        if letter == '\\' && rest.starts_with(['"', '\\']) {
            value.extend(letters.next());
            continue;
        }
        let closes = letter == '"' || (!straight && is_quote(letter));
        if closes && let Some(rest) = skip_spaces(rest).strip_prefix(']') {
            return Some((value, rest));
        }
        value.push(letter);
    }
}

/// Reads PlayStrategy's `d1e2`, where `a1` is `A`, and `a2` is the pit that faces it. Where a
/// sowing ends follows from where it starts.
fn from_and_to(text: &str, shape: Shape) -> Option<(Pit, &str)> {
    let (file, rank, length) = match *text.as_bytes() {
        [file @ b'a'..=b'i', rank, b'a'..=b'i', b'1' | b'2', ..] => (file, rank, 4),
        [
            file @ b'a'..=b'i',
            rank,
            b'-' | b'x',
            b'a'..=b'i',
            b'1' | b'2',
            ..,
        ] => (file, rank, 5),
        _ => return None,
    };
    let below = Pit::new(Side::South, file - b'a' + 1).filter(|&pit| shape.has(pit))?;
    match rank {
        b'1' => Some((below, &text[length..])),
        b'2' => Some((shape.opposite(below), &text[length..])),
        _ => None,
    }
}

/// What follows two or more scores that dashes join.
fn after_result(text: &str) -> Option<&str> {
    fn after_score(text: &str) -> Option<&str> {
        let (digits, rest) = span(text, |letter| letter.is_ascii_digit());
        let half = HALVES.iter().find_map(|half| text.strip_prefix(half));
        half.or((!digits.is_empty()).then_some(rest))
    }
    fn after_next(text: &str) -> Option<&str> {
        let spaced = || {
            text.strip_prefix(' ')?
                .strip_prefix(DASHES)?
                .strip_prefix(' ')
        };
        after_score(text.strip_prefix(DASHES).or_else(spaced)?)
    }
    iter::successors(after_next(after_score(text)?), |rest| after_next(rest)).last()
}

/// Where the first line of `text` that opens with a tag begins, not counting its first.
fn next_header(text: &str) -> Option<usize> {
    let mut ends = text.match_indices('\n').map(|(place, _)| place);
    ends.find(|&end| opens_tag(skip_spaces(&text[end + 1..])))
}

/// A comment does not run through tags to the end of a later game's comment.
fn after_comment(inside: &str) -> Result<&str, Fault> {
    let mut from = 0;
    for (place, brace) in inside.match_indices(['{', '}']) {
        if brace == "}" {
            return Ok(&inside[place + 1..]);
        }
        if next_header(&inside[from..place]).is_some() {
            break;
        }
        from = place;
    }
    Err(Fault::Unclosed('{'))
}

fn after_variation(mut rest: &str) -> Result<&str, Fault> {
    let mut depth = 1;
    while depth > 0 {
        let place = rest.find(['(', ')', '{', '\n']);
        let place = place.ok_or(Fault::Unclosed('('))?;
        let mark = rest.as_bytes()[place];
        rest = &rest[place + 1..];
        match mark {
            b'\n' if opens_tag(skip_spaces(rest)) => return Err(Fault::Unclosed('(')),
            b'\n' => {}
            b'{' => rest = after_comment(rest)?,
            b')' => depth -= 1,
            _ if depth == MAX_NESTING => return Err(Fault::TooDeep),
            _ => depth += 1,
        }
    }
    Ok(rest)
}
