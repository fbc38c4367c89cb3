use serde::{Deserialize, Serialize};

/// The days in a row on which the daily puzzle was solved. Days are those of [`daily`](crate::daily).
///
/// ```
/// use mangala_coach::Streak;
///
/// let mut streak = Streak::default();
/// streak.solve(100);
/// streak.solve(101);
/// assert_eq!(streak.current(102), 2, "there is still today to keep it up");
/// assert_eq!((streak.current(103), streak.best()), (0, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    last_day: u32,
    length: u32,
    best: u32,
}

impl Streak {
    /// Notes that the puzzle of `day` was solved. Solving it again changes nothing.
    pub fn solve(&mut self, day: u32) {
        let length = self.current(day);
        if length == 0 || day > self.last_day {
            self.last_day = day;
            self.length = length.saturating_add(1);
            self.best = self.best.max(self.length);
        }
    }

    /// Whether `day` is one of the days of the latest streak.
    pub fn is_solved(&self, day: u32) -> bool {
        self.last_day
            .checked_sub(day)
            .is_some_and(|since| since < self.length)
    }

    /// The length of the streak, or 0 once a whole day has been missed.
    ///
    /// The date may go back by one, as it does for a traveller. Further than that, the device's
    /// clock was wrong, and a streak dated in the future must not block a new one.
    pub const fn current(&self, today: u32) -> u32 {
        if today.abs_diff(self.last_day) <= 1 {
            self.length
        } else {
            0
        }
    }

    /// The longest streak there has been.
    pub const fn best(&self) -> u32 {
        self.best
    }
}
