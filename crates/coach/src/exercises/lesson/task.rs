//! The questions that ask for a shape, so that their answers can be read off the board.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Game, NamedOpening, Point};

use crate::proof::{legal_points, with_stone};
use crate::threats::{has_gap, runs_through};
use crate::{Judgement, MoveEffect, Run, Strength};

/// The first stone of a game belongs within this many steps of the centre.
const MIDDLE: u8 = 2;
/// A stone makes or spoils an open line only within this many steps of another.
const REACH: u8 = 3;

/// The shape that one stone is to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// The stone is near the middle of an empty board.
    Middle,
    /// The stone touches another.
    Touch,
    /// The stone touches another, and makes an open two.
    TouchAndBuild,
    /// The stone makes two open twos, or stronger lines.
    TwoTwos,
    /// The stone makes an open three with a gap.
    BrokenThree,
    /// The stone leaves an open two of the opponent's no way to become an open three.
    Spoil,
    /// The stone spoils an open two, and makes an open line of its own.
    SpoilAndBuild,
    /// The stone makes an open three, and another three that only looks open.
    FalseThree,
    /// The stone completes Kagetsu or Ugetsu.
    DirectOpening,
    /// The stone completes Ungetsu or Hogetsu.
    IndirectOpening,
    /// The stone completes Sosei or Zuisei.
    FairOpening,
}

impl Task {
    /// Returns the task that has this name in the table of lessons.
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "middle" => Self::Middle,
            "touch" => Self::Touch,
            "touch-and-build" => Self::TouchAndBuild,
            "two-twos" => Self::TwoTwos,
            "broken-three" => Self::BrokenThree,
            "spoil" => Self::Spoil,
            "spoil-and-build" => Self::SpoilAndBuild,
            "false-three" => Self::FalseThree,
            "direct-opening" => Self::DirectOpening,
            "indirect-opening" => Self::IndirectOpening,
            "fair-opening" => Self::FairOpening,
            _ => return None,
        })
    }

    /// Returns the codes of the openings that the task asks for, if it asks for an opening.
    pub(super) fn openings(self) -> &'static [&'static str] {
        match self {
            Self::DirectOpening => &["D4", "D6"],
            Self::IndirectOpening => &["I6", "I7"],
            Self::FairOpening => &["D3", "D11"],
            _ => &[],
        }
    }

    /// Judges a move. One that spoils nothing is answered with the open three that it allows.
    pub(crate) fn judge(self, game: &Game, point: Point) -> Option<Judgement> {
        let after = with_stone(game, point)?;
        if self.is_met_by(game, point) {
            return Some(Judgement::Solved);
        }
        let is_left = matches!(self, Self::Spoil | Self::SpoilAndBuild)
            && !has(&MoveEffect::of(game, point).stops, Strength::OpenTwo);
        let reply = if is_left { open_three_point(&after) } else { None };
        Some(Judgement::Wrong { line: reply.into_iter().collect() })
    }

    /// Returns the right moves, the most central first.
    pub(crate) fn answers(self, game: &Game) -> Vec<Point> {
        let center = game.size().center();
        let mut answers: Vec<Point> = legal_points(game)
            .filter(|&point| self == Self::Middle || is_within(game, point, REACH))
            .filter(|&point| self.is_met_by(game, point))
            .collect();
        answers.sort_by_key(|point| point.distance(center));
        answers
    }

    pub(super) fn is_met_by(self, game: &Game, point: Point) -> bool {
        let makes = runs_through(game, point, game.to_move());
        let builds = makes.iter().any(is_open);
        let spoils = || has(&MoveEffect::of(game, point).stops, Strength::OpenTwo);
        let makes_three = |strength, is_wanted: &dyn Fn(&Run) -> bool| {
            makes.iter().any(|run| run.strength == strength && is_wanted(run))
        };
        match self {
            Self::Middle => point.distance(game.size().center()) <= MIDDLE,
            Self::Touch => is_within(game, point, 1),
            Self::TouchAndBuild => is_within(game, point, 1) && builds,
            Self::TwoTwos => makes.len() >= 2,
            Self::BrokenThree => makes_three(Strength::OpenThree, &|run| has_gap(&run.stones)),
            Self::Spoil => spoils(),
            Self::SpoilAndBuild => builds && spoils(),
            Self::FalseThree => {
                has(&makes, Strength::OpenThree)
                    && makes_three(Strength::Three, &|run| looks_open(game, run))
            }
            Self::DirectOpening | Self::IndirectOpening | Self::FairOpening => {
                let code = opening_made(game, point).map(|opening| opening.to_string());
                code.is_some_and(|code| self.openings().contains(&code.as_str()))
            }
        }
    }
}

/// Returns the named opening that a third stone makes with the two on the board.
pub(super) fn opening_made(game: &Game, third: Point) -> Option<NamedOpening> {
    let mut stones: Vec<_> = game.stones().collect();
    stones.sort_by_key(|&(_, color)| color != game.to_move());
    let mut played = Game::new(game.rules());
    for point in stones.into_iter().map(|(point, _)| point).chain([third]) {
        played.play(point).ok()?;
    }
    NamedOpening::of(&played)
}

/// Returns whether a point is within so many steps of a stone.
pub(super) fn is_within(game: &Game, point: Point, steps: u8) -> bool {
    game.stones().any(|(stone, _)| stone.distance(point) <= steps)
}

pub(super) fn has(runs: &[Run], strength: Strength) -> bool {
    runs.iter().any(|run| run.strength == strength)
}

fn is_open(run: &Run) -> bool {
    matches!(run.strength, Strength::OpenTwo | Strength::OpenThree)
}

/// Returns whether a run has no gap, and an empty point at each end.
fn looks_open(game: &Game, run: &Run) -> bool {
    let is_empty = |steps: i32| {
        let point = game.size().step(run.stones[0], run.direction, steps);
        point.is_some_and(|point| game.stone(point).is_none())
    };
    !has_gap(&run.stones) && is_empty(-1) && is_empty(run.stones.len() as i32)
}

/// Returns a point at which the side to move makes an open three, without a gap if it can.
fn open_three_point(game: &Game) -> Option<Point> {
    let threes = legal_points(game).filter_map(|point| {
        let runs = runs_through(game, point, game.to_move());
        let three = runs.iter().find(|run| run.strength == Strength::OpenThree)?;
        Some((has_gap(&three.stones), point))
    });
    threes.min().map(|(_, point)| point)
}
