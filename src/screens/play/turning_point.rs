//! After a loss, the move at which the game turned. It is looked for while the result is shown.

use bevy::prelude::*;
use mangala_coach::Review;
use mangala_rules::{Set, Verdict};
use mangala_saves::Finished;

use super::has_ended;
use crate::{
    board::{Diagrams, Mark},
    game::{Advice, InMatch, Match},
    language::say,
    pace::Phase,
    saving::{Saves, Training},
    screens::{Screen, coach::OpenReview, ui::Ui},
    theme::{Role, Widget, palette::*, parts::*},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inquest>();
    Screen::Play.runs(app, Phase::Think, look.run_if(has_ended));
}

/// The review of the game that was lost last, as far as it has got.
#[derive(Resource, Default)]
pub struct Inquest(Option<Review>);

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
    (game, saves): (InMatch, Res<Saves>),
    (mut inquest, mut advice, mut training): (ResMut<Inquest>, ResMut<Advice>, ResMut<Training>),
) {
    let (_, current, set) = *game;
    inquest.0.take_if(|review| *review.game() != set.game);
    if !is_wanted(current, set) {
        return;
    }
    let review = (inquest.0).get_or_insert_with(|| finished(current, set).review());
    if review.next_question().is_some()
        && advice.advance(review)
        && let Some(findings) = finished(current, set).findings(review)
    {
        training.record(&saves, move |it| it.learn(&findings));
    }
}

impl Inquest {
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
            .filter(|it| *it.game() == set.game && is_wanted(current, set))?;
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
            return Some(line.child(caption(text.clone()).centred()).control(
                Role::Text,
                "turning-point-news",
                text,
            ));
        };
        let marks = [(better.played, Mark::Taken), (better.pit, Mark::Pointed)];
        let picture = match ui.viewport.has_room_for_pictures() {
            true => diagrams.picture(&set.game.at(better.ply), &marks, 96.0),
            false => Widget::default(),
        };
        let title = say!(ui.words, "turned-at", number = better.ply + 1);
        let detail = say!(
            ui.words,
            "turned-better",
            pit = PitName(set.game.variant(), better.pit)
        );
        let entry = entry("turning-point", picture, title, Some(detail))
            .gap(8.0)
            .pad(8.0, 6.0)
            .fill(RAISED);
        Some(entry.sends(OpenReview::at(
            finished(current, set),
            review.clone(),
            better.ply,
        )))
    }
}
