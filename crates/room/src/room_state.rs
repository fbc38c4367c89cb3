use std::ops::Not;

use mangala_rules::{Pit, Position, Terms};
use serde::{Deserialize, Serialize};

use crate::{
    Key, PacketError, Seat,
    as_array::serialize_as_array,
    channel::{Ends, ListPart},
    consent::Consent,
    extras::Greeting,
    log::{LogEntry, Logs},
    merged_log::MergedLog,
};

/// All that a device keeps of a room. One that is a little out of date does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub(crate) seat: Seat,
    pub(crate) secret: Key,
    pub(crate) terms: Option<Terms>,
    /// Who opens the first set, where that is not left to the lots.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opener: Option<Seat>,
    pub(crate) friend: Option<Friend>,
    #[serde(rename = "lists")]
    pub(crate) logs: Logs,
    pub(crate) thinking: SavedTurnTime,
    /// Who has given up their seat for good.
    pub(crate) left: Option<Seat>,
    /// They gave nothing up by that: the two were apart, or the match was over.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) is_abandoned: bool,
    /// Both know that, and hold the same logs.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) is_closed: bool,
    /// An entry of ours has ended a set, and the friend is not known to have it.
    #[serde(rename = "is_untold", default, skip_serializing_if = "Not::not")]
    pub(crate) has_unacknowledged_ending: bool,
    /// The host's, then the guest's.
    #[serde(default, skip_serializing_if = "Consent::is_default")]
    pub(crate) watching: [Consent; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) held: Option<HeldTurn>,
}

/// The moves that we have made with the friend away. They stay out of our log until the two have
/// compared logs, since after a restart the friend may hold an entry of ours that we have lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldTurn {
    /// The revision and the position that they were made in. In any other they are void.
    pub(crate) revision: u32,
    pub(crate) position: Position,
    pub(crate) moves: Vec<Pit>,
}

/// Roughly the time spent on our turn, so that a restart wins none back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) struct SavedTurnTime {
    pub(crate) revision: u32,
    pub(crate) seconds: u32,
}
serialize_as_array!(SavedTurnTime: revision, seconds);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Friend {
    name: Key,
    #[serde(rename = "pledge")]
    commitment: Key,
    lot: Option<Key>,
}

fn commitment(lot: Key) -> Key {
    lot.hash("pledge", &[])
}

impl RoomState {
    /// A new room on these terms. `secret` must be random.
    pub fn host(terms: Terms, secret: Key) -> Self {
        Self {
            seat: Seat::Host,
            terms: Some(terms),
            ..Self::guest(secret)
        }
    }

    /// The other seat of somebody's room. `secret` must be random.
    pub fn guest(secret: Key) -> Self {
        Self {
            seat: Seat::Guest,
            secret,
            terms: None,
            opener: None,
            friend: None,
            logs: Logs::default(),
            thinking: SavedTurnTime::default(),
            left: None,
            is_abandoned: false,
            is_closed: false,
            has_unacknowledged_ending: false,
            watching: Default::default(),
            held: None,
        }
    }

    /// The same for a match in which the host opens, and no lots are drawn. Both must know so.
    #[must_use]
    pub const fn opened_by_the_host(mut self) -> Self {
        self.opener = Some(Seat::Host);
        self
    }

    /// Which seat this device has.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The room's terms. A guest learns them from the host.
    pub const fn terms(&self) -> Option<Terms> {
        self.terms
    }

    /// What this device shows a server to hold its seat.
    pub fn token(&self) -> Key {
        self.secret.hash("token", &[])
    }

    /// The [name](Key::name) of the friend's seat, once the two have met.
    pub fn friend(&self) -> Option<Key> {
        self.friend.map(|friend| friend.name)
    }

    /// A number that both seats have, and no other room, once the two have met.
    pub fn shared_id(&self) -> Option<u64> {
        Some(self.friend()?.short() ^ self.token().name().short())
    }

    /// Who has left the room for good, if anybody has.
    pub const fn left(&self) -> Option<Seat> {
        self.left
    }

    /// Whether they gave nothing up by that: the two were apart, or the match was over.
    pub const fn is_abandoned(&self) -> bool {
        self.is_abandoned
    }

    /// Whether the two may not yet agree on how a set, or the room, has ended.
    pub const fn has_ending_to_settle(&self) -> bool {
        match self.left {
            Some(_) => self.friend.is_some() && !self.is_closed,
            None => self.has_unacknowledged_ending,
        }
    }

