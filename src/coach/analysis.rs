//! Live analysis of one position.

use std::time::Duration;

use super::chance::chance;
use crate::engine::{Analysis, Limits, Query, Searcher, Stop};
use crate::rules::{Game, Point};

const CANDIDATES: usize = 3;
/// After this the analysis ends by itself, so that a window left open goes idle.
const LONGEST: Duration = Duration::from_secs(20);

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
    let query = Query::new(Limits::time(LONGEST)).lines(CANDIDATES);
    Searcher::new().search_with(game, &query, stop, |analysis: &Analysis| {
        let candidates = analysis.lines.iter().map(|variation| Candidate {
            point: variation.moves[0],
            chance: chance(variation.score),
            line: variation.moves.clone(),
        });
        report(candidates.collect());
    });
}
