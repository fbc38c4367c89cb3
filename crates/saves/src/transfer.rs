//! The history as game records, to carry to another device or another program.

use mangala_engine::Level;
use mangala_records::Record;
use mangala_rules::Side;
use time::OffsetDateTime;

use crate::{Finished, Opponent};

/// Our own tags, which make a record the player's game again when it comes back.
const PLAYER: &str = "MangalaPlayer";
const OPPONENT: &str = "MangalaOpponent";
const ENDED: &str = "MangalaEnded";

impl Finished {
    /// The year, month and day on which it ended, in UTC.
    pub fn date(&self) -> (i32, u8, u8) {
        let moment = i64::try_from(self.ended_at).ok();
        let moment = moment.and_then(|seconds| OffsetDateTime::from_unix_timestamp(seconds).ok());
        let (year, month, day) = moment
            .unwrap_or(OffsetDateTime::UNIX_EPOCH)
            .to_calendar_date();
        (year, month.into(), day)
    }

    /// The game as a record that [`Finished::from_record`] reads back whole.
    pub fn to_record(&self) -> Record {
        let mut record = Record {
            set: self.set.clone(),
            tags: self.tags.iter().cloned().collect(),
        };
        if let Some((side, opponent)) = self.played {
            let (year, month, day) = self.date();
            record
                .tags
                .set("Date", &format!("{year}.{month:02}.{day:02}"));
            record.tags.set(PLAYER, &side.to_string());
            record.tags.set(OPPONENT, &opponent_name(opponent));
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
            tags.remove("Date");
        }
        Self {
            ended_at: tags
                .remove(ENDED)
                .and_then(|seconds| seconds.parse().ok())
                .unwrap_or(now),
            played,
            tags: tags
                .iter()
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
            set,
        }
    }
}

fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => format!("computer {level}"),
        Opponent::Person => "person".into(),
        Opponent::Friend => "friend".into(),
    }
}
