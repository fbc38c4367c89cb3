//! Newer data is told from damaged data by the kind of the failure, and not by its words.

use std::collections::BTreeMap;

use mangala_rules::{Set, Variant, has_unknown_name};
use serde::Deserialize;
use serde_json::json;

#[test]
fn a_name_is_unknown_wherever_it_stands() {
    let start = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
    let game = |variant, moves| json!({ "variant": variant, "start": start, "moves": moves });
    let clock = json!({ "millis": [1, 2], "increment": 0 });
    for (set, is_unknown) in [
        (json!({ "game": game("kalah", "A"), "clock": null }), false),
        (json!({ "game": game("kalah", "AA") }), false),
        (json!({ "game": game("bao", "A"), "clock": clock }), true),
        (
            json!({ "game": { "variant": "bao", "start": "2-2-0-0-S", "moves": "" } }),
            true,
        ),
        (json!({ "forfeit": { "fainted": "S" } }), true),
        (json!({ "forfeit": { "resigned": "E" } }), true),
        (json!({ "forfeit": { "resigned": 7 } }), false),
    ] {
        assert_eq!(
            has_unknown_name::<Vec<Set>>(&json!([set])),
            is_unknown,
            "{set}"
        );
    }
    assert!(has_unknown_name::<BTreeMap<Variant, u8>>(
        &json!({ "bao": 1 })
    ));
}

#[test]
fn a_tag_and_a_flattened_field_count_too() {
    #[derive(Deserialize)]
    #[serde(tag = "type")]
    enum Tagged {
        Known,
    }
    #[derive(Deserialize)]
    struct Flattened {
        #[serde(flatten)]
        _inner: Tagged,
    }
    for (name, is_unknown) in [("Known", false), ("Newer", true)] {
        let message = json!({ "type": name });
        assert_eq!(has_unknown_name::<Tagged>(&message), is_unknown);
        assert_eq!(has_unknown_name::<Flattened>(&message), is_unknown);
    }
}
