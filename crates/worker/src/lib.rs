//! The computer and the coach as a WebAssembly module of their own.
//!
//! A browser runs all of Bevy on the page's thread, where a search would stop the frames, so
//! `web/src/workers/adviser.ts` runs this in a Web Worker. Apart from the game it can also be
//! optimised for speed, while the game is for size.

use std::cell::RefCell;

use mangala_coach::Adviser;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    /// One for the worker's life, so that each search starts with what the last one learnt.
    static ADVISER: RefCell<Adviser> = RefCell::new(Adviser::new());
}

/// Answers one of the game's questions. Both are JSON: see [`Adviser::answer_json`].
#[wasm_bindgen]
pub fn answer(question: &str) -> String {
    ADVISER.with_borrow_mut(|adviser| adviser.answer_json(question))
}
