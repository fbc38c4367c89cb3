//! What lessons and puzzles share: a position is set, and the player's move in it is judged.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_rules::{Game, Pit, Side};
use mangala_saves::Progress;

use crate::{
    board::{Player, Sowing, Stance},
    controls::Speech,
    game::Rules,
    language::Words,
    saving::{Achievements, Saves},
    screens::{Go, Screen, table::you, ui::Ui},
    sound::Sound,
};

#[derive(SystemParam)]
pub struct Exercise<'w, 's> {
    pub words: Res<'w, Words>,
    pub speech: ResMut<'w, Speech>,
    pub commands: Commands<'w, 's>,
    rules: ResMut<'w, Rules>,
    sowing: Res<'w, Sowing>,
    saves: Res<'w, Saves>,
    achievements: ResMut<'w, Achievements>,
}

impl Exercise<'_, '_> {
    /// Goes to `screen` with `game` on the table, and says what to do.
    pub fn set(&mut self, screen: Screen, game: Game, task: &str) {
        self.speech.say(self.words.format(task, None));
        self.commands.trigger(Go(screen));
        // Only after going there, which puts any match on the table away.
        self.commands
            .queue(|world: &mut World| world.resource_mut::<Rules>().lay(game));
    }

    /// The player's move and how many have followed it, once the board has shown them all.
    pub fn answer(&self) -> Option<(Pit, usize)> {
        let (&answer, replies) = self.rules.game.moves().split_first()?;
        self.sowing
            .is_settled(&self.rules)
            .then_some((answer, replies.len()))
    }

    /// Takes a wrong answer back, and says the message with this id.
    pub fn miss(&mut self, message: &str) {
        let start = self.rules.game.at(0);
        self.rules.follow(start);
        self.speech.say(self.words.format(message, None));
        self.commands.trigger(Sound::Refuse);
    }

    /// Celebrates a finished lesson or puzzle, and records it.
    pub fn finish(&mut self, record: impl Fn(&mut Progress) + Send + 'static) {
        self.commands.trigger(Sound::Win);
        self.achievements.record(&self.saves, record);
    }
}

/// The learner as South, against nobody in particular. They may tap until they have answered.
pub fn learner(ui: &Ui, rules: &Rules) -> Stance {
    let learner = you(ui, rules.game.moves().is_empty());
    Stance::new(
        Side::South,
        [learner, Player::named(ui.say("your-opponent"))],
    )
}
