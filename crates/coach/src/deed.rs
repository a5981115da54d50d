//! What one stone does: the lines that it makes, and the opponent's that it stops.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Direction, Game, Point, Rule, Rules};

use super::shapes::{Probe, Shape, ThreatKind, threats_near};

/// How far a line has come, from weakest to strongest. The names are those of five in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    /// One more stone makes an open three.
    OpenTwo,
    /// One more stone makes a four, but no open one.
    Three,
    OpenThree,
    Four,
}

impl Strength {
    pub fn of(kind: ThreatKind) -> Self {
        if kind == ThreatKind::OpenThree { Self::OpenThree } else { Self::Four }
    }
}

/// Stones of one colour that work together along a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub strength: Strength,
    pub direction: Direction,
    /// In order along the line.
    pub stones: Vec<Point>,
}

impl Run {
    /// Whether it must be answered.
    pub fn is_threat(&self) -> bool {
        self.strength >= Strength::OpenThree
    }

    /// Whether all of its stones are in the other too.
    pub fn is_part_of(&self, other: &Self) -> bool {
        self.direction == other.direction && self.stones.iter().all(|it| other.stones.contains(it))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    pub point: Point,
    /// It completes a winning line.
    pub wins: bool,
    pub shape: Option<Shape>,
    /// For a stone that makes no threat yet, a fork that its lines now allow, and where.
    pub prepares: Option<(Shape, Point)>,
    /// The mover's lines through the stone, the strongest first.
    pub makes: Vec<Run>,
    /// The opponent's lines that can grow no further as they could, the strongest first.
    pub stops: Vec<Run>,
}

impl Deed {
    /// Of a stone of the side to move.
    pub fn of(game: &Game, point: Point) -> Self {
        let (mover, mut probe) = (game.to_move(), Probe::new(game));
        let (makes, wins) = match game.winning_line(point, mover) {
            Some(line) => {
                let (direction, stones) = (line.direction(), line.points().collect());
                (vec![Run { strength: Strength::Four, direction, stones }], true)
            }
            None => (runs(game, point, mover), false),
        };
        let shape = probe.shape(point, mover);
        let prepares = (shape.is_none() && !wins).then(|| prepared(game, point, &makes)).flatten();
        Self { point, wins, shape, prepares, makes, stops: stopped(game, point) }
    }

    /// Whether it must be answered.
    pub fn attacks(&self) -> bool {
        self.wins || self.shape.is_some()
    }

