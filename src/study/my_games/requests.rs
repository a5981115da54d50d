//! Listing and reading the files of My games, on a worker.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use wuzi_engine::Stop;
use wuzi_record::{ReadError, Reader};
use wuzi_study::Replay;

use crate::platform::job::Request;

/// What was read from one file: its game, or the reason why it cannot be opened.
pub(super) type Entry = Result<Replay, ReadError>;

/// A request for the paths of the games in a folder.
pub(super) struct ListGames {
    pub folder: PathBuf,
    /// This channel gets a message once the games that are being saved are in the folder.
    pub written: Receiver<bool>,
}

impl Request for ListGames {
    type Answer = Vec<PathBuf>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Vec<PathBuf>)) {
        // The folder is listed whether or not the writes have succeeded.
        let _ = self.written.recv();
        answer(wuzi_store::list_games(&self.folder));
    }
}

/// A request to read some games.
pub(super) struct ReadGames {
    pub paths: Vec<PathBuf>,
}

impl Request for ReadGames {
    type Answer = Vec<(PathBuf, Entry)>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        let mut entries = Vec::new();
        for path in self.paths {
            let entry = Reader::default().read_file(&path).map(|file| Replay::new(file.games, 0));
            entries.push((path, entry));
        }
        answer(entries);
    }
}
