use mangala_rules::Terms;
use serde::{Deserialize, Serialize};

use crate::{
    Foul, Key, Seat,
    deed::Deed,
    history::{History, Lists},
    message::{Greeting, ListPart},
};

/// All that a device keeps of a room. One that is a little out of date does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) seat: Seat,
    pub(crate) secret: Key,
    pub(crate) terms: Option<Terms>,
    /// Who opens the first set, where that is not left to the lots.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opener: Option<Seat>,
    pub(crate) friend: Option<Friend>,
    pub(crate) lists: Lists,
    /// `MatchState::revision`, and roughly the seconds spent on our turn: a restart wins no time.
    pub(crate) thinking: (u32, u32),
    /// Who has given up their seat for good.
    pub(crate) left: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Friend {
    pub(crate) name: Key,
    pledge: Key,
    pub(crate) lot: Option<Key>,
}

fn pledge(lot: Key) -> Key {
    lot.hash("pledge", &[])
}

impl Record {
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
            lists: Lists::default(),
            thinking: (0, 0),
            left: None,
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

    /// Who has left the room for good, if anybody has.
    pub const fn left(&self) -> Option<Seat> {
        self.left
    }

    fn lot(&self) -> Key {
        self.secret.hash("lot", &[])
    }

    pub(crate) fn greeting(&self) -> Greeting {
        let lot = self.lot();
        Greeting {
            pledge: pledge(lot),
            lot: self.friend.map(|_| lot),
            terms: self.terms,
            opener: self.opener,
        }
    }

    /// Takes the first greeting's sender for the friend, and holds them to it ever after.
    pub(crate) fn greet(&mut self, name: Key, greeting: Greeting) -> Result<(), Foul> {
        let friend = self.friend.unwrap_or(Friend {
            name,
            pledge: greeting.pledge,
            lot: None,
        });
        let terms = self.terms.or(greeting.terms);
        // A player who echoed our pledge could then echo our lot, and so fix the draw.
        let kept = greeting.pledge == friend.pledge
            && greeting.pledge != pledge(self.lot())
            && greeting.lot.is_none_or(|lot| pledge(lot) == friend.pledge)
            && terms.is_some()
            && greeting.opener == self.opener
            && greeting.terms.is_none_or(|theirs| Some(theirs) == terms);
        if !kept {
            return Err(Foul::BrokenPledge);
        }
        self.terms = terms;
        self.friend = Some(Friend {
            lot: friend.lot.or(greeting.lot),
            ..friend
        });
        Ok(())
    }

    /// The first set, once the lots are drawn.
    pub(crate) fn begin(&self) -> Option<History> {
        let draw = self.lot().short() ^ self.friend?.lot?.short();
        let south = (self.opener).unwrap_or([Seat::Host, Seat::Guest][(draw % 2) as usize]);
        Some(History::new(self.terms?, south))
    }

    /// Both lists with what the friend sent added, or `None` if nothing is new.
    pub(crate) fn extended(&self, sent: &[ListPart; 2]) -> Result<Option<Lists>, Foul> {
        let mut new = [
            sent[0].beyond(&self.lists[0])?,
            sent[1].beyond(&self.lists[1])?,
        ];
        let own = self.seat.index();
        let is_forged = |(index, deed): (usize, &Deed)| {
            *deed != Deed::sealed(self.secret, index, deed.seen, deed.act)
        };
        if (self.lists[own].len()..).zip(new[own]).any(is_forged) {
            return Err(Foul::RewrittenHistory);
        }
        // A long catching up comes in parts, and a deed waits for those that it had seen.
        loop {
            let before = new.map(<[Deed]>::len);
            for (list, other) in [(0, 1), (1, 0)] {
                let known = self.lists[other].len() + new[other].len();
                let ready = new[list].iter().take_while(|d| d.seen as usize <= known);
                new[list] = &new[list][..ready.count()];
            }
            match new.map(<[Deed]>::len) {
                [0, 0] => return Ok(None),
                after if after == before => break,
                _ => {}
            }
        }
        Ok(Some(
            [0, 1].map(|list| [&self.lists[list], new[list]].concat()),
        ))
    }
}
