//! The tokens of a record. Comments, variations and annotations yield none.

use mangala_rules::{Pit, Side};

use crate::{Fault, MAX_NESTING, error::excerpt, record::fits_name};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// `12.` or `12...`
    Number(usize),
    Move(Pit),
    /// `25-23`, `1-0`, `1/2-1/2` or `*`.
    Result(&'a str),
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    /// What is still to be read. After a fault, it begins where the fault does.
    pub(crate) rest: &'a str,
    /// How many pit letters at the start of `rest` are known to make up a whole word.
    letters: usize,
}

const DASHES: [char; 4] = ['-', '–', '—', '−'];
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// White space, and the invisible marks that editors and chat apps leave.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\0' | '\x1A')
}

pub(crate) fn is_quote(letter: char) -> bool {
    letter == '"' || CURLY_QUOTES.contains(&letter)
}

/// Splits `text` after its first run of letters that pass `test`.
pub(crate) fn span(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !test(letter)).unwrap_or(text.len()))
}

impl<'a> Lexer<'a> {
    pub(crate) const fn new(rest: &'a str) -> Self {
        Self { rest, letters: 0 }
    }

    /// Passes over white space, and tells whether it held an empty line.
    pub(crate) fn skip_blanks(&mut self) -> bool {
        let blanks;
        (blanks, self.rest) = span(self.rest, is_blank);
        blanks.len() > 1 && blanks.matches('\n').nth(1).is_some()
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
            '+' | '$' => self.rest = span(after, |letter| letter.is_ascii_digit()).1,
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

    fn number_or_result(&mut self) -> Result<Token<'a>, Fault> {
        let is_score = |letter: char| letter.is_ascii_digit() || matches!(letter, '/' | '½');
        let (number, rest) = span(self.rest, is_score);
        if let Some(second) = rest.strip_prefix(DASHES)
            && second.starts_with(is_score)
        {
            let result;
            let length = self.rest.len() - span(second, is_score).1.len();
            (result, self.rest) = self.rest.split_at(length);
            return Ok(Token::Result(result));
        }
        // A number with no dot counts only before a move: in `1. 3 4` the digits mean pits.
        let next = skip_spaces(rest);
        let is_move_number = next.starts_with(['.', '…', ')'])
            || next.starts_with(|letter| Pit::from_letter(letter).is_some());
        let number = number.parse().ok().filter(|_| is_move_number);
        let number = number.ok_or_else(|| self.not_a_move())?;
        self.rest = next.strip_prefix(')').unwrap_or(rest);
        Ok(Token::Number(number))
    }

    fn pit(&mut self, first: char) -> Result<Pit, Fault> {
        if self.letters == 0 {
            if let Some((pit, rest)) = from_and_to(self.rest) {
                self.rest = rest;
                return Ok(pit);
            }
            // The whole word is checked first, so that `Draw` is not played as `D`.
            let (word, rest) = span(self.rest, |letter| matches!(letter, 'A'..='F' | 'a'..='f'));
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

fn skip_spaces(text: &str) -> &str {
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

/// Reads PlayStrategy's `d1e2`. Where a sowing ends follows from where it starts.
fn from_and_to(text: &str) -> Option<(Pit, &str)> {
    let (file, rank, length) = match *text.as_bytes() {
        [file @ b'a'..=b'f', rank, b'a'..=b'f', b'1' | b'2', ..] => (file, rank, 4),
        [
            file @ b'a'..=b'f',
            rank,
            b'-' | b'x',
            b'a'..=b'f',
            b'1' | b'2',
            ..,
        ] => (file, rank, 5),
        _ => return None,
    };
    let below = Pit::new(Side::South, file - b'a' + 1)?;
    match rank {
        b'1' => Some((below, &text[length..])),
        b'2' => Some((below.opposite(), &text[length..])),
        _ => None,
    }
}

fn after_comment(inside: &str) -> Result<&str, Fault> {
    let (_, rest) = inside.split_once('}').ok_or(Fault::Unclosed('{'))?;
    Ok(rest)
}

fn after_variation(mut rest: &str) -> Result<&str, Fault> {
    let mut depth = 1;
    while depth > 0 {
        let place = rest.find(['(', ')', '{']).ok_or(Fault::Unclosed('('))?;
        let bracket = rest.as_bytes()[place];
        rest = &rest[place + 1..];
        match bracket {
            b'{' => rest = after_comment(rest)?,
            b')' => depth -= 1,
            _ if depth == MAX_NESTING => return Err(Fault::TooDeep),
            _ => depth += 1,
        }
    }
    Ok(rest)
}
