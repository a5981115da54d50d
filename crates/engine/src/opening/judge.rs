//! What all opening rules need: the value of a position, and the most even of many.

use wuzi_rules::{Color, Game, Point};

use crate::budget::Limits;
use crate::search::{Query, Searcher, Variation};
use crate::stop::Stop;

/// In renju the search rates an opening too well for Black, whose fouls come to matter only later:
/// openings that it calls even give Black about 30%.
const RENJU_BIAS: i32 = 85;

/// Weighs the choices in one step of an opening, by searches within that step's limits.
pub struct Judge<'a> {
    pub(super) searcher: &'a mut Searcher,
    pub(super) limits: Limits,
    pub(super) stop: &'a Stop,
}

impl<'a> Judge<'a> {
    pub fn new(searcher: &'a mut Searcher, limits: Limits, stop: &'a Stop) -> Self {
        Self { searcher, limits, stop }
    }

    /// Returns the best `count` of these moves, best first, each with its points for the side to
    /// move.
    pub fn rank(&mut self, game: &Game, moves: Vec<Point>, count: usize) -> Vec<(Point, i32)> {
        let query = Query::new(self.limits).among(moves).lines(count);
        let lines = self.searcher.search(game, &query, self.stop).lines;
        lines.iter().map(|line| (line.moves[0], opening_points(game, line))).collect()
    }

    /// Returns the best `count` moves of which no two are symmetrical, best first, each with its
    /// points for the side to move.
    pub fn rank_distinct(&mut self, game: &Game, count: usize) -> Vec<(Point, i32)> {
        let lines = self.best_distinct(game, count);
        lines.iter().map(|line| (line.moves[0], opening_points(game, line))).collect()
    }

    /// Returns the colour that stands better.
    pub fn better_side(&mut self, game: &Game) -> Color {
        side_ahead(game, self.settled_points(game))
    }

    /// Returns the points for the side to move, as soon as its best move has settled.
    pub(super) fn settled_points(&mut self, game: &Game) -> i32 {
        self.points_for(game, &Query::for_player(self.limits))
    }

    /// Returns the points for the side to move.
    pub fn points(&mut self, game: &Game) -> i32 {
        self.points_for(game, &Query::new(self.limits))
    }

    fn points_for(&mut self, game: &Game, query: &Query) -> i32 {
        let analysis = self.searcher.search(game, query, self.stop);
        analysis.lines.first().map_or(0, |line| opening_points(game, line))
    }

    /// Returns a judge with one of so many equal parts of the limits.
    pub fn share(&mut self, parts: u32) -> Judge<'_> {
        let time = self.limits.time.map(|time| time / parts);
        let nodes = self.limits.nodes.map(|nodes| nodes / u64::from(parts));
        let limits = Limits { time, nodes, ..self.limits };
        Judge { searcher: self.searcher, limits, stop: self.stop }
    }

    /// Returns the most even candidate. It weighs each one briefly, and the most even `finalists`
    /// for longer.
    ///
    /// `imbalance` says how far from even a candidate is, and may note in it what it found.
    pub fn most_even<T>(
        &mut self,
        mut candidates: Vec<T>,
        finalists: usize,
        mut imbalance: impl FnMut(&mut Judge, &mut T) -> i32,
    ) -> Option<T> {
        let start = self.stop.stopwatch();
        for kept in [finalists, 1] {
            // Each round has a third of the limits, which leaves room for setting the searches up.
            let parts = 3 * candidates.len() as u32;
            let mut weighed = Vec::new();
            for mut candidate in candidates {
                let is_late = self.limits.time.is_some_and(|time| start.elapsed() >= time);
                let points = if is_late || self.stop.is_stopped() {
                    i32::MAX
                } else {
                    imbalance(&mut self.share(parts), &mut candidate)
                };
                weighed.push((points, candidate));
            }
            weighed.sort_by_key(|&(points, _)| points);
            candidates = weighed.into_iter().take(kept).map(|(_, candidate)| candidate).collect();
        }
        candidates.pop()
    }
}

/// Returns what a variation from an opening position is worth to the side to move.
pub(super) fn opening_points(game: &Game, line: &Variation) -> i32 {
    let bias = if game.rules().is_renju() { RENJU_BIAS } else { 0 };
    match game.to_move() {
        Color::Black => line.score.points() - bias,
        Color::White => line.score.points() + bias,
    }
}

/// Returns the colour that is ahead, given the points for the side to move.
pub(super) fn side_ahead(game: &Game, points: i32) -> Color {
    if points >= 0 { game.to_move() } else { !game.to_move() }
}
