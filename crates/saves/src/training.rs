use std::collections::{BTreeMap, BTreeSet};

use mangala_coach::{Mistake, Puzzle, Rating, Review, Schedule, Theme};
use mangala_rules::{Side, Variant};
use serde::{Deserialize, Serialize};

use crate::{Finished, Single};

/// Past this many mistakes, those that have never been tried make way, the oldest first.
const MOST_MISTAKES: usize = 500;

/// The player's puzzle ratings, and what the reviews of their games have found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    ratings: BTreeMap<Variant, Rating>,
    /// The ids of the puzzles that have been counted in those.
    tried: BTreeSet<String>,
    /// The names of the games that have been looked through.
    reviewed: BTreeSet<String>,
    mistakes: Vec<Kept>,
    sight: BTreeMap<Theme, Sight>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Kept {
    /// The name of the game that it is from, or none if it was only ever missed in practice.
    game: String,
    mistake: Mistake,
    schedule: Schedule,
}

/// How often a kind of move was the best, and how often the player then went wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sight {
    /// The times that it was there.
    pub chances: u32,
    /// The times that it was overlooked.
    pub missed: u32,
}

/// What the review of one of the player's own games has found.
#[derive(Clone, Debug)]
pub struct Findings {
    game: String,
    mistakes: Vec<Mistake>,
    chances: Vec<(Theme, bool)>,
}

impl Finished {
    /// The side that is the player's alone, in a game of their own.
    pub fn own_side(&self) -> Option<Side> {
        let (side, _) = self.played?;
        (!self.participants().share_the_device()).then_some(side)
    }

    /// What a finished `review` of this game tells of the player, if it is their own.
    pub fn findings(&self, review: &Review) -> Option<Findings> {
        let side = self.own_side()?;
        Some(Findings {
            game: self.review_name(),
            mistakes: review.mistakes(side),
            chances: review.chances(side),
        })
    }

    /// A game of the first release has no name. One that is undone and ends otherwise keeps its.
    fn review_name(&self) -> String {
        let name = self.name().map_or(self.ended_at.to_string(), String::from);
        format!("{name} {}", self.set.game.moves().len())
    }
}

impl Training {
    /// The player's rating in one game's puzzles.
    pub fn rating(&self, variant: Variant) -> Rating {
        self.ratings.get(&variant).copied().unwrap_or_default()
    }

    /// Whether `puzzle` has been counted in the rating.
    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.tried.contains(puzzle.id)
    }

    /// Counts `puzzle` in the rating, unless it has been tried before.
    pub fn count(&mut self, puzzle: &Puzzle, is_solved_unaided: bool) {
        if self.tried.insert(puzzle.id.into()) {
            let rating = self.ratings.entry(puzzle.variant).or_default();
            rating.count(puzzle, is_solved_unaided);
        }
    }

    /// Whether `game` is the player's own, and has not been looked through.
    pub fn lacks(&self, game: &Finished) -> bool {
        game.own_side().is_some() && !self.reviewed.contains(&game.review_name())
    }

    /// Takes in what a review has found, unless that game has been looked through before.
    pub fn learn(&mut self, findings: &Findings) {
        if !self.reviewed.insert(findings.game.clone()) {
            return;
        }
        for &(theme, is_missed) in &findings.chances {
            let sight = self.sight.entry(theme).or_default();
            sight.chances = sight.chances.saturating_add(1);
            sight.missed = sight.missed.saturating_add(is_missed.into());
        }
        for mistake in &findings.mistakes {
            self.keep(Kept {
                game: findings.game.clone(),
                mistake: mistake.clone(),
                schedule: Schedule::default(),
            });
        }
    }

    /// The mistakes to try today: those that have come back, and then the newest of the others.
    pub fn due(&self, today: u32) -> Vec<Mistake> {
        let is_sound = |it: &Mistake| {
            it.good
                .first()
                .is_some_and(|&pit| it.game().check(pit).is_ok())
        };
        let due = self
            .mistakes
            .iter()
            .rev()
            .filter(|it| it.schedule.is_due(today));
        let mut due = Vec::from_iter(due.filter(|it| is_sound(&it.mistake)));
        due.sort_by_key(|it| it.schedule == Schedule::default());
        due.into_iter().map(|it| it.mistake.clone()).collect()
    }

    /// How many mistakes will come back on a later day.
    pub fn waiting(&self, today: u32) -> usize {
        (self.mistakes.iter().filter(|it| !it.schedule.is_due(today))).count()
    }

    /// Notes a try at `mistake`: a good move found unaided, or not.
    pub fn practise(&mut self, mistake: &Mistake, is_found: bool, today: u32) {
        let place = (self.mistakes.iter()).position(|it| it.mistake.is_like(mistake));
        let kept = place.map(|place| self.mistakes.remove(place));
        let schedule = match is_found {
            true => kept.as_ref().and_then(|it| it.schedule.found(today)),
            false => Some(Schedule::missed(today)),
        };
        if let Some(schedule) = schedule {
            self.keep(Kept {
                game: kept.map(|it| it.game).unwrap_or_default(),
                mistake: mistake.clone(),
                schedule,
            });
        }
    }

    /// Each kind of move that the player has had a chance of, the most overlooked first.
    pub fn sight(&self) -> Vec<(Theme, Sight)> {
        let mut sight = Vec::from_iter(self.sight.iter().map(|(&theme, &it)| (theme, it)));
        let share = |it: &Sight| 1000 * u64::from(it.missed) / u64::from(it.chances.max(1));
        sight.sort_by_key(|(_, it)| std::cmp::Reverse(share(it)));
        sight
    }

    /// Takes in another device's training. Of two ratings or counts, the one of more tries stands.
    pub(crate) fn merge(&mut self, other: Self) {
        for (variant, rating) in other.ratings {
            if rating.puzzles() > self.rating(variant).puzzles() {
                self.ratings.insert(variant, rating);
            }
        }
        for (theme, sight) in other.sight {
            let own = self.sight.entry(theme).or_default();
            *own = sight.max(*own);
        }
        // A mistake that is missing from a game which is known here has been put right.
        for kept in other.mistakes {
            if !self.reviewed.contains(&kept.game) {
                self.keep(kept);
            }
        }
        self.tried.extend(other.tried);
        self.reviewed.extend(other.reviewed);
    }

    fn keep(&mut self, kept: Kept) {
        if !(self.mistakes.iter()).any(|it| it.mistake.is_like(&kept.mistake)) {
            self.mistakes.push(kept);
        }
        if self.mistakes.len() > MOST_MISTAKES {
            let untried = (self.mistakes.iter()).position(|it| it.schedule == Schedule::default());
            self.mistakes.remove(untried.unwrap_or(0));
        }
    }
}

impl Single for Training {
    const KEY: &str = "training";
}
