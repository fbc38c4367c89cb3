use std::collections::HashMap;

use clap::{ArgGroup, value_parser};
use mangala_engine::{
    Engine, Limit,
    tools::{Goal, Solver, good_moves},
};
use mangala_rules::{Game, Pit, Position, Side, format_moves};

use crate::{
    Result,
    output::print,
    setup::{Setup, already_over, first_mover},
    solver_flags::SolverFlags,
};

/// Moves this few centiseeds from the best are kept too, so that games vary.
const SPREAD: u8 = 8;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("judge").required(true))]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// How many of the player's turns to cover, against every reply
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=20))]
    turns: u8,
    /// Make the book of the player who moves second
    #[arg(long)]
    second: bool,
    /// Choose moves by searching this many positions for each
    #[arg(long, value_name = "N", group = "judge")]
    nodes: Option<u64>,
    /// Choose moves that are proven best
    #[arg(long, group = "judge")]
    exact: bool,
    /// Choose moves that are proven to keep this margin
    #[arg(
        long,
        value_name = "MARGIN",
        group = "judge",
        allow_negative_numbers = true
    )]
    at_least: Option<i8>,
    #[command(flatten)]
    solver: SolverFlags,
}

enum Judge {
    Search(Engine, Limit),
    Proof(Solver, Goal),
}

struct BookMaker {
    judge: Judge,
    player: Side,
    chosen: HashMap<Position, Vec<Pit>>,
}

pub fn run(args: Args) -> Result {
    let game = args.setup.start()?;
    let first = first_mover(&game)?;
    let goal = match args.at_least {
        Some(margin) => Goal::AtLeast(margin.into()),
        None => Goal::BestMove,
    };
    let judge = match args.nodes {
        Some(nodes) => Judge::Search(Engine::for_review(), Limit::nodes(nodes)),
        None => Judge::Proof(args.solver.solver(game.variant())?, goal),
    };
    let player = if args.second { !first } else { first };
    let mut book = BookMaker {
        judge,
        player,
        chosen: HashMap::new(),
    };
    book.cover(&game, args.turns)?;
    if let Judge::Proof(solver, _) = book.judge {
        solver.save()?;
    }
    Ok(())
}

impl BookMaker {
    fn cover(&mut self, game: &Game, turns: u8) -> Result {
        let Some(mover) = game.turn().filter(|_| turns > 0) else {
            return Ok(());
        };
        let is_choice = mover == self.player && game.legal_moves().count() > 1;
        let pits = if is_choice {
            self.choose(game)?
        } else {
            game.legal_moves().collect()
        };
        for pit in pits {
            let mut next = game.clone();
            next.play(pit)?;
            let ends_turn = mover == self.player && next.turn() != Some(mover);
            self.cover(&next, turns - u8::from(ends_turn))?;
        }
        Ok(())
    }

    /// The player's moves here. The first time, it prints the book's line for them.
    fn choose(&mut self, game: &Game) -> Result<Vec<Pit>> {
        if let Some(pits) = self.chosen.get(&game.position()) {
            return Ok(pits.clone());
        }
        let BookEntry { pits, value } = self.judge.decide(game)?;
        print(format_args!("{game}\t{}\t{value}", format_moves(&pits)))?;
        self.chosen.insert(game.position(), pits.clone());
        Ok(pits)
    }
}

struct BookEntry {
    pits: Vec<Pit>,
    /// The margin: `=8` or `>=2` if proven, `~1.25` if estimated.
    value: String,
}

impl Judge {
    fn decide(&mut self, game: &Game) -> Result<BookEntry> {
        match self {
            Self::Search(engine, limit) => {
                let moves = good_moves(engine, game, *limit, SPREAD).moves;
                let best = moves.first().ok_or_else(|| already_over(game))?;
                let value = format!("~{:.2}", f64::from(best.score.centiseeds) / 100.0);
                let pits = moves.iter().map(|scored| scored.pit).collect();
                Ok(BookEntry { pits, value })
            }
            Self::Proof(solver, goal) => {
                let progress = solver.solve(game, *goal, &mut |_| true)?;
                let best = progress.best().ok_or_else(|| already_over(game))?;
                let relation = match *goal {
                    Goal::AtLeast(margin) if best.lower < margin => {
                        return Err(format!("no move is sure of {margin} in {game}").into());
                    }
                    Goal::AtLeast(_) => ">=",
                    _ => "=",
                };
                Ok(BookEntry {
                    pits: vec![best.pit],
                    value: format!("{relation}{}", best.lower),
                })
            }
        }
    }
}
