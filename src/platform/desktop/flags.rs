//! The command line.

use std::path::PathBuf;

use clap::Parser;
use mangala_launch::{Launch, LaunchError};
use mangala_rules::Terms;

/// Mangala, Kalah, Oware, Togyzkumalak and Bestemshe. With no flags it opens on the home screen.
#[derive(Parser)]
#[command(name = "mangala", version)]
pub struct Flags {
    /// A room's link or code, or a link to a turn, a position, a game or puzzles
    #[arg(value_name = "LINK")]
    link: Vec<String>,
    /// mangala, kalah, oware, togyzkumalak or bestemshe
    #[arg(long)]
    variant: Option<String>,
    /// computer, person, friend or turns
    #[arg(long)]
    vs: Option<String>,
    /// The computer's level, 1 to 6
    #[arg(long)]
    level: Option<String>,
    /// The first position, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    #[arg(long)]
    position: Option<String>,
    /// Moves to put on the analysis board, such as DEa
    #[arg(long)]
    moves: Option<String>,
    /// Puzzles to solve, such as mangala-17,oware-3
    #[arg(long)]
    puzzle: Option<String>,
    /// The side that you play: south or north
    #[arg(long)]
    side: Option<String>,
    /// The language, such as tr or en
    #[arg(long)]
    lang: Option<String>,
    /// The code or link of a room to join
    #[arg(long)]
    room: Option<String>,
    /// The code or link of a tournament to join, or of a game to watch
    #[arg(long, visible_alias = "watch")]
    tournament: Option<String>,
    /// The room server for this run, or an introducer as peerjs:wss://HOST
    #[arg(long)]
    server: Option<String>,
    /// Seeds the lots and the computer's choices, so that a run can be repeated
    #[arg(long)]
    seed: Option<String>,
    /// Where games and settings are kept [default: "mangala" in the user's data folder]
    #[arg(long, env = "MANGALA_DATA", value_name = "FOLDER")]
    pub data: Option<PathBuf>,
}

impl Flags {
    /// The command line, or one line on what is wrong with it.
    pub fn read() -> Result<Self, String> {
        Self::try_parse().map_err(|error| {
            // Help and the version come as errors too.
            if !error.use_stderr() {
                error.exit();
            }
            let text = error.to_string();
            let cause = text.lines().next().unwrap_or_default();
            cause.trim_start_matches("error: ").into()
        })
    }

    pub fn launch(&self) -> Result<Launch, LaunchError> {
        let mut launch = match self.link.join(" ").as_str() {
            "" => Launch::default(),
            link => Launch::from_link(link)?,
        };
        for (name, value) in [
            ("variant", &self.variant),
            ("vs", &self.vs),
            ("level", &self.level),
            ("position", &self.position),
            ("moves", &self.moves),
            ("puzzle", &self.puzzle),
            ("side", &self.side),
            ("lang", &self.lang),
            ("room", &self.room),
            ("tournament", &self.tournament),
            ("server", &self.server),
            ("seed", &self.seed),
        ] {
            if let Some(value) = value {
                launch.set(name, value)?;
            }
        }
        launch.analysis()?;
        // A game by turns that names none is of the game on Home.
        if launch.variant.is_some() || !launch.by_turns {
            launch.first_game(Terms::casual(launch.variant.unwrap_or_default()))?;
        }
        Ok(launch)
    }
}
