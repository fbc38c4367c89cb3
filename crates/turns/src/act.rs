//! A run of sets as the list of what was done in them.

use mangala_rules::{Forfeit, Pit, Side, Terms};

use crate::NumberedSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Play(Pit),
    Forfeit(Forfeit),
    /// Only a game that began in a room has this.
    Agree,
    NextSet,
}

impl Act {
    /// Fills up the last byte of a link's acts.
    pub(crate) const NOTHING: u8 = 15;

    /// Its four bits in a link. Those below 9 are a pit of whoever is to move.
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Play(pit) => pit.number() - 1,
            Self::Forfeit(Forfeit::Resigned(Side::South)) => 9,
            Self::Forfeit(Forfeit::Resigned(Side::North)) => 10,
            Self::Forfeit(Forfeit::OutOfTime(_)) => 11,
            Self::Agree => 12,
            Self::NextSet => 13,
        }
    }

    /// Whether `side` can do it without the other.
    pub(crate) fn may_be_by(self, side: Side) -> bool {
        match self {
            Self::Play(pit) => pit.side() == side,
            Self::Forfeit(forfeit) => forfeit.loser() == side,
            Self::Agree => false,
            Self::NextSet => true,
        }
    }
}

/// All that was done in `sets`, each with the side that their player had at the time.
pub(crate) fn acts<'a>(sets: impl Iterator<Item = &'a NumberedSet>) -> Vec<(Act, Side)> {
    let of_set = |NumberedSet { set, side, .. }: &NumberedSet| {
        let moves = set.game.moves().iter().copied().map(Act::Play);
        let agreement = set.game.is_agreed().then_some(Act::Agree);
        let ending = set.forfeit.map(Act::Forfeit).or(agreement);
        let all = moves.chain(ending).chain([Act::NextSet]);
        Vec::from_iter(all.map(|act| (act, *side)))
    };
    let mut acts = Vec::from_iter(sets.flat_map(of_set));
    acts.pop();
    acts
}

/// Does the act with this `code` in `present`, unless the rules forbid it. Where that begins the
/// next set, the one that has ended goes to `ended`.
pub(crate) fn apply(
    code: u8,
    terms: &Terms,
    ended: &mut Vec<NumberedSet>,
    present: &mut NumberedSet,
) -> Option<()> {
    let Some(turn) = present.set.turn() else {
        let next = present.next(terms).filter(|_| code == Act::NextSet.code());
        ended.push(std::mem::replace(present, next?));
        return Some(());
    };
    let forfeits = Side::ALL.map(Forfeit::Resigned).into_iter();
    let forfeits = forfeits.chain([Forfeit::OutOfTime(turn)]).map(Act::Forfeit);
    let mut possible = (terms.variant.shape().row(turn))
        .map(Act::Play)
        .chain(forfeits)
        .chain([Act::Agree]);
    match possible.find(|act| act.code() == code)? {
        Act::Play(pit) => present.set.play(pit).ok().map(drop),
        Act::Forfeit(forfeit) => {
            present.set.forfeit = Some(forfeit);
            Some(())
        }
        Act::Agree => present.set.game.agree().map(drop),
        Act::NextSet => None,
    }
}
