//! The desktop game as a package for Debian and its kin, such as Pardus.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::command::{Run, command};
use crate::install::{self, Need};
use crate::phones::{VERSION, setting};
use crate::{licences, paths};

const PROGRAM: &str = "usr/games/mangala";

/// What the game opens or starts as it runs, and so `dpkg-shlibdeps` cannot see.
const LOADED: &[&str] = &[
    // The window and its input.
    "libx11-6",
    "libx11-xcb1",
    "libxcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon0",
    "libxkbcommon-x11-0",
    "libxrandr2",
    // OpenGL ES, which graphics chips too old for Vulkan have too.
    "libegl1",
    "libgles2",
    "libgl1-mesa-dri",
    // Text entry, and the file dialogs where there is no portal.
    "zenity",
    // Print opens the browser.
    "xdg-utils",
];

/// What the game prefers, and can do without: Vulkan, and the desktop's own file dialogs.
const RECOMMENDED: &[&str] = &[
    "libvulkan1",
    "mesa-vulkan-drivers | vulkan-icd",
    "libdbus-1-3",
    "xdg-desktop-portal",
];

const DESCRIPTION: &str = "\
mancala board games: Turkish Mangala, Kalah, Oware and their kin
 Play the computer, a friend at the same screen, or a friend elsewhere.
 There are lessons, puzzles and a review of each game, and a teacher can run
 a class tournament. In Turkish and English.";

/// The field must have an address. This one is reserved, so it is nobody's.
const NO_MAINTAINER: &str = "The Mangala authors <nobody@mangala.invalid>";

/// Each file of the checkout that is packed, and its place. One whose place ends in `.gz` is
/// compressed.
const FILES: [(&str, &str); 6] = [
    (
        "linux/mangala.desktop",
        "usr/share/applications/mangala.desktop",
    ),
    ("linux/mangala.6", "usr/share/man/man6/mangala.6.gz"),
    ("linux/copyright", "usr/share/doc/mangala/copyright"),
    (
        "assets/icon/favicon-48.png",
        "usr/share/icons/hicolor/48x48/apps/mangala.png",
    ),
    (
        "assets/icon/icon-192.png",
        "usr/share/icons/hicolor/192x192/apps/mangala.png",
    ),
    (
        "assets/icon/icon-512.png",
        "usr/share/icons/hicolor/512x512/apps/mangala.png",
    ),
];

/// Whether this system's libraries come from dpkg, which has to name their packages.
pub fn is_possible() -> bool {
    command("dpkg-query").args(["--show", "libc6"]).succeeds()
}

/// Packs the game at `program` into a `.deb` in `folder`, and returns that file.
pub fn build(program: &Path, folder: &Path) -> Result<PathBuf> {
    install::ensure(&[Need::Program("dpkg-shlibdeps", "dpkg-dev")])?;
    // To dpkg a hyphen begins a revision, and a tilde a version before the release.
    let version = VERSION.replace('-', "~");
    let architecture = command("dpkg").arg("--print-architecture").read()?;
    let maintainer = setting("MANGALA_MAINTAINER").unwrap_or_else(|| NO_MAINTAINER.into());

    let staging = folder.join("deb");
    paths::empty(&staging)?;
    let tree = staging.join("debian/mangala");
    stage_files(program, &tree)?;
    let changelog = changelog(&version, &maintainer)?;
    write(&tree, "usr/share/doc/mangala/changelog.gz", changelog)?;

    let size = installed_kibibytes(&tree)?;
    let depends = dependencies(&staging, &tree)?;
    let recommends = RECOMMENDED.join(", ");
    let control = format!(
        "Package: mangala\n\
         Version: {version}\n\
         Architecture: {architecture}\n\
         Maintainer: {maintainer}\n\
         Installed-Size: {size}\n\
         Depends: {depends}\n\
         Recommends: {recommends}\n\
         Section: games\n\
         Priority: optional\n\
         Description: {DESCRIPTION}\n"
    );
    write(&tree, "DEBIAN/control", control)?;

    // The builder's umask must not decide who may play.
    (command("chmod").args(["-R", "a-s,u=rwX,go=rX"]).arg(&tree)).run()?;
    command("chmod").arg("755").arg(tree.join(PROGRAM)).run()?;
    let package = folder.join(format!("mangala_{version}_{architecture}.deb"));
    // Ubuntu would choose zstd, which an older dpkg cannot read.
    (command("dpkg-deb").args(["--root-owner-group", "-Zxz", "--build"]))
        .args([&tree, &package])
        .read()?;
    fs::remove_dir_all(staging)?;
    Ok(package)
}

