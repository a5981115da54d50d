//! A drill as it is stored.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Game, Point};

use super::GameKind;
use crate::{Puzzle, PuzzleKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Drill(pub Puzzle);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Stored {
    task: String,
    kind: GameKind,
    black: String,
    white: String,
    to_move: Color,
    solution: String,
}

impl From<Drill> for Stored {
    fn from(Drill(puzzle): Drill) -> Self {
        let game = puzzle.game();
        // The file's reader ignores letter case, and gives lower case.
        let names = |points: &[Point]| game.size().point_names(points).to_lowercase();
        let [black, white] = Color::BOTH.map(|color| {
            names(&Vec::from_iter(game.stones().filter(|it| it.1 == color).map(|it| it.0)))
        });
        let (task, solution) = (puzzle.kind().name().into(), names(puzzle.solution()));
        Self { task, kind: GameKind(game.rules()), black, white, to_move: game.to_move(), solution }
    }
}

impl TryFrom<Stored> for Drill {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        stored.puzzle().filter(Puzzle::is_playable).map(Self).ok_or("expected a legal position")
    }
}

impl Stored {
    fn puzzle(&self) -> Option<Puzzle> {
        let GameKind(rules) = self.kind;
        let points = |names: &str| -> Option<Vec<Point>> {
            names.split_whitespace().map(|name| rules.size().parse_point(name).ok()).collect()
        };
        let black = points(&self.black)?.into_iter().map(|point| (point, Color::Black));
        let white = points(&self.white)?.into_iter().map(|point| (point, Color::White));
        let game = Game::with_setup(rules, black.chain(white), self.to_move).ok()?;
        Some(Puzzle::new(PuzzleKind::named(&self.task)?, game, points(&self.solution)?))
    }
}
