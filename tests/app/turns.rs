//! Playing a friend by links, and going on by them from a room.

use mangala::Signal;
use mangala_rules::{Game, Variant};
use mangala_saves::{Finished, SavedGame, Settings};

use crate::{
    counting::rows,
    rooms::exchange,
    support::{
        Device, Phone,
        network::{both_play, guest_of, host, isolated, serve},
    },
};

fn open(phone: &mut Phone, message: &str) {
    phone.post(Signal::Link(message.into())).settle();
}

/// Plays the turn, and gives the message that Send hands to a chat.
fn take_turn(phone: &mut Phone) -> String {
    phone.play_out().sent_by("turn-send")
}

/// All that `phone` has stored of games.
fn stored(phone: &mut Phone) -> (Vec<SavedGame>, Vec<Finished>) {
    let mut library = phone.library();
    (library.games(), library.history())
}

#[test]
fn two_who_are_never_there_together_finish_a_match_and_keep_a_score() {
    let device = Device::default().with(|settings| settings.terms.sets = 3);
    let mut opener = Phone::start(device, "vs=turns");
    assert!(opener.mirror().turn_link.is_empty() && opener.find("hint").is_none());
    let mut message = take_turn(&mut opener);
    assert!(message.ends_with(&opener.mirror().turn_link));
    let mut devices = [Device::default(), opener.device.clone()];
    drop(opener);
    loop {
        let mut phone = Phone::start(devices[0].clone(), "");
        open(&mut phone, &format!("{message}."));
        phone.play_out().check_seeds();
        if phone.find("next-set").is_some() {
            phone.taps("next-set").play_out();
        }
        if phone.find("turn-send").is_none() {
            break;
        }
        message = phone.sent_by("turn-send");
        assert!(phone.mirror().turn_link.len() < 260, "{message}");
        devices.reverse();
    }
    let [one, other] = devices.map(|device| {
        let mut phone = Phone::start(device, "");
        let [row] = rows(&mut phone).try_into().unwrap();
        assert!(row.starts_with("Match: "), "{row}");
        phone.library().friends()[0].tally
    });
    assert_eq!(
        (one.played(), one.wins, one.losses),
        (1, other.losses, other.wins)
    );
}

#[test]
fn a_link_sows_the_friends_whole_turn_and_tells_a_guest_the_rules() {
    let mut opener = Phone::open("vs=turns&variant=kalah");
    let link = opener.taps("pit-C pit-A").mirror().turn_link;
    let mut guest = Phone::open("");
    guest.post(Signal::Link(link));
    assert_eq!(guest.seeds()[..12], [4; 12]);
    let mut game = Game::new(Variant::Kalah);
    game.play_all("CA").unwrap();
    guest.settle().check_shows(&game);
    let mirror = guest.mirror();
    assert_eq!((mirror.seat, mirror.turn_link.as_str()), ("N", ""));
    let sown = mirror
        .speech
        .iter()
        .filter(|said| said.text.contains("sowed pit"));
    assert_eq!(sown.count(), 2);
    assert!(guest.label("briefing").starts_with("Kalah") && !guest.playable().is_empty());
    assert!(opener.find("briefing").is_none());
    assert!(guest.taps("briefing-close").find("briefing").is_none());
}

#[test]
fn each_row_of_a_game_that_has_gone_two_ways_opens_its_own() {
    let link = take_turn(&mut Phone::open("vs=turns"));
    let [mut one, mut other] = ["pit-e", "pit-f"].map(|pit| {
        let mut phone = Phone::open("");
        open(&mut phone, &link);
        phone.taps(pit).play_out();
        phone
    });
    let mut positions = [one.position(), other.position()];
    one.taps("pause home");
    let mut library = one.library();
    let merging = library.merge(&other.library().backup(), 0);
    assert!(library.finish_merge(merging).is_whole);
    one.taps("history back");
    let mut opened = ["turns-yours-0", "turns-yours-1"].map(|row| {
        let position = one.taps(row).position();
        one.taps("pause home");
        position
    });
    positions.sort();
    opened.sort();
    assert_ne!(positions[0], positions[1]);
    assert_eq!(opened, positions);
}

#[test]
fn each_wrong_link_has_its_own_words_and_changes_nothing() {
    let mut one = Phone::open("vs=turns");
    let first = take_turn(&mut one);
    let [mut other, mut third] = [(); 2].map(|()| Phone::open(""));
    open(&mut other, &first);
    open(&mut third, &first);
    let answer = take_turn(&mut other);
    let rival = third.taps("pit-f").sent_by("turn-send");
    open(&mut one, &answer);
    let second = take_turn(&mut one);
    open(&mut other, &second);
    let latest = take_turn(&mut other);

    let position = one.position();
    let before = stored(&mut one);
    let end = latest.len() - 3;
    let flipped = format!(
        "{}{}",
        &latest[..end],
        if latest.ends_with("AAA") {
            "BBB"
        } else {
            "AAA"
        }
    );
    for (link, words) in [
        (second.as_str(), "your own link"),
        (&answer, "an old one"),
        (&rival, "changes a move"),
        (&latest[..end], "cut short"),
        (&flipped, "changed on its way"),
    ] {
        open(&mut one, link);
        assert!(one.label("notice").contains(words), "{}", one.describe());
        assert_eq!(one.taps("notice").position(), position);
        assert_eq!(stored(&mut one), before, "{words}");
    }
    one.taps("pause home").post(Signal::Pasted(latest)).settle();
    assert_eq!(one.position(), other.position());
}

