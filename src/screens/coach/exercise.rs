//! An exercise: a position is set, and the player's move in it is judged.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_rules::Pit;
use mangala_saves::{Chooser, Name, Participant};

use crate::{
    board::{BoardView, Sowing},
    controls::Speech,
    game::{Edit, OnShow, Rules},
    language::Words,
    saving::{Progress, Saves},
    sound::Sound,
};

#[derive(SystemParam)]
pub struct Exercise<'w, 's> {
    pub words: Res<'w, Words>,
    pub speech: ResMut<'w, Speech>,
    commands: Commands<'w, 's>,
    board: Single<'w, 's, (Entity, &'static Rules), With<OnShow>>,
    sowing: Res<'w, Sowing>,
    saves: Res<'w, Saves>,
    progress: ResMut<'w, Progress>,
}

impl Exercise<'_, '_> {
    /// Plays a move that follows the player's.
    pub fn reply(&mut self, pit: Pit) {
        (self.commands.entity(self.board.0)).queue_silenced(Edit::Play(pit));
    }

    /// The player's move and how many have followed it, once the board has shown them all.
    pub fn answer(&self) -> Option<(Pit, usize)> {
        let (&answer, replies) = self.board.1.game.moves().split_first()?;
        (self.sowing.is_settled(self.board.1)).then_some((answer, replies.len()))
    }

    /// Takes a wrong answer back, and says the message with this id.
    pub fn miss(&mut self, message: &str) {
        (self.commands.entity(self.board.0)).queue_silenced(Edit::Rewind(0, None));
        self.speech.say(self.words.format(message, None));
        self.commands.trigger(Sound::Refuse);
    }

    /// Celebrates a finished lesson, and records it.
    pub fn finish(&mut self, record: impl Fn(&mut mangala_saves::Progress) + Send + 'static) {
        self.commands.trigger(Sound::Win);
        self.progress.record(&self.saves, record);
    }
}

/// The learner, against nobody in particular. They may tap until they have answered.
pub fn learner(words: &Words, rules: &Rules) -> BoardView {
    let side = rules.game.start().turn();
    let mut both = [
        (Chooser::Local, Name::You),
        (Chooser::Remote, Name::Opponent),
    ];
    both.rotate_left(side.index());
    let both = both.map(|(chooser, name)| Participant::new(chooser, name));
    let mut view = BoardView::new(words, &both.into(), side);
    view.players[0].may_tap = rules.game.moves().is_empty();
    view
}
