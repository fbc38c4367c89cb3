//! A task that carries one end of a channel, for as long as it is held.

use std::{sync::MutexGuard, time::Duration};

use mangala_hall::{SecureChannel, Transport};
use mangala_room::{CodeKind, Invitation, Room, Seat};

use crate::{
    Config, Failure, NetworkConfig, driver,
    endpoint::Endpoint,
    platform::{self, Hosting},
    signaller::{
        Signaller, introducer::IntroducerSignaller, server::ServerSignaller, wifi::WifiHost,
    },
    state::{LinkState, SharedState},
};

pub(crate) struct RunningLink(SharedState);

/// What only a room on the Wi-Fi has.
#[derive(Default)]
pub(crate) struct OnWifi {
    /// The server that its host has started.
    pub(crate) hosting: Option<Hosting>,
    /// The saved seats that a guest may turn out to have, with the likeliest last.
    pub(crate) old_seats: Vec<Room>,
}

impl RunningLink {
    pub(crate) fn start(
        endpoint: Endpoint,
        invitation: Invitation,
        config: Config,
        network: &NetworkConfig,
        on_wifi: OnWifi,
    ) -> Result<Self, Failure> {
        let kind = invitation.code.kind();
        let ends = endpoint.ends();
        let introducer = match kind {
            CodeKind::Introducer => Some(
                network
                    .introducer_of(&invitation)
                    .ok_or(Failure::NoServer)?,
            ),
            _ if invitation.room_server().is_none() => return Err(Failure::NoServer),
            _ => None,
        };
        let serves = kind == CodeKind::Wifi && ends.seat == Seat::Host && !endpoint.is_in_hall();
        let wifi = serves.then(|| WifiHost::new(on_wifi.hosting));
        let shared = SharedState::new(endpoint, invitation);
        let running = Self(shared.clone());
        if !ends.is_done() {
            platform::spawn(move || {
                let signaller: Box<dyn Signaller> = match introducer {
                    Some(introducer) => {
                        Box::new(IntroducerSignaller::new(shared.clone(), introducer))
                    }
                    None => Box::new(ServerSignaller::new(
                        shared.clone(),
                        wifi,
                        on_wifi.old_seats,
                    )),
                };
                driver::run(shared, config, signaller)
            })?;
        }
        Ok(running)
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, LinkState> {
        self.0.lock()
    }

    /// Makes the task try again at once.
    pub(crate) fn retry(&self) {
        let mut state = self.state();
        state.wants_retry = true;
        state.waker.wake_by_ref();
    }
}

impl Transport for RunningLink {
    fn with_channel<R>(&mut self, act: impl FnOnce(&mut SecureChannel, Duration) -> R) -> R {
        let mut state = self.state();
        let now = state.now();
        let Endpoint::Hall(channel, _) = &mut state.endpoint else {
            unreachable!("a hall has no rooms");
        };
        let before = channel.ends();
        let outcome = act(channel, now);
        if channel.ends() != before {
            state.waker.wake_by_ref();
        }
        outcome
    }
}

impl Drop for RunningLink {
    fn drop(&mut self) {
        let mut state = self.state();
        // The other end of a hall's channel need not wait to learn that it has gone. A listener
        // that nobody has come to must not linger, or somebody would.
        if let Endpoint::Hall(channel, _) = &mut state.endpoint
            && channel.ends().friend.is_some()
        {
            channel.leave();
        }
        state.dropped = true;
        state.waker.wake_by_ref();
    }
}
