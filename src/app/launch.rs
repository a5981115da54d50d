//! What the command line asks of the window, and the first thing on the screen.

use std::path::PathBuf;

use bevy::prelude::*;

use super::board::Board;
use super::files;
use super::language::Language;
use super::screens::play;
use crate::gomocup::Who;
use crate::record::{Info, Opened};
use crate::rules::{ByColor, Rules};

#[derive(Resource, Default)]
pub struct Launch {
    /// Where settings and games are kept, in place of the platform's data folder.
    pub home: Option<PathBuf>,
    /// For this run only; the settings keep theirs.
    pub language: Option<Language>,
    /// Makes the computer's choices repeatable.
    pub seed: Option<u64>,
    pub opening: Opening,
}

#[derive(Default)]
pub enum Opening {
    #[default]
    StartScreen,
    Game {
        rules: Rules,
        seats: ByColor<Who>,
    },
    /// With a seat given, play goes on from the file's last position.
    File {
        opened: Opened,
        seats: ByColor<Option<Who>>,
    },
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open);
}

fn open(world: &mut World) {
    match std::mem::take(&mut world.resource_mut::<Launch>().opening) {
        Opening::StartScreen => {}
        Opening::Game { rules, seats } => {
            play(world, Board::new_game(rules, seats, Info::default()))
        }
        Opening::File { opened, seats } => files::show(world, opened, seats),
    }
}
