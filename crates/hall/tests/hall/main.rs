//! A teacher's device and the pupils', with the network simulated.

mod admission;
mod class;
mod secrecy;
mod simulation;
