//! What a link carries the packets of.

use std::time::Duration;

use mangala_hall::Line;
use mangala_room::{
    Foul, Presence, Room,
    channel::{Channel, Ends},
};

pub(crate) enum End {
    Room(Box<Room>),
    /// With the password of the hall's owner, or nothing for a visitor.
    Line(Box<Line>, String),
}

impl End {
    pub(crate) fn ends(&self) -> Ends {
        match self {
            Self::Room(room) => room.ends(),
            Self::Line(line, _) => line.ends(),
        }
    }

    pub(crate) fn channel(&mut self) -> &mut Channel {
        match self {
            Self::Room(room) => room.channel(),
            Self::Line(line, _) => line.channel(),
        }
    }

    pub(crate) fn presence(&self, now: Duration) -> Presence {
        match self {
            Self::Room(room) => room.presence(now),
            Self::Line(line, _) => line.presence(now),
        }
    }

    pub(crate) fn transmit(&mut self, now: Duration) -> Option<String> {
        match self {
            Self::Room(room) => room.transmit(now),
            Self::Line(line, _) => line.transmit(now),
        }
    }

    pub(crate) fn receive(&mut self, bytes: &[u8], now: Duration) -> Result<(), Foul> {
        match self {
            Self::Room(room) => room.receive(bytes, now),
            Self::Line(line, _) => line.receive(bytes, now),
        }
    }

    /// The server says that the other end has closed its seat.
    pub(crate) fn other_closed(&mut self) {
        match self {
            Self::Room(room) => room.friend_closed(),
            Self::Line(line, _) => line.other_closed(),
        }
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        match self {
            Self::Room(room) => Some(room),
            Self::Line(..) => None,
        }
    }

    pub(crate) const fn is_in_hall(&self) -> bool {
        matches!(self, Self::Line(..))
    }

    pub(crate) fn abandons(&self) -> bool {
        self.room().is_some_and(|room| room.record().abandons())
    }
}
