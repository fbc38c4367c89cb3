//! What the game is asked to start with, by flags or by a link's query.

mod error;
mod services;

use mangala_class::{Answer, LinkError, Task};
use mangala_coach::Puzzle;
use mangala_engine::Level;
use mangala_locales::Locale;
use mangala_room::{Address, Invitation, InvitationError, LinkKind};
use mangala_rules::{Game, Pit, Position, Side, Terms, Variant, format_moves, parse_moves};
use mangala_saves::Against;
use mangala_turns::TurnLink;

pub use error::LaunchError;
use error::invalid;
pub use services::Services;

/// What to start with. The default is the home screen, or the game that was open.
///
/// Its settings are named `variant`, `vs`, `level`, `position`, `side`, `lang`, `room`,
/// `server`, `seed`, `moves`, `puzzle`, `tournament` and `watch`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    /// The game.
    pub variant: Option<Variant>,
    /// The kind of opponent: `vs`.
    pub against: Option<Against>,
    /// Whether a friend is played by turns: `vs=turns`.
    pub by_turns: bool,
    /// The friend's turn, from a link's fragment.
    pub turn: Option<TurnLink>,
    /// The computer's level.
    pub level: Option<Level>,
    /// The first position.
    pub position: Option<Position>,
    /// The side that the player takes. Without it, South.
    pub side: Option<Side>,
    /// The tag of the language: `lang`.
    pub language: Option<&'static str>,
    /// The room to join.
    pub room: Option<Invitation>,
    /// The hall to visit: a `tournament`, or a game to `watch`.
    pub hall: Option<Invitation>,
    /// The key of its owner, if the hall's link has one.
    pub hall_key: Option<String>,
    /// The server or introducer for rooms, until the game closes.
    pub server: Option<Address>,
    /// Seeds the lots and the computer's choices.
    pub seed: Option<u64>,
    /// The moves to put on the analysis board: see [`Launch::analysis`].
    pub moves: Option<Vec<Pit>>,
    /// The puzzles to solve, in order: `puzzle`.
    pub puzzles: Vec<&'static Puzzle>,
    /// The homework that those are, from a link's fragment.
    pub homework: Option<Task>,
    /// Pupils' answers, from the fragments of any number of links. Nothing else is read then.
    pub answers: Vec<Result<Answer, LinkError>>,
}

impl Launch {
    /// The most puzzles in a link.
    pub const MAX_PUZZLES: usize = 50;

    /// The longest text that is searched for answers, in bytes.
    pub const MAX_CHAT: usize = 4 << 20;

    /// Whether `text` has a link that needs no query, because its fragment says it all.
    pub fn is_in_a_fragment(text: &str) -> bool {
        text.contains(TurnLink::FRAGMENT) || text.contains(Answer::FRAGMENT)
    }

