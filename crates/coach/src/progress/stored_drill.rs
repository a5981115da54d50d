//! A drill as it is stored.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Point};

use super::GameKind;
use crate::exercises::{parse_points, parse_position, stones_of};
use crate::{Puzzle, PuzzleKind};

/// A puzzle from one of the player's games, which is stored as the names of its points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub(super) struct StoredDrill {
    pub puzzle: Puzzle,
}

/// A drill's fields in the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Fields {
    task: String,
    kind: GameKind,
    black: String,
    white: String,
    to_move: Color,
    solution: String,
}

impl From<StoredDrill> for Fields {
    fn from(StoredDrill { puzzle }: StoredDrill) -> Self {
        let game = puzzle.game();
        // The file's reader ignores letter case, and gives lower case.
        let names = |points: &[Point]| game.size().point_names(points).to_lowercase();
        Self {
            task: puzzle.kind().name().into(),
            kind: GameKind(game.rules()),
            black: names(&stones_of(&game, Color::Black)),
            white: names(&stones_of(&game, Color::White)),
            to_move: game.to_move(),
            solution: names(puzzle.solution()),
        }
    }
}

impl TryFrom<Fields> for StoredDrill {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let puzzle =
            fields.puzzle().filter(Puzzle::is_playable).ok_or("expected a legal position")?;
        Ok(Self { puzzle })
    }
}

impl Fields {
    fn puzzle(&self) -> Option<Puzzle> {
        let GameKind(rules) = self.kind;
        let game = parse_position(rules, &self.black, &self.white, self.to_move)?;
        let solution = parse_points(rules.size(), &self.solution)?;
        Some(Puzzle::new(PuzzleKind::named(&self.task)?, game, solution))
    }
}
