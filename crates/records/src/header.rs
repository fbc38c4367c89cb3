//! The tags that stand for parts of a set, each way.

use std::time::Duration;

use mangala_rules::{Clock, Game, Position, Side, TimeControl, Variant};

use crate::{Fault, Tags, error::excerpt};

/// The tags that every OGN record has, in Aualé's order.
pub(crate) const ROSTER: [&str; 8] = [
    "Variant", "Event", "Site", "Date", "Round", "South", "North", "Result",
];

/// What a record writes for a value it does not know.
pub(crate) const UNKNOWN: &str = "?";

/// Whether the moves mean something else without this tag.
pub(crate) fn sets_up(name: &str) -> bool {
    name.eq_ignore_ascii_case("Variant") || name.eq_ignore_ascii_case("FEN")
}

/// The game of a record that names none, as in Aualé.
const UNNAMED: Variant = Variant::Oware;

/// What a record may call a game, besides its own name. The first is the one that we write.
pub(crate) const fn variant_names(variant: Variant) -> &'static [&'static str] {
    match variant {
        Variant::Mangala => &["Mangala"],
        Variant::Kalah => &["Kalah"],
        Variant::Oware => &["Oware Abapa", "Abapa", "Awale", "Awalé"],
    }
}

/// Takes a tag out, and gives its value unless that says nothing.
pub(crate) fn take(tags: &mut Tags, name: &str) -> Option<String> {
    let value = tags.remove(name)?;
    Some(value.trim().to_owned()).filter(|value| !value.is_empty() && value != UNKNOWN)
}

/// The game that the `Variant` tag names, which is taken out.
pub(crate) fn take_variant(tags: &mut Tags) -> Result<Option<Variant>, Fault> {
    let known = |name: String| variant(&name).ok_or_else(|| Fault::UnknownVariant(excerpt(&name)));
    take(tags, "Variant").map(known).transpose()
}

/// The game before its first move. The tags of its position are taken out.
pub(crate) fn take_game(tags: &mut Tags, variant: Option<Variant>) -> Result<Game, Fault> {
    let variant = variant.unwrap_or(UNNAMED);
    let start = match take(tags, "FEN") {
        Some(fen) => (fen.parse().ok())
            .or_else(|| playstrategy_position(&fen))
            .ok_or_else(|| Fault::BadPosition(excerpt(&fen)))?,
        None => Position::START,
    };
    tags.remove("SetUp");
    Ok(Game::from_position(variant, start))
}

fn variant(name: &str) -> Option<Variant> {
    let plain = |name: &str| {
        name.replace(|letter: char| !letter.is_alphanumeric(), "")
            .to_ascii_lowercase()
    };
    let name = plain(name);
    let is_named = |&variant: &Variant| {
        variant_names(variant)
            .iter()
            .any(|known| plain(known) == name)
    };
    Variant::ALL
        .into_iter()
        .find(is_named)
        .or(name.parse().ok())
}

/// Reads `4S,4S,4S,4S,4S,4S/2,S,3 10 13 S 1`: North's row from `f`, South's from `A`.
fn playstrategy_position(fen: &str) -> Option<Position> {
    let mut fields = fen.split_whitespace();
    let (north, south) = fields.next()?.split_once('/')?;
    let mut pits = [0; 12];
    pits[..6].copy_from_slice(&playstrategy_row(south)?);
    pits[6..].copy_from_slice(&playstrategy_row(north)?);
    pits[6..].reverse();
    let stores = [fields.next()?.parse().ok()?, fields.next()?.parse().ok()?];
    let turn = match fields.next()? {
        "S" | "s" => Side::South,
        "N" | "n" => Side::North,
        _ => return None,
    };
    Position::new(pits, stores, turn).ok()
}

fn playstrategy_row(text: &str) -> Option<[u8; 6]> {
    let mut row = [0; 6];
    let mut filled = 0;
    for field in text.split(',') {
        if let Some(seeds) = field.strip_suffix(['S', 's']) {
            *row.get_mut(filled)? = match seeds {
                "" => 1,
                _ => seeds.parse().ok()?,
            };
            filled += 1;
        } else {
            filled += usize::from(field.parse::<u8>().ok()?);
        }
    }
    (filled == 6).then_some(row)
}

/// The value of the `Clocks` tag: South's milliseconds, North's, and the increment in seconds.
pub(crate) fn clocks(mut clock: Clock) -> String {
    let [south, north] = Side::ALL.map(|side| clock.remaining(side).as_millis());
    // A clock shows its increment only by granting it.
    clock.set(Side::South, Duration::ZERO);
    clock.add_increment(Side::South);
    format!(
        "{south} {north} +{}",
        clock.remaining(Side::South).as_secs()
    )
}

/// The clock that a `Clocks` tag stands for. Another program's tag of that name is left alone.
pub(crate) fn take_clock(tags: &mut Tags) -> Option<Clock> {
    let (times, increment) = tags.get("Clocks")?.split_once(" +")?;
    let increment = increment.parse().ok()?;
    let mut clock = Clock::new(TimeControl {
        seconds: 0,
        increment,
    });
    let (south, north) = times.split_once(' ')?;
    clock.set(Side::South, Duration::from_millis(south.parse().ok()?));
    clock.set(Side::North, Duration::from_millis(north.parse().ok()?));
    tags.remove("Clocks");
    Some(clock)
}
