//! Playing on the board.

mod computer;
mod looks;
mod opening_rules;
mod outside_engines;
mod phone;
mod tournament_rules;
mod two_players;
mod view;
