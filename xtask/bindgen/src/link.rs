//! rustc's linker for a full web build: `rust-lld`, once Bevy's constructors are out of its way.
//!
//! Bevy's own crates switch on `bevy_reflect`'s automatic registration, which gives every reflected
//! type a constructor that adds it to a list. The game never reads the list, but the constructors
//! keep a third of the module's code alive, and no feature or linker flag removes them.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasmparser::{BinaryReader, Linking, LinkingSectionReader, Parser, Payload, SymbolInfo};

/// The linking section's part that lists constructors.
const INIT_FUNCS: u8 = 6;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    for path in arguments.iter().filter(|word| word.ends_with(".o")) {
        let object = fs::read(path).with_context(|| format!("could not read {path}"))?;
        fs::write(path, without_constructors(object)?)?;
    }
    // rustc has put it on the PATH.
    let status = Command::new("rust-lld").args(arguments).status();
    ensure!(status.context("could not start rust-lld")?.success());
    Ok(())
}

/// The format is in WebAssembly's tool conventions, `Linking.md`.
fn without_constructors(mut object: Vec<u8>) -> Result<Vec<u8>> {
    let linking = Parser::new(0)
        .parse_all(&object)
        .find_map(|payload| match payload {
            Ok(Payload::CustomSection(section)) if section.name() == "linking" => Some(section),
            _ => None,
        });
    let linking = linking.context("an object has no linking section")?;
    let mut parts = BinaryReader::new(linking.data(), linking.data_offset());
    all_are_bevys(LinkingSectionReader::new(parts.clone())?)?;

    let _version = parts.read_var_u32()?;
    while !parts.eof() {
        let start = parts.original_position();
        let kind = parts.read_u8()?;
        parts.read_reader()?;
        if kind == INIT_FUNCS {
            // The linker passes over a part of a kind that it does not know.
            object[start] = u8::MAX;
            break;
        }
    }
    Ok(object)
}

/// Refuses any other crate's constructor, which the game might well need.
fn all_are_bevys(linking: LinkingSectionReader) -> Result<()> {
    let mut symbols = Vec::new();
    for part in linking {
        match part? {
            Linking::SymbolTable(table) => symbols = table.into_iter().collect::<Result<_, _>>()?,
            Linking::InitFuncs(constructors) => {
                for constructor in constructors {
                    let symbol = symbols.get(constructor?.symbol_index as usize);
                    let is_bevys = matches!(
                        symbol,
                        Some(SymbolInfo::Func { name: Some(name), .. }) if name.contains("bevy_")
                    );
                    ensure!(is_bevys, "a constructor is not Bevy's: {symbol:?}");
                }
            }
            _ => {}
        }
    }
    Ok(())
}
