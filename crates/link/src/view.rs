use mangala_room::{Invitation, MatchView, Persona, Seat, WatchPermissions};
use mangala_rules::Terms;
use thiserror::Error;

/// A room at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// What is going on.
    pub status: Status,
    /// The code; it prints as the link. It changes if the code turns out to be in use before the
    /// guest has come, and whenever a Wi-Fi room's host gets another address.
    pub invitation: Invitation,
    /// Whether this device made the room or joined it.
    pub seat: Seat,
    /// The room's terms. A guest has none before meeting the host.
    pub terms: Option<Terms>,
    /// The game, from the moment the two have met and whatever the status is after that.
    pub match_view: Option<MatchView>,
    /// Who the friend has said that they are, since the link was made.
    pub friend: Option<Persona>,
    /// Whether others may watch.
    pub watching: WatchPermissions,
    /// Whether anything has shown that the room exists.
    pub is_found: bool,
    /// How the friend's latest message came.
    pub route: Option<Route>,
    /// What keeps the friend away, as far as is known, while reconnecting or after a failure.
    pub outage: Option<Outage>,
}

/// Where the way to the friend is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// This device has no network.
    NoNetwork,
    /// The server or introducer does not answer, or turns us away.
    ServerDown,
    /// The TLS handshake with it fails. Browsers hide this, and it reads there as the one above.
    Tls,
    /// It answers, and the friend is not there.
    FriendAway,
    /// Both are there, and their networks let nothing through.
    NoPath,
    /// The same, and both are on one network.
    KeptApart,
    /// The room needs a newer app than this one.
    Outdated,
    /// The room needs a newer app than the friend's.
    FriendOutdated,
}

/// What is going on in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Reaching the server, or the friend for the first time.
    Connecting,
    /// The room is open and nobody has come yet.
    WaitingForGuest,
    /// The room is there but its host is not, for now.
    WaitingForHost,
    /// Both are there. Only now does the clock run.
    Playing,
    /// The two have met and lost each other. It goes on for as long as it takes, and the player
    /// may make their own turn meanwhile.
    Reconnecting,
    /// The friend has left for good.
    FriendLeft,
    /// This player has left for good.
    Left,
    /// Something is wrong. Nothing is lost, and [`Link::retry`](crate::Link::retry) tries again.
    Failed(Failure),
}

/// The way that messages travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Over WebRTC, directly or through a TURN relay. The room server is not needed.
    PeerToPeer,
    /// Through the room server, because WebRTC has found no path.
    Forwarded,
}

/// What is wrong with a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Failure {
    /// The server knows of no room with this code. One that has restarted knows of none whose
    /// host is away.
    #[error("nobody has a room with this code open")]
    UnknownRoom,
    /// Both seats are taken.
    #[error("the room already has two players")]
    Full,
    /// The server, or the host on the Wi-Fi, does not answer.
    #[error("the server cannot be reached")]
    Unreachable,
    /// The server or the friend speaks another version of the protocol.
    #[error("the server or the friend has an incompatible version")]
    Incompatible,
    /// The server refuses this address for now, or is full.
    #[error("the server has had too many attempts; try again in a minute")]
    TooManyAttempts,
    /// The device is offline, or has no Wi-Fi to host on.
    #[error("there is no network")]
    NoNetwork,
    /// The code is for a server or an introducer, and the app knows of none.
    #[error("no server is set, so only rooms on the same Wi-Fi work")]
    NoServer,
    /// Both have reached the server, but cannot reach each other.
    #[error("the network lets no connection through to the friend")]
    NoPath,
    /// The same seat has been opened in another tab or app.
    #[error("the room has been opened elsewhere")]
    OpenedElsewhere,
    /// The friend's app sent an illegal move or a rewritten history. The board is unchanged.
    #[error("the friend's app broke the rules")]
    BrokeRules,
    /// The saved room breaks the rules, or the terms are out of range.
    #[error("the room's terms or saved moves are not valid")]
    Damaged,
}

impl Failure {
    /// Whether the link goes on trying, so that the status may mend by itself.
    pub const fn is_transient(self) -> bool {
        matches!(
            self,
            Self::UnknownRoom
                | Self::Unreachable
                | Self::TooManyAttempts
                | Self::NoNetwork
                | Self::NoPath
        )
    }
}
