//! Prints a game's file of puzzles: those that it has, each rated afresh, and then new ones.
//!
//! `cargo run --release -p mangala-coach --example mine -- VARIANT NEW SEED`
//!
//! It plays games between low levels, and takes at most one position from each. A person must be
//! able to see the point: within four more turns, the answer leads every other move by two seeds
//! in the stores. It exits with 1 if it finds too few.

mod check;
mod lookahead;
mod race;
mod rating;

use std::{collections::HashSet, env, num::NonZeroUsize, process::ExitCode, thread};

use mangala_coach::{Aim, Grade, Puzzle, Theme, puzzles, with_retired};
use mangala_engine::{Engine, Level, Stop, tools::in_parallel};
use mangala_rules::{Game, Pit, Position, Side, Variant, format_moves};

/// With fewer, guessing does too well.
const FEWEST_MOVES: usize = 3;

/// The opening, the middle or the end of a game.
struct Phase {
    /// The fewest seeds in play.
    seeds: u8,
    /// Its share of the puzzles.
    percent: usize,
}

#[rustfmt::skip]
const PHASES: &[Phase] = &[
    Phase { seeds: 36, percent: 25 },
    Phase { seeds: 22, percent: 40 },
    Phase { seeds: 7, percent: 35 },
];

/// Where positions can recur, nothing can be proven before the end.
#[rustfmt::skip]
const RACE_PHASES: &[Phase] = &[
    Phase { seeds: 5, percent: 100 },
];

/// On a long board, the shortest endings would crowd out all others.
#[rustfmt::skip]
const LONG_RACE_PHASES: &[Phase] = &[
    Phase { seeds: 18, percent: 45 },
    Phase { seeds: 7, percent: 55 },
];

/// Games to play for each puzzle wanted, before giving up.
const PATIENCE: usize = 2000;

