//! Games and tournaments that go to another device, and come back.

mod support;

use mangala_rules::{Terms, TimeControl, Variant, Verdict};
use mangala_saves::{
    Backup, DirectedTournament, Document, Finished, Library, Memory, Stamp, StorageReport,
    TournamentId,
};
use mangala_tournament::{System, TableScore, Tournament};
use support::{
    carry, device, export, import, merge,
    playing::{Turn::*, new_match, play, stars},
};

/// Each entry of History: its result, its number of sets, and whether it can be continued.
fn listed(library: &mut Library) -> Vec<(Option<Verdict>, usize, bool)> {
    let entries = library.entries().into_iter();
    Vec::from_iter(entries.map(|entry| (entry.result(), entry.sets().len(), entry.save.is_some())))
}

const WON: Option<Verdict> = Some(Verdict::Win);

#[test]
fn a_later_backup_takes_the_place_of_the_games_of_an_earlier_one() {
    let mut a = device();
    let mut b = device();
    let single = play(&mut a, new_match(1, 1), &[Move(0)]);
    let of_three = play(&mut a, new_match(2, 3), &[Win, PlayOn(1), Move(0)]);
    carry(&mut a, &mut b);
    // The clock has gone back.
    let [single, of_three] = [single, of_three].map(|game| mangala_saves::SavedGame {
        saved_at: 1,
        ..game
    });
    play(&mut a, single, &[Undo, Move(1), Win, PlayOn(9), Move(3)]);
    play(&mut a, of_three, &[Win]);
    assert_eq!(carry(&mut a, &mut b).clashes, 0);
    assert_eq!(
        listed(&mut b),
        [(None, 1, true), (WON, 2, false), (WON, 1, false)]
    );
    assert_eq!((b.games(), stars(&mut b)), (a.games(), 2));
}

#[test]
fn a_game_that_went_two_ways_is_there_twice_with_one_star() {
    let mut a = device();
    let mut b = device();
    let game = play(&mut a, new_match(1, 1), &[Move(0)]);
    carry(&mut a, &mut b);
    play(&mut a, game.clone(), &[Win]);
    play(&mut b, game, &[Move(0), Win]);
    assert_eq!([(); 2].map(|()| carry(&mut a, &mut b).clashes), [1, 0]);
    let copies = b.entries().into_iter().map(|entry| entry.copy());
    assert!(copies.eq([Some(1), Some(2)]) && stars(&mut b) == 1);
}

#[test]
fn a_win_on_each_of_two_devices_makes_two_stars() {
    let mut a = device();
    let mut b = device();
    play(&mut a, new_match(1, 1), &[Win]);
    play(&mut b, new_match(2, 1), &[Win]);
    a.clear_history();
    carry(&mut a, &mut b);
    assert_eq!(stars(&mut b), 2);
}

#[test]
fn a_game_is_one_game_whoevers_it_is_said_to_be() {
    let mut a = device();
    play(&mut a, new_match(1, 1), &[Win]);
    play(&mut a, new_match(2, 3), &[Win, PlayOn(1), Win]);
    play(&mut a, new_match(3, 1), &[Move(0)]);
    let mine = export(&mut a);
    let theirs = Vec::from_iter(mine.iter().cloned().map(Finished::disowned));
    for files in [[&theirs, &mine], [&mine, &theirs]] {
        let mut b = device();
        for file in files {
            import(&mut b, file.clone());
        }
        assert_eq!((listed(&mut b), stars(&mut b)), (listed(&mut a), 2));
        assert_eq!(b.history().len(), 3);
        assert!(!b.lacks_own_games_of(&Backup::of_games(mine.clone())));
    }
}

#[test]
fn a_pupils_game_that_has_ended_since_is_one_row_with_its_ending() {
    for turns in [&[Lose][..], &[Move(0), Lose], &[Undo, Move(1), Lose]] {
        let mut pupil = device();
        let mut teacher = device();
        let game = play(&mut pupil, new_match(1, 1), &[Move(0)]);
        let earlier = export(&mut pupil);
        play(&mut pupil, game, turns);
        let files = [earlier.clone(), export(&mut pupil), earlier];
        let added =
            files.map(|file| import(&mut teacher, file.into_iter().map(Finished::disowned)).added);
        let [game] = teacher.history().try_into().unwrap();
        assert!(added == [1, 1, 0] && game.conclusion().is_some() && game.played.is_none());
    }
}

