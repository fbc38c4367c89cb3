//! What the fixtures' games are. Each set comes with the position that its moves lead to.

use std::time::Duration;

use mangala_engine::Level;
use mangala_rules::{
    Clock,
    Forfeit::{self, OutOfTime, Resigned},
    Game, Set,
    Side::{self, North, South},
    Tally, Terms, TimeControl,
    Variant::{self, Kalah, Mangala, Oware},
};
use mangala_saves::{
    Finished, MatchId, MatchInfo, MatchNotes, Matchup,
    Opponent::{self, Friend, Person},
    SavedGame,
};

const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

pub fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn computer(number: u8) -> Opponent {
    Opponent::Computer(level(number))
}

/// Terms with a clock and hidden counts.
pub fn strict(variant: Variant, seeds_per_pit: u8, sets: u8, time: (u16, u8)) -> Terms {
    let (seconds, increment) = time;
    Terms {
        variant,
        seeds_per_pit,
        sets,
        time: Some(TimeControl { seconds, increment }),
        hidden_counts: true,
    }
}

fn set(variant: Variant, start: &str, moves: &str, reached: &str) -> Set {
    let mut game = Game::from_position(variant, start.parse().unwrap());
    game.play_all(moves).unwrap();
    assert_eq!(game.to_string(), reached, "{variant} {start} {moves}");
    game.into()
}

fn timed(set: Set, millis: [u64; 2], increment: u8) -> Set {
    let seconds = 1;
    let mut clock = Clock::new(TimeControl { seconds, increment });
    clock.set(South, Duration::from_millis(millis[0]));
    clock.set(North, Duration::from_millis(millis[1]));
    let clock = Some(clock);
    Set { clock, ..set }
}

fn lost(set: Set, forfeit: Forfeit) -> Set {
    let forfeit = Some(forfeit);
    Set { forfeit, ..set }
}

/// The games in progress, the latest first.
pub fn unfinished() -> Vec<SavedGame> {
    let game =
        |number: u8, terms, opponent, side, [wins, draws, losses]: [u32; 3], set| SavedGame {
            saved_at: 1_798_000_000_123 - u64::from(number),
            match_info: MatchInfo {
                id: MatchId(0xfedc_ba98_7654_3200 + u64::from(number)),
                terms,
                opponent,
                side,
                earlier: Tally {
                    wins,
                    draws,
                    losses,
                },
                seed: u32::MAX - u32::from(number),
                room: None,
                turns: None,
            },
            set,
            notes: MatchNotes::default(),
        };
    let seated = |mut game: SavedGame, seat: &str| {
        game.match_info.room = Some(serde_json::from_str(seat).unwrap());
        game
    };
    let three = "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S";
    let five = "5-5-5-5-5-5-5-5-5-5-5-5-0-0-S";
    let six = "6-6-6-6-6-6-6-6-6-6-6-6-0-0-S";
    let given = "1-2-0-4-1-6-3-0-2-5-0-3-12-9-N";
    #[rustfmt::skip]
    let games = vec![
        game(1, strict(Kalah, 6, 5, (300, 3)), computer(6), North, [2, 1, 1],
            timed(set(Kalah, six, "ABc", "1-1-8-8-8-8-7-7-0-7-7-7-2-1-S"), [291_250, 287_001], 3)),
        game(2, Terms::casual(Oware), computer(1), South, [7, 2, 4],
            set(Oware, given, "dB", "2-0-2-5-2-6-3-0-2-0-1-4-12-9-N")),
        game(3, strict(Mangala, 3, 3, (60, 0)), Person, South, [0, 1, 0],
            lost(timed(set(Mangala, three, "Ab", "1-4-4-3-3-3-3-1-4-4-3-3-0-0-S"), [0, 58_500], 0), OutOfTime(South))),
        seated(game(4, strict(Kalah, 5, 5, (120, 4)), Friend, North, [1, 0, 1],
            timed(set(Kalah, five, "BCa", "5-0-0-7-7-7-0-7-6-6-6-6-2-1-N"), [131_590, 113_870], 4)),
            include_str!("../../../room/tests/fixtures/release-1/seats/server-host-playing.json")),
        seated(game(5, Terms::casual(Oware), Friend, South, [0, 0, 0],
            set(Oware, START, "", START)),
            include_str!("../../../room/tests/fixtures/release-1/seats/wifi-host-unmet.json")),
    ];
    games
}

