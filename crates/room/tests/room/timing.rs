use std::time::Duration;

use mangala_room::{Asker, Event, RoomAction};
use mangala_rules::{Forfeit, Side, Terms, TimeControl};

use crate::pair::{CASUAL, Pair, play};

fn timed() -> Pair {
    let time = Some(TimeControl {
        seconds: 60,
        increment: 2,
    });
    Pair::new(Terms { time, ..CASUAL })
}

/// South's and North's seconds, on which both devices must agree.
fn clocks(pair: &Pair) -> [u64; 2] {
    let [ours, theirs] = [0, 1].map(|who| pair.match_view(who).set.clock.unwrap());
    assert_eq!(ours, theirs);
    Side::ALL.map(|side| ours.remaining(side).as_secs())
}

#[test]
fn the_movers_clock_runs_and_gains_its_increment() {
    let mut pair = timed();
    pair.wait(10);
    assert_eq!(clocks(&pair), [50, 60]);
    pair.play("A");
    pair.wait(4);
    assert_eq!(clocks(&pair), [52, 56]);
}

#[test]
fn the_clock_pauses_while_a_player_is_away() {
    let mut pair = timed();
    pair.wait(10);
    pair.now += Duration::from_secs(600);
    assert_eq!(clocks(&pair), [50, 60]);
    pair.wait(3);
    assert_eq!(clocks(&pair), [48, 60]);
}

#[test]
fn a_restart_wins_less_than_five_seconds() {
    let mut pair = timed();
    pair.wait(34);
    pair.restart(0, &pair.save(0));
    pair.wait(1);
    assert_eq!(clocks(&pair), [30, 60]);
}

#[test]
fn running_out_of_time_loses_whether_or_not_a_move_follows() {
    let out_of_time = Some(Forfeit::OutOfTime(Side::South));
    let mut pair = timed();
    pair.wait(60);
    assert_eq!(pair.match_view(1).set.forfeit, out_of_time);

    let mut pair = timed();
    pair.wait(59);
    pair.now += Duration::from_secs(1);
    pair.act(0, play('A'));
    assert_eq!(pair.match_view(1).set.forfeit, out_of_time);
    assert_eq!(pair.moves(1), "");
}

#[test]
fn a_take_back_puts_both_clocks_back_and_tells_both_what_went() {
    let mut pair = timed();
    pair.wait(10);
    pair.play("Aa");
    let before = clocks(&pair);
    for _ in 0..3 {
        pair.wait(7);
        pair.play("B");
        pair.wait(5);
        pair.act(0, RoomAction::AskTakeBack);
        pair.act(1, RoomAction::AnswerTakeBack(true));
        assert_eq!(clocks(&pair), before);
        let told =
            [Asker::Me, Asker::Friend].map(|whose| [Event::TakenBack(whose, "B".parse().unwrap())]);
        assert_eq!([0, 1].map(|who| pair.rooms[who].events()), told);
    }
}
