//! Splits a file into games.

use std::mem;

use crate::{
    Fault, MAX_BYTES, MAX_GAMES, MAX_TAGS, ReadError, Tags,
    draft::{Draft, Read},
    encoding,
    lexer::{Lexer, Token},
    prose,
};

/// Reads every game of an OGN or PlayStrategy PGN file: at least one, or an error.
///
/// The text may be UTF-8, UTF-16 or Windows-1254. Comments and variations are passed over.
///
/// # Errors
/// At the first fault in any game, or past one of this crate's limits.
pub fn read(bytes: &[u8]) -> Result<Vec<Read>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = encoding::decode(bytes);
    let mut reader = Reader {
        lexer: Lexer::new(&text),
        last_tag: prose::last_tag(&text).map(|place| text.len() - place),
        at: text.len(),
        state: State::Between,
        games: Vec::new(),
    };
    if let Err(fault) = reader.read_all() {
        return Err(ReadError::Game {
            game: reader.games.len() + 1,
            line: text[..text.len() - reader.at].matches('\n').count() + 1,
            fault,
        });
    }
    match reader.games.len() {
        0 => Err(ReadError::NoGame),
        1..=MAX_GAMES => Ok(reader.games),
        _ => Err(ReadError::TooManyGames),
    }
}

/// Places in the text are counted back from its end, as the length of what is left there.
struct Reader<'a> {
    lexer: Lexer<'a>,
    last_tag: Option<usize>,
    /// The place that a fault would be blamed on.
    at: usize,
    state: State,
    games: Vec<Read>,
}

enum State {
    Between,
    /// Among the tags of a game that begins at this place.
    Header(Tags, usize),
    Moves(Draft),
}

impl Reader<'_> {
    fn read_all(&mut self) -> Result<(), Fault> {
        loop {
            let gap = self.lexer.skip_blanks();
            if self.lexer.rest.is_empty() || self.games.len() > MAX_GAMES {
                return self.close(None);
            }
            if self.skip_prose(gap) {
                continue;
            }
            self.at = self.lexer.rest.len();
            match self.lexer.step()? {
                Some(Token::Tag { name, value }) => self.tag(name, &value, gap)?,
                Some(Token::Number(number)) => self.number(number)?,
                Some(Token::Move(pit)) => self.draft()?.play(pit)?,
                Some(Token::Result(result)) => self.close(Some(result))?,
                None => {}
            }
        }
    }

    /// Passes over words that are no part of a game. `gap` is whether an empty line came before.
    fn skip_prose(&mut self, gap: bool) -> bool {
        let rest = self.lexer.rest;
        if rest.starts_with(['{', ';', '%']) {
            return false;
        }
        let is_prose = match self.state {
            State::Between => !self.moves_begin(),
            // Aualé writes no result after an unfinished game, so words may follow its moves.
            State::Moves(_) if gap && rest.starts_with(char::is_alphabetic) => {
                !prose::likeness(rest).clean && !prose::holds_numbered_move(rest)
            }
            State::Header(..) | State::Moves(_) => false,
        };
        if !is_prose {
            return false;
        }
        match prose::first_tag(rest) {
            Some(0) => return false,
            Some(place) => self.lexer.rest = &rest[place..],
            None => self.lexer.skip_line(),
        }
        true
    }

    /// Whether a game with no tags begins here. Above a tag, a title is the likelier reading.
    fn moves_begin(&self) -> bool {
        let rest = self.lexer.rest;
        let line = prose::likeness(rest);
        match self.last_tag {
            Some(tag) if tag <= rest.len() => line.numbered && line.clean,
            Some(_) => line.numbered,
            None => line.numbered || line.clean,
        }
    }

    fn tag(&mut self, name: &str, value: &str, gap: bool) -> Result<(), Fault> {
        // A game with no moves is only its tags: the next shows by repeating one.
        let same_game = matches!(&self.state, State::Header(tags, _)
            if tags.place(name).is_none_or(|place| place > 0 && !gap));
        if !same_game {
            self.close(None)?;
            self.state = State::Header(Tags::default(), self.at);
        }
        if let State::Header(tags, _) = &mut self.state {
            tags.set(name, value);
            if tags.iter().len() > MAX_TAGS {
                return Err(Fault::TooManyTags);
            }
        }
        Ok(())
    }

    fn number(&mut self, number: usize) -> Result<(), Fault> {
        if number == 1 && self.draft()?.number > Some(1) {
            self.close(None)?;
        }
        self.draft()?.number = Some(number);
        Ok(())
    }

    /// The game whose moves are being read, begun now if need be.
    fn draft(&mut self) -> Result<&mut Draft, Fault> {
        match self.state {
            State::Moves(ref mut draft) => Ok(draft),
            State::Between | State::Header(..) => {
                self.state = State::Moves(self.take_draft()?);
                self.draft()
            }
        }
    }

    fn take_draft(&mut self) -> Result<Draft, Fault> {
        match mem::replace(&mut self.state, State::Between) {
            State::Between => Draft::new(Tags::default()),
            State::Header(tags, start) => Draft::new(tags).inspect_err(|_| self.at = start),
            State::Moves(draft) => Ok(draft),
        }
    }

    fn close(&mut self, result: Option<&str>) -> Result<(), Fault> {
        if !matches!(self.state, State::Between) {
            let game = self.take_draft()?.finish(result);
            self.games.push(game);
        }
        Ok(())
    }
}
