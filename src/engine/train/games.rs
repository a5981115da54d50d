//! A self-play game as it is stored, and the lessons that it holds.

use serde::{Deserialize, Serialize};

use crate::engine::score::{SCALE, Score};
use crate::engine::selfplay::SelfPlayed;
use crate::rules::{Game, Point, Rule, Rules, Size};

/// How much of a position's target comes from what followed, and not from its own search.
const HINDSIGHT: f32 = 0.7;

/// One line of a file of training games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrainingGame {
    rule: Rule,
    size: Size,
    moves: Vec<Point>,
    /// The search's score and choice before each of the last moves.
    thoughts: Vec<(i32, Point)>,
}

/// What one position teaches.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub score: Score,
    pub best: Point,
    /// The result that the side to move should expect.
    pub target: f32,
}

impl TrainingGame {
    pub fn new(played: &SelfPlayed) -> Self {
        Self {
            rule: played.game.rules().rule(),
            size: played.game.size(),
            moves: played.game.stones().map(|(point, _)| point).collect(),
            thoughts: played.thoughts.iter().map(|t| (t.score.points(), t.best)).collect(),
        }
    }

    /// Whether the moves are a legal game, as a file need not hold one.
    pub fn is_sound(&self) -> bool {
        let is_legal = |mut game: Game| self.moves.iter().all(|&point| game.play(point).is_ok());
        self.thoughts.len() <= self.moves.len()
            && self.thoughts.iter().all(|&(_, best)| self.size.contains(best))
            && self.rules().map(Game::new).is_some_and(is_legal)
    }

    pub(super) fn rules(&self) -> Option<Rules> {
        Rules::new(self.size, 5, self.rule).ok()
    }

    /// The moves of the opening, and those that follow it.
    pub(super) fn moves(&self) -> (&[Point], &[Point]) {
        self.moves.split_at(self.moves.len() - self.thoughts.len())
    }

    /// One for each move after the opening. A target blends the scores from there on, as far as
    /// the first move that the search did not choose.
    pub(super) fn lessons(&self) -> Vec<Lesson> {
        let mut next: Option<f32> = None;
        let mut lessons: Vec<Lesson> = (self.thoughts.iter().zip(self.moves().1).rev())
            .map(|(&(points, best), &played)| {
                let score = Score(points);
                let later = next.filter(|_| played == best && !score.is_decisive());
                let own = score.logistic(SCALE);
                let target = later.map_or(own, |next| own + HINDSIGHT * (1.0 - next - own));
                next = Some(target);
                Lesson { score, best, target }
            })
            .collect();
        lessons.reverse();
        lessons
    }
}
