//! The analysis, which shows the best moves while the engine searches.
//!
//! A replay analyses each position briefly. A study goes on until the player stops it.

pub(super) mod card;
pub(super) mod marks;
mod request;
mod search;

use std::time::Duration;

use bevy::prelude::*;
use wuzi_coach::{AnalysisOptions, AnalysisReport, MOST_LINES};
use wuzi_play::gomocup::Opinion;
use wuzi_rules::Point;

pub(super) use self::request::AnalysePosition;
use crate::game::board::BoardWriter;
use crate::game::view::HideImaginedStones;
use crate::platform::time::Now;
use crate::saving::files::UsePath;
use crate::settings::Settings;
use crate::ui::navigation::FilePurpose;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_plugins(search::plugin)
        .add_observer(switch_analysis)
        .add_observer(change_analysis)
        .add_observer(choose_outside_engine);
}

/// What the player has asked of the analysis, and what it has found.
#[derive(Resource, Default)]
pub(super) struct Analysis {
    /// The id of the board that the analysis is turned on for, or `None` while it is off.
    board_id: Option<u64>,
    /// The revision of the position that the chosen points and the results belong to.
    revision: u64,
    pub options: AnalysisOptions,
    /// Whether a study asks the outside engine in the settings, in place of Wuzi's own.
    pub uses_outside_engine: bool,
    /// The lines that Wuzi's own engine has found.
    pub report: AnalysisReport,
    /// The move that the outside engine prefers.
    pub opinion: Option<Opinion>,
    /// The time at which the search began, for as long as it runs.
    started_at: Option<Duration>,
}

impl Analysis {
    pub fn is_on(&self) -> bool {
        self.board_id.is_some()
    }

    /// Returns how long the search has run, or how long it ran.
    pub fn search_time(&self, now: &Now) -> Duration {
        match (self.started_at, &self.opinion) {
            (Some(started_at), _) => now.since(started_at),
            (None, Some(opinion)) => opinion.time,
            (None, None) => self.report.time,
        }
    }

    /// Keeps the chosen points through an edit that has left the position as it was.
    pub fn keep_for(&mut self, revision: u64) {
        self.revision = revision;
    }

    fn clear_results(&mut self) {
        self.report = AnalysisReport::default();
        self.opinion = None;
    }

    fn allow_all_points(&mut self) {
        self.options.only.clear();
        self.options.without.clear();
    }
}

/// Turns the analysis on or off.
#[derive(Event, Clone, Copy)]
pub(super) struct SwitchAnalysis {
    pub is_on: bool,
}

impl SwitchAnalysis {
    pub const OFF: Self = Self { is_on: false };
}

/// Changes what a study asks of the analysis.
#[derive(Event, Clone, Copy)]
pub(super) enum ChangeAnalysis {
    /// Sets how many of the best moves are shown.
    LineCount(usize),
    /// Adds a point to those that the analysis is limited to, or takes it off.
    ToggleOnly(Point),
    /// Adds a point to those that the analysis leaves out, or takes it off.
    ToggleWithout(Point),
    /// Lets the analysis consider every point again.
    AllPoints,
    /// Says whether the outside engine is asked, in place of Wuzi's own.
    UseOutsideEngine(bool),
}

/// Turns the analysis on or off for this board. Turning it on counts as help in the game.
fn switch_analysis(
    switch: On<SwitchAnalysis>,
    mut analysis: ResMut<Analysis>,
    mut commands: Commands,
    mut board: BoardWriter,
) {
    analysis.report.time = analysis.search_time(&board.now);
    analysis.board_id = switch.is_on.then_some(board.id());
    commands.trigger(HideImaginedStones);
    if switch.is_on {
        board.mark_helped();
    }
}

/// Changes the options, and clears the results that were found under the old ones.
fn change_analysis(change: On<ChangeAnalysis>, mut analysis: ResMut<Analysis>) {
    let AnalysisOptions { lines, only, without } = &mut analysis.options;
    match *change {
        ChangeAnalysis::LineCount(count) => *lines = count.clamp(1, MOST_LINES),
        ChangeAnalysis::ToggleOnly(point) => toggle_point(point, only, without),
        ChangeAnalysis::ToggleWithout(point) => toggle_point(point, without, only),
        ChangeAnalysis::AllPoints => analysis.allow_all_points(),
        ChangeAnalysis::UseOutsideEngine(is_used) => analysis.uses_outside_engine = is_used,
    }
    analysis.clear_results();
}

/// Adds a point to a list or takes it off, and makes sure that the opposite list lacks it.
fn toggle_point(point: Point, list: &mut Vec<Point>, opposite: &mut Vec<Point>) {
    opposite.retain(|&listed| listed != point);
    if list.contains(&point) {
        list.retain(|&listed| listed != point);
    } else {
        list.push(point);
    }
}

/// Makes the program that the player has picked the outside engine, and switches to it.
fn choose_outside_engine(
    chosen: On<UsePath>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if let UsePath(FilePurpose::Analyst, path) = chosen.event() {
        settings.analyst = Some(std::path::absolute(path).unwrap_or(path.clone()));
        commands.trigger(ChangeAnalysis::UseOutsideEngine(true));
    }
}
