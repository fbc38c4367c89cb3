//! Friends at other devices: the games by turns that wait, and the running score against each.

use bevy::prelude::*;
use mangala_rules::Terms;
use mangala_saves::{Friend, SavedGame};
use mangala_turns::TurnGame;

use super::saved::resume;
use crate::{
    language::{nickname, say},
    players::start_by_turns,
    saving::Settings,
    theme::{Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Ui, names, portraits},
};

/// Home shows the latest so many of each list. History has every game.
const MOST_LISTED: usize = 12;
const FACE: f32 = 40.0;

/// The games that wait for the player, and then those that wait for a friend.
pub fn waiting_games(ui: &Ui, games: &[SavedGame]) -> Vec<Widget> {
    let lists = [("turns-yours", false), ("turns-theirs", true)].map(|(list, is_theirs)| {
        let by_turns = games
            .iter()
            .filter_map(|game| Some((game, game.match_info.turns.as_ref()?)));
        let listed = by_turns.filter(|(_, turns)| turns.waits_for_friend() == is_theirs);
        let rows = listed.take(MOST_LISTED).enumerate();
        let rows = Vec::from_iter(
            rows.map(|(index, (game, turns))| row(ui, &format!("{list}-{index}"), game, turns)),
        );
        (!rows.is_empty())
            .then(|| ui.section(&ui.say(list), Widget::column().gap(6.0).children(rows)))
    });
    Vec::from_iter(lists.into_iter().flatten())
}

fn row(ui: &Ui, id: &str, game: &SavedGame, turns: &TurnGame) -> Widget {
    let side = game.match_info.side;
    let [own, other] = [side, !side].map(|side| game.set.game.position().store(side));
    let state = match game.set.turn() {
        _ if turns.is_unsent() => ui.say("turns-unsent"),
        None if turns.has_link() => ui.say("turns-ending-sent"),
        None => ui.say("next-set"),
        Some(_) => format!("{own} – {other}"),
    };
    let friend = game.notes.friend;
    let name = friend.map_or_else(
        || ui.say("your-friend"),
        |friend| nickname(&ui.words, friend),
    );
    let detail = format!(
        "{} · {state}",
        names::variant(&ui.words, turns.terms().variant)
    );
    let shown = game.clone();
    // A match that has gone two ways has two saves with one id.
    let is_shown = move |game: &SavedGame| {
        game.match_info.id == shown.match_info.id && game.descends_from(&shown)
    };
    entry(id, portraits::face(friend, FACE), name, Some(detail))
        .pad(8.0, 5.0)
        .edge(
            1.0,
            if turns.waits_for_friend() {
                PANEL
            } else {
                GOLD
            },
        )
        .does(move |world| resume(world, &is_shown))
}

/// Each friend, with the way to another game against them.
pub fn scores(ui: &Ui, friends: &[Friend]) -> Option<Widget> {
    let rows = friends
        .iter()
        .take(MOST_LISTED)
        .enumerate()
        .map(|(index, friend)| {
            let Friend {
                persona,
                variant,
                tally,
            } = *friend;
            let name = nickname(&ui.words, persona);
            let score = Widget::text(
                format!("{} – {}", tally.wins, tally.losses),
                TextStyle::Strong,
            );
            let words = Widget::column()
                .grow()
                .children([
                    caption(name.clone()).ink(IVORY).breakable(),
                    score.ink(GOLD),
                ])
                .control(
                    Role::Text,
                    format!("friend-{index}"),
                    portraits::running_score(&ui.words, friend),
                );
            let id = format!("play-again-{index}");
            let again = button(&id, Tone::Plain, None, ui.say("play-again"))
                .control(Role::Button, &id, say!(ui.words, "play-again-with", name))
                .style(|node| node.max_width = percent(50))
                .does(move |world| {
                    let terms = Terms {
                        variant,
                        ..world.resource::<Settings>().terms
                    };
                    start_by_turns(world, terms, Some(persona));
                });
            let row = Widget::row()
                .gap(10.0)
                .pad(8.0, 5.0)
                .round(14.0)
                .fill(PANEL)
                .rigid();
            row.children([portraits::face(Some(persona), FACE), words, again])
        });
    let list = Widget::column().gap(6.0).children(rows);
    (!friends.is_empty()).then(|| ui.section(&ui.say("friends"), list))
}
