use mangala_room::{Permission::*, RoomAction, WatchPermissions};

use crate::pair::{CASUAL, Pair};

#[test]
fn others_watch_only_while_the_friend_allows_it() {
    let mut pair = Pair::new(CASUAL);
    for (who, action, permission) in [
        (0, RoomAction::AskToLetWatch, Awaited),
        (1, RoomAction::AnswerWatch(false), Refused),
        (0, RoomAction::AskToLetWatch, Awaited),
        (1, RoomAction::AnswerWatch(true), Given),
        (1, RoomAction::AnswerWatch(false), Refused),
        (1, RoomAction::AnswerWatch(true), Given),
        (0, RoomAction::StopLettingWatch, Unasked),
        (0, RoomAction::AskToLetWatch, Awaited),
    ] {
        pair.act(who, action);
        pair.restart(0, &pair.save(0));
        let wish = |ours, theirs| WatchPermissions { ours, theirs };
        assert_eq!(
            pair.rooms[0].watching(),
            wish(permission, Unasked),
            "{action:?}"
        );
        assert_eq!(
            pair.rooms[1].watching(),
            wish(Unasked, permission),
            "{action:?}"
        );
        pair.talk();
    }
}
