//! Saving the game on the board: as a record, as a picture, or to the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use wuzi_disk as disk;
use wuzi_engine::Stop;
use wuzi_picture::{Figure, PictureFormat};
use wuzi_record as record;
use wuzi_record::{Encoding, Format, Loss, Record, Save, WriteError};
use wuzi_study as study;
use wuzi_study::{PendingSave, Replay};
use wuzi_words::{Language, Words, t};

use super::{AskForPath, Quit, UsePath};
use crate::game::board::Board;
use crate::platform::IS_BROWSER;
use crate::platform::clipboard::{Clipboard, Copied};
use crate::platform::job::{Job, Request, Workers};
use crate::text;
use crate::ui::language::Wording;
use crate::ui::navigation::Purpose;
use crate::ui::notice::Notices;

/// Copies the moves up to the position shown.
#[derive(Event, Clone)]
pub struct CopyMoves;

/// Saves a study to its own file. For anything else, a file is asked for.
#[derive(Event, Clone)]
pub struct SaveStudy;

#[derive(Event, Clone)]
pub struct SavePicture(pub PathBuf, pub Figure, pub PictureFormat);

/// The player has agreed to what this save loses.
#[derive(Event, Clone)]
pub(super) struct WriteOver(Arc<Save>, Saving);

/// What a save is of.
#[derive(Clone, Default)]
struct Saving {
    path: PathBuf,
    /// The game on the board, unless it is a picture.
    game: Option<Record>,
    receipt: Option<PendingSave>,
    /// The player knows of its losses.
    is_agreed: bool,
}

/// Quitting waits for them.
#[derive(Resource, Default)]
pub(super) struct Saves {
    jobs: Vec<(Saving, Job<Write, ()>)>,
    /// The game that was last written.
    written: Option<Record>,
    is_quit_held: bool,
}

impl Saves {
    pub fn has_copy_of(&self, game: &Record) -> bool {
        self.written.as_ref().is_some_and(|own| own.main_moves().eq(game.main_moves()))
    }

    /// Whether a save is under way. If so, the window quits once it has gone well.
    pub fn hold_quit(&mut self) -> bool {
        self.is_quit_held = !self.jobs.is_empty();
        self.is_quit_held
    }

    fn start(&mut self, saving: Saving, write: Write, workers: &Workers) {
        self.jobs.push_mut((saving, Job::default())).1.start((), write, workers);
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.jobs.iter_mut().for_each(|(_, job)| job.wait());
    }
}

enum Write {
    Games {
        path: PathBuf,
        /// With the place of the one that is shown.
        games: (Vec<Record>, usize),
        /// That of any review's comments.
        language: Language,
        /// That of the file which is there, if it is known.
        encoding: Option<Encoding>,
        /// Whatever that file has, and these games do not, was deleted on purpose.
        is_own_file: bool,
    },
    Agreed(Arc<Save>),
    Picture(SavePicture),
}

enum Outcome {
    Written(Vec<Loss>),
    /// It would write over a file and lose something.
    ToBeAsked(Save),
}

impl Request for Write {
    type Answer = Result<Outcome, WriteError>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        answer(self.carry_out());
    }
}

impl Write {
    fn carry_out(self) -> Result<Outcome, WriteError> {
        match self {
            Self::Games { path, games, language, encoding, is_own_file } => {
                let words = Words::new(language);
                let games = study::games_to_write(&path, games, |it| {
                    text::put_review_in_comments(&words, it)
                });
                let mut save = Save::prepare(&path, &games, encoding)?;
                // Our games note the time of each move, but without a clock their players never saw that.
                if games.iter().all(|game| game.info.id.is_some() && game.info.clock.is_none()) {
                    save.losses.retain(|&loss| loss != Loss::Times);
                }
                save.losses.retain(|loss| !(is_own_file && matches!(loss, Loss::Replaced(_))));
                if save.replaces && !save.losses.is_empty() {
                    return Ok(Outcome::ToBeAsked(save));
                }
                save.commit().map(|()| Outcome::Written(save.losses))
            }
            Self::Agreed(save) => save.commit().map(|()| Outcome::Written(save.losses.clone())),
            Self::Picture(SavePicture(path, figure, format)) => {
                disk::write_atomically(&path, &figure.encode(format)?)?;
                Ok(Outcome::Written(Vec::new()))
            }
        }
    }
}

