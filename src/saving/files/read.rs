//! The job that reads games from a file or a text, and the dialog that shows its progress.

use std::cell::Cell;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_disk as disk;
use wuzi_engine::Stop;
use wuzi_record::ReadError;
use wuzi_rules::Rules;
use wuzi_study as study;
use wuzi_study::{FileSnapshot, FileSource, GameFile};
use wuzi_words::t;

use crate::platform::job::{Job, Request, Workers};
use crate::ui::navigation::{Go, Overlay};
use crate::ui::sizes::font;
use crate::ui::{AddViews, Dialog, Ui, cancel_button};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReadJob>().add_dialog(progress_dialog);
}

/// A file of at most this many bytes is read before its progress could be seen.
const LARGE_FILE: u64 = 1 << 20;
const DIALOG_WIDTH: f32 = 460.0;

/// The read that is under way, or that ended last.
#[derive(Resource, Default)]
struct ReadJob {
    job: Job<Read, ()>,
    /// What to call the source in a message.
    name: String,
    purpose: ReadPurpose,
    /// The percentage that has been read, while the dialog shows it.
    progress: Option<u8>,
}

/// What becomes of the games once they have been read.
#[derive(Clone, Copy, Default)]
pub(super) enum ReadPurpose {
    /// They are put on the board.
    #[default]
    Open,
    /// They are merged into the study.
    Merge,
    /// They take the place of the open file that has this id, and get its edits.
    Replace(Option<u64>),
}

/// A read that has ended.
pub(super) struct FinishedRead {
    /// What to call the source in a message.
    pub name: String,
    pub purpose: ReadPurpose,
    pub result: Result<GameFile, ReadError>,
}

/// Starts reads, and follows them. There is one at a time.
#[derive(SystemParam)]
pub(super) struct FileLoader<'w, 's> {
    current: ResMut<'w, ReadJob>,
    workers: Res<'w, Workers>,
    commands: Commands<'w, 's>,
}

impl FileLoader<'_, '_> {
    /// Starts a read, in the place of any other. A large file gets a dialog with its progress.
    pub fn start(&mut self, name: String, read: Read, purpose: ReadPurpose) {
        if read.is_large() {
            self.current.progress = Some(0);
            self.commands.trigger(Go::Over(Overlay::Reading));
        }
        self.current.name = name;
        self.current.purpose = purpose;
        self.current.job.start((), read, &self.workers);
    }

    /// Keeps the progress up to date, and returns the read if it has just ended.
    pub fn poll(&mut self, overlay: Overlay) -> Option<FinishedRead> {
        let current = &mut *self.current;
        // The player cancels a read by closing its dialog.
        if current.progress.is_some() && overlay != Overlay::Reading {
            current.progress = None;
            current.job.cancel();
        }
        let result = match current.job.answer(()) {
            Some(Report::Progress(percent)) => {
                if let Some(shown) = &mut current.progress {
                    *shown = percent;
                }
                return None;
            }
            Some(Report::Done(result)) => Some(result),
            None if current.job.has_failed(()) => None,
            None => return None,
        };
        if current.progress.is_some() {
            current.progress = None;
            self.commands.trigger(Go::CLOSE);
        }
        Some(FinishedRead { result: result?, name: current.name.clone(), purpose: current.purpose })
    }
}

/// The request to read games.
pub(super) enum Read {
    /// Reads a file from the disk.
    File(FileSource),
    /// Reads again the bytes that a file had when it was opened.
    Snapshot(FileSnapshot),
    /// Reads a pasted text, with the rules to assume if it names none.
    Text(String, Rules),
}

impl Read {
    fn is_large(&self) -> bool {
        match self {
            Self::File(source) => {
                disk::metadata(&source.path).is_ok_and(|metadata| metadata.length > LARGE_FILE)
            }
            Self::Snapshot(snapshot) => snapshot.bytes.len() as u64 > LARGE_FILE,
            Self::Text(..) => false,
        }
    }
}

/// An answer to [`Read`].
pub(super) enum Report {
    /// This percentage has been read.
    Progress(u8),
    Done(Result<GameFile, ReadError>),
}

impl Request for Read {
    type Answer = Report;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Report)) {
        let reported = Cell::new(None);
        let progress = |fraction: f32| {
            let percent = (100.0 * fraction) as u8;
            if reported.get() != Some(percent) {
                reported.set(Some(percent));
                answer(Report::Progress(percent));
            }
            !stop.is_stopped()
        };
        let result = match self {
            Self::File(source) => source.read(Some(&progress)),
            Self::Snapshot(snapshot) => snapshot.games(Some(&progress)),
            Self::Text(text, rules) => study::read_pasted(&text, rules),
        };
        answer(Report::Done(result));
    }
}

fn progress_dialog(ui: &Ui) -> Option<Dialog> {
    if ui.navigation().overlay != Overlay::Reading {
        return None;
    }
    let ReadJob { name, progress, .. } = ui.get::<ReadJob>();
    let fraction = f32::from(progress.unwrap_or(100)) / 100.0;
    let content = vec![
        ui.text(t!(ui, "reading", file = name), font::BODY),
        ui.progress(fraction),
        cancel_button(ui),
    ];
    Some(Dialog { width: DIALOG_WIDTH, content })
}
