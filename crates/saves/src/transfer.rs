//! The history as game records, to carry to another device or another program.

use mangala_engine::Level;
use mangala_records::Record;
use mangala_rules::Side;

use crate::{Finished, Opponent, finished::GAME};

/// Our own tags, which make a record the player's game again when it comes back.
const PLAYER: &str = "MangalaPlayer";
const OPPONENT: &str = "MangalaOpponent";
const ENDED: &str = "MangalaEnded";
const NAMES: [&str; 2] = ["South", "North"];

impl Finished {
    /// The game as a record that [`Finished::from_record`] reads back whole.
    pub fn to_record(&self) -> Record {
        let mut record = self.bare_record();
        if let Some((side, opponent)) = self.played {
            let (year, month, day) = self.date();
            record
                .tags
                .set("Date", &format!("{year}.{month:02}.{day:02}"));
            record.tags.set(PLAYER, &side.to_string());
            record.tags.set(OPPONENT, &opponent_name(opponent));
            // They are taken out again on import, and only a named game says that they are ours.
            for (tag, name) in names(side, opponent, self.names()).filter(|_| self.name().is_some())
            {
                record.tags.set(tag, &name);
            }
        }
        record.tags.set(ENDED, &self.ended_at.to_string());
        record
    }

    /// A record as a game of the history. One that is not ours is dated `now`, in seconds since 1970.
    pub fn from_record(Record { set, mut tags }: Record, now: u64) -> Self {
        let (side, opponent) = (tags.remove(PLAYER), tags.remove(OPPONENT));
        let side = Side::ALL
            .into_iter()
            .find(|it| Some(it.to_string()) == side);
        let mut opponents = (Level::ALL.map(Opponent::Computer).into_iter())
            .chain([Opponent::Person, Opponent::Friend]);
        let played = side.zip(opponents.find(|&it| Some(opponent_name(it)) == opponent));
        if played.is_some() {
            let is_named = tags.get(GAME).is_some();
            for tag in ["Date"].iter().chain(NAMES.iter().filter(|_| is_named)) {
                tags.remove(tag);
            }
        }
        let ended_at = tags.remove(ENDED).and_then(|seconds| seconds.parse().ok());
        let mut game = Self {
            ended_at: ended_at.unwrap_or(now),
            played,
            tags: Vec::new(),
            set: set.clone(),
        };
        game.take_record(Record { set, tags });
        game
    }

    /// The same game as somebody else's, which counts in no result.
    #[must_use]
    pub fn disowned(mut self) -> Self {
        let mut record = self.bare_record();
        if let Some((side, opponent)) = self.played.take() {
            names(side, opponent, self.names()).for_each(|(tag, name)| record.tags.set(tag, &name));
            // Nothing else tells it from another game with the same moves.
            let name = record.tags.remove(GAME);
            record
                .tags
                .set(GAME, &name.unwrap_or_else(|| self.ended_at.to_string()));
        }
        self.take_record(record);
        self
    }

    /// Undoes [`Finished::disowned`], for a game that is known to be the player's.
    pub(crate) fn reclaimed(mut self, played: (Side, Opponent)) -> Self {
        let is_dated = self.family().is_none();
        self.tags
            .retain(|(tag, _)| !(NAMES.contains(&tag.as_str()) || is_dated && tag == GAME));
        self.played = Some(played);
        self
    }
}

/// The tags that name the players, for readers that know none of ours.
fn names(
    side: Side,
    opponent: Opponent,
    given: [Option<&str>; 2],
) -> impl Iterator<Item = (&'static str, String)> + use<> {
    let mut names = match opponent {
        Opponent::Computer(level) => ["Player".into(), format!("Computer {level}")],
        Opponent::Person => ["Player 1", "Player 2"].map(String::from),
        Opponent::Friend => ["Player", "Friend"].map(String::from),
    };
    for (name, given) in names.iter_mut().zip(given) {
        given.into_iter().for_each(|given| *name = given.into());
    }
    names.rotate_left(side.index());
    NAMES.into_iter().zip(names)
}

fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("computer {level}"),
        Opponent::Person => "person".into(),
        Opponent::Friend => "friend".into(),
    }
}
