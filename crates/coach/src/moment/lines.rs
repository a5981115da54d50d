//! Reading a proved win off the board: its plan, and the lines that show it.

use wuzi_rules::{Game, Point};

use super::Plan;
use crate::proof::with_stone;
use crate::threats::{MoveEffect, Probe, forbidden_block};

/// Returns the plan of a win of two moves or more, which the side to move begins.
pub(super) fn plan_of(game: &Game, win: &[Point]) -> Plan {
    let attacker = game.to_move();
    if let Some(attack) = Probe::new(game).fork(win[0], attacker) {
        return Plan::Fork(attack);
    }
    if with_stone(game, win[0]).is_some_and(|after| forbidden_block(&after).is_some()) {
        return Plan::Trap;
    }
    let mut game = game.clone();
    for &point in win {
        let is_attackers_move = game.to_move() == attacker;
        if game.play_strictly(point).is_err() || game.outcome().is_some() {
            break;
        }
        if is_attackers_move && Probe::new(&game).first_winning_point(attacker).is_none() {
            return Plan::Threats;
        }
    }
    Plan::Fours
}

/// Returns the threats that a stone of the side to move makes, or else its other runs. The point
/// itself is part of each.
pub(super) fn lines_through(game: &Game, point: Point) -> Vec<Vec<Point>> {
    MoveEffect::of(game, point).main_lines()
}

/// Returns a line without one of its points.
pub(super) fn without(line: &[Point], point: Point) -> Vec<Point> {
    line.iter().copied().filter(|&other| other != point).collect()
}
