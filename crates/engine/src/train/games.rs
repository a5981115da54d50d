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
    /// The result that the side to move should expect. None if a win can be read off the board.
    pub target: Option<f32>,
    /// The search's choice. None if every move loses soon.
    pub best: Option<Cell>,
}

impl TrainingGame {
    pub fn new(played: &SelfPlayed) -> Self {
        Self {
            rule: played.game.rules().rule(),
            size: played.game.size(),
            moves: played.game.stones().map(|(point, _)| point).collect(),
            searches: played.searches.iter().map(|t| (t.score.points(), t.best)).collect(),
        }
    }

    /// Whether the moves are a legal game. A file may hold anything.
    pub fn is_sound(&self) -> bool {
        let is_legal = |mut game: Game| self.moves.iter().all(|&point| game.play(point).is_ok());
        self.searches.len() <= self.moves.len()
            && self.searches.iter().all(|&(_, best)| self.size.contains(best))
            && self.rules().map(Game::new).is_some_and(is_legal)
    }

    pub fn rules(&self) -> Option<Rules> {
        Rules::new(self.size, 5, self.rule).ok()
    }

    /// Goes through the positions that a search would have to judge. The game must be sound.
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
        opening.iter().for_each(|&point| board.play(board.cell(point)));
        let targets = self.targets(moves, hindsight);
        for ((&(points, best), &played), target) in self.searches.iter().zip(moves).zip(targets) {
            let (win_in, loss_in) = (Score(points).win_in(), Score(points).loss_in());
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

    /// One for each move after the opening. A target blends the scores from there on, as far as
    /// the first move that the search did not choose.
    fn targets(&self, moves: &[Point], hindsight: f32) -> Vec<f32> {
        let (mut targets, mut next) = (vec![0.0; moves.len()], None);
        for (index, &(points, best)) in self.searches.iter().enumerate().rev() {
            let later = next.filter(|_| moves[index] == best && !Score(points).is_decisive());
            let own = Score(points).logistic(SCALE);
            targets[index] = later.map_or(own, |next: f32| own + hindsight * (1.0 - next - own));
            next = Some(targets[index]);
        }
        targets
    }
}
