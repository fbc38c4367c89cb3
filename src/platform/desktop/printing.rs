//! Printing, through the desktop's browser.

use std::{
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

use tempfile::{Builder, TempPath};

/// Has the browser open its print dialog as soon as it has read the page.
const PRINT_AT_ONCE: &str = "<script>print()</script>\n";

/// The pages that the browser has been sent. They name pupils, so they go when the game closes.
#[derive(Default)]
pub struct Printer(Mutex<Vec<TempPath>>);

impl Printer {
    pub fn print(&self, name: &str, page: &str) -> io::Result<()> {
        // A browser in a snap can read neither the temporary folder nor a hidden one.
        let folder = dirs::download_dir()
            .filter(|folder| folder.is_dir())
            .unwrap_or_else(std::env::temp_dir);
        let mut file = Builder::new()
            .prefix(&format!("{name}-"))
            .suffix(".html")
            .tempfile_in(folder)?;
        write!(file, "{page}{PRINT_AT_ONCE}")?;
        let path = file.into_temp_path();
        let address = path.to_string_lossy().into_owned();
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(path);
        webbrowser::open(&address)
    }
}
