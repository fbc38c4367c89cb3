//! The list of games and matches, the sets of a match, and deleting one.

use std::time::Duration;

use bevy::{prelude::*, ui::UiSystems};
use mangala_records::Conclusion;
use mangala_rules::Verdict;
use mangala_saves::{Entry, Finished, Parting};

use super::{History, Unfinished, change};
use crate::{
    game::OpenMatch,
    language::{Words, isolated, say},
    pace::{Pace, Phase},
    platform::Device,
    screens::{Dialog, Screen, coach::OpenReview, endings, merging::labelled, names, ui::Ui},
    theme::{Glyph, Role, Type, Widget, bounds, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, track_list.after(UiSystems::Layout));
    Screen::History.runs(app, Phase::Draw, show_dialog);
}

const GAP: f32 = 6.0;

/// Only the rows near the window exist.
#[derive(Component)]
struct List;

/// The row that the open dialog is about.
#[derive(Resource, Clone)]
enum SelectedRow {
    Unfinished(Box<Unfinished>),
    Finished(Entry),
}

impl SelectedRow {
    fn opens(self, dialog: Dialog) -> impl Fn(&mut World) + Send + Sync {
        move |world| {
            world.insert_resource(self.clone());
            world.insert_resource(dialog);
        }
    }
}

fn track_list(
    list: Single<(&ComputedNode, &UiGlobalTransform), With<List>>,
    mut history: ResMut<History>,
    mut pace: ResMut<Pace>,
) {
    let top = bounds(list.0, list.1).min.y;
    if std::mem::replace(&mut history.list_top, top) != top {
        pace.settle();
    }
}

pub(super) fn list(ui: &Ui, history: &History, device: &Device) -> Widget {
    // Every row is as tall as the longest words need at this width.
    let scale = ui.viewport.text_scale;
    let for_words = ui.column_width() - TOUCH - GAP - 24.0;
    let lines = (940.0 * scale / for_words.max(1.0)).ceil().clamp(2.0, 8.0);
    let pitch = (24.0 + lines * 18.5 * scale).round();
    let count = history.unfinished.len() + history.finished.len();
    let first = ((-history.list_top / pitch).max(0.0) as usize).saturating_sub(3);
    let in_view = (ui.viewport.safe.max.y / pitch) as usize + 7;
    let rows = (first..count.min(first + in_view)).map(|index| {
        let id = format!("game-{index}");
        let (row, chosen) = match index.checked_sub(history.unfinished.len()) {
            Some(index) => finished_row(ui, &id, &history.finished[index], device),
            None => unfinished_row(ui, &id, &history.unfinished[index]),
        };
        let label = say!(ui.words, "history-delete-row", number = index + 1);
        let delete = icon_button(&format!("delete-{index}"), Glyph::Bin, label).fill(NIGHT);
        let row = row.grow().style(|node| node.height = percent(100));
        (Widget::row().gap(GAP))
            .children([row, delete.does(chosen.opens(Dialog::DeleteGame))])
            .key(id)
            .at(Rect::new(0.0, 0.0, ui.column_width(), pitch - GAP))
            .style(|node| node.top = px(index as f32 * pitch))
    });
    let list = Widget::default().key("list").with(List).children(rows);
    list.style(|node| node.height = px(count as f32 * pitch))
}

/// A game's words, after its emblem where there is room for one.
fn row(ui: &Ui, id: &str, emblem: (Glyph, Color), title: String, detail: String) -> Widget {
    let label = format!("{}. {detail}", title.trim_end_matches('.'));
    let emblem = (ui.column_width() / ui.viewport.text_scale >= 320.0)
        .then(|| Widget::glyph(emblem.0, 24.0, emblem.1));
    let words = [Widget::text(title, Type::Strong), caption(detail)];
    touchable(Widget::row().gap(10.0).pad(12.0, 6.0).fill(PANEL))
        .children(emblem)
        .child(Widget::column().grow().children(words))
        .control(Role::Button, id, label)
}

fn unfinished_row(ui: &Ui, id: &str, open: &Unfinished) -> (Widget, SelectedRow) {
    let (game, chosen) = (&open.game, SelectedRow::Unfinished(open.clone().into()));
    let row = |title| {
        row(
            ui,
            id,
            (Glyph::Play, GOLD),
            title,
            labelled(
                &ui.words,
                open.entry.copy(),
                names::saved_game(&ui.words, game),
            ),
        )
    };
    let row = match open
        .ended_sets()
        .first()
        .and(match_summary(&ui.words, &open.entry))
    {
        Some(title) => row(title).does(chosen.clone().opens(Dialog::Sets)),
        None => {
            let count = game.set.game.moves().len();
            row(say!(ui.words, "history-unfinished", count = count)).sends(OpenMatch(game.clone()))
        }
    };
    (row, chosen)
}

