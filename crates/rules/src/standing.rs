use crate::{Set, Side, Tally, Verdict};

/// Where one player stands in a match, or in a run of single games, apart from the present set.
///
/// ```
/// use mangala_rules::{Forfeit, Set, Side, Standing, Tally, Terms, Variant, Verdict};
///
/// let mut set = Set::new(&Terms::casual(Variant::Kalah));
/// set.forfeit = Some(Forfeit::Resigned(Side::North));
/// let first = Standing::new(3, Side::South, Tally::default());
/// assert_eq!((first.tally(&set).wins, first.verdict(&set)), (1, None));
///
/// let second = first.next(&set);
/// set.forfeit = Some(Forfeit::Resigned(Side::South));
/// assert_eq!((second.side, second.verdict(&set)), (Side::North, Some(Verdict::Win)));
/// assert_eq!(second.opponents().verdict(&set), Some(Verdict::Loss));
/// assert_eq!(second.next(&set), first, "a rematch starts from nothing");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// As in the [`Terms`](crate::Terms).
    pub sets: u8,
    /// The player's side in the present set.
    pub side: Side,
    /// The player's results in the sets before it.
    pub earlier: Tally,
}

impl Standing {
    /// The standing of the player who has `side`.
    pub const fn new(sets: u8, side: Side, earlier: Tally) -> Self {
        Self {
            sets,
            side,
            earlier,
        }
    }

    /// The other player's standing.
    #[must_use]
    pub fn opponents(mut self) -> Self {
        std::mem::swap(&mut self.earlier.wins, &mut self.earlier.losses);
        Self::new(self.sets, !self.side, self.earlier)
    }

    /// The player's results so far, with the present `set` once it is over.
    pub fn tally(self, set: &Set) -> Tally {
        let mut tally = self.earlier;
        if let Some(verdict) = set.verdict(self.side) {
            tally.add(verdict);
        }
        tally
    }

    /// How the match, or the single game, ended for the player; `None` while there is more to play.
    pub fn verdict(self, set: &Set) -> Option<Verdict> {
        let verdict = set.verdict(self.side)?;
        match self.sets {
            1 => Some(verdict),
            sets => self.tally(set).match_verdict(sets),
        }
    }

    /// The standing for the set after this one. The players change sides, and after a match that
    /// is decided the score starts again. Single games count on.
    #[must_use]
    pub fn next(self, set: &Set) -> Self {
        let earlier = match self.sets > 1 && self.verdict(set).is_some() {
            true => Tally::default(),
            false => self.tally(set),
        };
        Self::new(self.sets, !self.side, earlier)
    }
}
