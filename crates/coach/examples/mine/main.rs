//! Prints a game's file of puzzles: those that it has, each rated afresh, and then new ones.
//!
//! `cargo run --release -p mangala-coach --example mine -- VARIANT NEW SEED`

mod check;
mod rating;
mod sight;

use std::{collections::HashSet, env, num::NonZeroUsize, process::ExitCode, thread};

use check::Checker;
use mangala_coach::{Aim, Theme, puzzles};
use mangala_engine::{Engine, Level, Stop, tools::in_parallel};
use mangala_rules::{Game, Pit, Position, Side, Variant, format_moves};

/// With fewer, guessing does too well.
const FEWEST_MOVES: usize = 3;

/// The opening, the middle and the end: the fewest seeds in play, and the percentage of puzzles.
const PHASES: [(u8, usize); 3] = [(36, 25), (22, 40), (7, 35)];

/// Games to play for each puzzle wanted, before giving up.
const PATIENCE: usize = 2000;

struct Find {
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
        eprintln!("usage: mine mangala|kalah|oware NEW SEED");
        return ExitCode::FAILURE;
    };
    let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let finds = mine(variant, wanted.into(), seed, threads);
    let known = in_parallel(threads, puzzles(variant), |engine, puzzle| {
        let (game, line) = (puzzle.game(), puzzle.solution.line());
        let slower_wins = match puzzle.aim {
            Aim::Win if variant.is_oware_family() => check::slower_wins(engine, &game, line[0]),
            _ => Vec::new(),
        };
        row(engine, &game, line, puzzle.aim, &slower_wins)
    });
    let new = in_parallel(threads, &finds, |engine, find| {
        row(engine, &find.game, &find.line, find.aim, &[])
    });
    println!("id\tposition\tsowings\tline\taim\ttheme\trating\tslower wins");
    for (number, row) in (1..).zip(known.iter().chain(&new)) {
        println!("{variant}-{number}\t{row}");
    }
    if finds.len() < wanted.into() {
        eprintln!("found only {} puzzles: try another seed", finds.len());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn row(engine: &mut Engine, game: &Game, line: &[Pit], aim: Aim, slower_wins: &[Pit]) -> String {
    let sowings = line.iter().filter(|pit| pit.side() == Side::South).count();
    let rating = rating::estimate(engine, game, |pit| {
        pit == line[0] || slower_wins.contains(&pit)
    });
    let (aim, theme) = (aim.name(), Theme::of(game, line).name());
    let [line, slower_wins] = [line, slower_wins].map(format_moves);
    let row = format!("{game}\t{sowings}\t{line}\t{aim}\t{theme}\t{rating}\t{slower_wins}");
    row.trim_end().into()
}

fn mine(variant: Variant, wanted: usize, seed: u32, threads: usize) -> Vec<Find> {
    let checker = Checker::new(variant);
    // The same pits with other stores would feel like the same puzzle.
    let mut seen = HashSet::<_>::from_iter(puzzles(variant).iter().map(|it| it.position.pits()));
    let mut finds = Vec::new();
    let seeds = Vec::from_iter((0..PATIENCE * wanted).map(|it| u64::from(seed) << 32 | it as u64));
    for batch in seeds.chunks(32) {
        // One puzzle from a game, so that none gives away the answer to another.
        let search = |engine: &mut Engine, &seed: &u64| {
            let game = play(engine, variant, seed);
            let positions = game.positions().iter().map(from_the_movers_side);
            let mut positions = Vec::from_iter(positions.filter(|it| !seen.contains(&it.pits())));
            let first = seed as usize % positions.len().max(1);
            positions.rotate_left(first);
            let is_wanted = |find: &Find| adds_variety(find, &finds, wanted);
            positions.into_iter().find_map(|position| {
                let phase = phase(&position)?;
                let is_full = count(&finds, |it| it.phase == phase) >= share(wanted, phase);
                let game = Game::from_position(variant, position);
                let find = (!is_full).then(|| examine(engine, game, phase))??;
                Some(find).filter(|find| is_wanted(find) && checker.confirms(engine, find))
            })
        };
        for find in in_parallel(threads, batch, search).into_iter().flatten() {
            if adds_variety(&find, &finds, wanted) && seen.insert(find.game.start().pits()) {
                finds.push(find);
            }
        }
        if batch[0] % 1024 == 0 {
            eprintln!(
                "{:?}",
                [0, 1, 2].map(|phase| count(&finds, |it| it.phase == phase))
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
    let (mover, mut pits) = (position.turn(), position.pits());
    pits.rotate_left(6 * mover.index());
    let stores = [position.store(mover), position.store(!mover)];
    Position::new(pits, stores, Side::South).expect("the same seeds")
}

fn phase(position: &Position) -> Option<usize> {
    let seeds: u8 = position.pits().iter().sum();
    PHASES.iter().position(|&(fewest, _)| seeds >= fewest)
}

fn share(wanted: usize, phase: usize) -> usize {
    (wanted * PHASES[phase].1).div_ceil(100)
}

fn count(finds: &[Find], is_counted: impl Fn(&Find) -> bool) -> usize {
    finds.iter().filter(|find| is_counted(find)).count()
}

/// The position as a puzzle, if one move stands out to the engine and a person can see why.
fn examine(engine: &mut Engine, game: Game, phase: usize) -> Option<Find> {
    // An opponent with nothing to play leaves few legal moves.
    let must_feed = game.position().row(Side::North) == 0;
    if game.legal_moves().count() + usize::from(must_feed) < FEWEST_MOVES {
        return None;
    }
    check::standing_out(engine, &game, 300)?;
    let (aim, best) = check::standing_out(engine, &game, 10_000)?;
    let line = sight::line_to_the_point(&game, &best.line)?;
    Some(Find {
        theme: Theme::of(&game, &line),
        is_greedy: sight::lead_over_others(&game, best.pit, 0) > 0,
        game,
        line,
        aim,
        phase,
    })
}

/// Whether the find's phase has room for it, and is not already full of its like.
fn adds_variety(find: &Find, finds: &[Find], wanted: usize) -> bool {
    let has_room = |percent: usize, is_alike: &dyn Fn(&Find) -> bool| {
        let alike = count(finds, |it| it.phase == find.phase && is_alike(it));
        alike * 100 < share(wanted, find.phase) * percent
    };
    let of_the_theme = if find.theme == Theme::Quiet { 12 } else { 34 };
    has_room(100, &|_| true)
        && has_room(25, &|it| it.is_greedy && find.is_greedy)
        && has_room(15, &|it| it.aim == Aim::Draw && find.aim == Aim::Draw)
        && has_room(of_the_theme, &|it| it.theme == find.theme)
        && has_room(40, &|it| it.line[0] == find.line[0])
}