fn stage_files(program: &Path, tree: &Path) -> Result<()> {
    let mut files = vec![
        (program.to_owned(), PROGRAM),
        (licences::file(), "usr/share/doc/mangala/licences.txt.gz"),
    ];
    files.extend(FILES.map(|(source, place)| (paths::root().join(source), place)));
    for (source, place) in files {
        let content =
            fs::read(&source).with_context(|| format!("could not read {}", source.display()))?;
        write(tree, place, content)?;
    }
    Ok(())
}

fn write(tree: &Path, place: &str, content: impl AsRef<[u8]>) -> Result<()> {
    let uncompressed = place.strip_suffix(".gz");
    let file = tree.join(uncompressed.unwrap_or(place));
    fs::create_dir_all(file.parent().context("a file needs a folder")?)?;
    fs::write(&file, content)?;
    if uncompressed.is_some() {
        command("gzip").args(["-9", "--no-name"]).arg(file).run()?;
    }
    Ok(())
}

/// Debian's policy asks for one, in this form.
fn changelog(version: &str, maintainer: &str) -> Result<String> {
    let date = command("date").arg("--rfc-email").read()?;
    Ok(format!(
        "mangala ({version}) stable; urgency=medium\n\n  \
         * Mangala {VERSION}.\n\n \
         -- {maintainer}  {date}\n"
    ))
}

fn installed_kibibytes(tree: &Path) -> Result<u64> {
    let usage = (command("du").args(["-sk", "--apparent-size"]).arg(tree)).read()?;
    let size = usage.split_whitespace().next();
    Ok(size.context("du printed nothing")?.parse()?)
}

/// What the program links, with the oldest versions that will do, and then [`LOADED`].
fn dependencies(staging: &Path, tree: &Path) -> Result<String> {
    // It works only in what looks like a source package.
    write(staging, "debian/control", "Source: mangala\n")?;
    let answer = (command("dpkg-shlibdeps").current_dir(staging))
        .arg("-O")
        .arg(tree.join(PROGRAM))
        .read()?;
    let linked = (answer.strip_prefix("shlibs:Depends="))
        .with_context(|| format!("dpkg-shlibdeps named no library: `{answer}`"))?;
    Ok(format!("{linked}, {}", LOADED.join(", ")))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::play::WINDOW;

    const STAND_IN: &str = "/bin/echo";

    fn field(package: &Path, name: &str) -> String {
        let mut dpkg = command("dpkg-deb");
        dpkg.arg("--field").arg(package).arg(name).read().unwrap()
    }

    #[test]
    fn a_package_holds_what_its_menu_entry_names_and_asks_for_what_the_game_needs() {
        if !is_possible() {
            return eprintln!("skipped: this system is not Debian's kin");
        }
        let folder = tempfile::tempdir().unwrap();
        let package = build(Path::new(STAND_IN), folder.path()).unwrap();
        assert_eq!(paths::list(folder.path()).unwrap(), [package.as_path()]);

        assert_eq!(field(&package, "Package"), "mangala");
        let depends = field(&package, "Depends");
        assert!(depends.starts_with("libc6 (>= "), "{depends}");
        assert!(depends.ends_with("zenity, xdg-utils"), "{depends}");
        let relations = format!("{depends}, {}", field(&package, "Recommends"));
        for need in WINDOW {
            let (Need::Program(_, name) | Need::Library(_, name) | Need::Package(name)) = need;
            let mut words = relations.split([',', ' ']);
            assert!(words.any(|word| word == *name), "{name} is not asked for");
        }

        let listing = command("dpkg-deb").arg("--contents").arg(&package).read();
        for line in listing.unwrap().lines() {
            let rights = match line {
                _ if line.ends_with('/') => "drwxr-xr-x root/root",
                _ if line.ends_with(PROGRAM) => "-rwxr-xr-x root/root",
                _ => "-rw-r--r-- root/root",
            };
            assert!(line.starts_with(rights), "{line}");
        }

        let root = folder.path().join("root");
        let mut unpack = command("dpkg-deb");
        unpack.arg("-x").args([&package, &root]).run().unwrap();
        let share = root.join("usr/share");
        let entry = fs::read_to_string(share.join("applications/mangala.desktop")).unwrap();
        let value = |key| entry.lines().find_map(|line| line.strip_prefix(key));
        assert!(value("Comment[tr]=").is_some());
        let mut program = command(root.join(value("Exec=/").unwrap()));
        assert_eq!(program.arg("sown").read().unwrap(), "sown");

        let icon = value("Icon=").unwrap();
        for side in [48_u32, 192, 512] {
            let file = share.join(format!("icons/hicolor/{side}x{side}/apps/{icon}.png"));
            let png = fs::read(file).unwrap();
            assert_eq!(png[16..24], [side.to_be_bytes(); 2].concat());
        }

        let notices = share.join("doc/mangala/licences.txt.gz");
        let notices = command("zcat").arg(notices).read().unwrap();
        assert!(notices.contains("Used by: Fraunces"));
        assert!(share.join("doc/mangala/copyright").is_file());
    }
}
