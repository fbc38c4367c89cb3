use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use mangala_records::MAX_BYTES;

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
    for (number, game) in (1..).zip(mangala_records::read(&bytes)?) {
        print(&game.record.set.game)?;
        for remark in game.notices {
            notice(format_args!("notice: game {number}: {remark}"));
        }
    }
    Ok(())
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
