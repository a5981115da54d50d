//! Opening a game from a file or the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::{Need, run_errand};
use crate::app::board::Board;
use crate::app::input::{Input, Pending};
use crate::app::language::{Words, t};
use crate::app::notice::Notices;
use crate::app::{clipboard, phrases, screens};
use crate::gomocup::Who;
use crate::record::{self, Defaults, Opened, ReadError};
use crate::rules::ByColor;

pub(super) fn open_file(world: &mut World, path: PathBuf) {
    open(world, phrases::file_name(&path), move || record::read_file(&path, Defaults::default()));
}

pub fn open_dropped(world: &mut World) {
    let is_drop = |input: &mut Input| matches!(input, Input::Dropped(_));
    if let Some(Input::Dropped(path)) = world.resource_mut::<Pending>().0.take_if(is_drop) {
        open_file(world, path);
    }
}

/// Opens the game on the clipboard, or the file that it names. Bare moves go on the board in use.
pub fn paste(world: &mut World) {
    let text = clipboard::read(world);
    if Path::new(text.trim()).is_file() {
        return open_file(world, text.trim().into());
    }
    let rules = world.resource::<Board>().rules();
    let in_use = Defaults { rule: Some(rules.rule()), size: Some(rules.size()) };
    let words = world.resource::<Words>();
    let name = t!(words, "clipboard");
    open(world, name, move || {
        let read = |defaults| record::read_bytes(text.as_bytes(), None, defaults);
        let fitting = read(in_use).ok().filter(|opened| opened.warnings.is_empty());
        fitting.map_or_else(|| read(Defaults::default()), Ok)
    });
}

/// `file` is what to call the source in a message.
fn open(
    world: &mut World,
    file: String,
    read: impl FnOnce() -> Result<Opened, ReadError> + Send + 'static,
) {
    run_errand(world, Need::Reading, read, |world, opened| match opened {
        Ok(opened) => show(world, opened, default()),
        Err(error) => {
            let words = world.resource::<Words>();
            let cause = phrases::read_error(words, &error);
            let text = t!(words, "cannot-open", file = file, cause = cause);
            world.resource_mut::<Notices>().alert(text);
        }
    });
}

/// Puts a file's first game on the table: to play on if seats are given, or if it is one of ours
/// that was not finished, and otherwise to replay.
pub fn show(world: &mut World, opened: Opened, seats: ByColor<Option<Who>>) {
    let Opened { mut games, warnings } = opened;
    let is_ours = games[0].info.id.is_some() && games[0].leaf_count() == 1;
    // The file stays as it is: what happens from here is a game of its own.
    games.iter_mut().for_each(|game| game.info.id = None);
    let board = Board::replay(Arc::from(games), 0);
    let has_seats = seats.black.is_some() || seats.white.is_some();
    let board = if (has_seats || is_ours) && board.finish().is_none() {
        let named = Board::seats_of(board.info());
        let seats = ByColor::from_fn(|side| seats[side].clone().unwrap_or(named[side].clone()));
        Board::resume(board.record().clone(), seats)
    } else {
        board
    };
    screens::play(world, board);
    if !warnings.is_empty() {
        let words = world.resource::<Words>();
        let lines: Vec<String> = warnings.iter().map(|w| phrases::warning(words, w)).collect();
        world.resource_mut::<Notices>().alert(lines.join("\n"));
    }
}
