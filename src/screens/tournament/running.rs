//! The tournament that this device runs: its four tabs.

use bevy::prelude::*;

use super::{
    arranging, devices,
    next_round::{self, PairingAfter},
    pupils, round, standings,
    tabs::{Showing, Tab, wall_text_size},
    words::tournament_title,
};
use crate::{
    board::Diagrams,
    halls::Directing,
    language::{Words, say},
    pace::Phase,
    players::RoomServices,
    screens::class_list,
    theme::{Icon, TextStyle, Widget, parts::*},
    ui::{COLUMN, Go, Invitations, PageTop, Screen, Toast, Ui, labelled},
};

pub(super) fn plugin(app: &mut App) {
    let leave = |mut commands: Commands| commands.trigger(Go(Screen::Tournaments));
    let is_closed = not(resource_exists::<Directing>);
    Screen::Tournament.runs(app, Phase::Think, leave.run_if(is_closed));
    Screen::Tournament.runs(app, Phase::Draw, show);
}

fn show(
    mut ui: Ui,
    If(directing): If<Res<Directing>>,
    showing: Res<Showing>,
    pairing: Query<(), With<PairingAfter>>,
    preview: Option<Res<class_list::Preview>>,
    (diagrams, services, mut invitations): (Res<Diagrams>, RoomServices, Invitations),
) {
    if let Some(preview) = preview {
        return class_list::show(&mut ui, &preview);
    }
    let tournament = directing.tournament();
    let has_begun = !tournament.rounds().is_empty();
    let whole = ui.viewport.safe.width();
    let width = match showing.tab {
        Tab::Round if has_begun => whole,
        Tab::Round | Tab::Pupils => COLUMN,
        Tab::Standings | Tab::Devices => whole.min(52.0 * wall_text_size(&ui)),
    };
    let body = match showing.tab {
        Tab::Round if has_begun => round::body(&ui, &directing, &showing, &diagrams),
        Tab::Round => arranging::body(&ui, tournament),
        Tab::Standings => standings::body(&ui, tournament, directing.standings(), showing.ranking),
        Tab::Pupils => pupils::body(&ui, &directing),
        Tab::Devices => devices::body(&ui, &directing, &services, &mut invitations),
    };
    let footer = match showing.tab {
        Tab::Round => Some(next_round::footer(&ui, tournament, !pairing.is_empty())),
        Tab::Devices => devices::footer(&ui, &directing),
        Tab::Standings if tournament.is_over() => Some(
            ui.button("ceremony", Tone::Main, Icon::Trophy)
                .sends(Go(Screen::Ceremony)),
        ),
        Tab::Standings | Tab::Pupils => None,
    };
    let title = tournament_title(&ui.words, &tournament.title);
    let undo = ui
        .icon("tournament-undo", Icon::Undo)
        .does(undo)
        .only_if(directing.can_undo());
    let top = PageTop {
        title: labelled(&ui.words, directing.directed().stamp.copy, title),
        back: ui.back(),
        action: Some(undo),
        tabs: Some(tab_bar(&ui, &directing, showing.tab)),
    };
    let body = Widget::column()
        .gap(14.0)
        .children(body)
        .of_width(ui.fit(width));
    let body = body.key((showing.tab as u8).to_string());
    ui.page_of_width(whole, top, [body], footer);
}

fn tab_bar(ui: &Ui, directing: &Directing, shown: Tab) -> Widget {
    let tournament = directing.tournament();
    let first = match tournament.rounds().len() {
        0 => "set-up",
        _ => "round",
    };
    let tabs = [
        (first, Tab::Round),
        ("standings", Tab::Standings),
        ("pupils", Tab::Pupils),
        ("devices", Tab::Devices),
    ];
    let waiting = directing.teacher.waiting(tournament).len();
    let is_narrow = ui.viewport.safe.width() < 350.0;
    let size = TextStyle::Numeral(if is_narrow { 13.0 } else { 15.0 });
    let group = ui.say("history-tab");
    choices(ui.named("tab", tabs).map(|(name, label, tab)| {
        let label = match tab {
            Tab::Devices if waiting > 0 => format!("{label} {waiting}"),
            _ => label,
        };
        sized_choice(format!("tab-{name}"), &group, label, size, tab == shown)
            .changes(move |showing: &mut Showing| showing.tab = tab)
    }))
}

fn undo(world: &mut World) {
    let is_undone = world
        .get_resource_mut::<Directing>()
        .is_some_and(|mut directing| directing.undo());
    let id = if is_undone {
        "tournament-undone"
    } else {
        "tournament-not-undone"
    };
    world.trigger(Toast::Passing(say!(world.resource::<Words>(), id)));
}
