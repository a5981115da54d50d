//! What one stone does: the runs that it makes, and the opponent's runs that it stops.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Direction, Game, Point, Rule, Rules};

use super::{Attack, Probe, Threat, ThreatKind, threats_near};
use crate::proof::with_stone;

/// Returns whether there is an empty point between the stones, which are in order along a line.
pub(crate) fn has_gap(stones: &[Point]) -> bool {
    stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
}

/// How near a run is to winning, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    /// One more stone makes an open three.
    OpenTwo,
    /// One more stone makes a four, but no open one.
    Three,
    /// One more stone makes an open four.
    OpenThree,
    /// One more stone wins.
    Four,
}

impl Strength {
    pub(crate) fn of(kind: ThreatKind) -> Self {
        match kind {
            ThreatKind::OpenThree => Self::OpenThree,
            ThreatKind::Four | ThreatKind::OpenFour => Self::Four,
        }
    }
}

/// Stones of one colour that work together along a line. There may be gaps between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub strength: Strength,
    pub direction: Direction,
    /// The stones are in order along the line.
    pub stones: Vec<Point>,
}

impl Run {
    fn of(threat: &Threat) -> Self {
        let strength = Strength::of(threat.kind);
        Self { strength, direction: threat.direction, stones: threat.stones.clone() }
    }

    /// Returns whether the run must be answered.
    pub(crate) fn is_threat(&self) -> bool {
        self.strength >= Strength::OpenThree
    }

    /// Returns whether all of the run's stones are in the other run too.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        self.direction == other.direction
            && self.stones.iter().all(|stone| other.stones.contains(stone))
    }
}

/// What one stone does on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveEffect {
    pub point: Point,
    /// Whether the stone completes a winning line.
    pub wins: bool,
    pub attack: Option<Attack>,
    /// For a stone that makes no threat yet, a fork that its runs now allow, and where.
    pub prepares: Option<(Attack, Point)>,
    /// The mover's runs through the stone, the strongest first.
    pub makes: Vec<Run>,
    /// The opponent's runs that the stone keeps from growing, the strongest first.
    pub stops: Vec<Run>,
}

impl MoveEffect {
    /// Works out what a stone of the side to move does on this point.
    pub fn of(game: &Game, point: Point) -> Self {
        let mover = game.to_move();
        let winning_line = game.winning_line(point, mover);
        let wins = winning_line.is_some();
        let makes = match winning_line {
            Some(line) => {
                let direction = line.direction();
                vec![Run { strength: Strength::Four, direction, stones: line.points().collect() }]
            }
            None => runs_through(game, point, mover),
        };
        let attack = Probe::new(game).attack(point, mover);
        let is_quiet = attack.is_none() && !wins;
        let prepares = if is_quiet { prepared_fork(game, point, &makes) } else { None };
        Self { point, wins, attack, prepares, makes, stops: stopped_runs(game, point) }
    }

    /// Returns whether the stone wins, or must be answered.
    pub fn attacks(&self) -> bool {
        self.wins || self.attack.is_some()
    }

    /// Returns the points of each threat that the stone makes, or of its other runs if it makes none.
    pub fn main_lines(&self) -> Vec<Vec<Point>> {
        let runs = self.makes.iter().filter(|run| run.is_threat() || !self.attacks());
        runs.map(|run| run.stones.clone()).collect()
    }

    /// Returns the stones on the board that the move works with or against, to show as a hint.
    pub fn clues(&self, game: &Game, is_defence: bool) -> Vec<Point> {
        let runs = if is_defence || self.makes.is_empty() {
            [self.stops.clone(), runs_through(game, self.point, !game.to_move())].concat()
        } else if self.attacks() {
            self.makes.clone()
        } else {
            [&self.makes[..], &self.stops].concat()
        };
        let stones = runs.into_iter().flat_map(|run| run.stones);
        stones.filter(|&stone| stone != self.point).collect()
    }
}

/// Returns the runs that a stone on this empty point would be part of, the strongest first.
pub(crate) fn runs_through(game: &Game, point: Point, color: Color) -> Vec<Run> {
    let Some(threats) = Probe::new(game).threats_made(point, color) else { return Vec::new() };
    let mut runs = Vec::new();
    for direction in Direction::ALL {
        if let Some(threat) = threats.iter().find(|threat| threat.direction == direction) {
            runs.push(Run::of(threat));
        } else if let Some(run) = weak_run(game, point, direction, color) {
            runs.push(run);
        }
    }
    runs.sort_by_key(|run| Reverse(run.strength));
    runs
}

/// Returns the first and the last stone of each run that makes this point a foul for Black.
pub fn foul_lines(game: &Game, point: Point) -> Vec<[Point; 2]> {
    // The stone is tried in freestyle, where it is legal.
    let Ok(rules) = Rules::new(game.size(), game.rules().line(), Rule::Freestyle) else {
        return Vec::new();
    };
    let Ok(freestyle) = Game::with_setup(rules, game.stones(), Color::Black) else {
        return Vec::new();
    };
    let threats = MoveEffect::of(&freestyle, point).makes.into_iter().filter(Run::is_threat);
    threats.map(|run| [run.stones[0], run.stones[run.stones.len() - 1]]).collect()
}

