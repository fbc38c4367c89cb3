//! Before the public introducer is first used: who will see what, and a way to do without it.

use bevy::prelude::*;

use super::{Go, Screen, friend::ShowRoomError, ui::Ui};
use crate::{
    language::{Words, say},
    pace::Phase,
    players::{ConsentNeeded, EnterRoom, RoomServices},
    saving::Settings,
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
    Screen::Consent.runs(app, Phase::Draw, show);
}

/// What the player was about to do: enter a room, or nothing but change the setting.
#[derive(Resource)]
struct Asked(Option<EnterRoom>);

fn ask(needed: On<ConsentNeeded>, mut commands: Commands) {
    commands.insert_resource(Asked(needed.0.clone()));
    // A link can arrive over a game, which is then left as it is for any room.
    if needed.0.is_some() {
        commands.trigger(crate::game::CloseMatch);
    }
    commands.trigger(Go(Screen::Consent));
}

fn answer(world: &mut World, agreed: bool, can_host: bool) {
    world.resource_mut::<Settings>().internet = Some(agreed);
    let refusal = match world.remove_resource::<Asked>() {
        // A second tap, in the same frame.
        None => return,
        Some(Asked(None)) => return world.trigger(Go(Screen::Settings)),
        Some(Asked(Some(hall @ EnterRoom::OpenHall { .. }))) => {
            world.trigger(Go(Screen::Tournament));
            return if agreed {
                world.trigger(hall)
            };
        }
        Some(Asked(Some(EnterRoom::Join(_) | EnterRoom::Visit(..)))) if !agreed => {
            "internet-needed"
        }
        Some(Asked(Some(_))) if !agreed && !can_host => "room-page-cannot-host",
        Some(Asked(Some(room))) => return world.trigger(room),
    };
    world.trigger(ShowRoomError(say!(world.resource::<Words>(), refusal)));
}

fn show(mut ui: Ui, asked: If<Res<Asked>>, services: RoomServices) {
    let point = |id: &str, glyph, text: String| {
        let words = Widget::text(&text, Type::Body).grow();
        (Widget::row().gap(12.0))
            .children([Widget::glyph(glyph, 26.0, TURQUOISE), words])
            .control(Role::Text, id, text)
    };
    let points = [
        ("internet-service", Glyph::Friend),
        ("internet-friend", Glyph::People),
        ("internet-nothing", Glyph::Check),
    ];
    let points = points.map(|(id, glyph)| point(id, glyph, ui.say(id)));
    let hosts = services.public_hosts().join(", ");
    let hosts = say!(ui.words, "internet-hosts", hosts = hosts);
    let body = [
        Widget::text(ui.say("internet-why"), Type::Body),
        card().gap(14.0).children(points),
        caption(hosts.clone()).control(Role::Text, "internet-hosts", hosts),
    ];

    let can_host = services.can_host();
    let choice = |id, tone, agreed| {
        (ui.button(id, tone, None)).does(move |world| answer(world, agreed, can_host))
    };
    let answers = buttons([
        choice("internet-decline", Tone::Plain, false),
        choice("internet-allow", Tone::Main, true),
    ]);
    let back = ui.back().sends(Go(match asked.0.0 {
        Some(EnterRoom::OpenHall { .. }) => Screen::Tournament,
        Some(EnterRoom::Visit(..)) => Screen::Tournaments,
        Some(_) => Screen::Friend,
        None => Screen::Settings,
    }));
    ui.page(ui.say("internet-title"), back, body, Some(answers));
}
