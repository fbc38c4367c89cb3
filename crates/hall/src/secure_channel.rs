//! A channel between a hall's owner and one visitor, whose messages nobody else can read.

use std::{collections::VecDeque, time::Duration};

use mangala_room::{
    Key, PacketError, Presence, Seat,
    channel::{Channel, Ends, ListPart, Packet},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    HallIdentity, Peer,
    noise::{FrameOutcome, MAX_PLAIN, NoiseSession},
};

/// The version of a hall's protocol.
pub const VERSION: u32 = 2;

/// The most bytes in a message from the owner: a thousand of the longest names fit.
const MAX_MESSAGE: usize = 512 * 1024;

/// The most bytes in a message from a visitor.
const MAX_REPORT: usize = 16 * 1024;

/// The most messages that wait to be read. A visitor who sends more is cut off.
const MAX_UNREAD: usize = 256;

/// A channel is lost when nothing has come for this long.
const IDLE_TIMEOUT: Duration = Duration::from_secs(8);

/// It is also lost if it is not open so long after the first packet.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(15);

/// Ends each message. JSON has none.
const END: u8 = b'\n';

#[derive(Serialize, Deserialize)]
struct NoExtras {}

fn halves(random: [u8; 32]) -> [[u8; 16]; 2] {
    [0, 16].map(|start| std::array::from_fn(|index| random[start + index]))
}

/// One end of it. The owner is the channel's host.
pub struct SecureChannel {
    channel: Channel,
    ends: Ends,
    session: NoiseSession,
    /// Our frames. Those that the other end has are emptied.
    frames: Vec<String>,
    /// The message that is arriving, and those that have.
    arriving: Vec<u8>,
    unread: VecDeque<Vec<u8>>,
    met_at: Duration,
    heard_at: Duration,
}

impl SecureChannel {
    /// An owner's end, for whoever comes first. `random` must differ every time.
    pub fn listen(identity: &HallIdentity, random: [u8; 32]) -> Self {
        let [nonce, token] = halves(random);
        Self::new(
            Seat::Host,
            NoiseSession::listen(identity, nonce),
            token.into(),
        )
    }

    /// A visitor's end. If it knows the `owner`'s key, it shows its own to nobody else.
    pub(crate) fn connect(
        identity: &HallIdentity,
        owner: Option<String>,
        random: [u8; 32],
    ) -> Self {
        let [nonce, token] = halves(random);
        let mut channel = Self::new(Seat::Guest, NoiseSession::Broken, token.into());
        if let Some(frame) = channel.session.connect(identity, owner, nonce) {
            channel.push(frame);
        }
        channel
    }

    fn new(seat: Seat, session: NoiseSession, token: Key) -> Self {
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
        let has_met = self.ends.friend.is_some();
        self.channel.presence(&self.ends, has_met, now)
    }

    /// The other end, once the handshake is done.
    pub const fn peer(&self) -> Option<&Peer> {
        match &self.session {
            NoiseSession::Open { peer, .. } => Some(peer),
            _ => None,
        }
    }

    /// Whether it leads to another owner than the one that the visitor knows.
    pub const fn has_other_owner(&self) -> bool {
        matches!(self.session, NoiseSession::OtherOwner)
    }

    /// Whether nothing more will pass.
    pub fn is_lost(&self, now: Duration) -> bool {
        let is_silent = now > self.heard_at + IDLE_TIMEOUT;
        let is_slow = self.peer().is_none() && now > self.met_at + HANDSHAKE_TIMEOUT;
        let is_broken = matches!(
            self.session,
            NoiseSession::Broken | NoiseSession::OtherOwner
        );
        is_broken || self.ends.is_done() || self.ends.friend.is_some() && (is_silent || is_slow)
    }

    /// Sends a message, if the channel is open. The other end reads each once, in order.
    pub(crate) fn send(&mut self, message: &impl Serialize) {
        let mut bytes = serde_json::to_vec(message).expect("every message is JSON");
        bytes.push(END);
        for part in bytes.chunks(MAX_PLAIN) {
            if self.ends.left.is_none()
                && let Some(frame) = self.session.encrypt(part)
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

    /// Says that nothing more will be sent. The channel stays until the other end has everything.
    pub fn leave(&mut self) {
        self.ends.left.get_or_insert(self.ends.seat);
        self.channel.send_now();
    }

    /// The server says that the other end has gone.
    pub fn other_closed(&mut self) {
        self.ends.left.get_or_insert(!self.ends.seat);
        self.ends.is_closed = true;
    }

    fn push(&mut self, frame: String) {
        self.frames.push(frame);
        self.ends.lengths[self.ends.seat.index()] = self.frames.len();
        self.channel.send_now();
    }

    /// The packet to send now, if one is due.
    pub fn transmit(&mut self, now: Duration) -> Option<String> {
        if !self.channel.is_due(now) {
            return None;
        }
        let own = self.ends.seat.index();
        let mut lists = self.ends.lengths.map(ListPart::counted);
        lists[own] = ListPart::of(&self.frames, self.channel.peer_lengths()[own], 1);
        self.channel.write(&self.ends, lists, NoExtras {}, now)
    }

    /// Takes a packet from the other end.
    ///
    /// # Errors
    /// If it is refused.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Result<(), PacketError> {
        let received = self.channel.read(&self.ends, bytes, now)?;
        if let Some(received) = received.filter(|received| received.is_fresh) {
            self.apply(&received.packet, now);
        }
        Ok(())
    }

    fn apply(&mut self, packet: &Packet<String, NoExtras>, now: Duration) {
        let before = self.ends;
        if self.ends.friend.replace(packet.from).is_none() {
            self.met_at = now;
        }
        self.heard_at = now;
        let other = (!before.seat).index();
        for frame in packet.lists[other].after(before.lengths[other]) {
            self.ends.lengths[other] += 1;
            match self.session.receive(frame) {
                FrameOutcome::Answer(frame) => self.push(frame),
                FrameOutcome::Plain(bytes) => self.reassemble(bytes),
                FrameOutcome::Nothing => {}
            }
        }
        let delivered = self.channel.peer_lengths()[before.seat.index()];
        let latest_first = self.frames.iter_mut().take(delivered).rev();
        for frame in latest_first.take_while(|frame| !frame.is_empty()) {
            *frame = String::new();
        }
        if packet.left {
            self.ends.left.get_or_insert(!before.seat);
        }
        self.ends.is_closed |= self.ends.is_closed_by(packet);
        self.channel.accept(packet, &before, &self.ends, now);
    }

    fn reassemble(&mut self, bytes: Vec<u8>) {
        let most = match self.ends.seat {
            Seat::Host => MAX_REPORT,
            Seat::Guest => MAX_MESSAGE,
        };
        self.arriving.extend(bytes);
        if self.arriving.len() > most || self.unread.len() == MAX_UNREAD {
            self.session = NoiseSession::Broken;
        } else if self.arriving.last() == Some(&END) {
            self.unread.push_back(std::mem::take(&mut self.arriving));
        }
    }
}