    /// The stones already on the board that it works with, or against, in a position.
    pub fn clues(&self, game: &Game, is_defence: bool) -> Vec<Point> {
        let theirs = runs(game, self.point, !game.to_move());
        let lines = match is_defence || self.makes.is_empty() {
            true => [&self.stops[..], &theirs].concat(),
            false if self.attacks() => self.makes.clone(),
            false => [&self.makes[..], &self.stops].concat(),
        };
        lines.into_iter().flat_map(|run| run.stones).filter(|&it| it != self.point).collect()
    }
}

/// The lines that a stone on this empty point would be part of, the strongest first.
pub fn runs(game: &Game, point: Point, color: Color) -> Vec<Run> {
    let Some(made) = Probe::new(game).threats_made(point, color) else { return Vec::new() };
    let along = |direction: Direction| match made.iter().find(|it| it.direction == direction) {
        Some(threat) => Some(Run {
            strength: Strength::of(threat.kind),
            direction,
            stones: threat.stones.clone(),
        }),
        None => weak_run(game, point, direction, color),
    };
    let mut runs: Vec<Run> = Direction::ALL.into_iter().filter_map(along).collect();
    runs.sort_by_key(|run| Reverse(run.strength));
    runs
}

/// The ends of each line that makes this point a foul for Black.
pub fn foul_lines(game: &Game, point: Point) -> Vec<[Point; 2]> {
    let free = Rules::new(game.size(), game.rules().line(), Rule::Freestyle).ok();
    let free = free.and_then(|rules| Game::with_setup(rules, game.stones(), Color::Black).ok());
    let lines = free.into_iter().flat_map(|game| Deed::of(&game, point).makes);
    lines
        .filter(Run::is_threat)
        .map(|run| [run.stones[0], run.stones[run.stones.len() - 1]])
        .collect()
}

fn weak_run(game: &Game, point: Point, direction: Direction, color: Color) -> Option<Run> {
    let line = i32::from(game.rules().line());
    let at = |steps: i32| game.size().step(point, direction, steps);
    let is_empty = |steps: i32| at(steps).is_some_and(|it| game.stone(it).is_none());
    // The side's stones in a stretch that is its own, if there are so many.
    let own = |first: i32, length: i32, count: i32| {
        let points: Vec<Point> = (first..first + length).map(at).collect::<Option<_>>()?;
        let is_free = points.iter().all(|&it| game.stone(it) != Some(!color));
        let is_own = |&it: &Point| it == point || game.stone(it) == Some(color);
        let stones: Vec<Point> = points.into_iter().filter(is_own).collect();
        (is_free && count >= 2 && stones.len() == count as usize).then_some(stones)
    };
    let three = (1 - line..=0).find_map(|first| own(first, line, line - 2));
    let open_two = || {
        let has_open_ends = |first: &i32| is_empty(first - 1) && is_empty(first + line - 1);
        (2 - line..=0).filter(has_open_ends).find_map(|first| own(first, line - 1, line - 3))
    };
    let (strength, stones) = match three {
        Some(stones) => (Strength::Three, stones),
        None => (Strength::OpenTwo, open_two()?),
    };
    Some(Run { strength, direction, stones })
}

fn prepared(game: &Game, point: Point, makes: &[Run]) -> Option<(Shape, Point)> {
    let (mover, mut probe) = (game.to_move(), Probe::new(game));
    let mut empty = Vec::from_iter(makes.iter().flat_map(|run| empty_along(game, run)));
    empty.retain(|&at| at != point && !probe.shape(at, mover).is_some_and(Shape::is_fork));
    probe.with(point, mover, |probe| {
        let shapes = empty.into_iter().filter_map(|at| Some((probe.shape(at, mover)?, at)));
        shapes.filter(|(shape, _)| shape.is_fork()).max()
    })?
}

fn empty_along(game: &Game, run: &Run) -> impl Iterator<Item = Point> {
    let reach = i32::from(game.rules().line());
    let along = (-reach..=reach).filter_map(|n| game.size().step(run.stones[0], run.direction, n));
    along.filter(|&point| game.stone(point).is_none())
}

/// The opponent's lines that a stone of the side to move stops here.
fn stopped(game: &Game, point: Point) -> Vec<Run> {
    let (opponent, mut after) = (!game.to_move(), game.clone());
    if after.play(point).is_err() {
        return Vec::new();
    }
    let blocked = threats_near(game, point, opponent).into_iter().filter(|threat| {
        let takes_end = game.winning_line(point, opponent).is_some_and(|line| {
            threat.kind != ThreatKind::OpenThree
                && line.direction() == threat.direction
                && line.points().any(|it| it == threat.stones[0])
        });
        threat.answers.contains(&point) || takes_end
    });
    let mut found: Vec<Run> = blocked
        .map(|it| Run {
            strength: Strength::of(it.kind),
            direction: it.direction,
            stones: it.stones,
        })
        .collect();
    for grown in runs(game, point, opponent) {
        let strength = match grown.strength {
            _ if found.iter().any(|run| run.direction == grown.direction) => continue,
            Strength::Four => Strength::Three,
            Strength::OpenThree => Strength::OpenTwo,
            Strength::Three | Strength::OpenTwo => continue,
        };
        let stones: Vec<Point> = grown.stones.iter().copied().filter(|&it| it != point).collect();
        let run = Run { strength, direction: grown.direction, stones };
        if run.stones.len() >= 2 && !can_grow(&after, &run, grown.strength, opponent) {
            found.push(run);
        }
    }
    found.sort_by_key(|run| Reverse(run.strength));
    found
}

/// Whether some stone would bring the run to this strength.
fn can_grow(game: &Game, run: &Run, to: Strength, color: Color) -> bool {
    let mut grown = empty_along(game, run).flat_map(|it| runs(game, it, color));
    grown.any(|other| other.strength >= to && run.is_part_of(&other))
}

#[cfg(test)]
mod tests {
    use Strength::{Four, OpenThree, OpenTwo, Three};

    use super::*;
    use crate::examples::position_of;

    fn deed(black: &str, white: &str, point: &str) -> [Vec<Strength>; 2] {
        let game = position_of(black, white);
        let deed = Deed::of(&game, game.size().parse_point(point).unwrap());
        [deed.makes, deed.stops].map(|runs| runs.iter().map(|run| run.strength).collect())
    }

    #[test]
    fn a_stone_makes_the_lines_that_have_room() {
        assert_eq!(deed("h8 j10", "a1 a3", "j8"), [vec![OpenTwo, OpenTwo], vec![]]);
        assert_eq!(deed("h8", "g8", "i8"), [vec![], vec![]], "a two with a closed end");
        assert_eq!(deed("h8 i8", "g8 a1", "j8"), [vec![Three], vec![]]);
        assert_eq!(deed("h8 i8", "g8 l8", "j8"), [vec![], vec![]], "no room for five");
        assert_eq!(
            deed("h8 i8 j8 k9 k10", "g8 a1 a3 a5 a7", "k8"),
            [vec![Four, OpenThree], vec![]]
        );
    }

    #[test]
    fn a_line_is_stopped_only_if_it_cannot_grow_elsewhere() {
        assert_eq!(deed("a1 a15", "h8 i8", "j8"), [vec![], vec![OpenTwo]]);
        assert_eq!(deed("a1 a15", "h8 i8", "k8"), [vec![], vec![]], "G8 still makes an open three");
        assert_eq!(deed("a1 a15 g8", "h8 i8 j8", "l8"), [vec![], vec![Three]]);
        assert_eq!(deed("a1 a15 o1", "h8 i8 j8", "k8"), [vec![], vec![OpenThree]]);
        assert_eq!(deed("a1 a15 o1 o15", "h8 i8 j8 k8", "l8"), [vec![], vec![Four]]);
    }
}
