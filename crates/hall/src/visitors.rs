//! The owner's channels: who is at the other end of each, and the final message that each is owed.

use std::{collections::BTreeMap, time::Duration};

use mangala_tournament::devices::PupilReport;

use crate::{Deliveries, OwnerMessage, Peer, SecureChannel};

/// The most visitors at once.
pub const MAX_VISITORS: usize = 48;

/// Whatever carries a channel's packets.
pub trait Transport {
    /// Calls `act` with the channel, and the time as the channel counts it.
    fn with_channel<R>(&mut self, act: impl FnOnce(&mut SecureChannel, Duration) -> R) -> R;
}

/// What has happened in a hall. A device is named by its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HallEvent {
    /// It has come, on a new channel. It knows nothing of what it was told before.
    Joined(Peer),
    /// It says this.
    Reported(String, Box<PupilReport>),
    /// It has gone.
    Left(String),
}

/// All the channels to which somebody has come.
pub struct Visitors<T> {
    /// Those whose visitors have not yet proved a key.
    unproven: Vec<T>,
    inside: BTreeMap<String, T>,
    /// Each is kept until its visitor has all that was sent.
    leaving: Vec<Leaving<T>>,
    /// Once the hall has closed: the final message of each device that does not have it yet.
    final_messages: Option<Deliveries>,
}

struct Leaving<T> {
    device: String,
    transport: T,
}

impl<T> Default for Visitors<T> {
    fn default() -> Self {
        Self {
            unproven: Vec::new(),
            inside: BTreeMap::new(),
            leaving: Vec::new(),
            final_messages: None,
        }
    }
}

impl<T: Transport> Visitors<T> {
    /// Takes a channel to which somebody has come.
    pub fn add(&mut self, transport: T) {
        self.unproven.push(transport);
    }

    /// How many devices are in.
    pub fn count(&self) -> usize {
        self.inside.len()
    }

    /// Sends each device its message, if it is in.
    pub fn send(&mut self, deliveries: Deliveries) {
        for (device, message) in deliveries {
            if let Some(transport) = self.inside.get_mut(&device) {
                transport.with_channel(|channel, _| channel.send(&message));
            }
        }
    }

    /// Closes the hall. Whoever is in, or comes later, hears that, after any final message for them.
    pub fn close(&mut self, final_messages: Deliveries) {
        self.final_messages = Some(final_messages);
        for (device, transport) in std::mem::take(&mut self.inside) {
            self.dismiss(device, transport, &OwnerMessage::Over);
        }
    }

    /// Whether it has closed, and everybody who was owed a final message has it.
    pub fn is_done(&self) -> bool {
        self.final_messages.as_ref().is_some_and(BTreeMap::is_empty) && self.leaving.is_empty()
    }

    /// What has happened since the last call. A device that `is_known` takes the place of a stranger
    /// in a hall that is full, or in which the owner's device has no room for more.
    pub fn poll(&mut self, has_room: bool, is_known: impl Fn(&str) -> bool) -> Vec<HallEvent> {
        let mut events = Vec::new();
        for mut transport in std::mem::take(&mut self.unproven) {
            if transport.with_channel(|channel, now| channel.is_lost(now)) {
                continue;
            }
            let Some(peer) = transport.with_channel(|channel, _| channel.peer().cloned()) else {
                self.unproven.push(transport);
                continue;
            };
            if self.final_messages.is_some() {
                self.dismiss(peer.key, transport, &OwnerMessage::Over);
                continue;
            }
            let fits =
                has_room && self.count() < MAX_VISITORS || self.inside.contains_key(&peer.key);
            if fits || is_known(&peer.key) && self.dismiss_stranger(&is_known, &mut events) {
                self.inside.insert(peer.key.clone(), transport);
                events.push(HallEvent::Joined(peer));
            } else {
                self.dismiss(peer.key, transport, &OwnerMessage::Full);
            }
        }
        self.read_reports(&mut events);
        self.drop_finished();
        events
    }

    /// Tells whether there was one.
    fn dismiss_stranger(
        &mut self,
        is_known: impl Fn(&str) -> bool,
        events: &mut Vec<HallEvent>,
    ) -> bool {
        let is_stranger = |device: &String, _: &mut T| !is_known(device);
        let Some((device, transport)) = self.inside.extract_if(.., is_stranger).next() else {
            return false;
        };
        events.push(HallEvent::Left(device.clone()));
        self.dismiss(device, transport, &OwnerMessage::Full);
        true
    }

    fn read_reports(&mut self, events: &mut Vec<HallEvent>) {
        self.inside.retain(|device, transport| {
            transport.with_channel(|channel, now| {
                while let Some(report) = channel.next() {
                    events.push(HallEvent::Reported(device.clone(), report));
                }
                let is_lost = channel.is_lost(now);
                if is_lost {
                    events.push(HallEvent::Left(device.clone()));
                }
                !is_lost
            })
        });
    }

    fn dismiss(&mut self, device: String, mut transport: T, reason: &OwnerMessage) {
        let final_messages = self.final_messages.as_ref();
        transport.with_channel(|channel, _| {
            if let Some(message) = final_messages.and_then(|messages| messages.get(&device)) {
                channel.send(message);
            }
            channel.send(reason);
            channel.leave();
        });
        self.leaving.push(Leaving { device, transport });
    }

    fn drop_finished(&mut self) {
        self.leaving.retain_mut(|Leaving { device, transport }| {
            transport.with_channel(|channel, now| {
                if channel.ends().is_closed
                    && let Some(final_messages) = &mut self.final_messages
                {
                    final_messages.remove(device);
                }
                !channel.is_lost(now)
            })
        });
    }
}
