//! Whole games through the real app, headless, by key and pointer messages.
#![cfg(feature = "gui")]

mod brought_files;
mod club;
mod coach;
mod computer;
mod engines;
mod export;
mod family;
mod fields;
mod files;
mod fingers;
mod friend;
mod friend_tour;
mod keyboard;
mod monkey;
mod nothing_lost;
mod openings;
mod screen_reader;
mod screens;
mod settings_file;
mod storage;
mod study;
mod table;
mod tour;
mod training;
mod view;
#[path = "../commands/serve/wire.rs"]
mod wire;
