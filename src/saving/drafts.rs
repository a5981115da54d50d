//! Keeps a draft of each file that has unsaved edits, and offers those that an earlier run left.

use std::collections::HashMap;
use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::ReadError;
use wuzi_store::{Draft, LoadError};
use wuzi_study as study;
use wuzi_study::{DraftWriter, Replay};
use wuzi_words::{Words, t};

use crate::game::board::{Board, Open};
use crate::platform::IS_BROWSER;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::schedule::{Step, StepSystems};
use crate::text;
use crate::ui::Editing;
use crate::ui::intent::{Intent, Then};
use crate::ui::language::Wording;
use crate::ui::navigation::Screen;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    // On the players' screen it is not yet known whose drafts to offer.
    let offer = offer_old_draft.run_if(not(in_state(Screen::Profiles)));
    let systems = (write_drafts, list_old_drafts, offer).chain();
    app.init_resource::<Drafts>()
        .init_resource::<OldDrafts>()
        .add_observer(remove_drafts)
        .add_observer(remove_old_draft)
        .add_systems(Step, systems.in_set(StepSystems::React));
}

/// The id of the field in which a study's comment is written.
pub const COMMENT_FIELD: &str = "comment";

/// The drafts that this run keeps.
#[derive(Resource, Default)]
struct Drafts {
    /// The drafts, by the ids of their files.
    by_file: HashMap<u64, KeptDraft>,
    /// Whether the player is quitting, after which no draft is written.
    is_quitting: bool,
}

/// The draft of one file.
struct KeptDraft {
    writer: DraftWriter,
    /// The version of the work that the draft holds, once it has been written.
    written: Option<Version>,
}

/// What tells one state of a file's unsaved work from another.
#[derive(PartialEq)]
struct Version {
    edit_id: u64,
    typed_comment: Option<String>,
}

/// A file with work that has not been saved.
struct UnsavedWork<'a> {
    replay: &'a Replay,
    /// The comment that is being written in the file, and is not yet part of it.
    typed_comment: Option<String>,
}

impl Drafts {
    /// Writes the draft of each file that has changed since its draft was written.
    fn write(&mut self, unsaved: &[UnsavedWork], storage: &Storage) {
        if self.is_quitting {
            return;
        }
        for UnsavedWork { replay, typed_comment } in unsaved {
            let file_id = replay.file_id().unwrap_or_default();
            let new_draft = || KeptDraft { writer: DraftWriter::new(storage), written: None };
            let draft = self.by_file.entry(file_id).or_insert_with(new_draft);
            let version =
                Version { edit_id: replay.edit_id(), typed_comment: typed_comment.clone() };
            if draft.written.as_ref() != Some(&version) {
                draft.written = Some(version);
                draft.writer.write(replay, typed_comment.clone());
            }
        }
    }
}

/// Lists the files with unsaved edits, or with a comment that is being written.
fn unsaved_work<'a>(board: &'a Board, editing: &Editing) -> Vec<UnsavedWork<'a>> {
    let mut unsaved: Vec<_> =
        board.unsaved().map(|replay| UnsavedWork { replay, typed_comment: None }).collect();
    if let Some(study) = board.study()
        && let Some(typed) = editing.typed(COMMENT_FIELD)
        && study.notes().comment.trim() != typed.trim()
    {
        unsaved.retain(|work| work.replay.file_id() != study.file_id());
        unsaved.push(UnsavedWork { replay: study, typed_comment: Some(typed) });
    }
    unsaved
}

/// Keeps a draft of all unsaved work, and removes the drafts of work that is saved or discarded.
fn write_drafts(
    mut drafts: ResMut<Drafts>,
    board: Res<Board>,
    storage: Res<Storage>,
    notices: Res<Notices>,
    editing: Res<Editing>,
) {
    let unsaved = unsaved_work(&board, &editing);
    drafts.write(&unsaved, &storage);
    // A file that a friend's game has pushed off the board may be what the player is asked about.
    if notices.has_question() {
        return;
    }
    let is_unsaved = |file_id| unsaved.iter().any(|work| work.replay.file_id() == Some(file_id));
    for (_, draft) in drafts.by_file.extract_if(|&file_id, _| !is_unsaved(file_id)) {
        draft.writer.remove();
    }
}

/// Removes this run's drafts, because the player is quitting and knows what is unsaved.
#[derive(Event)]
pub(super) struct RemoveDrafts;

fn remove_drafts(_: On<RemoveDrafts>, mut drafts: ResMut<Drafts>) {
    drafts.is_quitting = true;
    for (_, draft) in drafts.by_file.drain() {
        draft.writer.remove();
    }
}

/// The drafts that earlier runs have left, because they were killed.
#[derive(Resource, Default)]
struct OldDrafts {
    /// The folder of the player whose drafts these are.
    folder: PathBuf,
    /// The drafts that are still to be offered, the latest last.
    waiting: Vec<Draft>,
    /// The job that reads the next of them. Its key is the folder.
    job: Job<Restore, PathBuf>,
}

/// The request to read a draft.
struct Restore(Draft);

impl Request for Restore {
    type Answer = (Draft, Result<Replay, ReadError>);

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        let Self(draft) = self;
        let restored = study::restore(&draft);
        answer((draft, restored));
    }
}

/// Looks for old drafts at the start, and whenever another player takes over.
fn list_old_drafts(mut old: ResMut<OldDrafts>, storage: Res<Storage>) {
    let folder = storage.own_path("");
    if old.folder != folder {
        old.folder = folder;
        old.waiting = storage.left_drafts();
    }
}

/// Offers the old drafts one at a time, but none while there is work on the board to be lost.
fn offer_old_draft(
    mut old: ResMut<OldDrafts>,
    mut notices: ResMut<Notices>,
    board: Res<Board>,
    words: Res<Wording>,
    workers: Res<Workers>,
) {
    if notices.has_question() || board.unsaved().next().is_some() || board.forbids_help() {
        return;
    }
    let folder = old.folder.clone();
    match old.job.answer(folder.clone()) {
        Some((draft, Ok(replay))) => {
            let question = offer_text(&words, &replay);
            let answers = [
                ("restore", Open::replay(replay).then(RemoveOldDraft(draft.clone()))),
                ("discard", RemoveOldDraft(draft).into()),
                ("later", Intent::default()),
            ];
            notices.ask(question, answers);
        }
        Some((draft, Err(error))) => draft.set_aside(LoadError::Record(error)),
        None if old.job.is_busy() => {}
        None => {
            if let Some(draft) = old.waiting.pop() {
                old.job.start(folder, Restore(draft), &workers);
            }
        }
    }
}

fn offer_text(words: &Words, replay: &Replay) -> String {
    match replay.path() {
        // A browser's draft outlasts a download, which may well have been saved.
        Some(path) if IS_BROWSER => {
            t!(words, "browser-draft-of-file", file = text::file_name(&path))
        }
        None if IS_BROWSER => t!(words, "browser-draft"),
        Some(path) => t!(words, "draft-of-file", file = text::file_name(&path)),
        None => t!(words, "draft-left"),
    }
}

/// Removes an old draft, which has been restored or is not wanted.
#[derive(Event, Clone)]
struct RemoveOldDraft(Draft);

fn remove_old_draft(
    old: On<RemoveOldDraft>,
    mut drafts: ResMut<Drafts>,
    board: Res<Board>,
    storage: Res<Storage>,
    editing: Res<Editing>,
) {
    // Restored work gets its new draft first, so that it is never without one.
    drafts.write(&unsaved_work(&board, &editing), &storage);
    old.0.clone().remove();
}
