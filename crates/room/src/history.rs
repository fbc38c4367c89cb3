use mangala_rules::Terms;

use crate::{
    Foul, Seat,
    deed::{Act, Deed},
    match_state::MatchState,
};

/// The most deeds that one seat may have: well over a hundred games.
pub(crate) const MAX_DEEDS: usize = 10_000;

/// The host's deeds, then the guest's.
pub(crate) type Lists = [Vec<Deed>; 2];

/// Both players' deeds, applied to a [`MatchState`] in an order that both devices agree on.
///
/// A deed's place is the number of deeds that its author knew, the host's first on a tie. So it
/// follows everything its author had seen, and two deeds that crossed in the network fall in the
/// same order on both sides.
#[derive(Clone, Debug)]
pub(crate) struct History {
    pub(crate) state: MatchState,
    first_south: Seat,
    /// How many deeds of each list have been played.
    played: [usize; 2],
    last_place: Option<(usize, Seat)>,
    /// The length of each list just after its latest deed that changed the set.
    changed: [usize; 2],
}

impl History {
    pub(crate) fn new(terms: Terms, south: Seat) -> Self {
        Self {
            state: MatchState::new(terms, south),
            first_south: south,
            played: [0; 2],
            last_place: None,
            changed: [0; 2],
        }
    }

    /// Plays the deeds that are new in `lists`. After an error the history is of no use.
    pub(crate) fn catch_up(&mut self, lists: &Lists) -> Result<(), Foul> {
        if self
            .next(lists)
            .is_some_and(|next| Some(next) < self.last_place)
        {
            *self = Self::new(self.state.terms, self.first_south);
        }
        while let Some(place @ (_, seat)) = self.next(lists) {
            self.play(lists, seat)?;
            self.last_place = Some(place);
        }
        Ok(())
    }

    fn next(&self, lists: &Lists) -> Option<(usize, Seat)> {
        let place = |seat: Seat| {
            let index = self.played[seat.index()];
            let deed = lists[seat.index()].get(index)?;
            Some((index.saturating_add(deed.seen as usize), seat))
        };
        [Seat::Host, Seat::Guest]
            .into_iter()
            .filter_map(place)
            .min()
    }

    fn play(&mut self, lists: &Lists, seat: Seat) -> Result<(), Foul> {
        let (own, other) = (seat.index(), (!seat).index());
        let index = self.played[own];
        let deed = lists[own][index];
        let seen = deed.seen as usize;
        let forgets = index > 0 && deed.seen < lists[own][index - 1].seen;
        if forgets || seen > self.played[other] || index >= MAX_DEEDS {
            return Err(Foul::RewrittenHistory);
        }
        self.played[own] += 1;

        // What was meant for a position that the friend had already changed is void.
        if seen < self.changed[other] && !matches!(deed.act, Act::Resign | Act::Ready) {
            return Ok(());
        }
        let revision = self.state.revision;
        let crossed = seen < self.played[other];
        if self.state.apply(seat, deed.act).is_err() && !crossed {
            return Err(Foul::IllegalDeed);
        }
        if self.state.revision != revision {
            self.changed[own] = index + 1;
        }
        Ok(())
    }
}
