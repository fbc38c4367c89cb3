use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    time::Duration,
};

use clap::Parser;
use mangala_room::signalling::is_ice_url;
use mangala_signalling::ServerConfig;

use crate::app_links::AppLinks;

/// Serves the Mangala web app and introduces the players of its rooms.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Flags {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "MANGALA_LISTEN", default_value = "127.0.0.1:8080")]
    pub(crate) listen: SocketAddr,

    /// The folder of the built web app
    #[arg(long, env = "MANGALA_WEB", value_name = "FOLDER")]
    pub(crate) web: Option<PathBuf>,

    /// A proxy whose X-Forwarded-For header is believed
    #[arg(long, env = "MANGALA_PROXY", value_name = "IP", value_delimiter = ',')]
    proxy: Vec<IpAddr>,

    /// A STUN or TURN server, such as turn:example.org:3478
    #[arg(long, env = "MANGALA_ICE", value_name = "URL", value_delimiter = ',', value_parser = ice_url)]
    ice: Vec<String>,

    /// coturn's static-auth-secret; prefer the variable, since flags show in process lists
    #[arg(long, env = "MANGALA_TURN_SECRET", hide_env_values = true)]
    turn_secret: Option<String>,

    /// Never pass a game's messages on, even when WebRTC finds no path
    #[arg(long, env = "MANGALA_NO_FORWARDING")]
    no_forwarding: bool,

    /// The most rooms held at once
    #[arg(long, env = "MANGALA_MAX_ROOMS", default_value_t = ServerConfig::default().max_rooms)]
    max_rooms: usize,

    /// The most rooms, and the most connections, for one address
    #[arg(long, env = "MANGALA_MAX_PER_ADDRESS", default_value_t = ServerConfig::default().max_per_address)]
    max_per_address: usize,

    /// How many rooms one address may make, or ask for in vain, in a burst
    #[arg(long, env = "MANGALA_ATTEMPTS", default_value_t = ServerConfig::default().attempts)]
    attempts: u32,

    /// How long a room is kept with nobody in it
    #[arg(long, env = "MANGALA_IDLE_SECONDS", default_value_t = ServerConfig::default().idle.as_secs() as u32)]
    idle_seconds: u32,

    /// How long an HTTP connection is kept without a whole request
    #[arg(long, env = "MANGALA_KEEP_ALIVE_SECONDS", default_value_t = ServerConfig::default().keep_alive.as_secs() as u32, value_parser = clap::value_parser!(u32).range(1..))]
    keep_alive_seconds: u32,

    /// error, warn, info or debug; no level logs an address, a code or a token
    #[arg(long, env = "MANGALA_LOG", default_value = "info", value_parser = log_level)]
    pub(crate) log: tracing::Level,

    #[command(flatten)]
    pub(crate) app_links: AppLinks,
}

fn ice_url(url: &str) -> Result<String, &'static str> {
    let url = is_ice_url(url).then(|| url.to_owned());
    url.ok_or("expected stun:, turn: or turns:, then HOST[:PORT]")
}

/// At `trace` the libraries underneath would log addresses.
fn log_level(name: &str) -> Result<tracing::Level, &'static str> {
    let level = name.parse().ok();
    let level = level.filter(|&level| level != tracing::Level::TRACE);
    level.ok_or("expected error, warn, info or debug")
}

impl Flags {
    pub(crate) fn config(&self) -> Result<ServerConfig, String> {
        let turn_secret = self.turn_secret.clone().filter(|secret| !secret.is_empty());
        if turn_secret.is_none() && self.ice.iter().any(|url| url.starts_with("turn")) {
            return Err("a TURN server needs --turn-secret or MANGALA_TURN_SECRET".into());
        }
        Ok(ServerConfig {
            max_rooms: self.max_rooms,
            max_per_address: self.max_per_address,
            attempts: self.attempts,
            idle: Duration::from_secs(self.idle_seconds.into()),
            keep_alive: Duration::from_secs(self.keep_alive_seconds.into()),
            proxies: self.proxy.iter().map(IpAddr::to_canonical).collect(),
            ice_urls: self.ice.clone(),
            turn_secret,
            forwards: !self.no_forwarding,
        })
    }
}
