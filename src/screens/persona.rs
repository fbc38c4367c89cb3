//! The face and the nickname that friends see. Both come from lists, so nobody can be sent words.

use bevy::prelude::*;
use mangala_room::Persona;

use crate::{
    language::nickname,
    pace::Phase,
    players::own_persona,
    saving::Settings,
    theme::{Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Go, Screen, Ui, portraits, readout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Persona),
        |mut settings: ResMut<Settings>| {
            own_persona(&mut settings);
        },
    );
    Screen::Persona.runs(app, Phase::Draw, show);
}

const GAP: f32 = 6.0;
const FACES_IN_A_ROW: f32 = 4.0;

/// The way here from another screen, with who the player is now.
pub fn persona_entry(ui: &Ui, settings: &Settings) -> Widget {
    let name = settings.persona.map(|persona| nickname(&ui.words, persona));
    let face = portraits::face(settings.persona, 36.0);
    entry("persona", face, ui.say("persona"), name).sends(Go(Screen::Persona))
}

fn show(mut ui: Ui, settings: Res<Settings>) {
    let Some(own) = settings.persona else {
        return;
    };
    let side = ((ui.column_width() + GAP) / FACES_IN_A_ROW - GAP)
        .floor()
        .min(84.0);
    let faces = (0..Persona::FACES).map(|face| {
        let is_chosen = face == own.face;
        let id = format!("face-{face}");
        touchable(Widget::row().centred().square(side))
            .fill(if is_chosen { RAISED } else { PANEL })
            .edge(2.0, if is_chosen { TURQUOISE } else { PANEL })
            .child(portraits::face(
                Some(Persona { face, ..own }),
                side - if is_chosen { 8.0 } else { 18.0 },
            ))
            .control(Role::Radio, &id, ui.say(&id))
            .checked(is_chosen)
            .changes(move |settings: &mut Settings| own_persona(settings).face = face)
    });
    let faces = Widget::row()
        .centred()
        .gap(GAP)
        .wrapping()
        .of_width((side + GAP) * FACES_IN_A_ROW - GAP + 1.0)
        .children(faces);
    let nicknames = (0..Persona::NICKNAMES).map(|number| {
        let name = nickname(
            &ui.words,
            Persona {
                nickname: number,
                ..own
            },
        );
        choice(
            format!("nickname-{number}"),
            &ui.say("nickname"),
            name,
            number == own.nickname,
        )
        .style(|node| node.min_width = percent(25))
        .changes(move |settings: &mut Settings| own_persona(settings).nickname = number)
    });
    let name = readout("own-nickname", nickname(&ui.words, own), TextStyle::Display);
    let body = [
        Widget::row()
            .centred()
            .gap(14.0)
            .wrapping()
            .children([portraits::face(Some(own), 96.0), name.ink(GOLD)]),
        caption(ui.say("persona-about")).centred(),
        ui.section(&ui.say("face"), faces),
        ui.section(&ui.say("nickname"), choices(nicknames)),
    ];
    ui.plain_page("persona", body);
}
