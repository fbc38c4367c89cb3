//! `mangala-cli replay`, run as a user runs it.

use std::{fs, process::Command};

/// Whether it succeeded, its standard output and its standard error. `None` is a missing file.
fn replay(record: Option<&str>) -> (bool, String, String) {
    let folder = tempfile::tempdir().unwrap();
    if let Some(record) = record {
        fs::write(folder.path().join("games.ogn"), record).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_mangala-cli"));
    let output = command
        .current_dir(&folder)
        .args(["replay", "games.ogn"])
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.success(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn each_game_gets_a_line_and_a_notice_is_no_failure() {
    let record =
        "[Variant \"Mangala\"]\n1. D *\n\n[FEN \"1-0-0-0-0-1-1-1-0-0-0-0-23-21-S\"]\n1. F b";
    let lines = "4-4-4-1-5-5-4-4-4-4-4-4-1-0-S\nover 26-22\n";
    let notice = "notice: game 2: 1 move recorded after the end of the game was left out\n";
    assert_eq!(replay(Some(record)), (true, lines.into(), notice.into()));
}

#[test]
fn an_agreed_ending_gets_its_score_and_its_cause() {
    let record = "[Termination \"Agreement\"]\n1. F 20-28";
    let cause = "game 1: over 20-28, by agreement\n";
    assert_eq!(
        replay(Some(record)),
        (true, "over 20-28\n".into(), cause.into())
    );
}

#[test]
fn a_bad_file_gets_one_line_that_names_the_cause() {
    let too_large = " ".repeat(mangala_records::MAX_BYTES + 1);
    for (record, cause) in [
        (Some("1. F a\n2. F"), "error: game 1, line 2: move 2 (F"),
        (Some(""), "no game found"),
        (Some(&too_large), "larger than 64 MB"),
        (None, "cannot read games.ogn"),
    ] {
        let (success, stdout, stderr) = replay(record);
        assert_eq!((success, &*stdout, stderr.lines().count()), (false, "", 1));
        assert!(stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn bad_games_are_named_and_the_others_printed() {
    let record = "[Variant \"Bao\"]\n1. i1b2 *\n\n1. F 1/2-1/2\n1. F F *\n1. A 1-0";
    let lines = "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N\n0-5-5-5-5-4-4-4-4-4-4-4-0-0-N\n";
    let remarks = [
        "game 2: drawn by agreement\n",
        "game 4: South won, as North resigned\n",
        "error: skipped game 1, line 1: the variant \"Bao\" is not Mangala, Kalah, Oware, Togyzkumalak or Bestemshe\n",
        "error: skipped game 3, line 5: move 1 (F, sowing 2 of the game) is illegal: ",
        "the pit is the opponent's\n",
    ];
    assert_eq!(
        replay(Some(record)),
        (false, lines.into(), remarks.concat())
    );
}
