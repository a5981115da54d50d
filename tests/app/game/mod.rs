//! Playing on the board.

mod computer;
mod opening_rules;
mod outside_engines;
mod tournament_rules;
mod two_players;
mod view;
