/// The most players in a tournament.
pub const MAX_PLAYERS: usize = 1_000;

/// The most players in a round robin, which has about as many rounds.
pub const MAX_IN_ROUND_ROBIN: usize = 250;

/// The most letters in a name.
pub const MAX_NAME: usize = 80;

/// The largest class list or file of results, in bytes.
pub const MAX_FILE: usize = 4 << 20;

/// The most rows with something in them that a class list may have.
pub const MAX_ROWS: usize = 3 * MAX_PLAYERS;
