//! History's three tabs.

use bevy::prelude::*;

use super::{
    list,
    listed::{History, Tab},
    results, transfer,
};
use crate::{
    pace::Phase,
    platform::Device,
    theme::parts::*,
    ui::{Screen, Ui},
};

pub(super) fn plugin(app: &mut App) {
    Screen::History.runs(app, Phase::Draw, show);
}

fn show(mut ui: Ui, history: Res<History>, device: Res<Device>) {
    let tabs = [
        ("games", Tab::Games),
        ("results", Tab::Results),
        ("transfer", Tab::Transfer),
    ];
    let tabs = ui.named("history-tab", tabs);
    let tabs = ui.chooser("history-tab", tabs, history.tab, |world, tab| {
        world.resource_mut::<History>().tab = tab
    });
    let empty = |id| caption(ui.say(id)).centred();
    let body = match history.tab {
        Tab::Games if history.entries.is_empty() => empty("history-empty"),
        Tab::Results if history.results.is_empty() => empty("results-counted"),
        Tab::Games => list::list(&ui, &history, &device),
        Tab::Results => results::cards(&ui, &history.results),
        Tab::Transfer => transfer::buttons(&ui, &history),
    };
    ui.plain_page("history", [tabs, body]);
}