struct NewPuzzle {
    game: Game,
    line: Vec<Pit>,
    aim: Aim,
    theme: Theme,
    phase: usize,
    /// Whether the answer is simply the move that stores the most at once.
    is_greedy: bool,
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args().skip(1));
    let parsed = match &arguments[..] {
        [variant, count, seed] => (variant.parse().ok())
            .zip(count.parse::<u16>().ok())
            .zip(seed.parse().ok()),
        _ => None,
    };
    let Some(((variant, wanted), seed)) = parsed else {
        eprintln!("usage: mine VARIANT NEW SEED");
        return ExitCode::FAILURE;
    };
    let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let finds = mine(variant, wanted.into(), seed, threads);
    let known = in_parallel(threads, with_retired(variant), known_row);
    let new = in_parallel(threads, &finds, |engine, find| {
        let is_right = |pit| pit == find.line[0];
        row(engine, &find.game, &find.line, find.aim, is_right)
    });
    let (current, retired) = known.split_at(puzzles(variant).len());
    println!("id\tposition\tsowings\tline\taim\ttheme\trating\tretired\tslower wins");
    current.iter().for_each(|row| println!("{row}"));
    for (number, row) in (known.len() + 1..).zip(new) {
        println!("{variant}-{number}\t{row}");
    }
    retired.iter().for_each(|row| println!("{row}"));
    if finds.len() < wanted.into() {
        eprintln!("found only {} puzzles: try another seed", finds.len());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn known_row(engine: &mut Engine, puzzle: &Puzzle) -> String {
    let line = puzzle.solution.line();
    let is_right = |pit| puzzle.accepts(pit);
    let row = row(engine, &puzzle.game(), line, puzzle.aim, is_right);
    let retired = if puzzle.is_retired { "retired" } else { "" };
    let slower_wins = format_moves(&puzzle.slower_wins);
    let row = format!("{}\t{row}\t{retired}\t{slower_wins}", puzzle.id);
    row.trim_end().into()
}

fn row(
    engine: &mut Engine,
    game: &Game,
    line: &[Pit],
    aim: Aim,
    is_right: impl Fn(Pit) -> bool,
) -> String {
    let sowings = line.iter().filter(|pit| pit.side() == Side::South).count();
    let rating = rating::estimate(engine, game, is_right);
    let aim = aim.name();
    let theme = Theme::of(game, line).name();
    let line = format_moves(line);
    format!("{game}\t{sowings}\t{line}\t{aim}\t{theme}\t{rating}")
}

fn mine(variant: Variant, wanted: usize, seed: u32, threads: usize) -> Vec<NewPuzzle> {
    let oracle = (!variant.can_recur()).then(|| check::oracle(variant));
    // The same pits with other stores would feel like the same puzzle.
    let known = with_retired(variant).iter();
    let mut seen = HashSet::<_>::from_iter(known.map(|puzzle| pits(&puzzle.position)));
    let mut finds = Vec::new();
    let games = 0..(PATIENCE * wanted) as u64;
    let seeds = Vec::from_iter(games.map(|game| u64::from(seed) << 32 | game));
    for batch in seeds.chunks(32) {
        // One puzzle from a game, so that none gives away the answer to another.
        let search = |engine: &mut Engine, &seed: &u64| {
            let mut positions = candidates(engine, variant, seed);
            positions.retain(|position| !seen.contains(&pits(position)));
            let first = seed as usize % positions.len().max(1);
            positions.rotate_left(first);
            let is_wanted = |find: &NewPuzzle| adds_variety(find, &finds, wanted);
            positions.into_iter().find_map(|position| {
                let phase = phase(variant, &position)?;
                let found = count(&finds, |find| find.phase == phase);
                let game = Game::from_position(variant, position);
                if found >= share(variant, wanted, phase) || !has_choice(&game) {
                    return None;
                }
                let find = examine(engine, game, phase, is_played(variant, seed))?;
                let is_proven =
                    |oracle| check::confirms(oracle, &find.game, find.line[0], find.aim);
                (is_wanted(&find) && oracle.as_ref().is_none_or(is_proven)).then_some(find)
            })
        };
        for find in in_parallel(threads, batch, search).into_iter().flatten() {
            if adds_variety(&find, &finds, wanted) && seen.insert(pits(&find.game.start())) {
                finds.push(find);
            }
        }
        if batch[0] % 1024 == 0 {
            let of_phase = |phase| count(&finds, |find| find.phase == phase);
            eprintln!(
                "{:?}",
                Vec::from_iter((0..phases(variant).len()).map(of_phase))
            );
        }
        if finds.len() >= wanted {
            break;
        }
    }
    finds.truncate(wanted);
    finds.sort_by_key(|find| find.line.len());
    finds
}

/// Whether a seed's positions are those of a game. Oware's games give few puzzles, but its long ones.
const fn is_played(variant: Variant, seed: u64) -> bool {
    !variant.has_feeding() || seed.is_multiple_of(25)
}

fn candidates(engine: &mut Engine, variant: Variant, seed: u64) -> Vec<Position> {
    if !is_played(variant, seed) {
        return match seed % 3 {
            0 => race::endings(seed),
            _ => race::variations(seed),
        };
    }
    let game = play(engine, variant, seed);
    let positions = game.positions().iter().map(from_the_movers_side);
    match variant.shape().has_tuzdyks && seed.is_multiple_of(2) {
        true => positions
            .filter_map(|position| race::with_tuzdyk_to_claim(variant, &position))
            .collect(),
        false => positions.collect(),
    }
}

/// A game between low levels, whose mistakes leave the sharp positions that pupils meet.
fn play(engine: &mut Engine, variant: Variant, seed: u64) -> Game {
    let mut game = Game::new(variant);
    loop {
        let ply = game.moves().len() as u64;
        let level = Level::ALL[if ply < 6 { 0 } else { (seed % 2) as usize }];
        let seed = seed.wrapping_mul(1009).wrapping_add(ply);
        match engine.choose(&game, level, seed, &Stop::default()) {
            Some(pit) => game.play(pit).expect("the engine plays by the rules"),
            None => return game,
        };
    }
}

fn from_the_movers_side(position: &Position) -> Position {
    match position.turn() {
        Side::South => *position,
        Side::North => position.turned(),
    }
}

/// A position without its stores.
fn pits(position: &Position) -> Vec<u8> {
    Vec::from_iter(position.shape().pits().map(|pit| position.seeds(pit)))
}

const fn phases(variant: Variant) -> &'static [Phase] {
    match variant.can_recur() {
        true if variant.shape().pits_a_side > 6 => LONG_RACE_PHASES,
        true => RACE_PHASES,
        false => PHASES,
    }
}

