//! A person at this device: a tap on a pit becomes a move, or a reason why not.

use bevy::prelude::*;
use mangala_rules::IllegalMove;

use crate::{
    board::{Remark, Stance, Tapped},
    controls::Speech,
    game::{Chosen, Rules},
    language::{Words, say},
    sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose);
}

fn choose(
    tapped: On<Tapped>,
    (rules, stance, words): (Res<Rules>, Res<Stance>, Res<Words>),
    mut remark: ResMut<Remark>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    // A tap belongs to the position it began in, so a double tap cannot play twice.
    let Some(turn) = rules
        .turn()
        .filter(|_| tapped.length == rules.game.moves().len())
    else {
        return;
    };
    let mover = stance.player(turn);
    let reason = match rules.game.check(tapped.pit) {
        _ if !mover.may_tap && mover.is_you => "refused-not-now",
        _ if !mover.may_tap => "refused-not-your-turn",
        Ok(()) => return commands.trigger(Chosen(tapped.pit)),
        Err(IllegalMove::OpponentsPit) => "refused-opponents-pit",
        Err(IllegalMove::EmptyPit) => "refused-empty-pit",
        Err(IllegalMove::MustFeed) => "refused-must-feed",
        Err(IllegalMove::GameOver) => return,
    };
    let text = say!(
        words,
        reason,
        who = mover.person(),
        name = mover.name.as_str()
    );
    remark.make(&rules, text, &mut speech);
    commands.trigger(Sound::Refuse);
}
