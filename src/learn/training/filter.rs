//! The player's choice of puzzles: their rule, and which of them are listed.

use bevy::prelude::*;
use wuzi_coach::{Difficulty, Idea, RatedPuzzle, rated_puzzles};

use crate::saving::progress::Progress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleFilter>().add_observer(set_filter).add_observer(choose_rule);
}

/// The choice of which puzzles are listed. A field that is `None` lets all of them pass.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct PuzzleFilter {
    pub idea: Option<Idea>,
    pub difficulty: Option<Difficulty>,
}

impl PuzzleFilter {
    /// Returns the puzzles of the player's rule that pass, from the easiest to the hardest.
    pub fn puzzles(self, progress: &Progress) -> Vec<RatedPuzzle> {
        let is_renju = progress.has_renju_puzzles();
        let mut puzzles = rated_puzzles().to_vec();
        puzzles.retain(|puzzle| puzzle.is_renju == is_renju && self.passes(puzzle));
        puzzles.sort_by_key(|puzzle| (puzzle.rating, puzzle.depth()));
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

/// Makes the player's puzzles those of renju, or those of gomoku.
#[derive(Event, Clone, Copy)]
pub struct ChooseRenjuPuzzles(pub bool);

fn set_filter(event: On<SetFilter>, mut filter: ResMut<PuzzleFilter>) {
    *filter = event.0;
}

fn choose_rule(
    event: On<ChooseRenjuPuzzles>,
    mut progress: ResMut<Progress>,
    mut filter: ResMut<PuzzleFilter>,
) {
    let ChooseRenjuPuzzles(is_renju) = *event;
    progress.choose_renju_puzzles(is_renju);
    filter.idea.take_if(|idea| !idea.is_played(is_renju));
}
