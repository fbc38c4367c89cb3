//! Who a device is in a hall, and how people can tell.

use std::fmt;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use mangala_room::HallSecret;
use sha2::{Digest, Sha256};
use snow::{
    params::DHChoice,
    resolvers::{CryptoResolver, DefaultResolver},
};

/// What follows from a device's secret in one hall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HallIdentity(pub HallSecret);

impl HallIdentity {
    /// What other devices know this one by: its public X25519 key, in URL-safe base64.
    pub fn key(&self) -> String {
        let curve = DefaultResolver.resolve_dh(&DHChoice::Curve25519);
        let mut curve = curve.expect("the curve is compiled in");
        curve.set(&self.0.0);
        BASE64.encode(curve.pubkey())
    }

    /// What shows a server that a new listener is the owner's.
    pub fn password(&self) -> String {
        let hash = Sha256::new_with_prefix("hall").chain_update(self.0.0);
        BASE64.encode(&hash.finalize()[..16])
    }
}

/// Whether `text` has the form of a [key](Identity::key).
pub fn is_key(text: &str) -> bool {
    BASE64.decode(text).is_ok_and(|bytes| bytes.len() == 32)
}

/// The device at the other end of a [`SecureChannel`](crate::SecureChannel).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peer {
    /// The [key](HallIdentity::key) that it has proved to have.
    pub key: String,
    /// The channel's sign.
    pub sign: Sign,
}

/// Six digits that both ends of a channel show. They differ if anybody stands between the two, but
/// for one try in a million, and each try shows on the teacher's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign(u32);

impl Sign {
    pub(crate) fn of(handshake: &[u8], nonces: &[u8]) -> Self {
        let hash = Sha256::new_with_prefix(handshake)
            .chain_update(nonces)
            .finalize();
        Self(u32::from_be_bytes(std::array::from_fn(|index| hash[index])) % 1_000_000)
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:03}\u{a0}{:03}", self.0 / 1000, self.0 % 1000)
    }
}
