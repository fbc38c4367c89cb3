use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Position, TimeControl, Variant};

/// What two players agree on before they sit down. Terms that are not
/// [valid](Terms::is_valid) are refused when read.
///
/// ```
/// use mangala_rules::{Terms, Variant};
///
/// let terms = Terms { seeds_per_pit: 6, ..Terms::casual(Variant::Kalah) };
/// assert_eq!(terms.start().total(), 72);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Terms {
    /// The game.
    pub variant: Variant,
    /// 3 to 6. A game with no [choice](crate::Description::has_choice_of_seeds) ignores it.
    pub seeds_per_pit: u8,
    /// 3 or 5 for a match; 1 for single games, with as many rematches as the players like.
    pub sets: u8,
    /// The clock, if there is one.
    pub time: Option<TimeControl>,
    /// Whether the players count the seeds themselves, as over a real board.
    pub hidden_counts: bool,
}

impl Terms {
    /// Single games from the usual start, with no clock.
    pub const fn casual(variant: Variant) -> Self {
        Self {
            variant,
            seeds_per_pit: 4,
            sets: 1,
            time: None,
            hidden_counts: false,
        }
    }

    /// Whether every field is within its stated range.
    pub fn is_valid(&self) -> bool {
        (3..=6).contains(&self.seeds_per_pit)
            && matches!(self.sets, 1 | 3 | 5)
            && self.time.is_none_or(|time| time.seconds > 0)
    }

    /// The first position of every set.
    pub fn start(&self) -> Position {
        let chosen = Position::with_seeds_per_pit(self.variant.shape(), self.seeds_per_pit).ok();
        let may_choose = self.variant.description().has_choice_of_seeds;
        chosen
            .filter(|_| may_choose)
            .unwrap_or(self.variant.start())
    }
}

impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Terms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let terms = Some(Self::deserialize(deserializer)?).filter(Self::is_valid);
        terms.ok_or_else(|| de::Error::custom("the seeds, sets or time are out of range"))
    }
}
