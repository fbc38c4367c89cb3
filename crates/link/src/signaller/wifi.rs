use std::net::SocketAddrV4;

use crate::{
    config::wifi_invitation,
    platform::{Hosting, Purpose},
    state::SharedState,
};

/// A Wi-Fi room of our own, which follows the device from one address to another.
pub(crate) struct WifiHost {
    hosting: Option<Hosting>,
    /// The address in the code that the friend has, as far as we know.
    known: Option<SocketAddrV4>,
}

impl WifiHost {
    pub(crate) const fn new(hosting: Option<Hosting>) -> Self {
        Self {
            hosting,
            known: None,
        }
    }

    /// Stops serving. A suspended app may have lost its listening socket.
    pub(super) fn stop(&mut self) {
        self.hosting = None;
    }

    /// The friend has come, by the present code.
    pub(super) fn friend_came(&mut self) {
        self.known = None;
    }

    /// Serves the room at its code's address, or else at another under a new code. When the address
    /// that the friend knows is ours again, the room goes back to it.
    pub(super) fn serve(&mut self, shared: &SharedState) {
        let Some(present) = shared.lock().invitation.code.wifi_host() else {
            return;
        };
        if let Some(known) = self.known
            && let Some(hosting) = Hosting::at(known, Purpose::Room)
        {
            self.known = None;
            self.move_to(shared, hosting);
        }
        if self.hosting.is_none() {
            self.hosting = Hosting::at(present, Purpose::Room);
        }
        if self.hosting.is_none()
            && !Hosting::is_own(*present.ip())
            && let Ok(hosting) = Hosting::anywhere(present.port(), Purpose::Room)
        {
            if shared.lock().endpoint.ends().friend.is_some() {
                self.known.get_or_insert(present);
            }
            self.move_to(shared, hosting);
        }
    }

    /// The guest of an old room with our code has rebuilt it on our server: takes the next port.
    pub(super) fn take_next_port(&mut self, shared: &SharedState) {
        let present = shared.lock().invitation.code.wifi_host();
        if let Some(present) = present
            && let Ok(hosting) = Hosting::anywhere(present.port() + 1, Purpose::Room)
        {
            self.move_to(shared, hosting);
        }
    }

    fn move_to(&mut self, shared: &SharedState, hosting: Hosting) {
        shared.lock().invitation = wifi_invitation(hosting.code());
        self.hosting = Some(hosting);
    }
}
