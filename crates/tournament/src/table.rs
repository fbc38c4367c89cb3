use std::cmp::Ordering;

use mangala_room::Invitation;
use mangala_rules::{Side, Verdict};
use serde::{Deserialize, Serialize};

use crate::player::PlayerId;

/// Names one match of a tournament. A match that is to be played again gets a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub u32);

/// One match of a round, or a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Which table it is.
    pub id: TableId,
    /// The player who starts.
    pub south: PlayerId,
    /// Their opponent. A bye has none.
    pub north: Option<PlayerId>,
    /// How it ended.
    pub score: Option<TableScore>,
    /// What each player's device says of that.
    pub reported: [Option<TableScore>; 2],
    /// The invitation to the room in which it is played.
    pub(crate) room: Option<Invitation>,
}

/// Who starts, and their opponent. A bye has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pairing {
    pub(crate) south: PlayerId,
    pub(crate) north: Option<PlayerId>,
}

impl Pairing {
    pub(crate) const fn new(south: PlayerId, north: PlayerId) -> Self {
        let north = Some(north);
        Self { south, north }
    }

    pub(crate) const fn bye(south: PlayerId) -> Self {
        Self { south, north: None }
    }

    /// With the higher seed first, for comparing pairings whoever starts.
    pub(crate) fn sorted(self) -> Self {
        match self.north {
            Some(north) if north < self.south => Self::new(north, self.south),
            _ => self,
        }
    }
}

/// How a match ended. South is whoever started it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TableScore {
    /// South's verdict, with the sets not noted.
    Whole(Verdict),
    /// Twice the set points of South, and of North.
    Sets([u8; 2]),
    /// It was not played. This side came, and wins; or neither did.
    Forfeit(Option<Side>),
}

impl TableScore {
    /// Twice the points of South, and of North: a win is worth 1, and a draw a half.
    pub fn half_points(self) -> [u32; 2] {
        match self {
            Self::Whole(Verdict::Win) | Self::Forfeit(Some(Side::South)) => [2, 0],
            Self::Whole(Verdict::Loss) | Self::Forfeit(Some(Side::North)) => [0, 2],
            Self::Whole(Verdict::Draw) => [1, 1],
            Self::Forfeit(None) => [0, 0],
            Self::Sets([south, north]) => match south.cmp(&north) {
                Ordering::Greater => [2, 0],
                Ordering::Less => [0, 2],
                Ordering::Equal => [1, 1],
            },
        }
    }

    /// Twice what is written beside a player's name: their sets if those are noted, or their points.
    pub fn half_share(self, side: Side) -> u32 {
        match self {
            Self::Sets(sets) => sets[side.index()].into(),
            _ => self.half_points()[side.index()],
        }
    }

    /// Twice a side's lead in sets. Where they were not noted, a win counts as the narrowest.
    pub(crate) fn half_set_lead(self, side: Side) -> i32 {
        self.half_share(side) as i32 - self.half_share(!side) as i32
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
    pub fn players(&self) -> impl Iterator<Item = (Side, PlayerId)> + use<> {
        Side::ALL.into_iter().zip(self.player_ids())
    }

    pub(crate) fn player_ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [self.south].into_iter().chain(self.north)
    }

    pub(crate) const fn pairing(&self) -> Pairing {
        Pairing {
            south: self.south,
            north: self.north,
        }
    }

    pub(crate) fn side_of(&self, player: PlayerId) -> Option<Side> {
        let (side, _) = self.players().find(|&(_, seated)| seated == player)?;
        Some(side)
    }

    pub(crate) fn opponent_of(&self, player: PlayerId) -> Option<PlayerId> {
        self.player_ids().find(|&other| other != player)
    }

    /// The player who won.
    pub fn winner(&self) -> Option<PlayerId> {
        match self.score?.half_points() {
            [2, _] => Some(self.south),
            [_, 2] => self.north,
            _ => None,
        }
    }

    /// Whether it is a match, and nobody has forfeited it.
    pub const fn is_played(&self) -> bool {
        self.north.is_some() && !matches!(self.score, Some(TableScore::Forfeit(_)))
    }

    /// Whether the two devices give different results, and the teacher none.
    pub fn is_disputed(&self) -> bool {
        matches!((self.score, self.reported), (None, [Some(_), Some(_)]))
    }
}
