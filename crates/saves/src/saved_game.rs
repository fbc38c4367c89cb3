use mangala_room::SavedRoom;
use mangala_rules::{Set, Side, Standing, Tally, Terms, Verdict};
use mangala_turns::TurnGame;
use serde::{Deserialize, Serialize};

use crate::{
    MatchId, MatchNotes, Opponent, Participants,
    envelope::is_default,
    trail::{GameIdentity, GameState, detours_after, trail},
    unknown::as_far_as_known,
};

/// Two players at a board, for a match or a run of single games: all but the set in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchInfo {
    /// What names it.
    pub id: MatchId,
    /// What is being played.
    pub terms: Terms,
    /// Who against.
    pub opponent: Opponent,
    /// The side, in the present set, of the player who holds the device.
    pub side: Side,
    /// That player's results in the sets before the present one.
    pub earlier: Tally,
    /// Names the present set, and seeds the computer's choices in it.
    pub seed: u32,
    /// What it takes to rejoin, if this is a room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<SavedRoom>,
    /// The game as its links carry it, if it is played by turns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<TurnGame>,
}

impl MatchInfo {
    /// Where the player who holds the device stands.
    pub const fn standing(&self) -> Standing {
        Standing::new(self.terms.sets, self.side, self.earlier)
    }

    /// The player's results so far, `set` included if it is over.
    pub fn tally(&self, set: &Set) -> Tally {
        self.standing().tally(set)
    }

    /// How the match, or the single game, ended for the player; `None` while there is more to play.
    pub fn verdict(&self, set: &Set) -> Option<Verdict> {
        self.standing().verdict(set)
    }

    /// Whether it is played in a room, be that open or not.
    pub fn is_in_room(&self) -> bool {
        self.participants().are_apart() && self.turns.is_none()
    }

    /// Whether it has a seat in a room that nobody has left.
    pub fn has_seat(&self) -> bool {
        self.room.as_ref().is_some_and(|room| !room.is_over())
    }

    /// The [name](crate::Finished::name) that the set in progress will have in the history.
    pub fn game_name(&self) -> String {
        format!("{}-{:x}", self.id, self.seed)
    }

    /// The name of its match of several sets, if it is one.
    pub fn match_name(&self, notes: &MatchNotes) -> Option<String> {
        (self.terms.sets > 1).then(|| format!("{}-{:x}", self.id, notes.first_seed))
    }

    /// Who has each side in the present set.
    pub fn participants(&self) -> Participants {
        Participants::against(self.side, self.opponent)
    }
}

/// A match and its set in progress, as they are stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// When it was saved, in milliseconds since 1970; 0 for a game that never was.
    pub saved_at: u64,
    /// Who is playing what.
    #[serde(rename = "sitting")]
    pub match_info: MatchInfo,
    /// The set on the board.
    pub set: Set,
    /// All else.
    #[serde(
        default,
        deserialize_with = "as_far_as_known",
        skip_serializing_if = "is_default"
    )]
    pub notes: MatchNotes,
}

impl SavedGame {
    /// Whether there is more to play.
    pub fn is_unfinished(&self) -> bool {
        let seatless = self.match_info.is_in_room() && !self.match_info.has_seat();
        !seatless && self.match_info.verdict(&self.set).is_none()
    }

    /// Whether anything has been played that leaving would lose.
    pub fn is_begun(&self) -> bool {
        let in_a_match = self.match_info.terms.sets > 1 && self.match_info.earlier.played() > 0;
        self.set.game.moves().len() > self.notes.given || self.set.forfeit.is_some() || in_a_match
    }

    /// Whether the player would want to come back to it.
    pub fn can_continue(&self) -> bool {
        self.is_unfinished()
            && (self.match_info.room.is_some() || self.is_begun() || self.has_turns())
    }

    /// Whether it has to stay stored at this time, which it may though it cannot be continued.
    pub fn is_needed(&self, now: u64) -> bool {
        self.can_continue() || self.has_ending_to_deliver(now) || self.has_turns()
    }

    /// Notes that it is what has become of `before`, by moves, an undo or a new set.
    pub fn revise(&mut self, before: &Self) {
        let [was, is] = [before, self].map(|game| game.set.game.moves());
        self.notes.detours = match before.state().identity == self.state().identity {
            true => detours_after(&before.notes.detours, was, is),
            false => String::new(),
        };
    }

    /// A text with which that of every later state of the set begins. It begins with the match's id.
    pub fn bookmark(&self) -> String {
        let state = self.state();
        format!("{} {}", state.identity.name, state.trail)
    }

    pub(crate) fn state(&self) -> GameState {
        GameState {
            identity: GameIdentity::new(self.match_info.game_name(), &self.set.game),
            trail: trail(&self.notes.detours, &self.set),
        }
    }

    /// Whether it is `other`, or what has become of that in the same set, the same room or the
    /// same game by turns. Of two saves of one seat, the later has more of what the players did.
    pub fn descends_from(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|game| &game.match_info);
        match (own.turns.is_some(), others.turns.is_some()) {
            _ if own.id != others.id => {}
            (true, false) => return true,
            (false, true) => return false,
            (true, true) if own.seed != others.seed => return own.seed > others.seed,
            _ => {}
        }
        match (&own.room, &others.room) {
            (Some(ours), Some(theirs))
                if ours.is_same_seat(theirs) && ours.log_length() != theirs.log_length() =>
            {
                ours.log_length() > theirs.log_length()
            }
            _ => self.state().descends_from(&other.state()),
        }
    }
}
