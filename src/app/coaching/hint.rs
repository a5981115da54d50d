//! A good move, on request.

use bevy::prelude::*;

use crate::app::board::{Board, BoardEvent, BoardWriter};
use crate::app::job::{Job, Request, Workers};
use crate::coach::{self, Attempt, Puzzle, Reason};
use crate::engine::Stop;
use crate::rules::{Game, Point};

/// A puzzle's hint has no reason, which would give the rest away.
type Advice = (Point, Option<Reason>);

#[derive(Event, Clone)]
pub struct AskHint;

#[derive(Resource, Default)]
pub struct Hint {
    job: Job<FindHint>,
    advice: Option<Advice>,
}

impl Hint {
    pub fn is_thinking(&self, board: &Board) -> bool {
        self.job.is_running(board.revision())
    }

    pub fn advice(&self, board: &Board) -> Option<Advice> {
        self.advice.filter(|_| self.job.is_for(board.revision()))
    }
}

struct FindHint(Game, Option<&'static Puzzle>);

impl Request for FindHint {
    type Answer = Advice;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Advice)) {
        let advice = match self.1 {
            Some(puzzle) => puzzle.next_move(&self.0, stop).map(|point| (point, None)),
            None => coach::hint(&self.0, stop).map(|hint| (hint.point, Some(hint.reason))),
        };
        advice.into_iter().for_each(answer);
    }
}

pub fn can_hint(board: &Board) -> bool {
    board.awaits_stone()
        && !board.bars_help()
        && board.live().is_none_or(|game| game.opening_step().is_none())
}

pub(super) fn ask_for_hint(
    _: On<AskHint>,
    mut hint: ResMut<Hint>,
    mut board: BoardWriter,
    workers: Res<Workers>,
) {
    if let Some((point, _)) = hint.advice(&board) {
        board.report(BoardEvent::Hinted(point));
    } else if !hint.is_thinking(&board) {
        let request = FindHint(board.game().clone(), board.puzzle().map(Attempt::puzzle));
        hint.advice = None;
        hint.job.start(board.revision(), request, &workers);
    }
}

pub(super) fn hear_hint(mut hint: ResMut<Hint>, mut board: BoardWriter) {
    if let Some(advice) = hint.job.answer(board.revision()) {
        hint.advice = Some(advice);
        super::mark_helped(&mut board);
        board.report(BoardEvent::Hinted(advice.0));
    }
}
