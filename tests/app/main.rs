//! The whole game, driven by touches and keys with no window. One binary, because linking Bevy is slow.

mod coach;
mod cost;
mod everyone;
mod keeping;
mod layout;
mod links;
mod matches;
mod play;
mod restless;
mod rooms;
mod sheet;
mod support;
mod words;
