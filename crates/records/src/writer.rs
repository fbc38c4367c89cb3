use mangala_rules::{Ending, GameTree, Side};

use crate::{
    Conclusion, MAX_BYTES, MAX_GAMES, Record, Tags,
    annotations::{OPENING_COMMENT, escape},
    conclusion::{AGREEMENT, RESIGNATION, TERMINATION, TIME_FORFEIT},
    header::{self, ROSTER, UNKNOWN},
    landing, movetext,
};

/// Writes games as one OGN file, which [`read_each`](crate::read_each) reads back the same.
pub fn write(records: &[Record]) -> String {
    let mut file = String::new();
    (records.iter()).for_each(|record| write_record(&mut file, record, None));
    file
}

/// Writes games with their variations and comments, which [`read_each`](crate::read_each) gives
/// back. Each has its tags, and its main line is the game.
pub fn write_trees<'a>(games: impl IntoIterator<Item = (Tags, &'a GameTree)>) -> String {
    let mut file = String::new();
    for (mut tags, tree) in games {
        tags.remove(OPENING_COMMENT);
        if !tree.comment(&[]).is_empty() {
            tags.set(OPENING_COMMENT, &escape(tree.comment(&[]), false));
        }
        let set = tree.main_line().into();
        write_record(&mut file, &Record { set, tags }, Some(tree));
    }
    file
}

/// A file that is within the limits of reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LimitedFile {
    /// The games that fit.
    pub text: String,
    /// How many before them did not.
    pub left_out: usize,
}

/// One file of as many of the last of these written `games` as can be read back.
pub fn join_within_limits(games: &[String]) -> LimitedFile {
    let mut size = 0;
    let fits = |game: &&String| {
        size += game.len() + 1;
        size <= MAX_BYTES
    };
    let left_out = games.len() - games.iter().rev().take(MAX_GAMES).take_while(fits).count();
    let text = games[left_out..].join("\n");
    LimitedFile { text, left_out }
}

fn write_record(file: &mut String, record: &Record, tree: Option<&GameTree>) {
    if !file.is_empty() {
        file.push('\n');
    }
    let result = result(record);
    write_tags(file, record, &result);
    file.push('\n');
    movetext::write(file, &record.set.game, tree, &result);
}

fn result(record: &Record) -> String {
    let conclusion = record.conclusion();
    let gives_seeds = !landing::is_used_in(record.set.game.variant());
    match (conclusion, conclusion.and_then(Conclusion::winner)) {
        (Some(Conclusion::Played(end)), _) if gives_seeds => {
            format!("{}-{}", end.score(Side::South), end.score(Side::North))
        }
        (Some(Conclusion::AgreedDraw | Conclusion::Played(_)), None) => "1/2-1/2".into(),
        (_, Some(Side::South)) => "1-0".into(),
        (_, Some(Side::North)) => "0-1".into(),
        (_, None) => "*".into(),
    }
}

fn write_tags(file: &mut String, Record { set, tags }: &Record, result: &str) {
    let start = set.game.start();
    let fen = (start != set.game.variant().start()).then(|| start.to_string());
    let clocks = set.clock.map(header::clocks);
    let termination = match Conclusion::of(set, tags) {
        Some(Conclusion::Resigned(_)) => Some(RESIGNATION),
        Some(Conclusion::OutOfTime(_)) => Some(TIME_FORFEIT),
        Some(Conclusion::Played(end)) if end.ending() == Ending::Agreement => Some(AGREEMENT),
        _ => None,
    };

    let mut all = vec![("Variant", header::variant_names(set.game.variant())[0])];
    let derived = [
        ("Result", Some(result)),
        ("FEN", fen.as_deref()),
        (TERMINATION, termination),
        ("Clocks", clocks.as_deref()),
    ];
    let derived = derived.map(|(name, value)| Some(name).zip(value));
    let is_derived = |name: &str| {
        let mut derived = derived.iter().flatten();
        header::sets_up(name) || derived.any(|(known, _)| known.eq_ignore_ascii_case(name))
    };
    all.extend(tags.iter().filter(|(name, _)| !is_derived(name)));

    // The record's tags keep their order; each missing one follows the tag it does in the roster.
    let mut next = 0;
    for name in ROSTER.into_iter().filter(|&name| name != "Result") {
        let place = all
            .iter()
            .position(|(known, _)| known.eq_ignore_ascii_case(name));
        if place.is_none() {
            all.insert(next, (name, UNKNOWN));
        }
        next = next.max(place.unwrap_or(next) + 1);
    }
    all.splice(next..next, derived.into_iter().flatten());

    for (name, value) in all {
        let value = value.replace('\\', r"\\").replace('"', "\\\"");
        file.extend(["[", name, " \"", &value, "\"]\n"]);
    }
}
