//! An exercise: a position is set, and the player's move in it is judged.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_rules::Pit;
use mangala_saves::{Chooser, Name, Participant};

use crate::{
    board::{BoardView, Sowing},
    controls::Speech,
    game::{Busy, Edit, OnShow, Rules},
    language::Words,
};

#[derive(SystemParam)]
pub struct Exercise<'w, 's> {
    pub words: Res<'w, Words>,
    pub speech: ResMut<'w, Speech>,
    pub commands: Commands<'w, 's>,
    board: Single<'w, 's, (Entity, &'static Rules), With<OnShow>>,
    sowing: Res<'w, Sowing>,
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

    /// Whether the board has shown its first position, and nothing has been played.
    pub fn is_untouched(&self) -> bool {
        self.board.1.game.moves().is_empty() && self.sowing.is_settled(self.board.1)
    }

    /// Notes that the answer is going to be taken back.
    pub fn dwell(&mut self) {
        self.commands.entity(self.board.0).insert(Busy);
    }

    /// Puts the first position back.
    pub fn take_back(&mut self) {
        (self.commands.entity(self.board.0).remove::<Busy>()).queue_silenced(Edit::Rewind(0, None));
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
