//! What the games share. Each game's file holds only what differs.

mod bestemshe;
mod board;
mod description;
mod kalah;
mod mangala;
mod oware;
mod togyzkumalak;

use serde::{Deserialize, Serialize};

pub(crate) use board::Board;
pub use description::{Description, Family};

use crate::{
    Ending, IllegalMove, Outcome, Pit, Place, Position, Shape, Side, Step, positions::Positions,
};

/// Which game is played.
///
/// ```
/// use mangala_rules::Variant;
/// assert_eq!("oware".parse(), Ok(Variant::Oware));
/// assert_eq!(Variant::default().to_string(), "mangala");
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    /// Turkish Mangala, by the tournament rules.
    #[default]
    Mangala,
    /// American Kalah.
    Kalah,
    /// Oware, by the Abapa rules.
    Oware,
    /// Kazakh Togyzkumalak.
    Togyzkumalak,
    /// Bestemshe, on which Togyzkumalak is learnt.
    Bestemshe,
}

impl Variant {
    /// Every game.
    pub const ALL: [Self; 5] = [
        Self::Mangala,
        Self::Kalah,
        Self::Oware,
        Self::Togyzkumalak,
        Self::Bestemshe,
    ];

    /// How this game differs from the others.
    pub const fn description(self) -> &'static Description {
        match self {
            Self::Mangala => &mangala::DESCRIPTION,
            Self::Kalah => &kalah::DESCRIPTION,
            Self::Oware => &oware::DESCRIPTION,
            Self::Togyzkumalak => &togyzkumalak::DESCRIPTION,
            Self::Bestemshe => &bestemshe::DESCRIPTION,
        }
    }

    /// The name used in flags, links and saves.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// The board.
    pub const fn shape(self) -> Shape {
        self.description().shape
    }

    /// The usual first position.
    pub fn start(self) -> Position {
        let start = Position::with_seeds_per_pit(self.shape(), self.shape().seeds_per_pit);
        start.expect("a board holds its usual seeds")
    }

    /// Whether seeds go round past the stores. A position can then recur, which ends the game, so
    /// a result can depend on the moves before.
    pub const fn can_recur(self) -> bool {
        !matches!(self.description().family, Family::Kalah)
    }

    /// Whether an opponent with no seeds must be given some.
    pub const fn has_feeding(self) -> bool {
        matches!(self.description().family, Family::Oware)
    }

    /// Where positions [can recur](Self::can_recur), the store that ends the game: more than half
    /// of the usual seeds.
    pub const fn majority(self) -> u8 {
        self.shape().usual_seeds() / 2 + 1
    }

    /// Whether `pit` may be played in a game that is not over.
    pub(crate) fn check(self, position: &Position, pit: Pit) -> Result<(), IllegalMove> {
        if !self.shape().has(pit) {
            Err(IllegalMove::NoSuchPit)
        } else if pit.side() != position.turn() {
            Err(IllegalMove::OpponentsPit)
        } else if position.is_tuzdyk(pit) {
            Err(IllegalMove::Tuzdyk)
        } else if position.seeds(pit) == 0 {
            Err(IllegalMove::EmptyPit)
        } else if self.has_feeding() && oware::starves(position, pit) {
            Err(IllegalMove::MustFeed)
        } else {
            Ok(())
        }
    }

    /// Plays a legal move. `earlier` is every position of the game so far, the present one last.
    pub(crate) fn play(
        self,
        pit: Pit,
        earlier: &Positions,
        board: &mut Board<impl FnMut(Step)>,
    ) -> Option<Outcome> {
        let mover = pit.side();
        let last = match self.description().family {
            Family::Kalah => kalah::sow(board, pit, self.description()),
            Family::Oware => oware::sow(board, pit, self.description()),
            Family::Kumalak => togyzkumalak::sow(board, pit, self.description()),
        };
        let again = last == Place::Store(mover);
        if !again {
            board.position.pass_turn();
        }
        let outcome = self.finish_if_over(earlier, board);
        if again && outcome.is_none() {
            board.take(Step::ExtraTurn(mover));
        }
        outcome
    }

    /// Sweeps the board and scores it, if the game is over.
    pub(crate) fn finish_if_over(
        self,
        earlier: &Positions,
        board: &mut Board<impl FnMut(Step)>,
    ) -> Option<Outcome> {
        Some(self.finish(self.ending(&board.position, earlier)?, board))
    }

    fn ending(self, position: &Position, earlier: &Positions) -> Option<Ending> {
        if !self.can_recur() {
            let is_empty = |&side: &Side| position.row(side) == 0;
            return Side::ALL.into_iter().find(is_empty).map(Ending::EmptyRow);
        }
        let turn = position.turn();
        let has_majority = |&side: &Side| position.store(side) >= self.majority();
        let is_legal = |pit| self.check(position, pit).is_ok();
        if let Some(side) = Side::ALL.into_iter().find(has_majority) {
            Some(Ending::Majority(side))
        } else if !self.shape().row(turn).any(is_legal) {
            Some(Ending::NoMove(turn))
        } else {
            earlier.contains(position).then_some(Ending::Repetition)
        }
    }

    /// Sweeps the board and scores it.
    pub(crate) fn finish(self, ending: Ending, board: &mut Board<impl FnMut(Step)>) -> Outcome {
        let is_swept =
            self.description().sweeps_at_majority || !matches!(ending, Ending::Majority(_));
        for pit in self.shape().pits().filter(|_| is_swept) {
            let count = board.position.seeds(pit);
            let to = match self.description().rewards_empty_row {
                true => !pit.side(),
                false => pit.side(),
            };
            if count > 0 {
                board.take(Step::Sweep { pit, count, to });
            }
        }
        let scores = Side::ALL.map(|side| board.position.store(side));
        let outcome = Outcome { scores, ending };
        board.take(Step::End(outcome));
        outcome
    }
}
