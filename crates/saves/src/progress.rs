use std::collections::{BTreeMap, BTreeSet};

use mangala_coach::Streak;
use mangala_engine::Level;
use mangala_rules::{Variant, Verdict};
use serde::{Deserialize, Serialize};

use crate::{
    HistoryEntry, Ladder, Library, Prize, Singleton,
    envelope::is_default,
    ladder::{Star, Stars},
};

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
    /// The last day on which each game's daily puzzle was solved.
    #[serde(skip_serializing_if = "is_default")]
    pub dailies: BTreeMap<Variant, u32>,
    #[serde(skip_serializing_if = "is_default")]
    stars: Stars,
    /// Stars that are stored as bare counts, until [`Library::migrate`] has matched them with wins.
    #[serde(skip_serializing_if = "is_default")]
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
    /// Counts the result with this [name](crate::Finished::entry_name), on its ladder too, in
    /// place of an ending of it that was counted last.
    pub fn count(&mut self, name: &str, variant: Variant, level: Level, verdict: Verdict) {
        self.retract_from_run(name);
        let before = self.runs.get(&variant).copied();
        self.extend_run(variant, level, verdict);
        let starred = Ladder::rewards(level, verdict).then_some(level);
        if let Some(level) = starred {
            let name = name.into();
            self.stars.add(Star {
                variant,
                level,
                name,
            });
        }
        self.latest = Some(Counted {
            name: name.into(),
            variant,
            before,
            starred,
        });
    }

    /// Takes the game with this name out of the count again, if it was the last.
    pub fn retract(&mut self, name: &str) {
        if let Some(Counted {
            name,
            variant,
            starred: Some(level),
            ..
        }) = self.retract_from_run(name)
        {
            self.stars.remove(&Star {
                variant,
                level,
                name,
            });
        }
    }

    fn retract_from_run(&mut self, name: &str) -> Option<Counted> {
        let counted = self.latest.take_if(|latest| latest.name == name)?;
        match counted.before {
            Some(run) => self.runs.insert(counted.variant, run),
            None => self.runs.remove(&counted.variant),
        };
        Some(counted)
    }

    /// The player's stars at a game.
    pub fn ladder(&self, variant: Variant) -> Ladder {
        let counted = self.ladders.get(&variant).copied().unwrap_or_default();
        self.stars.ladder(variant).plus(counted)
    }

    /// The player's stars at all games.
    pub fn stars(&self) -> u8 {
        let ladders = Variant::ALL.map(|variant| self.ladder(variant));
        ladders
            .iter()
            .flat_map(|ladder| Level::ALL.map(|level| ladder.stars(level)))
            .sum()
    }

    /// Whether the game with this name was the last to be counted, and earned a star.
    pub fn is_starred(&self, name: &str) -> bool {
        let latest = self.latest.as_ref();
        latest.is_some_and(|latest| latest.name == name && latest.starred.is_some())
    }

    /// What that game's star has unlocked. A win from a level that has given all its stars brings
    /// nothing.
    pub fn prize_of(&self, name: &str) -> Option<Prize> {
        let latest = self.latest.as_ref().filter(|latest| latest.name == name)?;
        let is_new = self.ladder(latest.variant).wins(latest.starred?) <= Ladder::STARS.into();
        Prize::unlocked_at(self.stars()).filter(|_| is_new)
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
        for (variant, day) in other.dailies.into_iter().filter(|&(_, day)| day <= today) {
            let own = self.dailies.entry(variant).or_default();
            *own = day.max(*own);
        }
        self.stars.merge(other.stars);
    }

    /// Takes in the `stars` that its device's history shows.
    pub(crate) fn name_stars(&mut self, stars: Vec<Star>) {
        self.stars.name(std::mem::take(&mut self.ladders), stars);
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

    fn run(&self, variant: Variant, level: Level) -> i8 {
        let run = self.runs.get(&variant).filter(|run| run.level == level);
        run.map_or(0, |run| run.length.clamp(-RUN, RUN))
    }
}

impl Singleton for Progress {
    const KEY: &str = "progress";
}

impl Library {
    /// Brings up to date what an earlier version stored. Call it before anything is loaded.
    pub fn migrate(&mut self) {
        let _lock = self.lock();
        if !self.load::<Progress>().ladders.is_empty() {
            let entries = self.history().into_iter().map(HistoryEntry::from);
            let stars = entries.filter_map(|entry| entry.star()).collect();
            self.update(|progress: &mut Progress| progress.name_stars(stars));
        }
    }
}
