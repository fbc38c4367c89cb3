//! Games as the first release played them, in which either seat of a later one must take part.
//!
//! A line is the time in milliseconds, a seat, and what it does. It `sends` a message, `reads` or
//! `misses` the oldest one on its way, `sees` a [`Player::sight`], or does as in [`Player::obey`].

mod player;

use std::{collections::VecDeque, fs, time::Duration};

use mangala_room::{ActionError, Phrase, Record};
use mangala_rules::{Terms, TimeControl, Variant};
use serde_json::Value;

use crate::holds::holds;
use player::Player;

/// Plays each seat against the other's messages in the transcript `name`, which it returns.
fn replay(name: &str, terms: Terms) -> String {
    let transcript = fs::read_to_string(format!("tests/fixtures/release-1/{name}.txt")).unwrap();
    for (seat, record) in [
        ("host", Record::host(terms, [1; 16].into())),
        ("guest", Record::guest([3; 16].into())),
    ] {
        let (mut player, mut on_the_way) = (Player::new(record), VecDeque::new());
        for (number, line) in (1..).zip(transcript.lines()) {
            let (millis, words) = line.split_once(' ').unwrap();
            let now = Duration::from_millis(millis.parse().unwrap());
            let (who, words) = words.split_once(' ').unwrap();
            let place = format!("{name}.txt:{number}");
            match (who == seat, words.split_once(' ').unwrap_or((words, ""))) {
                (false, ("sends", message)) => on_the_way.push_back(message),
                (false, _) => {}
                (true, ("sends", message)) => {
                    let sent: Value = player.send(now).parse().unwrap();
                    assert!(holds(&sent, &message.parse().unwrap()), "{place}: {sent}");
                }
                (true, ("reads", _)) => {
                    let message = on_the_way.pop_front().expect(&place);
                    player.room.receive(message.as_bytes(), now).expect(&place);
                    // The release knows no ending by agreement, so it is never offered one.
                    let offer = player.room.agree_to_end(now);
                    assert!(matches!(
                        offer,
                        Err(ActionError::NotNow | ActionError::NotConnected)
                    ));
                    assert!(
                        player
                            .room
                            .sitting(now)
                            .is_none_or(|it| !it.may_offer_ending)
                    );
                }
                (true, ("misses", _)) => drop(on_the_way.pop_front()),
                (true, ("sees", sight)) => assert_eq!(player.sight(now), sight, "{place}"),
                (true, _) => player.obey(words, now),
            }
        }
    }
    transcript
}

#[test]
fn clocks_run_out_and_a_match_gives_way_to_the_next() {
    let terms = Terms {
        variant: Variant::Kalah,
        seeds_per_pit: 6,
        sets: 3,
        time: Some(TimeControl {
            seconds: 6,
            increment: 1,
        }),
        hidden_counts: true,
    };
    assert!(replay("clocks", terms).contains(r#""act":"flag""#));
}

#[test]
fn every_phrase_is_heard() {
    let transcript = replay("phrases", Terms::casual(Variant::Oware));
    for phrase in Phrase::ALL {
        assert!(transcript.contains(&format!("Heard({phrase:?})")));
    }
}

#[test]
fn deeds_that_cross_or_are_lost_end_alike() {
    let terms = Terms {
        seeds_per_pit: 3,
        ..Terms::casual(Variant::Mangala)
    };
    let transcript = replay("crossing", terms);
    for act in ["resign", "ask", "grant", "decline", "ready"] {
        assert!(transcript.contains(&format!(r#""act":"{act}""#)));
    }
}

#[test]
fn a_seat_that_restarts_from_an_old_save_gets_its_deeds_back() {
    let transcript = replay("restart", Terms::casual(Variant::Oware));
    assert!(transcript.contains("guest restarts"));
}
