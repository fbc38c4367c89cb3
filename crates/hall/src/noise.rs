//! A channel's secrecy: the Noise handshake XX, and then frames that decrypt only once and in order.
//!
//! Each end commits to a nonce in its first frame and shows it in its second. The [`Sign`] is made
//! of both and of the handshake, so that nobody in between can choose it, or learn it unseen.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use sha2::{Digest, Sha256};
use snow::{Builder, HandshakeState, TransportState};

use crate::{HallIdentity, Peer, Sign};

const PROTOCOL: &str = "Noise_XX_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"mangala hall";

/// The most bytes in a frame before it is encrypted. Encrypted and in base64, it fits a packet.
pub(crate) const MAX_PLAIN: usize = 4000;
const MAX_FRAME: usize = MAX_PLAIN + 16;

type Nonce = [u8; 16];

pub(crate) enum NoiseSession {
    /// The owner waits for the first frame.
    Listening(HandshakeState, Nonce),
    /// The visitor has sent the first frame. It answers only this owner, if it knows of one.
    Connecting {
        state: HandshakeState,
        nonce: Nonce,
        owner: Option<String>,
    },
    /// The owner has sent the second frame.
    Answered(HandshakeState, SignInput),
    /// The visitor has sent the third, to the owner with this key.
    Proved(TransportState, String, SignInput),
    Open {
        state: TransportState,
        peer: Peer,
    },
    OtherOwner,
    Broken,
}

/// What the sign is made of, but for the other end's nonce.
pub(crate) struct SignInput {
    /// The handshake's, after the second frame.
    hash: Vec<u8>,
    nonce: Nonce,
    /// The hash of the other end's nonce.
    commitment: Vec<u8>,
    is_owner: bool,
}

impl SignInput {
    fn new(state: &HandshakeState, nonce: Nonce, commitment: Vec<u8>) -> Self {
        Self {
            hash: state.get_handshake_hash().into(),
            nonce,
            commitment,
            is_owner: !state.is_initiator(),
        }
    }

    /// The sign, if the nonce that the other end has `shown` is the one that it committed to.
    fn sign(&self, shown: &[u8]) -> Option<Sign> {
        let visitors_first = match self.is_owner {
            true => [shown, &self.nonce],
            false => [&self.nonce, shown],
        };
        let is_kept = Sha256::digest(shown)[..] == self.commitment;
        is_kept.then(|| Sign::of(&self.hash, &visitors_first.concat()))
    }
}

pub(crate) enum FrameOutcome {
    Nothing,
    Answer(String),
    Plain(Vec<u8>),
}

fn builder(identity: &HallIdentity) -> Result<Builder<'_>, snow::Error> {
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

impl NoiseSession {
    /// An owner's.
    pub(crate) fn listen(identity: &HallIdentity, nonce: Nonce) -> Self {
        let state = builder(identity).and_then(Builder::build_responder);
        state.map_or(Self::Broken, |state| Self::Listening(state, nonce))
    }

    /// Makes this a visitor's, and gives its first frame.
    pub(crate) fn connect(
        &mut self,
        identity: &HallIdentity,
        owner: Option<String>,
        nonce: Nonce,
    ) -> Option<String> {
        let mut state = builder(identity).ok()?.build_initiator().ok()?;
        let frame = written(|frame| state.write_message(&Sha256::digest(nonce), frame))?;
        *self = Self::Connecting {
            state,
            nonce,
            owner,
        };
        Some(frame)
    }

    /// Takes the other end's next frame. One that does not decrypt breaks the session for good.
    pub(crate) fn receive(&mut self, frame: &str) -> FrameOutcome {
        self.advance(frame).unwrap_or(FrameOutcome::Nothing)
    }

    fn advance(&mut self, frame: &str) -> Option<FrameOutcome> {
        match std::mem::replace(self, Self::Broken) {
            Self::Listening(mut state, nonce) => {
                let commitment = read(frame, |frame, plain| state.read_message(frame, plain))?;
                let answer = written(|frame| state.write_message(&Sha256::digest(nonce), frame))?;
                let input = SignInput::new(&state, nonce, commitment);
                *self = Self::Answered(state, input);
                Some(FrameOutcome::Answer(answer))
            }
            Self::Connecting {
                mut state,
                nonce,
                owner,
            } => {
                let commitment = read(frame, |frame, plain| state.read_message(frame, plain))?;
                let key = BASE64.encode(state.get_remote_static()?);
                if owner.is_some_and(|owner| owner != key) {
                    *self = Self::OtherOwner;
                    return None;
                }
                let input = SignInput::new(&state, nonce, commitment);
                let answer = written(|frame| state.write_message(&nonce, frame))?;
                *self = Self::Proved(state.into_transport_mode().ok()?, key, input);
                Some(FrameOutcome::Answer(answer))
            }
            Self::Answered(mut state, input) => {
                let shown = read(frame, |frame, plain| state.read_message(frame, plain))?;
                let key = BASE64.encode(state.get_remote_static()?);
                let sign = input.sign(&shown)?;
                let mut state = state.into_transport_mode().ok()?;
                let answer = written(|frame| state.write_message(&input.nonce, frame))?;
                let peer = Peer { key, sign };
                *self = Self::Open { state, peer };
                Some(FrameOutcome::Answer(answer))
            }
            Self::Proved(mut state, key, input) => {
                let shown = read(frame, |frame, plain| state.read_message(frame, plain))?;
                let sign = input.sign(&shown)?;
                let peer = Peer { key, sign };
                *self = Self::Open { state, peer };
                None
            }
            Self::Open { mut state, peer } => {
                let plain = read(frame, |frame, plain| state.read_message(frame, plain))?;
                *self = Self::Open { state, peer };
                Some(FrameOutcome::Plain(plain))
            }
            ended @ (Self::OtherOwner | Self::Broken) => {
                *self = ended;
                None
            }
        }
    }

    /// The next frame, once the session is open.
    pub(crate) fn encrypt(&mut self, plain: &[u8]) -> Option<String> {
        match self {
            Self::Open { state, .. } => written(|frame| state.write_message(plain, frame)),
            _ => None,
        }
    }
}
