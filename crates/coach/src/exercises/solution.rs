//! An exercise's solution, as positions that can be stepped through.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Stop};
use wuzi_rules::{Game, Point};

use super::Exercise;
use super::judge::LIKELY_PROOF_NODES;
use crate::proof::{Prover, passed, with_stone};
use crate::threats::runs_through;
use crate::{MoveEffect, Run};

/// One stone of a solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SolutionStep {
    /// The position after the stone.
    pub game: Game,
    pub effect: MoveEffect,
    /// Whether the stone belongs to the win that a defence stops, and not to the answer.
    pub is_threat: bool,
    /// The opponent's runs that the stone is in the way of, if it is a defence.
    pub spoils: Vec<Run>,
}

impl Exercise {
    /// Returns the solution, stone by stone. A defence is followed by the win that it stops. There
    /// is no step if no right move is found.
    pub fn solution(&self, stop: &Stop) -> Vec<SolutionStep> {
        let line = match self.puzzle() {
            Some(puzzle) => puzzle.solution().to_vec(),
            None => Vec::from_iter(self.next_move(&self.game, stop)),
        };
        let mut steps = steps_of(&self.game, &line, false);
        if self.is_defence()
            && let Some(defence) = steps.first_mut()
        {
            defence.spoils = runs_through(&self.game, line[0], !self.game.to_move());
            let undefended = passed(&self.game);
            let threat = Prover::new(stop).any_win(&undefended, Limits::nodes(LIKELY_PROOF_NODES));
            steps.extend(steps_of(&undefended, &threat.unwrap_or_default(), true));
        }
        steps
    }
}

/// Plays a line for as long as it is legal. In renju it may go on with a foul.
fn steps_of(start: &Game, line: &[Point], is_threat: bool) -> Vec<SolutionStep> {
    let mut steps: Vec<SolutionStep> = Vec::new();
    for &point in line {
        let before = steps.last().map_or(start, |step| &step.game);
        let Some(game) = with_stone(before, point) else { break };
        let effect = MoveEffect::of(before, point);
        steps.push(SolutionStep { game, effect, is_threat, spoils: Vec::new() });
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Idea, PuzzleKind, rated_puzzles};

    #[test]
    fn a_win_is_shown_to_its_five_and_a_defence_with_the_win_that_it_stops() {
        for idea in Idea::ALL.into_iter().filter(|&idea| idea != Idea::Trap) {
            let is_example = |rated: &&crate::RatedPuzzle| rated.idea == idea && !rated.is_renju;
            let exercise = rated_puzzles().iter().find(is_example).unwrap().exercise();
            let player = exercise.game.to_move();
            let steps = exercise.solution(&Stop::default());
            assert_eq!(steps[0].effect.point, exercise.puzzle().unwrap().solution()[0]);

            let is_defence = idea.kind() == PuzzleKind::Defend;
            let winner = steps.last().unwrap().game.outcome().unwrap().winner();
            assert_eq!(winner, Some(if is_defence { !player } else { player }), "{idea:?}");
            assert!(steps[1..].iter().all(|step| step.is_threat == is_defence), "{idea:?}");
        }
    }
}
