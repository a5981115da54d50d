//! The solver as it runs on a worker.

use std::cell::Cell;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_coach::{AnalysisOptions, Defences};
use wuzi_engine::Stop;
use wuzi_rules::Game;
use wuzi_study::Win;

use crate::platform::job::Request;

/// A search for a win gives up after this long.
const TIME_LIMIT: Duration = Duration::from_secs(120);
/// A search for defences reports each one that it finds, and its progress after this share of the work.
const PROGRESS_STEP: f32 = 0.05;

/// What the solver looks for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// A win by continuous fours (VCF).
    WinByFours,
    /// A win by continuous threats (VCT).
    WinByThreats,
    /// Every defence against the opponent's threat.
    Defences,
}

/// A request to solve a position.
#[derive(Serialize, Deserialize)]
pub struct SolvePosition {
    pub(super) game: Game,
    pub(super) goal: Goal,
    /// The points that are chosen for the analysis also say where a win may begin.
    pub(super) options: AnalysisOptions,
}

/// What the solver has found.
#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    Win {
        win: Win,
        /// Whether only some points were allowed for the first move.
        is_limited: bool,
    },
    Defences(Defences),
}

impl Request for SolvePosition {
    type Answer = Finding;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Finding)) {
        match self.goal {
            Goal::WinByFours | Goal::WinByThreats => answer(self.find_win(stop)),
            Goal::Defences => self.find_defences(stop, answer),
        }
    }
}

impl SolvePosition {
    fn find_win(&self, stop: &Stop) -> Finding {
        let AnalysisOptions { only, without, .. } = &self.options;
        let only_fours = self.goal == Goal::WinByFours;
        let is_limited = !only.is_empty() || !without.is_empty();
        let win = if is_limited {
            let may_begin =
                |point| (only.is_empty() || only.contains(&point)) && !without.contains(&point);
            Win::find_from(&self.game, may_begin, TIME_LIMIT, only_fours, stop)
        } else {
            Win::find_shortest(&self.game, TIME_LIMIT, only_fours, stop)
        };
        Finding::Win { win, is_limited }
    }

    fn find_defences(&self, stop: &Stop, answer: &dyn Fn(Finding)) {
        let reported_moves = Cell::new(0);
        let reported_progress = Cell::new(0.0);
        wuzi_coach::defences(&self.game, stop, |defences| {
            let has_new_move = defences.moves.len() > reported_moves.get();
            let next_report = f32::min(reported_progress.get() + PROGRESS_STEP, 1.0);
            if has_new_move || defences.done >= next_report {
                reported_moves.set(defences.moves.len());
                reported_progress.set(defences.done);
                answer(Finding::Defences(defences.clone()));
            }
        });
    }
}
