//! Replaying and studying games.

mod replay;
mod tools;
