//! Wuzi: tic-tac-toe, gomoku and renju.
//!
//! The supported interface is the `wuzi` and `pbrain-wuzi` executables. The modules are public
//! for those, the tests and the fuzzers.

#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
pub mod coach;
mod compat;
pub mod engine;
pub mod gomocup;
pub mod record;
pub mod rules;

// Only the window uses the whole of these.
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod play;
#[cfg(feature = "gui")]
mod practice;
#[cfg(feature = "gui")]
mod store;
#[cfg(feature = "gui")]
mod study;
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod text;
