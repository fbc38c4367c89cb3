use std::net::SocketAddrV4;

use mangala_room::{Code, Invitation};

use crate::{
    platform::{Hosting, Purpose},
    state::Shared,
};

/// A Wi-Fi room of our own, which follows the device from one address to another.
pub(crate) struct Wifi {
    hosting: Option<Hosting>,
    /// The address in the code that the friend has, as far as we know.
    known: Option<SocketAddrV4>,
}

impl Wifi {
    pub(crate) const fn new(hosting: Option<Hosting>) -> Self {
        Self {
            hosting,
            known: None,
        }
    }

    /// The invitation to a room that an app serves itself.
    pub(crate) fn invite(code: Code) -> Invitation {
        Invitation {
            app: code.wifi_host().map(Into::into),
            ..code.into()
        }
    }

    /// Stops serving. A suspended app may have lost its listening socket.
    pub(super) fn stop(&mut self) {
        self.hosting = None;
    }

    /// The friend has come, by the present code.
    pub(super) fn settle(&mut self) {
        self.known = None;
    }

    /// Serves the room at its code's address, or else at another under a new code. When the address
    /// that the friend knows is ours again, the room goes back to it.
    pub(super) fn serve(&mut self, shared: &Shared) {
        let Some(present) = shared.lock().invitation.code.wifi_host() else {
            return;
        };
        if let Some(known) = self.known
            && let Some(hosting) = Hosting::at(known, Purpose::Room)
        {
            self.known = None;
            self.move_to(shared, known, hosting);
        }
        if self.hosting.is_none() {
            self.hosting = Hosting::at(present, Purpose::Room);
        }
        if self.hosting.is_none()
            && !Hosting::is_own(*present.ip())
            && let Ok((address, hosting)) = Hosting::anywhere(present.port(), Purpose::Room)
        {
            if shared.lock().end.ends().friend.is_some() {
                self.known.get_or_insert(present);
            }
            self.move_to(shared, address, hosting);
        }
    }

    /// The guest of an old room with our code has rebuilt it on our server: takes the next port.
    pub(super) fn step_aside(&mut self, shared: &Shared) {
        let present = shared.lock().invitation.code.wifi_host();
        if let Some(Ok((address, hosting))) =
            present.map(|at| Hosting::anywhere(at.port() + 1, Purpose::Room))
        {
            self.move_to(shared, address, hosting);
        }
    }

    fn move_to(&mut self, shared: &Shared, address: SocketAddrV4, hosting: Hosting) {
        self.hosting = Some(hosting);
        if let Some(code) = Code::on_wifi(address) {
            shared.lock().invitation = Self::invite(code);
        }
    }
}
