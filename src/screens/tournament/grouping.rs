//! The choices that a list with categories, classes or schools opens up.

use mangala_tournament::{Categories, Grouping, System, Teams, Tournament};

use super::tabs::change;
use crate::{
    language::say,
    theme::{Widget, parts::*},
    ui::{Ui, names},
};

pub(super) fn categories(ui: &Ui, tournament: &Tournament) -> Option<Widget> {
    let all = tournament.group_names(Grouping::Category);
    let named = all
        .iter()
        .map(|name| names::title(&ui.words, name, "category-none"));
    let about = caption(names::shortened(&Vec::from_iter(named).join(", "), 120));
    let options = [
        ("together", Categories::Together),
        ("apart", Categories::Apart),
    ];
    let chosen = tournament.categories();
    let chooser = ui.chooser(
        "categories",
        ui.named("categories", options),
        chosen,
        |world, to| {
            change(move |tournament| tournament.arrange_categories(to))(world);
        },
    );
    (all.len() > 1 || chosen == Categories::Apart).then(|| chooser.child(about.breakable()))
}

/// These can be changed at any time.
pub(super) fn teams(ui: &Ui, tournament: &Tournament) -> Vec<Widget> {
    let chosen = tournament.teams.map(|teams| teams.by);
    let options = [
        ("none", None),
        ("class", Some(Grouping::Class)),
        ("school", Some(Grouping::School)),
    ];
    let mut options = Vec::from(ui.named("teams", options));
    options.retain(|&(.., by)| by == chosen || by.is_none_or(|by| tournament.is_divided_by(by)));
    if options.len() == 1 {
        return Vec::new();
    }
    let mut widgets = vec![ui.chooser("teams", options, chosen, |world, by| {
        change(move |tournament| {
            let earlier = tournament.teams;
            tournament.teams = by.map(|by| Teams {
                by,
                ..earlier.unwrap_or(Teams::usual(by))
            });
        })(world);
    })];
    let Some(teams) = tournament.teams else {
        return widgets;
    };
    let steps = [
        teams.counted.saturating_sub(1),
        teams.counted.saturating_add(1),
    ];
    let steps = steps.map(|counted| {
        (1..=Teams::MOST_COUNTED)
            .contains(&counted)
            .then_some(Teams { counted, ..teams })
    });
    let text = say!(ui.words, "teams-counted", count = teams.counted);
    widgets.push(ui.stepper("teams-counted", text, steps, |world, teams| {
        change(move |tournament| tournament.teams = Some(teams))(world);
    }));
    if tournament.system() == System::Swiss {
        let are_kept_apart = !teams.are_kept_apart;
        let toggle = change(move |tournament| {
            tournament.teams = Some(Teams {
                are_kept_apart,
                ..teams
            })
        });
        widgets
            .push(switch("teams-apart", ui.say("teams-apart"), teams.are_kept_apart).does(toggle));
    }
    widgets
}
