//! The date logic of the daily puzzle's streak.

use mangala_coach::Streak;

fn solved_on(days: &[u32]) -> Streak {
    let mut streak = Streak::default();
    days.iter().for_each(|&day| streak.solve(day));
    streak
}

#[test]
fn days_in_a_row_are_counted() {
    for (days, today, current, best, case) in [
        (&[][..], 0, 0, 0, "nothing solved"),
        (&[0], 0, 1, 1, "the first day there is"),
        (&[10, 10, 11, 11], 11, 2, 2, "twice in a day"),
        (&[10, 11, 12], 13, 3, 3, "today is still open"),
        (&[10, 11, 12], 14, 0, 3, "a day missed"),
        (&[10, 11, 12, 14], 14, 1, 3, "a new start"),
        (&[10, 11, 10, 12], 12, 3, 3, "a flight to the west"),
        (&[9000, 10, 11], 11, 2, 2, "a clock that was years ahead"),
        (
            &[u32::MAX - 1, u32::MAX],
            u32::MAX,
            2,
            2,
            "the last day there is",
        ),
    ] {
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
