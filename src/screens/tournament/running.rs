//! The tournament that this device runs: its four tabs.

use bevy::prelude::*;

use super::{arranging, class_list, devices, pupils, round, standings, table};
use crate::{
    board::Diagrams,
    halls::Directing,
    language::{Words, say},
    pace::Phase,
    players::RoomServices,
    screens::{
        Dialog, Go, Screen,
        invitation::Invitations,
        merging::labelled,
        toasts::Toast,
        ui::{COLUMN, PageTop, Ui},
    },
    theme::{Glyph, Type, Widget, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Showing>();
    Screen::Tournament.runs(app, Phase::Draw, show);
}

#[derive(Resource, Default)]
pub(super) struct Showing {
    pub tab: Tab,
    /// The round, from 0, if it is not the latest.
    pub round: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Round,
    Standings,
    Pupils,
    Devices,
}

/// The size of the words that a class reads from the back of the room.
pub(super) fn lettering(ui: &Ui) -> f32 {
    let safe = ui.viewport.safe.size();
    (safe.x / 50.0)
        .min(safe.y / 26.0)
        .max(16.0 * ui.viewport.text_scale.min(1.25))
}

fn show(
    mut ui: Ui,
    (directing, showing, dialog): (Option<Res<Directing>>, Res<Showing>, Res<Dialog>),
    preview: Option<Res<class_list::Preview>>,
    (diagrams, services, mut invitations): (Res<Diagrams>, RoomServices, Invitations),
    mut commands: Commands,
) {
    let Some(directing) = directing else {
        return commands.trigger(Go(Screen::Tournaments));
    };
    if let Some(preview) = preview {
        return class_list::show(&mut ui, &preview);
    }
    let tournament = directing.tournament();
    let has_begun = !tournament.rounds().is_empty();
    let waiting = directing.teacher.waiting(tournament).len();
    let tabs = [
        (if has_begun { "round" } else { "set-up" }, Tab::Round),
        ("standings", Tab::Standings),
        ("pupils", Tab::Pupils),
        ("devices", Tab::Devices),
    ];
    let tabs = ui.named("tab", tabs).map(|(name, label, tab)| {
        let is_shown = tab == showing.tab;
        let label = match tab {
            Tab::Devices if waiting > 0 => format!("{label} {waiting}"),
            _ => label,
        };
        let size = Type::Numeral(if ui.viewport.safe.width() < 350.0 {
            13.0
        } else {
            15.0
        });
        sized_choice(
            format!("tab-{name}"),
            &ui.say("history-tab"),
            (label, size),
            is_shown,
        )
        .changes(move |it: &mut Showing| it.tab = tab)
    });
    let whole = ui.viewport.safe.width();
    let (width, body, footer): (_, Vec<Widget>, _) = match showing.tab {
        Tab::Round if !has_begun => (
            COLUMN,
            arranging::body(&ui, tournament),
            Some(round::next(&ui, tournament)),
        ),
        Tab::Round => {
            let (body, next) = (
                round::body(&ui, &directing, &showing, &diagrams),
                round::next(&ui, tournament),
            );
            (whole, body, Some(next))
        }
        Tab::Standings => (
            whole.min(52.0 * lettering(&ui)),
            standings::body(&ui, tournament),
            None,
        ),
        Tab::Pupils => (COLUMN, pupils::body(&ui, &directing), None),
        Tab::Devices => (
            whole.min(52.0 * lettering(&ui)),
            devices::body(&ui, &directing, &services, &mut invitations),
            devices::footer(&ui, &directing),
        ),
    };
    let undo = ui
        .icon("tournament-undo", Glyph::Undo)
        .does(undo)
        .only_if(directing.can_undo());
    let top = PageTop {
        title: labelled(
            &ui.words,
            directing.directed().stamp.copy,
            super::title(&ui.words, &tournament.title),
        ),
        back: ui.back().sends(Go(Screen::Tournaments)),
        action: Some(undo),
        tabs: Some(choices(tabs)),
    };
    let body = Widget::column()
        .gap(14.0)
        .children(body)
        .of_width(ui.fit(width));
    ui.page_of_width(
        whole,
        top,
        [body.key(format!("{}", showing.tab as u8))],
        footer,
    );
    match *dialog {
        Dialog::Table(id) => table::dialog(&mut ui, &directing, id),
        Dialog::Pupil(player) if player < tournament.players().len() => {
            pupils::dialog(&mut ui, tournament, player)
        }
        Dialog::Erase(id, score) => {
            ui.confirm("table-erase", super::change(move |it| it.enter(id, score)))
        }
        Dialog::TakeBackRound => {
            ui.confirm("round-take-back", super::change(|it| it.take_back_round()))
        }
        Dialog::CloseHall => ui.confirm("hall-close", Directing::close_hall),
        _ => {}
    }
}

fn undo(world: &mut World) {
    let is_undone = world
        .get_resource_mut::<Directing>()
        .is_some_and(|mut it| it.undo());
    let id = if is_undone {
        "tournament-undone"
    } else {
        "tournament-not-undone"
    };
    world.trigger(Toast::Passing(say!(world.resource::<Words>(), id)));
}
