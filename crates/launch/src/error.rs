use mangala_room::InvitationError;
use mangala_turns::LinkError;
use thiserror::Error;

/// Why a flag or link cannot be used.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum LaunchError {
    /// A setting has a value that it cannot take.
    #[error("{name}: {cause}")]
    Value {
        /// The setting.
        name: &'static str,
        /// What is wrong with its value, in English.
        cause: String,
    },
    /// There is no room in what should be a room's code or link.
    #[error(transparent)]
    Room(#[from] InvitationError),
    /// There is no game in what should be a turn's link.
    #[error("turn: {0}")]
    Turn(LinkError),
    /// There is no task in what should be a homework's link.
    #[error("homework: {0}")]
    Homework(LinkError),
}

pub(crate) fn invalid<E: ToString>(name: &'static str) -> impl Fn(E) -> LaunchError {
    move |cause| LaunchError::Value {
        name,
        cause: cause.to_string(),
    }
}
