use thiserror::Error;

/// Why a message was not taken. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PacketError {
    /// It is longer than [`MAX_MESSAGE`](crate::MAX_MESSAGE).
    #[error("the message is too long")]
    Oversized,
    /// It is not a message of this protocol.
    #[error("the message cannot be read")]
    Malformed,
    /// It belongs to another version of the protocol.
    #[error("the message is of protocol version {0}, which is not ours")]
    Version(u32),
    /// It names a game, or an operation, that only a later version of the app knows.
    #[error("the message needs a newer version of the app")]
    Outdated,
    /// Its sender cannot read ours, for that reason.
    #[error("the friend needs a newer version of the app")]
    FriendOutdated,
    /// It is not from the friend who has the other seat.
    #[error("the message is from a stranger")]
    Stranger,
    /// It changes the terms, or shows another lot than the one committed to.
    #[error("the friend changed the terms or their lot")]
    BrokenCommitment,
    /// It holds a move, or another operation, that the rules forbid.
    #[error("the friend did what the rules forbid")]
    IllegalOperation,
    /// It contradicts log entries that are already known, or invents some of ours.
    #[error("the friend rewrote the game's history")]
    RewrittenHistory,
}

impl PacketError {
    /// Whether it only shows that one of the two apps is older than the other.
    pub const fn needs_update(self) -> bool {
        matches!(
            self,
            Self::Version(_) | Self::Outdated | Self::FriendOutdated
        )
    }
}
