//! Decides whether a file that has been opened is played on or replayed.

use wuzi_play::{LiveGame, Who};
use wuzi_rules::ByColor;

use crate::{GameFile, Replay};

/// The game that goes on the board when a file is opened.
pub enum FirstGame {
    ToPlay(Box<LiveGame>),
    ToReplay(Box<Replay>),
}

/// Opens a file's chosen game. An unfinished one is played on if seats are given, or if it was
/// played in Wuzi.
pub fn first_game(mut file: GameFile, seats: ByColor<Option<Who>>) -> FirstGame {
    let index = file.chosen.filter(|&index| index < file.games.len()).unwrap_or(0);
    let game = &file.games[index];
    let is_ours = game.info.id.is_some() && game.leaf_count() == 1;
    if (is_ours || seats != ByColor::default()) && game.result().is_none() {
        let named = |color| Who::named_in(&game.info.players[color]);
        let seats = ByColor::from_fn(|color| seats[color].clone().unwrap_or(named(color)));
        let mut record = file.games.swap_remove(index).with_rule_stated();
        // The file stays as it is: what happens from here is a game of its own.
        record.info.id = None;
        return FirstGame::ToPlay(LiveGame::resume(record, seats).into());
    }
    FirstGame::ToReplay(Replay::from_file(GameFile { chosen: Some(index), ..file }).into())
}
