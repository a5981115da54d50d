//! This crate's facts and errors, in the player's language.

mod coach;
mod comments;
mod progress;
mod puzzle;
mod remark;
mod steps;
mod why;
#[cfg(test)]
mod why_tests;

pub use coach::*;
pub use comments::*;
pub use progress::*;
pub use puzzle::*;
pub use remark::*;
pub use steps::*;
pub use why::*;
