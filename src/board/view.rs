//! How the board is to be shown and played, as its screen decides.

use bevy::prelude::*;
use mangala_engine::Outlook;
use mangala_rules::{Pit, Place, Side};
use mangala_saves::{Chooser, Name, Participant, Participants};

use super::marks::Mark;
use crate::language::{Words, nickname, say};

/// A person's name is cut to this many characters, which fit a line.
const LONGEST_NAME: usize = 14;

/// A participant, as the screen speaks of them.
#[derive(Clone, Default, PartialEq)]
pub struct PlayerView {
    pub name: String,
    /// Whether they are spoken to rather than of.
    pub is_you: bool,
    /// Whether they may tap their pits now, when it is their turn.
    pub may_tap: bool,
}

impl PlayerView {
    pub fn new(words: &Words, participant: &Participant) -> Self {
        let name = match &participant.name {
            Name::Given(name) if name.chars().count() > LONGEST_NAME => {
                name.chars().take(LONGEST_NAME - 1).chain(['…']).collect()
            }
            Name::Given(name) => name.clone(),
            Name::You => say!(words, "you"),
            Name::Computer if let Chooser::Computer(level) = participant.chooser => {
                say!(words, format!("opponent-{level}"))
            }
            Name::Friend => say!(words, "your-friend"),
            Name::Persona(persona) => nickname(words, *persona),
            Name::Player(1) => say!(words, "player-one"),
            Name::Player(_) => say!(words, "player-two"),
            Name::Side(Side::South) => say!(words, "south"),
            Name::Side(Side::North) => say!(words, "north"),
            _ => say!(words, "your-opponent"),
        };
        Self {
            name,
            is_you: participant.name == Name::You,
            may_tap: participant.is_local(),
        }
    }

    /// A message about them.
    pub fn about(&self, words: &Words, id: &str) -> String {
        say!(words, id, who = self.person(), name = self.name.as_str())
    }

    /// What a message's `$who` selects on.
    pub const fn person(&self) -> &'static str {
        if self.is_you { "you" } else { "other" }
    }
}

/// The present screen's choices for the board.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct BoardView {
    /// Whose row is nearest.
    pub near: Side,
    /// The player of the near row, then of the far one.
    pub players: [PlayerView; 2],
    /// Whether the players count the seeds themselves.
    pub hidden_counts: bool,
    /// Whether the pits' own numbers are left out, which a beginner takes for counts. They are
    /// needed only beside words that name a pit.
    pub is_unnumbered: bool,
    /// Whether the far player's labels face them.
    pub face_to_face: bool,
    /// Whether the board is only looked at, so that its pits are not buttons.
    pub watching: bool,
    /// A pit that the coach points at.
    pub pointer: Option<Pit>,
    /// A pit that is about to be played, or that was played here before.
    pub chosen: Option<Pit>,
    /// Any other places that stand out while the seeds lie still. No pit then has its gold ring.
    pub marks: Vec<(Place, Mark)>,
    /// What the pits lead to.
    pub outlooks: Vec<Outlook>,
}

impl BoardView {
    /// A plain board between `participants`.
    pub fn new(words: &Words, participants: &Participants, near: Side) -> Self {
        Self {
            near,
            players: [near, !near].map(|side| PlayerView::new(words, &participants[side])),
            ..default()
        }
    }

    pub fn player(&self, side: Side) -> &PlayerView {
        &self.players[usize::from(side != self.near)]
    }

    /// How a label that belongs to `side` is turned.
    pub fn facing(&self, side: Side) -> Rot2 {
        if self.face_to_face && side != self.near {
            Rot2::PI
        } else {
            Rot2::IDENTITY
        }
    }
}
