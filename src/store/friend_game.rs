//! A game with a friend that is not over. It stays out of My games, where it could be analysed,
//! until it is given up.

use std::fs;

use super::Folder;
use super::games::{self, path_of};
use super::writer::Role;
use crate::record::{self, Defaults, Record};

const FILE: &str = "friend.wuzi";

impl Folder {
    /// A second window has no such file, so its game goes to My games as it is played.
    pub fn keep_friend_game(&self, record: Record) {
        if !self.is_guest() {
            games::write(self, self.path(FILE), Role::Document, record.into());
        } else if record.main_moves().next().is_some()
            && let Some(path) = path_of(self, &record)
        {
            games::write(self, path, Role::Filing, record.into());
        }
    }

    /// Moves the game to My games as it stands, unless it is there already or has no moves.
    pub fn give_up_friend_game(&self) {
        self.flush();
        let opened = record::read_file(&self.path(FILE), Defaults::default());
        let is_left = |game: &Record| game.result().is_none() && game.main_moves().next().is_some();
        let game = opened.ok().and_then(|opened| opened.games.into_iter().find(is_left));
        if let Some(path) = game.and_then(|game| path_of(self, &game)).filter(|_| !self.is_guest())
        {
            // If it cannot be moved, it is no worse off than before.
            let _ =
                fs::create_dir_all(self.games()).and_then(|()| fs::rename(self.path(FILE), path));
        }
    }
}
