//! An app with a data folder of its own.

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;
use wuzi::app::{Headless, Language, Launch, StartWith};
use wuzi_record::{Defaults, Reader, Record};
use wuzi_rules::{ByColor, Color, Point, Rule, Rules};

pub struct Table {
    app: Headless,
    home: Rc<TempDir>,
}

/// Black wins along the eighth row.
pub const BLACK_WINS: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

impl Table {
    /// At the start screen, with these files in the data folder.
    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        let home = tempfile::Builder::new().prefix("五子 棋").tempdir().unwrap();
        for (name, bytes) in files {
            let path = home.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        Self::open(home, StartWith::StartScreen)
    }

    pub fn start() -> Self {
        Self::with_files(&[])
    }

    /// In the game that Y starts with these lines under `[game]` in the settings.
    pub fn set_up(game: &str) -> Self {
        let mut table =
            Self::with_files(&[("settings.toml", format!("[game]\n{game}").as_bytes())]);
        table.keys("y");
        assert_eq!(table.screen(), "Board", "{}", table.text());
        table
    }

    /// As the command line opens a game.
    pub fn game(size: &str, black: &str, white: &str) -> Self {
        let rules = Rules::with_default_line(size.parse().unwrap(), Rule::Freestyle).unwrap();
        let seats = ByColor { black: black.parse().unwrap(), white: white.parse().unwrap() };
        Self::open(tempfile::tempdir().unwrap(), StartWith::Game { rules, seats })
    }

    /// As the command line opens a file of these moves, to play on.
    pub fn from_moves(moves: &str, rule: Rule, black: &str, white: &str) -> Self {
        let defaults = Defaults { rule: Some(rule), size: None };
        let opened = Reader::new(defaults).read_bytes(moves.as_bytes(), None).unwrap();
        let seats = ByColor { black: black.parse().ok(), white: white.parse().ok() };
        Self::open(tempfile::tempdir().unwrap(), StartWith::File { opened, seats })
    }

    pub fn two_players() -> Self {
        Self::game("15", "human", "human")
    }

    /// Ends the app without warning, and starts it again.
    pub fn reopened(self) -> Self {
        let Self { app, home } = self;
        drop(app);
        Self::open(home, StartWith::StartScreen)
    }

    /// Another copy of the app, running on the same folder.
    pub fn second_copy(&self) -> Self {
        self.flush();
        Self::open(self.home.clone(), StartWith::StartScreen)
    }

    pub fn open(home: impl Into<Rc<TempDir>>, opening: StartWith) -> Self {
        let home = home.into();
        let (folder, language) = (Some(home.path().into()), Some(Language::En));
        Self { app: Headless::new(Launch { home: folder, language, seed: Some(1), opening }), home }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.flush();
        self.home.path().join(name)
    }

    pub fn point(&self, name: &str) -> Point {
        self.game().size().parse_point(name).unwrap()
    }

    /// Clicks these points.
    pub fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            let point = self.point(name);
            self.click_point(point);
        }
    }

    pub fn resign(&mut self) {
        self.keys("Escape");
        self.click("resign");
        self.click("really-resign");
    }

    /// From the start screen.
    pub fn see_results(&mut self) {
        self.click("train");
        self.click("progress");
    }

    /// Plays a move in an exercise, and waits for the verdict.
    pub fn answer(&mut self, point: &str) {
        self.play(point);
        self.wait_until(|app| app.text_of("status").unwrap() != "Thinking");
    }

    pub fn wait_for_stones(&mut self, count: usize) {
        self.wait_until(|app| app.game().stone_count() == count);
    }

    /// Whether the app soon stops asking for frames, for longer than a clock's tick.
    pub fn falls_asleep(&mut self) -> bool {
        (0..100).any(|_| !self.sleep(Duration::from_millis(1200)))
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|app| app.text().contains(text));
        self.frames(2);
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) {
        let all = self.text();
        assert!(all.contains(text), "{text:?} is not among:\n{all}");
    }

    pub fn status(&mut self) -> String {
        self.text_of("status").unwrap()
    }

    pub fn score(&mut self) -> [String; 2] {
        Color::BOTH.map(|side| self.text_of(&format!("score/{}", side.name())).unwrap())
    }

    pub fn saved(&self) -> Record {
        let path = self.own_path("current.wuzi");
        Reader::default().read_file(&path).unwrap().games.remove(0)
    }

    /// The moves on the board, once the sprites, the move list and the saved file are seen to agree.
    #[track_caller]
    pub fn moves(&mut self) -> String {
        assert_eq!(&self.saved().final_position(), self.game());
        self.shown_moves()
    }

    /// The same for a game that is not saved as it goes.
    #[track_caller]
    pub fn shown_moves(&mut self) -> String {
        let game = self.game().clone();
        let mut stones: Vec<_> = game.stones().collect();
        stones.sort_by_key(|&(point, _)| point);
        assert_eq!(self.stone_sprites(), stones);
        assert_eq!(self.cell_count(), game.size().area());
        let names: Vec<_> =
            game.moves().iter().map(|m| game.size().point_name(m.point.unwrap())).collect();
        assert_eq!(self.text_of(&format!("listed/{}", names.len())).as_ref(), names.last());
        names.join(" ").to_lowercase()
    }
}

impl Deref for Table {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        &self.app
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Headless {
        &mut self.app
    }
}
