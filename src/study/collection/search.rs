//! Searching the collection again whenever the filter, the position or the collection changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_study::collection::{Filter, PositionStats, Scope};

use super::filter::CollectionFilter;
use super::imports::Imports;
use super::request::{SearchCollection, SearchKey, SearchResults};
use crate::game::board::{Board, Mode};
use crate::platform::job::{Job, Workers};
use crate::platform::storage::Storage;
use crate::schedule::{Step, StepSystems};
use crate::study::tools::{StudyTools, Tab};
use crate::text;
use crate::ui::Editing;
use crate::ui::language::Wording;
use crate::ui::navigation::Screen;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        receive_results,
        start_search.run_if(is_collection_shown),
        forget_results.run_if(not(is_collection_shown)),
    );
    app.init_resource::<Search>().add_systems(Step, systems.chain().in_set(StepSystems::React));
}

/// The search of the collection, and its latest results.
#[derive(Resource, Default)]
pub(super) struct Search {
    /// The results are `None` until the first answer.
    pub results: Option<SearchResults>,
    /// The number of answers so far, each of which sends a list back to its top.
    pub version: u64,
    /// What the latest search was started for, since the collection came into view.
    started_for: Option<SearchKey>,
    job: Job<SearchCollection, ()>,
}

impl Search {
    /// Returns the statistics of the position on the board, once it has been looked up.
    pub fn position_stats(&self, board: &Board) -> Option<&PositionStats> {
        let results = self.results.as_ref()?;
        let is_current = results.key.position == Some(board.revision());
        results.position_stats.as_ref().filter(|_| is_current)
    }
}

/// Everything that decides what is searched for.
#[derive(SystemParam)]
struct SearchInputs<'w> {
    screen: Res<'w, State<Screen>>,
    board: Res<'w, Board>,
    filter: Res<'w, CollectionFilter>,
    editing: Res<'w, Editing>,
    imports: Res<'w, Imports>,
    storage: Res<'w, Storage>,
}

impl SearchInputs<'_> {
    fn key(&self) -> SearchKey {
        let mut key = SearchKey {
            folder: super::folder(&self.storage),
            filter: self.filter.as_typed(&self.editing),
            position: None,
            change_count: self.imports.change_count,
        };
        if *self.screen.get() == Screen::Board {
            key.position = Some(self.board.revision());
            // A position's statistics leave out other rules and the player's own games, unless
            // they are asked for.
            let own_rule = Filter::rule_for(self.board.record());
            key.filter.rule = if self.filter.counts_any_rule { None } else { own_rule };
            if key.filter.scope == Scope::All {
                key.filter.scope = Scope::Imported;
            }
        }
        key
    }
}

/// Says whether one of the collection's screens is open, or its tab in a study.
fn is_collection_shown(
    screen: Res<State<Screen>>,
    mode: Res<State<Mode>>,
    tools: Res<StudyTools>,
) -> bool {
    match screen.get() {
        Screen::Collection | Screen::Imports => true,
        Screen::Board => *mode.get() == Mode::Study && tools.tab == Tab::Games,
        _ => false,
    }
}

/// Takes a search's results, and tells the player of anything that went wrong.
fn receive_results(mut search: ResMut<Search>, mut notices: ResMut<Notices>, words: Res<Wording>) {
    match search.job.answer(()) {
        Some(Ok(mut results)) => {
            if let Some(error) = results.store_error.take() {
                notices.alert(text::store_error(&words, error));
            }
            if let Some(error) = &results.sync_error {
                notices.show_note(text::my_games_behind(&words, error));
            }
            search.results = Some(results);
            search.version += 1;
        }
        Some(Err(error)) => notices.alert(text::collection_error(&words, &error)),
        None => {}
    }
}

/// Starts a search if the last one was for something else. One runs at a time, as none can be stopped.
fn start_search(mut search: ResMut<Search>, inputs: SearchInputs, workers: Res<Workers>) {
    let key = inputs.key();
    // The results for a position are of no use to the list of all games, nor the other way round.
    if let Some(last) = &search.started_for
        && last.position.is_some() != key.position.is_some()
    {
        search.results = None;
    }
    if search.started_for.as_ref() == Some(&key) || search.job.is_busy() {
        return;
    }
    // My games may have changed while the collection was out of view.
    let is_first = search.started_for.is_none();
    let written = is_first.then(|| inputs.storage.written());
    search.started_for = Some(key.clone());
    let request = SearchCollection { key, game: inputs.board.game().clone(), written };
    search.job.start((), request, &workers);
}

/// Drops the results, even those that arrive late, so that the next visit searches afresh.
fn forget_results(mut search: ResMut<Search>) {
    search.started_for = None;
    search.results = None;
}
