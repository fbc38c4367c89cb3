//! Tells the lines of a record from the words people put around it: a title, a greeting, a
//! signature.

use mangala_rules::{Pit, Position, Side, Variant};

use crate::{
    header::UNNAMED,
    landing::opens_togyzkumalak,
    lexer::{Lexer, Token, is_pit_digit, opens_tag, skip_spaces},
};

/// A line is judged by its beginning, so that one endless line is not scanned over and over.
const JUDGED_BYTES: usize = 400;

fn line_start(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(JUDGED_BYTES)];
    head.split('\n').next().unwrap_or(head)
}

#[derive(Clone, Copy)]
struct MoveNumber {
    value: usize,
    /// Whether a full stop or a bracket follows it.
    is_punctuated: bool,
}

/// How much the beginning of a line looks like moves. Names such as `Ece` and words such as `bad`
/// are made of pit letters, so letters alone say little.
#[derive(Default)]
pub(crate) struct Likeness {
    /// The move number before the first move.
    opening: Option<MoveNumber>,
    /// Moves that follow a punctuated number.
    numbered: usize,
    /// Moves as letters.
    letters: usize,
    /// Those that are a word by themselves.
    lone: usize,
    /// Those at the start that take turns, as in Oware.
    alternating: usize,
    /// Whether South has one, and North.
    sides: [bool; 2],
    /// Words made of pit digits.
    digits: usize,
    /// Whether the moves run into a word that a record would not hold.
    broken: bool,
    /// The bytes up to the end of the last move, or of a result.
    length: usize,
}

impl Likeness {
    /// Judges the line that `text` begins with.
    pub(crate) fn of(text: &str) -> Self {
        Self::in_game(text, UNNAMED)
    }

    /// The same, where the game is known.
    pub(crate) fn in_game(text: &str, variant: Variant) -> Self {
        let line = line_start(text);
        let mut lexer = Lexer::new(line, variant);
        let mut likeness = Self::default();
        let mut number = None;
        while !lexer.rest.is_empty() {
            let began_word = !lexer.is_in_word();
            match lexer.step() {
                Ok(Some(Token::Number(value))) if number.is_none() => {
                    let is_punctuated = !skip_spaces(lexer.rest).starts_with(char::is_alphabetic);
                    number = Some(MoveNumber {
                        value,
                        is_punctuated,
                    });
                    continue;
                }
                Ok(Some(Token::Move(pit))) if likeness.digits == 0 => {
                    likeness.count_letter(pit, began_word && !lexer.is_in_word());
                }
                Ok(Some(Token::Digits(_) | Token::Landing(_))) if likeness.letters == 0 => {
                    likeness.digits += 1
                }
                Ok(None | Some(Token::Captured(_))) => continue,
                Ok(Some(Token::Result(_))) => {
                    likeness.length = line.len() - lexer.rest.len();
                    break;
                }
                Ok(Some(Token::Tag { .. })) => break,
                // A comment or a variation may close on a later line.
                Err(_) if lexer.rest.starts_with(['{', '(']) => break,
                Ok(Some(_)) | Err(_) => {
                    likeness.broken = true;
                    break;
                }
            }
            if likeness.length == 0 {
                likeness.opening = number;
            }
            likeness.numbered +=
                usize::from(number.take().is_some_and(|number| number.is_punctuated));
            likeness.length = line.len() - lexer.rest.len();
        }
        likeness
    }

    fn count_letter(&mut self, pit: Pit, is_lone: bool) {
        let in_turn = self.alternating == self.letters && pit.side() == Side::ALL[self.letters % 2];
        self.alternating += usize::from(in_turn);
        self.letters += 1;
        self.lone += usize::from(is_lone);
        self.sides[pit.side().index()] = true;
    }

    /// It opens with a move number and a pit letter.
    pub(crate) const fn is_numbered(&self) -> bool {
        self.opening.is_some() && self.letters > 0
    }

    /// It holds a pit letter, and no word that a record would not.
    pub(crate) const fn is_clean(&self) -> bool {
        self.letters > 0 && !self.broken
    }

