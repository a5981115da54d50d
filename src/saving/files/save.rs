//! Saving the game on the board, as a record or as a picture.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use wuzi_picture::{Figure, PictureFormat};
use wuzi_record::{Loss, Record, Save};
use wuzi_study as study;
use wuzi_study::{PendingSave, Replay};
use wuzi_words::{Words, t};

use super::write::{Write, WriteGames, WriteOutcome};
use super::{AskForPath, FileSystems, Quit, UsePath};
use crate::game::board::Board;
use crate::platform::IS_BROWSER;
use crate::platform::job::{Job, Workers};
use crate::schedule::Step;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::navigation::FilePurpose;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saves>()
        .add_observer(save_study)
        .add_observer(save_games)
        .add_observer(save_picture)
        .add_observer(overwrite)
        .add_systems(Step, finish_saves.in_set(FileSystems::Write));
}

/// Saves a study to its own file. For anything else, a file is asked for.
#[derive(Event, Clone)]
pub struct SaveStudy;

/// Saves a figure to this path, in this format.
#[derive(Event, Clone)]
pub struct SavePicture(pub PathBuf, pub Figure, pub PictureFormat);

/// Replaces a file, now that the player has agreed to what that loses.
#[derive(Event, Clone)]
struct Overwrite {
    save: Arc<Save>,
    details: SaveDetails,
}

/// The saves that are under way. Quitting waits for them.
#[derive(Resource, Default)]
pub(super) struct Saves {
    running: Vec<RunningSave>,
    /// The game that was written last.
    last_written: Option<Record>,
    /// Whether the window is to quit once the saves have gone well.
    is_quit_postponed: bool,
}

/// One save that is under way.
struct RunningSave {
    details: SaveDetails,
    job: Job<Write, ()>,
}

/// What has to be known of a save when it ends.
#[derive(Clone, Default)]
struct SaveDetails {
    path: PathBuf,
    /// The game that was on the board, unless a picture is saved.
    game: Option<Record>,
    /// The handle by which the board's unsaved work is marked as saved.
    pending: Option<PendingSave>,
    /// Whether the player has agreed to what the save loses.
    is_confirmed: bool,
}

impl Saves {
    /// Says whether the game that was written last has this game's moves.
    pub fn has_copy_of(&self, game: &Record) -> bool {
        self.last_written.as_ref().is_some_and(|written| written.main_moves().eq(game.main_moves()))
    }

    /// Says whether a save is under way. If so, the window quits once that has gone well.
    pub fn postpone_quit(&mut self) -> bool {
        self.is_quit_postponed = !self.running.is_empty();
        self.is_quit_postponed
    }

    fn start(&mut self, details: SaveDetails, write: Write, workers: &Workers) {
        let mut job = Job::default();
        job.start((), write, workers);
        self.running.push(RunningSave { details, job });
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        for save in &mut self.running {
            save.job.wait();
        }
    }
}

impl SaveDetails {
    /// Marks the work as saved, and tells the player, with a warning of any losses that are news.
    fn report_written(&self, losses: &[Loss], words: &Words, notices: &mut Notices) {
        match &self.pending {
            Some(pending) if IS_BROWSER => pending.mark_downloaded(&self.path, losses),
            Some(pending) => pending.mark_saved(&self.path, losses),
            None => {}
        }
        let file = text::file_name(&self.path);
        if losses.is_empty() || self.is_confirmed {
            let message = if IS_BROWSER { "note-download" } else { "note-saved" };
            notices.show_note(t!(words, message, file = file));
        } else {
            let message = if IS_BROWSER { "download-without" } else { "saved-without" };
            notices.alert(t!(words, message, file = file, losses = text::losses(words, losses)));
        }
    }

    /// Asks whether to replace a file, although that loses something.
    fn ask_to_overwrite(&self, save: Save, words: &Words, notices: &mut Notices) {
        let file = text::file_name(&self.path);
        let losses = text::losses(words, &save.losses);
        let overwrite = Overwrite { save: Arc::new(save), details: self.clone() };
        let answers = [
            ("save-as", AskForPath(FilePurpose::Save).into()),
            ("write-over", overwrite.into()),
            ("cancel", Intent::default()),
        ];
        notices.ask(t!(words, "would-lose", file = file, losses = losses), answers);
    }
}

fn save_study(_: On<SaveStudy>, board: Res<Board>, mut commands: Commands) {
    match board.study().and_then(Replay::path).filter(|path| study::can_hold_study(path)) {
        Some(path) => commands.trigger(UsePath(FilePurpose::Save, path)),
        None => commands.trigger(AskForPath(FilePurpose::Save)),
    }
}

/// Starts to write the game on the board to a file that has been chosen for it.
fn save_games(
    chosen: On<UsePath>,
    mut saves: ResMut<Saves>,
    board: Res<Board>,
    words: Res<Wording>,
    workers: Res<Workers>,
) {
    let UsePath(FilePurpose::Save, path) = chosen.event() else { return };
    let pending = board.saveable().and_then(Replay::pending_save);
    // The other games of an open file go with this one, in case the path is that file's.
    let (games, shown_index) = match board.replay() {
        Some(replay) => replay.all_games(),
        None => (vec![board.record().clone()], 0),
    };
    let snapshot = board.replay().and_then(Replay::snapshot);
    let write = WriteGames {
        path: path.clone(),
        games,
        shown_index,
        language: words.language,
        encoding: snapshot.and_then(|snapshot| snapshot.encoding_of(path)),
        is_own_file: pending.as_ref().is_some_and(|pending| pending.owns(path)),
    };
    let game = Some(board.record().clone());
    let details = SaveDetails { path: path.clone(), game, pending, is_confirmed: false };
    saves.start(details, Write::Games(write), &workers);
}

fn save_picture(picture: On<SavePicture>, mut saves: ResMut<Saves>, workers: Res<Workers>) {
    let SavePicture(path, ..) = picture.event();
    let details = SaveDetails { path: path.clone(), ..default() };
    saves.start(details, Write::Picture(picture.clone()), &workers);
}

fn overwrite(event: On<Overwrite>, mut saves: ResMut<Saves>, workers: Res<Workers>) {
    let Overwrite { save, details } = event.event().clone();
    saves.start(SaveDetails { is_confirmed: true, ..details }, Write::Confirmed(save), &workers);
}

/// Reports each save that has ended, and then quits if the player has been waiting to.
fn finish_saves(
    saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let saves = saves.into_inner();
    for RunningSave { details, job } in &mut saves.running {
        match job.answer(()) {
            Some(Ok(WriteOutcome::Written(losses))) => {
                details.report_written(&losses, &words, &mut notices);
                if let Some(game) = &details.game {
                    saves.last_written = Some(game.clone());
                }
            }
            Some(Ok(WriteOutcome::NeedsConfirmation(save))) => {
                details.ask_to_overwrite(save, &words, &mut notices);
            }
            Some(Err(error)) => {
                let file = text::file_name(&details.path);
                let cause = text::write_error(&words, &error);
                notices.alert(t!(words, "cannot-save", file = file, cause = cause));
            }
            None => {}
        }
    }
    saves.running.retain(|save| save.job.is_busy());
    if saves.running.is_empty() && saves.is_quit_postponed {
        saves.is_quit_postponed = false;
        if notices.alerts.is_empty() {
            commands.trigger(Quit::IfAllIsSaved);
        }
    }
}
