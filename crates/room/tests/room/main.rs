//! The protocol, driven through its public face.

mod cheating;
mod invitations;
mod pair;
mod playing;
mod simulation;
mod timing;
