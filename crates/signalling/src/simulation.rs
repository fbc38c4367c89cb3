//! The rooms with no network under them.

use std::{collections::BTreeMap, net::Ipv4Addr, time::Instant};

use axum::extract::ws::Message;
use mangala_room::Code;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::{
    Census, ServerConfig,
    connection::{Connection, Endpoint},
    registry::Shared,
    seats::Outbox,
};

/// A server, and the devices that are connected to it. A device's number is also its peer id.
pub struct Simulation {
    registry: Shared,
    devices: BTreeMap<u8, Device>,
}

struct Device {
    connection: Connection,
    outbox: Outbox,
    heard: UnboundedReceiver<Result<Message, axum::Error>>,
}

impl Simulation {
    /// A server with nobody connected.
    pub fn new(settings: ServerConfig) -> Self {
        let (registry, devices) = (Shared::new(settings), BTreeMap::new());
        Self { registry, devices }
    }

    /// Has a device send `text`, connecting it to `code` first if need be. Gives what each device
    /// is then told.
    pub fn send(&mut self, number: u8, code: Code, text: &str) -> Vec<(u8, String)> {
        let mut admission = Ok(());
        let device = self.devices.entry(number).or_insert_with(|| {
            let (registry, address) = (self.registry.clone(), Ipv4Addr::LOCALHOST.into());
            let endpoint = Endpoint {
                hall: None,
                registry,
                code,
                address,
            };
            let (sender, heard) = unbounded_channel();
            let (peer, outbox) = (uuid::Uuid::from_u128(number.into()).into(), Outbox(sender));
            let connection;
            (connection, admission) = Connection::begin(endpoint, peer, outbox.clone());
            Device {
                connection,
                outbox,
                heard,
            }
        });
        if let Err(refusal) = admission.and_then(|()| device.connection.hear(text)) {
            device.outbox.refuse(refusal);
        }
        let mut told = Vec::new();
        // Twice, since a device that is hung up on leaves its seat, and its friend hears of that.
        for _ in 0..2 {
            self.devices.retain(|&number, device| {
                loop {
                    match device.heard.try_recv() {
                        Ok(Ok(Message::Text(text))) => told.push((number, text.to_string())),
                        closed => return closed.is_err(),
                    }
                }
            });
        }
        told
    }

    /// What the server still holds once everybody has gone and the rooms have lain idle.
    pub fn end(self) -> Census {
        drop(self.devices);
        let mut registry = self.registry.lock();
        let later = Instant::now() + registry.settings.idle;
        registry.sweep(later);
        registry.census
    }
}
