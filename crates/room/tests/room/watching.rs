use mangala_room::{Action, Permission::*};

use crate::pair::{CASUAL, Pair};

#[test]
fn others_watch_only_while_the_friend_allows_it() {
    let mut pair = Pair::new(CASUAL);
    for (who, action, permission) in [
        (0, Action::AskToLetWatch, Awaited),
        (1, Action::AnswerWatch(false), Refused),
        (0, Action::AskToLetWatch, Awaited),
        (1, Action::AnswerWatch(true), Given),
        (1, Action::AnswerWatch(false), Refused),
        (1, Action::AnswerWatch(true), Given),
        (0, Action::StopLettingWatch, Unasked),
        (0, Action::AskToLetWatch, Awaited),
    ] {
        pair.act(who, action);
        pair.restart(0, &pair.save(0));
        assert_eq!(
            pair.rooms[0].watching(),
            [permission, Unasked],
            "{action:?}"
        );
        assert_eq!(
            pair.rooms[1].watching(),
            [Unasked, permission],
            "{action:?}"
        );
        pair.talk();
    }
}
