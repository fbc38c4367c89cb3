//! When the computer and the clock wait for the player.

use std::hash::Hash;

use bevy::prelude::*;
use mangala_rules::Side;

use crate::{
    board::{BoardView, Sowing},
    game::{
        ClockHeld, Match, MatchRequest, Moment, OnShow, OpenMatch, Paused, Played, Rules,
        ShownRules,
    },
    pace::Phase,
    ui::{Dialog, Go, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<OpenMatch>, mut commands: Commands| {
        commands.remove_resource::<AwaitingReturn>()
    })
    .add_observer(|_: On<MatchRequest>, mut commands: Commands| {
        commands.remove_resource::<AwaitingReturn>()
    })
    .add_observer(notice_return)
    .add_systems(Update, decide_pause.in_set(DecidePause))
    .add_systems(Phase::Think, return_to_play);
}

/// Decides on each frame whether they wait. Whatever opens a dialog by itself comes before this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DecidePause;

/// A timed game came back by itself, after a reload. Its clock waits until the player is back too.
#[derive(Resource)]
pub struct AwaitingReturn;

fn notice_return(played: On<Played>, current: Single<&Match>, mut commands: Commands) {
    if current.participants()[played.pit.side()].is_local() {
        commands.remove_resource::<AwaitingReturn>();
    }
}

/// A friend may agree to a rematch while the player is looking back over the last game.
fn return_to_play(rules: Single<&Rules, (With<Match>, Without<OnShow>)>, mut commands: Commands) {
    if rules.turn().is_some() {
        commands.trigger(Go(Screen::Play));
    }
}

fn decide_pause(
    screen: Res<State<Screen>>,
    dialog: Option<Single<&Dialog>>,
    awaiting_return: Option<Res<AwaitingReturn>>,
    (rules, sowing, view): (ShownRules, Res<Sowing>, Res<BoardView>),
    mut paused: ResMut<Paused>,
    mut clock: ResMut<ClockHeld>,
    mut seen: Local<Option<Moment>>,
) {
    paused.0 = *screen != Screen::Play || dialog.is_some();
    // The clock waits until the position has been shown.
    let is_settled = sowing.is_settled(&rules);
    if is_settled {
        *seen = Some(rules.moment());
    }
    seen.take_if(|seen| *seen != rules.moment());
    // Looking back costs the time of nobody but whoever looks: the only one here, on their own turn.
    let looks = |side: Side| view.player(side).may_tap && !view.player(!side).may_tap;
    let is_kept_waiting = !is_settled && !rules.turn().is_some_and(looks);
    clock.0 = awaiting_return.is_some() || seen.is_none() || is_kept_waiting;
}
