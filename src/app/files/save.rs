//! Saving the game on the board: as a record, as a picture, or to the clipboard.

use std::path::PathBuf;

use bevy::prelude::*;

use super::UsePath;
use crate::app::board::Board;
use crate::app::job::{Job, Request, Workers};
use crate::app::language::Wording;
use crate::app::navigation::Purpose;
use crate::app::notice::Notices;
use crate::app::platform::clipboard::Clipboard;
use crate::app::settings::Settings;
use crate::engine::Stop;
use crate::picture::{Diagram, Theme};
use crate::record::{self, Format, Loss, Record, WriteError};
use crate::study;
use crate::text::{self, Language, Words, t};

/// Copies the moves up to the position shown.
#[derive(Event, Clone)]
pub struct CopyMoves;

/// Each with its file's name. Quitting waits for them.
#[derive(Resource, Default)]
pub(super) struct Saves(Vec<(String, Job<Save, ()>)>);

impl Drop for Saves {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|(_, job)| job.wait());
    }
}

enum Save {
    /// With the place of the one that is shown, and the language of any review's comments.
    Games(PathBuf, (Vec<Record>, usize), Language),
    Picture(PathBuf, Diagram, Theme),
}

impl Request for Save {
    type Answer = Result<Vec<Loss>, WriteError>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        answer(match self {
            Self::Games(path, games, language) => {
                let words = Words::new(language);
                study::write_games(&path, games, |game| text::put_review_in_comments(&words, game))
            }
            Self::Picture(path, diagram, theme) => {
                let written =
                    diagram.png(theme).and_then(|png| record::write_atomically(&path, &png));
                written.map(|()| Vec::new()).map_err(WriteError::from)
            }
        });
    }
}

pub(super) fn save_file(
    chosen: On<UsePath>,
    mut saves: ResMut<Saves>,
    (board, settings, words, workers): (Res<Board>, Res<Settings>, Res<Wording>, Res<Workers>),
) {
    let (UsePath(purpose, path), game) = (chosen.clone(), board.game());
    let name = text::file_name(&path);
    let save = match (purpose, board.replay()) {
        (Purpose::Open | Purpose::Engine, _) => return,
        (Purpose::Picture, _) => {
            Save::Picture(path, Diagram::of(game).with_numbers(game), settings.theme)
        }
        (Purpose::Save, None) => {
            Save::Games(path, (vec![board.record().clone()], 0), words.language)
        }
        // The other games of an open file go with it, in case this is that file.
        (Purpose::Save, Some(replay)) => Save::Games(path, replay.all_games(), words.language),
    };
    saves.0.push_mut((name, Job::default())).1.start((), save, &workers);
}

pub(super) fn hear_saves(
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
) {
    for (file, job) in &mut saves.0 {
        let file = file.as_str();
        match job.answer(()) {
            Some(Ok(losses)) if losses.is_empty() => {
                notices.tell(t!(words, "note-saved", file = file))
            }
            Some(Ok(losses)) => {
                let losses = text::losses(&words, &losses);
                notices.alert(t!(words, "saved-without", file = file, losses = losses));
            }
            Some(Err(error)) => {
                let cause = text::write_error(&words, &error);
                notices.alert(t!(words, "cannot-save", file = file, cause = cause));
            }
            None => {}
        }
    }
    saves.0.retain(|(_, job)| job.is_busy());
}

pub(super) fn copy_moves(
    _: On<CopyMoves>,
    (mut clipboard, mut notices): (Clipboard, ResMut<Notices>),
    (board, words): (Res<Board>, Res<Wording>),
) {
    let written = record::write(&[Record::from_game(board.game())], Format::Text);
    let text = written.map(|written| String::from_utf8_lossy(&written.bytes).trim().to_owned());
    notices.tell(match text.map(|text| clipboard.write(text)) {
        Ok(true) => t!(words, "note-copied"),
        Ok(false) => t!(words, "note-not-copied"),
        Err(error) => text::write_error(&words, &error),
    });
}
