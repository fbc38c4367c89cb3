//! The rooms with no network under them.

use std::{collections::BTreeMap, net::Ipv4Addr, time::Instant};

use axum::extract::ws::Message;
use mangala_room::Code;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::{
    Metrics, ServerConfig,
    connection::{ConnectRequest, Connection},
    outbox::Outbox,
    registry::SharedRegistry,
};

/// A server, and the devices that are connected to it. A device's number is also its peer id.
pub struct Simulation {
    registry: SharedRegistry,
    devices: BTreeMap<u8, SimulatedDevice>,
}

struct SimulatedDevice {
    connection: Connection,
    outbox: Outbox,
    heard: UnboundedReceiver<Result<Message, axum::Error>>,
}

impl Simulation {
    /// A server with nobody connected.
    pub fn new(config: ServerConfig) -> Self {
        Self {
            registry: SharedRegistry::new(config),
            devices: BTreeMap::new(),
        }
    }

    /// Has a device send `text`, connecting it to `code` first if need be. Gives what each device
    /// is then told.
    pub fn send(&mut self, number: u8, code: Code, text: &str) -> Vec<(u8, String)> {
        let device = self.devices.entry(number).or_insert_with(|| {
            let request = ConnectRequest {
                registry: self.registry.clone(),
                code,
                hall: None,
                address: Ipv4Addr::LOCALHOST.into(),
            };
            let peer = uuid::Uuid::from_u128(number.into()).into();
            let (sender, heard) = unbounded_channel();
            let outbox = Outbox(sender);
            SimulatedDevice {
                connection: Connection::new(request, peer, outbox.clone()),
                outbox,
                heard,
            }
        });
        let connection = &mut device.connection;
        if let Err(refusal) = connection.admission.and_then(|()| connection.handle(text)) {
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
    pub fn end(self) -> Metrics {
        drop(self.devices);
        let mut registry = self.registry.lock();
        let later = Instant::now() + registry.config.idle;
        registry.sweep(later);
        registry.metrics
    }
}
