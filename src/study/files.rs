//! Games as a player brings them to the board, and takes them away.

use std::path::Path;

use super::Replay;
use crate::play::{LiveGame, Who};
use crate::record::{self, Defaults, Format, Loss, Opened, ReadError, Record, WriteError};
use crate::rules::{ByColor, Rules};

/// Bare moves go on a board with the rules in use, if they fit it.
pub fn read_pasted(text: &str, in_use: Rules) -> Result<Opened, ReadError> {
    let read = |defaults| record::read_bytes(text.as_bytes(), None, defaults);
    let fitting = read(Defaults { rule: Some(in_use.rule()), size: Some(in_use.size()) });
    fitting
        .ok()
        .filter(|opened| opened.warnings.is_empty())
        .map_or_else(|| read(Defaults::default()), Ok)
}

pub enum FirstGame {
    ToPlay(Box<LiveGame>),
    ToReplay(Box<Replay>),
}

/// A file's first game is played on if seats are given, or if it is one of ours that was not finished.
pub fn first_game(mut games: Vec<Record>, seats: ByColor<Option<Who>>) -> FirstGame {
    let is_ours = games[0].info.id.is_some() && games[0].leaf_count() == 1;
    // The file stays as it is: what happens from here is a game of its own.
    games.iter_mut().for_each(|game| game.info.id = None);
    if (is_ours || seats != ByColor::default()) && games[0].result().is_none() {
        let named = |color| Who::named_in(&games[0].info.players[color]);
        let seats = ByColor::from_fn(|color| seats[color].clone().unwrap_or(named(color)));
        return FirstGame::ToPlay(LiveGame::resume(games.swap_remove(0), seats).into());
    }
    FirstGame::ToReplay(Replay::new(games.into(), 0).into())
}

/// Writes a file's games, of which the one at `shown` is on the board, and says what was left out.
///
/// SGF has no place for a review, so `put_in_comments` words it there.
pub fn write_games(
    path: &Path,
    (mut games, shown): (Vec<Record>, usize),
    put_in_comments: impl FnMut(&mut Record),
) -> Result<Vec<Loss>, WriteError> {
    match Format::from_path(path) {
        Some(Format::Sgf) => games.iter_mut().for_each(put_in_comments),
        // The other formats hold only the first.
        _ => games.swap(0, shown),
    }
    let mut losses = record::write_file(path, &games)?;
    // Our games note the time of each move, but without a clock their players never saw that.
    if games.iter().all(|game| game.info.id.is_some() && game.info.clock.is_none()) {
        losses.retain(|&loss| loss != Loss::Times);
    }
    Ok(losses)
}
