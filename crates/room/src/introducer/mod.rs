//! How two players find each other through a PeerServer, as a state machine with no I/O.
//!
//! The introducer passes messages between ids and keeps nothing. It is shared with strangers and
//! is not trusted. `docs/protocol.md` describes the ids and messages.

mod allowance;
mod full_sign;
mod letter;
mod party;

use std::{collections::VecDeque, time::Duration};

use self::{
    allowance::Allowance,
    letter::{Content, Envelope, Letter, Presence},
};
pub use self::{full_sign::FullSign, party::Party};
use crate::{Address, Key, Seat, handshake::Step};

/// The most bytes in a message that is read.
pub const MAX_MESSAGE: usize = 8 * 1024;

/// How often the introducer is told that we are there: as often as its own client does.
pub const HEARTBEAT: Duration = Duration::from_secs(5);
const STILL_HERE: &str = r#"{"type":"HEARTBEAT"}"#;

/// A connection that takes its id back from an earlier one is not told `OPEN`.
const OPEN_WITHIN: Duration = Duration::from_secs(1);

/// How long a knock may go unanswered before the friend counts as absent. One who has answered
/// before gets longer, so that a slow network does not start their call over and over.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const ANSWER_AGAIN_WITHIN: Duration = Duration::from_secs(7);

/// The introducer itself answers a knock at an empty id after about five seconds. With not even
/// that by now, the connection may be dead.
const WORD_WITHIN: Duration = Duration::from_secs(8);

/// How many of the friend's earlier visits are remembered.
const MAX_REPLACED: usize = 8;

/// One player's dealings with an introducer, over one connection after another.
///
/// Open a WebSocket to [`Meeting::url`] and call [`Meeting::opened`]. Then pass on what arrives,
/// call [`Meeting::tick`] at least once a second, and send what [`Meeting::transmit`] gives.
#[derive(Debug)]
pub struct Meeting {
    party: Party,
    presence: Presence,
    /// Our id while the party gives us none, or a stranger holds that.
    random_id: String,
    own_id_is_taken: bool,
    line: Option<Line>,
    /// Where the friend was last heard from, until they are reached or go quiet.
    friend: Option<(String, Presence)>,
    /// The friend's visits, with the latest last.
    visits: VecDeque<u64>,
    knocks: u32,
    next_knock: Duration,
    allowance: Allowance,
    outbox: VecDeque<String>,
}

/// An open connection.
#[derive(Debug)]
struct Line {
    id: String,
    opened: Duration,
    registered: bool,
    next_heartbeat: Duration,
    /// Since when the friend, and anybody at all, has owed us a word.
    unanswered: Option<Duration>,
    unheard: Option<Duration>,
}

/// What a [`Meeting`] has learnt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// We can be found.
    Registered,
    /// The friend is there, on a connection that we had not heard from.
    FriendCame,
    /// The friend does not answer.
    FriendAbsent,
    /// A step in the WebRTC handshake with this number.
    Call(u32, Step),
    /// Somebody else holds our id. Close the connection.
    Taken,
    /// The introducer turns us away, as it does when it is full. Close the connection.
    Refused,
    /// The friend has heard from this seat in another app or tab. Close the connection.
    Replaced,
    /// The room has two other players. Close the connection.
    Full,
    /// Nothing comes on this connection. Open another.
    Stale,
}

impl Meeting {
    /// Starts with no connection. `random` must differ every time.
    pub fn new(party: Party, random: Key) -> Self {
        Self {
            party,
            presence: Presence {
                visit: random.hash("visit", &[]).short(),
                round: 0,
            },
            random_id: random.hash("lodging", &[]).hex(),
            own_id_is_taken: false,
            line: None,
            friend: None,
            visits: VecDeque::new(),
            knocks: 0,
            next_knock: Duration::ZERO,
            allowance: Allowance::default(),
            outbox: VecDeque::new(),
        }
    }

    /// Keeps up with the room. Whether the connection, made or being made, now has the wrong id.
    pub fn update(&mut self, party: Party) -> bool {
        let id = self.id();
        self.party = party;
        self.id() != id
    }

    fn id(&self) -> String {
        let own_id = self.party.own_id().filter(|_| !self.own_id_is_taken);
        own_id.unwrap_or_else(|| self.random_id.clone())
    }

    /// The WebSocket to open.
    pub fn url(&self, introducer: &Address) -> String {
        self.party.url(introducer, &self.id())
    }

    /// The WebSocket has opened.
    pub fn opened(&mut self, now: Duration) {
        self.presence.round += 1;
        self.line = Some(Line {
            id: self.id(),
            opened: now,
            registered: false,
            next_heartbeat: now + HEARTBEAT,
            unanswered: None,
            unheard: None,
        });
        self.next_knock = now;
    }

    /// The WebSocket has closed.
    pub fn closed(&mut self) {
        (self.line, self.friend) = (None, None);
        self.outbox.clear();
    }

    /// A call has opened. The friend may change their id now, so the next call starts with a knock.
    pub fn reached(&mut self) {
        self.friend = None;
        self.hurry();
    }

    /// Forgets how long the friend has been knocked for in vain.
    pub fn hurry(&mut self) {
        (self.knocks, self.next_knock) = (0, Duration::ZERO);
    }

