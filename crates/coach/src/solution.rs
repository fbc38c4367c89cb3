//! Proves puzzles with the rules alone, so that they hold whatever the engine comes to think.

use std::cmp::Reverse;

use mangala_rules::{Game, Pit, Side};

/// The most sowings that South may need.
const MOST_SOWINGS: u8 = 7;

/// The most sowings that North may need to show a move wrong.
const MOST_REFUTING_SOWINGS: u8 = 12;

/// A proof that needs more positions than this is too tangled for a person, or for a quick test.
const MOST_POSITIONS: u32 = 60_000;

/// How far ahead a puzzle makes one look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The point shows within four sowings, counting both players'.
    Easy,
    /// Five to eight.
    Medium,
    /// Nine or more.
    Hard,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The grade of a puzzle with this line.
    pub const fn of(line: &[Pit]) -> Self {
        match line.len() {
            ..=4 => Self::Easy,
            5..=8 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// The best play, in a position with one best move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) sowings: u8,
    pub(crate) line: Vec<Pit>,
}

impl Solution {
    /// Proves that South, to move, wins by one move, and that after any other North can draw or win.
    ///
    /// `None` if that is not so, or if the proof is too long for a puzzle.
    pub fn find(game: &Game) -> Option<Self> {
        game.turn().filter(|&side| side == Side::South)?;
        let mut proof = ProofSearch {
            game: game.clone(),
            positions: 0,
        };
        let sowings = proof.sowings_needed(Side::South, MOST_SOWINGS)?;
        let answer = proof.winning_move(sowings)?;
        let mut others = game.legal_moves().filter(|&pit| pit != answer);
        let fails = |proof: &mut ProofSearch| {
            let refutation = proof.sowings_needed(Side::North, MOST_REFUTING_SOWINGS);
            refutation.is_some()
        };
        if !others.all(|other| proof.after(other, fails)) || proof.positions > MOST_POSITIONS {
            return None;
        }
        // The line only retraces a proof that is already made.
        proof.positions = 0;
        let line = proof.line(sowings)?;
        Some(Self { sowings, line })
    }

    /// The best move.
    pub fn answer(&self) -> Pit {
        self.line[0]
    }

    /// How many sowings South makes in the line. In one that was [found](Self::find), it needs
    /// that many against the best defence, until the store holds more than half of the seeds.
    pub const fn sowings(&self) -> u8 {
        self.sowings
    }

    /// Those sowings and North's best defence, beginning with the answer.
    pub fn line(&self) -> &[Pit] {
        &self.line
    }

    /// How hard it is to find.
    pub const fn grade(&self) -> Grade {
        Grade::of(self.line.as_slice())
    }
}

/// South's aim is to win; North's is to stop that.
struct ProofSearch {
    game: Game,
    positions: u32,
}

impl ProofSearch {
    /// Who has reached their aim for good, if either has.
    fn decided(&self) -> Option<Side> {
        let position = self.game.position();
        let doubled = |side| 2 * u16::from(position.store(side));
        if doubled(Side::South) > position.total().into() {
            Some(Side::South)
        } else {
            (doubled(Side::North) >= position.total().into()).then_some(Side::North)
        }
    }

    fn after<T>(&mut self, pit: Pit, look: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.game.moves().len();
        self.game.play(pit).expect("only legal moves are tried");
        let seen = look(self);
        self.game.rewind(length);
        seen
    }

    /// The legal moves, with extra turns and then the biggest gains first: those end proofs soonest.
    fn moves(&mut self) -> Vec<Pit> {
        let mut moves: Vec<Pit> = self.game.legal_moves().collect();
        moves.sort_by_cached_key(|&pit| {
            self.after(pit, |Self { game, .. }| {
                let again = game.turn() == Some(pit.side());
                Reverse((again, game.position().store(pit.side()), pit))
            })
        });
        moves
    }

    /// Whether `side` can force their aim within `sowings` of their own. Once the positions are
    /// spent the answer is no, which then proves nothing.
    fn forces(&mut self, side: Side, sowings: u8) -> bool {
        if let Some(decided) = self.decided() {
            return decided == side;
        }
        self.positions += 1;
        let own_turn = self.game.turn() == Some(side);
        if self.positions > MOST_POSITIONS || (own_turn && sowings == 0) {
            return false;
        }
        let left = sowings - u8::from(own_turn);
        let mut moves = self.moves().into_iter();
        let holds = |pit| self.after(pit, |proof| proof.forces(side, left));
        if own_turn {
            moves.any(holds)
        } else {
            moves.all(holds)
        }
    }

    fn sowings_needed(&mut self, side: Side, most: u8) -> Option<u8> {
        (0..=most).find(|&sowings| self.forces(side, sowings))
    }

    fn winning_move(&mut self, sowings: u8) -> Option<Pit> {
        let left = sowings.checked_sub(1)?;
        let mut moves = self.moves().into_iter();
        moves.find(|&pit| self.after(pit, |proof| proof.forces(Side::South, left)))
    }

    /// A move of North's after which South still needs all of its `sowings`.
    fn longest_defence(&mut self, sowings: u8) -> Option<Pit> {
        let loses_sooner = |proof: &mut Self| sowings > 0 && proof.forces(Side::South, sowings - 1);
        let mut moves = self.moves().into_iter();
        moves.find(|&pit| !self.after(pit, loses_sooner))
    }

    /// South's quickest win against North's longest defence.
    fn line(mut self, mut sowings: u8) -> Option<Vec<Pit>> {
        let length = self.game.moves().len();
        while self.decided().is_none() {
            let pit = if self.game.turn() == Some(Side::South) {
                let pit = self.winning_move(sowings)?;
                sowings -= 1;
                pit
            } else {
                self.longest_defence(sowings)?
            };
            self.game.play(pit).ok()?;
        }
        (self.positions <= MOST_POSITIONS).then(|| self.game.moves()[length..].to_vec())
    }
}
