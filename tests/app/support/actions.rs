//! Steps that many tests take.

use std::path::Path;
use std::time::Duration;

use accesskit::{Action, ActionData};

use super::TestApp;

impl TestApp {
    /// Clicks each of these controls in turn: `"menu resign"`.
    #[track_caller]
    pub fn click_each(&mut self, ids: &str) {
        for id in ids.split_whitespace() {
            self.click(id);
        }
    }

    /// Clicks each of these points in turn: `"h8 i9"`.
    pub fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            let point = self.point(name);
            self.click_point(point);
        }
    }

    /// Touches a point of the board.
    pub fn tap_point(&mut self, name: &str) {
        let point = self.point(name);
        let at = self.drawn_at(point);
        self.tap(at);
    }

    /// Resigns through the menu, and confirms it.
    pub fn resign(&mut self) {
        self.keys("Escape");
        self.click_each("resign really-resign");
    }

    /// Goes from a board to the start screen, through the menu.
    pub fn leave_board(&mut self) {
        self.keys("Escape");
        self.click("start-screen");
    }

    /// Adds a player from the start screen, who is then the one playing.
    pub fn add_player(&mut self, name: &str) {
        self.click_each("settings change-profiles add-profile");
        self.enter(name);
    }

    /// Adds pupils from the start screen, until there are so many players.
    pub fn add_players_up_to(&mut self, count: usize) {
        for number in 2..=count {
            self.click_each(if number == 2 { "settings change-profiles" } else { "profiles" });
            // A screen reader reaches the field in one step, however long the list above it is.
            let name = ActionData::Value(format!("Pupil {number}").into());
            self.ask("add-profile", Action::SetValue, Some(name));
        }
    }

    /// Goes from the start screen to the player's progress.
    pub fn open_progress(&mut self) {
        self.click_each("train progress");
    }

    /// Plays a move in an exercise, and waits for the verdict.
    pub fn answer(&mut self, point: &str) {
        self.play(point);
        self.wait_until(|app| app.text_of("status").unwrap() != "Thinking");
    }

    /// Plays the solution of the puzzle on the board, and waits for the verdict.
    pub fn solve_puzzle(&mut self) {
        let puzzle = self.puzzle_on_board();
        for (index, &point) in puzzle.solution().iter().enumerate().step_by(2) {
            self.wait_for_stones(puzzle.stone_count() + index);
            self.click_point(point);
        }
        self.wait_for_element("verdict");
    }

    /// Presses the hint's key, and lets the hint be found.
    pub fn ask_for_hint(&mut self) {
        self.keys("h");
        self.work();
        self.frames(2);
    }

    /// Drops a file on the window. Its path is relative to the folder `tests`.
    pub fn drop_test_file(&mut self, path: &str) {
        self.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path));
    }

    /// Finishes the waiting jobs, and gives a line of moves the time to be played out on the board.
    pub fn watch_line(&mut self) {
        self.work();
        self.skip(Duration::from_secs(5));
    }

    #[track_caller]
    pub fn wait_for_element(&mut self, id: &str) {
        self.wait_until(|app| app.rect(id).is_some());
    }

    /// Waits until the coach has spoken of a finished game, and has reviewed all of it.
    #[track_caller]
    pub fn wait_for_moment(&mut self) {
        self.wait_for_element("moment");
        self.work();
        self.frames(2);
    }

    /// Goes from a finished game to its whole review.
    #[track_caller]
    pub fn open_review(&mut self) {
        self.wait_for_moment();
        self.click("whole-review");
    }

    #[track_caller]
    pub fn wait_for_stones(&mut self, count: usize) {
        self.wait_until(|app| app.game().stone_count() == count);
    }

    /// Waits until a text is on the screen, and lets the layout settle.
    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) {
        self.wait_until(|app| app.text().contains(text));
        self.frames(2);
    }
}
