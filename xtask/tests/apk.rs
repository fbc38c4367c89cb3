//! What Android would read in `dist/mangala.apk`. After `cargo xtask android`, run
//! `cargo test -p xtask --test apk -- --ignored`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

const APK: &str = "../dist/mangala.apk";
const LIBRARY: &str = "lib/arm64-v8a/libmangala.so";
const ACTIVITY: &str = "org.mangala.game.GameActivity";

/// A folder with the APK's files, and its classes in `smali`.
static UNPACKED: LazyLock<String> = LazyLock::new(|| {
    let folder = format!("{}/apk", env!("CARGO_TARGET_TMPDIR"));
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    tool("unzip -q", &[APK, "-d", &folder]);
    tool(
        "baksmali disassemble",
        &[APK, "-o", &format!("{folder}/smali")],
    );
    folder
});

fn tool(line: &str, arguments: &[&str]) -> String {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    let output = command.args(words).args(arguments).output();
    let output = output.unwrap_or_else(|error| panic!("{line}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{line}: {complaint}");
    String::from_utf8(output.stdout).unwrap()
}

fn elf(flag: &str) -> String {
    tool(
        "llvm-readelf --wide",
        &[flag, &format!("{}/{LIBRARY}", *UNPACKED)],
    )
}

/// What stands between `start` and the next `end`, wherever `text` has them.
fn between<'a>(text: &'a str, start: &str, end: char) -> BTreeSet<&'a str> {
    (text.split(start).skip(1))
        .filter_map(|rest| rest.split(end).next())
        .collect()
}

#[test]
#[ignore = "reads dist/mangala.apk"]
fn it_is_signed_aligned_and_small() {
    let verdict = tool("apksigner verify --verbose", &[APK]);
    assert!(
        verdict.contains("(APK Signature Scheme v2): true"),
        "{verdict}"
    );
    tool("zipalign -c 4", &[APK]);
    // Android 11 refuses to install an app whose table of resources is compressed.
    assert!(tool("unzip -v", &[APK, "resources.arsc"]).contains("Stored"));
    assert!(tool("unzip -p", &[APK, "assets/licences.txt"]).contains("bevy_ui"));
    assert!(fs::metadata(APK).unwrap().len() < 15_000_000);
}

#[test]
#[ignore = "reads dist/mangala.apk"]
fn the_manifest_asks_for_little_and_speaks_two_languages() {
    let badging = tool("aapt dump badging", &[APK]);
    let quoted = |start: &str| Vec::from_iter(between(&badging, start, '\''));
    assert_eq!(quoted("\nsdkVersion:'"), ["26"]);
    assert_eq!(quoted("targetSdkVersion:'"), ["36"]);
    assert_eq!(quoted("versionName='"), [env!("CARGO_PKG_VERSION")]);
    assert_eq!(
        quoted("uses-permission: name='android.permission."),
        ["INTERNET", "VIBRATE"]
    );
    assert_eq!(badging.matches("uses-permission").count(), 2);
    assert_eq!(quoted("launchable-activity: name='"), [ACTIVITY]);
    assert_eq!(quoted("native-code: '"), ["arm64-v8a"]);
    assert_eq!(quoted("application-label:'"), ["Mangala"]);
    assert!(!badging.contains("application-debuggable"));

    let values = tool("aapt dump --values resources", &[APK]);
    assert!(values.contains("Join the game") && values.contains("Oyuna katıl"));
    let icon = tool(
        "aapt dump xmltree",
        &[APK, quoted("application-icon-640:'")[0]],
    );
    let layers = ["adaptive-icon", "background", "foreground", "monochrome"];
    assert_eq!(between(&icon, "E: ", ' '), layers.into());
}

#[test]
#[ignore = "reads dist/mangala.apk"]
fn one_activity_takes_every_link_and_outlives_a_turn_of_the_phone() {
    let manifest = tool("aapt dump xmltree", &[APK, "AndroidManifest.xml"]);
    let values = |name: &str| -> Vec<&str> {
        let lines = between(&manifest, &format!("android:{name}("), '\n').into_iter();
        (lines.filter_map(|line| line.split('"').nth(1).or(line.rsplit(")0x").next()))).collect()
    };
    assert_eq!(values("scheme"), ["https", "mangala"]);
    assert_eq!(values("value"), ["mangala"], "the library's name");
    assert_eq!(values("launchMode"), ["2"], "singleTask");
    assert_eq!(values("autoVerify"), ["ffffffff"]);
    assert_eq!(values("exported"), ["ffffffff"]);
    assert!(!values("extractNativeLibs").contains(&"0"));
    assert_eq!(values("allowBackup"), ["ffffffff"]);
    assert!(!manifest.contains("${"));
    let id = between(&manifest, "android:configChanges(0x0101001f)=@", '\n');
    let table = tool("aapt dump --values resources", &[APK]);
    let entries = between(&table, &format!(" resource {} ", id.first().unwrap()), '\n');
    let changes = entries.iter().find_map(|it| it.split(" d=0x").nth(1));
    let changes = u32::from_str_radix(&changes.unwrap()[..8], 16).unwrap();
    // The locale, orientation, layout, night mode, both sizes and the density.
    assert_eq!(changes & 0x1f84, 0x1f84);
    // The grammatical gender, and the type's weight and scale.
    assert_eq!(changes & 0x5000_8000, 0x5000_8000);
}

#[test]
#[ignore = "reads dist/mangala.apk"]
fn the_library_exports_the_entry_points_and_every_native_method() {
    let mut wanted = vec!["ANativeActivity_onCreate".to_owned(), "android_main".into()];
    wanted.push("__wrap_AInputQueue_finishEvent".into());
    for class in [ACTIVITY, "org.mangala.game.BackGesture"] {
        let path = format!("{}/smali/{}.smali", *UNPACKED, class.replace('.', "/"));
        let smali = fs::read_to_string(path).unwrap();
        let methods = between(&smali, " native ", ')');
        assert!(!methods.is_empty(), "{class}");
        wanted.extend(methods.into_iter().map(|method| {
            let name = format!("Java_{class}_{method}").replace(['.', '/'], "_");
            name.replace('(', "__").replace(';', "_2")
        }));
    }
    let symbols = elf("--dyn-syms");
    let exported: BTreeSet<&str> = (symbols.lines().filter(|line| !line.contains(" UND ")))
        .filter_map(|line| line.rsplit(' ').next())
        .collect();
    for name in wanted {
        assert!(exported.contains(name.as_str()), "{name}");
    }
}

#[test]
#[ignore = "reads dist/mangala.apk"]
fn the_library_needs_only_the_system_and_suits_16_kb_pages() {
    assert!(elf("--file-header").contains("AArch64"));
    let dynamic = elf("--dynamic");
    let needed = between(&dynamic, "Shared library: [", '.');
    let system = ["libaaudio", "libandroid", "libc", "libdl", "liblog", "libm"];
    assert_eq!(needed, system.into());
    assert!(!dynamic.contains("TEXTREL") && !dynamic.contains("RELR"));

    let segments = elf("--program-headers");
    let loaded = between(&segments, "  LOAD ", '\n');
    assert!(!loaded.is_empty() && loaded.iter().all(|line| line.ends_with(" 0x4000")));
    // Android has thread-local segments only from API 29.
    assert!(!segments.contains("  TLS "));

    let libraries = fs::read_dir(Path::new(&*UNPACKED).join("lib/arm64-v8a")).unwrap();
    assert_eq!(libraries.count(), 1, "no stand-in is packaged");
}
