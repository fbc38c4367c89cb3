use std::sync::Arc;

use mangala_room::{Address, Code, CodeKind, Invitation, Relay, signalling::IceConfig};

/// What a [`Link`](crate::Link) needs to know of the app around it.
#[derive(Clone)]
pub struct Config {
    /// The server or introducer for new rooms and typed codes. With none, and no
    /// [`NetworkConfig::introducer`], a native app hosts on its Wi-Fi.
    pub server: Option<Address>,
    /// The web app that links open, if that is not at the server's own address.
    pub app: Option<Address>,
    /// Called, from any thread, when there is something new to show. It must not block.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

/// What a [`Link`](crate::Link) may use besides a server that is named. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NetworkConfig {
    /// The PeerServer for rooms that name no server. Links do not name it.
    pub introducer: Option<Address>,
    /// The STUN servers that go with that one, and with no introducer that is named.
    pub stun: Option<Relay>,
    /// STUN and TURN servers for rooms on any introducer.
    pub relay: Option<Relay>,
}

/// The invitation to a room that an app serves itself.
pub(crate) fn wifi_invitation(code: Code) -> Invitation {
    Invitation {
        app: code.wifi_host().map(Into::into),
        ..code.into()
    }
}

impl Config {
    /// The invitation to a room with this code on our own server or introducer, or on the Wi-Fi.
    pub(crate) fn invite(&self, code: Code) -> Invitation {
        let kind = code.kind();
        if kind == CodeKind::Wifi {
            return wifi_invitation(code);
        }
        let serves = |server: &Address| server.is_introducer() == (kind == CodeKind::Introducer);
        let site = self.server.clone().filter(|server| !server.is_introducer());
        Invitation {
            code,
            app: self.app.clone().or(site.filter(serves)),
            server: self.server.clone().filter(serves),
        }
    }

    /// The invitation as it would be joined: with our own server filled in, unless it is to another.
    pub fn complete(&self, invitation: Invitation) -> Invitation {
        let is_ours = invitation.app.is_none() || invitation.app == self.app;
        if is_ours && invitation.server.is_none() && self.server.is_some() {
            self.invite(invitation.code)
        } else {
            invitation
        }
    }
}

/// A room's introducer, and how its players try to reach each other.
pub(crate) struct IntroducerConfig {
    pub(crate) address: Address,
    pub(crate) ice: IceConfig,
}

impl NetworkConfig {
    pub(crate) fn introducer_of(&self, invitation: &Invitation) -> Option<IntroducerConfig> {
        let named = invitation.room_server();
        let stun = self.stun.as_ref().filter(|_| named.is_none());
        let address = named.or_else(|| self.introducer.clone())?;
        let servers = || stun.into_iter().chain(&self.relay);
        let ice = IceConfig {
            urls: servers().flat_map(Relay::urls).cloned().collect(),
            login: servers().filter_map(Relay::login).next_back().cloned(),
            ..IceConfig::default()
        };
        Some(IntroducerConfig { address, ice })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(server: &str) -> Config {
        Config {
            server: server.parse().ok(),
            app: None,
            wake: Arc::new(|| {}),
        }
    }

    #[test]
    fn the_default_stun_server_goes_with_the_default_introducer_alone() {
        let network = NetworkConfig {
            introducer: "peerjs:wss://default.test".parse().ok(),
            stun: "stun:default.test".parse().ok(),
            relay: "turn:relay.test me secret".parse().ok(),
        };
        let used = |own: &str| {
            let invitation = config(own).complete(Code::on_introducer(7).into());
            let IntroducerConfig { address, ice } = network.introducer_of(&invitation).unwrap();
            format!("{} {}", address.host(), ice.urls.join(" "))
        };
        let by_default = "default.test stun:default.test turn:relay.test";
        assert_eq!(used(""), by_default);
        assert_eq!(used("https://school.test"), by_default);
        assert_eq!(used("peerjs:wss://own.test"), "own.test turn:relay.test");
    }

    #[test]
    fn a_servers_code_is_not_taken_to_an_introducer() {
        let invitation = config("peerjs:wss://own.test").complete(Code::on_server(7).into());
        assert_eq!(invitation.room_server(), None);
    }
}
