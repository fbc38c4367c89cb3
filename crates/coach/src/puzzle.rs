use std::sync::LazyLock;

use mangala_rules::{Game, Pit, Position, Variant, parse_moves};

use crate::{Grade, Reason, Solution};

/// How many of each game's puzzles take turns as the daily one. It is fixed so that adding
/// puzzles cannot make two versions of the game disagree about a day.
const DAILY_POOL: usize = 120;

/// A position with South to move, in which one move is proven best: in Mangala and Kalah the
/// only one that wins, and in Oware the one that wins soonest by far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Never changes, so progress can be saved under it: `oware-17`.
    pub id: &'static str,
    /// The game it is played in.
    pub variant: Variant,
    /// What the board shows.
    pub position: Position,
    /// How South wins.
    pub solution: Solution,
}

impl Puzzle {
    /// The puzzle's position, ready to play.
    pub fn game(&self) -> Game {
        Game::from_position(self.variant, self.position)
    }

    /// The best move.
    pub fn answer(&self) -> Pit {
        self.solution.answer()
    }

    /// How hard it is.
    pub const fn grade(&self) -> Grade {
        self.solution.grade()
    }

    /// What the answer achieves.
    pub fn reason(&self) -> Reason {
        self.solution.reason(&self.game())
    }
}

/// A game's puzzles, by number.
pub fn puzzles(variant: Variant) -> &'static [Puzzle] {
    static PUZZLES: LazyLock<[Vec<Puzzle>; Variant::ALL.len()]> =
        LazyLock::new(|| Variant::ALL.map(load));
    &PUZZLES[variant as usize]
}

/// The puzzle with this id.
pub fn puzzle(id: &str) -> Option<&'static Puzzle> {
    let mut all = Variant::ALL.into_iter().flat_map(puzzles);
    all.find(|puzzle| puzzle.id == id)
}

/// The puzzle of a day: the player's local date, counted from 1 January 1970.
/// The games take turns, and no puzzle returns within 360 days.
pub fn daily(day_number: u32) -> &'static Puzzle {
    let (round, game) = (day_number as usize / 3, day_number as usize % 3);
    // A pool is three grades of forty: these strides change the grade daily and miss no puzzle.
    let place = (round % DAILY_POOL * 41 + game * 40) % DAILY_POOL;
    let pool = puzzles(Variant::ALL[game]);
    &pool[place % pool.len()]
}

fn load(variant: Variant) -> Vec<Puzzle> {
    let file = crate::variants::files(variant).puzzles;
    let parse = |row: &'static str| {
        let mut fields = row.split('\t');
        let (id, position) = (fields.next()?, fields.next()?.parse().ok()?);
        let sowings = fields.next()?.parse().ok()?;
        let line = parse_moves(fields.next()?).ok()?;
        let solution = Solution { sowings, line };
        Some(Puzzle {
            id,
            variant,
            position,
            solution,
        })
    };
    let rows = file.lines().skip(1);
    rows.map(|row| parse(row).expect("the tests read every puzzle"))
        .collect()
}
