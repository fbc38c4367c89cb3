//! Takes in pupils' answers, one or a whole chat's worth, for whichever classes they are.

use std::collections::BTreeSet;

use bevy::prelude::*;
use mangala_class::{Answer, AnswerError, LinkError};
use mangala_saves::{Library, SavedClass};

use super::{answers, teaching::Teaching};
use crate::{
    language::{Words, say},
    saving::Saves,
    ui::{Screen, ScreenStack, Toast, counted, names},
};

/// What became of the answers.
#[derive(Default)]
struct Tally {
    /// Each pupil counts once for a homework, however often they have sent it.
    new: BTreeSet<(u64, u16)>,
    known: BTreeSet<(u64, u16)>,
    /// Numbers that nobody in the class has.
    strangers: BTreeSet<u16>,
}

/// Says what came of them, and shows the homework of the last that is for a class here.
pub fn collect_answers(world: &mut World, links: Vec<Result<Answer, LinkError>>) {
    let saves = world.resource::<Saves>();
    let mut classes = saves.read(Library::documents::<SavedClass>);
    let answers = || links.iter().flatten();
    let is_for =
        |saved: &SavedClass, answer: &Answer| saved.class.find_homework(answer.homework).is_some();
    classes.retain(|saved| answers().any(|answer| is_for(saved, answer)));
    let mut tally = Tally::default();
    for saved in &mut classes {
        saves.change(saved, world.resource(), |saved| {
            for answer in answers() {
                // One link is opened on purpose, but a chat still has those that were forgotten.
                if links.len() == 1 {
                    saved.class.pardon(answer);
                }
                let key = (answer.homework.0, answer.number);
                match saved.class.take_answer(answer) {
                    Ok(true) => tally.new.insert(key),
                    Ok(false) => tally.known.insert(key),
                    Err(AnswerError::NoSuchPupil(number)) => tally.strangers.insert(number),
                    Err(AnswerError::OtherHomework) => continue,
                };
            }
        });
    }

    let class_of = |answer: &Answer| classes.iter().find(|saved| is_for(saved, answer));
    let newer = links
        .iter()
        .filter(|link| **link == Err(LinkError::Newer))
        .count();
    let words = world.resource::<Words>();
    let taken = counted(
        words,
        [
            ("answers-new", tally.new.len()),
            ("answers-known", tally.known.difference(&tally.new).count()),
        ],
    );
    let mut refused = counted(
        words,
        [
            (
                "answers-other",
                answers()
                    .filter(|answer| class_of(answer).is_none())
                    .count(),
            ),
            ("answers-damaged", links.len() - answers().count() - newer),
            ("answers-newer", newer),
        ],
    );
    if !tally.strangers.is_empty() {
        let numbers = Vec::from_iter(tally.strangers.iter().map(u16::to_string)).join(", ");
        refused.push(say!(
            words,
            "answers-strangers",
            numbers = names::shortened(&numbers, 60)
        ));
    }
    if let Some((saved, id)) = answers()
        .rev()
        .find_map(|answer| Some((class_of(answer)?.clone(), answer.homework)))
    {
        world.insert_resource(Teaching::open(world.resource(), saved));
        answers::open(world, id);
    }
    // The change of screen would take a correction away.
    world.flush();
    let toast = match world.resource::<ScreenStack>().top() {
        _ if refused.is_empty() => Toast::Passing,
        Screen::Answers => Toast::Correction,
        _ => Toast::Important,
    };
    world.trigger(toast([taken, refused].concat().join(" ")));
}
