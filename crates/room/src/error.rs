//! What can be wrong with a player's action, a code, a link or a relay.

use mangala_rules::IllegalMove;
use thiserror::Error;

/// Why a [`RoomAction`](crate::RoomAction) was refused. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ActionError {
    /// The friend has not come yet, is away, or has left.
    #[error("the friend is not connected")]
    NotConnected,
    /// It is the friend's move.
    #[error("it is the friend's turn")]
    NotYourTurn,
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// There is nothing to resign, take back, agree to, answer or rematch.
    #[error("that cannot be done now")]
    NotNow,
    /// The last phrase was said less than two seconds ago.
    #[error("the last phrase was said a moment ago")]
    TooSoon,
    /// The room has held as many moves as a room can.
    #[error("the room has no space for more moves; make a new one")]
    LogFull,
}

/// Why a text holds no [`Invitation`](crate::Invitation).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum InvitationError {
    /// There are no digits in it.
    #[error("there is no room code or link in the text")]
    NoCode,
    /// There are too few digits.
    #[error("the room code is missing digits")]
    Incomplete,
    /// The check digit does not fit.
    #[error("the room code has a typo")]
    Typo,
    /// The link's address is damaged.
    #[error(transparent)]
    Address(#[from] AddressError),
    /// The text is longer than [`Invitation::MAX_TEXT`](crate::Invitation::MAX_TEXT).
    #[error("the text is too long to be an invitation")]
    TooLong,
}

/// Why a text is not an [`Address`](crate::Address).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum AddressError {
    /// It starts with a scheme that is not the web's.
    #[error("the address must start with https:// or http://")]
    Scheme,
    /// The host is missing or is no domain name or IP address.
    #[error("the address has no valid host name")]
    Host,
    /// The port is not a number from 1 to 65535.
    #[error("the address has no valid port")]
    Port,
    /// The path is too long, or holds characters that a link must escape.
    #[error("the address has no valid path")]
    Path,
}

/// Why a text is not a [`Relay`](crate::Relay).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RelayError {
    /// There is no `turn:`, `turns:` or `stun:` address in it, or one is damaged.
    #[error("a relay's address looks like turn:example.org:3478")]
    Address,
    /// A TURN server is named without one user name and one password.
    #[error("a relay needs a user name and a password after its address")]
    Login,
    /// The text is longer than [`Relay::MAX_TEXT`](crate::Relay::MAX_TEXT).
    #[error("the text is too long to name a relay")]
    TooLong,
}
