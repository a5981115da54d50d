//! Wuzi: tic-tac-toe, gomoku and renju.
//!
//! The supported interface is the `wuzi` and `pbrain-wuzi` executables. The modules are public
//! for those, the tests and the fuzzers.

// Parts serve only the desktop's window. The build with that finds any that serve nothing.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
pub mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod coach;
mod disk;
pub mod engine;
pub mod gomocup;
#[cfg(not(target_family = "wasm"))]
mod net;
mod picture;
mod play;
mod practice;
pub mod record;
pub mod rules;
mod store;
mod study;
mod text;