#[test]
fn the_players_own_unfinished_records_can_be_continued_on_their_terms() {
    let mut a = device();
    let mut b = device();
    let mut timed = new_match(1, 1);
    let terms = &mut timed.match_info.terms;
    (terms.hidden_counts, terms.seeds_per_pit) = (true, 6);
    terms.time = Some(TimeControl {
        seconds: 180,
        increment: 2,
    });
    timed.set = mangala_rules::Set::new(terms);
    play(&mut a, timed, &[Move(0), Move(1), Undo]);
    play(&mut a, new_match(2, 3), &[Win, PlayOn(1), Move(0)]);
    play(&mut a, new_match(3, 3), &[Lose]);
    assert_eq!(import(&mut b, export(&mut a)).added, 4);
    assert_eq!((b.games(), listed(&mut b)), (a.games(), listed(&mut a)));
    assert_eq!(import(&mut a, export(&mut b)).added, 0);
}

#[test]
fn deleting_all_keeps_whatever_is_unfinished() {
    let mut pupil = device();
    let mut library = device();
    play(&mut pupil, new_match(9, 1), &[Move(0)]);
    import(
        &mut library,
        export(&mut pupil).into_iter().map(Finished::disowned),
    );
    play(&mut library, new_match(1, 1), &[Win]);
    play(&mut library, new_match(2, 3), &[Win, PlayOn(1), Win]);
    play(&mut library, new_match(3, 3), &[Win, PlayOn(1), Move(0)]);
    library.clear_history();
    assert_eq!(listed(&mut library), [(None, 2, true), (None, 1, false)]);
}

fn first_round() -> DirectedTournament {
    let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
    tournament.add_all(["Ali", "Can", "Ece", "Gül"]).unwrap();
    tournament.pair_next_round().unwrap();
    DirectedTournament::new(Stamp::new(TournamentId(u64::MAX)), tournament)
}

fn direct(
    library: &mut Library,
    directed: &mut DirectedTournament,
    change: impl FnOnce(&mut Tournament),
) {
    let before = directed.clone();
    change(&mut directed.tournament);
    directed.revise(&before, support::change_id(), 5);
    library.store(directed);
}

fn enter(tournament: &mut Tournament, table: usize, verdict: Verdict) {
    tournament.enter(
        tournament.rounds()[0][table].id,
        Some(TableScore::Whole(verdict)),
    );
}

fn file(directed: &DirectedTournament) -> Backup {
    Backup::read_tournament(&directed.write()).unwrap()
}

#[test]
fn a_tournament_comes_back_with_its_rounds_and_keeps_a_name_corrected_meanwhile() {
    let mut a = device();
    let mut b = device();
    let mut here = first_round();
    a.store(&here);
    merge(&mut b, &file(&here));
    let mut there = b.documents::<DirectedTournament>().remove(0);
    direct(&mut b, &mut there, |tournament| {
        (0..2).for_each(|table| enter(tournament, table, Verdict::Win));
        tournament.pair_next_round().unwrap();
    });
    direct(&mut a, &mut here, |tournament| {
        tournament
            .rename(tournament.players()[0].id, "Ali Öz")
            .unwrap()
    });
    let merged = merge(&mut a, &file(&there));
    assert_eq!((merged.tournaments.added, merged.clashes), (1, 0));
    let [both]: [DirectedTournament; 1] = a.documents().try_into().unwrap();
    assert_eq!(
        (
            both.tournament.name(both.tournament.players()[0].id),
            both.tournament.rounds()
        ),
        ("Ali Öz", there.tournament.rounds())
    );
    assert_eq!(merge(&mut a, &file(&there)).tournaments.known, 1);
}

