//! A player's results against each level, and the puzzles solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::play::LiveGame;

/// So many wins or losses running bring the offer of another level.
pub const RUN: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Results {
    /// The ids of lessons and puzzles.
    pub solved: BTreeSet<String>,
    /// The oldest first.
    games: Vec<Played>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ended {
    Lost,
    Drawn,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    /// The game's, so that one that is undone and finished again counts once.
    #[serde(default)]
    id: u64,
    level: Level,
    pub result: Ended,
    /// With hints or undo.
    #[serde(default)]
    pub helped: bool,
}

impl Results {
    pub fn against(&self, level: Level) -> impl Iterator<Item = &Played> {
        self.games.iter().filter(move |game| game.level == level)
    }

    /// The level to try after a run of losses to this one, or of wins without help.
    pub fn suggestion(&self, level: Level) -> Option<Level> {
        let run = self.games.last_chunk::<RUN>();
        let run = run.filter(|run| run.iter().all(|game| game.level == level))?;
        if run.iter().all(|game| game.result == Ended::Won && !game.helped) {
            Level::ALL.into_iter().find(|&other| other > level)
        } else if run.iter().all(|game| game.result == Ended::Lost) {
            Level::ALL.into_iter().rfind(|&other| other < level)
        } else {
            None
        }
    }

    /// The id of the game that ended last, if it was against the same level as this one.
    pub fn last_id(&self, game: &LiveGame) -> Option<u64> {
        let last = self.games.last().filter(|last| Some(last.level) == game.opponent_level());
        last.map(|last| last.id)
    }

    /// Follows a game against a level. It counts once: if it is undone and ends again, only a
    /// better result replaces the first.
    pub fn count(&mut self, game: &LiveGame) {
        let (Some(id), Some(level)) = (game.info().id, game.opponent_level()) else { return };
        let earlier = self.games.iter_mut().filter(|played| Some(played.id) == game.former_id());
        earlier.for_each(|played| played.id = id);
        let Some(finish) = game.finish() else { return };
        let result = match finish.winner() {
            None => Ended::Drawn,
            Some(winner) if game.is_human(game.seat_of(winner)) => Ended::Won,
            Some(_) => Ended::Lost,
        };
        let helped = game.info().used_hints || game.info().used_undo;
        if !self.games.iter().any(|played| played.id == id && played.result >= result) {
            self.games.retain(|played| played.id != id);
            self.games.push(Played { id, level, result, helped });
        }
    }
}
