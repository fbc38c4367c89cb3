//! Which game a state is of, and which of two states descends from the other.
//!
//! A game's trail is all that has happened in it: each move's letter, `<` for each move taken back,
//! and marks for how it ended off the board. A later state's trail begins with an earlier one's.

use std::collections::HashMap;

use mangala_rules::{Forfeit, Game, Pit, Position, Set, Variant, format_moves};

/// Takes one move back.
const BACK: char = '<';

/// The trail of `set`, of which `detours` is the part up to the last move that was taken back.
pub(crate) fn trail(detours: &str, set: &Set) -> String {
    let ending = match set.forfeit {
        Some(Forfeit::Resigned(side)) => format!("!{side}"),
        Some(Forfeit::OutOfTime(side)) => format!("@{side}"),
        None if set.game.is_agreed() => "=".into(),
        None => String::new(),
    };
    moves_after(detours, set.game.moves()) + &ending
}

fn moves_after(detours: &str, moves: &[Pit]) -> String {
    let undone = detours.matches(BACK).count();
    let standing = detours.len().saturating_sub(2 * undone);
    detours.to_owned() + &format_moves(moves.get(standing..).unwrap_or_default())
}

/// What `detours` become when a game goes from the moves `before` to those `after`.
pub(crate) fn detours_after(detours: &str, before: &[Pit], after: &[Pit]) -> String {
    let pairs = before.iter().zip(after);
    let kept = pairs.take_while(|(old, new)| old == new).count();
    match before.len() - kept {
        0 => detours.into(),
        undone => moves_after(detours, before) + &BACK.to_string().repeat(undone),
    }
}

/// What is the same in every state of a game, whoever's it is said to be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameIdentity {
    pub(crate) name: String,
    variant: Variant,
    start: Position,
}

impl GameIdentity {
    pub(crate) const fn new(name: String, game: &Game) -> Self {
        Self {
            name,
            variant: game.variant(),
            start: game.start(),
        }
    }
}

/// One state of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameState {
    pub(crate) identity: GameIdentity,
    pub(crate) trail: String,
}

impl GameState {
    /// Whether it is `other`, or what has become of that.
    pub(crate) fn descends_from(&self, other: &Self) -> bool {
        self.identity == other.identity && self.trail.starts_with(&other.trail)
    }
}

/// The trails of many states, by their games.
#[derive(Default)]
pub(crate) struct Trails(HashMap<GameIdentity, Vec<String>>);

impl Trails {
    pub(crate) fn add(&mut self, state: GameState) {
        self.0.entry(state.identity).or_default().push(state.trail);
    }

    fn descendants(&self, state: &GameState) -> impl Iterator<Item = &String> {
        let trails = self.0.get(&state.identity).into_iter().flatten();
        trails.filter(|trail| trail.starts_with(&state.trail))
    }

    /// Whether one of them is `state`, or has gone on from it.
    pub(crate) fn has_reached(&self, state: &GameState) -> bool {
        self.descendants(state).next().is_some()
    }

    /// Whether one of them has gone on from `state`.
    pub(crate) fn has_gone_past(&self, state: &GameState) -> bool {
        self.descendants(state).any(|trail| *trail != state.trail)
    }
}

impl FromIterator<GameState> for Trails {
    fn from_iter<I: IntoIterator<Item = GameState>>(states: I) -> Self {
        let mut trails = Self::default();
        states.into_iter().for_each(|state| trails.add(state));
        trails
    }
}
