//! Homework on its way to the pupils, and back. Neither link holds a pupil's name.

use std::fmt;

use mangala_fragment::{LinkError, decode, encode};
use serde::{Deserialize, Serialize};

use crate::{
    homework::{HomeworkId, Task},
    outcome::Outcome,
};

const VERSION: u8 = 1;

/// What a task's fragment holds. The query has its puzzles, which an older app opens as a set.
#[derive(Serialize, Deserialize)]
struct TaskHeading {
    id: HomeworkId,
    title: String,
    day: u32,
    /// Tells a list of puzzles that has been changed.
    check: u32,
}

fn check_of(puzzles: &[String]) -> u32 {
    crc32fast::hash(puzzles.concat().as_bytes())
}

impl Task {
    /// What its link's fragment begins with.
    pub const FRAGMENT: &str = "#homework=";

    /// Its link, from the query on.
    pub fn link(&self) -> String {
        let heading = TaskHeading {
            id: self.id,
            title: self.title.clone(),
            day: self.day,
            check: check_of(&self.puzzles),
        };
        let code = encode(VERSION, &heading);
        format!("?puzzle={}{}{code}", self.puzzles.join(","), Self::FRAGMENT)
    }

    /// The task of the last such link in a message, whose query names these `puzzles`.
    pub fn find(text: &str, puzzles: Vec<String>) -> Option<Result<Self, LinkError>> {
        let (_, code) = text.rsplit_once(Self::FRAGMENT)?;
        Some(decode(VERSION, code).and_then(
            |TaskHeading {
                 id,
                 title,
                 day,
                 check,
             }| {
                let is_whole = !puzzles.is_empty() && check == check_of(&puzzles);
                (is_whole.then_some(Self {
                    id,
                    title,
                    day,
                    puzzles,
                }))
                .ok_or(LinkError::Damaged)
            },
        ))
    }
}

/// What a pupil sends to the teacher. It prints as a link's fragment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// What it is an answer to.
    pub homework: HomeworkId,
    /// The pupil's number in the class.
    pub number: u16,
    /// One for each puzzle.
    pub outcomes: Vec<Outcome>,
}

impl Answer {
    /// What its fragment begins with.
    pub const FRAGMENT: &str = "#answer=";

    /// Tells it from the other answers to its homework.
    pub(crate) fn digest(&self) -> u32 {
        crc32fast::hash(encode(VERSION, self).as_bytes())
    }

    /// Every such link in a message, or in a whole chat.
    pub fn all_in(text: &str) -> impl Iterator<Item = Result<Self, LinkError>> {
        let codes = text.split(Self::FRAGMENT).skip(1);
        codes.map(|code| decode(VERSION, code))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", Self::FRAGMENT, encode(VERSION, self))
    }
}
