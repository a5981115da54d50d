//! The app that the tests drive, and the ways to start it.

mod actions;
mod observations;
mod progress;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use tempfile::TempDir;
use wuzi::app::{Headless, Language, Launch, StartWith};
use wuzi_record::{Defaults, Reader};
use wuzi_rules::{ByColor, Rule, Rules};

/// With these moves, Black wins along the eighth row.
pub const BLACK_WINS: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

/// The computer's choices are the same in every run.
const SEED: u64 = 1;

/// A [`Headless`] app with a temporary data folder. It dereferences to that app.
pub struct TestApp {
    headless: Headless,
    home: Rc<TempDir>,
}

impl TestApp {
    /// Starts an app on the start screen, with an empty data folder.
    pub fn start() -> Self {
        Self::with_files(&[])
    }

    /// Starts an app on the start screen, with these files in its data folder.
    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        Self::open(data_folder(files), StartWith::StartScreen)
    }

    /// Starts an app on the start screen, with this text as its `settings.toml`.
    pub fn with_settings(settings: &str) -> Self {
        Self::with_files(&[("settings.toml", settings.as_bytes())])
    }

    /// Starts an app with these lines under `[game]` in its settings, and begins that game.
    pub fn with_setup(lines: &str) -> Self {
        let mut app = Self::with_settings(&format!("[game]\n{lines}"));
        app.keys("y");
        assert_eq!(app.screen(), "Board", "{}", app.text());
        app
    }

    /// Starts an app in a new game, as the command line does.
    pub fn game(size: &str, black: &str, white: &str) -> Self {
        let rules = Rules::with_default_line(size.parse().unwrap(), Rule::Freestyle).unwrap();
        let seats = ByColor { black: black.parse().unwrap(), white: white.parse().unwrap() };
        Self::open(tempfile::tempdir().unwrap(), StartWith::Game { rules, seats })
    }

    /// Starts an app in a game of gomoku between two people.
    pub fn two_players() -> Self {
        Self::game("15", "human", "human")
    }

    /// Starts an app that plays on from these moves, as the command line does with a file.
    pub fn from_moves(moves: &str, rule: Rule, black: &str, white: &str) -> Self {
        let defaults = Defaults { rule: Some(rule), size: None };
        let opened = Reader::new(defaults).read_bytes(moves.as_bytes(), None).unwrap();
        let seats = ByColor { black: black.parse().ok(), white: white.parse().ok() };
        Self::open(tempfile::tempdir().unwrap(), StartWith::File { file: opened.into(), seats })
    }

    /// Starts an app in English, on this data folder.
    pub fn open(home: impl Into<Rc<TempDir>>, opening: StartWith) -> Self {
        let home = home.into();
        let launch =
            Launch { language: Some(Language::En), start_with: opening, ..launch_in(&home) };
        Self { headless: Headless::new(launch), home }
    }

    /// Starts an app with one of [`Headless`]'s constructors, and these files in its data folder.
    /// Its settings choose its language.
    pub fn started_by(start: impl FnOnce(Launch) -> Headless, files: &[(&str, &[u8])]) -> Self {
        let home = Rc::new(data_folder(files));
        Self { headless: start(launch_in(&home)), home }
    }

    /// Ends the app without warning, and starts it again.
    pub fn reopened(self) -> Self {
        let Self { headless, home } = self;
        drop(headless);
        Self::open(home, StartWith::StartScreen)
    }

    /// Starts another copy of the app on the same data folder.
    pub fn second_copy(&self) -> Self {
        self.flush();
        Self::open(self.home.clone(), StartWith::StartScreen)
    }
}

impl Deref for TestApp {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        &self.headless
    }
}

impl DerefMut for TestApp {
    fn deref_mut(&mut self) -> &mut Headless {
        &mut self.headless
    }
}

fn launch_in(home: &TempDir) -> Launch {
    Launch { home: Some(home.path().into()), seed: Some(SEED), ..Launch::default() }
}

/// Makes a folder with these files. Its name has Chinese and a space, as a player's may.
fn data_folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("五子 棋").tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}
