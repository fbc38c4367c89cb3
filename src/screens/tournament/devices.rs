//! The code and QR by which pupils join with their own devices.

use mangala_hall::MAX_VISITORS;

use super::{change, running::lettering};
use crate::{
    halls::Directing,
    language::say,
    players::{EnterRoom, RoomServices},
    screens::{
        Dialog,
        invitation::{Invitations, To},
        names,
        ui::Ui,
    },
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
            services.can_host() && !services.is_wifi_only() && directing.directed().hall.is_none();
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
    let parts = invitations.parts(ui, To::Hall("tournament", hall), side, Tone::Plain);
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
                count = hall.count(),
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
    let outdated = hall.has_met_outdated().then(|| {
        let text = ui.say("hall-outdated");
        (caption(text.clone()).ink(CORAL).centred()).control(Role::Text, "hall-outdated", text)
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
        .button("hall-close", Tone::Plain, Glyph::Close)
        .does(Dialog::CloseHall.open());
    let tools = [
        admits.does(change(|it| it.admits_devices ^= true)),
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
    let one_by_one = waiting.iter().enumerate().map(|(place, &(device, sign))| {
        let (id, devices) = (format!("let-in-{place}"), [device.to_owned()]);
        button(&id, Tone::Plain, Glyph::Check, sign.to_string())
            .control(
                Role::Button,
                id,
                say!(ui.words, "let-in", sign = sign.to_string()),
            )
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
    let devices = Vec::from_iter(waiting.map(|(device, _)| device.to_owned()));
    (directing.tournament().admits_devices && !devices.is_empty()).then(|| {
        let label = say!(ui.words, "let-in-all", count = devices.len());
        button("let-in-all", Tone::Main, Glyph::People, label)
            .changes(move |directing: &mut Directing| directing.let_in(&devices))
    })
}
