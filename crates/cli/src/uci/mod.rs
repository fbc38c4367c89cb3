//! The UCI dialect of Aualé's engine: moves are letters run together, and a FEN is a position.

mod go;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, Read},
};

use go::{GoCommand, RunningSearch};
use mangala_engine::Engine;
use mangala_rules::{Game, Variant};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Result, output::print};

/// Far more than the longest game needs.
const LONGEST_LINE: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Args {
    /// The game: mangala, kalah, oware, togyzkumalak or bestemshe. Aualé needs oware: auale --engine "mangala-cli uci --variant oware"
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
}

struct UciEngine {
    variant: Variant,
    /// `None` after a bad `position`: a move for the one before would be worse than none.
    game: Option<Game>,
    own_book: bool,
    rng: Xoshiro256PlusPlus,
    /// The engine, unless `thinking` has it.
    engine: Engine,
    thinking: Option<RunningSearch>,
}

pub fn run(args: Args) -> Result {
    let mut engine = UciEngine {
        variant: args.variant,
        game: Some(Game::new(args.variant)),
        own_book: true,
        rng: Xoshiro256PlusPlus::seed_from_u64(RandomState::new().hash_one(())),
        engine: Engine::new(),
        thinking: None,
    };
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input)? {
        let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
        let Some(command) = words.next() else {
            continue;
        };
        if let Err(error) = engine.execute(command, words) {
            print(format_args!("info string error: {error}"))?;
        }
        if command == "quit" {
            break;
        }
    }
    engine.finish_thinking();
    Ok(())
}

/// The next line, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    input
        .take(LONGEST_LINE as u64 + 1)
        .read_until(b'\n', &mut line)?;
    if line.len() > LONGEST_LINE {
        return Err(format!("a line of the protocol is longer than {LONGEST_LINE} bytes").into());
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

impl UciEngine {
    fn execute<'a>(&mut self, command: &str, words: impl Iterator<Item = &'a str>) -> Result {
        match command {
            "uci" => self.introduce()?,
            "isready" => print("readyok")?,
            "setoption" => self.set_option(&words.collect::<Vec<_>>())?,
            "ucinewgame" => self.game = Some(Game::new(self.variant)),
            "position" => {
                self.game = None;
                self.game = Some(self.read_position(&words.collect::<Vec<_>>())?);
            }
            "go" => {
                self.finish_thinking();
                if let Err(error) = self.go(words) {
                    print(format_args!("info string error: {error}\nbestmove 0000"))?;
                }
            }
            "ponderhit" => self.thinking.iter_mut().for_each(RunningSearch::ponder_hit),
            "stop" | "quit" => {
                self.thinking.iter().for_each(RunningSearch::stop);
                self.finish_thinking();
            }
            "debug" | "register" => {}
            _ => {
                let command = String::from_iter(command.chars().take(24));
                return Err(format!("{command:?} is not a command").into());
            }
        }
        Ok(())
    }

    fn introduce(&self) -> Result {
        let version = env!("CARGO_PKG_VERSION");
        let variant = self.variant;
        let choices = Variant::ALL.map(|choice| format!(" var {choice}")).concat();
        print(format_args!(
            "id name Mangala {version}\n\
             id author the Mangala project\n\
             option name OwnBook type check default true\n\
             option name Ponder type check default false\n\
             option name UCI_Variant type combo default {variant}{choices}\n\
             uciok"
        ))
    }

    fn set_option(&mut self, words: &[&str]) -> Result {
        let setting = words.join(" ").to_ascii_lowercase();
        match setting.split(' ').collect::<Vec<_>>()[..] {
            ["name", "ownbook", "value", value @ ("true" | "false")] => {
                self.own_book = value == "true";
            }
            ["name", "ponder", "value", "true" | "false"] => {}
            ["name", "uci_variant", "value", name] => {
                self.variant = name.parse()?;
                self.game = Some(Game::new(self.variant));
            }
            _ => {
                let options = "OwnBook and Ponder, each true or false, and UCI_Variant";
                return Err(format!("the options are {options}").into());
            }
        }
        Ok(())
    }

    fn read_position(&self, words: &[&str]) -> Result<Game> {
        let (start, rest) = match words {
            ["startpos", rest @ ..] => (self.variant.start(), rest),
            ["fen", position, rest @ ..] => (position.parse()?, rest),
            _ => return Err("position needs startpos, or fen and a position".into()),
        };
        let mut game = Game::try_from_position(self.variant, start)?;
        match rest {
            [] => {}
            ["moves", moves @ ..] => game.play_all(&moves.concat())?,
            _ => return Err("only moves may follow the position".into()),
        }
        Ok(game)
    }

    fn go<'a>(&mut self, words: impl Iterator<Item = &'a str>) -> Result {
        let game = self.game.clone().ok_or("the last position was refused")?;
        let go = GoCommand::parse(words, game.position().turn())?;
        let engine = std::mem::take(&mut self.engine);
        let book = self.own_book.then_some(&mut self.rng);
        self.thinking = Some(RunningSearch::start(engine, game, go, book)?);
        Ok(())
    }

    fn finish_thinking(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            self.engine = thinking.finish();
        }
    }
}
