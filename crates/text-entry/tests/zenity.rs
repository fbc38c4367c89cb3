//! The real zenity on a real X server, typed into by xdotool.

#![cfg(target_os = "linux")]

use std::{env, process::Command, thread};

use mangala_text_entry::{TextPrompt, desktop::ask};

const TITLE: &str = "Öğrenci";

/// Shows `prompt`, and presses `keys` in its dialog.
fn answer(prompt: &TextPrompt, keys: &str) -> Option<String> {
    let xdotool = |words: &str| {
        let status = Command::new("xdotool").args(words.split(' ')).status();
        assert!(status.unwrap().success(), "{words}");
    };
    thread::scope(|scope| {
        let dialog = scope.spawn(|| ask(prompt).unwrap());
        xdotool("search --sync --onlyvisible --name renci windowfocus --sync sleep 1");
        assert_eq!(ask(prompt).unwrap(), None, "a second tap opens nothing");
        xdotool(&format!("key --delay 80 {keys}"));
        dialog.join().unwrap()
    })
}

#[test]
#[ignore = "needs Xvfb, zenity and xdotool"]
fn what_is_typed_comes_back_unless_the_player_cancels() {
    if env::var_os("ON_OWN_DISPLAY").is_none() {
        let status = Command::new("xvfb-run")
            .args(["--auto-servernum", "timeout", "60"])
            .arg(env::current_exe().unwrap())
            .arg("--ignored")
            .envs([
                ("ON_OWN_DISPLAY", "1"),
                ("GDK_BACKEND", "x11"),
                ("LC_ALL", "C"),
            ])
            .status();
        return assert!(status.unwrap().success());
    }
    let prompt = || TextPrompt::new(TITLE, "Kaydet", "Vazgeç");
    let awkward = "--help $(id) \"Işıl\" <b>\\n";
    let line = prompt().with_text(awkward);
    assert_eq!(answer(&line, "End a Return"), Some(format!("{awkward}a")));
    assert_eq!(answer(&line, "a Escape"), None);
    let list = prompt().with_text("Işıl\nΓιώργος").multiline();
    let typed = answer(&list, "ctrl+End Return a ctrl+Tab Tab Return");
    assert_eq!(typed.as_deref(), Some("Işıl\nΓιώργος\na"));
}
