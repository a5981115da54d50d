//! What the command line asks of the window.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_play::Who;
use wuzi_rules::{ByColor, Rules};
use wuzi_study::GameFile;
use wuzi_words::Language;

/// The options that the window starts with.
#[derive(Resource, Default)]
pub struct Launch {
    /// The folder for settings and games, in place of the platform's data folder.
    pub home: Option<PathBuf>,
    /// The language for this run only. The settings keep their own.
    pub language: Option<Language>,
    /// The seed that makes the computer's choices repeatable.
    pub seed: Option<u64>,
    pub start_with: StartWith,
}

/// What the window shows first.
#[derive(Default)]
pub enum StartWith {
    #[default]
    StartScreen,
    /// The game that was on the board when a page was loaded again.
    LastGame { is_paused: bool },
    /// A new game between these players.
    Game { rules: Rules, seats: ByColor<Who> },
    /// A file's games. If a seat is given, play goes on from the file's last position.
    File { file: GameFile, seats: ByColor<Option<Who>> },
    /// The link to a game with a friend.
    Link(String),
}
