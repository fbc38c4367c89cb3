//! Comments and variations as other programs and people write them.

use mangala_records::{Annotated, MAX_TREE_MOVES, read_each};
use mangala_rules::{format_moves, parse_moves};

fn annotated(text: &str) -> Annotated {
    let reading = read_each(text.as_bytes()).unwrap();
    reading.annotations[0]
        .apply(&reading.games[0].record)
        .unwrap()
}

fn after(annotated: &Annotated, line: &str) -> (String, String) {
    let tree = &annotated.tree;
    let line = parse_moves(line).unwrap();
    (
        format_moves(&tree.continuations(&line)),
        tree.comment(&line).into(),
    )
}

#[test]
fn a_comment_that_auale_has_wrapped_is_one_line() {
    let read =
        annotated("[Variant \"Oware Abapa\"]\n\n1. F { Güzel: the usual\r\nopening (1) } f 2. B\n");
    assert_eq!(
        after(&read, "F"),
        ("f".into(), "Güzel: the usual opening (1)".into())
    );
}

#[test]
fn variations_nest_and_replace_the_word_before_them() {
    let read = annotated(
        "[Variant \"Kalah\"] {Start} 1. CF ({Why not} 1. A a (1... b {deep} C)) a (b) (c) *",
    );
    assert_eq!(after(&read, ""), ("CA".into(), "Start".into()));
    assert_eq!(after(&read, "A"), ("ab".into(), "Why not".into()));
    assert_eq!(after(&read, "Ab"), ("C".into(), "deep".into()));
    assert_eq!((after(&read, "CF").0, read.cut), ("abc".into(), 0));
    assert_eq!(
        after(&annotated("[Variant \"Kalah\"] 1. 36 1 (2 1) *"), "CF").0,
        "ab"
    );
}

#[test]
fn a_bad_variation_is_kept_up_to_its_fault_and_costs_the_game_nothing() {
    let read = annotated("1. F (A a A b) f (see the book) *");
    assert_eq!((after(&read, "Aa").0, read.cut), (String::new(), 2));
    assert_eq!(format_moves(read.tree.main_line().moves()), "Ff");
}

#[test]
fn clock_readings_are_no_comments() {
    let reading = read_each(b"1. F { [%clk 0:05:00] } f {} *\n1. A {[%clk 0:01:00] hm} *").unwrap();
    assert_eq!(
        Vec::from_iter(
            reading
                .annotations
                .iter()
                .map(|annotations| annotations.is_empty())
        ),
        [true, false]
    );
}

#[test]
fn a_tree_stops_growing_at_its_limit() {
    let pits = |row: &'static str| row.chars();
    let lines = pits("BCDE").flat_map(|a| {
        pits("abcdef").flat_map(move |b| pits("AF").map(move |c| format!("{a} {b} {c}")))
    });
    let lines = lines.flat_map(|line| pits("abcdef").map(move |d| format!("{line} {d}")));
    let lines = lines.flat_map(|line| pits("ABCDEF").map(move |e| format!("({line} {e})")));
    let read = annotated(&format!("1. A {} *", String::from_iter(lines)));
    assert!(read.tree.move_count() == MAX_TREE_MOVES && read.cut > 0);
}

#[test]
fn a_comment_beside_a_result_belongs_to_the_last_move() {
    let reading = mangala_records::read_each(b"1. F f * {Adjourned}\n\n1. A a *").unwrap();
    assert!(!reading.annotations[0].is_empty() && reading.annotations[1].is_empty());
    assert_eq!(
        after(&annotated("1. F f * {Adjourned}"), "Ff").1,
        "Adjourned"
    );
}
