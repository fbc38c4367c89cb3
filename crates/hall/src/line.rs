//! A channel between a hall's owner and one visitor, whose messages nobody else can read.

use std::{collections::VecDeque, time::Duration};

use mangala_room::{
    Foul, Key, Presence, Seat,
    channel::{Arrived, Channel, Ends, ListPart, Packet},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Identity, Sign,
    noise::{MAX_PLAIN, Opened, Session},
};

/// The version of a hall's protocol.
pub const VERSION: u32 = 2;

/// The most bytes in a message from the owner: a thousand of the longest names fit.
pub const MAX_MESSAGE: usize = 512 * 1024;

/// The most bytes in a message from a visitor.
const MAX_REPORT: usize = 16 * 1024;

/// The most messages that wait to be read. A visitor who sends more is cut off.
const MAX_UNREAD: usize = 256;

/// A line is lost when nothing has come for this long, or it is not open so long after the meeting.
const PATIENCE: Duration = Duration::from_secs(8);
const TO_OPEN: Duration = Duration::from_secs(15);

/// Ends each message. JSON has none.
const END: u8 = b'\n';

#[derive(Serialize, Deserialize)]
struct NoAside {}

fn halves(random: [u8; 32]) -> [[u8; 16]; 2] {
    [0, 16].map(|start| std::array::from_fn(|index| random[start + index]))
}

/// One end of it. The owner is the channel's host.
pub struct Line {
    channel: Channel,
    ends: Ends,
    session: Session,
    /// Our frames. Those that the other end has are emptied.
    frames: Vec<String>,
    /// The message that is arriving, and those that have.
    arriving: Vec<u8>,
    unread: VecDeque<Vec<u8>>,
    met_at: Duration,
    heard_at: Duration,
}

impl Line {
    /// An owner's end, for whoever comes first. `random` must differ every time.
    pub fn door(identity: &Identity, random: [u8; 32]) -> Self {
        let [nonce, token] = halves(random);
        Self::new(Seat::Host, Session::listen(identity, nonce), token.into())
    }

    /// A visitor's end. If it knows the `owner`'s key, it shows its own to nobody else.
    pub(crate) fn visit(identity: &Identity, owner: Option<String>, random: [u8; 32]) -> Self {
        let [nonce, token] = halves(random);
        let (session, first) = Session::call(identity, owner, nonce).unzip();
        let mut line = Self::new(
            Seat::Guest,
            session.unwrap_or(Session::Broken),
            token.into(),
        );
        first.into_iter().for_each(|frame| line.push(frame));
        line
    }

    fn new(seat: Seat, session: Session, token: Key) -> Self {
        Self {
            channel: Channel::new(VERSION, token, token),
            ends: Ends {
                seat,
                token,
                friend: None,
                lengths: [0; 2],
                left: None,
                is_closed: false,
            },
            session,
            frames: Vec::new(),
            arriving: Vec::new(),
            unread: VecDeque::new(),
            met_at: Duration::ZERO,
            heard_at: Duration::ZERO,
        }
    }

    /// The ends of its channel.
    pub const fn ends(&self) -> Ends {
        self.ends
    }

    /// Its channel, for whatever carries the packets.
    pub const fn channel(&mut self) -> &mut Channel {
        &mut self.channel
    }

    /// How things stand with the other end.
    pub fn presence(&self, now: Duration) -> Presence {
        (self.channel).presence(&self.ends, self.ends.friend.is_some(), now)
    }

    /// The key that the other end has proved to have, and the line's sign.
    pub fn other(&self) -> Option<(&str, Sign)> {
        match &self.session {
            Session::Open { other, sign, .. } => Some((other, *sign)),
            _ => None,
        }
    }

    /// Whether it leads to another owner than the one that the visitor knows.
    pub const fn has_other_owner(&self) -> bool {
        matches!(self.session, Session::OtherOwner)
    }

