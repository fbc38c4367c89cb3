//! A tree of variations, against a model that is a map from each line to its comment.

use std::collections::BTreeMap;

use mangala_rules::{Game, GameTree, Variant, format_moves, parse_moves};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn it_holds_the_lines_and_comments_that_it_was_given(
        variant in 0..3_usize,
        edits in vec((0..4, vec(0..3_usize, 0..5)), 1..40),
    ) {
        let start = Game::new(Variant::ALL[variant]);
        let mut tree = GameTree::new(&start);
        let mut model = BTreeMap::from([(String::new(), String::new())]);
        for (edit, choices) in edits {
            let mut game = start.clone();
            for choice in choices {
                let pit = game.legal_moves().nth(choice).unwrap();
                game.play(pit).unwrap();
            }
            let line = game.moves();
            let name = format_moves(game.moves());
            let main = format_moves(tree.main_line().moves());
            match edit {
                0 if !line.is_empty() => {
                    tree.delete(line);
                    model.retain(|other, _| !other.starts_with(&name));
                }
                1 if model.contains_key(&name) => {
                    tree.promote(line);
                    prop_assert!(tree.main_line().moves().starts_with(line));
                }
                _ => {
                    tree.add(line).unwrap();
                    tree.set_comment(line, &name);
                    for end in 0..name.len() {
                        model.entry(name[..end].into()).or_default();
                    }
                    model.insert(name.clone(), name);
                    prop_assert!(format_moves(tree.main_line().moves()).starts_with(&main));
                }
            }
            let lines = model.keys().map(|name| parse_moves(name).unwrap());
            let moves: usize = lines.clone().map(|line| tree.continuations(&line).len()).sum();
            prop_assert_eq!(moves, model.len() - 1);
            prop_assert!(lines.map(|line| tree.comment(&line)).eq(model.values()));
        }
        let text = serde_json::to_string(&tree).unwrap();
        prop_assert_eq!(serde_json::from_str::<GameTree>(&text).unwrap(), tree);
    }
}

#[test]
fn an_illegal_line_is_refused_when_it_is_added_or_read() {
    let mut tree = GameTree::new(&Game::new(Variant::Oware));
    for line in ["Aa", "Ab"] {
        tree.add(&parse_moves(line).unwrap()).unwrap();
    }
    let text = serde_json::to_string(&tree).unwrap();
    assert!(tree.add(&parse_moves("BB").unwrap()).is_err());
    assert_eq!(serde_json::to_string(&tree).unwrap(), text);
    for (from, to) in [
        (r#""b""#, r#""B""#),
        (r#""b""#, r#""a""#),
        (":2", ":3"),
        (":1", ":0"),
    ] {
        assert!(
            serde_json::from_str::<GameTree>(&text.replace(from, to)).is_err(),
            "{to}"
        );
    }
}
