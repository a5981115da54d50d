//! Keeps the moves of an unfinished game with a friend.
//!
//! The window that owns the data folder keeps the game out of My games until it is given up. A second
//! window keeps it in My games, as it does all its games. A game that is called off is kept nowhere.

use std::fs;

use jiff::Timestamp;
use wuzi_record::{Reader, Record};

use crate::Folder;
use crate::games::{self, path_of, path_of_id};
use crate::writer::Role;

const FILE: &str = "friend.wuzi";

impl Folder {
    /// Saves the game in `friend.wuzi` or, in a second window, in My games.
    pub fn keep_friend_game(&self, record: Record) {
        if !self.is_guest() {
            games::write(self, self.path(FILE), Role::Document, record.into());
        } else if record.main_moves().next().is_some() {
            self.file_friend_game(record);
        }
    }

    /// Puts a game in My games, in the place of any earlier state of it.
    pub fn file_friend_game(&self, record: Record) {
        if let Some(path) = path_of(self, &record) {
            games::write(self, path, Role::FiledGame, record.into());
        }
    }

    /// Removes the game that began at this moment, which has been called off.
    pub fn discard_friend_game(&self, began: Timestamp) {
        // A write that is on its way would bring the game back.
        self.flush();
        // Either file may never have been written.
        let _ = fs::remove_file(path_of_id(self, began.as_microsecond() as u64));
        if !self.is_guest() {
            let _ = fs::remove_file(self.path(FILE));
        }
    }

    /// Moves the game to My games as it stands, unless it is there already or has no moves.
    pub fn give_up_friend_game(&self) {
        self.flush();
        let opened = Reader::default().read_file(&self.path(FILE));
        let is_left = |game: &Record| game.result().is_none() && game.main_moves().next().is_some();
        let game = opened.ok().and_then(|opened| opened.games.into_iter().find(is_left));
        if let Some(path) = game.and_then(|game| path_of(self, &game))
            && !self.is_guest()
        {
            // If it cannot be moved, it is no worse off than before.
            let _ =
                fs::create_dir_all(self.games()).and_then(|()| fs::rename(self.path(FILE), path));
        }
    }
}
