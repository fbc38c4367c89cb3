//! One game, while its moves are being read.

use mangala_rules::{Game, IllegalMove, Pit, Set, Step, Variant};

use crate::{
    Fault, MAX_MOVES, Read, Record, Tags, Warning, claim,
    error::excerpt,
    header::{self, ROSTER, UNKNOWN},
    landing::{self, LandingMove},
    lexer::{DASHES, is_pit_digit},
    numbering::Numbering,
    prose::{self, Likeness},
};

/// How a record names pits. It keeps to one way, or a stray digit would pass for a move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    Letters,
    /// Numbers, from the mover's own left.
    Digits,
}

pub(crate) struct Draft {
    tags: Tags,
    game: Game,
    has_variant: bool,
    notation: Option<Notation>,
    numbering: Numbering,
    /// What the latest sowing captured.
    captured: u8,
    moves_after_end: usize,
}

impl Draft {
    /// `moves` is the record from its first move on.
    pub(crate) fn new(mut tags: Tags, moves: &str) -> Result<Self, Fault> {
        let evident = header::evident_variant(&tags, moves);
        let variant = header::take_variant(&mut tags)?.or(evident);
        let game = header::take_game(&mut tags, variant)?;
        for (other, own) in [
            ("P1", "South"),
            ("P2", "North"),
            ("White", "South"),
            ("Black", "North"),
        ] {
            tags.rename(other, own);
        }
        for name in ROSTER {
            if tags.get(name) == Some(UNKNOWN) {
                tags.remove(name);
            }
        }
        Ok(Self {
            tags,
            has_variant: variant.is_some(),
            notation: None,
            numbering: Numbering::new(&game),
            game,
            captured: 0,
            moves_after_end: 0,
        })
    }

    pub(crate) const fn variant(&self) -> Variant {
        self.game.variant()
    }

    pub(crate) fn moves(&self) -> usize {
        self.game.moves().len()
    }

    /// The latest move number written.
    pub(crate) const fn number(&self) -> Option<usize> {
        self.numbering.written
    }

    pub(crate) fn take_number(&mut self, number: usize) -> Result<(), Fault> {
        // In `4 5 2.` the full stop may only end the sentence.
        if self.notation == Some(Notation::Digits) && self.number().is_none() {
            return Err(Fault::Doubtful(format!("{number}.")));
        }
        self.numbering.take(number, self.game.turn())
    }

    pub(crate) fn take_letter(&mut self, pit: Pit) -> Result<(), Fault> {
        if *self.notation.get_or_insert(Notation::Letters) == Notation::Digits {
            return Err(Fault::MixedNotation(pit.to_string()));
        }
        self.play(pit).map(drop)
    }

    pub(crate) fn take_landing(&mut self, written: LandingMove) -> Result<(), Fault> {
        if self.notation.replace(Notation::Digits) == Some(Notation::Letters) {
            return Err(Fault::MixedNotation(written.to_string()));
        }
        let pit = written.pit(&self.game);
        match self.play(pit)? {
            Some(steps) if !written.describes(pit, &steps, &self.game) => {
                Err(Fault::Misdescribed {
                    number: self.number().unwrap_or(self.moves()),
                    written: written.to_string(),
                    played: LandingMove::of(pit, &steps, &self.game).to_string(),
                })
            }
            _ => Ok(()),
        }
    }

    /// Plays the pits that `word` numbers. `onward` is the record from that word on.
    pub(crate) fn take_digits(&mut self, word: &str, onward: &str) -> Result<(), Fault> {
        match self.notation.replace(Notation::Digits) {
            Some(Notation::Letters) => return Err(Fault::MixedNotation(excerpt(word))),
            // Digits are seldom Oware's, and would often be legal in it.
            None if !self.has_variant => return Err(Fault::NoVariant),
            None if self.number().is_none() && prose::counts_its_lines(onward) => {
                return Err(Fault::Doubtful(excerpt(word)));
            }
            _ => {}
        }
        for digit in word.bytes().filter(u8::is_ascii_digit) {
            let pit = Pit::new(self.game.position().turn(), digit - b'0');
            self.play(pit.ok_or_else(|| Fault::NotAMove(excerpt(word)))?)?;
        }
        Ok(())
    }

    /// Among digits a capture mark must be true, since `+ 2` may also be a plus and a move.
    pub(crate) fn take_capture_mark(&self, count: &str) -> Result<(), Fault> {
        if self.notation == Some(Notation::Digits) && count.parse() != Ok(self.captured) {
            return Err(Fault::Doubtful(excerpt(count)));
        }
        Ok(())
    }

    /// Whether `word`, which looks like a score, is sowings: `1-2` may be a move and its extra turn.
    /// `after` is the record after it.
    pub(crate) fn is_sowings(&self, word: &str, after: &str) -> Result<bool, Fault> {
        let parts = || word.split(DASHES);
        if self.notation == Some(Notation::Letters) || landing::is_used_in(self.variant()) {
            return Ok(false);
        }
        let is_pit = |part: &str| part.len() == 1 && part.starts_with(is_pit_digit);
        let Some(mover) = self.game.turn() else {
            return Ok(false);
        };
        if parts().all(is_pit) {
            let first = Pit::new(mover, word.as_bytes()[0] - b'0');
            let steps = first.and_then(|pit| self.game.preview(pit).ok());
            let moves_again = steps.is_some_and(|steps| steps.contains(&Step::ExtraTurn(mover)));
            if parts().count() > 2 || moves_again {
                return Ok(true);
            }
        }
        if parts().map(str::trim).all(is_pit) || word != "*" && Likeness::of(after).has_digits() {
            return Err(Fault::Doubtful(excerpt(word)));
        }
        Ok(false)
    }

    /// Gives the move's steps, unless the game was over.
    fn play(&mut self, pit: Pit) -> Result<Option<Vec<Step>>, Fault> {
        let sowing = self.game.moves().len() + 1;
        self.numbering.count_sowing(pit.side());
        match self.game.play(pit) {
            Ok(_) if sowing > MAX_MOVES => Err(Fault::TooManyMoves),
            Ok(steps) => {
                self.captured = Step::captured(&steps);
                Ok(Some(steps))
            }
            Err(IllegalMove::GameOver) => {
                self.moves_after_end += 1;
                Ok(None)
            }
            Err(reason) => {
                let number = self.number().unwrap_or(sowing);
                Err(Fault::IllegalMove {
                    number,
                    sowing,
                    pit,
                    reason,
                })
            }
        }
    }

    /// Ends the game. `closing` is the result that follows the moves, if one does.
    pub(crate) fn finish(self, closing: Option<&str>) -> Read {
        let Self { mut tags, game, .. } = self;
        let tagged = header::take(&mut tags, "Result");
        let results = [tagged.as_deref(), closing];
        let result = results.into_iter().flatten().find(|&result| result != "*");
        let set = Set {
            clock: header::take_clock(&mut tags),
            ..game.into()
        };
        let mut record = Record { set, tags };
        let mut notices = Vec::new();

        if self.moves_after_end > 0 {
            // The recorded result is that of a longer game.
            let count = self.moves_after_end;
            notices.push(Warning::MovesAfterEnd { count });
        } else if let Some(result) = result
            && !claim::settle(&mut record, result)
        {
            let recorded = excerpt(result);
            notices.push(Warning::ResultDiffers { recorded });
        }
        Read { record, notices }
    }
}
