//! Live analysis of one position.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_engine::{Analysis, Limits, Query, Searcher, Stop, Variation};
use wuzi_rules::{Game, Point};

/// A replay's analysis ends by itself after this time, so that a window left open goes idle.
pub const BRIEF_ANALYSIS: Duration = Duration::from_secs(20);
/// An analysis can be asked for at most this many lines of play.
pub const MOST_LINES: usize = 10;
/// An analysis that goes on until it is stopped has this limit, which gets it the largest table.
const ENDLESS: Duration = Duration::from_secs(365 * 24 * 3600);

/// Which moves an analysis looks at, and how many of them it reports.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnalysisOptions {
    /// The number of lines to report, from 1 to [`MOST_LINES`].
    pub lines: usize,
    /// The first move is one of these, unless the list is empty.
    pub only: Vec<Point>,
    /// The first move is none of these.
    pub without: Vec<Point>,
}

impl Default for AnalysisOptions {
    fn default() -> Self {
        Self { lines: 3, only: Vec::new(), without: Vec::new() }
    }
}

impl AnalysisOptions {
    fn query(&self, game: &Game, time: Duration) -> Query {
        let left_out: HashSet<Point> = self.without.iter().copied().collect();
        let is_allowed = |point: &Point| !left_out.contains(point) && game.check(*point).is_ok();
        let query = Query::new(Limits::time(time)).lines(self.lines);
        if self.only.is_empty() && game.size().points().any(|point| is_allowed(&point)) {
            query.avoiding(&left_out)
        } else {
            query.among(self.only.iter().copied().filter(is_allowed))
        }
    }
}

/// What an analysis has found so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AnalysisReport {
    pub depth: u32,
    pub nodes: u64,
    pub time: Duration,
    /// The lines of play, the best first.
    pub lines: Vec<Variation>,
}

/// Finds the best moves, and calls `report` each time that the search gets deeper.
///
/// Without a `time` it ends when it is stopped, or when nothing is left to find. There are fewer
/// lines than were asked for if fewer are worth a look, as against a four.
pub fn analyse(
    game: &Game,
    options: &AnalysisOptions,
    time: Option<Duration>,
    threads: usize,
    stop: &Stop,
    mut report: impl FnMut(AnalysisReport),
) -> AnalysisReport {
    let query = options.query(game, time.unwrap_or(ENDLESS));
    let started = stop.stopwatch();
    let report_of = |found: &Analysis| AnalysisReport {
        depth: found.depth,
        nodes: found.nodes,
        time: started.elapsed(),
        lines: found.lines.clone(),
    };
    let mut searcher = Searcher::new();
    searcher.set_threads(threads);
    let last = searcher.search_with(game, &query, stop, |found| report(report_of(found)));
    report_of(&last)
}
