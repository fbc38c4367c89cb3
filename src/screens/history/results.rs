//! The player's wins, draws and losses at each game against each opponent.

use std::collections::BTreeMap;

use bevy::prelude::*;
use mangala_rules::{Tally, Variant};
use mangala_saves::{HistoryEntry, Opponent};

use crate::{
    language::say,
    theme::{TextStyle, Widget, palette::*, parts::*},
    ui::{Ui, names},
};

pub type Results = BTreeMap<(Variant, Opponent), Tally>;

pub(super) fn count(entries: &[HistoryEntry]) -> Results {
    let mut results = Results::new();
    for entry in entries.iter().filter(|entry| entry.save.is_none()) {
        if let (Some(played), Some(verdict)) = (entry.last().played, entry.result()) {
            let variant = entry.last().set.game.variant();
            results
                .entry((variant, played.opponent))
                .or_default()
                .add(verdict);
        }
    }
    results
}

pub(super) fn cards(ui: &Ui, results: &Results) -> Widget {
    let cards = Variant::ALL.into_iter().filter_map(|variant| {
        let of_game = results
            .iter()
            .filter(move |((game, _), _)| *game == variant);
        of_game.clone().next()?;
        let rows = of_game.map(|(&(_, opponent), tally)| {
            let counts = say!(
                ui.words,
                "tally",
                wins = tally.wins,
                draws = tally.draws,
                losses = tally.losses
            );
            let words = [
                Widget::text(names::opponent(&ui.words, opponent), TextStyle::Strong),
                caption(counts),
            ];
            let icon = Widget::icon(names::icon(opponent), 24.0, MIST);
            Widget::row()
                .gap(12.0)
                .children([icon, Widget::column().grow().children(words)])
        });
        let title = heading(
            &format!("results-{variant}"),
            names::variant(&ui.words, variant),
            TextStyle::Title,
        );
        Some(card().child(title.ink(GOLD)).children(rows))
    });
    Widget::column()
        .gap(10.0)
        .children(cards)
        .child(caption(ui.say("results-counted")))
}
