//! A self-play game as it is stored, and the training examples in it.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Game, Point, Rule, Rules, Size};

use crate::board::{Board, Cell};
use crate::score::{SCALE, Score};
use crate::selfplay::SelfPlayed;
use crate::threat::Threat;

/// One line of a file of training games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainingGame {
    rule: Rule,
    size: Size,
    moves: Vec<Point>,
    /// The search's score and choice before each of the last moves.
    #[serde(rename = "thoughts")]
    searches: Vec<(i32, Point)>,
}

/// The training targets of one position.
#[derive(Clone, Copy)]
pub(crate) struct Example {
    /// The result that the side to move should expect, or `None` if a win can be read off the
    /// board.
    pub target: Option<f32>,
    /// The search's choice, or `None` if every move loses soon.
    pub best: Option<Cell>,
}

impl TrainingGame {
    /// Keeps what training needs of a self-play game.
    pub fn new(played: &SelfPlayed) -> Self {
        Self {
            rule: played.game.rules().rule(),
            size: played.game.size(),
            moves: played.game.stones().map(|(point, _)| point).collect(),
            searches: played
                .searches
                .iter()
                .map(|search| (search.score.points(), search.best))
                .collect(),
        }
    }

    /// Returns whether the moves are a legal game that the searches fit. A file may hold anything.
    pub fn is_valid(&self) -> bool {
        let is_legal = |mut game: Game| self.moves.iter().all(|&point| game.play(point).is_ok());
        self.searches.len() <= self.moves.len()
            && self.searches.iter().all(|&(_, best)| self.size.contains(best))
            && self.rules().map(Game::new).is_some_and(is_legal)
    }

    /// Returns the game's rules, or `None` if a line of five does not fit its board.
    pub fn rules(&self) -> Option<Rules> {
        Rules::new(self.size, 5, self.rule).ok()
    }

    /// Goes through the positions that a search would have to judge. The game must be valid.
    ///
    /// `hindsight` is how much of a target comes from what followed, and not from its own search.
    pub(crate) fn for_each_example(
        &self,
        hindsight: f32,
        mut learn: impl FnMut(&mut Board, Example),
    ) {
        let Some(rules) = self.rules() else { return };
        let mut board = Board::new(&Game::new(rules));
        let (opening, moves) = self.moves.split_at(self.moves.len() - self.searches.len());
        for &point in opening {
            board.play(board.cell(point));
        }
        let targets = self.targets(moves, hindsight);
        for ((&(points, best), &played), target) in self.searches.iter().zip(moves).zip(targets) {
            let win_in = Score(points).win_in();
            let loss_in = Score(points).loss_in();
            let is_obvious = board.threats(!board.to_move()).has(Threat::Five)
                || win_in.is_some_and(|plies| plies <= 3);
            if !is_obvious {
                let target = win_in.is_none_or(|plies| plies > 5).then_some(target);
                let best = loss_in.is_none_or(|plies| plies > 6).then(|| board.cell(best));
                learn(&mut board, Example { target, best });
            }
            board.play(board.cell(played));
        }
    }

    /// Returns a target for each move after the opening. A target blends the scores from there on,
    /// as far as the first move that the search did not choose.
    fn targets(&self, moves: &[Point], hindsight: f32) -> Vec<f32> {
        let mut targets = vec![0.0; moves.len()];
        for (index, &(points, best)) in self.searches.iter().enumerate().rev() {
            let score = Score(points);
            let mut target = score.logistic(SCALE);
            if let Some(opponents_target) = targets.get(index + 1)
                && moves[index] == best
                && !score.is_decisive()
            {
                target += hindsight * (1.0 - opponents_target - target);
            }
            targets[index] = target;
        }
        targets
    }
}
