//! A Java machine that holds the app's real classes and a fake of Android.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use jni::objects::JString;
use jni::{InitArgsBuilder, JavaVM, jni_sig, jni_str};
use mangala_phone::android::activity::{BACK_GESTURE, GAME_ACTIVITY, PRINT_CLIENT};

/// The `android` folder of the checkout.
pub fn project() -> PathBuf {
    Path::new("../../android").canonicalize().unwrap()
}

/// What `command` prints.
pub fn run(command: &mut Command) -> String {
    let output = (command.output()).unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {complaint}");
    String::from_utf8(output.stdout).unwrap()
}

/// Compiles the app's Java, and the fake that it stands on, into `folder`.
pub fn compile(folder: &Path) {
    let mut javac = Command::new("javac");
    javac.arg("-J-XX:TieredStopAtLevel=1").arg("-d").arg(folder);
    for source in include_str!("framework.txt").split("\npackage ").skip(1) {
        let (_, declaration) = source.split_once("\npublic ").unwrap();
        let name = declaration.split(' ').nth(1).unwrap();
        let path = folder.join(format!("{name}.java"));
        fs::write(&path, format!("package {source}")).unwrap();
        javac.arg(path);
    }
    let app = fs::read_dir(project().join("app/src/main/java/org/mangala/game")).unwrap();
    javac.args(app.map(|file| file.unwrap().path()));
    run(javac.arg(adapter_source()));
}

/// The Java half of AccessKit's adapter, wherever cargo keeps that crate.
fn adapter_source() -> PathBuf {
    let flags = "metadata --format-version 1 --filter-platform host-tuple";
    let workspace = run(Command::new(env!("CARGO")).args(flags.split(' ')));
    let workspace: serde_json::Value = serde_json::from_str(&workspace).unwrap();
    let mut packages = workspace["packages"].as_array().unwrap().iter();
    let adapter = packages.find(|package| package["name"] == "accesskit_android");
    let manifest = Path::new(adapter.unwrap()["manifest_path"].as_str().unwrap());
    manifest.with_file_name("java/dev/accesskit/android/Delegate.java")
}

/// Starts the machine, which checks each JNI call. A process can do so only once.
#[expect(unsafe_code, reason = "binding native methods")]
pub fn start(folder: &Path) {
    compile(folder);
    // The activity loads the game's library, but here its methods are in this program.
    let empty_library = ["-shared", "-xc", "/dev/null", "-o", "libmangala.so"];
    run(Command::new("cc").args(empty_library).current_dir(folder));
    let mut options = InitArgsBuilder::new().option("-Xcheck:jni").option("-Xint");
    for property in ["java.class.path", "java.library.path", "java.io.tmpdir"] {
        options = options.option(format!("-D{property}={}", folder.display()));
    }
    let machine = JavaVM::new(options.build().unwrap()).unwrap();
    // SAFETY: these are instance methods, as Java declares them, and it checks their signatures.
    let bind = |env: &mut jni::Env| unsafe {
        env.register_native_methods(jni_str!("org/mangala/game/GameActivity"), GAME_ACTIVITY)?;
        env.register_native_methods(jni_str!("org/mangala/game/PrintClient"), PRINT_CLIENT)?;
        env.register_native_methods(jni_str!("org/mangala/game/BackGesture"), BACK_GESTURE)
    };
    machine.attach_current_thread(bind).unwrap();
}

/// Has the system or the player do something, and gives the journal since the last time.
pub fn act(action: &str, detail: &str) -> String {
    let act = |env: &mut jni::Env| {
        let action = env.new_string(action)?;
        let detail = env.new_string(detail)?;
        let journal = env.call_static_method(
            jni_str!("android/app/NativeActivity"),
            jni_str!("act"),
            jni_sig!((JString, JString) -> JString),
            &[(&action).into(), (&detail).into()],
        )?;
        env.cast_local::<JString>(journal.l()?)?.try_to_string(env)
    };
    (JavaVM::singleton().unwrap().attach_current_thread(act)).unwrap()
}
