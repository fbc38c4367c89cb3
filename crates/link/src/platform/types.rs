//! What the calls of both platforms take and give.

/// What an app serves on its Wi-Fi.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Room,
    Hall,
}

/// Why a WebSocket did not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ConnectError {
    NoAnswer,
    /// Something answered, and the TLS handshake with it failed.
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "browsers hide the cause")
    )]
    Tls,
}
