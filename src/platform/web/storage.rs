//! The saves, which the page keeps in IndexedDB.

use std::io;

use js_sys::Reflect;
use mangala_saves::Storage;
use wasm_bindgen::JsValue;

use super::shell;

pub struct Database;

fn io_error(error: JsValue) -> io::Error {
    let name = Reflect::get(&error, &"name".into())
        .ok()
        .and_then(|name| name.as_string());
    io::Error::other(name.unwrap_or_default())
}

impl Storage for Database {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        let text = shell::storage_read(key).map_err(io_error)?;
        Ok(text.map(String::into_bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        shell::storage_write(key, text).map_err(io_error)
    }

    fn write_without_retry(&self, key: &str, text: &str) -> io::Result<()> {
        shell::storage_offer(key, text).map_err(io_error)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let text = shell::storage_read(from).map_err(io_error)?;
        self.write(to, &text.unwrap_or_default())?;
        self.remove(from)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        shell::storage_remove(key).map_err(io_error)
    }

    fn keys(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut keys = shell::storage_keys().map_err(io_error)?;
        keys.retain(|key| {
            key.split_once('/')
                .is_some_and(|(prefix, _)| prefix == folder)
        });
        Ok(keys)
    }
}