    /// Whether nothing more will pass.
    pub fn is_lost(&self, now: Duration) -> bool {
        let is_silent = now > self.heard_at + PATIENCE;
        let is_slow = self.other().is_none() && now > self.met_at + TO_OPEN;
        let is_broken = matches!(self.session, Session::Broken | Session::OtherOwner);
        is_broken || self.ends.is_done() || self.ends.friend.is_some() && (is_silent || is_slow)
    }

    /// Sends a message, if the line is open. The other end reads each once, in order.
    pub(crate) fn send(&mut self, message: &impl Serialize) {
        let mut bytes = serde_json::to_vec(message).expect("every message is JSON");
        bytes.push(END);
        for part in bytes.chunks(MAX_PLAIN) {
            if self.ends.left.is_none()
                && let Some(frame) = self.session.seal(part)
            {
                self.push(frame);
            }
        }
    }

    /// The next message. Any that only a later version knows are passed over.
    pub(crate) fn next<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut unread = std::iter::from_fn(|| self.unread.pop_front());
        unread.find_map(|bytes| serde_json::from_slice(&bytes).ok())
    }

    /// Says that nothing more will be sent. The line stays until the other end has everything.
    pub fn leave(&mut self) {
        self.ends.left.get_or_insert(self.ends.seat);
        self.channel.hurry();
    }

    /// The server says that the other end has gone.
    pub fn other_closed(&mut self) {
        self.ends.left.get_or_insert(!self.ends.seat);
        self.ends.is_closed = true;
    }

    fn push(&mut self, frame: String) {
        self.frames.push(frame);
        self.ends.lengths[self.ends.seat.index()] = self.frames.len();
        self.channel.hurry();
    }

    /// The packet to send now, if one is due.
    pub fn transmit(&mut self, now: Duration) -> Option<String> {
        if !self.channel.is_due(now) {
            return None;
        }
        let own = self.ends.seat.index();
        let mut lists = self.ends.lengths.map(ListPart::counted);
        lists[own] = ListPart::of(&self.frames, self.channel.held()[own], 1);
        self.channel.write(&self.ends, lists, NoAside {}, now)
    }

    /// Takes a packet from the other end.
    ///
    /// # Errors
    /// If it is refused.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Result<(), Foul> {
        if let Some(Arrived {
            packet,
            is_fresh: true,
        }) = self.channel.read(&self.ends, bytes, now)?
        {
            self.take(&packet, now);
        }
        Ok(())
    }

    fn take(&mut self, packet: &Packet<String, NoAside>, now: Duration) {
        let before = self.ends;
        if self.ends.friend.replace(packet.from).is_none() {
            self.met_at = now;
        }
        self.heard_at = now;
        let (own, other) = (before.seat.index(), (!before.seat).index());
        for frame in packet.lists[other].after(before.lengths[other]) {
            self.ends.lengths[other] += 1;
            match self.session.take(frame) {
                Opened::Answer(frame) => self.push(frame),
                Opened::Plain(bytes) => self.gather(bytes),
                Opened::Nothing => {}
            }
        }
        let delivered = self.frames.iter_mut().take(self.channel.held()[own]).rev();
        (delivered.take_while(|frame| !frame.is_empty())).for_each(|frame| *frame = String::new());
        if packet.left {
            self.ends.left.get_or_insert(!before.seat);
        }
        self.ends.is_closed |= self.ends.is_closed_by(packet);
        self.channel.settle([&before, &self.ends], packet, now);
    }

    fn gather(&mut self, bytes: Vec<u8>) {
        let most = [MAX_REPORT, MAX_MESSAGE][self.ends.seat.index()];
        self.arriving.extend(bytes);
        if self.arriving.len() > most || self.unread.len() == MAX_UNREAD {
            self.session = Session::Broken;
        } else if self.arriving.last() == Some(&END) {
            self.unread.push_back(std::mem::take(&mut self.arriving));
        }
    }
}
