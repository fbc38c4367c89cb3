//! Whether a link goes on from the game that a device has.

use mangala_rules::Side;
use thiserror::Error;

use crate::{
    TurnGame, TurnLink,
    act::{Act, acts},
};

/// Why a link does not continue a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    /// This player sent it.
    #[error("the link is the player's own")]
    Own,
    /// The game has gone on since.
    #[error("the link is an old one")]
    Old,
    /// One of its earlier moves, or its terms or score, are not those that the device has.
    #[error("the link has other moves than the game")]
    Changed,
    /// It has moves of this player's that were not made on this device.
    #[error("the link has more than the friend's turn")]
    TooFar,
    /// Each player has opened a game in place of one room, and this player's is the one to play.
    #[error("both players have opened a game, and the link's gives way")]
    Rival,
}

impl TurnGame {
    /// The game after the friend's turn in `link`. The link that led to it changes nothing.
    ///
    /// A resignation out of turn may cross the other's turn. So that both have one ending, it gives
    /// way to a turn that has ended the set, and stands over any other.
    ///
    /// # Errors
    /// If the link holds anything but this game, and the friend's turn.
    pub fn continued_by(&self, link: &TurnLink) -> Result<Self, Refusal> {
        let sent = link.received();
        if sent.first_side() != self.first_side() {
            return Err(Refusal::Own);
        }
        let (ours, theirs) = self.caught_up_with(&sent).since_parting_from(&sent)?;
        let is_only_friends = theirs.iter().all(|&(act, side)| act.may_be_by(!side));
        let is_only_ours = ours.iter().all(|&(act, side)| act.may_be_by(side));
        let is_link_right = match (ours.len(), theirs.len()) {
            (0, _) if is_only_friends => true,
            (0, _) => return Err(Refusal::TooFar),
            (_, 0) => false,
            _ if !is_only_friends || !is_only_ours => return Err(Refusal::Changed),
            (1, _) if self.has_resigned_out_of_turn() => sent.has_ended(self.present.serial),
            (_, 1) if link.game().has_resigned_out_of_turn() => {
                !self.has_ended(sent.present.serial)
            }
            _ => return Err(Refusal::Changed),
        };
        is_link_right.then_some(sent).ok_or(Refusal::Old)
    }

    /// Whether this game is to be played, and not the one in `link`, where each player has opened
    /// one in place of the same room. `None` if the two have nothing to do with each other.
    pub fn outranks(&self, link: &TurnLink) -> Option<bool> {
        let is_rival = self.id != link.id() && self.id.is_of_same_room(link.id());
        let is_unanswered = |game: &Self| {
            let mut moves = game.present.set.game.moves().iter();
            game.present.serial == 0 && moves.all(|pit| pit.side() == game.present.side)
        };
        (is_rival && is_unanswered(link.game()))
            .then(|| self.id.0 < link.id().0 || !is_unanswered(self))
    }

    fn has_ended(&self, serial: u32) -> bool {
        self.sets()
            .any(|set| set.serial == serial && set.set.turn().is_none())
    }

    /// In a room, one side may have begun the next set without the other having heard.
    fn caught_up_with(&self, other: &Self) -> Self {
        let mut game = self.clone();
        if other.sets().all(|set| set.serial > self.present.serial) {
            game.play_on();
        }
        game
    }

    /// What each of the two has after all that they have in common.
    fn since_parting_from(&self, other: &Self) -> Result<(Acts, Acts), Refusal> {
        let oldest = |game: &Self| game.ended.first().unwrap_or(&game.present).serial;
        let from = oldest(self).max(oldest(other));
        let opening = |game: &Self| {
            let first = game.sets().find(|set| set.serial == from)?;
            Some((game.terms, first.earlier, first.set.game.start()))
        };
        match (opening(self), opening(other)) {
            (_, None) => return Err(Refusal::Old),
            (None, _) => return Err(Refusal::TooFar),
            (ours, theirs) if ours != theirs => return Err(Refusal::Changed),
            _ => {}
        }
        let [mut ours, mut theirs] =
            [self, other].map(|game| acts(game.sets().filter(|set| set.serial >= from)));
        let common = ours
            .iter()
            .zip(&theirs)
            .take_while(|(one, other)| one == other)
            .count();
        Ok((ours.split_off(common), theirs.split_off(common)))
    }
}

type Acts = Vec<(Act, Side)>;
