//! Results against each level, and the puzzles solved, kept in `progress.toml`.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::board::{Board, Mode};
use crate::app::storage::Document;
use crate::engine::Level;
use crate::gomocup::Who;

/// So many wins or losses running bring the offer of another level.
pub const RUN: usize = 3;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The ids of lessons and puzzles.
    pub solved: BTreeSet<String>,
    /// The oldest first.
    games: Vec<Played>,
}

impl Document for Progress {
    const FILE: &'static str = "progress.toml";
    const VERSION: i64 = 1;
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

impl Progress {
    pub fn against(&self, level: Level) -> impl Iterator<Item = &Played> {
        self.games.iter().filter(move |game| game.level == level)
    }

    /// The level to try after a run of losses to this one, or of wins without help.
    pub fn suggestion(&self, level: Level) -> Option<Level> {
        let run = self
            .games
            .last_chunk::<RUN>()
            .filter(|run| run.iter().all(|game| game.level == level))?;
        if run.iter().all(|game| game.result == Ended::Won && !game.helped) {
            Level::ALL.into_iter().find(|&other| other > level)
        } else if run.iter().all(|game| game.result == Ended::Lost) {
            Level::ALL.into_iter().rfind(|&other| other < level)
        } else {
            None
        }
    }
}

/// The level that a lone player faces.
pub fn opponent_level(board: &Board) -> Option<Level> {
    match board.seats()[!board.lone_human()?] {
        Who::Level(level) => Some(level),
        _ => None,
    }
}

fn result(board: &Board) -> Option<Played> {
    let finish = board.finish().filter(|_| board.mode() == Mode::Play)?;
    let result = match finish.winner() {
        None => Ended::Drawn,
        winner if winner == board.lone_human() => Ended::Won,
        Some(_) => Ended::Lost,
    };
    let helped = board.info().used_hints || board.info().used_undo;
    Some(Played { id: board.info().id?, level: opponent_level(board)?, result, helped })
}

pub(super) fn count_result(mut progress: ResMut<Progress>, board: Res<Board>) {
    if let Some(played) = result(&board).filter(|played| progress.games.last() != Some(played)) {
        progress.games.retain(|game| game.id != played.id);
        progress.games.push(played);
    }
}
