//! The questions about a position from which the tests of the lessons are made.

use wuzi_engine::{Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Color, Game, Point};

use crate::exercises::lesson::task::is_within;
use crate::proof::{legal_points, win_length, with_stone};
use crate::threats::Probe;
use crate::{Attack, Threat, ThreatKind, threats};

/// Whatever a lesson claims is proved within this many nodes.
const NODES: u64 = 3_000_000;
/// A win in more moves than this is too long to follow.
const LONGEST_LOSS: u8 = 7;

/// Returns each move that makes a threat, with that threat.
pub fn attacks(game: &Game) -> Vec<(Point, Attack)> {
    let mover = game.to_move();
    let mut probe = Probe::new(game);
    let points = probe.points_near(mover, 2).into_iter();
    points.filter_map(|point| Some((point, probe.attack(point, mover)?))).collect()
}

/// Returns the moves that make this attack.
pub fn moves_making(game: &Game, attack: Attack) -> Vec<Point> {
    attacks(game).into_iter().filter(|made| made.1 == attack).map(|made| made.0).collect()
}

/// Returns the moves that make a four, alone or with more.
pub fn fours(game: &Game) -> Vec<Point> {
    let is_four = |attack| !matches!(attack, Attack::OpenThree | Attack::DoubleThree);
    attacks(game).into_iter().filter(|made| is_four(made.1)).map(|made| made.0).collect()
}

/// Returns the threats that the side to move faces.
pub fn dangers(game: &Game) -> Vec<Threat> {
    threats(game).into_iter().filter(|threat| threat.color != game.to_move()).collect()
}

/// Returns the threat that the side to move faces, if there is just one and it is of this kind.
pub fn only_danger(game: &Game, kind: ThreatKind) -> Option<Threat> {
    let [danger] = <[Threat; 1]>::try_from(dangers(game)).ok()?;
    (danger.kind == kind).then_some(danger)
}

pub fn is_solid(threat: &Threat) -> bool {
    threat.stones.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
}

/// Returns the position after these moves.
pub fn after(game: &Game, moves: &[Point]) -> Game {
    moves.iter().fold(game.clone(), |game, &point| with_stone(&game, point).unwrap())
}

/// Returns the only block of the four that this move makes.
pub fn block_of(game: &Game, four: Point) -> Point {
    Probe::new(&after(game, &[four])).first_winning_point(game.to_move()).unwrap()
}

/// The solver, within [`NODES`].
pub struct Proofs {
    solver: Solver,
    stop: Stop,
}

impl Proofs {
    pub fn new() -> Self {
        Self { solver: Solver::new(), stop: Stop::default() }
    }

    pub fn solve(&mut self, game: &Game, goal: Goal) -> Solution {
        self.solver.solve(game, goal, Limits::nodes(NODES), &self.stop)
    }

    /// Returns the number of moves in which the side to move wins.
    pub fn moves_to_win(&mut self, game: &Game, goal: Goal) -> Option<usize> {
        let Solution::Proved { line } = self.solve(game, goal) else { return None };
        Some(win_length(&line))
    }

    /// Returns whether the side to move wins by threes and fours in at most so many moves.
    pub fn wins_within(&mut self, game: &Game, moves: u8) -> bool {
        self.moves_to_win(game, Goal::THREES_AND_FOURS.within(moves)).is_some()
    }

    /// Returns whether the side to move loses to a win of this kind, whatever it plays.
    pub fn loses(&mut self, game: &Game, goal: Goal) -> bool {
        let loss = self.solver.solve_loss(game, goal, Limits::nodes(NODES), &self.stop);
        matches!(loss, Solution::Proved { .. })
    }

    /// Returns whether a side wins by any threats, whoever is to move.
    pub fn wins(&mut self, game: &Game, side: Color) -> bool {
        let stones: Vec<Point> = game.stones().map(|(point, _)| point).collect();
        let wins = self.wins_if_decided(game, side);
        wins.unwrap_or_else(|| panic!("undecided: {}", game.size().point_names(&stones)))
    }

    /// Returns whether a side wins by any threats, or `None` if the solver cannot decide that.
    pub fn wins_if_decided(&mut self, game: &Game, side: Color) -> Option<bool> {
        let solution = self.solver.decide(game, side, Limits::nodes(NODES), &self.stop);
        (solution != Solution::OutOfTime).then_some(solution != Solution::None)
    }

    /// Returns whether a move leaves the opponent no win by any threats.
    pub fn holds(&mut self, game: &Game, point: Point) -> bool {
        !self.wins(&after(game, &[point]), !game.to_move())
    }

    /// Returns whether a move loses within so many of the opponent's moves.
    pub fn fails_within(&mut self, game: &Game, point: Point, moves: u8) -> bool {
        self.wins_within(&after(game, &[point]), moves)
    }

    /// Returns whether a move leaves its side no win by any threats.
    pub fn spoils(&mut self, game: &Game, point: Point) -> bool {
        !self.wins(&after(game, &[point]), game.to_move())
    }

    /// Returns the moves near the stones that do not lose to a line that is short enough to follow.
    pub fn likely_defences(&mut self, game: &Game) -> Vec<Point> {
        let near = legal_points(game).filter(|&point| is_within(game, point, 4));
        near.filter(|&point| !self.fails_within(game, point, LONGEST_LOSS)).collect()
    }

    /// Returns the moves that hold, if there are some, but at most `most`, and every other move
    /// loses to a line that is short enough to follow.
    pub fn defences(&mut self, game: &Game, most: usize) -> Option<Vec<Point>> {
        let likely = self.likely_defences(game);
        let is_fair = (1..=most).contains(&likely.len())
            && likely.iter().all(|&point| self.holds(game, point));
        is_fair.then_some(likely)
    }
}