    /// Keeps the heartbeat, and looks for the friend if they are `missing`.
    pub fn tick(&mut self, missing: bool, now: Duration) -> Option<News> {
        let line = self.line.as_mut()?;
        if !line.registered {
            line.registered = now >= line.opened + OPEN_WITHIN;
            return line.registered.then_some(News::Registered);
        }
        if now >= line.next_heartbeat {
            line.next_heartbeat = now + HEARTBEAT;
            self.outbox.push_back(STILL_HERE.into());
        }
        if !missing {
            (line.unanswered, line.unheard) = (None, None);
            return None;
        }
        let patience = [ANSWER_WITHIN, ANSWER_AGAIN_WITHIN][usize::from(self.friend.is_some())];
        if (line.unanswered.take_if(|since| now > *since + patience)).is_some() {
            if self.friend.is_some() {
                self.next_knock = now;
            }
            self.friend = None;
            return Some(News::FriendAbsent);
        }
        if (line.unheard.take_if(|since| now > *since + WORD_WITHIN)).is_some() {
            return Some(News::Stale);
        }
        if now >= self.next_knock {
            self.knock(now);
        }
        None
    }

    fn knock(&mut self, now: Duration) {
        self.knocks += 1;
        self.next_knock = now
            + Duration::from_secs(match self.knocks {
                ..=6 => 5,
                7..=30 => 10,
                _ => 30,
            });
        let found = self.friend.as_ref().map(|(id, _)| vec![id.clone()]);
        for id in found.unwrap_or_else(|| self.party.friend_ids()) {
            self.write(id, self.presence, Content::Hello);
            if let Some(line) = &mut self.line {
                line.unanswered.get_or_insert(now);
                line.unheard.get_or_insert(now);
            }
        }
    }

    /// Sends a step of a call to the friend, if they are there.
    pub fn post(&mut self, number: u32, step: Step) {
        if let Some((id, _)) = self.friend.clone() {
            self.write(id, self.presence, Content::Call(number, step));
        }
    }

    fn write(&mut self, to: String, presence: Presence, content: Content) {
        let Some(line) = &self.line else {
            return;
        };
        let letter = Letter {
            from: line.id.clone(),
            to,
            presence,
            content,
        };
        self.outbox.extend(letter.seal(&self.party));
    }

    /// The next message to send.
    pub fn transmit(&mut self) -> Option<String> {
        self.outbox.pop_front()
    }

    /// Takes a message from the introducer. Whatever is not sound is passed over.
    pub fn receive(&mut self, text: &str, now: Duration) -> Vec<News> {
        let (Some(line), Some(envelope)) = (&mut self.line, Envelope::read(text)) else {
            return Vec::new();
        };
        line.unheard = None;
        let is_own_word = envelope.src.is_none() && !line.registered;
        match envelope.kind.as_str() {
            "OPEN" if is_own_word => {
                line.registered = true;
                vec![News::Registered]
            }
            "ID-TAKEN" if envelope.src.is_none() => {
                // A guest does the looking, and can do it from anywhere.
                self.own_id_is_taken = self.party.seat == Seat::Guest;
                vec![News::Taken]
            }
            "ERROR" if envelope.src.is_none() => vec![News::Refused],
            _ => match envelope.open(&line.id, &self.party) {
                Some(letter) => self.read(letter, now),
                None => Vec::new(),
            },
        }
    }

    fn read(&mut self, letter: Letter, now: Duration) -> Vec<News> {
        let (from, presence) = (letter.from, letter.presence);
        let call = match letter.content {
            Content::Replaced if presence.visit == self.presence.visit => {
                return vec![News::Replaced];
            }
            Content::Full if self.party.friend.is_none() && from == self.party.public_id() => {
                return vec![News::Full];
            }
            Content::Replaced | Content::Full => return Vec::new(),
            Content::Call(number, step @ (Step::Answer(_) | Step::Candidate(_))) => {
                return vec![News::Call(number, step)];
            }
            _ if !self.allowance.take(now) => return Vec::new(),
            Content::Hello if self.is_replaced(presence.visit) => {
                self.write(from, presence, Content::Replaced);
                return Vec::new();
            }
            _ if self.is_replaced(presence.visit) => return Vec::new(),
            Content::Hello => {
                self.write(from.clone(), self.presence, Content::Welcome);
                None
            }
            Content::Welcome => None,
            Content::Call(number, offer) => Some(News::Call(number, offer)),
        };
        self.meet(from, presence).into_iter().chain(call).collect()
    }

    fn is_replaced(&self, visit: u64) -> bool {
        self.visits.iter().rev().skip(1).any(|&old| old == visit)
    }

    fn meet(&mut self, id: String, presence: Presence) -> Option<News> {
        // Until the two have met, another visit is another person.
        if self.party.friend.is_none() {
            self.visits.clear();
        }
        if self.visits.back() != Some(&presence.visit) {
            self.visits.push_back(presence.visit);
            self.visits
                .drain(..self.visits.len().saturating_sub(MAX_REPLACED));
        }
        if let Some(line) = &mut self.line {
            line.unanswered = None;
        }
        let friend = Some((id, presence));
        (std::mem::replace(&mut self.friend, friend.clone()) != friend).then_some(News::FriendCame)
    }
}
