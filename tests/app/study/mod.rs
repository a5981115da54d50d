//! Replaying and studying games.

mod my_games;
mod replay;
mod tools;
