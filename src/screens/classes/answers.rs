//! What has come back of one homework: a grid of pupils and puzzles.

use std::ops::Range;

use bevy::prelude::*;
use mangala_class::{Homework, HomeworkId, Outcome};

use super::{
    class::answered,
    sheets,
    teaching::{Tab, Teaching},
};
use crate::{
    language::{Words, isolated, say},
    pace::Phase,
    screens::homework::{opens_puzzle, outcome_look},
    theme::{Icon, Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{
        COLUMN, ColumnPage, Confirm, Go, PageTop, Screen, Ui, names, paper::sheet_buttons, paste,
        readout, share_link,
    },
};

pub(super) fn plugin(app: &mut App) {
    Screen::Answers.runs(app, Phase::Draw, show);
}

const WIDEST: f32 = 900.0;
const GAP: f32 = 3.0;
/// The least width of the names, at the normal size of text.
const NAMES: f32 = 100.0;

/// Shows a homework of the class that is open.
pub(super) fn open(world: &mut World, id: HomeworkId) {
    if let Some(mut teaching) = world.get_resource_mut::<Teaching>() {
        (teaching.tab, teaching.homework, teaching.first_puzzle) = (Tab::Homework, id, 0);
        world.trigger(Go(Screen::Answers));
    }
}

pub(super) fn solved_in_words(words: &Words, homework: &Homework, number: u16) -> String {
    let Some(outcomes) = homework.answer(number) else {
        return say!(words, "answer-none");
    };
    let solved = outcomes.iter().filter(|own| own.is_solved());
    let at_once = solved.clone().filter(|own| !own.was_missed()).count();
    say!(
        words,
        "answer-solved",
        done = solved.count(),
        total = outcomes.len(),
        at_once
    )
}

/// What the grid and its sheet have for an outcome. A try is counted only if it solved the puzzle.
pub(super) fn mark(outcome: Outcome) -> String {
    match (outcome.is_solved(), outcome.is_hinted()) {
        (true, true) => "?".into(),
        (true, false) => outcome.tries().to_string(),
        _ if outcome.was_missed() => "×".into(),
        _ => String::new(),
    }
}

fn show(mut ui: Ui, If(teaching): If<Res<Teaching>>) {
    let class = teaching.class();
    let id = teaching.homework;
    let Some(homework) = class.find_homework(id) else {
        return ui.plain_page("homework", []);
    };
    let task = &homework.task;
    let missing = Vec::from_iter(
        homework
            .missing()
            .map(|number| isolated(class.name(number))),
    );
    let missing = (!missing.is_empty()).then(|| {
        let text = say!(
            ui.words,
            "answers-missing",
            names = names::shortened(&missing.join(", "), 160)
        );
        readout("answers-missing", text, TextStyle::Small)
            .ink(MIST)
            .breakable()
    });
    let summary = readout(
        "answers-summary",
        answered(&ui.words, homework),
        TextStyle::Strong,
    );
    let hardest = homework.hardest().map(|place| {
        let detail = say!(
            ui.words,
            "answers-hardest-line",
            number = place + 1,
            count = homework.misses(place)
        );
        ui.entry("answers-hardest", Icon::Puzzle, detail)
            .does(opens_puzzle(task, place, Screen::Answers))
    });

    let width = (2.5 * NAMES + task.puzzles.len() as f32 * (TOUCH + GAP)).clamp(COLUMN, WIDEST);
    let room = ui.fit(width) - NAMES * ui.viewport.text_scale;
    let page = ColumnPage::new(
        teaching.first_puzzle,
        (room / (TOUCH + GAP)) as usize,
        task.puzzles.len(),
    );
    let pager = page.pager(&ui, page.shown.len(), |world, first| {
        if let Some(mut teaching) = world.get_resource_mut::<Teaching>() {
            teaching.first_puzzle = first;
        }
    });
    let headings = page.shown.clone().map(|place| {
        let label = say!(
            ui.words,
            "puzzle-of-set",
            number = place + 1,
            total = task.puzzles.len()
        );
        cell((place + 1).to_string(), RAISED, IVORY)
            .control(Role::Button, format!("answers-puzzle-{}", place + 1), label)
            .does(opens_puzzle(task, place, Screen::Answers))
    });
    let headings = Widget::row()
        .gap(GAP)
        .child(Widget::default().grow())
        .children(headings);
    let pupils = Vec::from_iter(homework.pupils());
    let rows = ui.long_list("answers", pupils.len(), GAP, |index| {
        row(
            &ui,
            homework,
            pupils[index],
            class.name(pupils[index]),
            page.shown.clone(),
        )
    });
    let grid = Widget::column().gap(GAP).children([headings, rows]);

    let resend = ui
        .plain("homework-resend", Icon::Share)
        .does(share_link(task.link()));
    let tools = buttons(
        sheet_buttons(&ui, "sheet", sheets::answers)
            .into_iter()
            .chain([resend]),
    );
    let body = [card().child(summary).children(missing)]
        .into_iter()
        .chain(hardest)
        .chain(pager);
    let body = Vec::from_iter(body.chain([grid, caption(ui.say("answers-key")), tools]));
    let delete = Confirm::new("homework-delete", move |world| {
        Teaching::change(world, |class| class.delete_homework(id));
        world.trigger(Go(Screen::Class));
    });
    let top = PageTop {
        action: Some(ui.icon("homework-delete", Icon::Bin).opens(delete)),
        ..PageTop::new(names::title(&ui.words, &task.title, "homework"), ui.back())
    };
    let paste = ui
        .button("answers-paste", Tone::Main, Icon::Paste)
        .shortcut(Shortcut::Paste)
        .does(paste);
    ui.page_of_width(width, top, body, Some(paste));
}

fn cell(text: String, fill: Color, ink: Color) -> Widget {
    let text = Widget::text(text, TextStyle::Numeral(17.0)).ink(ink);
    Widget::row()
        .centred()
        .square(TOUCH)
        .round(10.0)
        .fill(fill)
        .child(text)
}

/// A tap on an answer offers to forget it.
fn row(ui: &Ui, homework: &Homework, number: u16, name: &str, shown: Range<usize>) -> Widget {
    let id = format!("answer-{number}");
    let label = format!(
        "{number}. {name}. {}",
        solved_in_words(&ui.words, homework, number)
    );
    let name = Widget::text(
        format!("{number}. {}", names::shortened(name, 24)),
        TextStyle::Small,
    );
    let row = touchable(Widget::row().gap(GAP));
    let Some(outcomes) = homework.answer(number) else {
        let name = name.ink(MIST).grow().breakable();
        return row
            .children([name, caption(ui.say("answer-none"))])
            .control(Role::Text, id, label);
    };
    let cells = outcomes
        .iter()
        .skip(shown.start)
        .take(shown.len())
        .map(|&outcome| {
            let (_, fill, ink) = outcome_look(&ui.words, outcome);
            cell(mark(outcome), fill, ink)
        });
    let homework = homework.task.id;
    let forget = Confirm::new("answer-forget", move |world| {
        Teaching::change(world, |class| class.forget_answer(homework, number));
    });
    row.child(name.grow().breakable())
        .children(cells)
        .control(Role::Button, id, label)
        .opens(forget)
}
