//! What many tests look at, on the screen and in the data folder.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use wuzi_record::{Reader, Record};
use wuzi_rules::{Color, Point};

use super::TestApp;

impl TestApp {
    /// Returns the point of the board that has this name.
    pub fn point(&self, name: &str) -> Point {
        self.game().size().parse_point(name).unwrap()
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) {
        let all = self.text();
        assert!(all.contains(text), "{text:?} is not among:\n{all}");
    }

    /// Returns the line of the panel that says whose move it is, or how the game ended.
    pub fn status(&mut self) -> String {
        self.text_of("status").unwrap()
    }

    /// Returns Black's score and White's, as the panel shows them. It leaves out 0 to 0.
    pub fn score(&mut self) -> [String; 2] {
        let id = |side: Color| format!("score/{}", side.name());
        Color::BOTH.map(|side| self.text_of(&id(side)).unwrap_or("0".into()))
    }

    /// Returns whether the app soon stops asking for frames, for longer than a clock's tick.
    pub fn falls_asleep(&mut self) -> bool {
        (0..100).any(|_| !self.sleep(Duration::from_millis(1200)))
    }

    /// Returns the path of a file in the data folder, once everything is written.
    pub fn path(&self, name: &str) -> PathBuf {
        self.flush();
        self.home.path().join(name)
    }

    /// Returns the text of a file in the data folder.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns the number of files in My games.
    pub fn filed_game_count(&self) -> usize {
        let Ok(entries) = fs::read_dir(self.path("games")) else { return 0 };
        entries.filter(|entry| entry.as_ref().unwrap().path().is_file()).count()
    }

    /// Returns the current game as it is on the disk.
    pub fn saved_game(&self) -> Record {
        let path = self.own_path("current.wuzi");
        Reader::default().read_file(&path).unwrap().games.remove(0)
    }

    /// Returns the moves on the board, and asserts that the sprites, the move list and the saved
    /// file agree with them.
    #[track_caller]
    pub fn moves(&mut self) -> String {
        assert_eq!(&self.saved_game().final_position(), self.game());
        self.shown_moves()
    }

    /// Returns the moves on the board, and asserts that the sprites and the move list agree with
    /// them. It is for a board that is not saved as it goes.
    #[track_caller]
    pub fn shown_moves(&mut self) -> String {
        let game = self.game().clone();
        let size = game.size();
        assert_eq!(self.stone_sprites(), self.shown_stones());
        assert_eq!(self.cell_count(), size.area());

        let names: Vec<_> =
            game.moves().iter().map(|played| size.point_name(played.point.unwrap())).collect();
        if self.rect("moves").is_some() {
            assert_eq!(self.text_of(&format!("listed/{}", names.len())).as_ref(), names.last());
        }
        names.join(" ").to_lowercase()
    }
}
