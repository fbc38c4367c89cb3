//! The game on a desktop or in a browser. Phones enter through the library.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> bevy::app::AppExit {
    mangala::start()
}
