//! The hint: the best move, and its reason in words.

use bevy::prelude::*;
use mangala_coach::{Answer, Question};
use mangala_rules::{Game, Pit};

use crate::{
    board::BoardView,
    controls::Speech,
    game::{Advice, Rules, ShownRules},
    language::{Words, say},
    pace::Phase,
    ui::names,
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownHint>()
        .add_observer(ask)
        .add_systems(Phase::Think, think);
}

#[derive(Event, Clone)]
pub struct AskForHint;

/// The hint for the present position, if one was asked for.
#[derive(Resource, Default)]
pub struct ShownHint {
    /// The board's serial and game when it was asked for.
    asked: Option<(u32, Game)>,
    answer: Option<mangala_coach::Hint>,
}

impl ShownHint {
    pub fn pit(&self) -> Option<Pit> {
        self.answer.map(|hint| hint.pit)
    }

    pub fn words(&self, words: &Words, rules: &Rules) -> Option<String> {
        self.asked.as_ref()?;
        let Some(hint) = self.answer else {
            return Some(say!(words, "hint-thinking"));
        };
        let variant = rules.game.variant();
        let reason = names::reason(words, hint.reason, variant, "you");
        Some(say!(
            words,
            "hint-move",
            pit = PitName(variant, hint.pit),
            reason
        ))
    }
}

fn ask(_: On<AskForHint>, rules: ShownRules, view: Res<BoardView>, mut hint: ResMut<ShownHint>) {
    // The press may come in the same frame as a move. The engine answers one question at a
    // time, so a hint on the computer's turn would keep interrupting the computer's own.
    if rules.turn().is_none_or(|turn| !view.player(turn).may_tap) {
        return;
    }
    hint.asked = Some((rules.serial(), rules.game.clone()));
    hint.answer = None;
}

fn think(
    rules: ShownRules,
    words: Res<Words>,
    mut hint: ResMut<ShownHint>,
    mut advice: ResMut<Advice>,
    mut speech: ResMut<Speech>,
) {
    let current = |(serial, game): &(u32, Game)| *serial == rules.serial() && *game == rules.game;
    if !hint.asked.as_ref().is_some_and(current) {
        *hint = ShownHint::default();
    } else if hint.answer.is_none()
        && let Some(&Answer::Hint(answer)) = advice.on(Question::Hint {
            game: rules.game.clone(),
        })
    {
        hint.answer = Some(answer);
        speech.say(hint.words(&words, &rules).unwrap_or_default());
    }
}
