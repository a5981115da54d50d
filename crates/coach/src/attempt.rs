//! A round of exercises, and the one of them that is being solved.

use std::ops::Deref;
use std::sync::Arc;

use wuzi_record::{OpenRecord, Record};
use wuzi_rules::{Color, IllegalMove, Point};

use super::{Exercise, Judgement, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Lessons,
    Puzzles,
    Today,
    Mistakes,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    open: OpenRecord,
    pub round: Round,
    exercises: Arc<[Exercise]>,
    index: usize,
    /// A hint has been taken, or a wrong move tried. Starting again does not undo that.
    pub is_helped: bool,
    /// What was said of the move on the board, if that ended the try.
    verdict: Option<Verdict>,
}

impl Attempt {
    /// At the exercise with this place in the round.
    pub fn new(round: Round, exercises: Arc<[Exercise]>, index: usize) -> Option<Self> {
        let open = OpenRecord::new(Record::from_game(&exercises.get(index)?.game));
        Some(Self { open, round, exercises, index, is_helped: false, verdict: None })
    }

    /// At the round's next exercise.
    pub fn next(&self) -> Option<Self> {
        Self::new(self.round, self.exercises.clone(), self.index + 1)
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercises[self.index]
    }

    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.exercises.len()
    }

    /// The player's colour. The other's moves come from the exercise.
    pub fn solver(&self) -> Color {
        self.exercise().game.to_move()
    }

    pub fn is_solvers_turn(&self) -> bool {
        self.game().to_move() == self.solver() && self.finish().is_none()
    }

    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.game().check(point)?;
        self.open.play(point)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// Whether the move on the board was not accepted, so that the player tries again.
    pub fn is_wrong(&self) -> bool {
        let is_refused =
            |it: &Verdict| matches!(it.judgement, Judgement::Wrong { .. } | Judgement::Unsure);
        self.verdict().is_some_and(is_refused)
    }

    /// Whether the verdict on the move says nothing for or against the player.
    pub fn is_unmarked(&self) -> bool {
        let is_neutral =
            |it: &Verdict| matches!(it.judgement, Judgement::Unsure | Judgement::Hopeless);
        self.verdict().is_some_and(is_neutral)
    }

    /// Takes the verdict on the player's move. A right move that goes on gets its reply.
    pub fn hear(&mut self, verdict: Verdict) {
        match verdict.judgement {
            Judgement::Right { reply } if self.play(reply).is_ok() => {}
            _ => self.verdict = Some(verdict),
        }
        self.is_helped |= self.is_wrong() && !self.is_unmarked();
    }

    /// Takes back the player's last move, with any answer to it.
    pub fn take_back(&mut self) {
        self.verdict = None;
        while self.open.take_back().is_some() && !self.is_solvers_turn() {}
    }

    pub fn start_again(&mut self) {
        self.verdict = None;
        while self.open.take_back().is_some() {}
    }
}

impl Deref for Attempt {
    type Target = OpenRecord;

    fn deref(&self) -> &OpenRecord {
        &self.open
    }
}
