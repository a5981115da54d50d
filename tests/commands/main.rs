//! The two executables, run as a user runs them.

mod engine;
mod files;
mod folder;
mod matches;
mod pbrain;
mod review;
mod serve;
mod study;
