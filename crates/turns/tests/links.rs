//! Two players who have nothing but each other's links.

use mangala_room::Persona;
use mangala_rules::{Game, Side, Terms, Variant, format_moves, parse_moves};
use mangala_turns::{LinkError, NumberedSet, Refusal, TurnGame, TurnGameId, TurnLink};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

const SITE: &str = "https://a-school-in-amasya.github.io/mangala/";
const SENDER: Persona = Persona::drawn(0x0305_ffff_ffff);
const ID: TurnGameId = TurnGameId::drawn(u64::MAX);

fn text(game: &TurnGame) -> String {
    format!("{SITE}{}", game.link(SENDER).unwrap())
}

fn link(game: &TurnGame) -> TurnLink {
    TurnLink::find(&text(game)).unwrap().unwrap()
}

fn play(game: &TurnGame, moves: &str) -> TurnGame {
    let mut game = game.clone();
    for pit in parse_moves(moves).unwrap() {
        game.play(pit).unwrap();
    }
    game
}

fn moves(game: &TurnGame) -> String {
    format_moves(game.present().set.game.moves())
}

/// South's and North's copies of a game of Mangala after `A`, `a`, with South to move.
fn begun() -> (TurnGame, TurnGame) {
    let south = play(&TurnGame::new(ID, Terms::casual(Variant::Mangala)), "A");
    let north = play(&link(&south).received(), "a");
    (south.continued_by(&link(&north)).unwrap(), north)
}

#[test]
fn the_format_is_fixed() {
    let (south, _) = begun();
    let south = play(&south, "B");
    assert_eq!(
        south.link(SENDER).unwrap().to_string(),
        "#turn=AH777777777T6AAEAEAAB777777Q6BIDAAAAAAAAAABAAHYAADJKV4ZB"
    );
}

#[test]
fn a_link_is_there_only_once_the_turn_is_over_and_until_it_is_answered() {
    let new = TurnGame::new(ID, Terms::casual(Variant::Mangala));
    assert!(!new.has_link() && !play(&new, "D").has_link());
    let mut south = play(&new, "DA");
    assert!(south.is_unsent() && !south.waits_for_friend());
    south.note_sent();
    assert!(south.has_link() && south.waits_for_friend());
    assert!(!link(&south).received().has_link());
    assert!(south.play("a".parse().unwrap()).is_err());
}

#[test]
fn a_link_reads_alike_however_a_chat_has_set_it() {
    let game = play(&begun().0, "B");
    let text = text(&game);
    let wrapped = format!("{}\u{200b}{}", &text[..70], &text[70..]);
    for message in [
        format!("Sıra sende: {text}."),
        format!("({text})"),
        format!("_{text}_, hadi!\n12:45"),
        format!("{SITE}#turn=AAAA and then {text}"),
        text.to_lowercase(),
        wrapped,
    ] {
        assert_eq!(TurnLink::find(&message), Some(Ok(link(&game))), "{message}");
    }
    assert_eq!(TurnLink::find(SITE), None);
}

#[test]
fn a_link_that_is_cut_anywhere_is_known_to_be_cut_and_no_changed_letter_gets_through() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut games = [TurnGame::new(ID, Terms::casual(Variant::Oware)), begun().0];
    for turn in 0..20 {
        let mover = &mut games[turn % 2];
        let pit = mover.present().set.game.legal_moves().choose(&mut random);
        mover.play(pit.unwrap()).unwrap();
        let text = text(mover);
        for place in text.find('=').unwrap() + 1..text.len() {
            assert_eq!(TurnLink::find(&text[..place]), Some(Err(LinkError::Cut)));
            let mut changed = text.clone();
            let other = if text[place..].starts_with('B') {
                "C"
            } else {
                "B"
            };
            changed.replace_range(place..=place, other);
            let found = TurnLink::find(&changed).unwrap();
            assert!(
                matches!(found, Err(LinkError::Damaged | LinkError::Cut)),
                "{changed}"
            );
        }
        games[1 - turn % 2] = link(&games[turn % 2]).received();
    }
}

/// The link of `game` with one byte changed, and a checksum that fits.
fn forged(game: &TurnGame, change: impl FnOnce(&mut [u8])) -> Result<TurnLink, LinkError> {
    let text = text(game);
    let (_, code) = text.split_once('=').unwrap();
    let mut bytes = data_encoding::BASE32_NOPAD.decode(code.as_bytes()).unwrap();
    bytes.truncate(bytes.len() - 4);
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    TurnLink::find(&format!(
        "#turn={}",
        data_encoding::BASE32_NOPAD.encode(&bytes)
    ))
    .unwrap()
}

#[test]
fn a_whole_link_with_another_version_or_game_needs_an_update_and_an_illegal_move_is_refused() {
    let game = play(&begun().0, "B");
    assert_eq!(forged(&game, |_| {}), Ok(link(&game)));
    assert_eq!(forged(&game, |bytes| bytes[0] = 2), Err(LinkError::Newer));
    assert_eq!(forged(&game, |bytes| bytes[8] = 99), Err(LinkError::Newer));
    let last_move = |bytes: &[u8]| bytes.iter().rposition(|&byte| byte == 0x1f).unwrap();
    let no_such_pit = forged(&game, |bytes| bytes[last_move(bytes)] = 0x8f);
    assert_eq!(no_such_pit, Err(LinkError::Damaged));
}

