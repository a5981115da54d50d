//! The coach's questions to the solver.

use wuzi_engine::{Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Game, Point};

/// The longest win by quiet threats that the coach points out. A longer one teaches nothing.
pub const LONGEST_SHOWN: u8 = 12;

/// The node limits of ever deeper tries at a proof. Most questions are settled by the first.
pub const TRIES: [u64; 4] = [4_000, 60_000, 1_000_000, 16_000_000];

/// The winner's moves in a line that the winner starts.
pub fn win_length(line: &[Point]) -> usize {
    line.len().div_ceil(2)
}

pub struct Prover<'a> {
    solver: Solver,
    stop: &'a Stop,
}

impl<'a> Prover<'a> {
    pub fn new(stop: &'a Stop) -> Self {
        Self { solver: Solver::new(), stop }
    }

    /// A forced win for the side to move, as short as could be proved.
    pub fn win(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        line(self.attack(game, limits))
    }

    /// Like [`Prover::win`], and failing that with the solver's quiet threats as well.
    pub fn any_win(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        self.win(game, limits)
            .or_else(|| line(self.solver.solve(game, Goal::THREATS, limits, self.stop)))
    }

    /// A win by any threats that is short enough to show.
    pub fn quiet_win(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        line(self.solver.solve(game, Goal::THREATS.within(LONGEST_SHOWN), limits, self.stop))
    }

    /// Like [`Prover::loss`], and failing that with the solver's quiet threats as well.
    pub fn any_loss(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        self.loss(game, limits)
            .or_else(|| line(self.solver.solve_loss(game, Goal::THREATS, limits, self.stop)))
    }

    /// Whether the side to move wins by any threats. The line need not be the shortest.
    pub fn decide_win(&mut self, game: &Game, limits: Limits) -> Solution {
        self.solver.decide(game, game.to_move(), limits, self.stop)
    }

    /// Whether the side to move loses to any threats, whatever it plays.
    pub fn decide_loss(&mut self, game: &Game, limits: Limits) -> Solution {
        self.solver.decide(game, !game.to_move(), limits, self.stop)
    }

    /// Whether the side to move is proved to have no win by any threats.
    pub fn has_no_win(&mut self, game: &Game, limits: Limits) -> bool {
        self.decide_win(game, limits) == Solution::None
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_stopped()
    }

    /// The shortest win in at most so many moves.
    pub fn win_within(&mut self, game: &Game, moves: usize, limits: Limits) -> Option<Vec<Point>> {
        line(self.solver.solve(game, within(moves), limits, self.stop))
    }

    /// The longest defence of a side to move that loses by force in at most so many moves.
    pub fn loss_within(&mut self, game: &Game, moves: usize, limits: Limits) -> Option<Vec<Point>> {
        line(self.solver.solve_loss(game, within(moves), limits, self.stop))
    }

    /// The longest defence of a side to move that loses by force.
    pub fn loss(&mut self, game: &Game, limits: Limits) -> Option<Vec<Point>> {
        self.loss_within(game, usize::MAX, limits)
            .or_else(|| line(self.solver.solve_loss(game, Goal::FOURS, limits, self.stop)))
    }

    /// Fours alone come first, since a long run of them is cheap to prove only that way.
    fn attack(&mut self, game: &Game, limits: Limits) -> Solution {
        let started = self.stop.stopwatch();
        let by_fours = line(self.solver.solve(game, Goal::FOURS, limits, self.stop));
        let moves = by_fours.as_deref().map_or(usize::MAX, |line| win_length(line) - 1);
        let time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
        match self.solver.solve(game, within(moves), Limits { time, ..limits }, self.stop) {
            shorter @ Solution::Proved { .. } => shorter,
            unproved => by_fours.map_or(unproved, |line| Solution::Proved { line }),
        }
    }
}

fn within(moves: usize) -> Goal {
    Goal::THREES_AND_FOURS.within(moves.try_into().unwrap_or(u8::MAX))
}

fn line(solution: Solution) -> Option<Vec<Point>> {
    match solution {
        Solution::Proved { line } => Some(line),
        Solution::None | Solution::OutOfTime => None,
    }
}
