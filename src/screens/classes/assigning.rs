//! Setting homework: a title, a day, the puzzles, and who is to do them.

use std::collections::BTreeSet;

use bevy::prelude::*;
use mangala_class::{HomeworkId, Task};
use mangala_coach::Puzzle;

use super::{answers, teaching::Teaching};
use crate::{
    calendar::Today,
    language::say,
    pace::Phase,
    platform::entropy,
    screens::{puzzles::Picking, roll::Roll},
    theme::{Icon, parts::*},
    ui::{
        Field, Go, Screen, Ui,
        names::{self, LONGEST_TITLE},
        share_link,
    },
};

pub(super) fn plugin(app: &mut App) {
    Screen::Assigning.runs(app, Phase::Draw, show);
}

/// The days that pupils have, unless the teacher says otherwise.
const USUAL_DAYS: u32 = 7;

/// The homework that is being set.
#[derive(Resource)]
struct Draft {
    title: String,
    day: u32,
    puzzles: Vec<&'static Puzzle>,
    pupils: BTreeSet<u16>,
}

pub(super) fn begin(world: &mut World) {
    let Some(teaching) = world.get_resource::<Teaching>() else {
        return;
    };
    world.insert_resource(Draft {
        title: String::new(),
        day: world.resource::<Today>().local + USUAL_DAYS,
        puzzles: Vec::new(),
        pupils: teaching.class().pupils().keys().copied().collect(),
    });
    world.trigger(Go(Screen::Assigning));
}

fn edit(world: &mut World, change: impl FnOnce(&mut Draft)) {
    if let Some(mut draft) = world.get_resource_mut::<Draft>() {
        change(&mut draft);
    }
}

fn show(mut ui: Ui, If(draft): If<Res<Draft>>, If(teaching): If<Res<Teaching>>, today: Res<Today>) {
    let title = Field::line("tournament-title", LONGEST_TITLE, |world, title| {
        edit(world, |draft| draft.title = title)
    });
    let numbers = Vec::from_iter(draft.puzzles.iter().map(|own| own.number().to_string()));
    let numbers = names::shortened(&numbers.join(", "), 80);
    let puzzles = say!(
        ui.words,
        "homework-puzzles-line",
        count = draft.puzzles.len(),
        numbers
    );
    let total = teaching.class().pupils().len();
    let pupils = say!(ui.words, "puzzles-solved", done = draft.pupils.len(), total);
    let due = say!(
        ui.words,
        "homework-day",
        date = names::day(&ui.words, draft.day)
    );
    let days = [
        (draft.day > today.local).then(|| draft.day - 1),
        Some(draft.day + 1),
    ];
    let body = [
        (ui.entry(
            "tournament-title",
            Icon::Pencil,
            names::title(&ui.words, &draft.title, "homework"),
        ))
        .does(title.holding(&draft.title).opens()),
        ui.entry("homework-puzzles", Icon::Puzzle, puzzles)
            .does(pick_puzzles),
        ui.entry("homework-pupils", Icon::People, pupils)
            .does(call_roll),
        ui.stepper("homework-day", due, days, |world, day| {
            edit(world, |draft| draft.day = day)
        }),
        caption(ui.say("homework-new-about")),
    ];
    let send = ui.button("homework-set", Tone::Main, Icon::Share).does(set);
    let send = send.only_if(!draft.puzzles.is_empty());
    ui.page(ui.say("homework-new"), ui.back(), body, Some(send));
}

fn pick_puzzles(world: &mut World) {
    let Some(draft) = world.get_resource::<Draft>() else {
        return;
    };
    Picking::open(
        world,
        draft.puzzles.clone(),
        "puzzles-take",
        |world, puzzles| {
            edit(world, |draft| draft.puzzles = puzzles);
            world.trigger(Go(Screen::Assigning));
        },
    );
}

fn call_roll(world: &mut World) {
    let Some((draft, teaching)) =
        (world.get_resource::<Draft>()).zip(world.get_resource::<Teaching>())
    else {
        return;
    };
    let (ticked, class) = (draft.pupils.clone(), teaching.saved.clone());
    Roll::open(
        world,
        &[class],
        |pupil| Some(ticked.contains(&pupil.number)),
        |world, ticked| {
            let numbers = ticked
                .iter()
                .filter_map(|entrant| Some(entrant.pupil?.number));
            edit(world, |draft| draft.pupils = numbers.collect());
            world.trigger(Go(Screen::Assigning));
        },
    );
}

/// The draft is used up, so a double tap sets it once.
fn set(world: &mut World) {
    let Some(Draft {
        title,
        day,
        puzzles,
        pupils,
    }) = world.remove_resource()
    else {
        return;
    };
    let id = HomeworkId(entropy());
    let puzzles = puzzles.iter().map(|puzzle| puzzle.id.into()).collect();
    let task = Task {
        id,
        title,
        day,
        puzzles,
    };
    let share = share_link(task.link());
    Teaching::change(world, |class| class.set_homework(task, pupils));
    share(world);
    answers::open(world, id);
}