/// Returns the closed three or the open two that a stone on this point would make in a direction.
fn weak_run(game: &Game, point: Point, direction: Direction, color: Color) -> Option<Run> {
    let line = i32::from(game.rules().line());
    let at = |steps: i32| game.size().step(point, direction, steps);
    let is_empty = |steps: i32| at(steps).is_some_and(|other| game.stone(other).is_none());
    // This gives the stones of a stretch that has `count` of the side's and none of the opponent's.
    let own_stones = |first: i32, length: i32, count: i32| {
        let mut points: Vec<Point> = (first..first + length).map(at).collect::<Option<_>>()?;
        let is_free = points.iter().all(|&other| game.stone(other) != Some(!color));
        points.retain(|&other| other == point || game.stone(other) == Some(color));
        (is_free && count >= 2 && points.len() == count as usize).then_some(points)
    };
    if let Some(stones) = (1 - line..=0).find_map(|first| own_stones(first, line, line - 2)) {
        return Some(Run { strength: Strength::Three, direction, stones });
    }
    let stones = (2 - line..=0)
        .filter(|first| is_empty(first - 1) && is_empty(first + line - 1))
        .find_map(|first| own_stones(first, line - 1, line - 3))?;
    Some(Run { strength: Strength::OpenTwo, direction, stones })
}

/// Returns the strongest fork that a stone newly allows along the runs that it makes.
fn prepared_fork(game: &Game, point: Point, makes: &[Run]) -> Option<(Attack, Point)> {
    let mover = game.to_move();
    let mut probe = Probe::new(game);
    let mut empty: Vec<Point> = makes.iter().flat_map(|run| empty_along(game, run)).collect();
    empty.retain(|&at| at != point && probe.fork(at, mover).is_none());
    probe.with_stone(point, mover, |probe| {
        empty.into_iter().filter_map(|at| Some((probe.fork(at, mover)?, at))).max()
    })?
}

fn empty_along(game: &Game, run: &Run) -> impl Iterator<Item = Point> {
    let reach = i32::from(game.rules().line());
    (-reach..=reach)
        .filter_map(|steps| game.size().step(run.stones[0], run.direction, steps))
        .filter(|&point| game.stone(point).is_none())
}

/// Returns the opponent's runs that a stone of the side to move stops on this point.
fn stopped_runs(game: &Game, point: Point) -> Vec<Run> {
    let opponent = !game.to_move();
    let Some(after) = with_stone(game, point) else { return Vec::new() };
    let mut found = Vec::new();
    for threat in threats_near(game, point, opponent) {
        // An open four has no answers, but a stone on either end still counts as a block.
        let takes_end = game.winning_line(point, opponent).is_some_and(|line| {
            threat.kind != ThreatKind::OpenThree
                && line.direction() == threat.direction
                && line.points().any(|stone| stone == threat.stones[0])
        });
        if threat.answers.contains(&point) || takes_end {
            found.push(Run::of(&threat));
        }
    }
    // A weaker run is stopped if it would have become a threat here, and now can nowhere.
    for grown in runs_through(game, point, opponent) {
        if found.iter().any(|run| run.direction == grown.direction) {
            continue;
        }
        let strength = match grown.strength {
            Strength::Four => Strength::Three,
            Strength::OpenThree => Strength::OpenTwo,
            Strength::Three | Strength::OpenTwo => continue,
        };
        let stones = grown.stones.iter().copied().filter(|&stone| stone != point).collect();
        let run = Run { strength, direction: grown.direction, stones };
        if run.stones.len() >= 2 && !can_grow(&after, &run, grown.strength, opponent) {
            found.push(run);
        }
    }
    found.sort_by_key(|run| Reverse(run.strength));
    found
}

/// Returns whether some stone would bring the run to this strength.
fn can_grow(game: &Game, run: &Run, strength: Strength, color: Color) -> bool {
    empty_along(game, run)
        .flat_map(|point| runs_through(game, point, color))
        .any(|grown| grown.strength >= strength && run.is_part_of(&grown))
}

#[cfg(test)]
mod tests {
    use Strength::{Four, OpenThree, OpenTwo, Three};

    use super::*;
    use crate::testing::position_of;

    fn effect(black: &str, white: &str, point: &str) -> [Vec<Strength>; 2] {
        let game = position_of(black, white);
        let effect = MoveEffect::of(&game, game.size().parse_point(point).unwrap());
        [effect.makes, effect.stops].map(|runs| runs.iter().map(|run| run.strength).collect())
    }

    #[test]
    fn a_stone_makes_the_lines_that_have_room() {
        assert_eq!(effect("h8 j10", "a1 a3", "j8"), [vec![OpenTwo, OpenTwo], vec![]]);
        assert_eq!(effect("h8", "g8", "i8"), [vec![], vec![]], "a two with a closed end");
        assert_eq!(effect("h8 i8", "g8 a1", "j8"), [vec![Three], vec![]]);
        assert_eq!(effect("h8 i8", "g8 l8", "j8"), [vec![], vec![]], "no room for five");
        assert_eq!(
            effect("h8 i8 j8 k9 k10", "g8 a1 a3 a5 a7", "k8"),
            [vec![Four, OpenThree], vec![]]
        );
    }

    #[test]
    fn a_line_is_stopped_only_if_it_cannot_grow_elsewhere() {
        assert_eq!(effect("a1 a15", "h8 i8", "j8"), [vec![], vec![OpenTwo]]);
        assert_eq!(
            effect("a1 a15", "h8 i8", "k8"),
            [vec![], vec![]],
            "G8 still makes an open three"
        );
        assert_eq!(effect("a1 a15 g8", "h8 i8 j8", "l8"), [vec![], vec![Three]]);
        assert_eq!(effect("a1 a15 o1", "h8 i8 j8", "k8"), [vec![], vec![OpenThree]]);
        assert_eq!(effect("a1 a15 o1 o15", "h8 i8 j8 k8", "l8"), [vec![], vec![Four]]);
    }
}
