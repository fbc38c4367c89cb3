use mangala_room::HallSecret;

/// A new secret for a hall, which nothing links to any other.
pub fn hall_secret() -> HallSecret {
    HallSecret(random())
}

/// Bytes that cannot be guessed.
pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    bytes
}
