//! Pupils' classes, categories and schools: where a list has them, and changing one pupil's.

use bevy::prelude::*;
use mangala_tournament::{ClassList, GroupSource, Grouping, Groups, MAX_NAME};

use super::Preview;
use crate::{
    language::{Words, say},
    theme::{Icon, Widget, palette::*, parts::*},
    ui::{Field, Ui, dialog, dialog_title, names},
};

/// The dialog that asks where the list has the groups of one kind.
#[derive(Component, Clone)]
pub(super) struct SourceDialog(Grouping);

/// For each kind of group, an entry that shows a pupil's, and asks for another to `set`.
pub fn group_entries(
    ui: &Ui,
    groups: &Groups,
    set: impl Fn(&mut World, Grouping, &str) + Copy + Send + Sync + 'static,
) -> [Widget; 3] {
    Grouping::ALL.map(|grouping| {
        let name = groups.get(grouping);
        let field = Field::line(
            names::grouping_id(grouping),
            MAX_NAME,
            move |world, name| set(world, grouping, &name),
        );
        let detail = names::title(&ui.words, name, "group-none");
        ui.entry(names::grouping_id(grouping), Icon::Pencil, detail)
            .does(field.holding(name).opens())
    })
}

pub(super) fn column_name(words: &Words, list: &ClassList, column: usize) -> String {
    match list.header().map_or("", |header| header.cell(column)) {
        "" => say!(words, "list-column", number = column + 1),
        heading => names::shortened(heading, 24),
    }
}

fn source_name(words: &Words, list: &ClassList, source: Option<GroupSource>) -> String {
    match source {
        Some(GroupSource::Column(column)) => column_name(words, list, column),
        Some(GroupSource::GradeAndBranch(grade, branch)) => [grade, branch]
            .map(|column| column_name(words, list, column))
            .join(" + "),
        Some(GroupSource::Titles) => say!(words, "list-titles"),
        None => say!(words, "group-none"),
    }
}

pub(super) fn source_buttons(ui: &Ui, list: &ClassList) -> Widget {
    let all = Grouping::ALL.map(|grouping| {
        let source = source_name(&ui.words, list, list.group_source(grouping));
        let label = format!("{}: {source}", ui.say(names::grouping_id(grouping)));
        let button = button(
            &format!("list-{}", grouping.name()),
            Tone::Plain,
            None,
            label,
        );
        button.breakable().opens(SourceDialog(grouping))
    });
    ui.section(&ui.say("list-groups"), buttons(all))
}

pub(super) fn show_sources(mut ui: Ui, open: Single<&SourceDialog>, preview: If<Res<Preview>>) {
    let grouping = open.0;
    let list = &preview.list;
    let title = ui.say(names::grouping_id(grouping));
    let example = list.rows().find(|&(_, is_pupil)| is_pupil);
    let mut sources = vec![("none".to_owned(), None, String::new())];
    if let Some(class) = list
        .class_in_titles()
        .filter(|_| grouping == Grouping::Class)
    {
        sources.push(("titles".into(), Some(GroupSource::Titles), class));
    }
    if let Some(both) = list
        .grade_and_branch()
        .filter(|_| grouping == Grouping::Class)
    {
        sources.push(("both".into(), Some(both), String::new()));
    }
    let named = list.name_columns().concat();
    for column in list
        .columns()
        .into_iter()
        .filter(|own| !named.contains(own))
    {
        let cell = names::shortened(example.map_or("", |(row, _)| row.cell(column)), 20);
        sources.push((
            (column + 1).to_string(),
            Some(GroupSource::Column(column)),
            cell,
        ));
    }
    let options = sources.into_iter().map(|(id, source, example)| {
        let mut label = source_name(&ui.words, list, source);
        if !example.is_empty() {
            label = format!("{label} ({example})");
        }
        let choose = move |world: &mut World| {
            if let Some(mut preview) = world.get_resource_mut::<Preview>() {
                preview.list.choose_group_source(grouping, source);
            }
        };
        let is_chosen = source == list.group_source(grouping);
        let option = choice(format!("source-{id}"), &title, label, is_chosen);
        option
            .edge(1.0, RAISED)
            .breakable()
            .does(dialog::closing(choose))
    });
    let options = Widget::column().gap(4.0).children(options);
    ui.dialog(
        "sources",
        [dialog_title(title), options],
        ui.closer("close", Tone::Plain, None),
    );
}
