use std::{ops::Range, sync::OnceLock};

use mangala_rules::{Game, Pit, Position, Variant, parse_moves};

use crate::{Grade, Reason, Solution, Theme};

/// How many of each game's puzzles take turns as the daily one. It is fixed so that adding
/// puzzles cannot make two versions of the game disagree about a day.
const DAILY_POOL: usize = 120;
/// Those from which each game has a daily puzzle of its own.
const OWN_DAILY_POOL: Range<usize> = DAILY_POOL..1020;

/// What a puzzle's answer achieves, and how that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It is proven to win.
    Win,
    /// It is proven to draw, and every other move to lose.
    Draw,
    /// A deep search has it well ahead, which is no proof. Only retired puzzles have this.
    Lead,
}

impl Aim {
    /// Its name in files and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Lead => "lead",
        }
    }
}

/// A position with South to move, in which one move is best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Never changes, so progress can be saved under it: `oware-17`.
    pub id: &'static str,
    /// The game it is played in.
    pub variant: Variant,
    /// What the board shows.
    pub position: Position,
    /// The best play.
    pub solution: Solution,
    /// What that achieves.
    pub aim: Aim,
    /// What kind of move the answer is.
    pub theme: Theme,
    /// An estimate of the [`Rating`](crate::Rating) of a player who solves it half of the time.
    pub rating: u16,
    /// Whether its wrong moves are not proven wrong. It then opens by its id alone, and is not rated.
    pub is_retired: bool,
    /// In a retired puzzle, the other moves that may win too, though later.
    pub slower_wins: Vec<Pit>,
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

    /// Whether playing `pit` solves it.
    pub fn accepts(&self, pit: Pit) -> bool {
        pit == self.answer() || self.slower_wins.contains(&pit)
    }

    /// The number in its id.
    pub fn number(&self) -> usize {
        number_in(self.id).expect("the tests read every id")
    }

    /// How hard it is.
    pub const fn grade(&self) -> Grade {
        self.solution.grade()
    }

    /// What the answer achieves.
    pub fn reason(&self) -> Reason {
        let (answer, rest) = (self.answer(), &self.solution.line[1..]);
        Reason::of(&self.game(), answer, rest, self.aim == Aim::Win)
    }
}

static PUZZLES: [OnceLock<Vec<Puzzle>>; Variant::ALL.len()] = [const { OnceLock::new() }; _];

/// A game's puzzles, each of them proven. With the feature `supplied-puzzles` there are none at
/// first.
pub fn puzzles(variant: Variant) -> &'static [Puzzle] {
    let all = with_retired(variant);
    &all[..all.partition_point(|puzzle| !puzzle.is_retired)]
}

/// The same, and after them those that only old links lead to.
pub fn with_retired(variant: Variant) -> &'static [Puzzle] {
    let puzzles = &PUZZLES[variant as usize];
    match crate::variants::files(variant).puzzles {
        Some(file) => puzzles.get_or_init(|| load(variant, file)),
        None => puzzles.get().map_or(&[], Vec::as_slice),
    }
}

/// Gives a game its puzzles: the text of its file in `assets/puzzles`.
#[cfg(feature = "supplied-puzzles")]
pub fn supply_puzzles(variant: Variant, file: &'static str) {
    PUZZLES[variant as usize].get_or_init(|| load(variant, file));
}

/// The puzzle with this id.
pub fn puzzle(id: &str) -> Option<&'static Puzzle> {
    let variant = id.split_once('-')?.0.parse().ok()?;
    with_retired(variant).iter().find(|puzzle| puzzle.id == id)
}

fn number_in(id: &str) -> Option<usize> {
    id.split_once('-')?.1.parse().ok()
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

/// The puzzle of a day for somebody who plays only `variant`: never a hard one, and never one
/// that is the [`daily`] puzzle of another day.
pub fn daily_in(variant: Variant, day_number: u32) -> &'static Puzzle {
    let pool = puzzles(variant)[OWN_DAILY_POOL].iter();
    let pool = Vec::from_iter(pool.filter(|it| it.grade() != Grade::Hard));
    // A prime that is larger than the pool, so that every puzzle has its day.
    pool[(u64::from(day_number) * 1009 % pool.len() as u64) as usize]
}

fn load(variant: Variant, file: &'static str) -> Vec<Puzzle> {
    let parse = |row: &'static str| {
        let mut fields = row.split('\t');
        let (id, position) = (fields.next()?, fields.next()?.parse().ok()?);
        let sowings = fields.next()?.parse().ok()?;
        let line = parse_moves(fields.next()?).ok()?;
        let solution = Solution { sowings, line };
        let [aim, theme] = [fields.next()?, fields.next()?];
        let aims = [Aim::Win, Aim::Draw, Aim::Lead];
        let rating = fields.next()?.parse().ok()?;
        Some(Puzzle {
            aim: aims.into_iter().find(|it| it.name() == aim)?,
            theme: *Theme::ALL.iter().find(|it| it.name() == theme)?,
            rating,
            is_retired: fields.next() == Some("retired"),
            slower_wins: parse_moves(fields.next().unwrap_or_default()).ok()?,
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
