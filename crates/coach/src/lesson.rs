use std::sync::LazyLock;

use mangala_rules::{Game, Pit, Position, Variant};
use serde::Deserialize;

/// A few tasks that teach one rule, or one way to play well.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Lesson {
    /// Never changes, so progress can be saved under it: `mangala-sowing`.
    pub id: String,
    /// The id of its title in `lessons.ftl`.
    pub title: String,
    /// Whether it is about playing well. Those come after all that are about the rules.
    #[serde(default, rename = "skill")]
    pub is_skill: bool,
    /// In the order they are set.
    pub tasks: Vec<Task>,
}

/// One move for the learner to make, as South.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Task {
    /// The game it is played in.
    #[serde(skip)]
    pub variant: Variant,
    /// What the board shows.
    pub position: Position,
    /// The pits that do what is asked.
    pub accepted: Vec<Pit>,
    /// Whether the pit to play is shown, rather than to be found. The instruction then calls it
    /// "the marked pit", because a beginner takes a pit's number for its count.
    #[serde(default, rename = "pointed")]
    pub is_pointed: bool,
    /// What North plays after an accepted move, before the words of success. Usually nothing.
    #[serde(default)]
    pub reply: Vec<Pit>,
    /// The rule that an accepted move shows.
    pub shows: Rule,
    /// The id in `lessons.ftl` of what to do.
    pub instruction: String,
    /// The id in `lessons.ftl` of what to say when it is done.
    pub success: String,
}

/// A rule, or a way to play well, that a task shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// One stone stays in the pit played.
    LeaveOne,
    /// A single stone moves on.
    SingleStone,
    /// Kalah and Oware: the pit played is emptied.
    TakeAll,
    /// A sowing passes through the mover's store into the other row.
    OwnStore,
    /// A sowing passes over the opponent's store.
    SkipStore,
    /// Oware: a sowing of twelve or more passes over its own pit.
    SkipOrigin,
    /// The last stone in the store earns another move.
    ExtraTurn,
    /// The even capture.
    EvenCapture,
    /// The empty-pit capture.
    EmptyPitCapture,
    /// Oware: the capture of two or three.
    TwoOrThree,
    /// Oware: the capture of several pits.
    Chain,
    /// Oware: an opponent with no seeds must be given some.
    Feeding,
    /// Oware: taking everything takes nothing.
    GrandSlam,
    /// The game ends when a row is empty.
    EmptyRow,
    /// The game ends when a store holds most of the seeds.
    Majority,
    /// Oware: the game ends when the player to move cannot.
    NoMove,
    /// The game ends when the opponent is to move, and has no seeds.
    NoReply,
    /// A sowing goes right round, and through its own pit.
    Lap,
    /// Togyzkumalak: three stones make a tuzdyk.
    Tuzdyk,
    /// Togyzkumalak: what falls into a tuzdyk goes to its owner.
    Collection,
    /// The move begins the longest run of extra turns.
    LongestRun,
    /// The move leaves the opponent nothing to capture.
    Guard,
    /// The move wins the ending, however the opponent plays.
    Race,
}

impl Task {
    /// The task's position, ready to play.
    pub fn game(&self) -> Game {
        Game::from_position(self.variant, self.position)
    }

    /// Whether playing `pit` does what is asked.
    pub fn accepts(&self, pit: Pit) -> bool {
        self.accepted.contains(&pit)
    }
}

/// A game's lessons, in the order to take them.
pub fn lessons(variant: Variant) -> &'static [Lesson] {
    static LESSONS: LazyLock<[Vec<Lesson>; Variant::ALL.len()]> =
        LazyLock::new(|| Variant::ALL.map(load));
    &LESSONS[variant as usize]
}

fn load(variant: Variant) -> Vec<Lesson> {
    let file = crate::variants::files(variant).lessons;
    let mut lessons: Vec<Lesson> = serde_json::from_str(file).expect("the tests read every lesson");
    for task in lessons.iter_mut().flat_map(|lesson| &mut lesson.tasks) {
        task.variant = variant;
    }
    lessons
}
