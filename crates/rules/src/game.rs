use std::{error::Error, fmt};

use serde::{Deserialize, Serialize};

use crate::{
    Ending, IllegalMove, MovesError, NotationError, Outcome, Pit, Position, Side, Step, Variant,
    format_moves, parse_moves, positions::Positions, variant::Board,
};

/// A game: its variant, its first position, its moves, and any agreement to stop. All else derives
/// from those, and only those are serialised. It prints as its present position, or as its
/// [`Outcome`].
///
/// ```
/// use mangala_rules::{Game, Variant};
///
/// let mut game = Game::new(Variant::Kalah);
/// game.play_all("CFa")?;
/// assert_eq!(game.moves().len(), 3);
/// game.rewind(0);
/// assert_eq!(game.position(), Variant::Kalah.start());
/// # Ok::<(), mangala_rules::MovesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Game {
    variant: Variant,
    start: Position,
    moves: Vec<Pit>,
    /// The position before each move, then the present one.
    positions: Positions,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the usual first position.
    pub fn new(variant: Variant) -> Self {
        Self::from_position(variant, variant.start())
    }

    /// A game from any position on its board. If the rules end the game there, it is over with no
    /// move played.
    ///
    /// # Panics
    /// If the position is on another board. For one that was read, use [`Game::try_from_position`].
    pub fn from_position(variant: Variant, start: Position) -> Self {
        Self::try_from_position(variant, start).expect("the position is on the game's board")
    }

    /// The same, for a position that may be another game's.
    ///
    /// # Errors
    /// If it is on another board.
    pub fn try_from_position(variant: Variant, start: Position) -> Result<Self, NotationError> {
        let pits_a_side = start.shape().pits_a_side;
        if start.shape() != variant.shape() {
            return Err(NotationError::OtherBoard {
                variant,
                pits_a_side,
            });
        }
        let mut board = Board {
            position: start,
            on_step: drop,
        };
        let mut positions = Positions::default();
        let outcome = variant.finish_if_over(&positions, &mut board);
        positions.push(board.position);
        Ok(Self {
            variant,
            start,
            moves: Vec::new(),
            positions,
            outcome,
        })
    }

    /// Which game this is.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The position the game began from.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The moves so far. Each sowing of an extra turn is a move of its own.
    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// The position before each move, then the present one.
    pub fn positions(&self) -> &[Position] {
        self.positions.as_slice()
    }

    /// The present position. Once the game is over, the stores hold the score.
    pub fn position(&self) -> Position {
        self.positions()[self.moves.len()]
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.outcome.is_none().then(|| self.position().turn())
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether `pit` may be played now.
    ///
    /// # Errors
    /// With the rule that forbids it.
    pub fn check(&self, pit: Pit) -> Result<(), IllegalMove> {
        match self.outcome {
            Some(_) => Err(IllegalMove::GameOver),
            None => self.variant.check(&self.position(), pit),
        }
    }

    /// The pits that may be played now, in sowing order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + Clone {
        let row = self.variant.shape().row(self.position().turn());
        row.filter(|&pit| self.check(pit).is_ok())
    }

    /// The steps that playing `pit` would take, without playing it.
    ///
    /// # Errors
    /// If the move is illegal.
    pub fn preview(&self, pit: Pit) -> Result<Vec<Step>, IllegalMove> {
        let mut steps = Vec::new();
        self.work_out(pit, |step| steps.push(step))?;
        Ok(steps)
    }

    /// Plays `pit`, and gives an account of the move.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    pub fn play(&mut self, pit: Pit) -> Result<Vec<Step>, IllegalMove> {
        let mut steps = Vec::new();
        self.advance(pit, |step| steps.push(step))?;
        Ok(steps)
    }

    /// Plays moves written as letters, such as `CFa`.
    ///
    /// # Errors
    /// At the first letter that is no pit, or no legal move. The game is then unchanged.
    pub fn play_all(&mut self, moves: &str) -> Result<(), MovesError> {
        let before = self.moves.len();
        for (number, pit) in (1..).zip(parse_moves(moves)?) {
            if let Err(reason) = self.advance(pit, drop) {
                self.rewind(before);
                return Err(MovesError::Illegal {
                    number,
                    pit,
                    reason,
                });
            }
        }
        Ok(())
    }

    /// Whether the players may agree to stop now: the variant allows it, and play is under way.
    pub fn may_agree(&self) -> bool {
        let is_under_way = self.outcome.is_none() && !self.moves.is_empty();
        is_under_way && self.variant.description().may_end_by_agreement
    }

    /// Ends the game by agreement: each player keeps the seeds of their own row. Gives the sweeps
    /// and the end, or `None`, with the game unchanged, unless they [may](Game::may_agree).
    pub fn agree(&mut self) -> Option<Vec<Step>> {
        if !self.may_agree() {
            return None;
        }
        let mut steps = Vec::new();
        let mut board = Board {
            position: self.position(),
            on_step: |step| steps.push(step),
        };
        self.outcome = Some(self.variant.finish(Ending::Agreement, &mut board));
        self.positions.truncate(self.moves.len());
        self.positions.push(board.position);
        Some(steps)
    }

    /// Whether the game ended by agreement.
    pub fn is_agreed(&self) -> bool {
        self.outcome
            .is_some_and(|outcome| outcome.ending == Ending::Agreement)
    }

    /// Takes back every move after the first `length`. An agreement goes with the last move.
    pub fn rewind(&mut self, length: usize) {
        if length < self.moves.len() {
            self.moves.truncate(length);
            self.positions.truncate(length + 1);
            self.outcome = None;
        }
    }

    /// How many moves an undo would leave: those before the last that one of `sides` made.
    pub fn undo_length(&self, sides: impl Fn(Side) -> bool) -> Option<usize> {
        self.moves.iter().rposition(|pit| sides(pit.side()))
    }

    /// The game as it stood after its first `length` moves.
    pub fn at(&self, length: usize) -> Self {
        let mut earlier = self.clone();
        earlier.rewind(length);
        earlier
    }

    /// The number of sequences of exactly `depth` moves from here, sown seed by seed.
    /// Faster boards are checked against this.
    pub fn perft(&self, depth: u32) -> u64 {
        self.clone().count_sequences(depth)
    }

    fn count_sequences(&mut self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let length = self.moves.len();
        let mut count = 0;
        for pit in self.variant.shape().row(self.position().turn()) {
            if self.advance(pit, drop).is_ok() {
                count += self.count_sequences(depth - 1);
                self.rewind(length);
            }
        }
        count
    }

    fn advance(&mut self, pit: Pit, on_step: impl FnMut(Step)) -> Result<(), IllegalMove> {
        let (position, outcome) = self.work_out(pit, on_step)?;
        self.moves.push(pit);
        self.positions.push(position);
        self.outcome = outcome;
        Ok(())
    }

    fn work_out(
        &self,
        pit: Pit,
        on_step: impl FnMut(Step),
    ) -> Result<(Position, Option<Outcome>), IllegalMove> {
        self.check(pit)?;
        let position = self.position();
        let mut board = Board { position, on_step };
        let outcome = self.variant.play(pit, &self.positions, &mut board);
        Ok((board.position, outcome))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.outcome {
            Some(outcome) => outcome.fmt(f),
            None => self.position().fmt(f),
        }
    }
}

/// A game as it is stored and sent. Reading one checks every move against the rules.
#[derive(Serialize, Deserialize)]
struct Written {
    variant: Variant,
    start: Position,
    moves: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    agreed: bool,
}

impl From<Game> for Written {
    fn from(game: Game) -> Self {
        Self {
            variant: game.variant,
            start: game.start,
            moves: format_moves(&game.moves),
            agreed: game.is_agreed(),
        }
    }
}

impl TryFrom<Written> for Game {
    type Error = Box<dyn Error>;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let mut game = Self::try_from_position(written.variant, written.start)?;
        game.play_all(&written.moves)?;
        if written.agreed {
            game.agree()
                .ok_or("the game cannot end by agreement there")?;
        }
        Ok(game)
    }
}
