//! A good move, on request. In an exercise it comes in steps: the idea, the stones, the move.

mod card;
mod opening;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::{Exercise, HintLines, MoveEffect, Reach, Reason};
use wuzi_engine::Stop;
use wuzi_rules::{Game, Point};

pub(super) use self::card::{advice_card, hint_button};
pub(super) use self::opening::Suggestion;
use super::AnswerSystems;
use crate::game::board::{Board, BoardEvent, BoardWriter};
use crate::platform::job::{Job, Request, WorkerJob, Workers};
use crate::saving::progress::Progress;
use crate::schedule::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((card::plugin, opening::plugin))
        .init_resource::<Hint>()
        .add_observer(give_hint)
        .add_systems(Step, receive_hint.in_set(AnswerSystems::Hint));
}

pub(super) fn engine_jobs() -> Vec<WorkerJob> {
    vec![WorkerJob::of::<FindHint>(), WorkerJob::of::<opening::PlanOpeningStep>()]
}

/// Asks for a hint, or for the next step of the one on show.
#[derive(Event, Clone)]
struct AskForHint;

/// One step of a hint.
#[derive(Clone, Serialize, Deserialize)]
pub enum Advice {
    /// The coach says what the move does, but not where it is.
    Idea(MoveEffect),
    /// The coach also points out the stones that the move works with or against.
    Stones(MoveEffect, Vec<Point>),
    /// The coach shows the move. In an exercise it gives no reason, which would give the rest away.
    Move(Point, Option<(Reason, HintLines)>),
}

/// The hint for the position on the board, and the job that finds it.
#[derive(Resource, Default)]
pub struct Hint {
    job: Job<FindHint>,
    /// A stack of the hint's steps, with the one on show on top.
    steps: Vec<Advice>,
}

impl Hint {
    /// Returns the step on show, unless the position has changed since it was asked for.
    pub fn advice(&self, board: &Board) -> Option<&Advice> {
        if self.job.is_for(board.revision()) { self.steps.last() } else { None }
    }

    fn is_thinking(&self, board: &Board) -> bool {
        self.job.is_running(board.revision())
    }

    fn has_next_step(&self, board: &Board) -> bool {
        self.advice(board).is_some() && self.steps.len() > 1
    }

    /// Reports the hinted point to the board's observers, once the hint has reached the move.
    fn report_move(&self, board: &mut BoardWriter) {
        if let Some(&Advice::Move(point, _)) = self.advice(board) {
            board.report(BoardEvent::Hinted(point));
        }
    }
}

/// A request for a hint. Its answer is the hint's steps, from the last to the first.
#[derive(Serialize, Deserialize)]
struct FindHint {
    game: Game,
    /// The exercise that the position belongs to, if any.
    exercise: Option<Exercise>,
    reach: Reach,
}

impl Request for FindHint {
    type Answer = Vec<Advice>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Vec<Advice>)) {
        if let Some(exercise) = &self.exercise {
            if let Some(point) = exercise.next_move(&self.game, stop) {
                answer(exercise_steps(exercise, &self.game, point));
            }
        } else if let Some(hint) = coach::hint(&self.game, stop) {
            let hint = hint.within(&self.game, self.reach);
            answer(vec![Advice::Move(hint.point, Some((hint.reason, hint.lines(&self.game))))]);
        }
    }
}

/// Returns the steps that lead up to an exercise's next move, from the last to the first.
fn exercise_steps(exercise: &Exercise, game: &Game, point: Point) -> Vec<Advice> {
    let effect = MoveEffect::of(game, point);
    let stones = effect.clues(game, exercise.is_defence());
    let mut steps = vec![Advice::Move(point, None)];
    if !stones.is_empty() {
        steps.push(Advice::Stones(effect.clone(), stones));
    }
    steps.push(Advice::Idea(effect));
    steps
}

/// Shows the hint's next step, or starts to look for a hint if there is none.
fn give_hint(
    _: On<AskForHint>,
    mut hint: ResMut<Hint>,
    mut board: BoardWriter,
    progress: Res<Progress>,
    workers: Res<Workers>,
) {
    if hint.has_next_step(&board) {
        hint.steps.pop();
    } else if hint.advice(&board).is_none() && !hint.is_thinking(&board) {
        let exercise = board.puzzle().map(|attempt| attempt.exercise().clone());
        let reach = progress.reach(board.rules());
        let request = FindHint { game: board.game().clone(), exercise, reach };
        hint.steps.clear();
        hint.job.start(board.revision(), request, &workers);
    }
    hint.report_move(&mut board);
}

/// Shows the first step of a hint that has been found, and marks the game as helped.
fn receive_hint(mut hint: ResMut<Hint>, mut board: BoardWriter) {
    if let Some(steps) = hint.job.answer(board.revision()) {
        hint.steps = steps;
        board.mark_helped();
        hint.report_move(&mut board);
    }
}
