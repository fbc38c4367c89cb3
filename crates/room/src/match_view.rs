use mangala_rules::{Set, Side, Tally, Verdict};

use crate::{
    Seat,
    log::Operation,
    match_state::{MatchState, OfferState},
};

/// The game in a room, as one of its players sees it.
///
/// A set follows another only when both players ask for it, so no finished set goes unseen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchView {
    /// The present set. Its clock is as of the moment of asking.
    pub set: Set,
    /// The set's number in its match, from 1. Single games just count up.
    pub number: u32,
    /// How many sets the room had before this one. It tells one set from another.
    pub serial: u32,
    /// The side that this player has in this set.
    pub side: Side,
    /// This player's results in the match's earlier sets, or in all earlier single games.
    pub earlier: Tally,
    /// This player's results in the match, or in all single games; the present set's once it is over.
    pub tally: Tally,
    /// How the match ended for this player. A rematch then starts a new one. Never in single games.
    pub match_verdict: Option<Verdict>,
    /// Who is waiting for an answer about a take-back.
    pub take_back: Option<Asker>,
    /// Whether this player may ask for a take-back.
    pub may_ask_take_back: bool,
    /// Who is waiting for the other to want the next set or a rematch.
    pub rematch: Option<Asker>,
    /// Who is waiting for an answer about ending the game by agreement.
    pub ending: Option<Asker>,
    /// Whether this player may offer that: once in a position.
    pub may_offer_ending: bool,
}

/// Who made an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    /// This player.
    Me,
    /// The other.
    Friend,
}

impl MatchView {
    pub(crate) fn new(state: &MatchState, seat: Seat) -> Self {
        // When two offers cross, the friend's is the one to show: it needs an answer.
        let asker = |offers: [OfferState; 2], offer| {
            let by = |seat: Seat, asker| (offers[seat.index()] == offer).then_some(asker);
            by(!seat, Asker::Friend).or(by(seat, Asker::Me))
        };
        let standing = state.standing(seat);
        Self {
            set: state.set.clone(),
            number: standing.earlier.played() + 1,
            serial: state.serial,
            side: standing.side,
            earlier: standing.earlier,
            tally: standing.tally(&state.set),
            match_verdict: standing.verdict(&state.set).filter(|_| standing.sets > 1),
            take_back: asker(state.offers, OfferState::TakeBack),
            may_ask_take_back: state.check(seat, Operation::Ask).is_ok(),
            rematch: asker(state.offers, OfferState::NextSet),
            ending: asker(state.endings, OfferState::Ending),
            may_offer_ending: state.may_offer_ending(seat),
        }
    }
}
