use std::time::{Duration, Instant};

use mangala_engine::{Engine, Level, Limit, Stop, tools::plain_alpha_beta};
use mangala_rules::{Game, Pit};
use rand::{
    Rng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use super::program::UciProgram;
use crate::Result;

/// The ways to name a player, for help and errors.
pub const NAMES: &str =
    "a level from 1 to 6, random, greedy, time:MS, nodes:N, plain:MS or uci:MS:COMMAND";

enum Strategy {
    Random,
    /// Takes the most now.
    Greedy,
    Plain(Limit),
    Level(Level),
    Search(Limit),
    UciProgram(UciProgram),
}

/// One side of a match.
pub struct MatchPlayer {
    pub name: String,
    strategy: Strategy,
    engine: Engine,
    thinking: Duration,
    moves: u32,
}

impl MatchPlayer {
    pub fn named(name: &str) -> Result<Self> {
        let unknown = || format!("{name:?} is not a player: choose {NAMES}");
        let number = |text: &str| text.parse::<u32>().map(u64::from).map_err(|_| unknown());
        let time = |text| number(text).map(Duration::from_millis);
        let strategy = match name.splitn(3, ':').collect::<Vec<_>>()[..] {
            ["random"] => Strategy::Random,
            ["greedy"] => Strategy::Greedy,
            [level] | ["level", level] => Strategy::Level(level.parse().map_err(|_| unknown())?),
            ["plain", millis] => Strategy::Plain(Limit::time(time(millis)?)),
            ["time", millis] => Strategy::Search(Limit::time(time(millis)?)),
            ["nodes", nodes] => Strategy::Search(Limit::nodes(number(nodes)?)),
            ["uci", millis, command] => {
                let command = shlex::split(command)
                    .ok_or_else(|| format!("{name}: a quote is not closed"))?;
                let program = UciProgram::start(&command, time(millis)?);
                Strategy::UciProgram(program.map_err(|error| format!("{name}: {error}"))?)
            }
            _ => return Err(unknown().into()),
        };
        Ok(Self {
            name: name.to_owned(),
            strategy,
            engine: Engine::new(),
            thinking: Duration::ZERO,
            moves: 0,
        })
    }

    pub fn new_game(&mut self) -> Result {
        let Strategy::UciProgram(program) = &mut self.strategy else {
            return Ok(());
        };
        let started = program.new_game();
        Ok(started.map_err(|error| format!("{}: {error}", self.name))?)
    }

    /// Makes this player's move.
    pub fn play(&mut self, game: &mut Game, rng: &mut Xoshiro256PlusPlus) -> Result {
        let played = self.choose(game, rng).and_then(|pit| match game.play(pit) {
            Ok(_) => Ok(()),
            Err(reason) => Err(format!("{pit} is illegal: {reason}").into()),
        });
        Ok(played.map_err(|error| format!("{} in {game}: {error}", self.name))?)
    }

    pub fn time_a_move(&self) -> Duration {
        self.thinking / self.moves.max(1)
    }

    fn choose(&mut self, game: &Game, rng: &mut Xoshiro256PlusPlus) -> Result<Pit> {
        if let Strategy::UciProgram(program) = &mut self.strategy {
            program.get_ready()?;
        }
        let start = Instant::now();
        let stop = Stop::default();
        let pit = match &mut self.strategy {
            Strategy::Random => game.legal_moves().choose(rng),
            Strategy::Greedy => most_now(game).choose(rng).copied(),
            Strategy::Plain(limit) => plain_alpha_beta(game, *limit),
            Strategy::Level(level) => self.engine.choose(game, *level, rng.next_u64(), &stop),
            Strategy::Search(limit) => {
                let analysis = self.engine.best(game, *limit, &stop, |_| ());
                analysis.moves.first().map(|best| best.pit)
            }
            Strategy::UciProgram(program) => Some(program.choose(game)?),
        };
        self.thinking += start.elapsed();
        self.moves += 1;
        Ok(pit.ok_or("it found no move")?)
    }
}

/// The moves that leave most in the mover's store.
fn most_now(game: &Game) -> Vec<Pit> {
    let position = game.position();
    let stored = |&pit: &Pit| {
        let mut next = Game::from_position(game.variant(), position);
        next.play(pit)
            .map_or(0, |_| next.position().store(position.turn()))
    };
    let most = game.legal_moves().map(|pit| stored(&pit)).max();
    Vec::from_iter(game.legal_moves().filter(|pit| Some(stored(pit)) == most))
}
