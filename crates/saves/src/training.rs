use std::collections::{BTreeMap, BTreeSet};

use mangala_coach::{Mistake, Puzzle, Rating, Review, Schedule, Theme};
use mangala_rules::{Side, Variant};
use serde::{Deserialize, Serialize};

use crate::{Finished, Singleton};

/// Past this many mistakes, those that have never been tried make way, the oldest first.
const MOST_MISTAKES: usize = 500;

/// The player's puzzle ratings, and what the reviews of their games have found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    /// Each game's first tries, by the puzzle's id.
    tries: BTreeMap<Variant, BTreeMap<String, Try>>,
    /// The ratings that the tries start from, and the ids of the puzzles that are counted in those.
    ratings: BTreeMap<Variant, Rating>,
    tried: BTreeSet<String>,
    /// The names of the games that have been looked through.
    reviewed: BTreeSet<String>,
    mistakes: Vec<KeptMistake>,
    /// What each of those games showed.
    seen: BTreeMap<String, BTreeMap<Theme, Sight>>,
    /// The sum for those of them that are not in `seen`.
    sight: BTreeMap<Theme, Sight>,
}

/// The first try at a puzzle. It is stored as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "(usize, bool, u16)")]
struct Try {
    earlier_tries: usize,
    is_solved_unaided: bool,
    puzzle_rating: u16,
}

