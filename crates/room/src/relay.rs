use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    RelayError,
    address::Authority,
    signalling::{TurnLogin, is_ice_url},
};

/// STUN and TURN servers that a player or a build names, for rooms found through an introducer.
///
/// It reads addresses followed by a user name and a password, `turn:user:password@host`, or the
/// snippet that a relay's provider hands out.
///
/// ```
/// use mangala_room::Relay;
///
/// let relay: Relay = r#"{ urls: "turn:example.org:3478", username: "me", credential: "pw" }"#.parse()?;
/// assert_eq!(relay, "turn:me:pw@example.org:3478".parse()?);
/// assert_eq!(relay.to_string(), "turn:example.org:3478 me pw");
/// # Ok::<(), mangala_room::RelayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Relay {
    urls: Vec<String>,
    login: Option<TurnLogin>,
}

/// The names that providers put before the values.
const LABELS: &str = "iceservers url urls user username credential password";

impl Relay {
    /// The most bytes that are read.
    pub const MAX_TEXT: usize = 2048;

    /// The servers. There is at least one, and each passes [`is_ice_url`].
    pub fn urls(&self) -> &[String] {
        &self.urls
    }

    /// The servers' domain names or IP addresses.
    pub fn hosts(&self) -> impl Iterator<Item = &str> {
        self.urls.iter().filter_map(|url| {
            let (_, rest) = url.split_once(':')?;
            let authority = rest.split('?').next()?;
            Some(Authority::parse(authority).ok()?.host)
        })
    }

    /// The user name and password, unless the servers are all STUN.
    pub const fn login(&self) -> Option<&TurnLogin> {
        self.login.as_ref()
    }
}

impl FromStr for Relay {
    type Err = RelayError;

    fn from_str(text: &str) -> Result<Self, RelayError> {
        if text.len() > Self::MAX_TEXT {
            return Err(RelayError::TooLong);
        }
        // JSON sets a label's colon apart from it.
        let text = text.replace("\":", ": ").replace("':", ": ");
        let pieces = text.split(|c: char| c.is_whitespace() || "\"',{}\u{feff}".contains(c));
        let mut urls = Vec::new();
        let mut words = Vec::new();
        for value in pieces.filter_map(unlabelled) {
            let Some((scheme, rest)) = split_url(value) else {
                words.push(value);
                continue;
            };
            let (login, server) = rest.rsplit_once('@').unwrap_or(("", rest));
            words.extend(login.splitn(2, ':').filter(|word| !word.is_empty()));
            urls.push(format!("{scheme}:{server}"));
        }
        if urls.is_empty() || !urls.iter().all(|url| is_ice_url(url)) {
            return Err(RelayError::Address);
        }
        // A snippet repeats the login for each of its addresses.
        let is_one_login = words.chunks(2).all(|login| Some(login) == words.get(..2));
        let is_valid = |word: &str| {
            let is_plain = unlabelled(word) == Some(word) && split_url(word).is_none();
            is_plain && word.len() <= 128 && word.is_ascii()
        };
        let login = match words[..] {
            [] if urls.iter().all(|url| url.starts_with("stun:")) => None,
            [user, password, ..] if is_one_login && is_valid(user) && is_valid(password) => {
                Some(TurnLogin {
                    user: user.into(),
                    password: password.into(),
                })
            }
            _ => return Err(RelayError::Login),
        };
        Ok(Self { urls, login })
    }
}

/// A piece of text without its label, unless it is only a label or punctuation.
fn unlabelled(piece: &str) -> Option<&str> {
    let is_label = |name: &str| {
        LABELS
            .split(' ')
            .any(|label| label.eq_ignore_ascii_case(name))
    };
    let value = match piece.split_once([':', '=']) {
        Some((name, value)) if is_label(name) => value,
        _ => piece,
    };
    value.contains(char::is_alphanumeric).then_some(value)
}

fn split_url(value: &str) -> Option<(&'static str, &str)> {
    let (typed, rest) = value.split_once(':')?;
    let mut schemes = ["stun", "turn", "turns"].into_iter();
    let scheme = schemes.find(|scheme| scheme.eq_ignore_ascii_case(typed))?;
    Some((scheme, rest.trim_start_matches('/')))
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.urls.join(" "))?;
        match &self.login {
            Some(TurnLogin { user, password }) => write!(f, " {user} {password}"),
            None => Ok(()),
        }
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        relay.to_string()
    }
}

impl TryFrom<String> for Relay {
    type Error = RelayError;

    fn try_from(text: String) -> Result<Self, RelayError> {
        text.parse()
    }
}
