//! The code and QR by which pupils join with their own devices.

use bevy::prelude::*;
use mangala_hall::MAX_VISITORS;

use super::tabs::{change, wall_text_size};
use crate::{
    halls::Directing,
    language::say,
    players::{EnterRoom, RoomServices},
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Confirm, Invitations, InvitedTo, Ui, names, readout},
};

pub(super) fn body(
    ui: &Ui,
    directing: &Directing,
    services: &RoomServices,
    invitations: &mut Invitations,
) -> Vec<Widget> {
    let Some(hall) = &directing.hall else {
        let open = ui
            .button("hall-open", Tone::Main, Icon::Friend)
            .sends(EnterRoom::OpenHall { on_wifi: false });
        let may_choose =
            services.can_host() && !services.is_wifi_only() && directing.directed().hall.is_none();
        let wifi = ui
            .plain("hall-open-wifi", None)
            .sends(EnterRoom::OpenHall { on_wifi: true });
        let about = Widget::text(
            say!(ui.words, "hall-about", most = MAX_VISITORS),
            TextStyle::Body,
        );
        let body = Widget::column()
            .gap(12.0)
            .children([about, open])
            .children(may_choose.then_some(wifi));
        return vec![body.of_width(ui.column_width())];
    };
    let safe = ui.viewport.safe.size();
    let tournament = directing.tournament();
    let across = if safe.x > safe.y { 0.36 } else { 0.62 };
    let side = (safe.y * 0.55).min(safe.x * across).floor();
    let parts = invitations.parts(ui, InvitedTo::Tournament(hall), side, Tone::Plain);
    let named = tournament
        .players()
        .iter()
        .filter(|player| player.device.is_some())
        .count();
    let (news, colour) = match hall.failure() {
        Some(failure) => (names::failure(&ui.words, failure), CORAL),
        None => {
            let count = hall.count();
            let most = MAX_VISITORS;
            (say!(ui.words, "hall-count", count, most, named), TURQUOISE)
        }
    };
    let size = TextStyle::Numeral(wall_text_size(ui));
    let words = card().children([
        Widget::text(ui.say("hall-how"), size).centred(),
        parts.code,
        readout("status", news, size).ink(colour).centred(),
    ]);
    let outdated = hall.has_met_outdated().then(|| {
        let text = ui.say("hall-outdated");
        readout("hall-outdated", text, TextStyle::Small)
            .ink(CORAL)
            .centred()
    });
    let words = words.children(outdated).children(parts.link);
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
        .plain("hall-close", Icon::Close)
        .opens(Confirm::new("hall-close", Directing::close_hall));
    let tools = [
        admits.does(change(|tournament| tournament.admits_devices ^= true)),
        buttons([parts.copy, parts.share, close]),
    ];
    let column = || Widget::column().gap(8.0).of_width(ui.column_width());
    let mut body = vec![invitation.children(parts.qr)];
    body.extend(waiting(ui, directing).map(|waiting| column().child(waiting)));
    let signs = Vec::from_iter(directing.teacher.choosing().iter().map(ToString::to_string));
    let choosing = (!signs.is_empty())
        .then(|| caption(say!(ui.words, "let-in-choosing", signs = signs.join(" · "))));
    body.push(column().children(choosing).children(tools));
    body
}

/// The devices that ask to be let in, each by its sign.
fn waiting(ui: &Ui, directing: &Directing) -> Option<Widget> {
    let waiting = directing.teacher.waiting(directing.tournament());
    let one_by_one = waiting.iter().enumerate().map(|(place, device)| {
        let id = format!("let-in-{place}");
        let devices = [device.key.clone()];
        let label = say!(ui.words, "let-in", sign = device.sign.to_string());
        button(&id, Tone::Plain, Icon::Check, device.sign.to_string())
            .control(Role::Button, id, label)
            .changes(move |directing: &mut Directing| directing.let_in(&devices))
    });
    let about = caption(ui.say("let-in-about"));
    (!waiting.is_empty()).then(|| card().children([about, buttons(one_by_one)]))
}

/// Lets them all in at once, until joining has closed.
pub(super) fn footer(ui: &Ui, directing: &Directing) -> Option<Widget> {
    let waiting = directing
        .teacher
        .waiting(directing.tournament())
        .into_iter();
    let devices = Vec::from_iter(waiting.map(|device| device.key.clone()));
    (directing.tournament().admits_devices && !devices.is_empty()).then(|| {
        let label = say!(ui.words, "let-in-all", count = devices.len());
        button("let-in-all", Tone::Main, Icon::People, label)
            .changes(move |directing: &mut Directing| directing.let_in(&devices))
    })
}
