//! A round of exercises, and the one of them that is being solved.

use std::ops::Deref;
use std::sync::Arc;

use wuzi_record::{Record, RecordCursor};
use wuzi_rules::{Color, IllegalMoveError, Point};

use super::{Exercise, Feedback, Judgement};

/// Which list of exercises the player is going through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Lessons,
    Puzzles,
    Today,
    Mistakes,
}

/// A player's try at one exercise of a round. It dereferences to the record on the board.
#[derive(Clone, Debug)]
pub struct Attempt {
    open: RecordCursor,
    pub round: Round,
    exercises: Arc<[Exercise]>,
    index: usize,
    /// Whether a hint has been taken, or a wrong move tried. Starting again does not undo that.
    pub is_helped: bool,
    feedback: Option<Feedback>,
}

impl Attempt {
    /// Begins the exercise with this place in the round. Returns `None` if there is no such place.
    pub fn new(round: Round, exercises: Arc<[Exercise]>, index: usize) -> Option<Self> {
        let open = RecordCursor::new(Record::from_game(&exercises.get(index)?.game));
        Some(Self { open, round, exercises, index, is_helped: false, feedback: None })
    }

    /// Begins the round's next exercise, if there is one.
    pub fn next(&self) -> Option<Self> {
        Self::new(self.round, self.exercises.clone(), self.index + 1)
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercises[self.index]
    }

    /// Returns all the exercises of the round.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// Returns the exercise's place in the round, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.exercises.len()
    }

    /// Returns the player's colour. The other side's moves come from the exercise.
    pub fn player(&self) -> Color {
        self.exercise().game.to_move()
    }

    pub fn is_players_turn(&self) -> bool {
        self.game().to_move() == self.player() && self.finish().is_none()
    }

    /// Places a stone without judging it. A foul is refused.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMoveError> {
        self.game().check(point)?;
        self.open.play(point)
    }

    /// Returns what was said of the move on the board, if that move ended the try.
    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub(crate) fn judgement(&self) -> Option<&Judgement> {
        self.feedback().map(|feedback| &feedback.judgement)
    }

    /// Returns whether the move on the board was not accepted, so that the player tries again.
    pub fn is_wrong(&self) -> bool {
        matches!(self.judgement(), Some(Judgement::Wrong { .. } | Judgement::Unsure))
    }

    /// Returns whether the move on the board counts neither for nor against the player.
    pub fn is_unmarked(&self) -> bool {
        matches!(self.judgement(), Some(Judgement::Unsure | Judgement::Hopeless))
    }

    /// Takes the feedback on the player's move. A right move that goes on gets its reply.
    pub fn apply_feedback(&mut self, feedback: Feedback) {
        let goes_on = match feedback.judgement {
            Judgement::Right { reply } => self.play(reply).is_ok(),
            _ => false,
        };
        if !goes_on {
            self.feedback = Some(feedback);
        }
        if matches!(self.judgement(), Some(Judgement::Wrong { .. })) {
            self.is_helped = true;
        }
    }

    /// Takes back the player's last move, with any answer to it.
    pub fn take_back(&mut self) {
        self.feedback = None;
        while self.open.take_back().is_some() {
            if self.is_players_turn() {
                break;
            }
        }
    }

    /// Takes back every move.
    pub fn start_again(&mut self) {
        self.feedback = None;
        while self.open.take_back().is_some() {}
    }
}

impl Deref for Attempt {
    type Target = RecordCursor;

    fn deref(&self) -> &RecordCursor {
        &self.open
    }
}