#[test]
fn a_link_must_add_the_friends_turn_and_no_more() {
    let (south, north) = begun();
    let sent = play(&south, "B");
    let answered = play(&north.continued_by(&link(&sent)).unwrap(), "b");
    let later = sent.continued_by(&link(&answered)).unwrap();
    assert_eq!(moves(&later), "AaBb");
    assert_eq!(later.continued_by(&link(&answered)), Ok(later.clone()));

    assert_eq!(later.continued_by(&link(&sent)), Err(Refusal::Own));
    assert_eq!(later.continued_by(&link(&north)), Err(Refusal::Old));
    assert_eq!(south.continued_by(&link(&answered)), Err(Refusal::TooFar));
    let second_thoughts = play(&link(&sent).received(), "f");
    assert_eq!(
        later.continued_by(&link(&second_thoughts)),
        Err(Refusal::Changed)
    );
    let for_south = play(&link(&play(&south, "E")).received(), "f");
    assert_eq!(sent.continued_by(&link(&for_south)), Err(Refusal::Changed));
}

#[test]
fn a_resignation_stands_over_the_turn_that_it_crossed() {
    let (south, mut north) = begun();
    north.resign();
    let crossing = play(&south, "B");
    assert_eq!(north.continued_by(&link(&crossing)), Err(Refusal::Old));
    let ended = crossing.continued_by(&link(&north)).unwrap();
    assert_eq!(ended.present().set, north.present().set);
    assert!(ended.may_play_on() && !north.may_play_on());
}

#[test]
fn a_resignation_gives_way_to_a_crossing_turn_that_ended_the_set() {
    let (mut south, mut north) = begun();
    north.resign();
    south.resign();
    south.play_on();
    assert_eq!(south.continued_by(&link(&north)), Err(Refusal::Old));
    let north = north.continued_by(&link(&south)).unwrap();
    assert_eq!(
        (north.present().serial, north.present().earlier.wins),
        (1, 1)
    );
}

#[test]
fn a_room_that_is_left_between_two_sets_goes_on_in_the_second() {
    let (mut south, north) = begun();
    south.resign();
    let mut north = north.continued_by(&link(&south)).unwrap();
    north.play_on();
    let from_room = TurnGame::from_set(ID, north.terms(), north.present().clone());
    let south = south.continued_by(&link(&play(&from_room, "A"))).unwrap();
    assert_eq!((south.present().serial, moves(&south)), (1, "A".into()));
}

#[test]
fn a_game_from_a_position_carries_it() {
    let start = "0-0-0-0-2-1-3-0-2-0-0-4-18-18-S".parse().unwrap();
    let set = NumberedSet::first(
        Game::from_position(Variant::Kalah, start).into(),
        Side::South,
    );
    let game = play(
        &TurnGame::from_set(ID, Terms::casual(Variant::Kalah), set),
        "EF",
    );
    assert_eq!(link(&game).received().present().set, game.present().set);
}

/// Plays twelve sets, with links that come late, twice or not at all. Gives the links' lengths.
fn correspond(seed: u64) -> Vec<usize> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let terms = Terms {
        sets: [1, 3, 5][seed as usize / 3 % 3],
        ..Terms::casual(Variant::ALL[seed as usize % 3])
    };
    let mut opener = TurnGame::new(ID, terms);
    opener.play("A".parse().unwrap()).unwrap();
    let mut games = [opener.clone(), link(&opener).received()];
    let mut sent: [Vec<TurnLink>; 2] = Default::default();
    let mut lengths = Vec::new();
    for _ in 0..20_000 {
        let who = random.random_range(0..2);
        let game = &mut games[who];
        let NumberedSet {
            set, side, serial, ..
        } = game.present().clone();
        match set.game.legal_moves().choose(&mut random) {
            _ if random.random_ratio(1, 400) => game.resign(),
            Some(pit) if set.turn() == Some(side) => game.play(pit).unwrap(),
            _ if serial < 11 && random.random() => game.play_on(),
            _ => {}
        }
        if game.has_link() && random.random() {
            lengths.push(text(game).len());
            sent[who].push(link(game));
        }
        if let Some(link) = sent[1 - who].iter().rev().take(3).choose(&mut random) {
            match game.continued_by(link) {
                Ok(later) => *game = later,
                Err(refusal) => assert_eq!(refusal, Refusal::Old, "with seed {seed}"),
            }
        }
        let [one, other] = games.each_ref().map(TurnGame::present);
        if (one.serial, other.serial) == (11, 11)
            && one.set == other.set
            && one.set.turn().is_none()
        {
            assert_eq!(
                (one.side, one.earlier.wins),
                (!other.side, other.earlier.losses)
            );
            return lengths;
        }
    }
    panic!("stuck, with seed {seed}");
}

#[test]
fn matches_and_rematches_end_alike_on_both_sides_and_their_links_are_short() {
    let mut lengths = Vec::from_iter((0..18).flat_map(correspond));
    lengths.sort_unstable();
    let percentile = |share: usize| lengths[(lengths.len() - 1) * share / 100];
    println!(
        "links: median {}, 99% {}, longest {}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    assert!(percentile(99) < 300);
}
