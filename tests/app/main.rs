//! Whole games through the real app, headless, by key and pointer messages.
#![cfg(feature = "gui")]

mod brought_files;
mod club;
mod coach;
mod computer;
mod engines;
mod export;
mod fields;
mod files;
mod fingers;
mod friend;
mod friend_tour;
mod keyboard;
mod monkey;
mod nothing_lost;
mod openings;
#[path = "../commands/serve/page.rs"]
mod page;
mod profiles;
mod screen_reader;
mod screens;
#[path = "../commands/serve/server.rs"]
mod server;
mod settings_file;
mod storage;
mod study;
mod table;
mod tour;
mod training;
mod view;
