//! Saving the game on the table: as a record, as a picture, or to the clipboard.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{Need, run_errand};
use crate::app::art::Diagram;
use crate::app::board::Board;
use crate::app::clipboard;
use crate::app::language::{Words, t};
use crate::app::notice::Notices;
use crate::app::phrases::{self, Coach};
use crate::app::settings::Settings;
use crate::coach::explain;
use crate::record::{self, Format, Loss, NodeId, Record, WriteError};
use crate::rules::Game;

pub(super) fn save_game(world: &mut World, path: PathBuf) {
    let (board, is_sgf) =
        (world.resource::<Board>(), Format::from_path(&path) == Some(Format::Sgf));
    // The other games of an open file go with it, in case this is that file.
    let (games, index) = board.file();
    let mut games = games.to_vec();
    games.splice(*index..games.len().min(index + 1), [board.record().clone()]);
    if !is_sgf {
        games.swap(0, *index);
    }
    let words = Words::new(world.resource::<Words>().language);
    save(world, path, move |path| {
        if is_sgf {
            games.iter_mut().for_each(|game| put_review_in_comments(&words, game));
        }
        let mut losses = record::write_file(path, &games)?;
        // Our games note the time of each move, but without a clock their players never saw that.
        if games.iter().all(|game| game.info.id.is_some() && game.info.clock.is_none()) {
            losses.retain(|&loss| loss != Loss::Times);
        }
        Ok(losses)
    });
}

pub(super) fn save_picture(world: &mut World, path: PathBuf) {
    let game = world.resource::<Board>().game();
    let (diagram, theme) =
        (Diagram::of(game).with_numbers(game), world.resource::<Settings>().theme);
    save(world, path, move |path| {
        record::write_atomically(path, &diagram.png(theme)?)?;
        Ok(Vec::new())
    });
}

fn save(
    world: &mut World,
    path: PathBuf,
    write: impl FnOnce(&Path) -> Result<Vec<Loss>, WriteError> + Send + 'static,
) {
    let file = phrases::file_name(&path);
    run_errand(
        world,
        Need::Writing,
        move || write(&path),
        |world, written| {
            let words = world.resource::<Words>();
            let alert = match written {
                Ok(losses) if losses.is_empty() => {
                    let note = t!(words, "note-saved", file = file);
                    return world.resource_mut::<Notices>().tell(note);
                }
                Ok(losses) => {
                    t!(
                        words,
                        "saved-without",
                        file = file,
                        losses = phrases::losses(words, &losses)
                    )
                }
                Err(error) => {
                    t!(
                        words,
                        "cannot-save",
                        file = file,
                        cause = phrases::write_error(words, &error)
                    )
                }
            };
            world.resource_mut::<Notices>().alert(alert);
        },
    );
}

/// SGF has no place for a review but the comments.
fn put_review_in_comments(words: &Words, record: &mut Record) {
    let (coach, mut game) = (Coach::new(words, record.rules()), Game::new(record.rules()));
    for id in record.line_from(NodeId::ROOT).collect::<Vec<_>>() {
        let node = record.node(id).clone();
        if let (Some(played), Some(review)) = (node.played(), &node.notes().review) {
            let notes = record.notes_mut(id);
            let remark = coach.annotation(played, review, explain(&game, played, review));
            notes.comment = format!("{}\n{remark}", notes.comment).trim().into();
            notes.review = None;
        }
        if node.apply(&mut game).is_err() {
            break;
        }
    }
}

/// Copies the moves up to the position shown.
pub fn copy_moves(world: &mut World) {
    let written =
        record::write(&[Record::from_game(world.resource::<Board>().game())], Format::Text);
    let words = world.resource::<Words>();
    let (copied, failed) = (t!(words, "note-copied"), t!(words, "note-not-copied"));
    let note = match written {
        Err(error) => phrases::write_error(words, &error),
        Ok(written) => {
            let text = String::from_utf8_lossy(&written.bytes).trim().to_owned();
            if clipboard::write(world, text) { copied } else { failed }
        }
    };
    world.resource_mut::<Notices>().tell(note);
}
