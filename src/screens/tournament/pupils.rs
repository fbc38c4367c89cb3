//! The list of pupils: adding them, and who is away.

use bevy::prelude::*;
use mangala_tournament::{Attendance, Grouping, MAX_NAME, PlayerId};

use super::{entering::add_buttons, tabs::change};
use crate::{
    halls::Directing,
    pace::Phase,
    screens::class_list::group_entries,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{Field, Screen, Ui, dialog, dialog_title, names},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Tournament.runs(app, Phase::Draw, show_pupil);
}

#[derive(Component, Clone)]
struct PupilDialog(PlayerId);

const ATTENDANCES: [(&str, Attendance); 3] = [
    ("present", Attendance::Present),
    ("misses", Attendance::MissesNextRound),
    ("withdrawn", Attendance::Withdrawn),
];

pub(super) fn body(ui: &Ui, directing: &Directing) -> Vec<Widget> {
    let tournament = directing.tournament();
    let players = tournament.players();
    let rows = ui.long_list("pupils", players.len(), 6.0, |index| {
        let player = &players[index];
        let mut details = names::groups(&player.groups);
        match tournament.attendance(player.id) {
            Attendance::Present => {}
            Attendance::MissesNextRound => details.push(ui.say("attendance-misses")),
            Attendance::Withdrawn => details.push(ui.say("attendance-withdrawn")),
        }
        match &player.device {
            Some(device) if directing.teacher.has(device) => details.push(ui.say("device-in")),
            Some(_) => details.push(ui.say("device-away")),
            None => {}
        }
        let detail = (!details.is_empty()).then(|| details.join(" · "));
        let number = Widget::text((index + 1).to_string(), TextStyle::Numeral(14.0));
        let lead = number.ink(MIST).rigid();
        entry(&format!("pupil-{index}"), lead, player.name.clone(), detail)
            .breakable()
            .opens(PupilDialog(player.id))
    });
    vec![add_buttons(ui), caption(ui.say("pupils-about")), rows]
}

fn show_pupil(mut ui: Ui, open: Single<&PupilDialog>, directing: If<Res<Directing>>) {
    let tournament = directing.tournament();
    let id = open.0;
    let Some(player) = tournament.player(id) else {
        return;
    };
    let group = ui.say("attendance");
    let attendances = ui.named("attendance", ATTENDANCES);
    let attendances = attendances.map(|(name, label, attendance)| {
        let is_chosen = attendance == tournament.attendance(id);
        choice(format!("attendance-{name}"), &group, label, is_chosen)
            .edge(1.0, RAISED)
            .does(change(move |tournament| {
                tournament.set_attendance(id, attendance)
            }))
    });
    let rename = Field::line("pupil-rename", MAX_NAME, move |world, name| {
        // An empty name changes nothing.
        change(move |tournament| drop(tournament.rename(id, &name)))(world);
    });
    let rename = rename.holding(&player.name).opens();
    let mut actions = vec![ui.plain("pupil-rename", Icon::Pencil).does(rename)];
    if player.device.is_some() {
        let release = change(move |tournament| tournament.unlink_device(id));
        actions.push(ui.plain("pupil-release", Icon::Close).does(release));
    }
    if tournament.may_remove(id) {
        let remove = dialog::closing(change(move |tournament| tournament.remove(id)));
        actions.push(ui.plain("pupil-remove", Icon::Bin).does(remove));
    }
    let groups = group_entries(&ui, &player.groups, move |world, grouping, name| {
        let name = name.to_owned();
        change(move |tournament| tournament.regroup(id, grouping, &name))(world);
    });
    let groups = (groups.into_iter().zip(Grouping::ALL))
        .map(|(entry, grouping)| entry.only_if(tournament.may_regroup(id, grouping)));
    let body = [
        dialog_title(player.name.clone()).breakable(),
        Widget::column().gap(4.0).children(attendances),
        buttons(actions),
        Widget::column().children(groups),
    ];
    ui.dialog("pupil", body, ui.closer("close", Tone::Main, None));
}
