use std::{
    fmt,
    net::{Ipv4Addr, SocketAddrV4},
    ops::Range,
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::{InvitationError, Key};

/// The digits that name a room. The last is a check digit.
///
/// A room on a server has eight, starting with 1–5. A room on the same Wi-Fi has twelve, starting
/// with 6–9, and they spell out the host's address. A room found through an introducer has twelve,
/// starting with 0. A server has five million codes, and an introducer ten billion.
///
/// ```
/// use mangala_room::Code;
///
/// let code: Code = "12345671".parse()?;
/// assert_eq!(code.grouped(), "1234 5671");
/// assert!(!Code::is_complete("1234567"));
/// assert!("12435671".parse::<Code>().is_err());
/// # Ok::<(), mangala_room::InvitationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code(
    /// Every digit but the check digit. A 1 stands before an introducer's code, to keep its 0.
    u64,
);

/// The way in which a room's players find each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    /// Through a `mangala-server`.
    Server,
    /// Through the host's own app, on the same Wi-Fi.
    Wifi,
    /// Through a PeerServer.
    Introducer,
}

const SERVER_DIGITS: usize = 8;

const ON_SERVER: Range<u64> = 1_000_000..6_000_000;
const ON_WIFI: Range<u64> = 60_000_000_000..60_000_000_000 + (8 << 32);
const ON_INTRODUCER: Range<u64> = 100_000_000_000..110_000_000_000;

/// Damm's quasigroup, which catches every wrong digit and every swap of two neighbours.
const DAMM: [[u8; 10]; 10] = [
    [0, 3, 1, 7, 5, 9, 8, 6, 4, 2],
    [7, 0, 9, 2, 1, 5, 4, 8, 6, 3],
    [4, 2, 0, 6, 8, 7, 1, 3, 5, 9],
    [1, 7, 5, 0, 9, 8, 3, 4, 2, 6],
    [6, 1, 2, 3, 0, 4, 5, 9, 7, 8],
    [3, 6, 7, 4, 2, 0, 9, 5, 8, 1],
    [5, 8, 6, 9, 7, 2, 0, 1, 3, 4],
    [8, 9, 4, 5, 3, 6, 2, 0, 1, 7],
    [9, 4, 3, 8, 6, 1, 7, 2, 0, 5],
    [2, 5, 8, 1, 4, 3, 6, 7, 9, 0],
];

fn check_digit(digits: &str) -> u8 {
    digits.bytes().fold(0, |interim, digit| {
        DAMM[usize::from(interim)][usize::from(digit - b'0')]
    })
}

impl Code {
    /// The most digits a code has.
    pub const MAX_DIGITS: usize = 12;

    /// The TCP ports that a Wi-Fi code can name: below those that systems hand out themselves.
    pub const WIFI_PORTS: Range<u16> = 27_480..27_488;

    /// A code for a room on a server, from a random number.
    pub const fn on_server(random: u64) -> Self {
        Self(ON_SERVER.start + random % (ON_SERVER.end - ON_SERVER.start))
    }

    /// A code for a room found through an introducer, from a random number.
    pub const fn on_introducer(random: u64) -> Self {
        Self(ON_INTRODUCER.start + random % (ON_INTRODUCER.end - ON_INTRODUCER.start))
    }

    /// The code of a room served at `host`, if its port is one of [`Code::WIFI_PORTS`].
    pub fn on_wifi(host: SocketAddrV4) -> Option<Self> {
        Self::WIFI_PORTS.contains(&host.port()).then(|| {
            let slot = u64::from(host.port() - Self::WIFI_PORTS.start);
            Self(ON_WIFI.start + (slot << 32 | u64::from(host.ip().to_bits())))
        })
    }

    /// The code of one of the listeners of a hall on an introducer, where each waits under its own
    /// id. Any other hall has all its listeners under its code.
    pub fn listener(self, number: u8) -> Self {
        if self.kind() != CodeKind::Introducer {
            return self;
        }
        let key = Key::from([number; 16]).hash("door", self.to_string().as_bytes());
        Self::on_introducer(key.short())
    }

    /// How the players of this room find each other.
    pub fn kind(self) -> CodeKind {
        if ON_SERVER.contains(&self.0) {
            CodeKind::Server
        } else if ON_WIFI.contains(&self.0) {
            CodeKind::Wifi
        } else {
            CodeKind::Introducer
        }
    }

    /// Where the host's own app serves the room, if this is a Wi-Fi code.
    pub fn wifi_host(self) -> Option<SocketAddrV4> {
        let packed = ON_WIFI.contains(&self.0).then(|| self.0 - ON_WIFI.start)?;
        let port = Self::WIFI_PORTS.start + (packed >> 32) as u16;
        Some(SocketAddrV4::new(Ipv4Addr::from_bits(packed as u32), port))
    }

    /// How many digits a code that starts with `typed` has in all.
    pub fn length(typed: &str) -> usize {
        match typed.bytes().next() {
            Some(b'0' | b'6'..=b'9') => Self::MAX_DIGITS,
            _ => SERVER_DIGITS,
        }
    }

    /// Whether a keypad has all the digits it needs. They may still hold a typo.
    pub fn is_complete(typed: &str) -> bool {
        typed.len() >= Self::length(typed)
    }

    /// Digits in groups of four, as they are typed or read aloud.
    pub fn group(digits: &str) -> String {
        let mut grouped = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && index % 4 == 0 {
                grouped.push(' ');
            }
            grouped.push(digit);
        }
        grouped
    }

    /// This code in groups of four.
    pub fn grouped(self) -> String {
        Self::group(&self.to_string())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = self.0.to_string();
        let digits = &digits[usize::from(self.kind() == CodeKind::Introducer)..];
        write!(f, "{digits}{}", check_digit(digits))
    }
}

/// Reads bare digits. [`Invitation::find`](crate::Invitation::find) reads what people type.
impl FromStr for Code {
    type Err = InvitationError;

    fn from_str(digits: &str) -> Result<Self, InvitationError> {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(InvitationError::NoCode);
        }
        if !Self::is_complete(digits) {
            // A wrong first digit makes a server's whole code look like a part of a longer one.
            let is_valid_with = |first| check_digit(&format!("{first}{}", &digits[1..])) == 0;
            if digits.len() == SERVER_DIGITS && (1..=5).any(is_valid_with) {
                return Err(InvitationError::Typo);
            }
            return Err(InvitationError::Incomplete);
        }
        let checked = digits.len() == Self::length(digits) && check_digit(digits) == 0;
        match digits[..digits.len() - 1].parse() {
            Ok(body) if checked && digits.starts_with('0') => Ok(Self::on_introducer(body)),
            Ok(body) if checked && (ON_SERVER.contains(&body) || ON_WIFI.contains(&body)) => {
                Ok(Self(body))
            }
            _ => Err(InvitationError::Typo),
        }
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = InvitationError;

    fn try_from(digits: String) -> Result<Self, InvitationError> {
        digits.parse()
    }
}
