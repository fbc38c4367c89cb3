//! Writes the moves of a game, with any comments and variations.
//!
//! Aualé cannot pass over a variation within a variation. So each is written whole from where it
//! leaves the main line, even where it begins like the one before.

use std::ops::Range;

use mangala_rules::{Game, GameTree, Pit, Side, Step, format_moves};

use crate::{
    annotations::escape,
    landing::{self, LandingMove},
};

/// Aualé keeps its lines under 80 columns.
const WIDTH: usize = 79;

struct Movetext<'a> {
    file: &'a mut String,
    column: usize,
    tree: Option<&'a GameTree>,
}

pub(crate) fn write(file: &mut String, game: &Game, tree: Option<&GameTree>, result: &str) {
    let column = 0;
    let mut text = Movetext { file, column, tree };
    text.line(game.at(0), game.moves(), None);
    text.word(result);
    text.file.push('\n');
}

impl Movetext<'_> {
    fn word(&mut self, word: &str) {
        let length = word.chars().count();
        if self.column > 0 {
            let fits = self.column + 1 + length <= WIDTH;
            self.file.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.file.push_str(word);
        self.column += length;
    }

    /// Writes the moves of `line` that `game` has not had. In a variation, the comments on the
    /// first `written` moves of the line stand in an earlier one.
    fn line(&mut self, mut game: Game, line: &[Pit], written: Option<usize>) {
        let first = game.moves().len();
        let mut number = (0..first).filter(|&ply| begins_round(line, ply)).count();
        while let Some(word) = self.next_word(line, game.moves().len(), written) {
            let is_south = line[word.start].side() == Side::South;
            number += usize::from(begins_round(line, word.start));
            if begins_round(line, word.start) || word.start == first {
                self.word(&format!("{number}{}", if is_south { "." } else { "..." }));
            }
            self.word(&play(&mut game, &line[word.clone()]));
            if let Some(comment) = self.comment(&line[..word.end], written) {
                let words = ["{"].into_iter().chain(comment.split(' ')).chain(["}"]);
                words.for_each(|word| self.word(word));
            }
            for other in self.others(&line[..word.start], written) {
                self.variations(&game.at(word.start), other);
            }
        }
    }

    /// The sowings from `start` that run together: a turn's, up to any that is annotated.
    /// A variation stands for the word before it, so the move that it replaces is a word alone.
    fn next_word(
        &self,
        line: &[Pit],
        start: usize,
        written: Option<usize>,
    ) -> Option<Range<usize>> {
        let side = line.get(start)?.side();
        let has_others = |ply: usize| !self.others(&line[..ply], written).is_empty();
        let joins = |&ply: &usize| {
            line[ply].side() == side
                && !(has_others(ply) || has_others(ply - 1))
                && self.comment(&line[..ply], written).is_none()
        };
        Some(start..start + 1 + (start + 1..line.len()).take_while(joins).count())
    }

    fn comment(&self, line: &[Pit], written: Option<usize>) -> Option<String> {
        let comment = self.tree?.comment(line);
        (!comment.is_empty() && Some(line.len()) > written)
            .then(|| escape(comment, written.is_some()))
    }

    /// In the main line, the other moves that the tree has after `line`.
    fn others(&self, line: &[Pit], written: Option<usize>) -> Vec<Pit> {
        match written {
            Some(_) => Vec::new(),
            None => self.continuations(line).into_iter().skip(1).collect(),
        }
    }

    fn continuations(&self, line: &[Pit]) -> Vec<Pit> {
        self.tree
            .map_or_else(Vec::new, |tree| tree.continuations(line))
    }

    /// Writes every line that goes on from `game` with `pit`.
    fn variations(&mut self, game: &Game, pit: Pit) {
        let mut pending = vec![[game.moves(), &[pit]].concat()];
        while let Some(mut line) = pending.pop() {
            let written = line.len() - 1;
            while let [main, others @ ..] = &self.continuations(&line)[..] {
                pending.extend(others.iter().rev().map(|&pit| [&line[..], &[pit]].concat()));
                line.push(*main);
            }
            self.word("(");
            self.line(game.clone(), &line, Some(written));
            self.word(")");
        }
    }
}

/// Plays some sowings of one turn, and writes them as a word.
fn play(game: &mut Game, pits: &[Pit]) -> String {
    let steps = Vec::from_iter(pits.iter().flat_map(|&pit| game.play(pit)).flatten());
    match Step::captured(&steps) {
        _ if landing::is_used_in(game.variant()) => {
            LandingMove::of(pits[0], &steps, game).to_string()
        }
        0 => format_moves(pits),
        captured => format!("{}+{captured}", format_moves(pits)),
    }
}

/// Whether the move at `ply` is the first of the game, or the first of a turn of South's.
fn begins_round(line: &[Pit], ply: usize) -> bool {
    ply == 0 || line[ply].side() == Side::South && line[ply - 1].side() == Side::North
}
