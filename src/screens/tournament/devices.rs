//! The code and QR by which pupils join with their own devices.

use mangala_link::MAX_VISITORS;

use super::{change, running::lettering};
use crate::{
    halls::Directing,
    language::say,
    players::{EnterRoom, RoomServices},
    screens::{Dialog, invitation::Invitations, names, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn body(
    ui: &Ui,
    directing: &Directing,
    services: &RoomServices,
    invitations: &mut Invitations,
) -> Vec<Widget> {
    let Some(hall) = &directing.hall else {
        let open = ui
            .button("hall-open", Tone::Main, Glyph::Friend)
            .sends(EnterRoom::OpenHall { on_wifi: false });
        let may_choose =
            services.can_host() && !services.is_wifi_only() && directing.directed.hall.is_none();
        let wifi = ui
            .button("hall-open-wifi", Tone::Plain, None)
            .sends(EnterRoom::OpenHall { on_wifi: true });
        let about = Widget::text(
            say!(ui.words, "hall-about", most = MAX_VISITORS),
            Type::Body,
        );
        let body = Widget::column()
            .gap(12.0)
            .children([about, open])
            .children(may_choose.then_some(wifi));
        return vec![body.of_width(ui.column_width())];
    };
    let (safe, tournament) = (ui.viewport.safe.size(), directing.tournament());
    let across = if safe.x > safe.y { 0.36 } else { 0.62 };
    let side = (safe.y * 0.55).min(safe.x * across).floor();
    let parts = invitations.parts(
        ui,
        (&hall.saved().invitation, "tournament"),
        side,
        Tone::Plain,
    );
    let named = tournament
        .players()
        .iter()
        .filter(|it| it.device.is_some())
        .count();
    let (news, colour) = match hall.trouble() {
        Some(failure) => (names::failure(&ui.words, failure), CORAL),
        None => (
            say!(
                ui.words,
                "hall-count",
                count = hall.visitors().count(),
                most = MAX_VISITORS,
                named = named
            ),
            TURQUOISE,
        ),
    };
    let size = Type::Numeral(lettering(ui));
    let words = card().children([
        Widget::text(ui.say("hall-how"), size).centred(),
        parts.code,
        Widget::text(&news, size)
            .ink(colour)
            .centred()
            .control(Role::Text, "status", news),
    ]);
    let words = words.children(parts.link);
    let invitation = match safe.x > safe.y {
        true => Widget::row().gap(14.0).child(words.grow()),
        false => Widget::column().gap(14.0).child(words),
    };
    let admits = switch(
        "hall-admits",
        ui.say("hall-admits"),
        tournament.admits_devices,
    );
    let close = ui
        .button("hall-close", Tone::Plain, Glyph::Close)
        .does(Dialog::CloseHall.open());
    let tools = [
        admits.does(change(|it| it.admits_devices ^= true)),
        buttons([parts.copy, parts.share, close]),
    ];
    vec![
        invitation.children(parts.qr),
        Widget::column()
            .gap(8.0)
            .children(tools)
            .of_width(ui.column_width()),
    ]
}
