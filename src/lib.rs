//! Wuzi: tic-tac-toe, gomoku and renju.
//!
//! The supported interface is the `wuzi` and `pbrain-wuzi` executables. The modules are public
//! for those, the tests and the fuzzers.

// Parts of the core serve only the window. The build with it finds any that serve nothing.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
pub mod coach;
mod compat;
pub mod engine;
pub mod gomocup;
mod net;
mod picture;
mod play;
mod practice;
pub mod record;
pub mod rules;
mod store;
mod study;
mod text;
