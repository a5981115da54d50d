//! The data folder, and the player's files.

mod data_folder;
mod edited_settings;
mod importing_a_player;
mod opening_files;
mod stored_progress;
mod unsaved_work;
