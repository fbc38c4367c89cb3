//! The commands, run as a user runs them.

mod release;

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    process::{Command, Stdio},
};

const CLI: &str = env!("CARGO_BIN_EXE_mangala-cli");
const FINISHED: &str = "0-0-0-0-0-0-1-1-1-1-1-1-20-22-N";

fn command(line: &str) -> Command {
    let mut command = Command::new(CLI);
    command.args(shlex::split(line).unwrap());
    command
}

/// What a command prints, which must succeed.
fn output(line: &str) -> String {
    let output = command(line).output().unwrap();
    assert!(output.status.success(), "{line}: {output:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .trim_end()
        .to_owned()
}

fn assert_refused(line: &str, cause: &str) {
    let output = command(line).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
        "{line}"
    );
    assert!(
        error.lines().count() == 1 && error.contains(cause),
        "{line}: {error}"
    );
}

#[test]
fn play_passes_the_move_vectors() {
    for line in include_str!("../../rules/tests/data/moves.tsv").lines() {
        let [variant, position, moves, result, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let play = format!("play --variant {variant} --position {position} '{moves}'");
        match result {
            "illegal" => assert_refused(&play, "illegal"),
            _ => assert_eq!(output(&play), result, "{line}"),
        }
    }
    assert_eq!(output("play"), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    assert_eq!(
        output(&format!("play --position {FINISHED} ''")),
        "over 26-22"
    );
}

#[test]
fn perft_passes_the_vectors() {
    for line in include_str!("../../rules/tests/data/perft.tsv").lines() {
        let (arguments, count) = line.rsplit_once('\t').unwrap();
        assert_eq!(output(&format!("perft --variant {arguments}")), count);
    }
}

#[test]
fn best_prints_one_letter() {
    let position = "--variant kalah --position 1-7-1-0-1-1-3-0-0-0-1-0-20-13-S";
    assert_eq!(output(&format!("best {position} --level 6 --seed 3")), "F");
    assert_eq!(output(&format!("best {position} --time-ms 0")).len(), 1);
    let full = "--position 72-0-0-0-0-0-0-0-0-0-0-0-0-0-S";
    assert_eq!(
        output(&format!("best --variant oware {full} --time-ms 5")),
        "A"
    );
    assert!("abcdef".contains(&output("best --variant oware --moves F --level 1")));
}

#[test]
fn solve_prints_margins_or_bounds() {
    let solve = "solve --variant kalah --position 2-2-2-2-2-2-2-2-2-2-2-2-0-0-S";
    assert_eq!(output(solve), "A:-14 B:-8 C:-8 D:-14 E:6 F:0");
    assert_eq!(
        output(&format!("{solve} --best --threads 3 --memory 32")),
        "E:6"
    );
    assert!(output(&format!("{solve} --at-least 6")).contains("E:6.."));
    assert!(output("solve --seconds 0").contains(".."));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    #[rustfmt::skip]
    let cases = [
        ("", "requires a subcommand"),
        ("paly", "'paly'"),
        ("play --varient kalah", "'--varient'"),
        ("play --variant chess", "is not a game"),
        ("play --position 'a\nb'", "expected 15 fields"),
        ("play --position -1-4-4-4-4-4-4-4-4-4-4-4-0-S", "is not a number"),
        ("play --position 7-6-6-6-6-6-6-6-6-6-6-6-0-0-S", "at most 72"),
        ("play AZ", "\"Z\" is not a pit"),
        ("play a", "move 1 (a) is illegal"),
        ("perft", "<DEPTH>"),
        ("perft -1", "0..=255"),
        ("best", "--level"),
        ("best --level 7", "from 1 to 6"),
        ("best --level 1 --time-ms 5", "cannot be used with"),
        (&format!("best --level 1 --position {FINISHED}"), "over 26-22"),
        (&format!("solve --position {FINISHED}"), "over 26-22"),
        ("solve --variant oware", "oware cannot be solved"),
        ("solve --memory 1", "memory limit"),
        ("solve --threads 0", "--threads"),
        ("solve --checkpoint no/such/folder", "no/such/folder"),
        ("match 1 nobody", "is not a player"),
        ("match 1 uci:5:no-such-program", "cannot start"),
        (&format!("match 1 \"uci:5:'{CLI}' play\""), "has ended"),
        ("match --opening 255 1 1", "--opening"),
        ("fit no/such/folder", "cannot write"),
        ("fit --from Cargo.toml unwritten", "is not a network"),
        ("book --variant kalah --position 1-1-1-1-1-1-1-1-1-1-1-1-0-0-S --turns 1 --at-least 4", "no move is sure"),
    ];
    for (line, cause) in cases {
        assert_refused(line, cause);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for line in ["play A", "perft 3", "best --level 1", "--help"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = command(line).stdout(writer).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{line}: {output:?}"
        );
    }
}

#[test]
fn a_match_pairs_its_openings_and_can_be_repeated() {
    let games = |line| output(line).lines().map(str::to_owned).collect::<Vec<_>>();
    let lines = games("match --games 4 --show-games --seed 2 nodes:3000 random");
    assert!(lines[0][..4] == lines[1][..4] && lines[0][..4] != lines[2][..4]);
    assert!(lines[0].ends_with('S') && lines[1].ends_with('N'));
    assert!(
        lines[4].contains("+4 =0 -0, 100.0% (95% interval 51.0-100.0%)"),
        "{}",
        lines[4]
    );
    assert_eq!(
        lines[..4],
        games("match --games 4 --show-games --seed 2 nodes:3000 random")[..4]
    );

    let through_uci =
        format!("match --variant oware --games 2 \"uci:2:'{CLI}' uci --variant oware\" plain:1");
    assert!(output(&through_uci).contains("95% interval"));
}

#[test]
fn uci_answers_and_survives_bad_commands() {
    let mut engine = command("uci --variant oware")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    // Sends commands, and returns the lines up to the one that begins with `last`.
    let mut ask = |commands: &str, last: &str| {
        writeln!(input, "{commands}").unwrap();
        let mut answer = String::new();
        while !answer.lines().any(|line| line.starts_with(last)) {
            answer += &(lines.next().unwrap() + "\n");
        }
        answer
    };

    assert!(ask("uci", "uciok").contains("option name OwnBook"));
    assert!(!ask("ucinewgame\r\nposition startpos\ngo depth 3", "bestmove").contains("info"));
    let searched = ask(
        "setoption name OwnBook value false\nposition startpos moves FfBe\ngo depth 5",
        "bestmove",
    );
    assert!(
        searched.contains("info depth 5 score cp ") && searched.contains(" ponder "),
        "{searched}"
    );
    assert!(
        ask(
            "position fen 1-1-1-1-1-2-4-2-4-4-4-0-22-1-S\ngo movetime 20",
            "bestmove"
        )
        .contains("bestmove F")
    );
    assert!(!ask("go infinite\nisready", "readyok").contains("bestmove"));
    assert!(ask("stop", "bestmove").contains("bestmove F"));
    assert!(
        !ask(
            "position startpos\ngo ponder wtime 500 btime 500\nponderhit",
            "bestmove"
        )
        .contains("0000")
    );

    assert!(ask("castle", "info").contains("is not a command"));
    assert!(ask("go depth deep", "bestmove").contains("depth needs a whole number"));
    let refused = ask("position startpos moves FF\ngo depth 1", "bestmove");
    assert!(refused.contains("move 2 (F) is illegal") && refused.contains("bestmove 0000"));
    assert_eq!(
        ask(
            "position fen 0-0-0-0-0-0-1-1-1-1-1-1-25-17-N\ngo",
            "bestmove"
        ),
        "bestmove 0000\n"
    );
    ask("position startpos\ngo infinite\nquit", "bestmove");
    assert!(engine.wait().unwrap().success());
}

#[test]
fn uci_is_oware_by_its_command_line_or_by_an_option() {
    // What Aualé sends. These moves are legal in Oware alone.
    let auale = "setoption name OwnBook value false\nucinewgame\nisready\n\
                 position startpos moves DaBe\ngo depth 2 movetime 1000\n";
    for (line, option, is_oware) in [
        ("uci", "", false),
        ("uci --variant oware", "", true),
        ("uci", "setoption name UCI_Variant value oware", true),
    ] {
        let mut engine = command(line);
        engine.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut engine = engine.spawn().unwrap();
        write!(engine.stdin.take().unwrap(), "uci\n{option}\n{auale}").unwrap();
        let said = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
        assert!(
            said.contains(" var mangala var kalah var oware var togyzkumalak var bestemshe\nuciok")
        );
        assert!(said.contains("bestmove"), "{said}");
        assert_eq!(said.contains("bestmove 0000"), !is_oware, "{said}");
    }
}

#[test]
fn the_data_files_can_be_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let made = |line: &str| {
        let path = folder.path().join("made");
        assert!(
            command(line).arg(&path).output().unwrap().status.success(),
            "{line}"
        );
        fs::read(path).unwrap()
    };
    assert!(
        made("endgames --variant oware --seeds 10")
            == include_bytes!("../../engine/data/oware.endgames")
    );
    let fit = "fit --variant kalah --positions 1 --depth 1 --endgame-seeds 8";
    assert!(made(fit) == made(fit) && made(fit) != made(&format!("{fit} --seed 1")));

    let book = "book --variant kalah --position 2-2-2-2-2-2-2-2-2-2-2-2-0-0-S --turns 1";
    assert!(
        output(&format!("{book} --exact")).starts_with("2-2-2-2-2-2-2-2-2-2-2-2-0-0-S\tE\t=6\n")
    );
    assert!(
        output(&format!("{book} --second --nodes 2000"))
            .lines()
            .all(|line| line.contains("-N\t"))
    );
}

#[test]
fn bench_reports_each_game() {
    let report = output("bench --depth 5 --nodes 1000");
    assert!(report.contains("kalah   perft 5 = 4690:") && report.matches("search:").count() == 5);
}

#[test]
fn the_kazakh_games_are_played_counted_and_refuse_another_board() {
    assert_eq!(
        output("play --variant togyzkumalak H").trim(),
        "9-9-9-9-9-9-9-1-10-10-10-10-10-10-10-0-9-9-10-0-N"
    );
    assert_eq!(output("perft --variant togyzkumalak 6").trim(), "360035");
    assert_eq!(output("perft --variant bestemshe 8").trim(), "153588");
    let five = "--position 5-5-5-5-5-5-5-5-5-5-0-0-S";
    assert_refused(
        &format!("play {five}"),
        "mangala has 6 pits a side, and the position has 5",
    );
    assert_refused("play --variant bestemshe F", "no such pit");
    assert_refused("solve --variant togyzkumalak", "cannot be solved");
    assert_refused(
        "endgames --variant bestemshe --seeds 4 nowhere",
        "without endgame tables",
    );
}

#[test]
fn bestemshe_is_solved_for_results() {
    let solve = |position| format!("solve --variant bestemshe --memory 64 --position {position}");
    assert_eq!(
        output(&solve("1-1-1-2-0-0-0-0-0-1-20-24-S")).trim(),
        "A:win B:loss C:loss D:loss"
    );
    // The first leaves South nothing to sow, and the second draws.
    assert_eq!(output(&solve("0-0-0-0-1-0-0-0-0-1-24-24-S")), "E:loss");
    assert_eq!(output(&solve("0-0-0-0-1-1-0-0-0-0-23-25-S")), "E:?");
    assert_refused(
        &solve("1-1-1-1-0-0-0-0-0-1-21-24-S"),
        "even number of stones",
    );
}

#[test]
fn a_proof_book_is_made_checked_and_hunted() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("book").display().to_string();
    let small = "--variant kalah --position 2-2-2-2-2-2-2-2-2-2-2-2-0-0-S";
    output(&format!("make-proof {small} --memory 64 {file}"));
    assert!(output(&format!("check-proof {small} {file}")).starts_with("proven: "));
    assert!(output("check-proof --variant kalah").starts_with("proven: "));
    assert_refused(
        &format!("check-proof --variant kalah {file}"),
        "no proof is found",
    );
    assert_refused("check-proof --variant oware", "not solved");
    assert_refused("check-proof nowhere", "cannot read nowhere");

    let hunted = output(&format!("hunt {small} --games 8 --memory 64"));
    assert!(hunted.starts_with("+8 =0 -0 "), "{hunted}");
    // Where level 6 is lost, the hunters beat it.
    let hunted = output(&format!("hunt {small} --games 8 --second --memory 64"));
    assert!(hunted.starts_with("+0 =0 -8 "), "{hunted}");

    let openings = output(&format!(
        "openings {small} --turns 2 --exact-turns 1 --memory 64"
    ));
    let first = openings.lines().next().unwrap().split_once('\t').unwrap().1;
    assert_eq!(first, output(&format!("solve {small}")));
    assert!(openings.contains(":win") && openings.contains(":loss"));
}

