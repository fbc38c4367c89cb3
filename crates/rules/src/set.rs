use serde::{Deserialize, Serialize};

use crate::{Clock, Game, IllegalMove, Pit, Side, Step, Terms, Verdict};

/// A game between two players, which can also end off the board: by resignation or on time.
///
/// ```
/// use mangala_rules::{Forfeit, Set, Side, Terms, Variant, Verdict};
///
/// let mut set = Set::new(&Terms::casual(Variant::Oware));
/// set.forfeit = Some(Forfeit::Resigned(Side::North));
/// assert_eq!(set.verdict(Side::South), Some(Verdict::Win));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Set {
    /// The moves.
    pub game: Game,
    /// The clock, if the terms have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// How the set ended, if not on the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

/// A loss that the seeds did not decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Forfeit {
    /// This side gave up.
    Resigned(Side),
    /// This side's clock ran out.
    OutOfTime(Side),
}

impl Forfeit {
    /// Who lost.
    pub const fn loser(self) -> Side {
        match self {
            Self::Resigned(side) | Self::OutOfTime(side) => side,
        }
    }
}

impl Set {
    /// A set about to begin on these terms.
    pub fn new(terms: &Terms) -> Self {
        Self {
            clock: terms.time.map(Clock::new),
            ..Game::from_position(terms.variant, terms.start()).into()
        }
    }

    /// The side to move, or `None` once the set is over.
    pub fn turn(&self) -> Option<Side> {
        self.game.turn().filter(|_| self.forfeit.is_none())
    }

    /// Plays `pit` and credits the mover's clock.
    ///
    /// # Errors
    /// If the move is illegal. The set is then unchanged.
    pub fn play(&mut self, pit: Pit) -> Result<Vec<Step>, IllegalMove> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        let steps = self.game.play(pit)?;
        if let Some(clock) = &mut self.clock {
            clock.add_increment(pit.side());
        }
        Ok(steps)
    }

    /// How the set ended for `side`, if it is over.
    pub fn verdict(&self, side: Side) -> Option<Verdict> {
        let winner = match self.forfeit {
            Some(forfeit) => Some(!forfeit.loser()),
            None => self.game.outcome()?.winner(),
        };
        Some(match winner {
            Some(winner) if winner == side => Verdict::Win,
            Some(_) => Verdict::Loss,
            None => Verdict::Draw,
        })
    }
}

impl From<Game> for Set {
    fn from(game: Game) -> Self {
        Self {
            game,
            clock: None,
            forfeit: None,
        }
    }
}
