use mangala_rules::Terms;

use crate::{
    PacketError, Seat,
    log::{Logs, MAX_ENTRIES, Operation},
    match_state::MatchState,
};

/// Both players' logs, applied to a [`MatchState`] in an order that both devices agree on.
#[derive(Clone, Debug)]
pub(crate) struct MergedLog {
    pub(crate) match_state: MatchState,
    first_south: Seat,
    /// How many entries of each log have been applied.
    applied: [usize; 2],
    latest: Option<Timestamp>,
    /// The length of each log just after its latest entry that changed the set.
    changed: [usize; 2],
}

/// An entry's place in the order. It follows everything that its author had seen, and two entries
/// that crossed in the network fall in the same order on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Timestamp {
    /// How many entries of both logs the author knew.
    known: usize,
    author: Seat,
}

impl MergedLog {
    pub(crate) fn new(terms: Terms, south: Seat) -> Self {
        Self {
            match_state: MatchState::new(terms, south),
            first_south: south,
            applied: [0; 2],
            latest: None,
            changed: [0; 2],
        }
    }

    /// Applies the entries that are new in `logs`. After an error this is of no use.
    pub(crate) fn catch_up(&mut self, logs: &Logs) -> Result<(), PacketError> {
        let must_start_over = self.next(logs).is_some_and(|next| Some(next) < self.latest);
        if must_start_over {
            *self = Self::new(self.match_state.terms, self.first_south);
        }
        while let Some(next) = self.next(logs) {
            self.apply_next(logs, next.author)?;
            self.latest = Some(next);
        }
        Ok(())
    }

    fn next(&self, logs: &Logs) -> Option<Timestamp> {
        let next_of = |author: Seat| {
            let index = self.applied[author.index()];
            let entry = logs[author.index()].get(index)?;
            let known = index.saturating_add(entry.seen as usize);
            Some(Timestamp { known, author })
        };
        Seat::ALL.into_iter().filter_map(next_of).min()
    }

    fn apply_next(&mut self, logs: &Logs, seat: Seat) -> Result<(), PacketError> {
        let own = seat.index();
        let other = (!seat).index();
        let index = self.applied[own];
        let entry = logs[own][index];
        let seen = entry.seen as usize;
        let forgets = index > 0 && entry.seen < logs[own][index - 1].seen;
        if forgets || seen > self.applied[other] || index >= MAX_ENTRIES {
            return Err(PacketError::RewrittenHistory);
        }
        self.applied[own] += 1;

        // What was meant for a position that the friend had already changed is void.
        let holds_anywhere = matches!(entry.operation, Operation::Resign | Operation::Ready);
        if seen < self.changed[other] && !holds_anywhere {
            return Ok(());
        }
        let revision = self.match_state.revision;
        let has_crossed = seen < self.applied[other];
        if self.match_state.apply(seat, entry.operation).is_err() && !has_crossed {
            return Err(PacketError::IllegalOperation);
        }
        if self.match_state.revision != revision {
            self.changed[own] = index + 1;
        }
        Ok(())
    }
}
