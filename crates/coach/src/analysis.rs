//! Live analysis of one position.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_engine as engine;
use wuzi_engine::{Limits, Query, Score, Searcher, Stop};
use wuzi_rules::{Game, Point};

use super::chance::chance;

/// After this a replay's analysis ends by itself, so that a window left open goes idle.
pub const BRIEF_ANALYSIS: Duration = Duration::from_secs(20);
pub const MOST_LINES: usize = 10;
/// An analysis that goes on until it is stopped has this limit, which gets it the largest table.
const ENDLESS: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// From 1 to [`MOST_LINES`].
    pub lines: usize,
    /// If there are any, the first move is one of these.
    pub only: Vec<Point>,
    pub without: Vec<Point>,
}

impl Default for Question {
    fn default() -> Self {
        Self { lines: 3, only: Vec::new(), without: Vec::new() }
    }
}

/// How far an analysis has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub depth: u32,
    pub nodes: u64,
    pub time: Duration,
    /// The best first.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Point>,
}

impl Line {
    /// For the side to move, from 0 to 1.
    pub fn chance(&self) -> f32 {
        chance(self.score)
    }

    /// In the winner's moves, the five included.
    pub fn win_in(&self) -> Option<u32> {
        Some(self.score.win_in()?.div_ceil(2))
    }

    pub fn loss_in(&self) -> Option<u32> {
        Some(self.score.loss_in()?.div_ceil(2))
    }
}

impl Question {
    /// Reports each depth. With no time it ends when it is stopped, or when nothing is left to find.
    pub fn ask(
        &self,
        game: &Game,
        (time, threads): (Option<Duration>, usize),
        stop: &Stop,
        mut report: impl FnMut(Reading),
    ) -> Reading {
        let left_out: HashSet<Point> = self.without.iter().copied().collect();
        let is_allowed = |point: &Point| !left_out.contains(point) && game.check(*point).is_ok();
        let query = Query::new(Limits::time(time.unwrap_or(ENDLESS))).lines(self.lines);
        let query = match &self.only[..] {
            [] if game.size().points().any(|point| is_allowed(&point)) => query.avoiding(&left_out),
            only => query.among(only.iter().copied().filter(is_allowed)),
        };
        let (started, mut searcher) = (stop.stopwatch(), Searcher::new());
        let reading = |found: &engine::Analysis| {
            let line = |it: &engine::Variation| Line { score: it.score, moves: it.moves.clone() };
            let (lines, time) = (found.lines.iter().map(line).collect(), started.elapsed());
            Reading { depth: found.depth, nodes: found.nodes, time, lines }
        };
        searcher.set_threads(threads);
        reading(&searcher.search_with(game, &query, stop, |found| report(reading(found))))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub point: Point,
    /// For the side to move, from 0 to 1.
    pub chance: f32,
    /// The play expected, starting with `point`.
    pub line: Vec<Point>,
}

/// Reports the best three moves, best first, each time that the search gets deeper.
///
/// There are fewer if fewer are worth a look, as against a four, and no report if the game is over.
pub fn analyse(game: &Game, stop: &Stop, mut report: impl FnMut(Vec<Candidate>)) {
    let candidate =
        |it: Line| Candidate { point: it.moves[0], chance: it.chance(), line: it.moves };
    Question::default().ask(game, (Some(BRIEF_ANALYSIS), 1), stop, |reading| {
        report(reading.lines.into_iter().map(candidate).collect());
    });
}
