//! The resource that holds the set on the table and enforces its variant.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Set, Variant};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Rules {
        set: Game::new(Variant::default()).into(),
        laying: 0,
    })
    .add_observer(play);
}

/// The set on the table: a match's, a lesson's, a puzzle's or a review's.
#[derive(Resource, Deref)]
pub struct Rules {
    #[deref]
    pub(super) set: Set,
    laying: u32,
}

impl Rules {
    /// Clears the table and lays `set` on it, with none of its moves shown.
    pub fn lay(&mut self, set: impl Into<Set>) {
        self.set = set.into();
        self.laying += 1;
    }

    /// Changes to another state of the same game. The board sows any moves that this adds.
    pub fn follow(&mut self, set: impl Into<Set>) {
        self.set = set.into();
    }

    /// Differs after every [`Rules::lay`].
    pub const fn laying(&self) -> u32 {
        self.laying
    }
}

/// A seat has chosen this move.
#[derive(Event)]
pub struct Chosen(pub Pit);

/// The rules have accepted a [`Chosen`] move.
#[derive(Event)]
pub struct Played(pub Pit);

fn play(chosen: On<Chosen>, mut rules: ResMut<Rules>, mut commands: Commands) {
    if rules.set.play(chosen.0).is_ok() {
        commands.trigger(Played(chosen.0));
    }
}
