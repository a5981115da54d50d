//! What the command line asks of the window.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_play::Who;
use wuzi_record::ParsedFile;
use wuzi_rules::{ByColor, Rules};
use wuzi_study::GameFile;
use wuzi_words::Language;

#[derive(Resource, Default)]
pub struct Launch {
    /// Where settings and games are kept, in place of the platform's data folder.
    pub home: Option<PathBuf>,
    /// For this run only; the settings keep theirs.
    pub language: Option<Language>,
    /// Makes the computer's choices repeatable.
    pub seed: Option<u64>,
    pub opening: StartWith,
}

#[derive(Default)]
pub enum StartWith {
    #[default]
    StartScreen,
    /// The game that was on the board when a page had to be loaded again.
    LastGame {
        is_paused: bool,
    },
    Game {
        rules: Rules,
        seats: ByColor<Who>,
    },
    /// With a seat given, play goes on from the file's last position.
    File {
        opened: ParsedFile,
        seats: ByColor<Option<Who>>,
    },
    /// The same, for a file that can be read again.
    #[doc(hidden)]
    NamedFile {
        file: GameFile,
        seats: ByColor<Option<Who>>,
    },
    /// The link to a game with a friend.
    Link(String),
}
