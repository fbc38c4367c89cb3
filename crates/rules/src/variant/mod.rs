//! What the three games share. Each game's file holds only what differs.

mod board;
mod description;
mod kalah;
mod mangala;
mod oware;

use serde::{Deserialize, Serialize};

pub(crate) use board::Board;
pub use description::{Description, Family};

use crate::{Ending, IllegalMove, Outcome, Pit, Place, Position, Side, Step, positions::Positions};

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
}

impl Variant {
    /// The three games.
    pub const ALL: [Self; 3] = [Self::Mangala, Self::Kalah, Self::Oware];

    /// How this game differs from the others.
    pub const fn description(self) -> &'static Description {
        match self {
            Self::Mangala => &mangala::DESCRIPTION,
            Self::Kalah => &kalah::DESCRIPTION,
            Self::Oware => &oware::DESCRIPTION,
        }
    }

    /// The name used in flags, links and saves.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// Whether it is of [`Family::Oware`].
    pub const fn is_oware_family(self) -> bool {
        matches!(self.description().family, Family::Oware)
    }

    /// Whether `pit` may be played in a game that is not over.
    pub(crate) fn check(self, position: &Position, pit: Pit) -> Result<(), IllegalMove> {
        if pit.side() != position.turn() {
            Err(IllegalMove::OpponentsPit)
        } else if position.seeds(pit) == 0 {
            Err(IllegalMove::EmptyPit)
        } else if self.is_oware_family() && oware::starves(position, pit) {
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
            Family::Oware => oware::sow(board, pit),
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
        let position = board.position;
        let ending = match self.description().family {
            Family::Kalah => {
                let empty = |&side: &Side| position.row(side) == 0;
                Ending::EmptyRow(Side::ALL.into_iter().find(empty)?)
            }
            Family::Oware => oware::ending(&position, earlier)?,
        };
        Some(self.finish(ending, board))
    }

    /// Sweeps the board and scores it.
    pub(crate) fn finish(self, ending: Ending, board: &mut Board<impl FnMut(Step)>) -> Outcome {
        for pit in Pit::ALL {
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
