use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Address, AddressError, Code, CodeKind, InvitationError};

/// What a friend needs to find a room. It prints as a link, or as the bare code if it has no address.
///
/// ```
/// use mangala_room::Invitation;
///
/// let invitation = Invitation::find("Hadi oynayalım: https://example.org/m/?room=12345671 :)")?;
/// assert_eq!(invitation.code.grouped(), "1234 5671");
/// assert_eq!(invitation.to_string(), "https://example.org/m/?room=12345671");
/// assert_eq!(Invitation::find(" 1234-5671\n")?.code, invitation.code);
/// # Ok::<(), mangala_room::InvitationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The room.
    pub code: Code,
    /// The web app that the link opens.
    pub app: Option<Address>,
    /// The room's server, where that is not the app's own address: the link's `server` parameter.
    pub server: Option<Address>,
}

impl Invitation {
    /// The most bytes that [`Invitation::find`] reads.
    pub const MAX_TEXT: usize = 16 * 1024;

    /// Finds the invitation in typed digits, a link, or a whole chat message.
    /// A link is preferred to loose digits, and the last of several to those before it.
    ///
    /// # Errors
    /// With what is wrong with the likeliest part of the text.
    pub fn find(text: &str) -> Result<Self, InvitationError> {
        if text.len() > Self::MAX_TEXT {
            return Err(InvitationError::TooLong);
        }
        let text: String = text.chars().filter_map(plain).collect();
        let words = text.rsplit(|c: char| c.is_whitespace() || "<>()\"'*".contains(c));
        let mut links = words.filter_map(Self::from_link);
        let loose = || find_digits(&text).map(Self::from);
        // A link that was typed by hand may have a space in its code.
        let joined = || Self::from_link(&join_digits(&text));
        match links.next() {
            Some(Err(InvitationError::Incomplete)) => joined().unwrap_or_else(loose),
            Some(last) => last.or_else(|error| {
                let mut others = joined().into_iter().chain(links);
                others.find_map(Result::ok).ok_or(error)
            }),
            None => loose(),
        }
    }

    /// The server that has the room, if the invitation names one.
    pub fn room_server(&self) -> Option<Address> {
        let mut named = self.server.iter().chain(&self.app);
        match self.code.kind() {
            CodeKind::Wifi => self.code.wifi_host().map(Address::from),
            CodeKind::Server => named.find(|address| !address.is_introducer()).cloned(),
            CodeKind::Introducer => named.find(|address| address.is_introducer()).cloned(),
        }
    }

    /// `None` if `word` has no `room` parameter.
    fn from_link(word: &str) -> Option<Result<Self, InvitationError>> {
        let (base, query) = word.rsplit_once('?')?;
        // A link that was copied from a page's source has `&amp;` for `&`.
        let query = query.replace(['#', ';'], "&");
        let parameter = |name: &str| {
            let mut pairs = form_urlencoded::parse(query.as_bytes());
            pairs.find_map(|(key, value)| (key == name).then_some(value))
        };
        let room = parameter("room")?.replace(is_gap, "");
        let digits = room.split(|c: char| !c.is_ascii_digit()).next()?;
        let read = || {
            let server = parameter("server").map(|it| it.trim_end_matches(['.', ',', '!']).parse());
            Ok(Self {
                code: digits.parse()?,
                app: app_address(base)?,
                server: server.transpose()?,
            })
        };
        Some(read())
    }
}

/// The web address that ends `text`. The app's own scheme, `mangala:`, names none.
fn app_address(text: &str) -> Result<Option<Address>, AddressError> {
    let text = text.rsplit(char::is_whitespace).next().unwrap_or_default();
    let lower = text.to_ascii_lowercase();
    match lower.rfind("https://").or_else(|| lower.rfind("http://")) {
        Some(start) => text[start..].parse().map(Some),
        None if text.contains('.') && !text.contains("://") => Ok(text.parse().ok()),
        None => Ok(None),
    }
}

/// Drops the invisible marks that chat apps add, and turns other scripts' digits and dashes into ASCII.
fn plain(c: char) -> Option<char> {
    let digit = |zero: char| char::from_digit(c as u32 - zero as u32, 10);
    match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '٠'..='٩' => digit('٠'),
        '۰'..='۹' => digit('۰'),
        '０'..='９' => digit('０'),
        _ => Some(c),
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '-'
}

/// `text` without the gaps that follow a digit.
fn join_digits(text: &str) -> String {
    let mut joined = String::new();
    for c in text.chars() {
        if !(is_gap(c) && joined.ends_with(|last: char| last.is_ascii_digit())) {
            joined.push(c);
        }
    }
    joined
}

/// The code among a message's times, dates and other numbers.
fn find_digits(text: &str) -> Result<Code, InvitationError> {
    let runs = || text.rsplit(|c: char| !c.is_ascii_digit() && !is_gap(c));
    // Groups of four come first: one date in ten has a fitting check digit.
    for run in runs() {
        let groups: Vec<_> = run.split(is_gap).filter(|g| !g.is_empty()).collect();
        let mut codes = groups.rsplit(|group| group.len() % 4 != 0);
        if let Some(code) = codes.find_map(|groups| groups.concat().parse().ok()) {
            return Ok(code);
        }
    }
    let numbers = || runs().map(|run| run.replace(is_gap, ""));
    let code = numbers().find_map(|digits| digits.parse().ok());
    code.map_or_else(
        || {
            numbers()
                .max_by_key(String::len)
                .unwrap_or_default()
                .parse()
        },
        Ok,
    )
}

impl From<Code> for Invitation {
    fn from(code: Code) -> Self {
        Self {
            code,
            app: None,
            server: None,
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.app, &self.server) {
            (None, None) => self.code.fmt(f),
            (Some(app), Some(server)) if app != server => {
                write!(f, "{app}/?room={}&server={server}", self.code)
            }
            (None, Some(server)) if server.is_introducer() => {
                write!(f, "mangala://open?room={}&server={server}", self.code)
            }
            (Some(address), _) | (None, Some(address)) => {
                write!(f, "{address}/?room={}", self.code)
            }
        }
    }
}
