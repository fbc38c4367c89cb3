use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use mangala_records::{Conclusion, MAX_BYTES};
use mangala_rules::Ending;

use crate::{
    Result,
    output::{notice, print},
};

#[derive(clap::Args)]
pub struct Args {
    /// An OGN or PlayStrategy PGN file, or - for standard input
    file: PathBuf,
}

pub fn run(Args { file }: Args) -> Result {
    let bytes = load(&file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let reading = mangala_records::read_each(&bytes)?;
    for (number, game) in reading.numbered() {
        print(&game.record.set.game)?;
        match game.record.conclusion() {
            None => {}
            Some(Conclusion::Played(end)) if end.ending() != Ending::Agreement => {}
            Some(off_the_board) => notice(format_args!("game {number}: {off_the_board}")),
        }
        for remark in &game.notices {
            notice(format_args!("notice: game {number}: {remark}"));
        }
    }

    let is_alone = reading.games.is_empty() && reading.skipped.len() == 1;
    let verb = if is_alone { "" } else { "skipped " };
    let describe = |skipped| format!("{verb}{skipped}");
    let mut errors = reading.skipped.into_iter().map(describe);
    // The last is the command's own error, so that a script can tell that a line is missing.
    let last = errors.next_back();
    errors.for_each(|error| notice(format_args!("error: {error}")));
    last.map_or(Ok(()), |error| Err(error.into()))
}

/// Loads one byte more than a record may have, which is enough to refuse it.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
