//! The protocol, driven through its public face.

mod agreement;
mod away;
mod cheating;
mod endings;
mod holds;
mod introducer;
mod invitations;
mod pair;
mod playing;
mod script;
mod simulation;
mod timing;
mod transcript;
mod watching;