fn phase(variant: Variant, position: &Position) -> Option<usize> {
    let seeds: u8 = position.in_play();
    let phases = phases(variant);
    phases.iter().position(|phase| seeds >= phase.seeds)
}

fn share(variant: Variant, wanted: usize, phase: usize) -> usize {
    (wanted * phases(variant)[phase].percent).div_ceil(100)
}

fn count(finds: &[NewPuzzle], is_counted: impl Fn(&NewPuzzle) -> bool) -> usize {
    finds.iter().filter(|find| is_counted(find)).count()
}

fn has_choice(game: &Game) -> bool {
    // An opponent with nothing to play leaves few legal moves.
    let must_feed = game.variant().has_feeding() && game.position().row(Side::North) == 0;
    game.legal_moves().count() + usize::from(must_feed) >= FEWEST_MOVES
}

/// The position as a puzzle, if one move stands out and a person can see why.
fn examine(engine: &mut Engine, game: Game, phase: usize, is_played: bool) -> Option<NewPuzzle> {
    let (game, aim, line) = if game.variant().can_recur() {
        let (game, solution) = race::find(engine, &game, is_played)?;
        (game, Aim::Win, solution.line().to_vec())
    } else {
        check::standing_out(engine, &game, 300)?;
        let (aim, best) = check::standing_out(engine, &game, 10_000)?;
        let line = lookahead::line_to_the_point(&game, &best.line)?;
        (game, aim, line)
    };
    Some(NewPuzzle {
        theme: Theme::of(&game, &line),
        is_greedy: lookahead::lead_over_others(&game, line[0], 0) > 0,
        game,
        line,
        aim,
        phase,
    })
}

/// Whether the find's phase has room for it, and is not already full of its like.
fn adds_variety(find: &NewPuzzle, finds: &[NewPuzzle], wanted: usize) -> bool {
    let has_room = |percent: usize, is_alike: &dyn Fn(&NewPuzzle) -> bool| {
        let alike = count(finds, |other| other.phase == find.phase && is_alike(other));
        alike * 100 < share(find.game.variant(), wanted, find.phase) * percent
    };
    // Oware's race has few themes: it is won by a capture from the last pit, or by waiting in the first.
    let [of_the_theme, greedy, of_the_pit] = match find.theme {
        _ if find.game.variant().has_feeding() => [65, 30, 45],
        _ if find.game.variant().can_recur() => [48, 24, 45],
        Theme::Quiet => [12, 25, 40],
        _ => [34, 25, 40],
    };
    // Where the rules alone make the proofs, some lengths are much easier to find than others.
    let [of_the_grade, greedy_of_the_grade] = match find.game.variant().can_recur() {
        true => [38, 6],
        false => [100, 100],
    };
    let is_of_the_grade = |other: &NewPuzzle| Grade::of(&other.line) == Grade::of(&find.line);
    has_room(100, &|_| true)
        && has_room(of_the_grade, &is_of_the_grade)
        && has_room(greedy_of_the_grade, &|other| {
            is_of_the_grade(other) && other.is_greedy && find.is_greedy
        })
        && has_room(greedy, &|other| other.is_greedy && find.is_greedy)
        && has_room(15, &|other| [other.aim, find.aim] == [Aim::Draw; 2])
        && has_room(of_the_theme, &|other| other.theme == find.theme)
        && has_room(of_the_pit, &|other| other.line[0] == find.line[0])
}