#[test]
fn two_tabs_results_are_all_kept_and_a_clash_ends_when_they_agree() {
    let memory = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| Library::new(Box::new(memory.clone())));
    let [mut first, mut second] = [(); 2].map(|()| first_round());
    direct(&mut one, &mut first, |tournament| {
        enter(tournament, 0, Verdict::Win)
    });
    direct(&mut other, &mut second, |tournament| {
        enter(tournament, 1, Verdict::Draw)
    });
    assert_eq!(one.latest(&first).tournament.check_results(), Ok(()));

    direct(&mut other, &mut second, |tournament| {
        enter(tournament, 0, Verdict::Loss)
    });
    assert_eq!(
        other.take_reports(),
        [StorageReport::ChangedElsewhere, StorageReport::Clashed]
    );
    assert_eq!(one.documents::<DirectedTournament>().len(), 2);
    direct(&mut one, &mut first, |tournament| {
        enter(tournament, 0, Verdict::Loss)
    });
    let [agreed]: [DirectedTournament; 1] = one.documents().try_into().unwrap();
    assert_eq!(agreed.tournament, second.tournament);
}

#[test]
fn undoing_a_slip_on_one_device_does_not_undo_the_same_result_on_another() {
    let mut a = device();
    let mut b = device();
    let [mut here, mut there] = [(); 2].map(|()| first_round());
    direct(&mut a, &mut here, |tournament| {
        enter(tournament, 0, Verdict::Win)
    });
    direct(&mut a, &mut here, |tournament| {
        *tournament = first_round().tournament
    });
    direct(&mut b, &mut there, |tournament| {
        enter(tournament, 0, Verdict::Win)
    });
    merge(&mut b, &file(&here));
    assert!(
        b.documents::<DirectedTournament>()
            .iter()
            .any(|directed| directed.tournament == there.tournament)
    );
}

#[test]
fn two_copies_of_a_match_both_have_its_first_set_and_deleting_one_leaves_it() {
    let mut a = device();
    let mut b = device();
    let game = play(&mut a, new_match(1, 3), &[Win, PlayOn(1), Move(0)]);
    carry(&mut a, &mut b);
    play(&mut a, game.clone(), &[Win]);
    play(&mut b, game, &[Move(1)]);
    carry(&mut a, &mut b);
    assert_eq!(listed(&mut b), [(None, 2, true), (WON, 2, false)]);
    let won = b.entries().remove(1);
    b.delete(&won);
    assert_eq!(listed(&mut b), [(None, 2, true)]);
    carry(&mut a, &mut b);
    b.clear_history();
    assert_eq!(listed(&mut b), [(None, 2, true)]);
}

#[test]
fn an_unfinished_first_set_is_no_part_of_the_match_that_went_on_without_it() {
    let mut a = device();
    let mut b = device();
    let game = play(&mut a, new_match(1, 3), &[Move(0)]);
    carry(&mut a, &mut b);
    play(&mut a, game.clone(), &[Move(1), Win, PlayOn(1), Win]);
    play(&mut b, game, &[Move(0)]);
    carry(&mut a, &mut b);
    assert_eq!(listed(&mut b), [(None, 1, true), (WON, 2, false)]);
}

#[test]
fn a_stale_tab_is_told_and_takes_away_neither_a_win_nor_its_star() {
    let mut library = device();
    let stale = play(&mut library, new_match(1, 1), &[Move(0)]);
    play(&mut library, stale.clone(), &[Move(0), Win]);
    let stale = play(&mut library, stale, &[Move(0)]);
    assert_eq!(listed(&mut library), [(WON, 1, false)]);
    play(&mut library, stale, &[Lose]);
    assert_eq!(
        (library.take_reports(), library.history().len()),
        (vec![StorageReport::Clashed], 2)
    );
    assert_eq!(stars(&mut library), 1);
}

#[test]
fn two_devices_that_each_add_a_player_keep_both() {
    let mut a = device();
    let mut b = device();
    let [mut here, mut there] = [(); 2].map(|()| first_round());
    direct(&mut a, &mut here, |tournament| {
        tournament.add_all(["Slip", "Nur"]).unwrap();
        tournament.remove(tournament.players()[4].id);
    });
    direct(&mut b, &mut there, |tournament| {
        tournament.add_all(["Oya"]).unwrap();
        enter(tournament, 0, Verdict::Win);
    });
    assert_eq!(merge(&mut a, &file(&there)).clashes, 0);
    let [both]: [DirectedTournament; 1] = a.documents().try_into().unwrap();
    let names = both.tournament.players().iter().map(|player| &player.name);
    assert!(names.eq(["Ali", "Can", "Ece", "Gül", "Oya", "Nur"]));
    assert_eq!(both.tournament.rounds(), there.tournament.rounds());
}
