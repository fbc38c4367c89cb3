//! The list of games and matches, the sets of a match, and deleting one.

use bevy::prelude::*;
use mangala_rules::Verdict;
use mangala_saves::{Finished, HistoryEntry, SavedGame};

use super::{
    listed::{History, change_stored},
    summaries::{game_summary, match_summary},
};
use crate::{
    game::OpenMatch,
    language::{isolated, say},
    pace::Phase,
    platform::Device,
    screens::review::OpenReview,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Confirm, Screen, Ui, deletable, dialog_title, endings, labelled, names},
};

pub(super) fn plugin(app: &mut App) {
    Screen::History.runs(app, Phase::Draw, show_sets);
}

const GAP: f32 = 6.0;

/// The dialog that lists the sets of a match.
#[derive(Component, Clone)]
struct SetsOfMatch(HistoryEntry);

pub(super) fn list(ui: &Ui, history: &History, device: &Device) -> Widget {
    // Every row is as tall as the longest words need at this width.
    let scale = ui.viewport.text_scale;
    let for_words = ui.column_width() - TOUCH - GAP - 24.0;
    let lines = (940.0 * scale / for_words.max(1.0)).ceil().clamp(2.0, 8.0);
    let pitch = (24.0 + lines * 18.5 * scale).round();
    ui.rows_near_the_window("games", history.entries.len(), GAP, |index| {
        let id = format!("game-{index}");
        let entry = &history.entries[index];
        let row = match &entry.save {
            Some(game) => unfinished_row(ui, &id, entry, game),
            None => finished_row(ui, &id, entry, device),
        };
        let label = say!(ui.words, "history-delete-row", number = index + 1);
        let row = row.style(|node| node.height = percent(100));
        let question = Confirm::new("history-delete", deletion(entry.clone()));
        deletable(row, index, label, question).style(|node| node.height = px(pitch - GAP))
    })
}

/// A game's words, after its emblem where there is room for one.
fn row(ui: &Ui, id: &str, emblem: (Icon, Color), title: String, detail: String) -> Widget {
    let label = format!("{}. {detail}", title.trim_end_matches('.'));
    let emblem = (ui.column_width() / ui.viewport.text_scale >= 320.0)
        .then(|| Widget::icon(emblem.0, 24.0, emblem.1));
    let words = [Widget::text(title, TextStyle::Strong), caption(detail)];
    touchable(Widget::row().gap(10.0).pad(12.0, 6.0).fill(PANEL))
        .children(emblem)
        .child(Widget::column().grow().children(words))
        .control(Role::Button, id, label)
}

fn unfinished_row(ui: &Ui, id: &str, entry: &HistoryEntry, game: &SavedGame) -> Widget {
    let detail = labelled(&ui.words, entry.copy(), names::saved_game(&ui.words, game));
    let row = |title| row(ui, id, (Icon::Play, GOLD), title, detail);
    match match_summary(&ui.words, entry).filter(|_| !ended_sets(entry).is_empty()) {
        Some(title) => row(title).opens(SetsOfMatch(entry.clone())),
        None => {
            let count = game.set.game.moves().len();
            row(say!(ui.words, "history-unfinished", count)).sends(OpenMatch(game.clone()))
        }
    }
}

fn finished_row(ui: &Ui, id: &str, entry: &HistoryEntry, device: &Device) -> Widget {
    let game = entry.last();
    let words = &*ui.words;
    let emblem = match entry.verdict().filter(|_| game.played.is_some()) {
        Some(Verdict::Win) => (Icon::Trophy, GOLD),
        Some(Verdict::Draw) => (Icon::People, MIST),
        // At one device, somebody there has won.
        Some(Verdict::Loss) if game.participants().share_the_device() => (Icon::Trophy, GOLD),
        Some(Verdict::Loss) => (Icon::Flag, MIST),
        None => (Icon::Rules, MIST),
    };
    let variant = game.set.game.variant();
    let detail = match game.played {
        Some(played) => [
            names::pairing(words, variant, played.opponent, game.friend()),
            names::date(words, endings::in_zone(game, device).date()),
        ],
        None => [
            names::variant(words, variant),
            endings::view_of(words, game)
                .players
                .map(|player| isolated(&player.name))
                .join(" – "),
        ],
    };
    let detail = labelled(words, entry.copy(), detail.join(" · "));
    let row = |title| row(ui, id, emblem, title, detail);
    match match_summary(words, entry) {
        Some(title) => row(title).opens(SetsOfMatch(entry.clone())),
        None => row(game_summary(words, game)).sends(OpenReview::of(game.clone())),
    }
}

fn show_sets(mut ui: Ui, sets: Single<&SetsOfMatch>) {
    let title = match_summary(&ui.words, &sets.0).unwrap_or_default();
    let mut body = vec![dialog_title(title)];
    body.extend(ended_sets(&sets.0).iter().map(|set| {
        let number = HistoryEntry::from(set.clone()).set_number();
        let title = say!(ui.words, "match-set", number);
        let lead = Widget::icon(Icon::Graph, 22.0, MIST);
        let detail = game_summary(&ui.words, set);
        entry(&format!("set-{number}"), lead, title, Some(detail))
            .fill(RAISED)
            .sends(OpenReview::of(set.clone()))
    }));
    let mut actions = vec![ui.closer("close", Tone::Plain, None)];
    if let Some(game) = sets.0.save.clone() {
        actions.push(
            ui.button("continue", Tone::Main, Icon::Play)
                .sends(OpenMatch(game)),
        );
    }
    ui.dialog("sets", body, buttons(actions));
}

/// All its sets, but for one that is still being played.
fn ended_sets(entry: &HistoryEntry) -> &[Finished] {
    let is_playing = entry.save.iter().any(|game| game.set.turn().is_some());
    &entry.sets()[..entry.sets().len() - usize::from(is_playing)]
}

/// An action that deletes `entry`.
fn deletion(entry: HistoryEntry) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        let entry = entry.clone();
        change_stored(world, move |library| {
            library.delete(&entry);
            if let Some(game) = &entry.save {
                library.discard(game);
            }
        });
    }
}
