use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// How a set or a match ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// One point.
    Win,
    /// Half a point.
    Draw,
    /// No points.
    Loss,
}

/// One player's results over several sets.
///
/// ```
/// use mangala_rules::{Tally, Verdict};
///
/// let tally: Tally = [Verdict::Win, Verdict::Draw].into_iter().collect();
/// assert_eq!(tally.half_points(), [3, 1]);
/// assert_eq!(tally.match_verdict(3), None, "a loss in the third set would level it");
/// let tally: Tally = [Verdict::Win, Verdict::Win].into_iter().collect();
/// assert_eq!(tally.match_verdict(3), Some(Verdict::Win));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Sets won.
    pub wins: u32,
    /// Sets drawn.
    pub draws: u32,
    /// Sets lost.
    pub losses: u32,
}

impl Tally {
    /// Counts one more set.
    pub fn add(&mut self, verdict: Verdict) {
        let count = match verdict {
            Verdict::Win => &mut self.wins,
            Verdict::Draw => &mut self.draws,
            Verdict::Loss => &mut self.losses,
        };
        *count = count.saturating_add(1);
    }

    /// The number of sets counted.
    pub const fn played(&self) -> u32 {
        self.wins
            .saturating_add(self.draws)
            .saturating_add(self.losses)
    }

    /// Twice the points of this player, then of their opponent.
    pub fn half_points(&self) -> [u32; 2] {
        [self.wins, self.losses].map(|wins| wins.saturating_mul(2).saturating_add(self.draws))
    }

    /// How a match of `sets` sets ended, once those left could not change it.
    pub fn match_verdict(&self, sets: u8) -> Option<Verdict> {
        let left = u32::from(sets).saturating_sub(self.played());
        if left > 0 && self.wins.abs_diff(self.losses) <= left {
            return None;
        }
        Some(match self.wins.cmp(&self.losses) {
            Ordering::Greater => Verdict::Win,
            Ordering::Equal => Verdict::Draw,
            Ordering::Less => Verdict::Loss,
        })
    }
}

impl FromIterator<Verdict> for Tally {
    fn from_iter<I: IntoIterator<Item = Verdict>>(verdicts: I) -> Self {
        let mut tally = Self::default();
        verdicts.into_iter().for_each(|verdict| tally.add(verdict));
        tally
    }
}
