//! Keeping the engine's search in step with the position and the options.
//!
//! These systems run in every mode, as the search must stop whenever another board is opened.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_coach::{AnalysisOptions, BRIEF_ANALYSIS, MOST_LINES};
use wuzi_words::t;

use super::Analysis;
use super::request::{AnalysePosition, AnalysisUpdate};
use crate::game::board::{Board, Mode};
use crate::platform::job::{Job, Workers};
use crate::platform::time::{Now, Waker};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::navigation::BoardInView;
use crate::ui::notice::Notices;

/// A study shows the search's time, and redraws it this often.
const TIMER_TICK: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let tick = tick_timer.run_if(in_state(Mode::Study));
    let systems = (follow_board, start_or_stop_search, receive_update, tick);
    app.init_resource::<Search>().add_systems(Step, systems.chain().in_set(StepSystems::React));
}

/// The analysis's job, and what it should be searching now.
#[derive(Resource, Default)]
struct Search {
    job: Job<AnalysePosition, SearchKey>,
    wanted: SearchKey,
}

/// What a search is for. When any of it changes, the search begins again.
#[derive(Clone, Default, PartialEq)]
struct SearchKey {
    revision: u64,
    options: AnalysisOptions,
    outside_engine: Option<PathBuf>,
}

impl SearchKey {
    fn new(analysis: &Analysis, board: &Board, settings: &Settings) -> Self {
        let mut key = Self { revision: board.revision(), ..default() };
        // Only a study has options.
        if board.study().is_some() {
            key.options = analysis.options.clone();
            // Each point that the analysis is limited to gets a line.
            key.options.lines = key.options.lines.max(key.options.only.len()).min(MOST_LINES);
            if analysis.uses_outside_engine {
                key.outside_engine = settings.analyst.clone();
            }
        }
        key
    }
}

/// Starts afresh in each position, and turns the analysis off if its board is left or it fails.
fn follow_board(
    mut analysis: ResMut<Analysis>,
    mut search: ResMut<Search>,
    board: Res<Board>,
    settings: Res<Settings>,
) {
    if analysis.revision != board.revision() {
        analysis.revision = board.revision();
        analysis.allow_all_points();
        analysis.clear_results();
    }
    search.wanted = SearchKey::new(&analysis, &board, &settings);

    let is_on_its_board = analysis.board_id == Some(board.id()) && board.replay().is_some();
    if !is_on_its_board || search.job.has_failed(search.wanted.clone()) {
        analysis.board_id = None;
    }
}

/// Keeps a search running for as long as it is wanted. Only a study searches behind other screens.
fn start_or_stop_search(
    mut analysis: ResMut<Analysis>,
    mut search: ResMut<Search>,
    board: Res<Board>,
    in_view: BoardInView,
    workers: Res<Workers>,
    now: Res<Now>,
) {
    let is_study = board.study().is_some();
    let is_over = board.game().outcome().is_some();
    let should_run = analysis.is_on() && !is_over && (is_study || in_view.shows_board());
    if !should_run {
        search.job.cancel();
        if !is_study {
            analysis.clear_results();
        }
        return;
    }

    let key = search.wanted.clone();
    if search.job.is_for(key.clone()) {
        return;
    }
    let request = AnalysePosition {
        game: board.game().clone(),
        options: key.options.clone(),
        outside_engine: key.outside_engine.clone(),
        time_limit: if is_study { None } else { Some(BRIEF_ANALYSIS) },
        threads: if is_study { workers.runner.search_threads() } else { 1 },
    };
    search.job.start(key, request, &workers);
    analysis.clear_results();
    analysis.started_at = Some(now.elapsed);
}

/// Takes the search's latest answer, and notes when the search has ended.
fn receive_update(
    mut analysis: ResMut<Analysis>,
    mut search: ResMut<Search>,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
) {
    let key = search.wanted.clone();
    match search.job.answer(key.clone()) {
        Some(AnalysisUpdate::Report(report)) => analysis.report = report,
        Some(AnalysisUpdate::Opinion(opinion)) => analysis.opinion = Some(opinion),
        Some(AnalysisUpdate::Failed(error)) => {
            analysis.board_id = None;
            notices.alert(t!(words, "analyst-failed", cause = text::engine_error(&words, &error)));
        }
        None => {}
    }
    if !search.job.is_running(key) {
        analysis.started_at = None;
    }
}

/// Wakes the window each second while the search runs, so that the time shown moves on.
fn tick_timer(search: Res<Search>, waker: Res<Waker>) {
    if search.job.is_running(search.wanted.clone()) {
        waker.after(TIMER_TICK);
    }
}
