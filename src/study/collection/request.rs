//! A search of the collection, as it runs on a worker.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use wuzi_engine::Stop;
use wuzi_rules::Game;
use wuzi_store::StoreError;
use wuzi_study::collection::{
    Collection, CollectionError, Filter, GameSummary, Import, PositionStats,
};

use crate::platform::job::Request;

/// The screen lists no more than this many games. A filter finds the others.
const MOST_LISTED: usize = 1000;
/// The study's tab lists no more than this many of the games that reach its position.
const MOST_REACHING: usize = 100;

/// What a search is for. When any of it changes, the search is made again.
#[derive(Clone, Default, PartialEq)]
pub(super) struct SearchKey {
    pub folder: PathBuf,
    pub filter: Filter,
    /// The revision of the study's position, or `None` for the list of all games.
    pub position: Option<u64>,
    /// The number of times that the collection has been changed.
    pub change_count: u64,
}

/// A request for the games that pass a filter, or for those that reach a position.
pub(super) struct SearchCollection {
    pub key: SearchKey,
    /// The position on the board.
    pub game: Game,
    /// If My games may have changed, this channel gets a message once they are on the disk.
    pub written: Option<Receiver<bool>>,
}

/// What a search has found.
#[derive(Default)]
pub(super) struct SearchResults {
    /// What the search was for.
    pub key: SearchKey,
    /// Whether the collection has no games at all.
    pub is_empty: bool,
    /// The number of games that pass the filter, which may be more than are listed.
    pub match_count: usize,
    pub games: Vec<GameSummary>,
    pub imports: Vec<Import>,
    /// The statistics of the position, if the search was for one.
    pub position_stats: Option<PositionStats>,
    /// What became of a collection file that could not be read.
    pub store_error: Option<StoreError>,
    /// The reason why the collection could not be brought up to date with My games.
    pub sync_error: Option<CollectionError>,
}

impl Request for SearchCollection {
    type Answer = Result<SearchResults, CollectionError>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        answer(self.run());
    }
}

impl SearchCollection {
    fn run(self) -> Result<SearchResults, CollectionError> {
        let Self { key, game, written } = self;
        let (mut collection, store_error) = Collection::open_to_read(&key.folder)?;
        let mut results = SearchResults { store_error, ..SearchResults::default() };
        if let Some(written) = written {
            // Whatever has reached the disk is taken, whether or not every write has succeeded.
            let _ = written.recv();
            results.sync_error = collection.sync_my_games().err();
        }

        results.is_empty = collection.is_empty()?;
        if key.position.is_some() {
            let stats = collection.reaching(&game, &key.filter, MOST_REACHING)?;
            results.position_stats = Some(stats);
        } else {
            let (match_count, games) = collection.search(&key.filter, MOST_LISTED)?;
            results.match_count = match_count;
            results.games = games;
            results.imports = collection.imports()?;
        }
        results.key = key;
        Ok(results)
    }
}
