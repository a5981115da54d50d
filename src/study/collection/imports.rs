//! Importing into the collection, and removing an import, in the background.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::Reader;
use wuzi_store::StoreError;
use wuzi_study::collection::{
    Collection, CollectionError, Import, ImportCounts, ImportNote, ImportOptions,
};
use wuzi_words::t;

use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::saving::files::UsePath;
use crate::schedule::{Step, StepSystems};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Purpose, Screen};
use crate::ui::notice::Notices;

/// The report of an import lists no more than this.
const MOST_NOTES: usize = 5000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Imports>()
        .add_observer(import)
        .add_observer(change_imports)
        .add_systems(Step, run_imports.in_set(StepSystems::Answers));
}

#[derive(Event, Clone)]
pub enum ChangeImports {
    AskToRemove(Import),
    Remove(i64),
    Stop,
}

#[derive(Resource, Default)]
pub struct Imports {
    /// From 0 to 1, while there is work.
    pub progress: Option<f32>,
    /// What came of the last work, and then each game that it skipped.
    pub report: Vec<String>,
    /// How often the collection has been changed.
    pub changes: u64,
    /// Files that are dropped together come one at a time.
    waiting: Vec<PathBuf>,
    job: Job<Write, ()>,
}

/// With the player's folder.
struct Write(PathBuf, Task);

enum Task {
    Import(Vec<PathBuf>),
    Remove(i64),
}

enum Report {
    Progress(f32),
    /// With what became of a collection that could not be read.
    Imported(ImportCounts, Vec<(PathBuf, ImportNote)>, Option<StoreError>),
    Removed(usize),
    Failed(CollectionError),
}

impl Request for Write {
    type Answer = Report;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Report)) {
        let (told, notes) = (Cell::new(0.0), RefCell::new(Vec::new()));
        let progress = |done: f32| {
            if done >= told.get() + 0.01 {
                told.set(done);
                answer(Report::Progress(done));
            }
            !stop.is_stopped()
        };
        let note = |file: &Path, note| {
            let mut notes = notes.borrow_mut();
            let has_room = notes.len() < MOST_NOTES;
            notes.extend(has_room.then(|| (file.to_owned(), note)));
        };
        let how = ImportOptions {
            reader: Reader::default(),
            game: None,
            progress: &progress,
            note: &note,
            given: None,
        };
        let outcome =
            Collection::open(&self.0).and_then(|(mut collection, trouble)| match &self.1 {
                Task::Import(paths) => collection
                    .import(paths, &how)
                    .map(|it| Report::Imported(it, notes.take(), trouble)),
                Task::Remove(import) => {
                    collection.remove(&[*import], progress).map(Report::Removed)
                }
            });
        answer(outcome.unwrap_or_else(Report::Failed));
    }
}

impl Imports {
    fn start(&mut self, task: Task, storage: &Storage, workers: &Workers) {
        self.job.start((), Write(storage.own_path(""), task), workers);
        self.progress = Some(0.0);
    }
}

fn import(chosen: On<UsePath>, mut imports: ResMut<Imports>, mut commands: Commands) {
    if let UsePath(Purpose::Import | Purpose::ImportFolder, path) = chosen.event() {
        if imports.progress.replace(0.0).is_none() {
            imports.report.clear();
        }
        imports.waiting.push(path.clone());
        commands.trigger(Go::To(Screen::Imports));
    }
}

fn change_imports(
    asked: On<ChangeImports>,
    (mut imports, mut notices): (ResMut<Imports>, ResMut<Notices>),
    (storage, words, workers): (Res<Storage>, Res<Wording>, Res<Workers>),
) {
    match asked.event() {
        ChangeImports::AskToRemove(import) => {
            let question =
                t!(words, "check-remove-import", file = text::file_name(import.path.as_ref()));
            notices.ask(
                question,
                [
                    ("remove", ChangeImports::Remove(import.id).into()),
                    ("cancel", Intent::default()),
                ],
            );
        }
        ChangeImports::Remove(import) => {
            imports.report.clear();
            imports.start(Task::Remove(*import), &storage, &workers);
        }
        ChangeImports::Stop => {
            imports.waiting.clear();
            imports.job.hurry();
        }
    }
}

fn run_imports(
    mut imports: ResMut<Imports>,
    (storage, words, workers): (Res<Storage>, Res<Wording>, Res<Workers>),
) {
    let lines = match imports.job.answer(()) {
        Some(Report::Progress(done)) => {
            imports.progress = Some(done);
            Vec::new()
        }
        Some(Report::Imported(count, notes, trouble)) => {
            let line = |(file, note): &(PathBuf, ImportNote)| {
                format!("{}: {}", text::file_name(file), text::import_note(&words, note))
            };
            let trouble = trouble.map(|it| text::store_error(&words, it));
            [text::imported(&words, count)]
                .into_iter()
                .chain(trouble)
                .chain(notes.iter().map(line))
                .collect()
        }
        Some(Report::Removed(count)) => vec![t!(words, "removed-games", n = count)],
        Some(Report::Failed(error)) => vec![text::collection_error(&words, &error)],
        None => Vec::new(),
    };
    imports.changes += u64::from(!lines.is_empty());
    imports.report.extend(lines);
    if !imports.job.is_busy() {
        match std::mem::take(&mut imports.waiting) {
            paths if paths.is_empty() => imports.progress = None,
            paths => imports.start(Task::Import(paths), &storage, &workers),
        }
    }
}
