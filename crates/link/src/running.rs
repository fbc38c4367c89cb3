//! A task that carries one end of a channel, for as long as it is held.

use std::sync::MutexGuard;

use mangala_room::{CodeKind, Invitation, Room, Seat};

use crate::{
    Config, Failure, Network, driver,
    end::End,
    platform::{self, Hosting},
    signaller::{Introducer, Server, Signaller, Wifi},
    state::{Shared, State},
};

pub(crate) struct Running(Shared);

/// What only a room on the Wi-Fi has.
#[derive(Default)]
pub(crate) struct OnWifi {
    /// The server that its host has started.
    pub(crate) hosting: Option<Hosting>,
    /// The saved seats that a guest may turn out to have, with the likeliest last.
    pub(crate) old_seats: Vec<Room>,
}

impl Running {
    pub(crate) fn start(
        end: End,
        invitation: Invitation,
        (config, network): (Config, &Network),
        on_wifi: OnWifi,
    ) -> Result<Self, Failure> {
        let (kind, ends) = (invitation.code.kind(), end.ends());
        let introducer = match kind {
            CodeKind::Introducer => network.introducer_of(&invitation).map(Some),
            _ => invitation.room_server().map(|_| None),
        };
        let introducer = introducer.ok_or(Failure::NoServer)?;
        let serves = kind == CodeKind::Wifi && ends.seat == Seat::Host && !end.is_in_hall();
        let wifi = serves.then(|| Wifi::new(on_wifi.hosting));
        let shared = Shared::new(end, invitation);
        let running = Self(shared.clone());
        if !ends.is_done() {
            platform::spawn(move || {
                let signaller: Box<dyn Signaller> = match introducer {
                    Some((address, ice)) => Box::new(Introducer::new(shared.clone(), address, ice)),
                    None => Box::new(Server::new(shared.clone(), wifi, on_wifi.old_seats)),
                };
                driver::run(shared, config, signaller)
            })?;
        }
        Ok(running)
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }

    /// Makes the task try again at once.
    pub(crate) fn nudge(&self) {
        let mut state = self.state();
        state.nudged = true;
        state.waker.wake_by_ref();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let mut state = self.state();
        // The other end of a line need not wait to learn that it has gone. A door that nobody has
        // come to must not linger, or somebody would.
        if let End::Line(line, _) = &mut state.end
            && line.ends().friend.is_some()
        {
            line.leave();
        }
        state.dropped = true;
        state.waker.wake_by_ref();
    }
}
