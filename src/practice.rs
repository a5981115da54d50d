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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ended {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    /// The game's, so that one that is undone and finished again counts once.
    id: u64,
    level: Level,
    pub result: Ended,
    /// With hints or undo.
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

    /// Follows a game against a level. It counts once, by its last ending.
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
        let played = Played { id, level, result, helped };
        if !self.games.contains(&played) {
            self.games.retain(|game| game.id != id);
            self.games.push(played);
        }
    }
}
