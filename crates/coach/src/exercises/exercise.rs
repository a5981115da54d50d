//! Anything that a player is asked to solve: a lesson, a puzzle, a drill, or a mistake to mend.

use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_rules::{Game, Point};

use super::judge::find_defence;
use super::{Judgement, Puzzle, PuzzleKind, Task, Topic};
use crate::{MoveEffect, Parry, ReviewedMove};

/// A position, and what the player is to do in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// The position's id, as [`Puzzle::id`] gives it. A mistake has an empty one.
    pub id: String,
    pub game: Game,
    pub aim: Aim,
    pub origin: Origin,
}

/// What the player is to do in an exercise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Aim {
    /// The player solves this puzzle.
    Solve(Puzzle),
    /// The player makes a shape with one stone.
    Make(Task),
    /// The player finds a better move than this one.
    Improve(Box<ReviewedMove>),
    /// The player leaves the opponent no short win.
    Parry(Parry),
}

/// Where an exercise comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// The exercise has this place among the positions of a topic's lesson.
    Lesson(Topic, usize),
    /// The exercise has this place in the table of puzzles.
    Puzzle(usize),
    /// The exercise is a puzzle that was made from one of the player's games.
    Drill,
    /// The exercise is an error of a reviewed game.
    Mistake,
}

/// The judgement of a move in an exercise, with the chance that goes with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub judgement: Judgement,
    /// The player's chance after the move. Only a mistake that is tried again has one.
    pub chance: Option<f32>,
}

impl From<Judgement> for Feedback {
    fn from(judgement: Judgement) -> Self {
        Self { judgement, chance: None }
    }
}

impl Exercise {
    /// Makes the exercise of solving a puzzle.
    pub fn of(puzzle: Puzzle, origin: Origin) -> Self {
        Self { id: puzzle.id().into(), game: puzzle.game(), aim: Aim::Solve(puzzle), origin }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Aim::Solve(puzzle) = &self.aim { Some(puzzle) } else { None }
    }

    pub fn mistake(&self) -> Option<&ReviewedMove> {
        if let Aim::Improve(mistake) = &self.aim { Some(mistake) } else { None }
    }

    pub fn is_defence(&self) -> bool {
        matches!(self.aim, Aim::Parry(_))
            || self.puzzle().is_some_and(|puzzle| puzzle.kind() == PuzzleKind::Defend)
    }

    /// Returns whether the exercise is to complete a line with one stone. No slower win counts there.
    pub(crate) fn asks_for_five(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.kind() == PuzzleKind::Win && puzzle.moves() == 1)
    }

    /// Judges a move in `game`, which is the exercise's position with the moves accepted so far.
    /// Returns `None` if a search or a proof is stopped, or finds that the move is illegal.
    pub fn judge(&self, game: &Game, point: Point, stop: &Stop) -> Option<Feedback> {
        let judgement = match &self.aim {
            Aim::Improve(mistake) => return mistake.judge_retry(game, point, stop),
            Aim::Parry(parry) => parry.judge(game, point, stop)?,
            Aim::Solve(puzzle) => match puzzle.judge(game, point, stop)? {
                Judgement::Right { .. } if self.refuses_slow_win(game, point) => {
                    Judgement::Wrong { line: Vec::new() }
                }
                judgement => judgement,
            },
            Aim::Make(task) => task.judge(game, point)?,
        };
        Some(judgement.into())
    }

    /// Returns whether a move that keeps the win is still not what the exercise asks for.
    fn refuses_slow_win(&self, game: &Game, point: Point) -> bool {
        // A lesson's position may be so good that even an idle move wins.
        let is_idle_in_lesson = matches!(self.origin, Origin::Lesson(topic, _) if topic.asks_for_threat())
            && !self.is_defence()
            && game.moves().is_empty()
            && !MoveEffect::of(game, point).attacks();
        is_idle_in_lesson || self.asks_for_five()
    }

    /// Returns the player's next move from this position, or `None` if no right move is found.
    pub fn next_move(&self, game: &Game, stop: &Stop) -> Option<Point> {
        match &self.aim {
            Aim::Solve(puzzle) => puzzle.next_move(game, stop),
            Aim::Parry(parry) => parry.next_move(game, stop),
            Aim::Improve(mistake) => {
                find_defence(game, mistake.review.best, stop).right.first().copied()
            }
            Aim::Make(task) => task.answers(game).first().copied(),
        }
    }
}
