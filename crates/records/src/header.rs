//! The tags that stand for parts of a set, each way.

use std::time::Duration;

use mangala_rules::{Clock, Game, Pit, Place, Position, Shape, Side, TimeControl, Variant};

use crate::{
    Fault, Tags,
    error::excerpt,
    landing,
    lexer::{Lexer, Token},
};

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
pub(crate) const UNNAMED: Variant = Variant::Oware;

/// What a record may call a game, besides its own name. The first is the one that we write.
pub(crate) const fn variant_names(variant: Variant) -> &'static [&'static str] {
    match variant {
        Variant::Mangala => &["Mangala"],
        Variant::Kalah => &["Kalah"],
        Variant::Oware => &["Oware Abapa", "Abapa", "Awale", "Awalé"],
        Variant::Togyzkumalak => &[
            "Togyzkumalak",
            "Togyzqumalaq",
            "Toguz Kumalak",
            "Dokuz Kumalak",
            "Toguz Korgool",
        ],
        Variant::Bestemshe => &["Bestemshe", "Bestemşe"],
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

/// The game of a record whose `moves` have these tags, if it says or shows which that is.
pub(crate) fn evident_variant(tags: &Tags, moves: &str) -> Option<Variant> {
    let on_its_board = || {
        let shape = position(tags.get("FEN")?)?.shape();
        let mut games = Variant::ALL
            .into_iter()
            .filter(|variant| variant.shape() == shape);
        games.next().filter(|_| games.next().is_none())
    };
    let is_from_playok = || {
        let site = tags
            .get("Site")
            .is_some_and(|site| site.trim().eq_ignore_ascii_case("PlayOK"));
        let mut lexer = Lexer::new(moves, UNNAMED);
        let mut opening = (0..4).map_while(|_| lexer.step().ok());
        site && !opening.any(|token| matches!(token, Some(Token::Move(_))))
    };
    let by_its_moves = || {
        (landing::opens_togyzkumalak(moves) || is_from_playok()).then_some(Variant::Togyzkumalak)
    };
    (tags.get("Variant").and_then(variant))
        .or_else(on_its_board)
        .or_else(by_its_moves)
}

/// The game before its first move. The tags of its position are taken out.
pub(crate) fn take_game(tags: &mut Tags, variant: Option<Variant>) -> Result<Game, Fault> {
    let variant = variant.unwrap_or(UNNAMED);
    let start = match take(tags, "FEN") {
        Some(fen) => position(&fen).ok_or_else(|| Fault::BadPosition(excerpt(&fen)))?,
        None => variant.start(),
    };
    tags.remove("SetUp");
    Game::try_from_position(variant, start).map_err(Fault::OtherBoard)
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

fn position(fen: &str) -> Option<Position> {
    fen.parse().ok().or_else(|| playstrategy_position(fen))
}

/// Reads `4S,4S,4S,4S,4S,4S/2,S,3 10 13 S 1`: North's row from its last pit, South's from `A`.
fn playstrategy_position(fen: &str) -> Option<Position> {
    let mut fields = fen.split_whitespace();
    let (north, south) = fields.next()?.split_once('/')?;
    let mut rows = [playstrategy_row(south)?, playstrategy_row(north)?];
    rows[1].reverse();
    let fits = |shape: &Shape| {
        rows.iter()
            .all(|row| row.len() == usize::from(shape.pits_a_side))
    };
    let shape = Variant::ALL.map(Variant::shape).into_iter().find(fits)?;
    let stores = [fields.next()?.parse().ok()?, fields.next()?.parse().ok()?];
    let turn = match fields.next()? {
        "S" | "s" => Side::South,
        "N" | "n" => Side::North,
        _ => return None,
    };
    let seeds = |pit: Pit| rows[pit.side().index()][usize::from(pit.number() - 1)];
    let unclaimed = Position::new(shape, turn, |place| match place {
        Place::Pit(pit) => seeds(pit).unwrap_or(0),
        Place::Store(side) => stores[side.index()],
    });
    let mut tuzdyks = shape.pits().filter(|&pit| seeds(pit).is_none());
    tuzdyks
        .try_fold(unclaimed.ok()?, Position::with_tuzdyk)
        .ok()
}

/// The seeds of each pit, or `None` for a tuzdyk.
fn playstrategy_row(text: &str) -> Option<Vec<Option<u8>>> {
    let mut row = Vec::new();
    for field in text.split(',').take(usize::from(Pit::MOST_A_SIDE) + 1) {
        match field.strip_suffix(['S', 's']) {
            Some("") => row.push(Some(1)),
            Some(seeds) => row.push(Some(seeds.parse().ok()?)),
            None if field.eq_ignore_ascii_case("t") => row.push(None),
            None => row.extend((0..field.parse::<u8>().ok()?).map(|_| Some(0))),
        }
    }
    Some(row)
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
