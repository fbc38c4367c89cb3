//! One class: its pupils, its homework and its season, as three tabs.

use bevy::prelude::*;
use mangala_class::Homework;
use mangala_tournament::{Entrant, Grouping, PlayerError, names_in_order};

use super::{
    answers, assigning, sheets,
    teaching::{Tab, Teaching},
};
use crate::{
    language::{Words, say},
    pace::Phase,
    screens::{class_list, tournament::begin_with_class},
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{
        COLUMN, Field, Go, PageTop, Screen, Toast, Ui, counted, labelled,
        names::{self, LONGEST_TITLE},
        paper::sheet_buttons,
    },
};

pub(super) fn plugin(app: &mut App) {
    let leave = |mut commands: Commands| commands.trigger(Go(Screen::Classes));
    Screen::Class.runs(
        app,
        Phase::Think,
        leave.run_if(not(resource_exists::<Teaching>)),
    );
    Screen::Class.runs(app, Phase::Draw, show);
}

/// Adds pupils to the class that is open, and gives the notice of that. A class with no title takes
/// that of their classes.
pub fn add_pupils(world: &mut World, entrants: Vec<Entrant>) -> Result<Toast, PlayerError> {
    let mut classes = names_in_order(entrants.iter().map(|own| own.groups.get(Grouping::Class)));
    classes.retain(|name| !name.is_empty());
    let title = names::shortened(&classes.join(", "), LONGEST_TITLE - 1);
    let added = Teaching::change(world, |class| {
        let added = class.add_all(entrants)?;
        if class.title.is_empty() {
            class.title = title;
        }
        Ok(added)
    });
    let added = added.transpose()?.unwrap_or_default();
    let counts = [("pupils-added", added.new), ("pupils-known", added.known)];
    let notice = counted(world.resource(), counts).join(" ");
    Ok(if added.known > 0 {
        Toast::Important(notice)
    } else {
        Toast::Passing(notice)
    })
}

fn show(mut ui: Ui, If(teaching): If<Res<Teaching>>, preview: Option<Res<class_list::Preview>>) {
    if let Some(preview) = preview {
        return class_list::show(&mut ui, &preview);
    }
    let class = teaching.class();
    let (body, footer) = match teaching.tab {
        Tab::Pupils => (pupils(&ui, &teaching), new_tournament(&ui)),
        Tab::Homework => (
            homework(&ui, &teaching),
            ui.button("homework-new", Tone::Main, Icon::Plus)
                .does(assigning::begin),
        ),
        Tab::Season => (season(&ui, &teaching), new_tournament(&ui)),
    };
    let group = ui.say("history-tab");
    let tabs = [
        ("pupils", Tab::Pupils),
        ("homework", Tab::Homework),
        ("season", Tab::Season),
    ];
    let tabs = ui.named("tab", tabs).map(|(name, label, tab)| {
        sized_choice(
            format!("tab-{name}"),
            &group,
            label,
            TextStyle::Numeral(15.0),
            tab == teaching.tab,
        )
        .changes(move |teaching: &mut Teaching| teaching.tab = tab)
    });
    let rename = Field::line("class-title", LONGEST_TITLE, |world, title| {
        Teaching::change(world, |class| class.title = title);
    });
    let title = names::title(&ui.words, &class.title, "class");
    let top = PageTop {
        title: labelled(&ui.words, teaching.saved.stamp.copy, title),
        back: ui.back(),
        action: Some(
            ui.icon("class-title", Icon::Pencil)
                .does(rename.holding(&class.title).opens()),
        ),
        tabs: Some(choices(tabs)),
    };
    let body = Widget::column()
        .gap(14.0)
        .children(body)
        .key((teaching.tab as u8).to_string());
    let footer = footer.only_if(!class.pupils().is_empty());
    ui.page_of_width(1.5 * COLUMN, top, [body], Some(footer));
}

fn new_tournament(ui: &Ui) -> Widget {
    ui.button("tournament-new", Tone::Main, Icon::Trophy)
        .does(|world| {
            if let Some(teaching) = world.get_resource::<Teaching>() {
                begin_with_class(world, teaching.saved.clone());
            }
        })
}

/// The entry that opens a pupil's page, with a `figure` before their name.
fn pupil_entry(teaching: &Teaching, number: u16, figure: String, details: Vec<String>) -> Widget {
    let lead = Widget::text(figure, TextStyle::Numeral(16.0))
        .ink(GOLD)
        .rigid();
    let lead = lead.style(|node| node.min_width = px(22));
    let detail = (!details.is_empty()).then(|| details.join(" · "));
    let entry = entry(
        &format!("pupil-{number}"),
        lead,
        teaching.class().name(number).into(),
        detail,
    );
    entry.breakable().does(move |world| {
        if let Some(mut teaching) = world.get_resource_mut::<Teaching>() {
            teaching.pupil = number;
            world.trigger(Go(Screen::Pupil));
        }
    })
}

fn pupils(ui: &Ui, teaching: &Teaching) -> Vec<Widget> {
    let pupils = Vec::from_iter(teaching.class().pupils());
    let add = buttons(class_list::add_buttons(ui, add_pupils));
    if pupils.is_empty() {
        return vec![caption(ui.say("class-empty")), add];
    }
    let rows = ui.long_list("class", pupils.len(), 6.0, |index| {
        let (&number, pupil) = pupils[index];
        pupil_entry(
            teaching,
            number,
            number.to_string(),
            names::groups(&pupil.groups),
        )
    });
    vec![
        add,
        caption(ui.say("class-numbers")),
        rows,
        buttons(sheet_buttons(ui, "sheet", sheets::pupils)),
    ]
}

fn homework(ui: &Ui, teaching: &Teaching) -> Vec<Widget> {
    let all = teaching.class().homework();
    if all.is_empty() {
        return vec![caption(ui.say("homework-none"))];
    }
    let rows = ui.long_list("homework", all.len(), 6.0, |index| {
        let homework = &all[index];
        let id = homework.task.id;
        let title = names::title(&ui.words, &homework.task.title, "homework");
        let lead = Widget::icon(Icon::Puzzle, 24.0, GOLD);
        let row = entry(
            &format!("homework-{index}"),
            lead,
            title,
            Some(answered(&ui.words, homework)),
        );
        row.breakable().does(move |world| answers::open(world, id))
    });
    vec![rows]
}

/// When it is due, and how many have answered.
pub(super) fn answered(words: &Words, homework: &Homework) -> String {
    let total = homework.pupils().len();
    let done = total - homework.missing().count();
    say!(
        words,
        "answers-summary",
        date = names::day(words, homework.task.day),
        done,
        total
    )
}

fn season(ui: &Ui, teaching: &Teaching) -> Vec<Widget> {
    let table = teaching.table();
    let rows = ui.long_list("season", table.len(), 6.0, |index| {
        let (place, number) = table[index];
        let mut details = vec![form_in_words(&ui.words, teaching, number)];
        details.extend(names::groups(&teaching.class().pupils()[&number].groups));
        pupil_entry(
            teaching,
            number,
            place.map_or("–".into(), |place| place.to_string()),
            details,
        )
    });
    vec![
        caption(ui.say("season-about")),
        rows,
        buttons(sheet_buttons(ui, "sheet", sheets::season)),
    ]
}

pub(super) fn form_in_words(words: &Words, teaching: &Teaching, number: u16) -> String {
    let form = teaching.form(number);
    let points = names::points(form.half_points);
    say!(
        words,
        "season-form",
        rating = form.rating().to_string(),
        points,
        matches = form.matches
    )
}
