//! Starting a round of exercises, and finding drills in the player's own games.

pub mod homework;
pub mod recheck;

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_coach::{
    Attempt, Difficulty, Exercise, Idea, RatedPuzzle, Round, course, mistakes, rated_puzzles,
};
use wuzi_rules::Color as Side;

use crate::game::board::{Board, Content, Open};
use crate::platform::time::Now;
use crate::saving::progress::Progress;
use crate::schedule::{Step, StepSystems};

/// A round on one idea has so many puzzles.
const ONE_IDEA: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleFilter>()
        .init_resource::<homework::Queue>()
        .init_resource::<recheck::Recheck>()
        .add_systems(Step, recheck::recheck_drills.in_set(StepSystems::React))
        .add_observer(begin_round)
        .add_observer(filter_puzzles)
        .add_observer(homework::queue_game)
        .add_systems(Step, homework::do_homework.in_set(StepSystems::React));
}

#[derive(Event, Clone, Copy)]
pub enum Train {
    Today {
        wants_more: bool,
    },
    /// From this place in the course.
    Lessons(usize),
    /// From this place in the list that the filter leaves.
    Puzzles(usize),
    /// New puzzles near the player's rating.
    Idea(Idea),
    /// One side's errors in the game on the board, from the move with this number.
    Mistakes(Side, Option<usize>),
}

/// Which puzzles are listed.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct PuzzleFilter {
    pub idea: Option<Idea>,
    pub difficulty: Option<Difficulty>,
}

#[derive(Event, Clone, Copy)]
pub struct Filter(pub PuzzleFilter);

impl PuzzleFilter {
    /// From easy to hard.
    pub fn puzzles(self) -> Vec<RatedPuzzle> {
        let passes = |it: &RatedPuzzle| {
            self.idea.is_none_or(|idea| idea == it.idea)
                && self.difficulty.is_none_or(|difficulty| difficulty == it.difficulty())
        };
        let mut puzzles = Vec::from_iter(rated_puzzles().iter().copied().filter(passes));
        puzzles.sort_by_key(|it| it.rating);
        puzzles
    }
}

fn filter_puzzles(asked: On<Filter>, mut filter: ResMut<PuzzleFilter>) {
    *filter = asked.0;
}

fn begin_round(
    asked: On<Train>,
    (board, progress, filter, now): (Res<Board>, Res<Progress>, Res<PuzzleFilter>, Res<Now>),
    mut commands: Commands,
) {
    let exercises = |puzzles: &[RatedPuzzle]| puzzles.iter().map(|it| it.exercise()).collect();
    let (round, all, first): (_, Arc<[Exercise]>, _) = match *asked {
        Train::Today { wants_more } => {
            (Round::Today, progress.today(now.today, wants_more).into(), 0)
        }
        Train::Lessons(first) => (Round::Lessons, course().into(), first),
        Train::Puzzles(first) => (Round::Puzzles, exercises(&filter.puzzles()), first),
        Train::Idea(idea) => {
            (Round::Today, exercises(&progress.puzzles_of_idea(idea, ONE_IDEA)), 0)
        }
        Train::Mistakes(side, number) => {
            let all = mistakes(board.original(), side, number);
            let first = all.iter().position(|it| it.mistake().map(|it| it.number) == number);
            (Round::Mistakes, all.into(), first.unwrap_or(0))
        }
    };
    if let Some(attempt) = Attempt::new(round, all, first).map(Box::new) {
        commands.trigger(match round {
            Round::Mistakes => Open::Aside(attempt),
            _ => Open::Content(Content::Puzzle(attempt).into()),
        });
    }
}
