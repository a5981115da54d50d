//! Whole games through the real app, headless, by key and pointer messages.
//!
//! The folders follow the game's features. `scenes` checks the layout of every screen, and
//! `support` has the [`TestApp`](support::TestApp) that every test starts with.
#![cfg(feature = "gui")]

mod game;
mod learn;
mod menus;
mod online;
#[path = "../commands/serve/page.rs"]
mod page;
mod random_input;
mod saving;
mod scene_checks;
mod scenes;
#[path = "../commands/serve/server.rs"]
mod server;
mod study;
mod support;
mod ui;
