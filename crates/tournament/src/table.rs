use mangala_room::Invitation;
use mangala_rules::{Side, Verdict};
use serde::{Deserialize, Serialize};

use crate::devices::stored_invitation;

/// Names one match of a tournament. A match that is to be played again gets a new one.
pub type TableId = u32;

/// One match of a round, or a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// What it goes by.
    pub id: TableId,
    /// The player who starts, as a place in [`Tournament::players`](crate::Tournament::players).
    pub south: usize,
    /// Their opponent. A bye has none.
    pub north: Option<usize>,
    /// How it ended.
    pub score: Option<Score>,
    /// What each player's device says of that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reported: [Option<Score>; 2],
    /// The invitation to the room in which it is played.
    #[serde(
        default,
        deserialize_with = "stored_invitation",
        skip_serializing_if = "is_default"
    )]
    pub(crate) room: Option<Invitation>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How a match ended. South is whoever started it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// South's verdict, with the sets not noted.
    Whole(Verdict),
    /// Twice the set points of South, and of North.
    Sets([u8; 2]),
    /// It was not played. This side came, and wins; or neither did.
    Forfeit(Option<Side>),
}

impl Score {
    /// Twice the points of South, and of North: a win is worth 1, and a draw a half.
    pub fn half_points(self) -> [u32; 2] {
        match self {
            Self::Whole(Verdict::Win) | Self::Forfeit(Some(Side::South)) => [2, 0],
            Self::Whole(Verdict::Loss) | Self::Forfeit(Some(Side::North)) => [0, 2],
            Self::Whole(Verdict::Draw) => [1, 1],
            Self::Forfeit(None) => [0, 0],
            Self::Sets([south, north]) => {
                [south.cmp(&north), north.cmp(&south)].map(|it| (it as i32 + 1) as u32)
            }
        }
    }

    /// Twice what is written beside a player's name: their sets if those are noted, or their points.
    pub fn half_share(self, side: Side) -> u32 {
        match self {
            Self::Sets(sets) => sets[side.index()].into(),
            _ => self.half_points()[side.index()],
        }
    }

    /// The side that won.
    pub fn winner(self) -> Option<Side> {
        (Side::ALL.into_iter()).find(|side| self.half_points()[side.index()] == 2)
    }

    /// Twice South's lead in sets. Where they were not noted, a win counts as the narrowest.
    pub(crate) fn half_set_lead(self) -> i32 {
        let [south, north] = match self {
            Self::Sets(sets) => sets.map(i32::from),
            _ => self.half_points().map(|points| points as i32),
        };
        south - north
    }

    /// Every way in which a match of `sets` sets can end, from South's widest win to North's.
    /// A match may stop once it is decided, or be played out.
    pub fn all_by_sets(sets: u8) -> Vec<Self> {
        let mut all = Vec::new();
        for played in 1..=sets {
            let scores = (0..=2 * played).map(|south| [south, 2 * played - south]);
            let left = 2 * (sets - played);
            all.extend(scores.filter(|[south, north]| left == 0 || south.abs_diff(*north) > left));
        }
        all.sort_by_key(|&[south, north]| (i32::from(north) - i32::from(south), south + north));
        all.into_iter().map(Self::Sets).collect()
    }
}

impl Table {
    /// South, and North if there is one, each with that side.
    pub fn players(&self) -> impl Iterator<Item = (Side, usize)> + use<> {
        let north = self.north.map(|north| (Side::North, north));
        [(Side::South, self.south)].into_iter().chain(north)
    }

    /// The player who won.
    pub fn winner(&self) -> Option<usize> {
        let side = self.score?.winner()?;
        self.players().find(|it| it.0 == side).map(|it| it.1)
    }

    /// Whether it is a match, and nobody has forfeited it.
    pub const fn is_played(&self) -> bool {
        self.north.is_some() && !matches!(self.score, Some(Score::Forfeit(_)))
    }

    /// Whether the two devices give different results, and the teacher none.
    pub fn is_disputed(&self) -> bool {
        matches!((self.score, self.reported), (None, [Some(_), Some(_)]))
    }
}
