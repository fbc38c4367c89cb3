//! The date logic of the daily puzzle's streak.

use mangala_coach::Streak;

fn solved_on(days: &[u32]) -> Streak {
    let mut streak = Streak::default();
    days.iter().for_each(|&day| streak.solve(day));
    streak
}

#[test]
fn days_in_a_row_are_counted() {
    #[rustfmt::skip]
    let cases = [
        (&[][..], 0, 0, 0, "nothing solved"),
        (&[0], 0, 1, 1, "the first day there is"),
        (&[10, 10, 11, 11], 11, 2, 2, "twice in a day"),
        (&[10, 11, 12], 13, 3, 3, "today is still open"),
        (&[10, 11, 12], 14, 0, 3, "a day missed"),
        (&[10, 11, 12, 14], 14, 1, 3, "a new start"),
        (&[10, 11, 10, 12], 12, 3, 3, "a flight to the west"),
        (&[10, 11, 12], 10, 3, 3, "the date line, two days back"),
        (&[10, 11, 12, 10, 11, 12, 13], 13, 4, 4, "days lived twice"),
        (&[12, 10], 10, 1, 1, "two days back, to before the streak"),
        (&[11, 10, 11, 12], 12, 3, 3, "the day before, solved later"),
        (&[10, 11, 12, 13, 14, 10, 15], 15, 6, 6, "a clock set back"),
        (&[9000, 10, 11], 11, 2, 2, "a clock that was years ahead"),
        (&[u32::MAX - 1, u32::MAX], u32::MAX, 2, 2, "the last day there is"),
    ];
    for (days, today, current, best, case) in cases {
        let streak = solved_on(days);
        assert_eq!(
            (streak.current(today), streak.best()),
            (current, best),
            "{case}"
        );
    }
}

#[test]
fn it_knows_which_days_are_done() {
    let streak = solved_on(&[10, 11]);
    assert_eq!(
        [9, 10, 11, 12].map(|day| streak.is_solved(day)),
        [false, true, true, false]
    );
    assert!(!Streak::default().is_solved(0));
}

#[test]
fn the_stored_form_is_stable() {
    let stored = r#"{"last_day":14,"length":1,"best":2}"#;
    assert_eq!(
        serde_json::from_str(stored).ok(),
        Some(solved_on(&[10, 11, 14]))
    );
}

#[test]
fn two_tabs_merge_in_either_order() {
    for (one, other, today, current, best) in [
        (&[10, 11][..], &[][..], 11, 2, 2),
        (&[10, 11], &[10, 11, 12], 12, 3, 3),
        (&[10, 11], &[12], 12, 3, 3),
        (&[10, 11, 12, 13], &[11], 13, 4, 4),
        (&[10, 11, 12], &[14], 14, 1, 3),
        (&[1, 2, 3, 10], &[11], 11, 2, 3),
        (&[9000], &[10, 11], 11, 2, 2),
    ] {
        let one = solved_on(one);
        let other = solved_on(other);
        let merged = |mut into: Streak, from| {
            into.merge(from, today);
            into
        };
        let both = merged(one, other);
        assert_eq!((both.current(today), both.best()), (current, best));
        assert_eq!([merged(other, one), merged(both, one)], [both; 2]);
    }
}

#[test]
fn a_streak_stored_in_utc_is_kept_and_gets_no_second_reprieve() {
    let stored: Streak = serde_json::from_str(r#"{"last_day":14,"length":5,"best":7}"#).unwrap();
    for (utc_today, today, current) in [(14, 13, 5), (14, 15, 5), (15, 16, 5), (16, 17, 0)] {
        let mut streak = stored;
        streak.localise(utc_today, today);
        assert_eq!((streak.current(today), streak.best()), (current, 7));
    }

    let mut streak = stored;
    streak.localise(15, 16);
    streak.solve(16);
    assert_eq!(streak.current(16), 6);
    let saved = serde_json::to_string(&streak).unwrap();
    let mut streak: Streak = serde_json::from_str(&saved).unwrap();
    streak.localise(17, 18);
    assert_eq!(streak.current(18), 0);
}
