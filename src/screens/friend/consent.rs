//! Before the public introducer is first used: who will see what, and a way to do without it.

use bevy::prelude::*;

use super::keypad::ShowRoomError;
use crate::{
    language::{Words, say},
    pace::Phase,
    players::{ConsentNeeded, EnterRoom, RoomServices},
    saving::Settings,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Back, Go, Screen, Ui, readout},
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
    // A link may have led here, from any screen.
    commands.trigger(Go(match needed.0 {
        Some(EnterRoom::OpenHall { .. }) => Screen::Tournament,
        Some(EnterRoom::Visit(..)) => Screen::Tournaments,
        Some(_) => Screen::Friend,
        None => Screen::Settings,
    }));
    commands.trigger(Go(Screen::Consent));
}

fn answer(world: &mut World, agreed: bool, can_host: bool) {
    world.resource_mut::<Settings>().internet = Some(agreed);
    // A second tap in the same frame finds nothing asked.
    let Some(Asked(wanted)) = world.remove_resource() else {
        return;
    };
    let refusal = match wanted {
        None => return world.trigger(Back),
        Some(hall @ EnterRoom::OpenHall { .. }) => {
            world.trigger(Back);
            if agreed {
                world.trigger(hall);
            }
            return;
        }
        Some(EnterRoom::Join(_) | EnterRoom::Visit(..)) if !agreed => "internet-needed",
        Some(_) if !agreed && !can_host => "room-page-cannot-host",
        Some(room) => return world.trigger(room),
    };
    world.trigger(ShowRoomError(say!(world.resource::<Words>(), refusal)));
}

fn show(mut ui: Ui, _: If<Res<Asked>>, services: RoomServices) {
    let point = |id: &str, icon, text: String| {
        let words = Widget::text(&text, TextStyle::Body).grow();
        Widget::row()
            .gap(12.0)
            .children([Widget::icon(icon, 26.0, TURQUOISE), words])
            .control(Role::Text, id, text)
    };
    let points = [
        ("internet-service", Icon::Friend),
        ("internet-friend", Icon::People),
        ("internet-nothing", Icon::Check),
    ];
    let points = points.map(|(id, icon)| point(id, icon, ui.say(id)));
    let hosts = services.public_hosts().join(", ");
    let hosts = say!(ui.words, "internet-hosts", hosts);
    let body = [
        Widget::text(ui.say("internet-why"), TextStyle::Body),
        card().gap(14.0).children(points),
        readout("internet-hosts", hosts, TextStyle::Small).ink(MIST),
    ];

    let can_host = services.can_host();
    let choice = |id, tone, agreed| {
        ui.button(id, tone, None)
            .does(move |world| answer(world, agreed, can_host))
    };
    let answers = buttons([
        choice("internet-decline", Tone::Plain, false),
        choice("internet-allow", Tone::Main, true),
    ]);
    ui.page(ui.say("internet-title"), ui.back(), body, Some(answers));
}
