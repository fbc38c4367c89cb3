use std::ops::Not;

use mangala_rules::Terms;
use serde::{Deserialize, Serialize};

use crate::{
    Foul, Key, Seat,
    aside::Greeting,
    channel::{Ends, ListPart},
    consent::Consent,
    deed::Deed,
    history::{History, Lists},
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
    /// They gave nothing up by that: the two were apart, or the match was over.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) is_abandoned: bool,
    /// Both know that, and hold the same deeds.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) is_closed: bool,
    /// A deed of ours has ended a set, and the friend is not known to have it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) is_untold: bool,
    /// The host's, then the guest's.
    #[serde(default, skip_serializing_if = "Consent::is_default")]
    pub(crate) watching: [Consent; 2],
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

/// The deeds of `sent` that are new, unless it contradicts any that are known.
fn continuation<'a>(list: &[Deed], sent: &'a ListPart<Deed>) -> Result<&'a [Deed], Foul> {
    let contradicts = |(start, deeds): &(usize, Vec<Deed>)| {
        let mut both = list.iter().skip(*start).zip(deeds);
        both.any(|(ours, theirs)| ours != theirs)
    };
    match sent.part.as_ref().is_some_and(contradicts) {
        true => Err(Foul::RewrittenHistory),
        false => Ok(sent.after(list.len())),
    }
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
            is_abandoned: false,
            is_closed: false,
            is_untold: false,
            watching: Default::default(),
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

    /// Whether they gave nothing up by that: the two were apart, or the match was over.
    pub const fn is_abandoned(&self) -> bool {
        self.is_abandoned
    }

    /// Whether the two may not yet agree on how a set, or the room, has ended.
    pub const fn has_ending_to_settle(&self) -> bool {
        match self.left {
            Some(_) => self.friend.is_some() && !self.is_closed,
            None => self.is_untold,
        }
    }

    /// Whether we have abandoned the room, and that is all that the friend may not know.
    pub fn abandons(&self) -> bool {
        let has_left = self.left == Some(self.seat) && self.has_ending_to_settle();
        has_left && self.is_abandoned && !self.is_untold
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
            lengths: self.lists.each_ref().map(Vec::len),
            left: self.left,
            is_closed: self.is_closed,
        }
    }

    /// The friend has left. Where both have, one who gave up counts before one who did not, and
    /// then the host before the guest.
    pub(crate) fn friend_left(&mut self, is_abandoned: bool) {
        let ours_counts = (self.is_abandoned, self.seat) < (is_abandoned, !self.seat);
        if self.left != Some(self.seat) || !ours_counts {
            (self.left, self.is_abandoned) = (Some(!self.seat), is_abandoned);
        }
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
    pub(crate) fn extended(&self, sent: &[ListPart<Deed>; 2]) -> Result<Option<Lists>, Foul> {
        let mut new = [
            continuation(&self.lists[0], &sent[0])?,
            continuation(&self.lists[1], &sent[1])?,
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
