//! A line's secrecy: the Noise handshake XX, and then frames that open only once and in order.
//!
//! Each end pledges a nonce in its first frame and shows it in its second. The [`Sign`] is made of both
//! and of the handshake, so that nobody in between can choose it, or learn it unseen.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use sha2::{Digest, Sha256};
use snow::{Builder, HandshakeState, TransportState};

use crate::{Identity, Sign};

const PROTOCOL: &str = "Noise_XX_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"mangala hall";

/// The most bytes in a frame before it is sealed. Sealed and in base64, it fits a packet.
pub(crate) const MAX_PLAIN: usize = 4000;
const MAX_FRAME: usize = MAX_PLAIN + 16;

pub(crate) enum Session {
    /// The visitor has sent the first frame. It answers only this owner, if it knows of one.
    Calling {
        state: HandshakeState,
        nonce: [u8; 16],
        owner: Option<String>,
    },
    Listening {
        state: HandshakeState,
        nonce: [u8; 16],
    },
    /// The owner has sent the second frame.
    Answered(HandshakeState, Draw),
    /// The visitor has sent the third, to the owner with this key.
    Proved(TransportState, String, Draw),
    Open {
        state: TransportState,
        other: String,
        sign: Sign,
    },
    OtherOwner,
    Broken,
}

/// What the sign is made of, but for the other end's nonce.
pub(crate) struct Draw {
    /// The handshake's, after the second frame.
    hash: Vec<u8>,
    nonce: [u8; 16],
    pledge: Vec<u8>,
}

impl Draw {
    fn new(state: &HandshakeState, nonce: [u8; 16], pledge: Vec<u8>) -> Self {
        let hash = state.get_handshake_hash().into();
        Self {
            hash,
            nonce,
            pledge,
        }
    }

    /// The sign, if the nonce that the other end has `shown` is the one that it pledged.
    fn sign(&self, shown: &[u8], is_the_owners: bool) -> Option<Sign> {
        let mut nonces = [&self.nonce, shown];
        nonces.rotate_left(usize::from(is_the_owners));
        (Sha256::digest(shown)[..] == self.pledge).then(|| Sign::of(&self.hash, &nonces.concat()))
    }
}

/// What came of a frame.
pub(crate) enum Opened {
    Nothing,
    Answer(String),
    Plain(Vec<u8>),
}

fn builder(identity: &Identity) -> Result<Builder<'_>, snow::Error> {
    let builder = Builder::new(PROTOCOL.parse()?).prologue(PROLOGUE)?;
    builder.local_private_key(&identity.0.0)
}

/// The frame that `write` puts into a buffer.
fn written(write: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>) -> Option<String> {
    let mut frame = [0; MAX_FRAME];
    let length = write(&mut frame).ok()?;
    Some(BASE64.encode(&frame[..length]))
}

/// What `read` finds in `frame`.
fn read(
    frame: &str,
    read: impl FnOnce(&[u8], &mut [u8]) -> Result<usize, snow::Error>,
) -> Option<Vec<u8>> {
    let mut plain = [0; MAX_FRAME];
    let length = read(&BASE64.decode(frame).ok()?, &mut plain).ok()?;
    Some(plain[..length].into())
}

impl Session {
    /// A visitor's, and its first frame.
    pub(crate) fn call(
        identity: &Identity,
        owner: Option<String>,
        nonce: [u8; 16],
    ) -> Option<(Self, String)> {
        let mut state = builder(identity).ok()?.build_initiator().ok()?;
        let frame = written(|frame| state.write_message(&Sha256::digest(nonce), frame))?;
        Some((
            Self::Calling {
                state,
                nonce,
                owner,
            },
            frame,
        ))
    }

    /// An owner's.
    pub(crate) fn listen(identity: &Identity, nonce: [u8; 16]) -> Self {
        let state = builder(identity).and_then(Builder::build_responder);
        state.map_or(Self::Broken, |state| Self::Listening { state, nonce })
    }

    /// Takes the other end's next frame. One that does not open breaks the session for good.
    pub(crate) fn take(&mut self, frame: &str) -> Opened {
        let taken = std::mem::replace(self, Self::Broken).after(frame);
        let Some((session, opened)) = taken else {
            return Opened::Nothing;
        };
        *self = session;
        opened
    }

    fn after(self, frame: &str) -> Option<(Self, Opened)> {
        match self {
            Self::Listening { mut state, nonce } => {
                let pledge = read(frame, |frame, plain| state.read_message(frame, plain))?;
                let answer = written(|frame| state.write_message(&Sha256::digest(nonce), frame))?;
                let draw = Draw::new(&state, nonce, pledge);
                Some((Self::Answered(state, draw), Opened::Answer(answer)))
            }
            Self::Calling {
                mut state,
                nonce,
                owner,
            } => {
                let pledge = read(frame, |frame, plain| state.read_message(frame, plain))?;
                let other = BASE64.encode(state.get_remote_static()?);
                if owner.is_some_and(|owner| owner != other) {
                    return Some((Self::OtherOwner, Opened::Nothing));
                }
                let draw = Draw::new(&state, nonce, pledge);
                let answer = written(|frame| state.write_message(&nonce, frame))?;
                let state = state.into_transport_mode().ok()?;
                Some((Self::Proved(state, other, draw), Opened::Answer(answer)))
            }
            Self::Answered(mut state, draw) => {
                let shown = read(frame, |frame, plain| state.read_message(frame, plain))?;
                let other = BASE64.encode(state.get_remote_static()?);
                let (sign, mut state) =
                    (draw.sign(&shown, true)?, state.into_transport_mode().ok()?);
                let answer = written(|frame| state.write_message(&draw.nonce, frame))?;
                Some((Self::Open { state, other, sign }, Opened::Answer(answer)))
            }
            Self::Proved(mut state, other, draw) => {
                let shown = read(frame, |frame, plain| state.read_message(frame, plain))?;
                let sign = draw.sign(&shown, false)?;
                Some((Self::Open { state, other, sign }, Opened::Nothing))
            }
            Self::Open {
                mut state,
                other,
                sign,
            } => {
                let plain = read(frame, |frame, plain| state.read_message(frame, plain))?;
                Some((Self::Open { state, other, sign }, Opened::Plain(plain)))
            }
            Self::OtherOwner | Self::Broken => Some((self, Opened::Nothing)),
        }
    }

    /// The next frame, once the session is open.
    pub(crate) fn seal(&mut self, plain: &[u8]) -> Option<String> {
        match self {
            Self::Open { state, .. } => written(|frame| state.write_message(plain, frame)),
            _ => None,
        }
    }
}
