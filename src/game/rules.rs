//! A board's set, under the rules of its variant, and the few commands that change it.

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use bevy::prelude::*;
use mangala_rules::{Clock, Forfeit, Pit, Place, Set, Side};

/// The set on one board. The match owns one, and so does a lesson, a puzzle or a review.
/// No system can borrow it mutably: it changes only by an [`Edit`].
#[derive(Component, Deref)]
#[component(immutable)]
pub struct Rules {
    #[deref]
    set: Set,
    serial: u32,
}

/// Marks the one board that the pits and seeds show.
#[derive(Component)]
pub struct OnShow;

/// Marks a board on which more is about to happen by itself.
#[derive(Component, Default)]
pub struct Busy;

/// Marks a board whose position is being set up. It shows its first position as that is given,
/// even one in which the game would be over.
#[derive(Component)]
pub struct Editing {
    /// The pit or store that is being changed.
    pub place: Place,
}

/// That board's rules. A system that takes this does not run where there is no board.
pub type ShownRules<'w, 's> = Single<'w, 's, &'static Rules, With<OnShow>>;

impl Rules {
    pub fn new(set: impl Into<Set>) -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        let set = set.into();
        let serial = NEXT.fetch_add(1, Ordering::Relaxed);
        Self { set, serial }
    }

    /// Differs from board to board, and after each [`Edit::Reset`].
    pub const fn serial(&self) -> u32 {
        self.serial
    }

    pub fn moment(&self) -> Moment {
        Moment {
            serial: self.serial,
            moves: self.game.moves().len(),
        }
    }
}

/// How far the game on one board has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    serial: u32,
    moves: usize,
}

/// A change to a board's [`Rules`]: `commands.entity(board).queue_silenced(Edit::Play(pit))`.
pub enum Edit {
    /// Plays the move, if it is legal.
    Play(Pit),
    /// Goes back to this many moves, and this clock.
    Rewind(usize, Option<Clock>),
    /// Takes time from this side's clock, if it is to move.
    Spend(Side, Duration),
    Resign(Side),
    /// Ends the game by agreement, if its rules allow that.
    Agree,
    /// Changes to another state of the same game. The moves that this adds are sown.
    Follow(Set),
    /// Lays out another set, with none of its moves sown.
    Reset(Set),
}

/// The rules of a board have accepted a move.
#[derive(EntityEvent)]
pub struct Played {
    pub entity: Entity,
    pub pit: Pit,
}

impl EntityCommand for Edit {
    type Out = ();

    fn apply(self, mut board: EntityWorldMut) {
        let played = board.modify_component(|rules: &mut Rules| {
            let set = &mut rules.set;
            match self {
                Self::Play(pit) => return set.play(pit).ok().map(|_| pit),
                Self::Rewind(length, clock) => {
                    set.game.rewind(length);
                    set.clock = clock;
                }
                Self::Spend(side, time) if set.turn() == Some(side) => {
                    let clock = set.clock.as_mut()?;
                    clock.spend(side, time);
                    let is_out = clock.remaining(side).is_zero();
                    set.forfeit = is_out.then_some(Forfeit::OutOfTime(side));
                }
                Self::Resign(side) if set.turn().is_some() => {
                    set.forfeit = Some(Forfeit::Resigned(side));
                }
                Self::Spend(..) | Self::Resign(_) => {}
                Self::Agree => drop(set.game.agree()),
                Self::Follow(later) => *set = later,
                Self::Reset(other) => *rules = Rules::new(other),
            }
            None
        });
        if let Some(pit) = played.flatten() {
            board.trigger(|entity| Played { entity, pit });
        }
    }
}
