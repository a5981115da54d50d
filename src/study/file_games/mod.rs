//! The list of the games in a file that holds many, with a filter by name.

mod screen;

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_study::games_named;

use crate::game::board::Board;
use crate::platform::job::{Job, Request, Workers};
use crate::schedule::{Step, StepSystems};
use crate::ui::Editing;
use crate::ui::navigation::Screen;

/// The id of the field in which the filter is typed.
const FILTER_FIELD: &str = "filter";

pub(super) fn plugin(app: &mut App) {
    let apply = apply_filter.run_if(in_state(Screen::FileGames));
    app.init_resource::<NameFilter>()
        .add_plugins(screen::plugin)
        .add_observer(set_filter)
        .add_systems(Step, apply.in_set(StepSystems::React));
}

/// The filter on the open file's games, and the games that pass it.
#[derive(Resource, Default)]
struct NameFilter {
    /// The text that the field holds while it is closed.
    text: String,
    /// The id of the file that the filter is for.
    file_id: Option<u64>,
    /// The job that looks through the games. Its key is the query.
    job: Job<FindGames, String>,
    /// The indices of the games that pass, or `None` while the filter is empty.
    matches: Option<Vec<usize>>,
    /// The number of changes to the rows, each of which sends the list back to its top.
    version: u64,
}

impl NameFilter {
    fn set_matches(&mut self, matches: Option<Vec<usize>>) {
        if self.matches != matches {
            self.matches = matches;
            self.version += 1;
        }
    }
}

/// The player has submitted this text in the filter's field.
#[derive(Event, Clone)]
struct SetFilter(String);

/// A request for the indices of the games whose players or title match a query.
struct FindGames {
    games: Arc<Vec<Record>>,
    query: String,
}

impl Request for FindGames {
    type Answer = Vec<usize>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Vec<usize>)) {
        answer(games_named(&self.games, &self.query));
    }
}

/// Keeps the text that was submitted.
fn set_filter(submitted: On<SetFilter>, mut filter: ResMut<NameFilter>) {
    filter.text.clone_from(&submitted.0);
}

/// Looks for the matching games again at each letter that is typed.
fn apply_filter(
    mut filter: ResMut<NameFilter>,
    board: Res<Board>,
    editing: Res<Editing>,
    workers: Res<Workers>,
) {
    let Some(replay) = board.replay() else { return };
    if filter.file_id != replay.file_id() {
        let version = filter.version + 1;
        *filter = NameFilter { file_id: replay.file_id(), version, ..default() };
    }

    let text = editing.typed(FILTER_FIELD).unwrap_or_else(|| filter.text.clone());
    let query = text.trim().to_owned();
    let answer = filter.job.answer(query.clone());
    if query.is_empty() {
        filter.set_matches(None);
    } else if answer.is_some() {
        filter.set_matches(answer);
    } else if !filter.job.is_for(query.clone()) {
        let request = FindGames { games: replay.games().clone(), query: query.clone() };
        filter.job.start(query, request, &workers);
    }
}
