//! What Android would read in the APKs for ARM. After `cargo xtask android`, run
//! `cargo test -p xtask --test apk -- --ignored`.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

const ACTIVITY: &str = "org.mangala.game.GameActivity";

struct Apk {
    path: String,
    /// Android's name for its processor.
    abi: &'static str,
    /// A folder with its files, and its classes in `smali`.
    unpacked: String,
}

impl Apk {
    fn open(name: &str, abi: &'static str) -> Self {
        let path = format!("../dist/{name}");
        let unpacked = format!("{}/apk/{abi}", env!("CARGO_TARGET_TMPDIR"));
        fs::remove_dir_all(&unpacked).ok();
        fs::create_dir_all(&unpacked).unwrap();
        tool("unzip -q", &[&path, "-d", &unpacked]);
        let smali = format!("{unpacked}/smali");
        tool("baksmali disassemble", &[&path, "-o", &smali]);
        Self {
            path,
            abi,
            unpacked,
        }
    }

    /// What `readelf` says of the game's library.
    fn elf(&self, flag: &str) -> String {
        let library = format!("{}/lib/{}/libmangala.so", self.unpacked, self.abi);
        tool("llvm-readelf --wide", &[flag, &library])
    }
}

static ARM64: LazyLock<Apk> = LazyLock::new(|| Apk::open("mangala.apk", "arm64-v8a"));
static ARM32: LazyLock<Apk> = LazyLock::new(|| Apk::open("mangala-arm32.apk", "armeabi-v7a"));

/// Makes two tests of each check, one for each APK.
macro_rules! check_both {
    ($($check:ident),+ $(,)?) => {$(
        mod $check {
            #[test]
            #[ignore = "reads dist/mangala.apk"]
            fn arm64() {
                super::$check(&super::ARM64);
            }

            #[test]
            #[ignore = "reads dist/mangala-arm32.apk"]
            fn arm32() {
                super::$check(&super::ARM32);
            }
        }
    )+};
}

check_both!(
    it_is_signed_aligned_and_small,
    the_manifest_asks_for_little_and_speaks_two_languages,
    one_activity_takes_every_link_and_outlives_a_turn_of_the_phone,
    the_library_exports_the_entry_points_and_every_native_method,
    the_library_needs_only_the_system_and_suits_16_kb_pages,
    the_library_imports_only_listed_names,
    the_library_is_for_its_processor,
);

fn tool(line: &str, arguments: &[&str]) -> String {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    let output = command.args(words).args(arguments).output();
    let output = output.unwrap_or_else(|error| panic!("{line}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{line}: {complaint}");
    String::from_utf8(output.stdout).unwrap()
}

/// What stands between `start` and the next `end`, wherever `text` has them.
fn between<'a>(text: &'a str, start: &str, end: char) -> BTreeSet<&'a str> {
    (text.split(start).skip(1))
        .filter_map(|rest| rest.split(end).next())
        .collect()
}

fn it_is_signed_aligned_and_small(apk: &Apk) {
    let verdict = tool("apksigner verify --verbose", &[&apk.path]);
    assert!(
        verdict.contains("(APK Signature Scheme v2): true"),
        "{verdict}"
    );
    tool("zipalign -c 4", &[&apk.path]);
    // Android 11 refuses to install an app whose table of resources is compressed.
    assert!(tool("unzip -v", &[&apk.path, "resources.arsc"]).contains("Stored"));
    assert!(tool("unzip -p", &[&apk.path, "assets/licences.txt"]).contains("bevy_ui"));
    assert!(fs::metadata(&apk.path).unwrap().len() < 15_000_000);
}

fn the_manifest_asks_for_little_and_speaks_two_languages(apk: &Apk) {
    let badging = tool("aapt dump badging", &[&apk.path]);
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
    assert_eq!(quoted("native-code: '"), [apk.abi]);
    assert_eq!(quoted("application-label:'"), ["Mangala"]);
    assert!(!badging.contains("application-debuggable"));

    let values = tool("aapt dump --values resources", &[&apk.path]);
    assert!(values.contains("Join the game") && values.contains("Oyuna katıl"));
    let icon = tool(
        "aapt dump xmltree",
        &[&apk.path, quoted("application-icon-640:'")[0]],
    );
    let layers = ["adaptive-icon", "background", "foreground", "monochrome"];
    assert_eq!(between(&icon, "E: ", ' '), layers.into());
}

