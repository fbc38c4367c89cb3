//! The ways to pass a WebRTC handshake to the friend: a room server, or an introducer.

mod full_room;
pub(crate) mod introducer;
pub(crate) mod server;
mod server_socket;
mod watchdog;
pub(crate) mod wifi;

use std::{task::Context, time::Duration};

use mangala_room::signalling::SignalData;

use crate::calls::Calls;

/// Finds the friend, tells [`Calls`] when they come and go, and keeps the state's `signalling`.
pub(crate) trait Signaller {
    /// Does what is due, and takes what has come.
    fn poll(&mut self, cx: &mut Context, calls: &mut Calls, now: Duration);

    /// Sends something to the friend, if they are there.
    fn send_signal(&mut self, data: SignalData);

    /// Tries again at once, or checks that the connection still stands.
    fn retry(&mut self, now: Duration);

    /// Gives the other end this much longer to answer.
    fn extend_timeouts(&mut self, stall: Duration);

    /// The room is over.
    fn leave(&mut self);
}