    /// It holds a pit digit, and no word that a record would not.
    pub(crate) const fn has_digits(&self) -> bool {
        self.digits > 0 && !self.broken
    }

    /// It would be moves next to other moves, however few it holds.
    pub(crate) const fn could_go_on(&self) -> bool {
        self.has_digits() || self.is_clean() && (self.lone > 0 || self.is_numbered())
    }

    /// It opens with move 1.
    pub(crate) const fn begins_game(&self) -> bool {
        matches!(self.opening, Some(MoveNumber { value: 1, .. }))
    }

    /// It is moves wherever it stands, if perhaps with a mistake further on.
    pub(crate) fn is_evident(&self) -> bool {
        if self.digits > 0 {
            return self.has_digits() && self.digits + usize::from(self.begins_game()) >= 3;
        }
        let spaced = self.lone >= 2 && (self.is_clean() || self.is_numbered());
        self.alternating >= 4
            || self.sides == [true; 2] && (spaced || self.numbered >= 2)
            || self.is_clean() && self.opening.is_some_and(|number| number.is_punctuated)
    }
}

/// What ends the words of a line, and where.
pub(crate) enum Resumption {
    /// A tag, or what is meant as one, so that it is refused and not passed over.
    Tag(usize),
    Moves(usize),
    EndOfLine,
}

/// Where the record resumes in the line that `text` begins with.
pub(crate) fn resumption(text: &str) -> Resumption {
    let mut in_word = false;
    let mut judged = 0;
    for (place, letter) in text.char_indices() {
        match letter {
            '\n' => break,
            '[' if opens_tag(&text[place..]) => return Resumption::Tag(place),
            '0'..='9' | 'A'..='F' | 'a'..='f' if !in_word && place >= judged => {
                let likeness = Likeness::of(&text[place..]);
                if likeness.is_evident() || opens_togyzkumalak(&text[place..]) {
                    return Resumption::Moves(place);
                }
                judged = place + likeness.length;
            }
            _ => {}
        }
        in_word = letter.is_alphanumeric();
    }
    Resumption::EndOfLine
}

/// The moves after a label such as `Final:`, if `text` begins with one.
pub(crate) fn after_label(text: &str) -> Option<&str> {
    let line = line_start(text);
    let label = &line[..line.find(':')?];
    let opens_with_move = label.contains(' ') && Likeness::of(label).lone > 0;
    if opens_with_move || label.contains(['{', '(', ';', '%']) {
        return None;
    }
    match resumption(line) {
        Resumption::Moves(place) if line[..place].trim_end().ends_with(':') => Some(&text[place..]),
        _ => None,
    }
}

fn is_in_position(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-'
}

/// The last position that is written among `words`.
pub(crate) fn last_position(words: &str) -> Option<Position> {
    let words = words.rsplit(|letter| !is_in_position(letter));
    (words.filter(|word| word.contains('-'))).find_map(|word| word.parse().ok())
}

/// What follows the position that `text` begins with, and the word `moves` if that comes next.
pub(crate) fn after_position(text: &str) -> Option<&str> {
    let word = line_start(text)
        .split(|letter| !is_in_position(letter))
        .next()?;
    last_position(word)?;
    let rest = &text[word.len()..];
    let moves = skip_spaces(rest).strip_prefix("moves");
    Some(moves.map_or(rest, |moves| moves.trim_start_matches(':')))
}

/// Whether `text` begins with lines such as `1 4 5` and `2 1 6`, whose first digits may count them.
pub(crate) fn counts_its_lines(text: &str) -> bool {
    let mut lines = text[..text.floor_char_boundary(JUDGED_BYTES)].lines();
    ["1", "2"].into_iter().all(|count| {
        let line = lines.find(|line| !line.trim().is_empty());
        let mut words = line.unwrap_or_default().split_whitespace();
        words.next() == Some(count)
            && words
                .next()
                .is_some_and(|word| word.starts_with(is_pit_digit))
    })
}

/// Where the last tag of `text` stands.
pub(crate) fn last_tag(text: &str) -> Option<usize> {
    let mut brackets = text.rmatch_indices('[').map(|(place, _)| place);
    brackets.find(|&place| opens_tag(&text[place..]))
}
