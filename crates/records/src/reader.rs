//! Splits a file into games.

use std::{borrow::Cow, mem};

use mangala_files::FileError;
use mangala_rules::{Position, Variant};

use crate::{
    Annotations, Fault, MAX_BYTES, MAX_GAMES, MAX_TAGS, ReadError, Reading, Skipped, Tags,
    annotations::Anchor,
    draft::Draft,
    header,
    lexer::{Lexer, Token, opens_tag},
    prose::{self, Likeness, Resumption},
};

/// Reads the games of an OGN or PGN file. One with a fault is skipped and named.
///
/// ```
/// let reading = mangala_records::read_each(b"1. F f *\n1. F F *\n1. A a *")?;
/// assert_eq!((reading.games.len(), reading.skipped[0].game), (2, 2));
/// # Ok::<(), mangala_records::ReadError>(())
/// ```
///
/// # Errors
/// If the file holds no game, or is past a limit as a whole.
pub fn read_each(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_text(&mangala_files::decode(bytes)?)
}

/// The same for a file that is text already.
///
/// # Errors
/// As [`read_each`].
pub fn read_text(text: &str) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(FileError::TooLarge.into());
    }
    let text = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => Cow::from(text),
    };
    let mut reader = Reader {
        lexer: Lexer::new(&text, header::UNNAMED),
        last_tag: prose::last_tag(&text).map(|place| text.len() - place),
        counted_to: &text,
        line: 1,
        section: Section::Between,
        fault: None,
        start: None,
        annotations: Annotations::default(),
        before_word: 0,
        reading: Reading::default(),
    };
    reader.read_all();
    match reader.reading.count() {
        0 => Err(ReadError::NoGame),
        1..=MAX_GAMES => Ok(reader.reading),
        _ => Err(ReadError::TooManyGames),
    }
}

/// A place in the text is what is left of the text there.
struct Reader<'a> {
    lexer: Lexer<'a>,
    /// How much is left at the last tag.
    last_tag: Option<usize>,
    /// How far lines have been counted, so that none is counted twice.
    counted_to: &'a str,
    line: usize,
    section: Section<'a>,
    /// The first fault of the game in hand, and its place.
    fault: Option<(&'a str, Fault)>,
    /// A position among the words above its moves, from which they are played.
    start: Option<Position>,
    /// Its comments and variations so far, and how many of its moves stand before the latest word.
    annotations: Annotations,
    before_word: usize,
    reading: Reading,
}

enum Section<'a> {
    Between,
    /// Among the tags of a game that begins at this place.
    Header(Tags, &'a str),
    Moves(Box<Draft>),
    /// Among the moves of a game with a fault, and past this move number.
    Skipping(Option<usize>),
}

impl<'a> Reader<'a> {
    fn read_all(&mut self) {
        loop {
            let breaks = self.lexer.skip_blanks();
            if self.lexer.rest.is_empty() || self.reading.count() > MAX_GAMES {
                return self.close(None);
            }
            let before = self.lexer.rest;
            if self.skip_prose(breaks) {
                self.note_start(self.lexer.read_since(before));
                continue;
            }
            let place = self.lexer.rest;
            let moves = self.moves();
            let is_in_word = self.lexer.is_in_word();
            self.lexer.variant = self.variant();
            match self.lexer.step() {
                Ok(Some(token)) => {
                    if matches!(token, Token::Move(_) | Token::Digits(_) | Token::Landing(_))
                        && !is_in_word
                    {
                        self.before_word = moves;
                    }
                    self.take(token, place, breaks);
                }
                Ok(None) => self.note(self.lexer.read_since(place), moves, breaks),
                Err(fault) => self.recover(fault, breaks),
            }
        }
    }

    /// Keeps a comment or a variation. A comment on the line of a result is that game's last word.
    fn note(&mut self, text: &str, moves: usize, breaks: usize) {
        // PlayOK's mark for a game that ended with an empty row.
        if text == "{zero}" {
            return;
        }
        let reading = &mut self.reading;
        let last_was_read = reading
            .skipped
            .last()
            .is_none_or(|skipped| skipped.game < reading.count());
        let follows_result = matches!(self.section, Section::Between)
            && breaks == 0
            && text.starts_with('{')
            && last_was_read;
        match reading.games.last().zip(reading.annotations.last_mut()) {
            Some((game, annotations)) if follows_result => {
                let moves = game.record.set.game.moves().len();
                let before_word = moves;
                annotations.note(text, Anchor { moves, before_word });
            }
            _ => {
                let before_word = self.before_word.min(moves);
                self.annotations.note(text, Anchor { moves, before_word });
            }
        }
    }

