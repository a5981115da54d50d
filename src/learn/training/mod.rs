//! Starting a round of exercises, and finding drills in the player's own games.

mod drills;
mod filter;
mod recheck;

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_coach::progress::Completion;
use wuzi_coach::{Attempt, Exercise, Idea, PuzzleSet, ROUND_LENGTH, RatedPuzzle, Round};
use wuzi_coach::{Topic, mistakes};
use wuzi_rules::Color as Side;

pub(super) use self::filter::{ChooseRenjuPuzzles, PuzzleFilter, SetFilter};
use crate::game::board::{Board, BoardEvent, Content, Open};
use crate::learn::lesson::first_page;
use crate::platform::job::WorkerJob;
use crate::platform::time::Now;
use crate::saving::progress::Progress;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((drills::plugin, filter::plugin, recheck::plugin))
        .init_resource::<BeforeRound>()
        .add_observer(note_standing)
        .add_observer(start_round);
}

pub(super) fn engine_jobs() -> Vec<WorkerJob> {
    vec![WorkerJob::of::<drills::FindDrills>(), WorkerJob::of::<recheck::ProveDrill>()]
}

/// Puts a round of exercises on the board.
#[derive(Event, Clone, Copy)]
pub enum StartRound {
    /// Starts today's round. Once that is done, a player who `wants_more` gets further puzzles.
    Today { wants_more: bool },
    /// Starts a topic's lesson.
    Lesson(Topic),
    /// Starts the puzzle with this index among those that pass the [`PuzzleFilter`], and the
    /// unsolved ones that follow it.
    Puzzles { first: usize },
    /// Starts new puzzles on one idea, near the player's rating.
    Idea(Idea),
    /// Starts a round of puzzles on the path.
    Chapter(&'static PuzzleSet),
    /// Starts a three-minute run.
    Run,
    /// Retries one side's errors in the game on the board, from the move with this number.
    Mistakes { side: Side, first: Option<usize> },
}

/// Where the player stood when the round began, by which its ending says what was gained.
#[derive(Resource, Default)]
pub struct BeforeRound {
    /// The number of puzzles that had gone into the player's rating.
    pub rated_count: usize,
    pub best_run: usize,
}

/// Notes where the player stands when a round's first exercise is opened.
fn note_standing(
    event: On<BoardEvent>,
    mut before: ResMut<BeforeRound>,
    board: Res<Board>,
    progress: Res<Progress>,
) {
    let is_first = |attempt: &Attempt| attempt.grades().len() == 1 && !attempt.is_over();
    if matches!(*event, BoardEvent::Opened) && board.puzzle().is_some_and(is_first) {
        let rated_count = progress.puzzle_rating().history.len();
        *before = BeforeRound { rated_count, best_run: progress.best_run() };
    }
}

/// Gathers a round's exercises, and opens the first of them.
fn start_round(
    event: On<StartRound>,
    board: Res<Board>,
    progress: Res<Progress>,
    filter: Res<PuzzleFilter>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let attempt = match *event {
        StartRound::Today { wants_more } => {
            Attempt::new(Round::Today, progress.today(now.today, wants_more).into(), 0)
        }
        StartRound::Lesson(topic) => {
            return commands.trigger(Open::Content(first_page(topic).into()));
        }
        StartRound::Puzzles { first } => {
            let puzzles = round_from(&filter.puzzles(&progress), first, &progress);
            Attempt::new(Round::Puzzles, exercises_of(&puzzles), 0)
        }
        StartRound::Idea(idea) => {
            Attempt::new(Round::Idea(idea), exercises_of(&progress.puzzles_of_idea(idea)), 0)
        }
        StartRound::Chapter(set) => {
            Attempt::new(Round::Chapter(set), exercises_of(&progress.puzzles_of_set(set)), 0)
        }
        StartRound::Run => {
            let seed = now.elapsed.as_micros() as u64;
            Attempt::new(Round::Run, progress.run_exercises(seed).into(), 0)
        }
        StartRound::Mistakes { side, first } => {
            let errors = mistakes(board.original(), side, first, progress.reach(board.rules()));
            let index = errors.iter().position(|&(number, _)| Some(number) == first);
            let exercises = errors.into_iter().map(|(_, exercise)| exercise).collect();
            Attempt::new(Round::Mistakes, exercises, index.unwrap_or(0))
        }
    };
    let Some(attempt) = attempt else { return };
    let round = attempt.round;
    let content = Content::Puzzle(attempt.into()).into();
    commands.trigger(match round {
        // Back leads from the mistakes to the game that they were made in.
        Round::Mistakes => Open::Aside(content),
        _ => Open::Content(content),
    });
}

/// Returns a round of the listed puzzle at `first`, and the next ones that are still to solve.
fn round_from(listed: &[RatedPuzzle], first: usize, progress: &Progress) -> Vec<RatedPuzzle> {
    let is_open =
        |rated: &&RatedPuzzle| progress.completion(rated.puzzle().id()) != Completion::Unaided;
    let later = listed.iter().skip(first + 1).filter(is_open);
    listed.get(first).into_iter().chain(later).take(ROUND_LENGTH).copied().collect()
}

fn exercises_of(puzzles: &[RatedPuzzle]) -> Arc<[Exercise]> {
    puzzles.iter().map(|puzzle| puzzle.exercise()).collect()
}
