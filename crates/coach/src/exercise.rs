//! Anything that a player is asked to solve: a lesson, a puzzle, a drill, or a mistake to mend.

use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_rules::{Game, Point};

use super::deed::{Deed, Strength};
use super::judge::find_defence;
use super::{Judgement, Puzzle, PuzzleKind, ReviewedMove, Topic};

/// The first stone of a game belongs within this many steps of the centre.
const MIDDLE: u8 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// As a puzzle's. A mistake has none.
    pub id: String,
    pub game: Game,
    pub aim: Aim,
    pub origin: Origin,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Aim {
    Prove(Puzzle),
    /// Begin in the middle, then touch a stone, and make an open two if that can be done too.
    KeepClose,
    /// Make two open twos with one stone.
    TwoTwos,
    Improve(Box<ReviewedMove>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// With its place among the topic's positions.
    Lesson(Topic, usize),
    /// Its place in the table.
    Puzzle(usize),
    Drill,
    Mistake,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub judgement: Judgement,
    /// The player's chance after the move, where a search judged it.
    pub chance: Option<f32>,
}

impl Exercise {
    pub fn of(puzzle: Puzzle, origin: Origin) -> Self {
        Self { id: puzzle.id().into(), game: puzzle.game(), aim: Aim::Prove(puzzle), origin }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Aim::Prove(puzzle) = &self.aim { Some(puzzle) } else { None }
    }

    pub fn mistake(&self) -> Option<&ReviewedMove> {
        if let Aim::Improve(mistake) = &self.aim { Some(mistake) } else { None }
    }

    pub fn is_defence(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.kind() == PuzzleKind::Defend)
    }

    /// As [`Puzzle::judge`].
    pub fn judge(&self, game: &Game, point: Point, stop: &Stop) -> Option<Verdict> {
        let judgement = match &self.aim {
            Aim::Prove(puzzle) => match puzzle.judge(game, point, stop)? {
                // A lesson's position may be so good that even an idle move wins.
                Judgement::Right { .. }
                    if matches!(self.origin, Origin::Lesson(..))
                        && !puzzle.solution().contains(&point)
                        && !Deed::of(game, point).attacks() =>
                {
                    Judgement::Wrong { line: Vec::new() }
                }
                judgement => judgement,
            },
            Aim::Improve(mistake) => return mistake.judge_try(game, point, stop),
            _ if self.quiet_answers().contains(&point) => Judgement::Solved,
            _ => Judgement::Wrong { line: Vec::new() },
        };
        Some(Verdict { judgement, chance: None })
    }

    /// As [`Puzzle::next_move`].
    pub fn next_move(&self, game: &Game, stop: &Stop) -> Option<Point> {
        match &self.aim {
            Aim::Prove(puzzle) => puzzle.next_move(game, stop),
            Aim::Improve(mistake) => {
                find_defence(game, mistake.review.best, stop).right.first().copied()
            }
            _ => {
                self.quiet_answers().into_iter().min_by_key(|it| it.distance(game.size().center()))
            }
        }
    }

    /// The right moves, where they can be read off the board.
    fn quiet_answers(&self) -> Vec<Point> {
        let game = &self.game;
        let twos = |point: Point| {
            Deed::of(game, point)
                .makes
                .iter()
                .filter(|run| run.strength >= Strength::OpenTwo)
                .count()
        };
        let free = game.size().points().filter(|&point| game.check(point).is_ok());
        let touches = |point: &Point| game.stones().any(|(stone, _)| stone.distance(*point) == 1);
        match self.aim {
            Aim::TwoTwos => free.filter(|&point| twos(point) >= 2).collect(),
            _ if game.stone_count() == 0 => {
                free.filter(|point| point.distance(game.size().center()) <= MIDDLE).collect()
            }
            _ => {
                let (builds, rest): (Vec<_>, _) =
                    free.filter(touches).partition(|&it| twos(it) > 0);
                if builds.is_empty() { rest } else { builds }
            }
        }
    }
}
