//! A round of exercises, and the one of them that is being solved.

use std::ops::Deref;
use std::sync::Arc;

use wuzi_record::{Record, RecordCursor};
use wuzi_rules::{Color, Game, IllegalMoveError, Point};

use super::{Exercise, Feedback, Grade, Judgement, Round, SolutionStep};

/// A player's try at one exercise of a round. It dereferences to the record on the board.
#[derive(Clone, Debug)]
pub struct Attempt {
    open: RecordCursor,
    pub round: Round,
    exercises: Arc<[Exercise]>,
    index: usize,
    /// How the earlier exercises have gone. Once the round is over, this one is among them.
    grades: Vec<Grade>,
    is_over: bool,
    /// Whether a hint has been taken, or the solution seen. Starting again does not undo that.
    pub is_helped: bool,
    has_erred: bool,
    /// How this exercise has gone. Solving it a second time changes nothing.
    grade: Grade,
    feedback: Option<Feedback>,
    solution: Option<ShownSolution>,
}

/// A solution that is on the board.
#[derive(Clone, Debug)]
pub struct ShownSolution {
    pub steps: Vec<SolutionStep>,
    /// The number of steps that have been taken.
    pub taken: usize,
}

impl ShownSolution {
    /// Returns the step that the board shows, or `None` at the start.
    pub fn step(&self) -> Option<&SolutionStep> {
        self.steps[..self.taken].last()
    }

    pub fn is_at_end(&self) -> bool {
        self.taken == self.steps.len()
    }
}

impl Attempt {
    /// Begins the exercise with this place in the round. Returns `None` if there is no such place.
    pub fn new(round: Round, exercises: Arc<[Exercise]>, index: usize) -> Option<Self> {
        Some(Self {
            open: cursor_at(&exercises.get(index)?.game),
            round,
            exercises,
            index,
            grades: Vec::new(),
            is_over: false,
            is_helped: false,
            has_erred: false,
            grade: Grade::Unsolved,
            feedback: None,
            solution: None,
        })
    }

    /// Begins the round's next exercise, or ends the round after its last. Returns `None` if the
    /// round is over.
    pub fn next(&self) -> Option<Self> {
        if self.is_over {
            return None;
        }
        let Some(next) = Self::new(self.round, self.exercises.clone(), self.index + 1) else {
            let mut ended = self.clone();
            ended.end_round();
            return Some(ended);
        };
        Some(Self { grades: self.grades(), ..next })
    }

    /// Ends the round at this exercise, and leaves the board as it is.
    pub fn end_round(&mut self) {
        self.grades = self.grades();
        self.is_over = true;
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Returns how each exercise that was begun has gone. The last is this one, as it stands.
    pub fn grades(&self) -> Vec<Grade> {
        let mut grades = self.grades.clone();
        if !self.is_over {
            grades.push(self.grade);
        }
        grades
    }

    /// Counts the round's exercises that have been solved.
    pub fn solved_count(&self) -> usize {
        self.grades().into_iter().filter(|&grade| grade != Grade::Unsolved).count()
    }

    /// Returns the stars that the round has earned so far.
    pub fn stars(&self) -> usize {
        self.round.stars(&self.grades())
    }

    /// Returns whether the exercise can still be solved with no hint and no wrong move.
    pub fn is_first_try(&self) -> bool {
        !self.is_helped && !self.has_erred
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
        self.game().to_move() == self.player() && self.finish().is_none() && !self.is_paused()
    }

    /// Returns whether play has stopped: for a verdict, for the solution, or at the round's end.
    pub fn is_paused(&self) -> bool {
        self.feedback.is_some() || self.solution.is_some() || self.is_over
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
        match self.judgement() {
            Some(Judgement::Wrong { .. }) => self.has_erred = true,
            // Where there is nothing to find, the player has missed nothing.
            Some(Judgement::Solved | Judgement::Hopeless) if self.grade == Grade::Unsolved => {
                self.grade = if self.is_first_try() { Grade::FirstTry } else { Grade::Later };
            }
            _ => {}
        }
    }

    /// Puts the first step of the solution on the board. That is help, unless it has been found.
    pub fn show_solution(&mut self, steps: Vec<SolutionStep>) {
        self.is_helped |= self.grade == Grade::Unsolved;
        self.feedback = None;
        self.solution = Some(ShownSolution { steps, taken: 0 });
        self.step_solution(1);
    }

    pub fn solution(&self) -> Option<&ShownSolution> {
        self.solution.as_ref()
    }

    /// Goes this many steps forwards or back in the solution, as far as there are any.
    pub fn step_solution(&mut self, by: isize) {
        let Some(solution) = &mut self.solution else { return };
        solution.taken = solution.taken.saturating_add_signed(by).min(solution.steps.len());
        let start = &self.exercises[self.index].game;
        self.open = cursor_at(solution.step().map_or(start, |step| &step.game));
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

    /// Takes back every move, and puts the solution away.
    pub fn start_again(&mut self) {
        self.feedback = None;
        self.solution = None;
        self.open = cursor_at(&self.exercise().game);
    }
}

fn cursor_at(game: &Game) -> RecordCursor {
    RecordCursor::new(Record::from_game(game))
}

impl Deref for Attempt {
    type Target = RecordCursor;

    fn deref(&self) -> &RecordCursor {
        &self.open
    }
}
