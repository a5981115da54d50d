//! A good move, on request. In an exercise it comes in steps: the idea, the stones, the move.

pub mod card;
pub mod opening;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::{Exercise, MoveEffect, Reason};
use wuzi_engine::Stop;
use wuzi_rules::{Game, Point};

use crate::game::board::{Board, BoardEvent, BoardWriter};
use crate::platform::job::{Job, Request, Workers};

#[derive(Clone, Serialize, Deserialize)]
pub enum Advice {
    Idea(MoveEffect),
    Stones(MoveEffect, Vec<Point>),
    /// An exercise's has no reason, which would give the rest away.
    Move(Point, Option<Reason>),
}

#[derive(Event, Clone)]
pub struct AskHint;

#[derive(Resource, Default)]
pub struct Hint {
    job: Job<FindHint>,
    /// The one on show is the last.
    steps: Vec<Advice>,
}

impl Hint {
    pub fn is_thinking(&self, board: &Board) -> bool {
        self.job.is_running(board.revision())
    }

    pub fn advice(&self, board: &Board) -> Option<&Advice> {
        self.steps.last().filter(|_| self.job.is_for(board.revision()))
    }

    pub fn has_more(&self, board: &Board) -> bool {
        self.advice(board).is_some() && self.steps.len() > 1
    }

    fn point_out(&self, board: &mut BoardWriter) {
        if let Some(&Advice::Move(point, _)) = self.advice(board) {
            board.report(BoardEvent::Hinted(point));
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindHint(Game, Option<Exercise>);

impl Request for FindHint {
    type Answer = Vec<Advice>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Vec<Advice>)) {
        let Self(game, exercise) = self;
        let steps = match exercise {
            Some(exercise) => exercise.next_move(&game, stop).map(|point| {
                let deed = MoveEffect::of(&game, point);
                let stones = Some(deed.clues(&game, exercise.is_defence()));
                let stones =
                    stones.filter(|it| !it.is_empty()).map(|it| Advice::Stones(deed.clone(), it));
                let steps = [Some(Advice::Move(point, None)), stones, Some(Advice::Idea(deed))];
                steps.into_iter().flatten().collect()
            }),
            None => {
                coach::hint(&game, stop).map(|it| vec![Advice::Move(it.point, Some(it.reason))])
            }
        };
        steps.into_iter().for_each(answer);
    }
}

pub fn can_hint(board: &Board) -> bool {
    board.awaits_stone()
        && !board.forbids_help()
        && board.live().is_none_or(|game| game.opening_step().is_none())
}

pub fn ask_for_hint(
    _: On<AskHint>,
    mut hint: ResMut<Hint>,
    mut board: BoardWriter,
    workers: Res<Workers>,
) {
    if hint.has_more(&board) {
        hint.steps.pop();
    } else if hint.advice(&board).is_none() && !hint.is_thinking(&board) {
        let request =
            FindHint(board.game().clone(), board.puzzle().map(|it| it.exercise().clone()));
        hint.steps.clear();
        hint.job.start(board.revision(), request, &workers);
    }
    hint.point_out(&mut board);
}

pub fn hear_hint(mut hint: ResMut<Hint>, mut board: BoardWriter) {
    if let Some(steps) = hint.job.answer(board.revision()) {
        hint.steps = steps;
        board.mark_helped();
        hint.point_out(&mut board);
    }
}
