//! A game counts once, as it finally ended, and nothing crowds the player's own games out.

mod support;

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};
use support::{device, import, through_a_file};

use mangala_engine::Level;
use mangala_records::Conclusion;
use mangala_rules::{Forfeit, Game, Set, Side, Tally, Terms, TimeControl, Variant, Verdict};
use mangala_saves::{
    Finished, HistoryEntry, Library, MatchId, MatchInfo, MatchNotes, Memory, Opponent, Parting,
    Progress, SavedGame, Settings, Storage,
};

/// Set `seed` of a match, which `loser` has resigned if there is one.
fn saved(sets: u8, seed: u32, earlier: &[Verdict], loser: Option<Side>) -> SavedGame {
    let terms = Terms {
        sets,
        ..Terms::casual(Variant::Kalah)
    };
    let mut set = Set::new(&terms);
    set.game.play_all("A").unwrap();
    set.forfeit = loser.map(Forfeit::Resigned);
    let match_info = MatchInfo {
        id: MatchId(7),
        terms,
        opponent: Opponent::Friend,
        side: Side::South,
        earlier: Tally::from_iter(earlier.iter().copied()),
        seed,
        room: None,
        turns: None,
    };
    SavedGame {
        saved_at: 1_000_000 + 1000 * u64::from(seed),
        match_info,
        set,
        notes: MatchNotes::default(),
    }
}

fn ended(sets: u8, seed: u32, earlier: &[Verdict], loser: Option<Side>) -> Finished {
    Finished::of(&saved(sets, seed, earlier, loser))
}

#[test]
fn an_ending_that_is_taken_back_leaves_the_history_and_no_other_does() {
    let mut library = device();
    let [lost, won] = Side::ALL.map(|loser| ended(1, 1, &[], Some(loser)));
    library.archive(ended(1, 0, &[], Some(Side::South)));
    for game in [&lost, &won, &won] {
        library.archive(game.clone());
    }
    assert_eq!(library.history().len(), 3);
    library.retract(&lost);
    assert_eq!(
        library.history(),
        [won, ended(1, 0, &[], Some(Side::South))]
    );
}

#[test]
fn advice_counts_a_game_once_however_often_it_is_undone() {
    let mut progress = Progress::default();
    let level = Level::ALL[2];
    let mut lose = |name| {
        progress.count(name, Variant::Kalah, level, Verdict::Loss);
        progress.suggestion(Variant::Kalah, level)
    };
    assert_eq!(["a", "a", "a", "b"].map(&mut lose), [None; 4]);
    assert_eq!(lose("c"), Some(Level::ALL[1]));
    progress.retract("c");
    assert_eq!(progress.suggestion(Variant::Kalah, level), None);
}

#[test]
fn only_the_players_own_game_from_the_usual_start_has_a_result() {
    let own = ended(1, 0, &[], Some(Side::North));
    let mut from_a_link = own.clone();
    let position = "0-0-0-0-0-1-1-0-2-0-0-1-18-25-S".parse().unwrap();
    from_a_link.set.game = Game::from_position(Variant::Kalah, position);
    let mut taken_over = saved(1, 0, &[], Some(Side::North));
    taken_over.notes.given = 1;
    let taken_over = Finished::of(&taken_over);
    let games = [own.clone(), own.disowned(), from_a_link, taken_over];
    let results = games.map(|game| HistoryEntry::from(game).result());
    assert_eq!(results, [Some(Verdict::Win), None, None, None]);
}

#[test]
fn a_match_is_one_entry_with_one_result_also_after_an_export() {
    let first = ended(3, 0, &[], Some(Side::North));
    let second = |loser| ended(3, 1, &[Verdict::Win], loser);
    for (last, verdict, parting) in [
        (second(Some(Side::North)), Some(Verdict::Win), None),
        (second(Some(Side::South)), None, None),
        (
            second(Some(Side::South)),
            Some(Verdict::Loss),
            Some(Parting::Left(Side::South)),
        ),
        (
            second(None),
            Some(Verdict::Win),
            Some(Parting::Left(Side::North)),
        ),
        (second(None), None, Some(Parting::Abandoned)),
    ] {
        let games = vec![
            parting.into_iter().fold(last, Finished::parted),
            first.clone(),
        ];
        assert_eq!(through_a_file(&games), games);
        let [entry] = &HistoryEntry::gather(games)[..] else {
            panic!("one entry")
        };
        assert_eq!((entry.sets().len(), entry.set_number()), (2, 2));
        assert_eq!((entry.result(), entry.parting()), (verdict, parting));
    }
}

#[test]
fn an_abandoned_game_keeps_its_moves_and_has_no_result() {
    let game = ended(1, 0, &[], None).parted(Parting::Abandoned);
    let game = through_a_file(&[game]).remove(0);
    assert_eq!(
        (game.conclusion(), game.set.game.moves().len()),
        (Some(Conclusion::Abandoned), 1)
    );
    assert_eq!(HistoryEntry::from(game).result(), None);
}

