//! Starting a round of exercises, and finding drills in the player's own games.

mod drills;
mod recheck;

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_coach::{
    Attempt, Difficulty, Exercise, Idea, RatedPuzzle, Round, course, mistakes, rated_puzzles,
};
use wuzi_coach::Topic;
use wuzi_rules::Color as Side;

use crate::game::board::{Board, Content, Open};
use crate::learn::lesson::OpenPage;
use crate::platform::job::WorkerJob;
use crate::platform::time::Now;
use crate::saving::progress::Progress;

/// The number of puzzles in a round on one idea.
const IDEA_ROUND_LENGTH: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((drills::plugin, recheck::plugin))
        .init_resource::<PuzzleFilter>()
        .add_observer(set_filter)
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
    /// Starts the lessons at this index in the course.
    Lessons { first: usize },
    /// Starts the puzzles that pass the [`PuzzleFilter`], at this index in their list.
    Puzzles { first: usize },
    /// Starts new puzzles on one idea, near the player's rating.
    Idea(Idea),
    /// Retries one side's errors in the game on the board, from the move with this number.
    Mistakes { side: Side, first: Option<usize> },
}

/// The choice of which puzzles are listed. A field that is `None` lets all of them pass.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct PuzzleFilter {
    pub idea: Option<Idea>,
    pub difficulty: Option<Difficulty>,
}

impl PuzzleFilter {
    /// Returns the puzzles that pass, from the easiest to the hardest.
    pub fn puzzles(self) -> Vec<RatedPuzzle> {
        let mut puzzles: Vec<RatedPuzzle> =
            rated_puzzles().iter().copied().filter(|puzzle| self.passes(puzzle)).collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        puzzles
    }

    fn passes(self, puzzle: &RatedPuzzle) -> bool {
        self.idea.is_none_or(|idea| idea == puzzle.idea)
            && self.difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty())
    }
}

/// Replaces the [`PuzzleFilter`].
#[derive(Event, Clone, Copy)]
pub struct SetFilter(pub PuzzleFilter);

fn set_filter(event: On<SetFilter>, mut filter: ResMut<PuzzleFilter>) {
    *filter = event.0;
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
        StartRound::Lessons { first } => Attempt::new(Round::Lessons, course().into(), first),
        StartRound::Lesson(topic) => return commands.trigger(OpenPage(topic, 0)),
        StartRound::Puzzles { first } => {
            Attempt::new(Round::Puzzles, exercises_of(&filter.puzzles()), first)
        }
        StartRound::Idea(idea) => {
            let puzzles = progress.puzzles_of_idea(idea, IDEA_ROUND_LENGTH);
            Attempt::new(Round::Today, exercises_of(&puzzles), 0)
        }
        StartRound::Mistakes { side, first } => {
            let errors = mistakes(board.original(), side, first, progress.reach(board.rules()));
            let index = errors.iter().position(|&(number, _)| Some(number) == first);
            let exercises = errors.into_iter().map(|(_, exercise)| exercise).collect();
            Attempt::new(Round::Mistakes, exercises, index.unwrap_or(0))
        }
    };
    let Some(attempt) = attempt.map(Box::new) else { return };
    commands.trigger(match attempt.round {
        // Back leads from the mistakes to the game that they were made in.
        Round::Mistakes => Open::Aside(attempt),
        _ => Open::Content(Content::Puzzle(attempt).into()),
    });
}

fn exercises_of(puzzles: &[RatedPuzzle]) -> Arc<[Exercise]> {
    puzzles.iter().map(|puzzle| puzzle.exercise()).collect()
}
