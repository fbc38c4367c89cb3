use mangala_room::{HallSecret, Invitation};
use mangala_tournament::{DocumentParts, devices};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Document, MatchId, Stamp, TournamentId, envelope::is_default};

/// A tournament that this device has joined.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinedTournament {
    /// Which one it is, and what it descends from.
    pub stamp: Stamp<TournamentId>,
    /// The way to its hall.
    pub invitation: Invitation,
    /// This device's secret there.
    pub identity: HallSecret,
    /// The name of the teacher's device.
    pub owner: Option<String>,
    /// The last that the teacher's device said of the player.
    pub entry: Option<Box<devices::PupilStatus>>,
    /// What this device has to tell it.
    pub report: devices::PupilReport,
    /// The match that the report is about.
    pub game: Option<MatchId>,
    /// Whether the teacher has closed the hall for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_over: bool,
}

impl Document for JoinedTournament {
    type Id = TournamentId;
    const COLLECTION: &str = "joined";

    fn stamp(&self) -> &Stamp<Self::Id> {
        &self.stamp
    }

    fn stamp_mut(&mut self) -> &mut Stamp<Self::Id> {
        &mut self.stamp
    }

    /// The teacher's device has the truth, so two states never clash.
    fn parts(&self) -> DocumentParts {
        let way = json!((&self.invitation, &self.identity, &self.owner));
        DocumentParts::from([
            ("~way".into(), way),
            ("~entry".into(), json!([&self.entry])),
            ("~report".into(), json!((&self.report, self.game))),
            ("~over".into(), json!(self.is_over)),
        ])
    }

    fn from_parts(stamp: Stamp<Self::Id>, parts: &DocumentParts) -> Option<Self> {
        let (invitation, identity, owner) = Deserialize::deserialize(parts.get("~way")?).ok()?;
        let [entry] = Deserialize::deserialize(parts.get("~entry")?).ok()?;
        let (report, game) = Deserialize::deserialize(parts.get("~report")?).ok()?;
        Some(Self {
            stamp,
            invitation,
            identity,
            owner,
            entry,
            report,
            game,
            is_over: parts.get("~over")?.as_bool()?,
        })
    }
}