pub(super) fn save_file(
    chosen: On<UsePath>,
    mut saves: ResMut<Saves>,
    (board, words, workers): (Res<Board>, Res<Wording>, Res<Workers>),
) {
    let (UsePath(Purpose::Save, path), replay) = (chosen.clone(), board.replay()) else { return };
    let (game, receipt) =
        (Some(board.record().clone()), board.work().and_then(Replay::pending_save));
    // The other games of an open file go with it, in case this is that file.
    let games = replay.map_or_else(|| (vec![board.record().clone()], 0), Replay::all_games);
    let encoding = replay.and_then(Replay::snapshot).and_then(|read| read.encoding_of(&path));
    let is_own_file = receipt.as_ref().is_some_and(|receipt| receipt.owns(&path));
    let saving = Saving { path: path.clone(), game, receipt, is_agreed: false };
    saves.start(
        saving,
        Write::Games { path, games, language: words.language, encoding, is_own_file },
        &workers,
    );
}

pub(super) fn save_study(_: On<SaveStudy>, board: Res<Board>, mut commands: Commands) {
    match board.study().and_then(Replay::path).filter(|path| study::can_hold_study(path)) {
        Some(path) => commands.trigger(UsePath(Purpose::Save, path)),
        None => commands.trigger(AskForPath(Purpose::Save)),
    }
}

pub(super) fn save_picture(
    asked: On<SavePicture>,
    mut saves: ResMut<Saves>,
    workers: Res<Workers>,
) {
    let saving = Saving { path: asked.0.clone(), ..default() };
    saves.start(saving, Write::Picture(asked.clone()), &workers);
}

pub(super) fn write_over(agreed: On<WriteOver>, mut saves: ResMut<Saves>, workers: Res<Workers>) {
    let WriteOver(save, saving) = agreed.event().clone();
    saves.start(Saving { is_agreed: true, ..saving }, Write::Agreed(save), &workers);
}

pub(super) fn hear_saves(
    (saves, mut notices): (ResMut<Saves>, ResMut<Notices>),
    words: Res<Wording>,
    mut commands: Commands,
) {
    let Saves { jobs, written, is_quit_held } = saves.into_inner();
    for (saving, job) in jobs.iter_mut() {
        let file = &text::file_name(&saving.path)[..];
        match job.answer(()) {
            Some(Ok(Outcome::Written(losses))) => {
                match &saving.receipt {
                    Some(receipt) if IS_BROWSER => receipt.mark_downloaded(&saving.path, &losses),
                    Some(receipt) => receipt.mark_saved(&saving.path, &losses),
                    None => {}
                }
                *written = saving.game.clone().or(written.take());
                let (whole, in_part) = if IS_BROWSER {
                    ("note-download", "download-without")
                } else {
                    ("note-saved", "saved-without")
                };
                if losses.is_empty() || saving.is_agreed {
                    notices.tell(t!(words, whole, file = file));
                } else {
                    let losses = text::losses(&words, &losses);
                    notices.alert(t!(words, in_part, file = file, losses = losses));
                }
            }
            Some(Ok(Outcome::ToBeAsked(save))) => {
                let text = t!(
                    words,
                    "would-lose",
                    file = file,
                    losses = text::losses(&words, &save.losses)
                );
                let answers = [
                    ("save-as", AskForPath(Purpose::Save).into()),
                    ("write-over", WriteOver(save.into(), saving.clone()).into()),
                    ("cancel", default()),
                ];
                notices.ask(text, answers);
            }
            Some(Err(error)) => {
                let cause = text::write_error(&words, &error);
                notices.alert(t!(words, "cannot-save", file = file, cause = cause));
            }
            None => {}
        }
    }
    jobs.retain(|(_, job)| job.is_busy());
    if jobs.is_empty() && std::mem::take(is_quit_held) && notices.alerts.is_empty() {
        commands.trigger(Quit::IfAllIsSaved);
    }
}

pub(super) fn copy_moves(
    _: On<CopyMoves>,
    (mut clipboard, mut notices): (Clipboard, ResMut<Notices>),
    (board, words): (Res<Board>, Res<Wording>),
    mut commands: Commands,
) {
    match record::write(&[Record::from_game(board.game())], Format::Text) {
        Ok(written) => {
            let text = String::from_utf8_lossy(&written.bytes).trim().to_owned();
            clipboard.copy(text, &mut commands);
        }
        Err(error) => notices.tell(text::write_error(&words, &error)),
    }
}

pub(super) fn tell_if_copied(
    copied: On<Copied>,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
) {
    notices.tell(if copied.0 { t!(words, "note-copied") } else { t!(words, "note-not-copied") });
}
