//! The whole game, driven by touches and keys with no window. One binary, because linking Bevy is slow.

mod absence;
mod autosave;
mod backup;
mod board;
mod coach;
mod cost;
mod counting;
mod days;
mod everyone;
mod fonts;
mod graphics;
mod introducer;
mod layout;
mod links;
mod matches;
mod model;
mod play;
mod restless;
mod rooms;
mod shader;
mod sheet;
mod study;
mod support;
mod toasts;
mod training;
mod words;
