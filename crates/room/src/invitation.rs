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

/// What a link leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// A seat in a room.
    Room,
    /// A tournament's hall.
    Tournament,
    /// The hall in which a game is watched.
    Watch,
}

impl LinkKind {
    /// The parameter that holds the code.
    const fn parameter(self) -> &'static str {
        match self {
            Self::Room => "room",
            Self::Tournament => "tournament",
            Self::Watch => "watch",
        }
    }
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
        Self::find_as(LinkKind::Room, text)
    }

    /// As [`Invitation::find`], for links of this kind.
    ///
    /// # Errors
    /// As [`Invitation::find`].
    pub fn find_as(kind: LinkKind, text: &str) -> Result<Self, InvitationError> {
        if text.len() > Self::MAX_TEXT {
            return Err(InvitationError::TooLong);
        }
        let text: String = text.chars().filter_map(normalize).collect();
        let words = text.rsplit(|c: char| c.is_whitespace() || "<>()\"'*".contains(c));
        let mut links = words.filter_map(|word| Self::from_link(kind, word));
        let loose = || find_digits(&text).map(Self::from);
        // A link that was typed by hand may have a space in its code.
        let joined = || Self::from_link(kind, &join_digits(&text));
        match links.next() {
            Some(Ok(last)) => Ok(last),
            Some(Err(InvitationError::Incomplete)) => joined().unwrap_or_else(loose),
            Some(Err(error)) => {
                let mut others = joined().into_iter().chain(links);
                others.find_map(Result::ok).ok_or(error)
            }
            None => loose(),
        }
    }

    /// The link, with a hall's owner's `key` if there is one. With no web address it opens the
    /// installed app.
    pub fn link(&self, kind: LinkKind, key: Option<&str>) -> String {
        let web_server = self
            .server
            .as_ref()
            .filter(|server| !server.is_introducer());
        let site = self.app.as_ref().or(web_server);
        let base = site.map_or("mangala://open".into(), |site| format!("{site}/"));
        let mut link = format!("{base}?{}={}", kind.parameter(), self.code);
        if let Some(server) = self.server.as_ref().filter(|&server| Some(server) != site) {
            link += &format!("&server={server}");
        }
        if let Some(key) = key {
            link += &format!("&key={key}");
        }
        link
    }

    /// Whether it is more than a code.
    pub const fn has_address(&self) -> bool {
        self.app.is_some() || self.server.is_some()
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

    /// `None` if `word` is no link of this kind.
    fn from_link(kind: LinkKind, word: &str) -> Option<Result<Self, InvitationError>> {
        let (base, query) = word.rsplit_once('?')?;
        // A link that was copied from a page's source has `&amp;` for `&`.
        let query = query.replace(['#', ';'], "&");
        let parameter = |name: &str| {
            let mut pairs = form_urlencoded::parse(query.as_bytes());
            pairs.find_map(|(key, value)| (key == name).then_some(value))
        };
        let code = parameter(kind.parameter())?.replace(is_gap, "");
        let digits = code.split(|c: char| !c.is_ascii_digit()).next()?;
        let server =
            parameter("server").map(|server| server.trim_end_matches(['.', ',', '!']).parse());
        let read = || {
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
fn normalize(c: char) -> Option<char> {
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
        let groups: Vec<_> = run
            .split(is_gap)
            .filter(|group| !group.is_empty())
            .collect();
        let mut codes = groups.rsplit(|group| group.len() % 4 != 0);
        if let Some(code) = codes.find_map(|groups| groups.concat().parse().ok()) {
            return Ok(code);
        }
    }
    let numbers = || runs().map(|run| run.replace(is_gap, ""));
    if let Some(code) = numbers().find_map(|digits| digits.parse().ok()) {
        return Ok(code);
    }
    let longest = numbers().max_by_key(String::len);
    longest.unwrap_or_default().parse()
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
        if self.has_address() {
            f.write_str(&self.link(LinkKind::Room, None))
        } else {
            self.code.fmt(f)
        }
    }
}