#[test]
fn pair_prints_rounds_that_are_filled_in_and_appended() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let names = file("names", "Ayşe\n=Can\nAyşe\n");
    let header = "round,south,north,south_points,north_points";
    let mut rounds = output(&format!("pair {names}"));
    assert_eq!(rounds, format!("{header}\n1,Ayşe,'=Can,,\n1,Ayşe (2),,1,"));
    let pair = |rounds: &str| format!("pair {names} {}", file("results", rounds));
    assert_refused(&pair(&rounds), "line 2: the points are not filled in");
    let fill = |rounds: &str| rounds.replace(",,\n", ",0.5,0.5\n");
    for _ in 0..2 {
        rounds = format!("{}\n{}", fill(&rounds), output(&pair(&fill(&rounds))));
    }
    assert_refused(&pair(&fill(&rounds)), "no further round can be paired");
    assert!(output(&format!("{} --standings", pair(&fill(&rounds)))).contains("\n1,'=Can,2,1,"));
    assert_refused(
        &pair(&format!("{header}\n1,Ayşe,Ece,1,0")),
        "\"Ece\" is not among the names",
    );
    assert_refused(&pair(&format!("{header}\n1,Ayşe,=Can,1,1")), "not a result");
    assert_refused(
        &pair(&format!("{header}\n2,Ayşe,=Can,1,0")),
        "round 1 is missing",
    );
}

