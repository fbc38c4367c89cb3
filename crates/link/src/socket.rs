use std::{
    pin::pin,
    task::{Context, Poll},
    time::Duration,
};

use futures::{
    FutureExt, StreamExt,
    channel::mpsc::{UnboundedSender, unbounded},
    future::{Either, LocalBoxFuture, select},
    stream::{FuturesUnordered, LocalBoxStream},
};
use futures_timer::Delay;

use crate::platform::{self, ConnectError};

const ATTEMPT_LASTS: Duration = Duration::from_secs(9);

/// A flood is read in parts of this many messages, and the game goes on between them.
const AT_A_TIME: u32 = 64;

/// A WebSocket, or the attempts to open one. Dropping it closes it.
#[derive(Default)]
pub(crate) struct Socket {
    attempts: FuturesUnordered<LocalBoxFuture<'static, Result<OpenSocket, ConnectError>>>,
    open: Option<OpenSocket>,
    read: u32,
}

struct OpenSocket {
    outgoing: UnboundedSender<String>,
    incoming: LocalBoxStream<'static, String>,
}

/// What has happened on a socket.
pub(crate) enum SocketEvent {
    Opened,
    Failed(ConnectError),
    Text(String),
    Lost,
}

impl Socket {
    pub(crate) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether it is neither open nor being opened.
    pub(crate) fn is_idle(&self) -> bool {
        self.open.is_none() && self.attempts.is_empty()
    }

    /// Adds an attempt. A message of more than `limit` bytes will end the connection.
    pub(crate) fn attempt(&mut self, url: String, limit: usize) {
        let attempt = async move {
            let (outgoing, to_send) = unbounded();
            let connect = pin!(platform::connect(url, limit, to_send));
            match select(connect, Delay::new(ATTEMPT_LASTS)).await {
                Either::Left((opened, _)) => {
                    opened.map(|incoming| OpenSocket { outgoing, incoming })
                }
                Either::Right(_) => Err(ConnectError::NoAnswer),
            }
        };
        self.attempts.push(attempt.boxed_local());
    }

    pub(crate) fn send(&self, text: String) {
        if let Some(open) = &self.open {
            // Fails once the connection has broken, which `poll` reports.
            open.outgoing.unbounded_send(text).ok();
        }
    }

    /// The next thing that has happened, if anything has.
    pub(crate) fn poll(&mut self, cx: &mut Context) -> Option<SocketEvent> {
        match self.attempts.poll_next_unpin(cx) {
            Poll::Ready(Some(Ok(open))) => {
                self.attempts.clear();
                self.open = Some(open);
                return Some(SocketEvent::Opened);
            }
            Poll::Ready(Some(Err(connect_error))) => {
                return Some(SocketEvent::Failed(connect_error));
            }
            Poll::Ready(None) | Poll::Pending => {}
        }
        let read = std::mem::take(&mut self.read);
        if read == AT_A_TIME {
            cx.waker().wake_by_ref();
            return None;
        }
        match self.open.as_mut()?.incoming.poll_next_unpin(cx) {
            Poll::Ready(Some(text)) => {
                self.read = read + 1;
                Some(SocketEvent::Text(text))
            }
            Poll::Ready(None) => {
                self.open = None;
                Some(SocketEvent::Lost)
            }
            Poll::Pending => None,
        }
    }
}