impl From<Try> for (usize, bool, u16) {
    fn from(attempt: Try) -> Self {
        (
            attempt.earlier_tries,
            attempt.is_solved_unaided,
            attempt.puzzle_rating,
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct KeptMistake {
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
        let side = self.played?.side;
        (!self.participants().share_the_device()).then_some(side)
    }

    /// Its review, not yet begun. The moves that were given to the player are not judged.
    pub fn review(&self) -> Review {
        Review::taken_over(self.set.game.clone(), self.given())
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

    /// It has the number of moves, since a game that is undone and ends otherwise keeps its name.
    fn review_name(&self) -> String {
        let name = self.name().map_or(self.ended_at.to_string(), String::from);
        format!("{name} {}", self.set.game.moves().len())
    }
}

/// The name of the game that a review is of, however long it was then.
fn game_of(review_name: &str) -> &str {
    review_name
        .rsplit_once(' ')
        .map_or(review_name, |(game, _)| game)
}

impl KeptMistake {
    fn is_untried(&self) -> bool {
        self.schedule == Schedule::default()
    }
}

impl Sight {
    const fn add(&mut self, other: Self) {
        self.chances = self.chances.saturating_add(other.chances);
        self.missed = self.missed.saturating_add(other.missed);
    }
}

impl Training {
    /// The player's rating in one game's puzzles.
    pub fn rating(&self, variant: Variant) -> Rating {
        let tries = self.tries.get(&variant).into_iter().flatten();
        let mut tries = Vec::from_iter(tries.filter(|(id, _)| !self.tried.contains(*id)));
        tries.sort_by_key(|&(_, attempt)| attempt);
        let mut rating = self.ratings.get(&variant).copied().unwrap_or_default();
        for (_, attempt) in tries {
            rating.count(attempt.puzzle_rating, attempt.is_solved_unaided);
        }
        rating
    }

    /// Whether `puzzle` has been counted in the rating.
    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        let tries = self.tries.get(&puzzle.variant);
        self.tried.contains(puzzle.id) || tries.is_some_and(|tries| tries.contains_key(puzzle.id))
    }

    /// Counts `puzzle` in the rating, unless it has been tried before or is no longer rated.
    pub fn count(&mut self, puzzle: &Puzzle, is_solved_unaided: bool) {
        if !self.has_tried(puzzle) && !puzzle.is_retired {
            let tries = self.tries.entry(puzzle.variant).or_default();
            let attempt = Try {
                earlier_tries: tries.len(),
                is_solved_unaided,
                puzzle_rating: puzzle.rating,
            };
            tries.insert(puzzle.id.into(), attempt);
        }
    }

    /// Whether any game has been looked through.
    pub fn has_reviews(&self) -> bool {
        !self.reviewed.is_empty()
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
        let seen = self.seen.entry(findings.game.clone()).or_default();
        for &(theme, is_missed) in &findings.chances {
            let sight = seen.entry(theme).or_default();
            sight.chances = sight.chances.saturating_add(1);
            sight.missed = sight.missed.saturating_add(is_missed.into());
        }
        for mistake in &findings.mistakes {
            self.keep(KeptMistake {
                game: findings.game.clone(),
                mistake: mistake.clone(),
                schedule: Schedule::default(),
            });
        }
    }

    /// The mistakes to try today: those that have come back, and then the newest of the others.
    pub fn due(&self, today: u32) -> Vec<Mistake> {
        let is_sound = |mistake: &Mistake| {
            let best = mistake.good.first();
            mistake.is_valid() && best.is_some_and(|&pit| mistake.game().check(pit).is_ok())
        };
        let mut due = Vec::from_iter(self.mistakes.iter().rev());
        due.retain(|kept| kept.schedule.is_due(today) && is_sound(&kept.mistake));
        due.sort_by_key(|kept| kept.is_untried());
        due.into_iter().map(|kept| kept.mistake.clone()).collect()
    }

    /// How many mistakes will come back on a later day.
    pub fn waiting(&self, today: u32) -> usize {
        let mistakes = self.mistakes.iter();
        mistakes.filter(|kept| !kept.schedule.is_due(today)).count()
    }

    /// Notes a try at `mistake`: a good move found unaided, or not.
    pub fn practise(&mut self, mistake: &Mistake, is_found: bool, today: u32) {
        let place = self.place_of(mistake);
        let kept = place.map(|place| self.mistakes.remove(place));
        let schedule = match is_found {
            true => kept.as_ref().and_then(|kept| kept.schedule.found(today)),
            false => Some(Schedule::missed(today)),
        };
        if let Some(schedule) = schedule {
            self.keep(KeptMistake {
                game: kept.map(|kept| kept.game).unwrap_or_default(),
                mistake: mistake.clone(),
                schedule,
            });
        }
    }

    /// Each kind of move that the player has had a chance of, the most overlooked first.
    pub fn sight(&self) -> Vec<(Theme, Sight)> {
        let mut sums = self.sight.clone();
        for (&theme, &seen) in self.seen.values().flatten() {
            sums.entry(theme).or_default().add(seen);
        }
        let mut themes = Vec::from_iter(sums);
        let share =
            |sight: &Sight| 1000 * u64::from(sight.missed) / u64::from(sight.chances.max(1));
        themes.sort_by_key(|(_, sight)| std::cmp::Reverse(share(sight)));
        themes
    }

    /// Forgets what the reviews of `games` found.
    pub(crate) fn forget(&mut self, games: &[Finished]) {
        let names = Vec::from_iter(games.iter().map(Finished::review_name));
        let gone = BTreeSet::from_iter(names.iter().map(|name| game_of(name)));
        let stays = |review_name: &str| !gone.contains(game_of(review_name));
        self.reviewed.retain(|name| stays(name));
        self.seen.retain(|name, _| stays(name));
        self.mistakes.retain(|kept| stays(&kept.game));
        let is_seen = |name| self.seen.contains_key(name);
        if self.reviewed.iter().all(is_seen) {
            self.sight.clear();
        }
    }

    /// Takes in another device's training.
    pub(crate) fn merge(&mut self, mut other: Self) {
        // A mistake that is missing from a game which a device has looked through was put right.
        let is_put_right = |kept: &KeptMistake, there: &Self| {
            there.reviewed.contains(&kept.game) && there.place_of(&kept.mistake).is_none()
        };
        other.mistakes.retain(|kept| !is_put_right(kept, self));
        self.mistakes.retain(|kept| !is_put_right(kept, &other));
        for kept in other.mistakes {
            let place = self.place_of(&kept.mistake);
            match place.map(|place| &mut self.mistakes[place]) {
                Some(own) => own.schedule = own.schedule.max(kept.schedule),
                None => self.keep(kept),
            }
        }
        for (variant, tries) in other.tries {
            for (id, attempt) in tries {
                let own_tries = self.tries.entry(variant).or_default();
                let own = own_tries.entry(id).or_insert(attempt);
                *own = attempt.min(*own);
            }
        }
        // These sums cannot be taken apart, so the one of more tries stands.
        for (variant, rating) in other.ratings {
            let own = self.ratings.entry(variant).or_default();
            if (rating.puzzles(), rating.points()) > (own.puzzles(), own.points()) {
                *own = rating;
            }
        }
        for (theme, sight) in other.sight {
            let own = self.sight.entry(theme).or_default();
            *own = sight.max(*own);
        }
        self.tried.extend(other.tried);
        self.reviewed.extend(other.reviewed);
        self.seen.extend(other.seen);
    }

    fn place_of(&self, mistake: &Mistake) -> Option<usize> {
        (self.mistakes.iter()).position(|kept| kept.mistake.is_like(mistake))
    }

    fn keep(&mut self, kept: KeptMistake) {
        if self.place_of(&kept.mistake).is_none() {
            self.mistakes.push(kept);
        }
        if self.mistakes.len() > MOST_MISTAKES {
            let untried = self.mistakes.iter().position(KeptMistake::is_untried);
            self.mistakes.remove(untried.unwrap_or(0));
        }
    }
}

impl Singleton for Training {
    const KEY: &str = "training";
}
