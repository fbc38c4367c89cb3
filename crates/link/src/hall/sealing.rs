//! Seals notes between two devices, so that a server which passes them on cannot read a name.

use aes_gcm::{
    Aes256Gcm, KeyInit,
    aead::{Aead, Payload},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use mangala_room::HallSecret;
use sha2::{Digest, Sha256};
use x25519_dalek::{PublicKey, StaticSecret};

use super::Word;
use crate::random::random;

const NONCE: usize = 12;

/// Who a device is in one hall: what follows from its secret there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity(pub HallSecret);

/// What two devices share: X25519, hashed into a key for AES-GCM.
pub(super) struct Seal {
    cipher: Aes256Gcm,
    own: String,
    other: String,
}

impl Identity {
    /// A new one, which nothing links to any other.
    pub fn random() -> Self {
        Self(HallSecret(random()))
    }

    /// What other devices know this one by: its public key.
    pub fn name(&self) -> String {
        BASE64.encode(PublicKey::from(&StaticSecret::from(self.0.0)))
    }

    /// What shows a server that a new seat is the owner's.
    pub(super) fn hall_key(&self) -> String {
        BASE64.encode(
            &Sha256::new_with_prefix("hall")
                .chain_update(self.0.0)
                .finalize()[..16],
        )
    }

    pub(super) fn seal_for(&self, name: &str) -> Option<Seal> {
        let key: [u8; 32] = BASE64.decode(name).ok()?.try_into().ok()?;
        let shared = StaticSecret::from(self.0.0).diffie_hellman(&key.into());
        let key = Sha256::new_with_prefix("notes").chain_update(shared.as_bytes());
        shared.was_contributory().then(|| Seal {
            cipher: Aes256Gcm::new(&key.finalize()),
            own: self.name(),
            other: name.into(),
        })
    }
}

impl Seal {
    pub(super) fn other(&self) -> &str {
        &self.other
    }

    /// Our name, and `word` sealed. The name is sealed with it, so it cannot be sent back to us.
    pub(super) fn note(&self, word: &Word) -> String {
        let (nonce, plain) = (
            random::<NONCE>(),
            serde_json::to_vec(word).unwrap_or_default(),
        );
        let payload = Payload {
            msg: &plain,
            aad: self.own.as_bytes(),
        };
        let sealed = self
            .cipher
            .encrypt(&nonce.into(), payload)
            .unwrap_or_default();
        format!(
            "{}.{}",
            self.own,
            BASE64.encode([&nonce[..], &sealed].concat())
        )
    }

    pub(super) fn open(&self, sealed: &str) -> Option<Word> {
        let bytes = BASE64.decode(sealed).ok()?;
        let (nonce, msg) = bytes.split_first_chunk::<NONCE>()?;
        let payload = Payload {
            msg,
            aad: self.other.as_bytes(),
        };
        serde_json::from_slice(&self.cipher.decrypt(nonce.into(), payload).ok()?).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_opens_only_for_the_device_that_it_is_for() {
        let [teacher, pupil, stranger] = [1, 2, 3].map(|byte| Identity(HallSecret([byte; 32])));
        let seal = |own: &Identity, other: &Identity| own.seal_for(&other.name()).unwrap();
        let word = Word::Text("Ayşe".into());
        let note = seal(&teacher, &pupil).note(&word);
        let (name, sealed) = note.split_once('.').unwrap();
        assert_eq!(
            (name, seal(&pupil, &teacher).open(sealed)),
            (&*teacher.name(), Some(word))
        );
        assert_eq!(seal(&stranger, &teacher).open(sealed), None);
        assert_eq!(seal(&teacher, &pupil).open(sealed), None);
        assert!(teacher.seal_for(&BASE64.encode([0; 32])).is_none());
    }
}
