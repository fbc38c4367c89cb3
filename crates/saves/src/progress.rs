use std::collections::{BTreeMap, BTreeSet};

use mangala_coach::Streak;
use mangala_engine::Level;
use mangala_rules::{Variant, Verdict};
use serde::{Deserialize, Serialize};

use crate::Single;

/// After this many wins or losses running, another level is suggested.
const RUN: i8 = 3;

/// What the player has learned and achieved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Progress {
    /// The ids of the lessons finished.
    pub lessons: BTreeSet<String>,
    /// The ids of the puzzles solved.
    pub puzzles: BTreeSet<String>,
    /// The days running on which the daily puzzle was solved.
    pub streak: Streak,
    runs: BTreeMap<Variant, Run>,
}

/// The latest results at one level: wins running, or losses running if negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Run {
    level: Level,
    length: i8,
}

impl Progress {
    /// Counts a game against the computer.
    pub fn count(&mut self, variant: Variant, level: Level, verdict: Verdict) {
        let before = self.run(variant, level);
        let length = match verdict {
            Verdict::Win => (before.max(0) + 1).min(RUN),
            Verdict::Loss => (before.min(0) - 1).max(-RUN),
            Verdict::Draw => 0,
        };
        self.runs.insert(variant, Run { level, length });
    }

    /// The level above `level` after three wins running there, or the one below after three losses.
    pub fn suggestion(&self, variant: Variant, level: Level) -> Option<Level> {
        let step = self.run(variant, level) / RUN;
        Level::new(level.number().checked_add_signed(step)?).filter(|&next| next != level)
    }

    fn run(&self, variant: Variant, level: Level) -> i8 {
        let run = self.runs.get(&variant).filter(|run| run.level == level);
        run.map_or(0, |run| run.length.clamp(-RUN, RUN))
    }
}

impl Single for Progress {
    const KEY: &str = "progress";
}
