//! The ways to pass a WebRTC handshake to the friend: a room server, or an introducer.

mod full_sign;
mod introducer;
mod lobby;
mod server;
mod wifi;

use std::{task::Context, time::Duration};

use mangala_room::lobby::Parcel;

pub(crate) use self::{introducer::Introducer, server::Server, wifi::Wifi};
use crate::{Failure, calls::Calls, platform, socket::ConnectError, state::SignallingState};

/// How long a server is tried before the player is told that it does not answer.
const PATIENCE: Duration = Duration::from_millis(3500);

/// Finds the friend, tells [`Calls`] when they come and go, and keeps the state's [`SignallingState`].
pub(crate) trait Signaller {
    /// Does what is due, and takes what has come.
    fn poll(&mut self, cx: &mut Context, calls: &mut Calls, now: Duration);

    /// Sends something to the friend, if they are there.
    fn post(&mut self, parcel: Parcel);

    /// Tries again at once, or checks that the connection still stands.
    fn nudge(&mut self, now: Duration);

    /// Gives the other end this much longer to answer.
    fn excuse(&mut self, stall: Duration);

    /// The room is over.
    fn leave(&mut self);
}

/// Notices that a server does not answer, and why.
#[derive(Default)]
struct Silence {
    since: Option<Duration>,
    connect_error: Option<ConnectError>,
}

impl Silence {
    fn expect_answer(&mut self, now: Duration) {
        self.since.get_or_insert(now);
    }

    fn excuse(&mut self, stall: Duration) {
        self.since = self.since.map(|since| since + stall);
    }

    /// What to tell the player, once it has lasted long enough. Then it starts over.
    fn verdict(&mut self, now: Duration) -> Option<SignallingState> {
        self.since.take_if(|since| now > *since + PATIENCE)?;
        Some(match self.connect_error {
            _ if !platform::is_online() => SignallingState::Stopped(Failure::NoNetwork),
            Some(ConnectError::Tls) => SignallingState::Distrusted,
            Some(ConnectError::NoAnswer) | None => SignallingState::Stopped(Failure::Unreachable),
        })
    }
}
