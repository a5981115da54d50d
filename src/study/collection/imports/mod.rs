//! Importing files into the collection, and removing an import, in the background.

mod request;
mod screen;

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_study::collection::Import;
use wuzi_words::t;

use self::request::{ChangeCollection, Report, Task};
pub(super) use self::screen::empty_collection;
use crate::platform::job::{Job, Workers};
use crate::platform::storage::Storage;
use crate::saving::files::UsePath;
use crate::schedule::{Step, StepSystems};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::navigation::{FilePurpose, Go, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    let systems = (receive_report, start_queued_import);
    app.init_resource::<Imports>()
        .add_plugins(screen::plugin)
        .add_observer(queue_import)
        .add_observer(ask_to_remove)
        .add_observer(remove_import)
        .add_observer(stop_importing)
        .add_systems(Step, systems.chain().in_set(StepSystems::Answers));
}

/// The work that changes the collection, and the report on it.
#[derive(Resource, Default)]
pub(super) struct Imports {
    /// The number of times that the collection has been changed.
    pub change_count: u64,
    /// The share of the work that is done, from 0 to 1, or `None` while there is no work.
    progress: Option<f32>,
    /// The lines of the report: a summary of the last work, and then its notes.
    report: Vec<String>,
    /// The paths that wait to be imported. Files that are dropped together arrive one at a time.
    queue: Vec<PathBuf>,
    job: Job<ChangeCollection, ()>,
}

impl Imports {
    fn start(&mut self, task: Task, storage: &Storage, workers: &Workers) {
        let request = ChangeCollection { folder: super::folder(storage), task };
        self.job.start((), request, workers);
        self.progress = Some(0.0);
    }
}

/// The player wants to remove an import, and is to confirm that.
#[derive(Event, Clone)]
struct AskToRemove(Import);

/// Removes the import with this id.
#[derive(Event, Clone, Copy)]
struct RemoveImport(i64);

/// Stops the work that is under way, and drops the paths that wait.
#[derive(Event, Clone, Copy)]
struct StopImporting;

/// Queues the file or folder that the player has picked, and shows the imports' screen.
fn queue_import(chosen: On<UsePath>, mut imports: ResMut<Imports>, mut commands: Commands) {
    let UsePath(FilePurpose::Import | FilePurpose::ImportFolder, path) = chosen.event() else {
        return;
    };
    // An import that joins work under way adds to its report.
    if imports.progress.is_none() {
        imports.report.clear();
    }
    imports.progress = Some(0.0);
    imports.queue.push(path.clone());
    commands.trigger(Go::To(Screen::Imports));
}

/// Asks the player whether they really want to remove an import.
fn ask_to_remove(ask: On<AskToRemove>, mut notices: ResMut<Notices>, words: Res<Wording>) {
    let import = &ask.0;
    let question = t!(words, "check-remove-import", file = text::file_name(import.path.as_ref()));
    let answers = [("remove", RemoveImport(import.id).into()), ("cancel", Intent::default())];
    notices.ask(question, answers);
}

/// Starts to remove an import.
fn remove_import(
    remove: On<RemoveImport>,
    mut imports: ResMut<Imports>,
    storage: Res<Storage>,
    workers: Res<Workers>,
) {
    imports.report.clear();
    imports.start(Task::Remove(remove.0), &storage, &workers);
}

/// Tells the job to stop. It still reports how it has ended.
fn stop_importing(_: On<StopImporting>, mut imports: ResMut<Imports>) {
    imports.queue.clear();
    imports.job.hurry();
}

/// Takes the job's progress, or adds its outcome to the report.
fn receive_report(mut imports: ResMut<Imports>, words: Res<Wording>) {
    let Some(report) = imports.job.answer(()) else { return };
    match report {
        Report::Progress(done) => {
            imports.progress = Some(done);
            return;
        }
        Report::Imported { counts, notes, store_error } => {
            imports.report.push(text::imported(&words, counts));
            if let Some(error) = store_error {
                imports.report.push(text::store_error(&words, error));
            }
            for (file, note) in &notes {
                let note = text::import_note(&words, note);
                imports.report.push(format!("{}: {note}", text::file_name(file)));
            }
        }
        Report::Removed(count) => imports.report.push(t!(words, "removed-games", n = count)),
        Report::Failed(error) => imports.report.push(text::collection_error(&words, &error)),
    }
    imports.change_count += 1;
}

/// Imports the paths that wait as soon as the job is free, or notes that the work is over.
fn start_queued_import(mut imports: ResMut<Imports>, storage: Res<Storage>, workers: Res<Workers>) {
    if imports.job.is_busy() {
        return;
    }
    if imports.queue.is_empty() {
        imports.progress = None;
    } else {
        let paths = std::mem::take(&mut imports.queue);
        imports.start(Task::Import(paths), &storage, &workers);
    }
}
