//! Looks through the player's games that have had no review, the latest first, for their mistakes.
//! It works only while Study or Progress is open.

use bevy::prelude::*;
use mangala_coach::Review;
use mangala_saves::{Finished, Library};

use crate::{
    game::Advice,
    language::{Words, say},
    pace::Phase,
    platform::has_network,
    saving::{Saves, Training},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backlog>();
    for screen in [Screen::Study, Screen::Progress] {
        app.add_systems(OnEnter(screen), gather)
            .add_systems(OnExit(screen), |mut backlog: ResMut<Backlog>| {
                *backlog = default()
            });
        screen.runs(app, Phase::Think, work);
    }
}

#[derive(Resource, Default)]
pub(super) struct Backlog {
    /// The next to look through is the last.
    games: Vec<Finished>,
    review: Option<Review>,
}

impl Backlog {
    /// How much is left, while anything is.
    pub(super) fn words(&self, words: &Words) -> Option<String> {
        (!self.games.is_empty()).then(|| say!(words, "mistakes-looking", count = self.games.len()))
    }
}

fn gather(saves: Res<Saves>, training: Res<Training>, mut backlog: ResMut<Backlog>) {
    backlog.games = saves.read(Library::history);
    backlog.games.retain(|game| training.lacks(game));
    // A game whose network has not come would hold up all those before it.
    let can_be_reviewed = |game: &Finished| has_network(game.set.game.variant());
    backlog
        .games
        .sort_by_cached_key(|game| (can_be_reviewed(game), game.ended_at));
}

fn work(
    mut backlog: ResMut<Backlog>,
    mut advice: ResMut<Advice>,
    mut training: ResMut<Training>,
    saves: Res<Saves>,
) {
    let Backlog { games, review } = &mut *backlog;
    while let Some(game) = games.last()
        && advice.advance(review.get_or_insert_with(|| game.review()))
    {
        if let Some(findings) = review.take().and_then(|review| game.findings(&review)) {
            training.record(&saves, move |training| training.learn(&findings));
        }
        games.pop();
    }
}
