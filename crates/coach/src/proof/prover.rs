//! The solver, behind the few questions that the coach asks of it.

use wuzi_engine::{Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Game, Point};

use super::win_length;

/// The longest win by quiet threats that the coach points out. A longer one teaches nothing.
pub(crate) const LONGEST_SHOWN: u8 = 12;

/// The node limits of ever deeper tries at a proof. Most questions are settled by the first.
pub(crate) const NODE_LIMITS: [u64; 4] = [4_000, 60_000, 1_000_000, 16_000_000];

/// A solver with its stop. A win is by threes and fours, except where a method says otherwise.
pub(crate) struct Prover<'a> {
    solver: Solver,
    stop: &'a Stop,
}

impl<'a> Prover<'a> {
    pub fn new(stop: &'a Stop) -> Self {
        Self { solver: Solver::new(), stop }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_stopped()
    }

    /// Returns a forced win for the side to move, as short as could be proved.
    pub fn win(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        let started = self.stop.stopwatch();
        // Fours alone come first, since a long run of them is cheap to prove only that way.
        let by_fours = proved_line(self.solver.solve(game, Goal::FOURS, limits, self.stop));
        let fewer_moves = by_fours.as_deref().map_or(usize::MAX, |line| win_length(line) - 1);
        let time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
        self.win_within(game, fewer_moves, Limits { time, ..limits }).or(by_fours)
    }

    /// Returns whether the side to move is proved to win by fours alone.
    pub fn wins_by_fours(&mut self, game: &Game, limits: Limits) -> bool {
        proved_line(self.solver.solve(game, Goal::FOURS, limits, self.stop)).is_some()
    }

    /// Returns the shortest win in at most so many moves.
    pub fn win_within(&mut self, game: &Game, moves: usize, limits: Limits) -> Option<Vec<Point>> {
        proved_line(self.decide_win_within(game, moves, limits))
    }

    /// Decides whether the side to move wins in at most so many moves.
    pub fn decide_win_within(&mut self, game: &Game, moves: usize, limits: Limits) -> Solution {
        self.solver.solve(game, goal_within(moves), limits, self.stop)
    }

    /// Returns a win by threes and fours, or failing that a win by any threats.
    pub fn any_win(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        self.win(game, limits)
            .or_else(|| proved_line(self.solver.solve(game, Goal::THREATS, limits, self.stop)))
    }

    /// Returns a win by any threats that is short enough to show.
    pub fn quiet_win(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        proved_line(self.solver.solve(game, Goal::THREATS.within(LONGEST_SHOWN), limits, self.stop))
    }

    /// Returns the longest defence of a side to move that loses by force.
    pub fn loss(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        self.loss_within(game, usize::MAX, limits)
            .or_else(|| proved_line(self.solver.solve_loss(game, Goal::FOURS, limits, self.stop)))
    }

    /// Returns the longest defence of a side to move that loses by force in at most so many moves.
    pub fn loss_within(&mut self, game: &Game, moves: usize, limits: Limits) -> Option<Vec<Point>> {
        proved_line(self.solver.solve_loss(game, goal_within(moves), limits, self.stop))
    }

    /// Returns the longest defence against threes and fours, or failing that against any threats.
    pub fn any_loss(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        self.loss(game, limits)
            .or_else(|| proved_line(self.solver.solve_loss(game, Goal::THREATS, limits, self.stop)))
    }

    /// Decides whether the side to move wins by any threats. The line need not be the shortest.
    pub fn decide_win(&mut self, game: &Game, limits: Limits) -> Solution {
        self.solver.decide(game, game.to_move(), limits, self.stop)
    }

    /// Decides whether the side to move loses to any threats, whatever it plays.
    pub fn decide_loss(&mut self, game: &Game, limits: Limits) -> Solution {
        self.solver.decide(game, !game.to_move(), limits, self.stop)
    }

    /// Returns whether the side to move is proved to have no win by any threats.
    pub fn has_no_win(&mut self, game: &Game, limits: Limits) -> bool {
        self.decide_win(game, limits) == Solution::None
    }
}

fn goal_within(moves: usize) -> Goal {
    Goal::THREES_AND_FOURS.within(moves.try_into().unwrap_or(u8::MAX))
}

fn proved_line(solution: Solution) -> Option<Vec<Point>> {
    match solution {
        Solution::Proved { line } => Some(line),
        Solution::None | Solution::OutOfTime => None,
    }
}