fn one_activity_takes_every_link_and_outlives_a_turn_of_the_phone(apk: &Apk) {
    let manifest = tool("aapt dump xmltree", &[&apk.path, "AndroidManifest.xml"]);
    let values = |name: &str| -> Vec<&str> {
        let lines = between(&manifest, &format!("android:{name}("), '\n').into_iter();
        (lines.filter_map(|line| line.split('"').nth(1).or(line.rsplit(")0x").next()))).collect()
    };
    assert_eq!(values("scheme"), ["https", "mangala"]);
    for (name, value) in [
        ("android.app.lib_name", "\"mangala\")"),
        ("android.webkit.WebView.EnableSafeBrowsing", ")0x0"),
        ("android.webkit.WebView.MetricsOptOut", ")0xffffffff"),
    ] {
        let mut lines = manifest.lines().skip_while(|line| !line.contains(name));
        assert!(lines.nth(1).unwrap().ends_with(value), "{name}");
    }
    assert_eq!(values("launchMode"), ["2"], "singleTask");
    assert_eq!(values("autoVerify"), ["ffffffff"]);
    assert_eq!(values("exported"), ["ffffffff"]);
    assert!(!values("extractNativeLibs").contains(&"0"));
    assert_eq!(values("allowBackup"), ["ffffffff"]);
    assert!(!manifest.contains("${"));
    let id = between(&manifest, "android:configChanges(0x0101001f)=@", '\n');
    let table = tool("aapt dump --values resources", &[&apk.path]);
    let entries = between(&table, &format!(" resource {} ", id.first().unwrap()), '\n');
    let changes = entries.iter().find_map(|entry| entry.split(" d=0x").nth(1));
    let changes = u32::from_str_radix(&changes.unwrap()[..8], 16).unwrap();
    // The locale, orientation, layout, night mode, both sizes and the density.
    assert_eq!(changes & 0x1f84, 0x1f84);
    // The grammatical gender, and the type's weight and scale.
    assert_eq!(changes & 0x5000_8000, 0x5000_8000);
}

fn the_library_exports_the_entry_points_and_every_native_method(apk: &Apk) {
    let mut wanted = vec!["ANativeActivity_onCreate".to_owned(), "android_main".into()];
    wanted.push("__wrap_AInputQueue_finishEvent".into());
    for class in [
        ACTIVITY,
        "org.mangala.game.BackGesture",
        "org.mangala.game.PrintClient",
    ] {
        let path = format!("{}/smali/{}.smali", apk.unpacked, class.replace('.', "/"));
        let smali = fs::read_to_string(path).unwrap();
        let methods = between(&smali, " native ", ')');
        assert!(!methods.is_empty(), "{class}");
        wanted.extend(methods.into_iter().map(|method| {
            let name = format!("Java_{class}_{method}").replace(['.', '/'], "_");
            name.replace('(', "__").replace(';', "_2")
        }));
    }
    let symbols = apk.elf("--dyn-syms");
    let exported: BTreeSet<&str> = (symbols.lines().filter(|line| !line.contains(" UND ")))
        .filter_map(|line| line.rsplit(' ').next())
        .collect();
    for name in wanted {
        assert!(exported.contains(name.as_str()), "{name}");
    }
}

fn the_library_needs_only_the_system_and_suits_16_kb_pages(apk: &Apk) {
    let dynamic = apk.elf("--dynamic");
    let needed = between(&dynamic, "Shared library: [", '.');
    let system = ["libaaudio", "libandroid", "libc", "libdl", "liblog", "libm"];
    assert_eq!(needed, system.into());
    assert!(!dynamic.contains("TEXTREL") && !dynamic.contains("RELR"));

    let segments = apk.elf("--program-headers");
    let loaded = between(&segments, "  LOAD ", '\n');
    assert!(!loaded.is_empty() && loaded.iter().all(|line| line.ends_with(" 0x4000")));
    // Android has thread-local segments only from API 29.
    assert!(!segments.contains("  TLS "));

    let files = tool("unzip -Z1", &[&apk.path, "lib/*"]);
    let library = format!("lib/{}/libmangala.so", apk.abi);
    assert_eq!(files.trim(), library, "no stand-in is packaged");
}

/// Android refuses to load a library with an import that it lacks, unless that is weak.
fn the_library_imports_only_listed_names(apk: &Apk) {
    let lists: String = (fs::read_dir("../android/without-sdk/system").unwrap())
        .map(|list| fs::read_to_string(list.unwrap().path()).unwrap())
        .collect();
    let listed: BTreeSet<&str> = lists.lines().collect();
    let symbols = apk.elf("--dyn-syms");
    let imports: Vec<&str> = (symbols.lines())
        .filter(|line| line.contains(" UND ") && line.contains(" GLOBAL "))
        .collect();
    assert!(imports.iter().any(|import| import.ends_with(" malloc")));
    for import in imports {
        let name = import.rsplit(' ').next().unwrap();
        assert!(listed.contains(name), "{name}");
        let kind = if name == "environ" {
            " OBJECT "
        } else {
            " FUNC "
        };
        assert!(import.contains(kind), "{import}");
    }
}

fn the_library_is_for_its_processor(apk: &Apk) {
    let header = apk.elf("--file-header");
    let field = |name| between(&header, name, '\n').first().unwrap().trim();
    if apk.abi == "arm64-v8a" {
        assert_eq!([field("Class:"), field("Machine:")], ["ELF64", "AArch64"]);
    } else {
        assert_eq!([field("Class:"), field("Machine:")], ["ELF32", "ARM"]);
        // Version 5 of the EABI, with floats passed in integer registers, as Android passes them.
        assert!(field("Flags:").starts_with("0x5000200"), "{header}");
    }
}
