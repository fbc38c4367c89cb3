//! The released link parameters, which are the game's flags too, and its codes and links.

use mangala_launch::Launch;
use mangala_rules::{Side, Variant};
use mangala_saves::Against;

/// What one setting asks for, which must be the same as a flag and in either kind of link.
fn asked(name: &str, value: &str) -> Launch {
    let mut flag = Launch::default();
    flag.set(name, value).expect(value);
    for base in ["https://example.org/", "mangala://open"] {
        let link = format!("{base}?{name}={value}");
        assert_eq!(Launch::from_link(&link).as_ref(), Ok(&flag), "{link}");
    }
    flag
}

#[test]
fn variant_starts_that_game_against_the_computer() {
    for (value, variant) in [
        ("mangala", Variant::Mangala),
        ("kalah", Variant::Kalah),
        ("oware", Variant::Oware),
        ("Oware", Variant::Oware),
    ] {
        let launch = asked("variant", value);
        assert_eq!(launch.variant, Some(variant));
        assert_eq!(launch.opponent(), Some(Against::Computer));
    }
}

#[test]
fn vs_names_the_opponent() {
    for (value, against) in [
        ("computer", Against::Computer),
        ("person", Against::Person),
        ("friend", Against::Friend),
        ("FRIEND", Against::Friend),
    ] {
        let launch = asked("vs", value);
        assert_eq!(launch.against, Some(against));
        assert_eq!(launch.opponent(), Some(against));
    }
}

#[test]
fn level_starts_a_game_at_that_level() {
    for number in 1..=6 {
        let launch = asked("level", &number.to_string());
        assert_eq!(launch.level.unwrap().number(), number);
        assert_eq!(launch.opponent(), Some(Against::Computer));
    }
}

#[test]
fn position_gives_the_pits_the_stores_and_the_turn() {
    let launch = asked("position", "1-2-3-4-5-6-0-7-0-8-0-9-10-11-N");
    let position = launch.position.unwrap();
    let pits = mangala_rules::parse_moves("ABCDEFabcdef").unwrap();
    let seeds = pits.into_iter().map(|pit| position.seeds(pit));
    assert!(seeds.eq([1, 2, 3, 4, 5, 6, 0, 7, 0, 8, 0, 9]));
    let stores = [Side::South, Side::North].map(|side| position.store(side));
    assert_eq!((stores, position.turn()), ([10, 11], Side::North));
    assert_eq!(launch.opponent(), Some(Against::Computer));
}

#[test]
fn lang_and_seed_start_no_game() {
    for (value, language) in [
        ("tr", "tr"),
        ("en", "en"),
        ("TR", "tr"),
        ("en-GB", "en"),
        ("tr_TR.UTF-8", "tr"),
    ] {
        let launch = asked("lang", value);
        assert_eq!((launch.language, launch.opponent()), (Some(language), None));
    }
    for seed in [0, 42, u64::MAX] {
        let launch = asked("seed", &seed.to_string());
        assert_eq!((launch.seed, launch.opponent()), (Some(seed), None));
    }
}

#[test]
fn parameters_combine_and_strangers_are_passed_over() {
    let link = "https://example.org/?utm_source=x&variant=kalah&vs=person&level=5&lang=tr&seed=9";
    let flags = Launch {
        variant: Some(Variant::Kalah),
        against: Some(Against::Person),
        level: mangala_engine::Level::new(5),
        language: Some("tr"),
        seed: Some(9),
        ..Launch::default()
    };
    assert_eq!(flags.opponent(), Some(Against::Person));
    assert_eq!(Launch::from_link(link), Ok(flags));
}

/// Where the room in `text` is, whether that is the whole argument or the value of `room`.
fn socket(text: &str) -> Option<String> {
    let room = Launch::from_link(text).expect(text).room.expect(text);
    let mut flag = Launch::default();
    flag.set("room", text).expect(text);
    assert_eq!(flag.room.as_ref(), Some(&room));
    Some(room.room_server()?.socket_url(room.code))
}

#[test]
fn a_rooms_link_leads_to_the_same_socket() {
    let socket_of_app = "wss://example.org/games/rooms/12345671";
    let socket_of_server = "wss://rooms.example.org:8443/rooms/12345671";
    #[rustfmt::skip]
    let links = [
        ("https://example.org/games/?room=12345671", socket_of_app),
        ("https://example.org/games/index.html?lang=tr&room=1234-5671", socket_of_app),
        ("Gel! https://example.org/games/?room=12345671.", socket_of_app),
        ("http://example.org:8080/?room=12345671", "ws://example.org:8080/rooms/12345671"),
        ("https://example.org/?room=12345671&server=https://rooms.example.org:8443", socket_of_server),
        ("https://example.org/?room=12345671&server=https%3A%2F%2Frooms.example.org%3A8443", socket_of_server),
        ("mangala://open?room=12345671&server=rooms.example.org:8443", socket_of_server),
    ];
    for (link, expected) in links {
        assert_eq!(socket(link).as_deref(), Some(expected), "{link}");
    }
}

#[test]
fn a_servers_code_is_read_however_it_is_typed() {
    for (text, code) in [
        ("12345671", "12345671"),
        ("1234 5671", "12345671"),
        ("١٢٣٤٥٦٧١", "12345671"),
        ("mangala://open?room=12345671", "12345671"),
        ("10000004", "10000004"),
        ("59999999", "59999999"),
    ] {
        let room = Launch::from_link(text).expect(text).room.expect(text);
        assert_eq!(room.code.to_string(), code);
        assert_eq!(socket(text), None, "the app's own server is meant");
    }
}

#[test]
fn a_wifi_code_names_the_same_host() {
    for (code, host) in [
        ("601677721670", "10.0.0.7:27480"),
        ("718221703912", "192.168.1.23:27482"),
        ("843616312335", "172.16.254.1:27485"),
        ("932970176010", "192.168.43.1:27487"),
    ] {
        let expected = Some(format!("ws://{host}/rooms/{code}"));
        assert_eq!(socket(code), expected);
        assert_eq!(socket(&format!("http://{host}/?room={code}")), expected);
    }
}