/// Every opponent and every way to end, and two games of other people.
fn endings() -> Vec<Finished> {
    let own = |side: Side, opponent, set| Finished {
        ended_at: 0,
        played: Some(Matchup { side, opponent }),
        tags: Vec::new(),
        set,
    };
    let imported = |tags: &[(&str, &str)], set| Finished {
        ended_at: 0,
        played: None,
        tags: Vec::from_iter(tags.iter().map(|&(name, text)| (name.into(), text.into()))),
        set,
    };
    let tags = [
        ("Event", "Çay \"molası\" [1] \\ 2"),
        ("Site", "İznik"),
        ("Date", "2019.05.19"),
        ("Round", "2"),
        ("South", "Güney"),
        ("North", "Kuzey"),
        ("Board_no", "14"),
    ];
    #[rustfmt::skip]
    let endings = vec![
        own(South, computer(1), set(Mangala, START, "BeAcAdDdFfBaDaDeAeCbFbDcAcFBfBfe", "over 21-27")),
        own(North, computer(2), set(Mangala, "2-0-0-0-0-3-1-0-0-0-0-0-21-21-S", "F", "over 24-24")),
        own(South, computer(3), timed(set(Kalah, START, "FbcAfBbFCcEbAfcFaD", "over 22-26"), [61_005, 900], 2)),
        own(North, computer(4), set(Oware, START, "AeDfCaDcAbAcEbBeBbCaEfCdBcFcAfDaAeFcEdDaBb", "over 14-34")),
        own(South, computer(5), set(Oware, "0-1-1-0-0-0-0-0-0-0-0-1-22-23-N", "f", "over 25-23")),
        own(North, computer(6), set(Oware, "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdEe", "over 24-24")),
        own(South, Person, lost(set(Mangala, START, "DE", "4-4-4-1-1-6-5-5-4-4-4-4-2-0-N"), Resigned(South))),
        own(South, Friend, lost(set(Oware, START, "Ff", "5-5-5-5-4-0-5-5-5-5-4-0-0-0-S"), Resigned(North))),
        own(North, Friend, lost(timed(set(Kalah, START, "CF", "4-4-0-5-5-0-5-5-5-5-4-4-2-0-N"), [175_300, 0], 5), OutOfTime(North))),
        own(South, Person, lost(timed(set(Mangala, START, "Aa", "1-5-5-5-4-4-1-5-5-5-4-4-0-0-S"), [0, 12_345], 0), OutOfTime(South))),
        imported(&tags, set(Kalah, START, "CFdAcBdCbaFAfDfbFcECdfaBbCeAf", "over 26-22")),
        imported(&[], set(Oware, START, "FfBe", "6-1-7-6-5-1-6-5-5-5-0-1-0-0-S")),
    ];
    endings
}

/// The history, the latest first: a game a day, for a full page and the start of another.
pub fn finished() -> Vec<Finished> {
    let days = (0..52).map(|day| 1_790_000_000 + day * 86_400);
    let dated = |(ended_at, game)| Finished { ended_at, ..game };
    let games = days.zip(endings().into_iter().cycle()).map(dated);
    games.collect::<Vec<_>>().into_iter().rev().collect()
}

/// The games in the exported file of `variant`.
pub fn exported(variant: Variant) -> Vec<Finished> {
    let latest = finished().into_iter().take(endings().len());
    (latest.filter(|game| game.set.game.variant() == variant)).collect()
}
