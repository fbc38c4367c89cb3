//! Which server, introducer and relay a room goes through, and whether the player allows it.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_launch::Services;
use mangala_link::{Config, NetworkConfig};
use mangala_room::{Address, CodeKind, Invitation, Relay};

use crate::{
    platform::{Device, Inbox},
    saving::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NamedServer>()
        .init_resource::<LinkServer>();
}

/// The server that a flag, or the page's address, has named. It holds until the game closes.
#[derive(Resource, Default)]
pub struct NamedServer(pub Option<Address>);

/// The server of the latest link that an installed app has opened. Settings offers to keep it.
#[derive(Resource, Default)]
pub struct LinkServer {
    pub address: Option<Address>,
    /// Whether the link asked for a new room, which it is yet to serve.
    pub is_due: bool,
}

/// The server, introducer and relay that this device would use for a room.
#[derive(SystemParam)]
pub struct RoomServices<'w> {
    pub settings: ResMut<'w, Settings>,
    pub device: Res<'w, Device>,
    named: Res<'w, NamedServer>,
    pub linked: ResMut<'w, LinkServer>,
    inbox: Res<'w, Inbox>,
}

impl RoomServices<'_> {
    /// The room server: a link's, the player's own choice, the build's, or the page's.
    pub fn server(&self) -> Option<Address> {
        let chosen = || self.settings.server.as_ref()?.parse().ok();
        self.linked
            .address
            .clone()
            .filter(|_| self.linked.is_due)
            .or_else(|| self.named.0.clone())
            .or_else(chosen)
            .or_else(|| self.device.services().server)
    }

    /// Notes that a room or hall has been entered, perhaps by `invitation`. A link's server has had its turn.
    pub fn note_entered(&mut self, invitation: Option<&Invitation>) {
        let beyond_wifi = invitation.filter(|room| room.code.kind() != CodeKind::Wifi);
        if let Some(address) = beyond_wifi.and_then(Invitation::room_server)
            && self.can_host()
        {
            self.linked.address = Some(address);
        }
        self.linked.is_due = false;
    }

    /// The relay: the player's own choice, or the build's.
    pub fn relay(&self) -> Option<Relay> {
        let chosen = self.settings.relay.as_ref();
        chosen
            .and_then(|relay| relay.parse().ok())
            .or_else(|| self.device.services().relay)
    }

    /// The introducer that needs the player's consent, if the build has one.
    pub fn introducer(&self) -> Option<Address> {
        self.device.services().introducer
    }

    /// The hosts of that introducer and its STUN servers.
    pub fn public_hosts(&self) -> Vec<String> {
        let Services {
            introducer, stun, ..
        } = self.device.services();
        let stun = stun.iter().flat_map(Relay::hosts);
        let hosts = introducer.iter().map(Address::host).chain(stun);
        hosts.map(String::from).collect()
    }

    /// Whether this device can serve a room on its Wi-Fi. A page cannot.
    pub fn can_host(&self) -> bool {
        self.device.page().is_none()
    }

    /// Whether a new room would be on the Wi-Fi, with no question asked.
    pub fn is_wifi_only(&self) -> bool {
        let declined = self.settings.internet == Some(false) && self.can_host();
        self.server().is_none() && (declined || self.introducer().is_none())
    }

    /// Whether the room of `invitation`, or else a new one, needs a consent that is not given.
    pub fn lacks_consent(&self, invitation: Option<&Invitation>) -> bool {
        let is_public = match invitation {
            Some(room) => room.code.kind() == CodeKind::Introducer && room.room_server().is_none(),
            None => self.server().is_none() && !self.is_wifi_only(),
        };
        is_public && self.settings.internet != Some(true) && self.introducer().is_some()
    }

    /// What a link to a turn or a position begins with: the web app, or else the installed one.
    pub fn app_link(&self) -> String {
        let Config { server, app, .. } = self.config();
        let site = app.or(server.filter(|server| !server.is_introducer()));
        site.map_or("mangala://open".into(), |site| format!("{site}/"))
    }

    /// What makes another room or hall on the same way as `invitation`, if this device can.
    pub fn same_way_as(&self, invitation: &Invitation) -> (Config, NetworkConfig) {
        let config = self.config();
        let server = invitation.room_server();
        match invitation.code.kind() {
            CodeKind::Wifi if self.can_host() => self.wifi(),
            CodeKind::Wifi => (config, self.network()),
            _ => (Config { server, ..config }, self.network()),
        }
    }

    /// What makes a room or hall on the Wi-Fi, whatever other ways there are.
    pub fn wifi(&self) -> (Config, NetworkConfig) {
        let mut config = self.config();
        config.server = None;
        (config, NetworkConfig::default())
    }

    pub fn config(&self) -> Config {
        let inbox = self.inbox.clone();
        let page = self.device.page().map(|page| page.address().parse());
        Config {
            server: self.server(),
            app: page.map_or_else(|| self.device.services().web_app, Result::ok),
            wake: Arc::new(move || inbox.wake()),
        }
    }

    /// Without the player's consent it names no public host, so that none can be contacted.
    pub fn network(&self) -> NetworkConfig {
        let mut network = NetworkConfig {
            relay: self.relay(),
            ..default()
        };
        if self.settings.internet == Some(true) {
            let services = self.device.services();
            network.introducer = services.introducer;
            network.stun = services.stun;
        }
        network
    }
}
