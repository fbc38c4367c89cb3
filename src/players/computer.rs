//! The computer. It thinks while the last move is still being sown.

use bevy::prelude::*;
use mangala_coach::{Answer, Question};
use mangala_rules::Game;
use mangala_saves::Chooser;

use crate::{
    board::Sowing,
    game::{Advice, Edit, InMatch, Moment, Paused},
    pace::{Pace, Phase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Think, choose);
}

/// However quick its answer, it lets the player look at the board for this many seconds.
const COURTESY: f32 = 0.45;

/// For how long the player has been able to look at a position.
#[derive(Default)]
struct Wait {
    at: Option<Moment>,
    seconds: f32,
}

fn choose(
    game: InMatch,
    (sowing, paused, time): (Res<Sowing>, Res<Paused>, Res<Time>),
    mut advice: ResMut<Advice>,
    mut pace: ResMut<Pace>,
    mut waited: Local<Wait>,
    mut commands: Commands,
) {
    let (board, current, rules) = *game;
    // A replay does not make it wait again.
    if waited.at.replace(rules.moment()) != Some(rules.moment()) {
        waited.seconds = 0.0;
    }
    let chooser = rules
        .turn()
        .map(|turn| current.participants()[turn].chooser);
    let Some(Chooser::Computer(level)) = chooser else {
        return;
    };
    let mut game = rules.game.clone();
    let seed = u64::from(current.seed.wrapping_add(current.notes.restarts)) << 20
        | game.moves().len() as u64;
    // It would take the moves that were given for its own. They matter only where boards recur.
    if current.notes.given > 0 && !game.variant().can_recur() {
        game = Game::from_position(game.variant(), game.position());
    }
    let answer = advice.on(Question::Move { game, level, seed });
    if paused.0 || !sowing.is_settled(rules) {
        return;
    }
    waited.seconds += time.delta_secs();
    if waited.seconds < COURTESY {
        pace.settle();
    } else if let Some(&Answer::Move(pit)) = answer {
        commands.entity(board).queue_silenced(Edit::Play(pit));
    }
}
