//! An exercise: a position is set, and the player's move in it is judged.

use bevy::{ecs::system::SystemParam, prelude::*};
use mangala_rules::Pit;

use crate::{
    board::Sowing,
    controls::Speech,
    game::{Busy, Edit, OnShow, Rules, ShownRules},
    language::{Words, say},
    saving::Progress,
    theme::{Icon, Widget},
    ui::{Ui, banner},
};

#[derive(SystemParam)]
pub struct Exercise<'w, 's> {
    pub words: Res<'w, Words>,
    pub speech: ResMut<'w, Speech>,
    pub commands: Commands<'w, 's>,
    board: Single<'w, 's, Entity, (With<Rules>, With<OnShow>)>,
    rules: ShownRules<'w, 's>,
    sowing: Res<'w, Sowing>,
}

impl Exercise<'_, '_> {
    /// Plays a move that follows the player's.
    pub fn reply(&mut self, pit: Pit) {
        self.commands
            .entity(*self.board)
            .queue_silenced(Edit::Play(pit));
    }

    /// The player's move and how many have followed it, once the board has shown them all.
    pub fn answer(&self) -> Option<(Pit, usize)> {
        let (&answer, replies) = self.rules.game.moves().split_first()?;
        self.sowing
            .is_settled(&self.rules)
            .then_some((answer, replies.len()))
    }

    /// Whether the board has shown its first position, and nothing has been played.
    pub fn is_untouched(&self) -> bool {
        self.rules.game.moves().is_empty() && self.sowing.is_settled(&self.rules)
    }

    /// Notes that the answer is going to be taken back.
    pub fn dwell(&mut self) {
        self.commands.entity(*self.board).insert(Busy);
    }

    /// Puts the first position back.
    pub fn take_back(&mut self) {
        self.commands
            .entity(*self.board)
            .remove::<Busy>()
            .queue_silenced(Edit::Rewind(0, None));
    }
}

/// The top bar of one `step` of a lesson, counted from 0. `restart` opens that step afresh.
pub fn top_bar(
    ui: &Ui,
    title: String,
    step: usize,
    total: usize,
    restart: impl for<'a> Event<Trigger<'a>: Default> + Clone,
) -> Vec<Widget> {
    let step = say!(ui.words, "lesson-step", number = step + 1, total);
    let again = ui.icon("try-again", Icon::Replay).sends(restart);
    vec![ui.back(), banner(ui, title, step), again]
}

/// Notes that the lesson with this id is finished.
pub fn record_finished(world: &mut World, id: String) {
    world.resource_scope(|world, mut progress: Mut<Progress>| {
        progress.record(world.resource(), move |progress| {
            progress.lessons.insert(id.clone());
        });
    });
}
