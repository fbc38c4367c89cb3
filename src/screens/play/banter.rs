//! What the computer says in the course of a game.

use std::time::Duration;

use bevy::prelude::*;
use mangala_coach::Occasion;
use mangala_engine::Level;
use mangala_rules::Step;

use crate::{
    board::{Board, Sowing, StepShown},
    controls::Speech,
    game::{InMatch, Moment},
    language::Words,
    pace::{Pace, Phase},
    theme::{Enter, TextStyle, Widget, palette::*},
    ui::{Screen, Ui, ladder},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(react);
    Screen::Play.runs(app, Phase::Draw, show);
}

const SHOWN_FOR: Duration = Duration::from_millis(2800);

/// The computer's latest remark, on the entity of its match.
#[derive(Component)]
struct Banter {
    level: Level,
    /// The end of its message's id.
    occasion: &'static str,
    made_at: Moment,
    /// The real time at which it goes.
    until: Duration,
}

fn react(
    shown: On<StepShown>,
    game: InMatch,
    (sowing, time, words): (Res<Sowing>, Res<Time<Real>>, Res<Words>),
    latest: Option<Single<&Banter>>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (board, current, rules) = *game;
    // Neither a replay nor the second pit of a chain brings another.
    let is_new = *sowing.game() == rules.game
        && latest.is_none_or(|latest| latest.made_at != rules.moment());
    if matches!(shown.0, Step::Capture { .. } | Step::ExtraTurn(_))
        && is_new
        && let Some(level) = current.participants().computer_level()
        && let Some(occasion) = Occasion::of(&rules.game, current.side)
    {
        let occasion = match occasion {
            Occasion::PlayersCapture => "robbed",
            Occasion::OwnCapture => "robs",
            Occasion::PlayersRun => "waits",
        };
        speech.say(ladder::saying(&words, level, occasion));
        commands.entity(board).insert(Banter {
            level,
            occasion,
            made_at: rules.moment(),
            until: time.elapsed() + SHOWN_FOR,
        });
    }
}

fn show(
    mut ui: Ui,
    board: Board,
    banter: Single<&Banter>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    let Banter {
        level,
        occasion,
        until,
        ..
    } = **banter;
    let Some(left) = until
        .checked_sub(time.elapsed())
        .filter(|_| board.rules.turn().is_some())
    else {
        return;
    };
    pace.within(left);
    let said = ui.say(&format!("opponent-{level}-{occasion}"));
    let bubble = Widget::row()
        .gap(8.0)
        .round(26.0)
        .fill(IVORY)
        .edge(2.0, INK)
        .style(|node| {
            node.padding = UiRect::new(px(3), px(16), px(3), px(3));
            node.max_width = percent(96);
        })
        .children([
            ladder::face(level, 42.0),
            Widget::text(said, TextStyle::Numeral(15.0)).ink(INK),
        ]);
    board.banner(bubble.key(occasion).with(Enter), &mut ui.stage);
}
