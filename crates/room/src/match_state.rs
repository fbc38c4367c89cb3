use std::time::Duration;

use mangala_rules::{Clock, Forfeit, IllegalMove, Pit, Set, Side, Standing, Tally, Terms};

use crate::{ActionError, Seat, log::Operation};

/// What the logs so far add up to. Both devices work it out alike.
#[derive(Clone, Debug)]
pub(crate) struct MatchState {
    pub(crate) terms: Terms,
    pub(crate) set: Set,
    /// How many sets the room has had before this one.
    pub(crate) serial: u32,
    /// The host's.
    standing: Standing,
    pub(crate) offers: [OfferState; 2],
    /// Offers to end by agreement. They stand beside the others, since the two kinds may cross.
    pub(crate) endings: [OfferState; 2],
    /// Grows whenever the set changes, so that a turn's time is not carried into the next.
    pub(crate) revision: u32,
    /// The clock as it stood when the turn of each of the set's moves began.
    clocks: Vec<Clock>,
    pub(crate) taken_back: Option<TakeBack>,
}

/// A seat's sowing of a pit, which was taken back in this revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TakeBack {
    revision: u32,
    pub(crate) seat: Seat,
    pub(crate) pit: Pit,
}

/// What a seat has asked for since the set last changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OfferState {
    #[default]
    Nothing,
    TakeBack,
    Ending,
    Declined,
    NextSet,
}

impl MatchState {
    pub(crate) fn new(terms: Terms, south: Seat) -> Self {
        Self {
            terms,
            set: Set::new(&terms),
            serial: 0,
            standing: Standing::new(terms.sets, Side::ALL[south.index()], Tally::default()),
            offers: Default::default(),
            endings: Default::default(),
            revision: 0,
            clocks: Vec::new(),
            taken_back: None,
        }
    }

    pub(crate) fn standing(&self, seat: Seat) -> Standing {
        match seat {
            Seat::Host => self.standing,
            Seat::Guest => self.standing.opponents(),
        }
    }

    pub(crate) fn side(&self, seat: Seat) -> Side {
        self.standing(seat).side
    }

    fn undo_length(&self, seat: Seat) -> Option<usize> {
        self.set.game.undo_length(|side| side == self.side(seat))
    }

    pub(crate) fn may_offer_ending(&self, seat: Seat) -> bool {
        let is_first = self.endings[seat.index()] == OfferState::Nothing;
        is_first && self.set.turn().is_some() && self.set.game.may_agree()
    }

    /// Whether `seat` may do `operation` now.
    pub(crate) fn check(&self, seat: Seat, operation: Operation) -> Result<(), ActionError> {
        let turn = self.set.turn();
        let on_turn = turn == Some(self.side(seat));
        let own = self.offers[seat.index()];
        let other = self.offers[(!seat).index()];
        let is_offered = self.endings[(!seat).index()] == OfferState::Ending;
        let allowed = match operation {
            Operation::Play(..) if turn.is_none() => return Err(IllegalMove::GameOver.into()),
            Operation::Play(..) if !on_turn => return Err(ActionError::NotYourTurn),
            Operation::Play(letter, _) => {
                let pit = Pit::from_letter(letter).ok_or(ActionError::NotNow)?;
                return Ok(self.set.game.check(pit)?);
            }
            Operation::Resign => turn.is_some(),
            Operation::Flag => on_turn && self.set.clock.is_some(),
            Operation::Ask => {
                turn.is_some() && own == OfferState::Nothing && self.undo_length(seat).is_some()
            }
            Operation::Grant | Operation::Rewind | Operation::Decline => {
                other == OfferState::TakeBack
            }
            Operation::Ready => turn.is_none() && own == OfferState::Nothing,
            Operation::Agree => is_offered || self.may_offer_ending(seat),
            Operation::PlayOn => is_offered,
        };
        allowed.then_some(()).ok_or(ActionError::NotNow)
    }

    /// Does `operation`, or changes nothing.
    pub(crate) fn apply(&mut self, seat: Seat, operation: Operation) -> Result<(), ActionError> {
        self.check(seat, operation)?;
        let own = seat.index();
        let other = (!seat).index();
        let side = self.side(seat);
        match operation {
            Operation::Play(letter, millis) => {
                let pit = Pit::from_letter(letter).ok_or(ActionError::NotNow)?;
                self.clocks.extend(self.set.clock);
                self.spend(side, Duration::from_millis(millis.into()));
                self.set.play(pit)?;
                self.next_revision();
            }
            Operation::Resign => self.forfeit(Forfeit::Resigned(side)),
            Operation::Flag => {
                self.spend(side, Duration::MAX);
                self.forfeit(Forfeit::OutOfTime(side));
            }
            Operation::Ask => self.offers[own] = OfferState::TakeBack,
            Operation::Decline => self.offers[other] = OfferState::Declined,
            Operation::Grant | Operation::Rewind => {
                let length = self.undo_length(!seat).ok_or(ActionError::NotNow)?;
                self.taken_back = Some(TakeBack {
                    revision: self.revision,
                    seat: !seat,
                    pit: self.set.game.moves()[length],
                });
                self.set.game.rewind(length);
                if operation == Operation::Rewind {
                    self.set.clock = self.clocks.get(length).copied();
                }
                self.clocks.truncate(length);
                self.next_revision();
            }
            Operation::Ready if self.offers[other] == OfferState::NextSet => self.next_set(),
            Operation::Ready => self.offers[own] = OfferState::NextSet,
            Operation::Agree if self.endings[other] == OfferState::Ending => {
                self.set.game.agree().ok_or(ActionError::NotNow)?;
                self.next_revision();
            }
            Operation::Agree => self.endings[own] = OfferState::Ending,
            Operation::PlayOn => self.endings[other] = OfferState::Declined,
        }
        Ok(())
    }

    /// The set has changed, which ends all offers.
    fn next_revision(&mut self) {
        self.offers = Default::default();
        self.endings = Default::default();
        self.revision += 1;
    }

    fn forfeit(&mut self, forfeit: Forfeit) {
        self.set.forfeit = Some(forfeit);
        self.next_revision();
    }

    fn spend(&mut self, side: Side, time: Duration) {
        if let Some(clock) = &mut self.set.clock {
            clock.spend(side, time);
        }
    }

    fn next_set(&mut self) {
        self.standing = self.standing.next(&self.set);
        self.set = Set::new(&self.terms);
        self.clocks.clear();
        self.serial += 1;
        self.next_revision();
    }
}
