use std::time::Duration;

use mangala_rules::{Forfeit, IllegalMove, Pit, Set, Side, Tally, Terms};

use crate::{ActionError, Seat, deed::Act};

/// What the deeds so far add up to. Both devices work it out alike.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) terms: Terms,
    pub(crate) set: Set,
    /// How many sets the room has had before this one.
    pub(crate) serial: u32,
    /// Each seat's results in this match, the present set aside.
    pub(crate) earlier: [Tally; 2],
    south: Seat,
    pub(crate) wishes: [Wish; 2],
    /// Grows whenever the set changes, so that a turn's time is not carried into the next.
    pub(crate) revision: u32,
}

/// What a seat has asked for since the set last changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wish {
    #[default]
    Nothing,
    TakeBack,
    Declined,
    NextSet,
}

impl Table {
    pub(crate) fn new(terms: Terms, south: Seat) -> Self {
        Self {
            terms,
            set: Set::new(&terms),
            serial: 0,
            earlier: Default::default(),
            south,
            wishes: Default::default(),
            revision: 0,
        }
    }

    pub(crate) fn side(&self, seat: Seat) -> Side {
        if seat == self.south {
            Side::South
        } else {
            Side::North
        }
    }

    /// A seat's results in this match, with the present set once it is over.
    pub(crate) fn tally(&self, seat: Seat) -> Tally {
        let mut tally = self.earlier[seat.index()];
        if let Some(verdict) = self.set.verdict(self.side(seat)) {
            tally.add(verdict);
        }
        tally
    }

    /// The length of the game just before a seat's latest sowing.
    fn before_last_move(&self, seat: Seat) -> Option<usize> {
        let mut moves = self.set.game.moves().iter();
        moves.rposition(|pit| pit.side() == self.side(seat))
    }

    /// Whether `seat` may do `act` now.
    pub(crate) fn check(&self, seat: Seat, act: Act) -> Result<(), ActionError> {
        let turn = self.set.turn();
        let on_turn = turn == Some(self.side(seat));
        let [own, other] = [seat, !seat].map(|seat| self.wishes[seat.index()]);
        let allowed = match act {
            Act::Play(..) if turn.is_none() => return Err(IllegalMove::GameOver.into()),
            Act::Play(..) if !on_turn => return Err(ActionError::NotYourTurn),
            Act::Play(letter, _) => {
                let pit = Pit::from_letter(letter).ok_or(ActionError::NotNow)?;
                return Ok(self.set.game.check(pit)?);
            }
            Act::Resign => turn.is_some(),
            Act::Flag => on_turn && self.set.clock.is_some(),
            Act::Ask => {
                turn.is_some() && own == Wish::Nothing && self.before_last_move(seat).is_some()
            }
            Act::Grant | Act::Decline => other == Wish::TakeBack,
            Act::Ready => turn.is_none() && own == Wish::Nothing,
        };
        allowed.then_some(()).ok_or(ActionError::NotNow)
    }

    /// Does `act`, or changes nothing.
    pub(crate) fn apply(&mut self, seat: Seat, act: Act) -> Result<(), ActionError> {
        self.check(seat, act)?;
        let side = self.side(seat);
        match act {
            Act::Play(letter, millis) => {
                self.spend(side, Duration::from_millis(millis.into()));
                self.set
                    .play(Pit::from_letter(letter).ok_or(ActionError::NotNow)?)?;
            }
            Act::Resign => self.set.forfeit = Some(Forfeit::Resigned(side)),
            Act::Flag => {
                self.spend(side, Duration::MAX);
                self.set.forfeit = Some(Forfeit::OutOfTime(side));
            }
            Act::Grant => {
                let length = self.before_last_move(!seat).ok_or(ActionError::NotNow)?;
                self.set.game.rewind(length);
            }
            Act::Ready if self.wishes[(!seat).index()] == Wish::NextSet => self.next_set(),
            Act::Ready => return self.note(seat, Wish::NextSet),
            Act::Ask => return self.note(seat, Wish::TakeBack),
            Act::Decline => return self.note(!seat, Wish::Declined),
        }
        self.wishes = Default::default();
        self.revision += 1;
        Ok(())
    }

    fn note(&mut self, seat: Seat, wish: Wish) -> Result<(), ActionError> {
        self.wishes[seat.index()] = wish;
        Ok(())
    }

    fn spend(&mut self, side: Side, time: Duration) {
        if let Some(clock) = &mut self.set.clock {
            clock.spend(side, time);
        }
    }

    fn next_set(&mut self) {
        self.earlier = [Seat::Host, Seat::Guest].map(|seat| self.tally(seat));
        if self.terms.sets > 1 && self.earlier[0].match_verdict(self.terms.sets).is_some() {
            self.earlier = Default::default();
        }
        self.set = Set::new(&self.terms);
        self.serial += 1;
        self.south = !self.south;
    }
}
