//! The costliest proofs, in a file from which any later run of the same game can carry on.
//!
//! The line `mangala-proofs 1 GAME`; the boards searched so far as a `u64`; for each proof its key
//! as a `u64` and its bits as a `u32`; the CRC-32 of all that. Numbers are little-endian.

use std::{
    fs::{self, File},
    io::{self, BufReader, BufWriter, ErrorKind, Read, Seek, Write},
    path::Path,
};

use mangala_rules::Variant;

use crate::proof::{BoardKey, Proof, ProofTable};

const RECORD: u64 = 12;

fn header(variant: Variant) -> String {
    format!("mangala-proofs 1 {variant}\n")
}

/// Replaces the file in one step, so that a crash leaves the last checkpoint whole.
pub(super) fn save(
    path: &Path,
    variant: Variant,
    boards: u64,
    proofs: &ProofTable,
) -> io::Result<()> {
    let draft = path.with_added_extension("part");
    let mut file = BufWriter::new(File::create(&draft)?);
    let mut checksum = crc32fast::Hasher::new();
    let mut write = |bytes: &[u8]| {
        checksum.update(bytes);
        file.write_all(bytes)
    };
    write(header(variant).as_bytes())?;
    write(&boards.to_le_bytes())?;
    // A few million proofs at most. Those left out are the quickest to find again.
    let least_work = (boards >> 21).max(16).ilog2();
    for (key, proof) in proofs.costly(least_work) {
        write(&key.0.to_le_bytes())?;
        write(&proof.to_bits().to_le_bytes())?;
    }
    file.write_all(&checksum.finalize().to_le_bytes())?;
    file.into_inner()?.sync_all()?;
    fs::rename(draft, path)
}

/// Adds a file's proofs to `proofs`, and returns the boards they took. A missing or empty file
/// holds none.
pub(super) fn load(path: &Path, variant: Variant, proofs: &mut ProofTable) -> io::Result<u64> {
    let length = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => 0,
        Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a file")),
        found => found?.len(),
    };
    if length == 0 {
        return Ok(0);
    }
    let mut file = BufReader::new(File::open(path)?);
    let header = header(variant);
    let mut first = Vec::new();
    let header_length = header.len() as u64;
    file.by_ref().take(header_length).read_to_end(&mut first)?;
    if first != header.as_bytes() {
        let fault = format!("it is not a version 1 checkpoint of {variant}");
        return Err(io::Error::other(fault));
    }
    let records = length
        .checked_sub(header_length + 8 + 4)
        .filter(|bytes| bytes % RECORD == 0);
    let Some(records) = records.map(|bytes| bytes / RECORD) else {
        return Err(io::Error::other("it is damaged: its length is wrong"));
    };
    verify(&mut file, length)?;

    file.seek(io::SeekFrom::Start(header_length))?;
    let boards = u64::from_le_bytes(read(&mut file)?);
    proofs.make_room(4 * records);
    for _ in 0..records {
        let key = BoardKey(u64::from_le_bytes(read(&mut file)?));
        proofs.put(key, Proof::from_bits(u32::from_le_bytes(read(&mut file)?)));
    }
    Ok(boards)
}

fn verify(file: &mut BufReader<File>, length: u64) -> io::Result<()> {
    file.rewind()?;
    let mut checksum = crc32fast::Hasher::new();
    let mut block = vec![0; 1 << 16];
    let mut contents = file.by_ref().take(length - 4);
    while let count @ 1.. = contents.read(&mut block)? {
        checksum.update(&block[..count]);
    }
    if read(file)? != checksum.finalize().to_le_bytes() {
        return Err(io::Error::other("it is damaged: its checksum is wrong"));
    }
    Ok(())
}

fn read<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}
