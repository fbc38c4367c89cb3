use serde::{Deserialize, Serialize};

/// Time zones span 26 hours, so a traveller's date can go back by this many days.
const FURTHEST_BACK: u32 = 2;

/// The days in a row on which the daily puzzle was solved. Days are those of
/// [`daily_in`](crate::daily_in): the player's own, wherever they are.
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
    /// Whether its days are known to be local ones. Otherwise they may be those of UTC.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    local: bool,
}

impl Streak {
    /// Notes that the puzzle of `day` was solved. A day counts once, however often it comes.
    pub fn solve(&mut self, day: u32) {
        let alone = Self {
            last_day: day,
            length: 1,
            best: 1,
            local: false,
        };
        self.merge(alone, day);
    }

    /// Takes in the days of another copy, such as a second tab's. Runs that touch are joined;
    /// otherwise the later stands, unless it is dated in the future of `today`. The order of the
    /// two does not matter, and merging again changes nothing.
    pub fn merge(&mut self, other: Self, today: u32) {
        let mut both = [*self, other];
        both.sort_by_key(|run| (run.length > 0, !run.is_ahead_of(today), run.last_day));
        let [lesser, mut merged] = both;
        if lesser.length > 0 && lesser.touches(&merged) {
            let first_day = lesser.first_day().min(merged.first_day());
            merged.last_day = merged.last_day.max(lesser.last_day);
            merged.length = (merged.last_day - first_day).saturating_add(1);
        }
        merged.best = merged.length.max(merged.best).max(lesser.best);
        merged.local |= lesser.local;
        *self = merged;
    }

    /// Moves a streak that was counted in UTC over to local days, so that one that is alive stays
    /// so where the date is already tomorrow's. Only the first call on a streak does anything:
    /// make it on whatever is loaded, before any other.
    pub fn localise(&mut self, utc_today: u32, today: u32) {
        let is_lost = self.current(utc_today) > 0 && self.current(today) == 0;
        if !self.local && is_lost && today > utc_today {
            self.last_day = today - 1;
        }
        self.local = true;
    }

    /// Whether `day` is one of the days of the latest streak.
    pub fn is_solved(&self, day: u32) -> bool {
        day <= self.last_day && self.last_day - day < self.length
    }

    /// The length of the streak, or 0 once a whole day has been missed.
    ///
    /// The date may go back, as it does for a traveller. If it goes back further than any journey
    /// takes it, and to before the streak began, the device's clock was wrong, and a streak dated
    /// in the future must not block a new one.
    pub const fn current(&self, today: u32) -> u32 {
        if today.saturating_sub(self.last_day) > 1 || self.is_ahead_of(today) {
            0
        } else {
            self.length
        }
    }

    /// The longest streak there has been.
    pub const fn best(&self) -> u32 {
        self.best
    }

    const fn first_day(&self) -> u32 {
        self.last_day.saturating_sub(self.length.saturating_sub(1))
    }

    const fn is_ahead_of(&self, today: u32) -> bool {
        self.last_day.saturating_sub(today) > FURTHEST_BACK && self.first_day() > today
    }

    /// Whether no day lies between the two runs.
    fn touches(&self, other: &Self) -> bool {
        let later_start = self.first_day().max(other.first_day());
        later_start.saturating_sub(self.last_day.min(other.last_day)) <= 1
    }
}
