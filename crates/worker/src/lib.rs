//! The computer, the coach and the pairer as a WebAssembly module of their own.
//!
//! A browser runs all of Bevy on the page's thread, where a search would stop the frames, so
//! `web/src/workers/adviser.ts` runs this in a Web Worker. Apart from the game it can also be
//! optimised for speed, while the game is for size.

use std::cell::RefCell;

use mangala_coach::Adviser;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

thread_local! {
    /// One for the worker's life, so that each search starts with what the last one learnt.
    static ADVISER: RefCell<Adviser> = RefCell::new(Adviser::new());
}

/// Does one of the game's jobs: see [`mangala_jobs::run_json`].
#[wasm_bindgen]
pub fn answer(job: &str) -> Result<String, JsError> {
    Ok(ADVISER.with_borrow_mut(|adviser| mangala_jobs::run_json(job, adviser))?)
}

/// Gives the game of this name its network, where that is not built in.
#[cfg(target_family = "wasm")]
#[wasm_bindgen(js_name = supplyNetwork)]
pub fn supply_network(game: &str, file: &[u8]) -> Result<(), JsError> {
    let is_whole = mangala_engine::supply_network(game.parse()?, file);
    is_whole
        .then_some(())
        .ok_or_else(|| JsError::new("the network has another size"))
}
