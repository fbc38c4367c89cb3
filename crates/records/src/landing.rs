//! A move as players of Togyzkumalak and Bestemshe write it: the number of its pit and of the pit
//! where it ends, then `X` for a new tuzdyk, or the mover's store in brackets after a capture.

use std::fmt;

use mangala_rules::{Family, Game, Pit, Place, Step, Variant};

use crate::lexer::{skip_spaces, span};

/// Whether a game's moves are written so.
pub(crate) const fn is_used_in(variant: Variant) -> bool {
    matches!(variant.description().family, Family::Kumalak)
}

/// `87(10)` or `68X`. A reader needs only the first digit, and holds the move to whatever follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LandingMove {
    from: u8,
    to: Option<u8>,
    claims: bool,
    store: Option<u8>,
}

impl LandingMove {
    /// The last move of `after`, which took these `steps`.
    pub(crate) fn of(pit: Pit, steps: &[Step], after: &Game) -> Self {
        let claims = Step::claimed(steps).is_some();
        let store = store_before_sweep(pit, steps, after);
        Self {
            from: pit.number(),
            to: match Step::landing(steps) {
                Some(Place::Pit(last)) => Some(last.number()),
                _ => None,
            },
            claims,
            store: (Step::captured(steps) > 0 && !claims).then_some(store),
        }
    }

    /// The move that `text` begins with, and what follows it.
    pub(crate) fn read(text: &str) -> Option<(Self, &str)> {
        let (digits, rest) = span(text, |letter| letter.is_ascii_digit());
        let (from, to) = match *digits.as_bytes() {
            [from @ b'1'..=b'9'] => (from - b'0', None),
            [from @ b'1'..=b'9', to @ b'1'..=b'9'] => (from - b'0', Some(to - b'0')),
            _ => return None,
        };
        // On a Kazakh keyboard the letter is a Cyrillic one.
        let unmarked = rest.strip_prefix(['X', 'x', 'Х', 'х']);
        let claims = unmarked.is_some();
        let rest = unmarked.unwrap_or(rest);
        let (store, rest) =
            bracketed(rest).map_or((None, rest), |(count, rest)| (Some(count), rest));
        let goes_on =
            rest.starts_with(|letter: char| letter.is_alphanumeric() || "/:".contains(letter));
        (!goes_on).then_some((
            Self {
                from,
                to,
                claims,
                store,
            },
            rest,
        ))
    }

    /// The pit that it names, if it is the next move of `game`.
    pub(crate) fn pit(self, game: &Game) -> Pit {
        Pit::new(game.position().turn(), self.from).expect("it is one digit")
    }

    /// Whether all that it says is true of the last move of `after`, which took these `steps`.
    pub(crate) fn describes(self, pit: Pit, steps: &[Step], after: &Game) -> bool {
        let played = Self::of(pit, steps, after);
        let stores = [
            store_before_sweep(pit, steps, after),
            after.position().store(pit.side()),
        ];
        self.to.is_none_or(|to| played.to == Some(to))
            && (played.claims || !self.claims)
            && self.store.is_none_or(|store| stores.contains(&store))
    }
}

fn store_before_sweep(pit: Pit, steps: &[Step], after: &Game) -> u8 {
    after.position().store(pit.side()) - Step::swept(steps, pit.side())
}

/// Reads `(10)`.
fn bracketed(text: &str) -> Option<(u8, &str)> {
    let (count, rest) = span(skip_spaces(text).strip_prefix('(')?, |letter| {
        letter.is_ascii_digit()
    });
    Some((count.parse().ok()?, rest.strip_prefix(')')?))
}

/// Whether `text` begins as only a game of Togyzkumalak does. Its first move either ends in pit 9,
/// as `1. 19`, or captures ten, as `1. 87(10)`.
pub(crate) fn opens_togyzkumalak(text: &str) -> bool {
    let first = text
        .strip_prefix("1.")
        .and_then(|moves| LandingMove::read(skip_spaces(moves)));
    first.is_some_and(|(first, _)| first.to == Some(9) || first.store == Some(10))
}

impl fmt::Display for LandingMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.from)?;
        self.to.iter().try_for_each(|to| write!(f, "{to}"))?;
        f.write_str(if self.claims { "X" } else { "" })?;
        self.store
            .iter()
            .try_for_each(|store| write!(f, "({store})"))
    }
}
