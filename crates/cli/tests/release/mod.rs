//! Each released command and flag. Nothing here depends on how well the engine plays.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use mangala_rules::{Game, Variant};

const CLI: &str = env!("CARGO_BIN_EXE_mangala-cli");

/// Kalah with two seeds a pit, where `E` wins by 6 and no other move wins.
const SMALL: &str = "--variant kalah --position 2-2-2-2-2-2-2-2-2-2-2-2-0-0-S";

/// A folder to run commands in.
struct Shell(tempfile::TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// What a command prints when it is given `input`, or else what it complains of.
    fn pipe(&self, input: &str, line: &str) -> Result<String, String> {
        let mut child = Command::new(CLI)
            .args(shlex::split(line).unwrap())
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let written = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().trim_end().to_owned();
        match output.status.success() && written.is_ok() {
            true => Ok(text(output.stdout)),
            false => Err(text(output.stderr)),
        }
    }

    #[track_caller]
    fn run(&self, line: &str) -> String {
        self.pipe("", line).expect(line)
    }

    /// The file that a command writes, when its name is put last.
    #[track_caller]
    fn make(&self, line: &str, name: &str) -> Vec<u8> {
        self.run(&format!("{line} {name}"));
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn commands_with_one_right_answer_print_it() {
    let shell = Shell::new();
    let endgame = "--variant kalah --position 1-7-1-0-1-1-3-0-0-0-1-0-20-13-S";
    let version = concat!("mangala-cli ", env!("CARGO_PKG_VERSION"));
    #[rustfmt::skip]
    let commands = [
        ("--version", version),
        ("-V", version),
        ("play A", "1-5-5-5-4-4-4-4-4-4-4-4-0-0-N"),
        ("play --variant mangala A", "1-5-5-5-4-4-4-4-4-4-4-4-0-0-N"),
        ("play --variant=kalah CF a", "4-4-0-5-5-0-0-6-6-6-5-5-2-0-S"),
        ("play --variant oware --position 2-0-0-0-0-1-1-3-0-0-4-0-23-14-S F", "over 27-21"),
        ("perft 4", "1233"),
        ("perft --variant kalah 4", "942"),
        (&format!("perft {endgame} 1"), "5"),
        (&format!("best {endgame} --level 6 --seed 3"), "F"),
        (&format!("best {endgame} --time-ms 1000"), "F"),
        ("best --variant oware --position 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S --moves Ff --level 1", "A"),
        (&format!("solve {SMALL}"), "A:-14 B:-8 C:-8 D:-14 E:6 F:0"),
        (&format!("solve {SMALL} --best --seconds 600 --threads 2 --memory 32"), "E:6"),
    ];
    for (line, expected) in commands {
        assert_eq!(shell.run(line), expected, "{line}");
    }
}

#[test]
fn best_follows_its_seed() {
    let shell = Shell::new();
    let choices =
        || Vec::from_iter((0..8).map(|n| shell.run(&format!("best --level 1 --seed {n}"))));
    let first = choices();
    assert!(first.iter().any(|pit| *pit != first[0]), "{first:?}");
    assert_eq!(choices(), first);
}

#[test]
fn replay_reads_an_export_from_a_file_or_standard_input() {
    let shell = Shell::new();
    let export = include_str!("../../../saves/tests/fixtures/release-1/exports/kalah.ogn");
    fs::write(shell.0.path().join("games.ogn"), export).unwrap();
    let expected = "over 22-26\nover 26-22\n4-4-0-5-5-0-5-5-5-5-4-4-2-0-N";
    assert_eq!(shell.run("replay games.ogn"), expected);
    assert_eq!(shell.pipe(export, "replay -").unwrap(), expected);
}

#[test]
fn solve_keeps_to_its_goal_and_its_means() {
    let shell = Shell::new();
    let sure = shell.run(&format!("solve {SMALL} --at-least 6"));
    assert!(sure.contains("E:6") && sure.contains(".."), "{sure}");
    assert!(shell.run("solve --seconds 0").contains(".."));
    let proofs = shell.make(&format!("solve {SMALL} --checkpoint"), "proofs");
    assert!(proofs.starts_with(b"mangala-proofs "));
    for command in ["solve", "book --turns 1 --exact"] {
        let refusal = shell.pipe("", &format!("{command} {SMALL} --threads 64 --memory 32"));
        assert!(refusal.unwrap_err().contains("memory"));
    }
}

#[test]
fn uci_plays_the_variant_that_it_is_given() {
    // In Kalah alone does South move again after `C`.
    let dialogue = "uci\nsetoption name OwnBook value false\nsetoption name Ponder value false\n\
                    isready\nucinewgame\nposition startpos moves C\ngo depth 1\n";
    for (flags, pits) in [("", "abcdef"), ("--variant kalah", "ABDEF")] {
        let answers = Shell::new()
            .pipe(dialogue, &format!("uci {flags}"))
            .unwrap();
        assert!(answers.contains("uciok\nreadyok\n"), "{answers}");
        let (_, best) = answers.split_once("bestmove ").unwrap();
        assert!(pits.contains(&best[..1]), "{answers}");
    }
}

#[test]
fn match_plays_the_games_that_it_is_asked_for() {
    let shell = Shell::new();
    let games = |flags: &str| {
        let output = shell.run(&format!("match {SMALL} --show-games {flags} random greedy"));
        let games = output.lines().filter(|line| line.contains('\t'));
        Vec::from_iter(games.map(str::to_owned))
    };
    let sides =
        |games: &[String]| String::from_iter(games.iter().filter_map(|game| game.chars().last()));

    let paired = games("--games 4 --opening 5 --seed 1");
    assert_eq!(sides(&paired), "SNSN");
    assert!(paired[0][..5] == paired[1][..5] && paired[2][..5] == paired[3][..5]);
    for line in &paired {
        let fields = Vec::from_iter(line.split('\t'));
        let start = SMALL.rsplit(' ').next().unwrap().parse().unwrap();
        let mut game = Game::from_position(Variant::Kalah, start);
        game.play_all(fields[0]).unwrap();
        assert_eq!(game.outcome().unwrap().to_string(), fields[1]);
    }
    assert_eq!(games("--games 4 --opening 5 --seed 1"), paired);
    assert_ne!(games("--games 4 --opening 5 --seed 2"), paired);
    assert_eq!(sides(&games("--games 3 --keep-sides")), "SSS");
}

#[test]
fn match_knows_each_kind_of_player() {
    let program = format!("uci:1:'{CLI}' uci --variant kalah");
    for player in ["1", "level:2", "time:1", "nodes:50", "plain:1", &program] {
        let score = Shell::new().run(&format!("match {SMALL} --games 1 \"{player}\" random"));
        let start = format!("{player} against random: +");
        assert!(score.starts_with(&start), "{score}");
    }
}

#[test]
fn bench_takes_a_depth_and_a_number_of_positions() {
    let report = Shell::new().run("bench --depth 4 --nodes 100");
    for count in ["mangala perft 4 = 1233:", "kalah   perft 4 = 942:"] {
        assert!(report.contains(count), "{report}");
    }
}

#[test]
fn book_covers_a_players_turns_by_search_or_by_proof() {
    let shell = Shell::new();
    let book = |flags: &str| shell.run(&format!("book {SMALL} {flags}"));
    let start = "2-2-2-2-2-2-2-2-2-2-2-2-0-0-S\t";
    let exact = book("--turns 1 --exact --threads 1 --memory 32 --checkpoint proofs");
    assert!(exact.starts_with(&format!("{start}E\t=6\n")), "{exact}");
    assert!(shell.0.path().join("proofs").is_file());
    assert!(book("--turns 1 --at-least 2").starts_with(&format!("{start}E\t>=")));
    assert!(book("--turns 2 --exact").lines().count() > exact.lines().count());
    let second = book("--turns 1 --second --nodes 500");
    let is_norths = |line: &str| line.contains("-N\t") && line.contains("\t~");
    assert!(
        !second.is_empty() && second.lines().all(is_norths),
        "{second}"
    );
}

#[test]
fn each_flag_of_fit_changes_the_network() {
    let shell = Shell::new();
    let usual = [
        ("variant", "kalah"),
        ("positions", "1"),
        ("depth", "1"),
        ("endgame-seeds", "8"),
    ];
    let fit = |change: (&str, &str), name| {
        let flags = usual
            .into_iter()
            .filter(|flag| flag.0 != change.0)
            .chain([change]);
        let flags = String::from_iter(flags.map(|(name, value)| format!(" --{name} {value}")));
        shell.make(&format!("fit{flags}"), name)
    };
    let first = fit(("seed", "0"), "first");
    assert!(fit(("seed", "0"), "again") == first);
    for change in [
        ("variant", "mangala"),
        ("positions", "20001"),
        ("depth", "2"),
        ("endgame-seeds", "9"),
        ("from", "first"),
        ("seed", "1"),
    ] {
        assert!(fit(change, "changed") != first, "{change:?}");
    }
}

#[test]
fn endgames_writes_a_games_tables_up_to_some_seeds() {
    let shell = Shell::new();
    let tables = |flags| shell.make(&format!("endgames {flags}"), "tables");
    let usual = tables("--seeds 3");
    assert!(tables("--variant mangala --seeds 3") == usual);
    assert!(tables("--variant kalah --seeds 3") != usual);
    assert!(tables("--seeds 4").len() > usual.len());
}