#[test]
fn a_game_that_was_exported_before_its_end_is_not_there_twice() {
    let mut here = device();
    let mut there = device();
    let under_way = through_a_file(&[ended(1, 0, &[], None)]);
    here.save(&saved(1, 0, &[], None), None);
    assert_eq!(import(&mut here, under_way.clone()).added, 0);
    assert_eq!(import(&mut there, under_way).added, 1);
    let mut over = ended(1, 0, &[], Some(Side::North));
    over.ended_at += 60;
    import(
        &mut there,
        vec![over.clone(), ended(1, 5, &[], Some(Side::North))],
    );
    let entries = HistoryEntry::gather(there.history());
    assert_eq!((entries.len(), entries[0].last()), (2, &over));
    there.delete(&entries[0]);
    assert_eq!(there.history().len(), 1);
}

#[test]
fn a_game_is_dated_by_the_day_on_which_its_player_saw_it_end() {
    let mut game = ended(1, 0, &[], Some(Side::North));
    // 1 February 2027 at 22:00 UTC, which is 01:00 on the 2nd in Istanbul.
    game.ended_at = 1_801_519_200;
    assert_eq!(game.date().to_string(), "2027-02-01");
    let game = game.in_zone(3 * 3600).in_zone(-5 * 3600);
    assert_eq!(game.to_record().tags.get("Date"), Some("2027.02.02"));
    assert_eq!(through_a_file(&[game])[0].date().to_string(), "2027-02-02");
}

/// Holds so many bytes, as a browser's storage does.
#[derive(Clone)]
struct Quota(Memory, Arc<AtomicUsize>);

impl Quota {
    fn size(&self, key: &str) -> usize {
        self.0.read(key).unwrap().map_or(0, |bytes| bytes.len())
    }
}

impl Storage for Quota {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(key)
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let free = (self.1.load(Ordering::SeqCst) + self.size(key)).checked_sub(text.len());
        self.1
            .store(free.ok_or(io::ErrorKind::StorageFull)?, Ordering::SeqCst);
        self.0.write(key, text)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.1.fetch_add(self.size(key), Ordering::SeqCst);
        self.0.remove(key)
    }

    fn keys(&self, collection: &str) -> io::Result<Vec<String>> {
        self.0.keys(collection)
    }
}

#[test]
fn an_import_says_what_it_left_out_and_leaves_room_for_a_thousand_games() {
    let quota = Quota(Memory::default(), Arc::new(1_200_000.into()));
    let mut library = Library::new(Box::new(quota));
    let games =
        |seeds: std::ops::Range<u32>| seeds.map(|seed| ended(1, seed, &[], Some(Side::North)));
    let imported = import(&mut library, games(0..5000));
    assert!(
        imported.added > 500 && imported.left_out > 500,
        "{imported:?}"
    );
    assert_eq!(imported.added + imported.left_out, 5000);
    let again = import(&mut library, games(0..5000));
    assert_eq!((again.added, again.known), (0, imported.added));

    games(5000..6000).for_each(|game| library.archive(game));
    assert!(!library.is_failing() && library.take_reports().is_empty());
    assert_eq!(library.history().len(), imported.added + 1000);
}

#[test]
fn a_game_that_ends_while_storage_is_full_is_filed_once_there_is_room() {
    let quota = Quota(Memory::default(), Arc::default());
    let mut library = Library::new(Box::new(quota.clone()));
    library.archive(ended(1, 0, &[], Some(Side::North)));
    assert!(library.is_failing() && library.history().len() == 1);
    quota.1.store(10_000, Ordering::SeqCst);
    library.save(&saved(1, 1, &[], None), None);
    assert!(!library.is_failing());
    assert_eq!(Library::new(Box::new(quota)).history().len(), 1);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let old = Settings::default();
    let mut stored = Settings::default();
    let mut one = old.clone();
    let mut other = old.clone();
    (one.sound, one.terms.variant, one.internet) = (false, Variant::Oware, Some(true));
    other.terms.time = Some(TimeControl {
        seconds: 180,
        increment: 2,
    });
    stored.change(&old, &one);
    stored.change(&old, &other);
    one.terms.time = other.terms.time;
    assert_eq!(stored, one);
    stored.change(&one, &old);
    assert_eq!(stored, old);
}

#[test]
fn a_ladder_has_a_star_for_each_win_up_to_three_and_one_for_a_draw_at_the_top() {
    let [first, _, third, fourth, _, top] = Level::ALL;
    let game = Variant::Kalah;
    let mut progress = Progress::default();
    assert_eq!(progress.ladder(game).next(), first);
    for name in ["a", "b", "c", "d", "d"] {
        progress.count(name, game, third, Verdict::Win);
    }
    progress.retract("d");
    progress.count("e", game, first, Verdict::Draw);
    assert_eq!(
        Level::ALL.map(|level| progress.ladder(game).stars(level)),
        [0, 0, 3, 0, 0, 0]
    );
    assert_eq!(
        (progress.ladder(game).next(), progress.is_starred("e")),
        (fourth, false)
    );
    assert_eq!(progress.ladder(Variant::Oware).next(), first);

    progress.count("f", game, top, Verdict::Draw);
    assert_eq!(
        (progress.ladder(game).next(), progress.is_starred("f")),
        (top, true)
    );
    progress.retract("f");
    assert_eq!(progress.ladder(game).stars(top), 0);
}
