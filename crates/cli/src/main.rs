//! `mangala-cli`: the rules and the engine from a terminal. Each subcommand has its own file.

mod bench;
mod best;
mod book;
mod endgames;
mod engine_match;
mod fit;
mod hunt;
mod openings;
mod output;
mod pair;
mod perft;
mod play;
mod proof_book;
mod replay;
mod setup;
mod solve;
mod solve_bestemshe;
mod solver_flags;
mod uci;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::Result;

/// Mangala, Kalah, Oware, Togyzkumalak and Bestemshe from a terminal.
#[derive(Parser)]
#[command(name = "mangala-cli", version, arg_required_else_help = false)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the position after some moves
    Play(play::Args),
    /// Count the sequences of moves of a given length
    Perft(perft::Args),
    /// Print the computer's move
    Best(best::Args),
    /// Print how each game of a record ends
    Replay(replay::Args),
    /// Print each move's final margin under perfect play, or in Bestemshe its result
    Solve(solve::Args),
    /// Speak the UCI protocol on standard input and output
    Uci(uci::Args),
    /// Play two levels or engines against each other
    Match(engine_match::Args),
    /// Print the next round of a tournament, or its standings
    Pair(pair::Args),
    /// Print the speed of sowing and searching
    Bench(bench::Args),
    /// Print the lines of an opening book
    Book(book::Args),
    /// Make the book with which level 6 cannot be beaten
    MakeProof(proof_book::MakeArgs),
    /// Check that book against every reply
    CheckProof(proof_book::CheckArgs),
    /// Play level 6 against opponents that use the solver
    Hunt(hunt::Args),
    /// Print what is proven of every move of the first turns
    Openings(openings::Args),
    /// Fit a game's evaluation on self-play
    Fit(fit::Args),
    /// Work out a game's endgame tables
    Endgames(endgames::Args),
}

fn main() -> ExitCode {
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(error) => return output::report_usage(&error),
    };
    output::report(match command {
        Command::Play(args) => play::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Best(args) => best::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Uci(args) => uci::run(args),
        Command::Match(args) => engine_match::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Book(args) => book::run(args),
        Command::MakeProof(args) => proof_book::make(args),
        Command::CheckProof(args) => proof_book::check(args),
        Command::Hunt(args) => hunt::run(args),
        Command::Openings(args) => openings::run(args),
        Command::Pair(args) => pair::run(args),
        Command::Fit(args) => fit::run(args),
        Command::Endgames(args) => endgames::run(args),
    })
}
