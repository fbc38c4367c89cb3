//! The history as game records, to carry to another device or another program.

use chrono::Datelike;
use mangala_engine::Level;
use mangala_records::{Record, Tags};
use mangala_rules::Side;

use crate::{Finished, Matchup, Opponent, finished::GAME};

/// Our own tags, which make a record the player's game again when it comes back.
const PLAYER: &str = "MangalaPlayer";
const OPPONENT: &str = "MangalaOpponent";
const ENDED: &str = "MangalaEnded";
const NAMES: [&str; 2] = ["South", "North"];

impl Finished {
    /// The game as a record that [`Finished::from_record`] reads back whole.
    pub fn to_record(&self) -> Record {
        let mut record = self.bare_record();
        if let Some(played) = self.played {
            let date = self.date();
            let date = format!("{}.{:02}.{:02}", date.year(), date.month(), date.day());
            record.tags.set("Date", &date);
            record.tags.set(PLAYER, &played.side.to_string());
            record.tags.set(OPPONENT, &opponent_name(played.opponent));
            // They are taken out again on import, and only a named game says that they are ours.
            if self.name().is_some() {
                self.name_players(played, &mut record.tags);
            }
        }
        record.tags.set(ENDED, &self.ended_at.to_string());
        record
    }

    /// A record as a game of the history. One that is not ours is dated `now`, in seconds since 1970.
    pub fn from_record(Record { set, mut tags }: Record, now: u64) -> Self {
        let played = take_matchup(&mut tags);
        if played.is_some() {
            tags.remove("Date");
            if tags.get(GAME).is_some() {
                for tag in NAMES {
                    tags.remove(tag);
                }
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
        if let Some(played) = self.played.take() {
            self.name_players(played, &mut record.tags);
            // Nothing else tells it from another game with the same moves.
            let name = record.tags.remove(GAME);
            let name = name.unwrap_or_else(|| self.ended_at.to_string());
            record.tags.set(GAME, &name);
        }
        self.take_record(record);
        self
    }

    /// Undoes [`Finished::disowned`], for a game that is known to be the player's.
    pub(crate) fn reclaimed(mut self, played: Matchup) -> Self {
        let is_dated = self.entry_name().is_none();
        self.tags
            .retain(|(tag, _)| !(NAMES.contains(&tag.as_str()) || is_dated && tag == GAME));
        self.played = Some(played);
        self
    }

    /// Sets the tags that name the players, for readers that know none of ours.
    fn name_players(&self, played: Matchup, tags: &mut Tags) {
        let [player, opponent] = match played.opponent {
            Opponent::Computer(level) => ["Player".into(), format!("Computer {level}")],
            Opponent::Person => ["Player 1", "Player 2"].map(String::from),
            Opponent::Friend => ["Player", "Friend"].map(String::from),
        };
        let given = self.names();
        let mut names = [given[0].unwrap_or(&player), given[1].unwrap_or(&opponent)];
        names.rotate_left(played.side.index());
        for (tag, name) in NAMES.into_iter().zip(names) {
            tags.set(tag, name);
        }
    }
}

fn take_matchup(tags: &mut Tags) -> Option<Matchup> {
    let [side, opponent] = [PLAYER, OPPONENT].map(|tag| tags.remove(tag));
    let is_side = |known: &Side| Some(known.to_string()) == side;
    let is_opponent = |&known: &Opponent| Some(opponent_name(known)) == opponent;
    let computers = Level::ALL.map(Opponent::Computer).into_iter();
    let mut opponents = computers.chain([Opponent::Person, Opponent::Friend]);
    Some(Matchup {
        side: Side::ALL.into_iter().find(is_side)?,
        opponent: opponents.find(is_opponent)?,
    })
}

fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("computer {level}"),
        Opponent::Person => "person".into(),
        Opponent::Friend => "friend".into(),
    }
}
