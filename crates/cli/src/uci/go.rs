//! The `go` command, and the search it starts.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use mangala_engine::{Analysis, Engine, Limit, Stop};
use mangala_rules::{Game, Pit, Side, format_moves};
use rand::{rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{Result, output::print};

/// For a `go` that names no limit.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// A clock is shared out as if this many moves were left, unless `movestogo` says.
const MOVES_LEFT: u64 = 25;

/// What a `go` asks for.
pub struct GoCommand {
    work: Limit,
    time: Option<Duration>,
    /// `infinite` or `ponder`: the move is held back until it is asked for.
    waits: bool,
}

impl GoCommand {
    pub fn parse<'a>(mut words: impl Iterator<Item = &'a str>, mover: Side) -> Result<Self> {
        let mut go = Self {
            work: Limit::NONE,
            time: None,
            waits: false,
        };
        let mut clock = None;
        let mut increment = 0;
        let mut moves_left = MOVES_LEFT;
        while let Some(word) = words.next() {
            let mut number = || match words.next().map(str::parse::<i64>) {
                // A clock that has run out is sent as a negative time.
                Some(Ok(number)) => Ok(number.max(0).unsigned_abs()),
                _ => Err(format!("{word} needs a whole number")),
            };
            match (word, mover) {
                ("infinite" | "ponder", _) => go.waits = true,
                ("depth", _) => go.work = go.work.and(Limit::depth(number()?.min(255) as u8)),
                ("nodes", _) => go.work = go.work.and(Limit::nodes(number()?)),
                ("movetime", _) => go.time = Some(Duration::from_millis(number()?)),
                ("movestogo", _) => moves_left = number()?.max(1),
                ("wtime", Side::South) | ("btime", Side::North) => clock = Some(number()?),
                ("winc", Side::South) | ("binc", Side::North) => increment = number()?,
                _ => {}
            }
        }
        let share = clock.map(|clock| (clock / moves_left + increment).min(clock / 2));
        let usual = (go.work == Limit::NONE).then_some(USUAL_TIME);
        go.time = go.time.or(share.map(Duration::from_millis)).or(usual);
        Ok(go)
    }
}

/// A search on its own thread, which prints its progress and then its move.
pub struct RunningSearch {
    thread: JoinHandle<Engine>,
    stop: Stop,
    /// While this is held, so is the move.
    hold: Option<Sender<()>>,
    time: Duration,
}

impl RunningSearch {
    pub fn start(
        mut engine: Engine,
        game: Game,
        go: GoCommand,
        book: Option<&mut Xoshiro256PlusPlus>,
    ) -> Result<Self> {
        let from_book = book
            .filter(|_| !go.waits)
            .and_then(|rng| Engine::book_moves(&game).choose(rng).copied());
        let limit = match go.time {
            Some(time) if !go.waits => go.work.and(Limit::time(time)),
            _ => go.work,
        };
        let stop = Stop::default();
        let (hold, released) = mpsc::channel();
        let signal = stop.clone();
        let thread = thread::Builder::new().spawn(move || {
            let line = match from_book {
                Some(pit) => vec![pit],
                None => think(&mut engine, &game, limit, &signal),
            };
            let _ = released.recv();
            // If nobody is listening, the main thread finds out for itself.
            let _ = match line[..] {
                [] => print("bestmove 0000"),
                [best] => print(format_args!("bestmove {best}")),
                [best, next, ..] => print(format_args!("bestmove {best} ponder {next}")),
            };
            engine
        });
        Ok(Self {
            thread: thread.map_err(|error| format!("cannot start a thread: {error}"))?,
            stop,
            hold: go.waits.then_some(hold),
            time: go.time.unwrap_or(USUAL_TIME),
        })
    }

    /// The opponent played the move pondered on, so the clock starts now.
    pub fn ponder_hit(&mut self) {
        if self.hold.take().is_some() {
            let stop = self.stop.clone();
            let time = self.time;
            let timer = thread::Builder::new().spawn(move || {
                thread::sleep(time);
                stop.stop();
            });
            if timer.is_err() {
                // A move too soon is better than none.
                self.stop();
            }
        }
    }

    pub fn stop(&self) {
        self.stop.stop();
    }

    /// Waits for the move, and gives the engine back. A search with no end of its own is stopped.
    pub fn finish(mut self) -> Engine {
        if self.hold.take().is_some() {
            self.stop();
        }
        self.thread.join().unwrap_or_default()
    }
}

fn think(engine: &mut Engine, game: &Game, limit: Limit, stop: &Stop) -> Vec<Pit> {
    let tell = |analysis: &Analysis| {
        let Some(best) = analysis.moves.first() else {
            return;
        };
        let Analysis { depth, nodes, .. } = analysis;
        let score = best.score.centiseeds;
        let line = format_moves(&best.line);
        let info = format!("info depth {depth} score cp {score} nodes {nodes} pv {line}");
        if print(info).is_err() {
            stop.stop();
        }
    };
    let analysis = engine.best(game, limit, stop, tell);
    let best = analysis.moves.into_iter().next();
    best.map(|best| best.line).unwrap_or_default()
}
