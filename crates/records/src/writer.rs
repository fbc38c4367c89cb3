use mangala_rules::{Game, Position, Side, Step};

use crate::{
    Conclusion, Record,
    conclusion::{RESIGNATION, TERMINATION, TIME_FORFEIT},
    header::{self, ROSTER, UNKNOWN},
};

/// Aualé keeps its lines under 80 columns.
const WIDTH: usize = 79;

/// Writes games as one OGN file, which [`read`](crate::read) turns back into the same records.
pub fn write(records: &[Record]) -> String {
    let mut file = String::new();
    for record in records {
        if !file.is_empty() {
            file.push('\n');
        }
        let result = result(record.conclusion());
        write_tags(&mut file, record, &result);
        file.push('\n');
        write_moves(&mut file, &record.set.game, &result);
    }
    file
}

fn result(conclusion: Option<Conclusion>) -> String {
    match (conclusion, conclusion.and_then(Conclusion::winner)) {
        (Some(Conclusion::Played(end)), _) => {
            format!("{}-{}", end.score(Side::South), end.score(Side::North))
        }
        (Some(Conclusion::AgreedDraw), _) => "1/2-1/2".into(),
        (_, Some(Side::South)) => "1-0".into(),
        (_, Some(Side::North)) => "0-1".into(),
        (_, None) => "*".into(),
    }
}

fn write_tags(file: &mut String, Record { set, tags }: &Record, result: &str) {
    let start = set.game.start();
    let fen = (start != Position::START).then(|| start.to_string());
    let clocks = set.clock.map(header::clocks);
    let termination = match Conclusion::of(set, tags) {
        Some(Conclusion::Resigned(_)) => Some(RESIGNATION),
        Some(Conclusion::OutOfTime(_)) => Some(TIME_FORFEIT),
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

fn write_moves(file: &mut String, game: &Game, result: &str) {
    let mut column = 0;
    let mut write_word = |word: &str| {
        if column > 0 {
            let fits = column + 1 + word.len() <= WIDTH;
            file.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        file.push_str(word);
        column += word.len();
    };

    let mut replay = Game::from_position(game.variant(), game.start());
    let mut number = 0;
    for turn in game.moves().chunk_by(|one, next| one.side() == next.side()) {
        let south = turn[0].side() == Side::South;
        if south || number == 0 {
            number += 1;
            write_word(&format!("{number}{}", if south { "." } else { "..." }));
        }
        let steps = turn.iter().filter_map(|&pit| replay.play(pit).ok());
        let letters = mangala_rules::format_moves(turn);
        match steps.map(|steps| Step::captured(&steps)).sum::<u8>() {
            0 => write_word(&letters),
            captured => write_word(&format!("{letters}+{captured}")),
        }
    }
    write_word(result);
    file.push('\n');
}
