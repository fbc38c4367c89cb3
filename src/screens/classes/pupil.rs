//! One pupil's page: who they are, their tournaments and their homework.

use bevy::prelude::*;
use mangala_tournament::MAX_NAME;

use super::{answers, class::form_in_words, teaching::Teaching};
use crate::{
    language::say,
    pace::Phase,
    screens::{class_list::group_entries, tournament::OpenTournament},
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{Confirm, Field, Go, Screen, Ui, names, readout},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Pupil.runs(app, Phase::Draw, show);
}

fn show(mut ui: Ui, If(teaching): If<Res<Teaching>>) {
    let number = teaching.pupil;
    let Some(pupil) = teaching.class().pupils().get(&number) else {
        return ui.plain_page("class", []);
    };
    let rename = Field::line("pupil-rename", MAX_NAME, move |world, name| {
        // An empty name changes nothing.
        Teaching::change(world, |class| class.rename(number, &name).ok());
    });
    let remove = Confirm::new("class-remove", move |world| {
        Teaching::change(world, |class| class.remove(number));
        world.trigger(Go(Screen::Class));
    });
    let groups = group_entries(&ui, &pupil.groups, move |world, grouping, name| {
        Teaching::change(world, |class| class.regroup(number, grouping, name));
    });
    let section = |id: &str, rows: Vec<Widget>| {
        let none = rows.is_empty().then(|| caption(ui.say("pupil-nothing")));
        ui.section(
            &ui.say(id),
            Widget::column().gap(6.0).children(rows).children(none),
        )
    };
    let body = [
        card().children([
            readout(
                "season-form",
                form_in_words(&ui.words, &teaching, number),
                TextStyle::Strong,
            ),
            caption(say!(
                ui.words,
                "homework-as-number",
                number = number.to_string()
            )),
        ]),
        section("tournaments", tournaments(&ui, &teaching)),
        section("tab-homework", homework(&ui, &teaching)),
        section("pupil-groups", groups.into()),
        buttons([
            ui.plain("pupil-rename", Icon::Pencil)
                .does(rename.holding(&pupil.name).opens()),
            ui.plain("class-remove", Icon::Bin).opens(remove),
        ]),
    ];
    ui.page(pupil.name.clone(), ui.back(), body, None);
}

fn tournaments(ui: &Ui, teaching: &Teaching) -> Vec<Widget> {
    let own = (teaching.appearances.iter()).filter(|own| own.number == teaching.pupil);
    Vec::from_iter(own.enumerate().map(|(index, own)| {
        let date = names::day(&ui.words, own.day);
        let points = names::points_in_words(&ui.words, own.placing.half_points);
        let detail = say!(
            ui.words,
            "pupil-placed",
            date,
            place = own.placing.place,
            points
        );
        let title = names::title(&ui.words, &own.title, "tournament");
        let lead = Widget::icon(Icon::Trophy, 24.0, GOLD);
        let entry = entry(&format!("tournament-{index}"), lead, title, Some(detail));
        entry.breakable().sends(OpenTournament(own.tournament))
    }))
}

fn homework(ui: &Ui, teaching: &Teaching) -> Vec<Widget> {
    let number = teaching.pupil;
    let own = (teaching.class().homework().iter()).filter(|own| own.pupils().contains(&number));
    Vec::from_iter(own.enumerate().map(|(index, homework)| {
        let id = homework.task.id;
        let date = names::day(&ui.words, homework.task.day);
        let detail = format!(
            "{date} · {}",
            answers::solved_in_words(&ui.words, homework, number)
        );
        let title = names::title(&ui.words, &homework.task.title, "homework");
        let lead = Widget::icon(Icon::Puzzle, 24.0, GOLD);
        let entry = entry(&format!("homework-{index}"), lead, title, Some(detail));
        entry
            .breakable()
            .does(move |world| answers::open(world, id))
    }))
}
