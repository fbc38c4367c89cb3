//! The puzzles of games whose seeds can go round for hundreds of moves. A proof is within reach only
//! where both players race for the last seeds that they need.

use mangala_coach::{Solution, Theme, puzzles};
use mangala_engine::{Engine, Limit, Margin, Stop};
use mangala_rules::{Game, Pit, Place, Position, Side, Step, Variant};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

/// The best move must gain this much more than the next, in hundredths of a seed.
const LEAST_LEAD: i32 = 300;

/// With more seeds on the board, nobody is near enough to a majority.
const MOST_IN_PLAY: u8 = 36;

/// Oware's endings with the seeds dealt at random: those that games lead to are seldom so sharp. For every
/// other seed, South can capture or has to feed, or nearly every answer would be a defence.
pub fn endings(seed: u64) -> Vec<Position> {
    let mut random = SmallRng::seed_from_u64(seed);
    let ending = |_| {
        let seeds = random.random_range(6..=16);
        let mut pits = [0; 12];
        (0..seeds).for_each(|_| pits[random.random_range(0..12)] += 1);
        evenly_shared(pits)
    };
    let is_lively = |position: &Position| {
        let game = Game::from_position(Variant::Oware, *position);
        let captures = |pit| {
            game.preview(pit)
                .is_ok_and(|steps| Step::captured(&steps) > 0)
        };
        seed.is_multiple_of(2) || position.row(Side::North) == 0 || game.legal_moves().any(captures)
    };
    let lively = (0..).filter_map(ending).filter(is_lively);
    lively.take(20).collect()
}

/// Endings that are a few seeds away from a puzzle's, where the next is likelier to be found.
pub fn variations(seed: u64) -> Vec<Position> {
    let mut random = SmallRng::seed_from_u64(seed);
    let Some(puzzle) = puzzles(Variant::Oware).choose(&mut random) else {
        return Vec::new();
    };
    // An opponent who has to be fed stays so.
    let is_feeding = puzzle.theme == Theme::Feeding;
    let places = if is_feeding { 6 } else { 12 };
    let variation = |_| {
        let mut pits: [u8; 12] = crate::pits(&puzzle.position).try_into().ok()?;
        for _ in 0..3 {
            let from = &mut pits[random.random_range(0..places)];
            *from = from.saturating_sub(1);
            pits[random.random_range(0..places)] += 1;
        }
        evenly_shared(pits)
    };
    (0..20).filter_map(variation).collect()
}

/// The position without South's tuzdyk, if South could then make one. In a game they are all made
/// long before the end.
pub fn with_tuzdyk_to_claim(variant: Variant, position: &Position) -> Option<Position> {
    let unclaimed = Position::new(position.shape(), Side::South, |place| position.seeds(place));
    let mut kept = position.tuzdyk(Side::North).into_iter();
    let position = kept.try_fold(unclaimed.ok()?, Position::with_tuzdyk).ok()?;
    let game = Game::from_position(variant, position);
    let mut moves = game.legal_moves().flat_map(|pit| game.preview(pit));
    moves
        .any(|steps| Step::claimed(&steps).is_some())
        .then_some(position)
}

fn evenly_shared(pits: [u8; 12]) -> Option<Position> {
    let seeds: u8 = pits.iter().sum();
    let stores = [24 - seeds / 2, 24 - seeds.div_ceil(2)];
    let index = |pit: Pit| 6 * pit.side().index() + usize::from(pit.number() - 1);
    let position = Position::new(Variant::Oware.shape(), Side::South, |place| match place {
        Place::Pit(pit) => pits[index(pit)],
        Place::Store(side) => stores[side.index()],
    });
    position.ok()
}

/// The same pits, with the captured seeds shared out so that one move wins and the others lose.
/// Unless it `is_patient`, it tries only those that the engine soon sees to the end.
pub fn find(engine: &mut Engine, game: &Game, is_patient: bool) -> Option<(Game, Solution)> {
    let position = game.position();
    if position.in_play() > MOST_IN_PLAY {
        return None;
    }
    let captured = position.store(Side::South) + position.store(Side::North);
    let with_south = |south: u8| {
        let stores = [south, captured.checked_sub(south)?];
        let position = position.with_seeds(|place| match place {
            Place::Pit(pit) => position.seeds(pit),
            Place::Store(side) => stores[side.index()],
        });
        Some(Game::from_position(game.variant(), position.ok()?))
    };
    let [best, second] = two_best(engine, &with_south(captured / 2)?, 400)?;
    if best.centiseeds - second.centiseeds < LEAST_LEAD {
        return None;
    }
    // A seed that changes stores changes the margin by two.
    let shift = (best.centiseeds + second.centiseeds) as f32 / 400.0;
    let south = f32::from(captured / 2) - shift;
    [south.floor(), south.ceil()].into_iter().find_map(|south| {
        let game = with_south(south as u8)?;
        let [best, second] = two_best(engine, &game, 4_000)?;
        let is_sharp = best.centiseeds > 0 && second.centiseeds <= 0;
        let mut is_short = || match game.variant().has_feeding() {
            true => best.proven || is_patient,
            false => is_soon_decided(engine, &game),
        };
        if !is_sharp || !is_short() {
            return None;
        }
        let solution = Solution::find(&game)?;
        Some((game, solution))
    })
}

/// Whether a small search sees the end after every move.
fn is_soon_decided(engine: &mut Engine, game: &Game) -> bool {
    const NODES: u64 = 6_000;
    game.legal_moves().all(|pit| {
        let mut after = game.clone();
        after.play(pit).expect("it is legal");
        // A search stops as soon as it knows who wins.
        engine
            .best(&after, Limit::nodes(NODES), &Stop::default(), |_| ())
            .nodes
            < NODES
    })
}

fn two_best(engine: &mut Engine, game: &Game, nodes: u64) -> Option<[Margin; 2]> {
    let analysis = engine.analyse(game, Limit::nodes(nodes), &Stop::default());
    let [best, second] = analysis.moves.first_chunk()?;
    Some([best.score, second.score])
}