#[test]
fn home_lists_what_waits_for_the_player_and_then_what_waits_for_friends() {
    let mut one = Phone::open("vs=turns");
    one.taps("pit-A pause home");
    assert!(one.label("turns-yours-0").ends_with("Not sent yet"));
    let link = one.sent_by("turns-yours-0 turn-copy");
    one.taps("pause home");
    assert!(one.find("turns-yours-0").is_none() && one.find("turns-theirs-0").is_some());

    let mut other = Phone::open("");
    other.taps("settings persona face-2 nickname-6 back back");
    open(&mut other, &link);
    let answer = take_turn(&mut other);
    open(&mut one, "?vs=turns&variant=oware");
    take_turn(&mut one);
    open(&mut one, &answer);
    let mut one = one.restart("");
    assert!(one.label("turns-yours-0").starts_with("Rocket. Mangala"));
    assert!(one.label("turns-theirs-0").contains("Oware"));
    assert!(one.control("turns-yours-0").rect.max.y < one.control("turns-theirs-0").rect.min.y);

    // A resignation stays on Home until it has been sent.
    one.taps("turns-yours-0 pause resign confirm home");
    let resignation = one.sent_by("turns-yours-0 turn-send");
    assert_eq!(one.label("running-score"), "So far: you 0 – 1 Rocket");
    open(&mut other, &resignation);
    assert_eq!(other.label("result"), "You win!");
    assert_eq!(other.taps("review").screen(), "review");
    open(&mut one, &take_turn(other.taps("back rematch")));
    assert_eq!((one.mirror().seat, one.position()), ("N", other.position()));

    one.taps("pause home against-friend play-again-0");
    assert!(one.label("far-player").starts_with("Rocket") && !one.playable().is_empty());
}

/// A room after a few moves, as whoever is to move and then the other.
fn under_way() -> [Phone; 2] {
    let mut host = host(Device::default(), &serve());
    let mut guest = guest_of(&mut host);
    exchange(&mut host, &mut guest);
    exchange(&mut host, &mut guest);
    match host.playable().is_empty() {
        true => [guest, host],
        false => [host, guest],
    }
}

#[test]
fn a_move_made_with_the_friend_away_reaches_them_when_they_are_back() {
    isolated(|| {
        let [mut mover, friend] = under_way();
        let known = friend.device.library().load::<Settings>().persona;
        assert_eq!(mover.library().games()[0].notes.friend, known);
        let device = friend.device.clone();
        drop(friend);
        let before = mover
            .until_it_says("Keep waiting?")
            .tap("away-wait")
            .position();
        while let Some(pit) = mover.playable().first() {
            mover.tap(&format!("pit-{pit}")).frames(40);
        }
        let after = mover.position();
        assert_ne!(after, before);
        let mut friend = Phone::launch(device, "");
        friend.until("the move", |mirror| mirror.position == after);
        both_play([&mut mover, &mut friend]);
        exchange(&mut mover, &mut friend);
    });
}

#[test]
fn a_room_whose_friend_is_gone_is_finished_by_turns_as_one_game() {
    isolated(|| {
        let [mut mover, friend] = under_way();
        let device = friend.device.clone();
        drop(friend);
        let position = mover.until_it_says("Keep waiting?").position();
        assert_eq!(mover.taps("room-by-turns").position(), position);
        let message = take_turn(&mut mover);

        // It comes back to its room, and is sent the link there.
        let mut friend = Phone::launch(device, "");
        open(friend.until_it_says("Reconnecting"), &message);
        assert_eq!(friend.position(), mover.position());
        let mut phones = [friend, mover];
        while phones[0].play_out().find("turn-send").is_some() {
            let message = phones[0].sent_by("turn-send");
            phones.reverse();
            open(&mut phones[0], &message);
        }
        for phone in &mut phones {
            assert!(phone.position().starts_with("over"));
            assert_eq!(rows(phone.taps("home")).len(), 1);
            assert!(
                phone
                    .library()
                    .games()
                    .iter()
                    .all(|game| game.match_info.room.is_none())
            );
        }
    });
}

#[test]
fn a_host_whose_friend_has_not_come_plays_first_and_the_waiting_guest_has_one_game() {
    isolated(|| {
        let host = host(Device::default(), &serve());
        let invitation = host.label("room-link");
        let device = host.device.clone();
        drop(host);
        let mut guest = Phone::open("");
        guest
            .post(Signal::Link(invitation))
            .until_it_says("away for a moment");
        assert!(guest.find("room-by-turns").is_some());
        let waiting = guest.device.clone();
        guest.library();
        drop(guest);

        let mut host = Phone::start(device, "");
        let message = take_turn(host.taps("room-by-turns"));
        let mut guest = Phone::launch(waiting, "");
        open(&mut guest, &message);
        assert_eq!(guest.position(), host.position());
        for phone in [&mut host, &mut guest] {
            assert_eq!(rows(phone.taps("pause home")).len(), 1);
        }
    });
}

#[test]
fn a_window_that_was_left_open_follows_the_one_that_a_link_opened_in() {
    let mut one = Phone::open("vs=turns");
    let mut other = Phone::open("");
    open(&mut other, &take_turn(&mut one));
    one.library();
    let mut second = Phone::start(one.device.clone(), "");
    open(&mut second, &take_turn(&mut other));
    second.library();
    assert_ne!(one.position(), second.position());
    assert_eq!(
        one.post(Signal::Shown).settle().position(),
        second.position()
    );
}
