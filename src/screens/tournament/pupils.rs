//! The list of pupils: adding them, and who is away.

use bevy::prelude::*;
use mangala_tournament::{Attendance, EntryError, MAX_FILE, MAX_NAME, Tournament};

use super::{change, class_list};
use crate::{
    halls::Directing,
    language::{Words, say},
    platform::Device,
    screens::{Dialog, text_entry::Field, toasts::Toast, ui::Ui},
    theme::{Glyph, Shortcut, Type, Widget, palette::*, parts::*},
};

const ATTENDANCES: [(&str, Attendance); 3] = [
    ("present", Attendance::Present),
    ("misses", Attendance::MissesNextRound),
    ("withdrawn", Attendance::Withdrawn),
];

pub(super) fn refusal(words: &Words, error: &EntryError) -> Toast {
    Toast::Correction(match *error {
        EntryError::TooMany(most) => say!(words, "pupils-too-many", most = most),
        EntryError::KnockoutHasBegun => say!(words, "pupils-knockout-begun"),
        EntryError::BadName => say!(words, "pupils-bad-name", most = MAX_NAME),
    })
}

/// What was typed is offered again if it cannot be used.
fn field() -> Field {
    let take = |world: &mut World, text: String| {
        if !text.trim().is_empty() && !class_list::take_typed(world, &text) {
            field().holding(&text).open(world);
        }
    };
    Field::line("pupils-prompt", MAX_FILE, take).multiline()
}

pub(super) fn adders(ui: &Ui) -> Widget {
    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    buttons([
        plain("pupils-type", Glyph::Pencil).does(field().opens()),
        (plain("pupils-paste", Glyph::Paste).shortcut(Shortcut::Paste))
            .does(|world| world.resource::<Device>().paste()),
        plain("pupils-file", Glyph::Download)
            .does(|world| world.resource::<Device>().import_file()),
    ])
}

pub(super) fn body(ui: &Ui, directing: &Directing) -> Vec<Widget> {
    let players = directing.tournament().players().iter().enumerate();
    let rows = players.map(|(index, player)| {
        let away = ATTENDANCES[1..]
            .iter()
            .find(|it| it.1 == directing.tournament().attendance(index));
        let device = player.device.as_ref().map(|it| {
            if directing.teacher.has(it) {
                "device-in"
            } else {
                "device-away"
            }
        });
        let detail = away
            .map(|it| format!("attendance-{}", it.0))
            .into_iter()
            .chain(device.map(String::from));
        let detail = Some(Vec::from_iter(detail.map(|id| ui.say(&id))).join(" · "))
            .filter(|it| !it.is_empty());
        let number = Widget::text((index + 1).to_string(), Type::Numeral(14.0))
            .ink(MIST)
            .rigid();
        entry(
            &format!("pupil-{index}"),
            number,
            player.name.clone(),
            detail,
        )
        .breakable()
        .does(Dialog::Pupil(index).open())
    });
    vec![
        adders(ui),
        caption(ui.say("pupils-about")),
        Widget::column().gap(6.0).children(rows),
    ]
}

pub(super) fn dialog(ui: &mut Ui, tournament: &Tournament, index: usize) {
    let (player, group) = (&tournament.players()[index], ui.say("attendance"));
    let attendances = ui
        .named("attendance", ATTENDANCES)
        .map(|(name, label, attendance)| {
            choice(
                format!("attendance-{name}"),
                &group,
                label,
                attendance == tournament.attendance(index),
            )
            .edge(1.0, RAISED)
            .does(change(move |it| it.set_attendance(index, attendance)))
        });
    let rename = Field::line("pupil-rename", MAX_NAME, move |world, name| {
        // An empty name changes nothing.
        change(move |it| drop(it.rename(index, &name)))(world);
    });
    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    let actions = [
        Some(plain("pupil-rename", Glyph::Pencil).does(rename.holding(&player.name).opens())),
        (player.device.as_ref()).map(|_| {
            plain("pupil-release", Glyph::Close).does(change(move |it| it.release(index)))
        }),
        tournament.may_remove(index).then(|| {
            let name = player.name.clone();
            // A second tap must not take the next pupil too.
            let remove = move |it: &mut Tournament| {
                if it.players().get(index).is_some_and(|it| it.name == name) {
                    it.remove(index);
                }
            };
            plain("pupil-remove", Glyph::Bin).does(Dialog::closing(change(remove)))
        }),
    ];
    let body = [
        heading("dialog-title", player.name.clone(), Type::Title).breakable(),
        Widget::column().gap(4.0).children(attendances),
        buttons(actions.into_iter().flatten()),
    ];
    ui.dialog("pupil", body, ui.closer("close", Tone::Main, None));
}
