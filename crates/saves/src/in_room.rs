//! A match in a room. The room holds its true history, and both sides' saves follow it.

use mangala_room::{MatchView, SavedRoom};
use mangala_rules::{Forfeit, Set};

use crate::{Finished, Library, MatchInfo, Parting, SavedGame};

/// For how long an ending is kept for a friend who does not have it, in milliseconds.
const DELIVER_WITHIN: u64 = 7 * 24 * 3_600_000;

impl MatchInfo {
    /// How its room has closed, if it has.
    pub fn parting(&self) -> Option<Parting> {
        let record = self.room.as_ref()?.state();
        Some(match record.left()? {
            _ if record.is_abandoned() => Parting::Abandoned,
            seat if seat == record.seat() => Parting::Left(self.side),
            _ => Parting::Left(!self.side),
        })
    }

    /// Takes on the state of `room`, whose game is `played`, and gives the set as it stands.
    pub fn follow(&mut self, room: SavedRoom, played: &MatchView) -> Set {
        self.terms = room.terms().unwrap_or(self.terms);
        self.room = Some(room);
        self.side = played.side;
        self.earlier = played.earlier;
        // It names the set in the history.
        self.seed = played.serial;
        let mut set = played.set.clone();
        let is_begun = !set.game.moves().is_empty() || self.terms.sets > 1 && played.number > 1;
        if let Some(Parting::Left(side)) = self.parting()
            && is_begun
            && set.turn().is_some()
        {
            set.forfeit = Some(Forfeit::Resigned(side));
        }
        set
    }
}

impl SavedGame {
    /// Whether, at this time, it still keeps an ending that the friend may not have.
    pub fn has_ending_to_deliver(&self, now: u64) -> bool {
        let room = self.match_info.room.as_ref();
        room.is_some_and(SavedRoom::has_ending_to_settle)
            && now < self.saved_at.saturating_add(DELIVER_WITHIN)
    }

    /// What the history should have of its set.
    pub(crate) fn ending(&self) -> Option<Finished> {
        let is_undecided = self.match_info.verdict(&self.set).is_none();
        match self.match_info.parting().filter(|_| self.is_begun()) {
            Some(parting) if is_undecided || parting != Parting::Abandoned => {
                Some(Finished::of(self).parted(parting))
            }
            _ => self.set.turn().is_none().then(|| Finished::of(self)),
        }
    }
}

impl Library {
    /// Keeps the history true to a friend's game that was `before`. An ending that the friend's moves
    /// have overtaken gives way to the one that both sides have. `zone` is in seconds east of UTC.
    pub fn follow_friend(&mut self, before: &SavedGame, game: &SavedGame, zone: i32) {
        let [was, is] = [before, game].map(SavedGame::ending);
        if was.as_ref().map(Finished::state) == is.as_ref().map(Finished::state) {
            return;
        }
        let was = was.filter(|_| before.match_info.seed == game.match_info.seed);
        // In this order, so that the game is never missing.
        if let Some(is) = is {
            self.archive(is.in_zone(zone));
        }
        if let Some(was) = was {
            self.retract(&was);
        }
    }
}
