use std::collections::{BTreeMap, BTreeSet};

use mangala_coach::Streak;
use mangala_engine::Level;
use mangala_rules::{Variant, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Ladder, Single};

/// After this many wins or losses running, another level is suggested.
const RUN: i8 = 3;

/// What the player has learned and achieved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the lessons finished.
    pub lessons: BTreeSet<String>,
    /// The ids of the puzzles solved.
    pub puzzles: BTreeSet<String>,
    /// The days running on which the daily puzzle was solved.
    pub streak: Streak,
    runs: BTreeMap<Variant, Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    latest: Option<Counted>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    ladders: BTreeMap<Variant, Ladder>,
}

/// The game that was counted last, and the run as it stood before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Counted {
    name: String,
    variant: Variant,
    before: Option<Run>,
    /// The level from which it won a star.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    starred: Option<Level>,
}

/// The latest results at one level: wins running, or losses running if negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Run {
    level: Level,
    length: i8,
}

impl Progress {
    /// Counts the game with this name, on its ladder too, in place of an ending of it that was counted last.
    pub fn count(&mut self, name: &str, variant: Variant, level: Level, verdict: Verdict) {
        self.retract(name);
        let (name, before) = (name.into(), self.runs.get(&variant).copied());
        self.extend_run(variant, level, verdict);
        let starred = Ladder::rewards(level, verdict).then_some(level);
        self.add_star(variant, starred, 1);
        self.latest = Some(Counted {
            name,
            variant,
            before,
            starred,
        });
    }

    /// Takes the game with this name out of the count again, if it was the last.
    pub fn retract(&mut self, name: &str) {
        if let Some(counted) = self.latest.take_if(|latest| latest.name == name) {
            self.add_star(counted.variant, counted.starred, -1);
            self.runs.remove(&counted.variant);
            self.runs
                .extend(counted.before.map(|run| (counted.variant, run)));
        }
    }

    /// The player's stars at a game.
    pub fn ladder(&self, variant: Variant) -> Ladder {
        self.ladders.get(&variant).copied().unwrap_or_default()
    }

    /// Whether the game with this name was the last to be counted, and earned a star.
    pub fn is_starred(&self, name: &str) -> bool {
        (self.latest.as_ref()).is_some_and(|it| it.name == name && it.starred.is_some())
    }

    /// The level above `level` after three wins running there, or the one below after three losses.
    pub fn suggestion(&self, variant: Variant, level: Level) -> Option<Level> {
        let step = self.run(variant, level) / RUN;
        Level::new(level.number().checked_add_signed(step)?).filter(|&next| next != level)
    }

    /// Takes in another device's progress. Where both have a run of results, this one's stands.
    pub(crate) fn merge(&mut self, other: Self, today: u32) {
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
        self.streak.merge(other.streak, today);
        for (variant, run) in other.runs {
            self.runs.entry(variant).or_insert(run);
        }
        for (variant, ladder) in other.ladders {
            self.ladders.entry(variant).or_default().merge(ladder);
        }
    }

    fn extend_run(&mut self, variant: Variant, level: Level, verdict: Verdict) {
        let before = self.run(variant, level);
        let length = match verdict {
            Verdict::Win => (before.max(0) + 1).min(RUN),
            Verdict::Loss => (before.min(0) - 1).max(-RUN),
            Verdict::Draw => 0,
        };
        self.runs.insert(variant, Run { level, length });
    }

    fn add_star(&mut self, variant: Variant, level: Option<Level>, stars: i16) {
        if let Some(level) = level {
            self.ladders.entry(variant).or_default().add(level, stars);
        }
    }

    fn run(&self, variant: Variant, level: Level) -> i8 {
        let run = self.runs.get(&variant).filter(|run| run.level == level);
        run.map_or(0, |run| run.length.clamp(-RUN, RUN))
    }
}

impl Single for Progress {
    const KEY: &str = "progress";
}
