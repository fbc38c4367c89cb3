use std::time::Duration;

use mangala_rules::{Clock, Forfeit, IllegalMove, Pit, Set, Side, Standing, Tally, Terms};

use crate::{ActionError, Seat, deed::Act};

/// What the deeds so far add up to. Both devices work it out alike.
#[derive(Clone, Debug)]
pub(crate) struct MatchState {
    pub(crate) terms: Terms,
    pub(crate) set: Set,
    /// How many sets the room has had before this one.
    pub(crate) serial: u32,
    /// The host's.
    standing: Standing,
    pub(crate) offers: [Offer; 2],
    /// Offers to end by agreement. They stand beside the others, since the two kinds may cross.
    pub(crate) endings: [Offer; 2],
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
pub(crate) enum Offer {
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
        let is_first = self.endings[seat.index()] == Offer::Nothing;
        is_first && self.set.turn().is_some() && self.set.game.may_agree()
    }

    /// Whether `seat` may do `act` now.
    pub(crate) fn check(&self, seat: Seat, act: Act) -> Result<(), ActionError> {
        let turn = self.set.turn();
        let on_turn = turn == Some(self.side(seat));
        let [own, other] = [seat, !seat].map(|seat| self.offers[seat.index()]);
        let is_offered = self.endings[(!seat).index()] == Offer::Ending;
        let allowed = match act {
            Act::Play(..) if turn.is_none() => return Err(IllegalMove::GameOver.into()),
            Act::Play(..) if !on_turn => return Err(ActionError::NotYourTurn),
            Act::Play(letter, _) => {
                let pit = Pit::from_letter(letter).ok_or(ActionError::NotNow)?;
                return Ok(self.set.game.check(pit)?);
            }
            Act::Resign => turn.is_some(),
            Act::Flag => on_turn && self.set.clock.is_some(),
            Act::Ask => turn.is_some() && own == Offer::Nothing && self.undo_length(seat).is_some(),
            Act::Grant | Act::Rewind | Act::Decline => other == Offer::TakeBack,
            Act::Ready => turn.is_none() && own == Offer::Nothing,
            Act::Agree => is_offered || self.may_offer_ending(seat),
            Act::PlayOn => is_offered,
        };
        allowed.then_some(()).ok_or(ActionError::NotNow)
    }

    /// Does `act`, or changes nothing.
    pub(crate) fn apply(&mut self, seat: Seat, act: Act) -> Result<(), ActionError> {
        self.check(seat, act)?;
        let side = self.side(seat);
        match act {
            Act::Play(letter, millis) => {
                self.clocks.extend(self.set.clock);
                self.spend(side, Duration::from_millis(millis.into()));
                self.set
                    .play(Pit::from_letter(letter).ok_or(ActionError::NotNow)?)?;
            }
            Act::Resign => self.set.forfeit = Some(Forfeit::Resigned(side)),
            Act::Flag => {
                self.spend(side, Duration::MAX);
                self.set.forfeit = Some(Forfeit::OutOfTime(side));
            }
            Act::Grant | Act::Rewind => {
                let length = self.undo_length(!seat).ok_or(ActionError::NotNow)?;
                self.taken_back = Some(TakeBack {
                    revision: self.revision,
                    seat: !seat,
                    pit: self.set.game.moves()[length],
                });
                self.set.game.rewind(length);
                if act == Act::Rewind {
                    self.set.clock = self.clocks.get(length).copied();
                }
                self.clocks.truncate(length);
            }
            Act::Ready if self.offers[(!seat).index()] == Offer::NextSet => self.next_set(),
            Act::Ready => return self.note(seat, Offer::NextSet),
            Act::Ask => return self.note(seat, Offer::TakeBack),
            Act::Decline => return self.note(!seat, Offer::Declined),
            Act::Agree if self.endings[(!seat).index()] == Offer::Ending => {
                self.set.game.agree().ok_or(ActionError::NotNow)?;
            }
            Act::Agree => return self.note_ending(seat, Offer::Ending),
            Act::PlayOn => return self.note_ending(!seat, Offer::Declined),
        }
        (self.offers, self.endings) = Default::default();
        self.revision += 1;
        Ok(())
    }

    fn note(&mut self, seat: Seat, offer: Offer) -> Result<(), ActionError> {
        self.offers[seat.index()] = offer;
        Ok(())
    }

    fn note_ending(&mut self, seat: Seat, offer: Offer) -> Result<(), ActionError> {
        self.endings[seat.index()] = offer;
        Ok(())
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
    }
}