    /// Keeps a position that stands among `words`, unless it only says where the last game ended.
    fn note_start(&mut self, words: &str) {
        let last = self.reading.games.last();
        let end = last.map(|game| game.record.set.game.position());
        let is_ahead = matches!(self.section, Section::Between | Section::Header(..));
        let found = prose::last_position(words).filter(|&found| is_ahead && Some(found) != end);
        self.start = found.or(self.start);
    }

    /// Which game is in hand, or is about to begin.
    fn variant(&self) -> Variant {
        let rest = self.lexer.rest;
        let mut tags = match &self.section {
            Section::Moves(draft) => return draft.variant(),
            Section::Header(tags, _) if rest.starts_with(char::is_alphanumeric) => tags.clone(),
            Section::Between => Tags::default(),
            Section::Header(..) | Section::Skipping(_) => return self.lexer.variant,
        };
        add_start(&mut tags, self.start);
        header::evident_variant(&tags, rest).unwrap_or(header::UNNAMED)
    }

    /// How many moves the game in hand has.
    fn moves(&self) -> usize {
        match &self.section {
            Section::Moves(draft) => draft.moves(),
            _ => 0,
        }
    }

    /// Passes over words that are no part of a game. `breaks` line breaks came before them.
    fn skip_prose(&mut self, breaks: usize) -> bool {
        let rest = self.lexer.rest;
        if let Some(after) = rest.strip_prefix(';') {
            // People also put semicolons between moves.
            let is_among_moves = matches!(self.section, Section::Moves(_)) && breaks == 0;
            let separates =
                is_among_moves && Likeness::in_game(after, self.lexer.variant).could_go_on();
            self.lexer.rest = if separates { after } else { rest };
            return separates;
        }
        let is_word = rest.starts_with(char::is_alphabetic);
        match self.section {
            Section::Between | Section::Header(..)
                if let Some(after) = prose::after_position(rest) =>
            {
                self.lexer.rest = after;
                true
            }
            Section::Between if rest.starts_with(['{', '%']) || self.moves_begin(breaks) => false,
            Section::Between => match prose::resumption(rest) {
                Resumption::Tag(place) | Resumption::Moves(place) => {
                    self.lexer.rest = &rest[place..];
                    place > 0
                }
                Resumption::EndOfLine => self.skip_line(),
            },
            Section::Header(..) if is_word => {
                let moves = prose::after_label(rest);
                moves.map(|moves| self.lexer.rest = moves).is_some()
            }
            Section::Moves(_) | Section::Skipping(_) if is_word && breaks > 0 => {
                self.skip_words_below_moves(breaks > 1)
            }
            _ => false,
        }
    }

    fn skip_words_below_moves(&mut self, gap: bool) -> bool {
        let rest = self.lexer.rest;
        if let Some(moves) =
            prose::after_label(rest).filter(|after| Likeness::of(after).begins_game())
        {
            self.close(None);
            self.lexer.rest = moves;
            return true;
        }
        // Aualé writes no result after an unfinished game, so words may follow its moves.
        if !gap || Likeness::in_game(rest, self.lexer.variant).is_clean() {
            return false;
        }
        match prose::resumption(rest) {
            Resumption::Tag(place) => {
                self.lexer.rest = &rest[place..];
                true
            }
            Resumption::Moves(_) => false,
            Resumption::EndOfLine => self.skip_line(),
        }
    }

    fn skip_line(&mut self) -> bool {
        self.lexer.skip_line();
        true
    }

    /// Whether a game with no tags begins here. Above a tag, a title is the likelier reading.
    fn moves_begin(&self, breaks: usize) -> bool {
        let rest = self.lexer.rest;
        let line = Likeness::of(rest);
        let follows_result = breaks == 0 && self.reading.count() > 0;
        follows_result && line.could_go_on()
            || match self.last_tag {
                Some(tag) if tag <= rest.len() => line.is_numbered() && line.is_clean(),
                Some(_) => line.is_numbered(),
                None => line.is_numbered() || line.is_clean(),
            }
    }

    fn take(&mut self, token: Token<'a>, place: &'a str, breaks: usize) {
        match token {
            Token::Tag { name, value } => self.tag(name, &value, place, breaks > 1),
            Token::Number(number) => self.number(number, place),
            Token::Move(pit) => self.in_draft(place, |draft| draft.take_letter(pit)),
            Token::Digits(word) => self.in_draft(place, |draft| draft.take_digits(word, place)),
            Token::Landing(written) => self.in_draft(place, |draft| draft.take_landing(written)),
            Token::Captured(count) => self.in_draft(place, |draft| draft.take_capture_mark(count)),
            Token::Result(word) => self.result(word, place),
        }
    }