fn finished_row(ui: &Ui, id: &str, entry: &Entry, device: &Device) -> (Widget, SelectedRow) {
    let (game, words) = (entry.last(), &*ui.words);
    let emblem = match entry.verdict().filter(|_| game.played.is_some()) {
        Some(Verdict::Win) => (Glyph::Trophy, GOLD),
        Some(Verdict::Draw) => (Glyph::People, MIST),
        // At one device, somebody there has won.
        Some(Verdict::Loss) if game.participants().share_the_device() => (Glyph::Trophy, GOLD),
        Some(Verdict::Loss) => (Glyph::Flag, MIST),
        None => (Glyph::Rules, MIST),
    };
    let variant = game.set.game.variant();
    let detail = match game.played {
        Some((_, opponent)) => [
            names::pairing(words, variant, opponent),
            names::date(words, in_zone(game, device).date()),
        ],
        None => [
            names::variant(words, variant),
            endings::view_of(words, game)
                .players
                .map(|player| isolated(&player.name))
                .join(" – "),
        ],
    };
    let (chosen, detail) = (
        SelectedRow::Finished(entry.clone()),
        labelled(words, entry.copy(), detail.join(" · ")),
    );
    let row = match match_summary(words, entry) {
        Some(title) => row(ui, id, emblem, title, detail).does(chosen.clone().opens(Dialog::Sets)),
        None => {
            row(ui, id, emblem, summary(words, game), detail).sends(OpenReview::of(game.clone()))
        }
    };
    (row, chosen)
}

/// Other people go by their sides here, since their names are on the line below.
fn summary(words: &Words, game: &Finished) -> String {
    let mut view = endings::view_of(words, game);
    if game.played.is_none() {
        [view.players[0].name, view.players[1].name] = ["south", "north"].map(|it| say!(words, it));
    }
    endings::summary(words, game, &view)
}

/// A game of the first release has no zone of its own, and gets the one that the device had then.
pub fn in_zone(game: &Finished, device: &Device) -> Finished {
    let zone = device.utc_offset(Duration::from_secs(game.ended_at));
    game.clone().in_zone(zone)
}

/// "Match: Won 2–1", and why if it was not by its sets. `None` for a single game.
fn match_summary(words: &Words, entry: &Entry) -> Option<String> {
    let (view, side) = (endings::view_of(words, entry.last()), entry.side());
    let mut points = entry.tally()?.half_points().map(names::points);
    let winner = entry.verdict().map(|verdict| match verdict {
        Verdict::Win => Some(side),
        Verdict::Draw => None,
        Verdict::Loss => Some(!side),
    });
    if winner == Some(Some(!side)) && !view.player(side).is_you {
        points.reverse();
    }
    let points = points.join("–");
    let verdict = winner.map(|winner| endings::verdict(words, winner, &view));
    Some(match (verdict, entry.parting()) {
        (Some(verdict), Some(Parting::Left(leaver))) => {
            let variant = entry.last().set.game.variant();
            let why = endings::why(words, Conclusion::Left(leaver), variant, &view);
            say!(
                words,
                "match-verdict",
                verdict = format!("{verdict}. {why}")
            )
        }
        (Some(verdict), _) => say!(
            words,
            "match-verdict",
            verdict = format!("{verdict} {points}")
        ),
        (None, Some(_)) => say!(words, "match-abandoned", points = points),
        (None, None) => say!(words, "match-unfinished", points = points),
    })
}

fn show_dialog(mut ui: Ui, dialog: Res<Dialog>, If(chosen): If<Res<SelectedRow>>) {
    match *dialog {
        Dialog::Sets => show_sets(&mut ui, &chosen),
        Dialog::DeleteGame => ui.confirm("history-delete", delete),
        _ => {}
    }
}

fn show_sets(ui: &mut Ui, chosen: &SelectedRow) {
    let (latest, sets, game) = match chosen {
        SelectedRow::Unfinished(open) => (&open.entry, open.ended_sets(), Some(&open.game)),
        SelectedRow::Finished(entry) => (entry, entry.sets(), None),
    };
    let sets = sets.iter().map(|set| {
        let number = Entry::from(set.clone()).set_number();
        let title = say!(ui.words, "match-set", number = number);
        let (lead, detail) = (
            Widget::glyph(Glyph::Graph, 22.0, MIST),
            summary(&ui.words, set),
        );
        (entry(&format!("set-{number}"), lead, title, Some(detail)).fill(RAISED))
            .sends(OpenReview::of(set.clone()))
    });
    let title = match_summary(&ui.words, latest).unwrap_or_default();
    let title = heading("dialog-title", title, Type::Title);
    let body: Vec<_> = [title].into_iter().chain(sets).collect();
    let go_on = game
        .map(|it| (ui.button("continue", Tone::Main, Glyph::Play)).sends(OpenMatch(it.clone())));
    let actions = [ui.closer("close", Tone::Plain, None)]
        .into_iter()
        .chain(go_on);
    ui.dialog("sets", body, buttons(actions));
}

fn delete(world: &mut World) {
    let chosen = world.remove_resource::<SelectedRow>();
    change(world, move |library| match chosen {
        Some(SelectedRow::Finished(entry)) => library.delete(&entry),
        Some(SelectedRow::Unfinished(open)) => {
            library.delete(&open.entry);
            library.discard(&open.game);
        }
        None => {}
    });
}
