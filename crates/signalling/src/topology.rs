//! Reads a connection's messages, as fast and for as long as it is allowed.

use std::time::{Duration, Instant};

use async_trait::async_trait;
use axum::extract::ws::{Message, WebSocket};
use futures::{StreamExt, stream::SplitStream};
use mangala_room::signalling::Refusal;
use matchbox_signaling::{NoCallbacks, SignalingState, SignalingTopology, WsStateMeta};
use tokio::time::{sleep, timeout};

use crate::{
    connection::{ConnectRequest, Connection},
    limits::{Rate, TokenBucket},
    outbox::Outbox,
};

/// How long a new connection has to claim a seat.
const CLAIM_WITHIN: Duration = Duration::from_secs(10);

/// A silent connection is pinged after this long, and dropped after as long again.
/// Browsers answer pings even in a tab whose scripts are frozen.
const PING_AFTER: Duration = Duration::from_secs(25);

/// A connection that sends faster than this is read more slowly.
const MESSAGES: Rate = Rate {
    burst: 100,
    every: Duration::from_millis(50),
};

/// Rooms of two seats, whose signals go to the other seat and nowhere else.
pub(crate) struct TwoSeats;

impl SignalingState for ConnectRequest {}

#[async_trait]
impl SignalingTopology<NoCallbacks, ConnectRequest> for TwoSeats {
    async fn state_machine(upgrade: WsStateMeta<NoCallbacks, ConnectRequest>) {
        let mut reader = SocketReader {
            outbox: Outbox(upgrade.sender),
            incoming: upgrade.receiver,
            messages: TokenBucket::default(),
        };
        let mut connection = Connection::new(upgrade.state, upgrade.peer_id, reader.outbox.clone());
        if let Err(refusal) = reader.relay(&mut connection).await {
            tracing::debug!(?refusal, "refused a connection");
            reader.outbox.refuse(refusal);
            // Closing with messages unread would reset the connection, and lose the refusal.
            while reader.next_text().await.is_some() {}
        }
    }
}

struct SocketReader {
    outbox: Outbox,
    incoming: SplitStream<WebSocket>,
    messages: TokenBucket,
}

impl SocketReader {
    async fn relay(&mut self, connection: &mut Connection) -> Result<(), Refusal> {
        connection.admission?;
        let first = timeout(CLAIM_WITHIN, self.next_text()).await;
        let mut next = first.map_err(|_| Refusal::Misbehaved)?;
        while let Some(text) = next {
            connection.handle(&text)?;
            // A waiting room must not hold on to its last message.
            drop(text);
            next = self.next_text().await;
        }
        Ok(())
    }

    /// `None` once the connection is closed, broken or dead.
    async fn next_text(&mut self) -> Option<String> {
        let mut pinged = false;
        loop {
            let wait = self.messages.wait(MESSAGES, Instant::now());
            if !wait.is_zero() {
                sleep(wait).await;
            }
            let Ok(message) = timeout(PING_AFTER, self.incoming.next()).await else {
                if std::mem::replace(&mut pinged, true) {
                    return None;
                }
                self.outbox.send(Message::Ping(Default::default()));
                continue;
            };
            self.messages.take(MESSAGES, Instant::now());
            match message?.ok()? {
                Message::Text(text) => return Some(text.as_str().to_owned()),
                Message::Close(_) => return None,
                _ => pinged = false,
            }
        }
    }
}
