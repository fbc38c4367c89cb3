use mangala_engine::Level;
use mangala_rules::Verdict;
use serde::{Deserialize, Serialize};

/// How often the player has beaten each of the computer's levels, at one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder([u16; Level::ALL.len()]);

impl Ladder {
    /// The most stars that one level gives.
    pub const STARS: u8 = 3;

    /// Whether `verdict` earns a star. The top level cannot always be beaten, so there a draw does.
    pub fn rewards(level: Level, verdict: Verdict) -> bool {
        verdict == Verdict::Win || verdict == Verdict::Draw && Self::above(level).is_none()
    }

    /// The next level up, if there is one.
    pub fn above(level: Level) -> Option<Level> {
        Level::new(level.number() + 1)
    }

    /// The stars won from `level`.
    pub fn stars(self, level: Level) -> u8 {
        self.0[rung(level)].min(Self::STARS.into()) as u8
    }

    /// The level above the highest that has been beaten.
    pub fn next(self) -> Level {
        let highest = Level::ALL.into_iter().rfind(|&it| self.stars(it) > 0);
        highest.map_or(Level::ALL[0], |it| Self::above(it).unwrap_or(it))
    }

    pub(crate) fn add(&mut self, level: Level, wins: i16) {
        self.0[rung(level)] = self.0[rung(level)].saturating_add_signed(wins);
    }

    /// The other device may have had a copy of this one's wins, so they are not added up.
    pub(crate) fn merge(&mut self, other: Self) {
        self.0 = std::array::from_fn(|rung| self.0[rung].max(other.0[rung]));
    }
}

fn rung(level: Level) -> usize {
    usize::from(level.number() - 1)
}
