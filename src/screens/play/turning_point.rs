//! After a loss, the move at which the game turned. It is looked for while the result is shown.

use bevy::prelude::*;
use mangala_coach::Review;
use mangala_rules::{Set, Verdict};
use mangala_saves::Finished;

use super::common::has_ended;
use crate::{
    board::{Diagrams, Mark},
    game::{Advice, InMatch, Match},
    language::say,
    pace::Phase,
    saving::{Saves, Training},
    screens::review::OpenReview,
    theme::{Role, Widget, palette::*, parts::*},
    ui::{Screen, Ui},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LossReview>();
    Screen::Play.runs(app, Phase::Think, look.run_if(has_ended));
}

/// The review of the game that was lost last, as far as it has got.
#[derive(Resource, Default)]
pub struct LossReview(Option<Review>);

/// The set as a game of the history.
pub fn finished(current: &Match, set: &Set) -> Finished {
    Finished::of(&current.saved(set, 0))
}

/// Whether the one player here has lost it, with no set to come in which a review would help them.
fn is_wanted(current: &Match, set: &Set) -> bool {
    let has_moved = set
        .game
        .moves()
        .iter()
        .skip(current.notes.given)
        .any(|pit| pit.side() == current.side);
    (set.verdict(current.side) == Some(Verdict::Loss) && current.verdict(set).is_some())
        && (has_moved && !current.participants().share_the_device())
}

fn look(
    game: InMatch,
    saves: Res<Saves>,
    mut loss: ResMut<LossReview>,
    mut advice: ResMut<Advice>,
    mut training: ResMut<Training>,
) {
    let (_, current, set) = *game;
    loss.0.take_if(|review| *review.game() != set.game);
    if !is_wanted(current, set) {
        return;
    }
    let review = loss
        .0
        .get_or_insert_with(|| finished(current, set).review());
    if review.next_question().is_some()
        && advice.advance(review)
        && let Some(findings) = finished(current, set).findings(review)
    {
        training.record(&saves, move |training| training.learn(&findings));
    }
}

impl LossReview {
    /// The move on a small board, as the way into the review; or a line on why there is none.
    pub fn widget(
        &self,
        ui: &Ui,
        diagrams: &Diagrams,
        current: &Match,
        set: &Set,
    ) -> Option<Widget> {
        let review = self
            .0
            .as_ref()
            .filter(|review| *review.game() == set.game && is_wanted(current, set))?;
        let is_complete = review.next_question().is_none();
        let better = review.worst_mistake(|side| side == current.side);
        let Some(better) = better.filter(|_| is_complete) else {
            let text = ui.say(if is_complete {
                "turned-nowhere"
            } else {
                "turned-looking"
            });
            // As tall as what it turns into, so that the board keeps still.
            let line = Widget::row()
                .centred()
                .style(|node| node.min_height = px(60));
            let words = caption(text.clone()).centred();
            return Some(
                line.child(words)
                    .control(Role::Text, "turning-point-news", text),
            );
        };
        let marks = [(better.played, Mark::Taken), (better.pit, Mark::Pointed)];
        let picture = match ui.viewport.has_room_for_pictures() {
            true => diagrams.picture(&set.game.at(better.ply), &marks, 96.0),
            false => Widget::default(),
        };
        let title = say!(ui.words, "turned-at", number = better.ply + 1);
        let pit = PitName(set.game.variant(), better.pit);
        let detail = say!(ui.words, "turned-better", pit);
        let entry = entry("turning-point", picture, title, Some(detail))
            .gap(8.0)
            .pad(8.0, 6.0)
            .fill(RAISED);
        Some(entry.does(move |world| _ = world.run_system_cached_with(open_review, better.ply)))
    }
}

fn open_review(In(ply): In<usize>, game: InMatch, loss: Res<LossReview>, mut commands: Commands) {
    let (_, current, set) = *game;
    if let Some(review) = loss.0.clone() {
        commands.trigger(OpenReview::at(finished(current, set), review, ply));
    }
}
