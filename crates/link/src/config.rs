use std::sync::Arc;

use mangala_room::{Address, Code, Invitation};

/// What a [`Link`](crate::Link) needs to know of the app around it.
#[derive(Clone)]
pub struct Config {
    /// The server for new rooms and typed codes. With none, a native app hosts on its Wi-Fi.
    pub server: Option<Address>,
    /// The web app that links open, if that is not at the server's own address.
    pub app: Option<Address>,
    /// Called, from any thread, when there is something new to show. It must not block.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

impl Config {
    /// The invitation to a room with this code on our own server, or on the Wi-Fi.
    pub(crate) fn invite(&self, code: Code) -> Invitation {
        match code.wifi_host() {
            Some(host) => Invitation {
                app: Some(host.into()),
                ..code.into()
            },
            None => Invitation {
                code,
                app: self.app.clone().or_else(|| self.server.clone()),
                server: self.server.clone(),
            },
        }
    }

    /// Fills in our own server, unless the invitation is to another.
    pub(crate) fn complete(&self, invitation: Invitation) -> Invitation {
        let is_ours = invitation.app.is_none() || invitation.app == self.app;
        if is_ours && invitation.server.is_none() && self.server.is_some() {
            self.invite(invitation.code)
        } else {
            invitation
        }
    }
}
