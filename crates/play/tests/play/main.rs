//! The crate's public interface, as other crates use it.

mod error_text;
#[cfg(unix)]
mod outside_engines;
mod who;
