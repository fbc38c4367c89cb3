//! Standard output and standard error. `println!` would panic on a closed pipe.

use std::{
    error::Error,
    fmt::Display,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::PathBuf,
    process::ExitCode,
};

/// What a subcommand returns. [`report`] prints the error as one line.
pub type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Prints a line of results.
pub fn print(line: impl Display) -> Result {
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "{line}")?;
    Ok(stdout.flush()?)
}

/// Prints progress or a notice on standard error, as one line whatever it quotes.
pub fn notice(message: impl Display) {
    let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let line = message.to_string().replace(breaks, " ");
    // If standard error is closed there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{line}");
}

/// Reports how a subcommand ended.
pub fn report(result: Result) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    // The reader has all they want, as with `| head`.
    if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    notice(format_args!("error: {error}"));
    ExitCode::FAILURE
}

/// Reports a bad command line without the usage that clap appends, or prints the help asked for.
pub fn report_usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return report(error.print().map_err(Into::into));
    }
    let message = error.render().to_string();
    let is_cause = |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more");
    let cause = message.lines().take_while(is_cause);
    let words: Vec<_> = cause.flat_map(str::split_whitespace).map(shorten).collect();
    notice(words.join(" "));
    ExitCode::from(2)
}

/// Enough of a quoted argument to recognise it.
fn shorten(word: &str) -> String {
    match word.char_indices().nth(80) {
        Some((end, _)) => format!("{}...", &word[..end]),
        None => word.to_owned(),
    }
}

/// A file for the result of a long run. It is opened first, so that a bad path is refused at once,
/// and keeps its old contents until the result is ready.
pub struct Destination(PathBuf);

impl Destination {
    /// Makes sure that `path` can be written.
    pub fn open(path: PathBuf) -> Result<Self> {
        let opened = File::options().append(true).create(true).open(&path);
        let destination = Self(path);
        destination.explain(opened)?;
        Ok(destination)
    }

    /// Replaces the file's contents.
    pub fn fill(self, contents: &[u8]) -> Result {
        self.explain(fs::write(&self.0, contents))
    }

    fn explain<T>(&self, result: io::Result<T>) -> Result<T> {
        Ok(result.map_err(|error| format!("cannot write {}: {error}", self.0.display()))?)
    }
}
