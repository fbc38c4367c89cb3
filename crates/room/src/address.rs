use std::{
    fmt,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddrV4},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::{AddressError, Code};

/// Where the web app or a room server lives: an origin and perhaps a path, with no final slash.
/// With `peerjs:` before it, it names a PeerServer, which can introduce friends and nothing more.
///
/// It takes far less than a URL does, and rewrites nothing but case and a default port. The `url`
/// crate would need the same checks after it, and would add its parser to the web app.
///
/// ```
/// use mangala_room::Address;
///
/// let address: Address = "Example.org/games/mangala/index.html?lang=tr".parse()?;
/// assert_eq!(address.to_string(), "https://example.org/games/mangala");
/// assert_eq!(address.host(), "example.org");
/// assert!("peerjs:wss://example.org".parse::<Address>()?.is_introducer());
/// # Ok::<(), mangala_room::AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Address {
    is_introducer: bool,
    is_secure: bool,
    host: String,
    port: Option<u16>,
    path: String,
}

impl Address {
    /// The domain name or IP address.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// Whether this names a PeerServer.
    pub const fn is_introducer(&self) -> bool {
        self.is_introducer
    }

    /// Whether this names the device itself.
    pub fn is_loopback(&self) -> bool {
        let ip = self.host.trim_matches(['[', ']']).parse::<IpAddr>();
        self.host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback())
    }

    /// The WebSocket on which a server at this address introduces a room's players.
    pub fn socket_url(&self, code: Code) -> String {
        format!("{}/rooms/{code}", self.with_scheme("ws"))
    }

    /// The address under `scheme`, with an `s` added to that if the address is secure.
    pub(crate) fn with_scheme(&self, scheme: &str) -> String {
        let secure = if self.is_secure { "s" } else { "" };
        let port = self.port.map(|port| format!(":{port}")).unwrap_or_default();
        format!("{scheme}{secure}://{}{port}{}", self.host, self.path)
    }
}

/// A valid `host[:port]`.
pub(crate) struct Authority<'a> {
    pub(crate) host: &'a str,
    port: Option<u16>,
}

impl<'a> Authority<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, AddressError> {
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') => (host, Some(parse_port(port)?)),
            _ => (text, None),
        };
        if !is_host(host) {
            return Err(AddressError::Host);
        }
        Ok(Self { host, port })
    }
}

fn parse_port(text: &str) -> Result<u16, AddressError> {
    match text.parse() {
        Ok(port @ 1..) if !text.starts_with('+') => Ok(port),
        _ => Err(AddressError::Port),
    }
}

fn is_host(host: &str) -> bool {
    if let Some(ip) = host.strip_prefix('[').and_then(|ip| ip.strip_suffix(']')) {
        return ip.parse::<Ipv6Addr>().is_ok();
    }
    // Browsers take such a name for an IPv4 address, and throw if it is none.
    let last_label = host.rsplit('.').next().unwrap_or_default();
    if last_label.starts_with(|first: char| first.is_ascii_digit()) {
        return host.parse::<Ipv4Addr>().is_ok();
    }
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    let is_label = |label: &str| !label.is_empty() && label.bytes().all(is_plain);
    host.len() <= 253 && host.split('.').all(is_label)
}

/// The folder that a path names.
fn parse_path(path: &str) -> Result<&str, AddressError> {
    let mut path = path.trim_end_matches('/');
    while let Some(folder) = path.strip_suffix("/index.html") {
        path = folder.trim_end_matches('/');
    }
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~%+@".contains(&byte);
    let is_valid = path.len() <= 256 && path.bytes().all(is_plain);
    is_valid.then_some(path).ok_or(AddressError::Path)
}

fn strip_introducer_prefix(text: &str) -> Option<&str> {
    let (prefix, rest) = text.split_once(':')?;
    // `peerjs:9000` is a host and its port.
    let is_port = rest.starts_with(|first: char| first.is_ascii_digit());
    (prefix.eq_ignore_ascii_case("peerjs") && !is_port).then_some(rest)
}

/// With no scheme, `https` is meant. A query, a fragment and a final `index.html` are dropped.
impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let introducer = strip_introducer_prefix(text);
        let url = introducer.unwrap_or(text);
        let (scheme, rest) = url.split_once("://").unwrap_or(("https", url));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            _ => return Err(AddressError::Scheme),
        };
        let default_port = if is_secure { 443 } else { 80 };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let Authority { host, port } = Authority::parse(authority)?;
        Ok(Self {
            is_introducer: introducer.is_some(),
            is_secure,
            host: host.to_ascii_lowercase(),
            port: port.filter(|&port| port != default_port),
            path: parse_path(path)?.to_owned(),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.is_introducer {
            "peerjs:ws"
        } else {
            "http"
        };
        f.write_str(&self.with_scheme(scheme))
    }
}

impl From<SocketAddrV4> for Address {
    fn from(host: SocketAddrV4) -> Self {
        Self {
            is_introducer: false,
            is_secure: false,
            host: host.ip().to_string(),
            port: Some(host.port()),
            path: String::new(),
        }
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}

impl TryFrom<String> for Address {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}
