//! What a link carries the packets of.

use std::time::Duration;

use mangala_hall::SecureChannel;
use mangala_room::{
    PacketError, Presence, Room,
    channel::{Channel, Ends},
};

pub(crate) enum Endpoint {
    Room(Box<Room>),
    /// With the password of the hall's owner, or nothing for a visitor.
    Hall(Box<SecureChannel>, String),
}

impl Endpoint {
    pub(crate) fn ends(&self) -> Ends {
        match self {
            Self::Room(room) => room.ends(),
            Self::Hall(channel, _) => channel.ends(),
        }
    }

    pub(crate) fn channel(&mut self) -> &mut Channel {
        match self {
            Self::Room(room) => room.channel(),
            Self::Hall(channel, _) => channel.channel(),
        }
    }

    pub(crate) fn presence(&self, now: Duration) -> Presence {
        match self {
            Self::Room(room) => room.presence(now),
            Self::Hall(channel, _) => channel.presence(now),
        }
    }

    pub(crate) fn transmit(&mut self, now: Duration) -> Option<String> {
        match self {
            Self::Room(room) => room.transmit(now),
            Self::Hall(channel, _) => channel.transmit(now),
        }
    }

    pub(crate) fn receive(&mut self, bytes: &[u8], now: Duration) -> Result<(), PacketError> {
        match self {
            Self::Room(room) => room.receive(bytes, now),
            Self::Hall(channel, _) => channel.receive(bytes, now),
        }
    }

    /// The server says that the other end has closed its seat.
    pub(crate) fn other_closed(&mut self) {
        match self {
            Self::Room(room) => room.friend_closed(),
            Self::Hall(channel, _) => channel.other_closed(),
        }
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        match self {
            Self::Room(room) => Some(room),
            Self::Hall(..) => None,
        }
    }

    pub(crate) fn room_mut(&mut self) -> Option<&mut Room> {
        match self {
            Self::Room(room) => Some(room),
            Self::Hall(..) => None,
        }
    }

    pub(crate) const fn is_in_hall(&self) -> bool {
        matches!(self, Self::Hall(..))
    }

    pub(crate) fn abandons(&self) -> bool {
        self.room().is_some_and(|room| room.state().abandons())
    }
}
