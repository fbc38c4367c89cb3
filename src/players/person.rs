//! A person at this device: a tap on a pit becomes a move, or a reason why not.

use bevy::prelude::*;
use mangala_rules::IllegalMove;

use crate::{
    board::{BoardPit, BoardView, Remark, Tapped},
    controls::Speech,
    game::{Edit, OnShow, Rules},
    language::Words,
    sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose);
}

fn choose(
    tapped: On<Tapped>,
    board: Single<(Entity, &Rules), With<OnShow>>,
    (pits, view, words): (Query<&BoardPit>, Res<BoardView>, Res<Words>),
    mut remark: ResMut<Remark>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (board, rules) = *board;
    // A tap belongs to the position it began in, so a double tap cannot play twice.
    let is_current = tapped.length == rules.game.moves().len();
    let (Ok(&BoardPit(pit)), Some(turn), true) =
        (pits.get(tapped.entity), rules.turn(), is_current)
    else {
        return;
    };
    let mover = view.player(turn);
    let reason = match rules.game.check(pit) {
        _ if !mover.may_tap && mover.is_you => "refused-not-now",
        _ if !mover.may_tap => "refused-not-your-turn",
        Ok(()) => {
            commands.entity(board).queue_silenced(Edit::Play(pit));
            return;
        }
        Err(IllegalMove::OpponentsPit) => "refused-opponents-pit",
        Err(IllegalMove::EmptyPit) => "refused-empty-pit",
        Err(IllegalMove::Tuzdyk) => "refused-tuzdyk",
        Err(IllegalMove::MustFeed) => "refused-must-feed",
        Err(IllegalMove::GameOver | IllegalMove::NoSuchPit) => return,
    };
    remark.make(rules, mover.about(&words, reason), &mut speech);
    commands.trigger(Sound::Refuse);
}