    /// Reads a link, a room code, or a message with either in it.
    ///
    /// # Errors
    /// At the first setting with a bad value. Names that are not ours, such as those that chat
    /// apps add, are passed over, and so is a language that the game does not speak.
    pub fn from_link(text: &str) -> Result<Self, LaunchError> {
        if text.contains(Answer::FRAGMENT) {
            if text.len() > Self::MAX_CHAT {
                return Err(invalid("answer")(format!(
                    "the text is larger than {} MB",
                    Self::MAX_CHAT >> 20
                )));
            }
            let answers = Answer::all_in(text).collect();
            return Ok(Self {
                answers,
                ..Self::default()
            });
        } else if text.len() > Invitation::MAX_TEXT {
            return Err(InvitationError::TooLong.into());
        }
        let mut launch = Self {
            turn: TurnLink::find(text)
                .transpose()
                .map_err(LaunchError::Turn)?,
            ..Self::default()
        };
        let mut queries = text.split_whitespace().filter_map(query_of);
        let Some(query) = queries.rfind(|query| query.contains('=')) else {
            if launch.turn.is_none() {
                launch.set("room", text)?;
            }
            return Ok(launch);
        };
        // A link in a message is followed by the sentence's punctuation.
        let query = query.trim_end_matches(|last: char| !last.is_alphanumeric());
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            // The whole link comes first, because it names the server too.
            let find = |kind| Invitation::find_as(kind, text).or_else(|_| Invitation::find(&value));
            match &*name {
                "room" => launch.room = Some(find(LinkKind::Room)?),
                "tournament" => {
                    launch.hall = Some(find(LinkKind::Tournament)?);
                    launch.hall_key = hall_key(query)?;
                }
                "watch" => {
                    launch.hall = Some(find(LinkKind::Watch)?);
                    launch.hall_key = hall_key(query)?;
                }
                // A site or a chat app may add its reader's language, which we need not speak.
                "lang" => drop(launch.set("lang", &value)),
                "server" if value.is_empty() => {}
                _ => launch.set(&name, &value)?,
            }
        }
        let ids = launch.puzzles.iter().map(|puzzle| puzzle.id.into());
        launch.homework = Task::find(text, ids.collect())
            .transpose()
            .map_err(LaunchError::Homework)?;
        Ok(launch)
    }

    /// Gives the setting called `name` a value.
    ///
    /// # Errors
    /// If the setting cannot take that value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), LaunchError> {
        let value = value.trim();
        match name {
            "variant" => self.variant = Some(value.parse().map_err(invalid("variant"))?),
            "level" => self.level = Some(value.parse().map_err(invalid("level"))?),
            "position" => self.position = Some(value.parse().map_err(invalid("position"))?),
            "seed" => self.seed = Some(value.parse().map_err(invalid("seed"))?),
            "room" => self.room = Some(Invitation::find(value)?),
            "tournament" | "watch" => {
                self.hall_key = hall_key(value)?;
                self.hall = Some(Invitation::find(value)?);
            }
            "server" => self.server = Some(value.parse().map_err(invalid("server"))?),
            "moves" => self.moves = Some(parse_moves(value).map_err(invalid("moves"))?),
            "puzzle" => self.puzzles = puzzles(value).map_err(invalid("puzzle"))?,
            "lang" => {
                let tags = Vec::from_iter(Locale::all().iter().map(|locale| locale.tag));
                let unknown = || invalid("lang")(format!("choose {}", tags.join(" or ")));
                self.language = Some(Locale::find(Locale::all(), value).ok_or_else(unknown)?.tag);
            }
            "side" => {
                self.side = Some(match value.to_ascii_lowercase().as_str() {
                    "south" | "s" => Side::South,
                    "north" | "n" => Side::North,
                    _ => return Err(invalid("side")("choose south or north")),
                });
            }
            "vs" => {
                self.by_turns = value.eq_ignore_ascii_case("turns");
                self.against = Some(match value.to_ascii_lowercase().as_str() {
                    "computer" => Against::Computer,
                    "person" => Against::Person,
                    "friend" | "turns" => Against::Friend,
                    _ => return Err(invalid("vs")("choose computer, person, friend or turns")),
                });
            }
            _ => {}
        }
        Ok(())
    }

    /// A game on these terms, from any position that is asked for.
    ///
    /// # Errors
    /// If that position is on another game's board.
    pub fn first_game(&self, terms: Terms) -> Result<Game, LaunchError> {
        let start = self.position.unwrap_or(terms.start());
        Game::try_from_position(terms.variant, start).map_err(invalid("position"))
    }

    /// The game for the analysis board, if that is asked for.
    ///
    /// # Errors
    /// If a move is illegal, or the position is another game's.
    pub fn analysis(&self) -> Result<Option<Game>, LaunchError> {
        let Some(moves) = &self.moves else {
            return Ok(None);
        };
        let mut game = self.first_game(Terms::casual(self.variant.unwrap_or_default()))?;
        game.play_all(&format_moves(moves))
            .map_err(invalid("moves"))?;
        Ok(Some(game))
    }

    /// Who the game that this asks for is against, if it asks for one.
    pub fn opponent(&self) -> Option<Against> {
        let describes_a_game =
            self.variant.is_some() || self.level.is_some() || self.position.is_some();
        let is_to_study = self.moves.is_some() || !self.puzzles.is_empty();
        let implied = (describes_a_game && !is_to_study).then_some(Against::Computer);
        self.against.or(implied)
    }
}

fn query_of(link: &str) -> Option<&str> {
    let (_, rest) = link.split_once('?')?;
    rest.split('#').next()
}

/// The `key` in a hall's link.
fn hall_key(link: &str) -> Result<Option<String>, LaunchError> {
    let mut pairs = link.split(['?', '&', ';', '#']);
    let Some(key) = pairs.find_map(|pair| pair.strip_prefix("key=")) else {
        return Ok(None);
    };
    let is_after_key = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    match key.split(is_after_key).next() {
        Some(key) if mangala_hall::is_key(key) => Ok(Some(key.into())),
        _ => Err(invalid("key")("it is cut short or damaged")),
    }
}

/// The puzzles whose ids are listed, with commas between them.
fn puzzles(ids: &str) -> Result<Vec<&'static Puzzle>, String> {
    if ids.split(',').count() > Launch::MAX_PUZZLES {
        return Err(format!("a set has at most {}", Launch::MAX_PUZZLES));
    }
    let find = |id: &str| {
        let found = mangala_coach::puzzle(&id.trim().to_ascii_lowercase());
        found.ok_or_else(|| format!("this version has no puzzle {id:.40}"))
    };
    ids.split(',').map(find).collect()
}
