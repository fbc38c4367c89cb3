//! The `pair` command.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use mangala_rules::{Terms, Variant};
use mangala_tournament::{Attendance, ClassList, MAX_FILE, PairingError, System, Tournament};

use crate::{
    Result,
    output::{notice, print},
};

#[derive(clap::Args)]
pub struct Args {
    /// A name a line, in the order of seeding, or a class list saved as CSV
    names: PathBuf,
    /// The rounds so far, as this command printed them, with the points filled in
    results: Option<PathBuf>,
    /// swiss, round-robin or knockout
    #[arg(long, default_value = "swiss", value_parser = system)]
    system: System,
    /// Leave this player out of the round. It may be given several times
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    absent: Vec<String>,
    /// Print the standings, and pair nothing
    #[arg(long, conflicts_with = "absent")]
    standings: bool,
}

fn system(name: &str) -> std::result::Result<System, &'static str> {
    let found = System::ALL
        .iter()
        .find(|it| it.name().eq_ignore_ascii_case(name));
    found
        .copied()
        .ok_or("choose swiss, round-robin or knockout")
}

pub fn run(args: Args) -> Result {
    let list = read(&args.names, ClassList::read)?;
    let mut tournament = Tournament::new(Terms::casual(Variant::default()), args.system);
    tournament.add_all(&list.names)?;
    tournament.plan_rounds(usize::MAX);
    if let Some(path) = &args.results {
        read(path, |bytes| tournament.read_rounds(bytes))?;
    }
    for name in &args.absent {
        let player = tournament
            .players()
            .iter()
            .position(|it| it.name == name.trim());
        let player = player.ok_or_else(|| format!("--absent: {name:?} is not among the names"))?;
        tournament.set_attendance(player, Attendance::MissesNextRound);
    }
    let text = if args.standings {
        tournament.write_standings()
    } else {
        tournament
            .pair_next_round()
            .map_err(|error| match (error, args.system) {
                (PairingError::Over, System::Swiss) => PairingError::Impossible,
                _ => error,
            })?;
        tournament.write_latest_round()
    };
    for line in &list.passed_over {
        notice(format_args!("passed over as no name: {line:.80}"));
    }
    let renamed =
        (list.names.iter().zip(tournament.players())).filter(|(name, it)| **name != it.name);
    renamed.for_each(|(name, it)| notice(format_args!("another {name} goes by {}", it.name)));
    print(text.trim_end_matches('\n'))
}

/// What `parse` makes of a file. An error names the file.
fn read<T, E: std::error::Error>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> std::result::Result<T, E>,
) -> Result<T> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(parse(&bytes).map_err(|error| format!("{}: {error}", path.display()))?)
}
