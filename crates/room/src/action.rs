use mangala_rules::Pit;

use crate::{Asker, Phrase};

/// What a player can do in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomAction {
    /// Sows a pit. With the friend away, the move is held until they are back.
    Play(Pit),
    /// Gives up the set.
    Resign,
    /// Asks to take back one's latest sowing, and any reply to it. The offer lapses at the next move.
    AskTakeBack,
    /// Withdraws that offer, if it is still open. The friend's app then declines it by itself.
    WithdrawTakeBack,
    /// Grants or declines the friend's offer.
    AnswerTakeBack(bool),
    /// Offers to end the game by [agreement](mangala_rules::Game::agree), or accepts the friend's
    /// offer. An offer lapses at the next move.
    AgreeToEnd,
    /// Declines the friend's offer to end the game.
    DeclineEnding,
    /// Asks for the next set or a rematch, or agrees to it. The players then change sides.
    Rematch,
    /// Says a phrase.
    Say(Phrase),
    /// Asks the friend whether others may watch.
    AskToLetWatch,
    /// Withdraws that wish.
    StopLettingWatch,
    /// Answers the friend's wish, or changes the answer.
    AnswerWatch(bool),
    /// Gives up the seat for good. With the friend there that gives up the game too, and with the
    /// friend away it abandons it. It never fails.
    Leave,
    /// Gives up the seat and the game, wherever the friend is. It never fails.
    Concede,
}

/// Something that happens once, and leaves no trace in the [`MatchView`](crate::MatchView).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The friend said this.
    Heard(Phrase),
    /// This player's sowing of this pit has been taken back, with any reply to it.
    TakenBack(Asker, Pit),
    /// The friend will not let the move be taken back.
    TakeBackDeclined,
    /// The friend will not end the game by agreement.
    EndingDeclined,
}