#[test]
fn pair_takes_categories_and_teams_from_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let list = "Adı;Kategori;Okul;Not\nAli;U10;Ata;x\nCan;U10;Gül;\nEce;U12;Ata;\nSu;U12;Gül;\n";
    let pair = format!("pair {}", file("names", list));
    let header = "round,south,north,south_points,north_points";
    let round = |flags: &str| output(&format!("{pair} {flags}")).replace(header, "");
    assert_eq!(round(""), "\n1,Ali,Ece,,\n1,Su,Can,,");
    assert_eq!(round("--category 2 --together"), round(""));
    assert_eq!(round("--category kategori"), "\n1,Ali,Can,,\n1,Ece,Su,,");
    assert!(!round("--team Okul --keep-apart").contains("Ali,Ece"));

    let results = file(
        "results",
        &format!("{header}\n1,Ali,Ece,0,1\n1,Su,Can,0.5,0.5"),
    );
    let teams = round(&format!("{results} --team 3 --team-standings 2"));
    assert_eq!(teams, "place,team,points\n1,Ata,1\n2,Gül,1");
    let standings = round(&format!("{results} --category 2 --together --standings"));
    assert!(standings.contains("category\n1,Can,0.5,") && standings.contains("U10\n1,Ece,1,"));
    for (flags, cause) in [
        (
            &*format!("{results} --category 2"),
            "are of different categories",
        ),
        ("--category Yaş", "no pupil has a column \"Yaş\""),
        ("--category Adı", "\"Ali\" is alone"),
        ("--team 9", "no pupil has a column \"9\""),
        ("--category Not", "\"Can\" has none"),
        ("--team 3 --keep-apart --system knockout", "only a Swiss"),
    ] {
        assert_refused(&format!("{pair} {flags}"), cause);
    }
}