    fn tag(&mut self, name: &str, value: &str, place: &'a str, gap: bool) {
        // A game with no moves is only its tags: the next shows by repeating one.
        let same_game = matches!(&self.section, Section::Header(tags, _)
            if tags.place(name).is_none_or(|place| place > 0 && !gap));
        if !same_game {
            self.begin_header(place);
        }
        if let Section::Header(tags, _) = &mut self.section
            && tags.iter().len() <= MAX_TAGS
        {
            tags.set(name, value);
            if tags.iter().len() > MAX_TAGS {
                self.fault.get_or_insert((place, Fault::TooManyTags));
            }
        }
    }

    fn begin_header(&mut self, place: &'a str) {
        self.close(None);
        // Words between a game and the next one's tags are about the first.
        self.start.take_if(|_| self.reading.count() > 0);
        self.section = Section::Header(Tags::default(), place);
    }

    fn number(&mut self, number: usize, place: &'a str) {
        if number == 1 && self.latest_number() > Some(1) {
            self.close(None);
        }
        self.in_draft(place, |draft| draft.take_number(number));
        if let Section::Skipping(latest) = &mut self.section {
            *latest = Some(number);
        }
    }

    const fn latest_number(&self) -> Option<usize> {
        match &self.section {
            Section::Moves(draft) => draft.number(),
            Section::Skipping(number) => *number,
            Section::Between | Section::Header(..) => None,
        }
    }

    fn result(&mut self, word: &'a str, place: &'a str) {
        if matches!(self.section, Section::Between) {
            return;
        }
        let after = self.lexer.rest;
        let mut is_sowings = false;
        self.in_draft(place, |draft| {
            is_sowings = draft.is_sowings(word, after)?;
            if is_sowings {
                draft.take_digits(word, place)?;
            }
            Ok(())
        });
        let ends_game = match self.section {
            // The moves of another game may look like scores.
            Section::Skipping(_) => {
                word == "*" || self.lexer.is_at_end_of_line() || Likeness::of(after).begins_game()
            }
            _ => !is_sowings,
        };
        if ends_game {
            self.close(Some(word));
        }
    }

    /// Notes a fault in the text itself, and passes over that text.
    fn recover(&mut self, fault: Fault, breaks: usize) {
        let place = self.lexer.rest;
        let begins_game = match self.section {
            Section::Between => true,
            Section::Header(..) => false,
            Section::Moves(_) | Section::Skipping(_) => breaks > 0 && opens_tag(place),
        };
        if begins_game {
            self.begin_header(place);
        }
        let is_in_header = matches!(
            (&self.section, &fault),
            (Section::Header(..), Fault::BadTag(_))
        );
        self.lexer.skip_fault(&fault);
        if is_in_header {
            self.fault.get_or_insert((place, fault));
        } else {
            self.in_draft(place, |_| Err(fault));
        }
    }

    /// Hands the game to `step`, begun now if need be, unless it is being skipped.
    fn in_draft(&mut self, place: &'a str, step: impl FnOnce(&mut Draft) -> Result<(), Fault>) {
        self.begin_moves(place);
        if let Section::Moves(draft) = &mut self.section
            && let Err(fault) = step(draft)
        {
            self.fault = Some((place, fault));
            self.section = Section::Skipping(draft.number());
        }
    }

    fn begin_moves(&mut self, place: &'a str) {
        let (mut tags, start) = match &mut self.section {
            Section::Between => (Tags::default(), place),
            Section::Header(tags, start) => (mem::take(tags), *start),
            Section::Moves(_) | Section::Skipping(_) => return,
        };
        add_start(&mut tags, self.start.take());
        self.section = Section::Skipping(None);
        if self.fault.is_none() {
            match Draft::new(tags, place) {
                Ok(draft) => self.section = Section::Moves(draft.into()),
                Err(fault) => self.fault = Some((start, fault)),
            }
        }
    }

    fn close(&mut self, result: Option<&str>) {
        if let Section::Header(_, start) = self.section {
            self.begin_moves(start);
        }
        let annotations = mem::take(&mut self.annotations);
        if let Section::Moves(draft) = mem::replace(&mut self.section, Section::Between) {
            self.reading.annotations.push(annotations);
            self.reading.games.push(draft.finish(result));
        } else if let Some((place, fault)) = self.fault.take() {
            let passed = &self.counted_to[..self.counted_to.len() - place.len()];
            self.line += passed.matches('\n').count();
            self.counted_to = place;
            self.reading.skipped.push(Skipped {
                game: self.reading.count() + 1,
                line: self.line,
                fault,
            });
        }
    }
}

/// Gives the tags a position that stood among the words above the moves, unless they have one.
fn add_start(tags: &mut Tags, start: Option<Position>) {
    if let (Some(position), None) = (start, tags.get("FEN")) {
        tags.set("FEN", &position.to_string());
    }
}
