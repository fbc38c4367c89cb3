use std::{net::IpAddr, time::Duration};

/// How a server is run. The defaults suit a public one, and let a school of 500 share an address.
#[derive(Clone)]
pub struct ServerConfig {
    /// The most rooms held at once.
    pub max_rooms: usize,
    /// The most rooms, and the most connections, that one address may hold.
    pub max_per_address: usize,
    /// How many rooms an address may make, or ask for in vain, in a burst. It regains two a second.
    pub attempts: u32,
    /// How long a room is kept with nobody in it.
    pub idle: Duration,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    /// The STUN and TURN servers that players are told of.
    pub ice_urls: Vec<String>,
    /// coturn's `static-auth-secret`, from which short-lived logins are made.
    pub turn_secret: Option<String>,
    /// Whether to pass a game's messages on when WebRTC finds no path between its players.
    pub forwards: bool,
    /// How long an HTTP connection is kept without a whole request. WebSockets are not concerned.
    pub keep_alive: Duration,
}

impl Default for ServerConfig {
    fn default() -> Self {
        Self {
            max_rooms: 100_000,
            max_per_address: 4000,
            attempts: 3000,
            idle: Duration::from_secs(30 * 60),
            proxies: Vec::new(),
            ice_urls: Vec::new(),
            turn_secret: None,
            forwards: true,
            keep_alive: Duration::from_secs(10),
        }
    }
}

impl ServerConfig {
    /// For a phone that serves one room of its own.
    pub fn wifi() -> Self {
        Self {
            max_rooms: 16,
            max_per_address: 8,
            attempts: 30,
            ..Self::default()
        }
    }

    /// For a device that serves a hall of its own, in which it has a seat for each visitor.
    pub fn wifi_hall() -> Self {
        Self {
            max_rooms: 1000,
            max_per_address: 1000,
            ..Self::default()
        }
    }
}