    /// Whether we have abandoned the room, and that is all that the friend may not know.
    pub fn abandons(&self) -> bool {
        let has_left = self.left == Some(self.seat) && self.has_ending_to_settle();
        has_left && self.is_abandoned && !self.has_unacknowledged_ending
    }

    /// The ends of the room's channel.
    pub fn ends(&self) -> Ends {
        self.ends_with(self.token())
    }

    pub(crate) fn ends_with(&self, token: Key) -> Ends {
        Ends {
            seat: self.seat,
            token,
            friend: self.friend(),
            lengths: self.logs.each_ref().map(Vec::len),
            left: self.left,
            is_closed: self.is_closed,
        }
    }

    /// The friend has left. Where both have, one who gave up counts before one who did not, and
    /// then the host before the guest.
    pub(crate) fn friend_left(&mut self, is_abandoned: bool) {
        let ours_counts = match self.is_abandoned == is_abandoned {
            true => self.seat == Seat::Host,
            false => is_abandoned,
        };
        if self.left != Some(self.seat) || !ours_counts {
            self.left = Some(!self.seat);
            self.is_abandoned = is_abandoned;
        }
    }

    fn lot(&self) -> Key {
        self.secret.hash("lot", &[])
    }

    pub(crate) fn greeting(&self) -> Greeting {
        let lot = self.lot();
        Greeting {
            commitment: commitment(lot),
            lot: self.friend.map(|_| lot),
            terms: self.terms,
            opener: self.opener,
        }
    }

    /// Takes the first greeting's sender for the friend, and holds them to it ever after.
    pub(crate) fn greet(&mut self, name: Key, greeting: Greeting) -> Result<(), PacketError> {
        let friend = self.friend.unwrap_or(Friend {
            name,
            commitment: greeting.commitment,
            lot: None,
        });
        let terms = self.terms.or(greeting.terms);
        // A player who echoed our commitment could then echo our lot, and so fix the draw.
        let is_echo = greeting.commitment == commitment(self.lot());
        let keeps_lot = greeting.commitment == friend.commitment
            && greeting
                .lot
                .is_none_or(|lot| commitment(lot) == friend.commitment);
        let keeps_terms = terms.is_some()
            && greeting.terms.is_none_or(|theirs| Some(theirs) == terms)
            && greeting.opener == self.opener;
        if is_echo || !keeps_lot || !keeps_terms {
            return Err(PacketError::BrokenCommitment);
        }
        self.terms = terms;
        self.friend = Some(Friend {
            lot: friend.lot.or(greeting.lot),
            ..friend
        });
        Ok(())
    }

    /// The first set, once the lots are drawn.
    pub(crate) fn begin(&self) -> Option<MergedLog> {
        let draw = self.lot().short() ^ self.friend?.lot?.short();
        let south = self.opener.unwrap_or(Seat::ALL[(draw % 2) as usize]);
        Some(MergedLog::new(self.terms?, south))
    }

    /// Both logs with what the friend sent added, or `None` if nothing is new.
    pub(crate) fn extended(
        &self,
        sent: &[ListPart<LogEntry>; 2],
    ) -> Result<Option<Logs>, PacketError> {
        let logs = &self.logs;
        let mut new = [0, 1].map(|log| sent[log].after(logs[log].len()));
        let own = self.seat.index();
        let is_forged = (logs[own].len()..).zip(new[own]).any(|(index, entry)| {
            *entry != LogEntry::new(self.secret, index, entry.seen, entry.operation)
        });
        if is_forged || sent[0].contradicts(&logs[0]) || sent[1].contradicts(&logs[1]) {
            return Err(PacketError::RewrittenHistory);
        }
        // A long catching up comes in parts, and an entry waits for those that it had seen.
        loop {
            let before = new.map(<[LogEntry]>::len);
            for (log, other) in [(0, 1), (1, 0)] {
                let known = logs[other].len() + new[other].len();
                let ready = new[log]
                    .iter()
                    .take_while(|entry| entry.seen as usize <= known);
                new[log] = &new[log][..ready.count()];
            }
            match new.map(<[LogEntry]>::len) {
                [0, 0] => return Ok(None),
                after if after == before => break,
                _ => {}
            }
        }
        Ok(Some([0, 1].map(|log| [&logs[log], new[log]].concat())))
    }
}
