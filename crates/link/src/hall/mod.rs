//! Carries a [hall's](mangala_hall) lines. Each meets its other end as a room's players do.

pub(crate) mod budget;
mod owner;
mod visit;

use std::time::Duration;

use mangala_hall::{Carrier, Line};
use mangala_room::HallSecret;
pub use owner::Hall;
pub use visit::{Visit, VisitStatus};

use crate::{end::End, random::random, running::Running};

/// How many lines wait for visitors at any time.
const DOORS: u8 = 8;

/// A new secret for a hall, which nothing links to any other.
pub fn hall_secret() -> HallSecret {
    HallSecret(random())
}

impl Carrier for Running {
    fn with_line<T>(&mut self, act: impl FnOnce(&mut Line, Duration) -> T) -> T {
        let mut state = self.state();
        let (now, before) = (state.now(), state.end.ends());
        let End::Line(line, _) = &mut state.end else {
            unreachable!("a hall has only lines");
        };
        let outcome = act(line, now);
        if line.ends() != before {
            state.waker.wake_by_ref();
        }
        outcome
    }
}
