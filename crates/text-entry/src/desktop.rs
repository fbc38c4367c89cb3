//! A desktop's own dialog program. The prompt reaches it as arguments, variables or input, and
//! never as part of a script.

use std::{
    env,
    io::{self, Write},
    process::{Command, Stdio},
    sync::Mutex,
};

use crate::TextPrompt;

/// Shows the dialog, and waits for the text. There is none if the player cancels, or if an
/// earlier dialog is still open.
pub fn ask(prompt: &TextPrompt) -> io::Result<Option<String>> {
    static OPEN: Mutex<()> = Mutex::new(());
    let Ok(_open) = OPEN.try_lock() else {
        return Ok(None);
    };
    let mut dialog = match env::consts::OS {
        "macos" => osascript(prompt),
        "windows" => powershell(prompt),
        _ => zenity(prompt),
    };
    let program = dialog.get_program().display().to_string();
    let mut running = dialog
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(|error| io::Error::other(format!("typing needs {program}: {error}")))?;
    if let Some(mut input) = running.stdin.take().filter(|_| prompt.is_multiline) {
        // A program that has no use for it may have gone already.
        input.write_all(prompt.text.as_bytes()).ok();
    }
    let output = running.wait_with_output()?;
    match output.status.code() {
        Some(0) => {
            let text = String::from_utf8_lossy(&output.stdout);
            Ok(Some(text.lines().collect::<Vec<_>>().join("\n")))
        }
        Some(1) => Ok(None),
        _ => Err(io::Error::other(format!("{program}: {}", output.status))),
    }
}

fn zenity(prompt: &TextPrompt) -> Command {
    let mut zenity = Command::new("zenity");
    zenity.args([
        format!("--title={}", prompt.title),
        format!("--ok-label={}", prompt.accept),
        format!("--cancel-label={}", prompt.cancel),
    ]);
    match prompt.is_multiline {
        true => zenity.args(["--text-info", "--editable"]),
        false => zenity.args(["--entry", "--text=", "--entry-text", &prompt.text]),
    };
    // It refuses arguments that the locale cannot spell.
    zenity.env("LC_CTYPE", "C.UTF-8").env_remove("LC_ALL");
    zenity
}

fn osascript(prompt: &TextPrompt) -> Command {
    let mut osascript = Command::new("osascript");
    // The field is as tall as the text that it starts with.
    let blank_lines = if prompt.is_multiline { "\n\n\n\n" } else { "" };
    osascript.args(["-e", include_str!("dialog.applescript"), "--"]);
    osascript.args([&prompt.title, &prompt.accept, &prompt.cancel]);
    osascript.arg(prompt.text.clone() + blank_lines);
    osascript
}

fn powershell(prompt: &TextPrompt) -> Command {
    let mut powershell = Command::new("powershell");
    powershell.args([
        "-NoProfile",
        "-Command",
        "& ([scriptblock]::Create($env:DIALOG))",
    ]);
    powershell.envs([
        ("DIALOG", include_str!("dialog.ps1")),
        ("TITLE", &prompt.title),
        ("ACCEPT", &prompt.accept),
        ("CANCEL", &prompt.cancel),
        ("TEXT", &prompt.text.replace('\n', "\r\n")),
        ("MULTILINE", &prompt.is_multiline.to_string()),
    ]);
    powershell
}
