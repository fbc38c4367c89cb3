//! Mines puzzles from engine games, and prints rows to append to `assets/puzzles/VARIANT.tsv`.
//!
//! `cargo run --release -p mangala-coach --example mine -- VARIANT PER_GRADE SEED`

use std::{collections::HashSet, env, mem, process::ExitCode};

use mangala_coach::{Grade, Reason, Solution, puzzles};
use mangala_engine::{Engine, Level, Limit, ScoredMove, Stop};
use mangala_rules::{Game, Pit, Position, Side, Variant, format_moves};

/// With fewer, guessing does too well.
const FEWEST_MOVES: usize = 3;

/// With fewer on the board, there is little to see.
const FEWEST_SEEDS: u8 = 7;

/// Oware: how much better than the next the engine must think the answer.
const CLEAR_CENTISEEDS: i32 = 300;

/// Games to play for each puzzle wanted, before giving up.
const PATIENCE: u64 = 2000;

struct Find {
    position: Position,
    solution: Solution,
    reason: Reason,
    /// Whether the answer is simply the move that stores the most at once.
    greedy: bool,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let parsed = match &arguments[..] {
        [variant, count, seed] => (variant.parse().ok())
            .zip(count.parse().ok())
            .zip(seed.parse().ok()),
        _ => None,
    };
    let Some(((variant, per_grade), seed)) = parsed else {
        eprintln!("usage: mine mangala|kalah|oware PER_GRADE SEED");
        return ExitCode::FAILURE;
    };
    let mut finds = mine(variant, per_grade, seed);
    finds.sort_by_key(|find| find.solution.line().len());
    for (
        number,
        Find {
            position, solution, ..
        },
    ) in (puzzles(variant).len() + 1..).zip(&finds)
    {
        let (sowings, line) = (solution.sowings(), format_moves(solution.line()));
        println!("{variant}-{number}\t{position}\t{sowings}\t{line}");
    }
    if finds.len() < Grade::ALL.len() * usize::from(per_grade) {
        eprintln!("found only {} puzzles: try another seed", finds.len());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn mine(variant: Variant, per_grade: u16, seed: u32) -> Vec<Find> {
    let mut engine = Engine::new();
    // The same pits with other stores would feel like the same puzzle.
    let mut seen: HashSet<_> = puzzles(variant)
        .iter()
        .map(|known| known.position.pits())
        .collect();
    let mut finds = Vec::new();
    for number in 0..PATIENCE * 3 * u64::from(per_grade) {
        if finds.len() == Grade::ALL.len() * usize::from(per_grade) {
            break;
        }
        let game = play(&mut engine, variant, u64::from(seed) << 32 | number);
        // One puzzle from a game, so that none gives away the answer to another.
        let find = (game.positions().iter().map(from_the_movers_side))
            .filter(|position| !seen.contains(&position.pits()))
            .filter_map(|position| examine(&mut engine, &Game::from_position(variant, position)))
            .find(|find| adds_variety(find, &finds, per_grade.into()));
        // A hint should not contradict the puzzle, as it might where a slower win is a bigger one.
        let engine_agrees = |find: &Find| {
            let moves = clear_win(
                &mut engine,
                &Game::from_position(variant, find.position),
                2_000_000,
            );
            moves.is_some_and(|moves| moves[0].pit == find.solution.answer())
        };
        if let Some(find) = find.filter(engine_agrees) {
            eprintln!(
                "game {number}: {:?}, {:?}",
                find.solution.grade(),
                find.reason
            );
            seen.insert(find.position.pits());
            finds.push(find);
        }
    }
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

fn examine(engine: &mut Engine, game: &Game) -> Option<Find> {
    let position = game.position();
    let seeds: u8 = position.pits().iter().sum();
    let is_late = Side::ALL
        .iter()
        .all(|&side| (11..24).contains(&position.store(side)));
    if game.legal_moves().count() < FEWEST_MOVES || seeds < FEWEST_SEEDS || !is_late {
        return None;
    }
    if !looks_provable(engine, game) {
        return None;
    }
    let solution = Solution::find(game)?;
    let stored = |pit: Pit| {
        let mut after = game.clone();
        after
            .play(pit)
            .map(|_| after.position().store(Side::South))
            .ok()
    };
    let answer = solution.answer();
    let greedy = game
        .legal_moves()
        .all(|pit| pit == answer || stored(pit) < stored(answer));
    let reason = solution.reason(game);
    Some(Find {
        position,
        solution,
        reason,
        greedy,
    })
}

/// The engine's moves, best first, if it sees one that wins and stands out from the rest.
fn clear_win(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Vec<ScoredMove>> {
    let moves = engine
        .analyse(game, Limit::nodes(nodes), &Stop::default())
        .moves;
    let [best, second] = [0, 1].map(|rank| moves[rank].score.centiseeds);
    let stands_out = match game.variant().is_oware_family() {
        true => best - second >= CLEAR_CENTISEEDS,
        false => second <= 0,
    };
    (best > 0 && stands_out).then_some(moves)
}

/// A glance and then a look by the engine spare most positions a costly proof that would fail.
fn looks_provable(engine: &mut Engine, game: &Game) -> bool {
    let nearly_wins = |side, scored: &ScoredMove| {
        let mut after = game.clone();
        after.play_all(&format_moves(&scored.line)).is_ok() && after.position().store(side) >= 22
    };
    let look = clear_win(engine, game, 500).and_then(|_| clear_win(engine, game, 8000));
    look.is_some_and(|moves| {
        let is_refuted = |other| nearly_wins(Side::North, other);
        nearly_wins(Side::South, &moves[0])
            && (game.variant().is_oware_family() || moves[1..].iter().all(is_refuted))
    })
}

/// Whether the find's grade has room for it, and is not already full of its like.
fn adds_variety(find: &Find, finds: &[Find], per_grade: usize) -> bool {
    let grade = finds
        .iter()
        .filter(|other| other.solution.grade() == find.solution.grade());
    let has_room = |percent: usize, is_alike: &dyn Fn(&Find) -> bool| {
        grade.clone().filter(|other| is_alike(other)).count() * 100 < per_grade * percent
    };
    has_room(100, &|_| true)
        && has_room(30, &|other| other.greedy && find.greedy)
        && has_room(40, &|other| {
            mem::discriminant(&other.reason) == mem::discriminant(&find.reason)
        })
        && has_room(45, &|other| {
            other.solution.answer() == find.solution.answer()
        })
        && has_room(80, &|other| {
            other.solution.sowings() == find.solution.sowings()
        })
}
