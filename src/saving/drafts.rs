//! Keeps a draft of each file that has unsaved edits, and offers those that a kill has left.

use std::collections::HashMap;
use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::ReadError;
use wuzi_store::{Draft, LoadError};
use wuzi_study as study;
use wuzi_study::{DraftWriter, Replay};
use wuzi_words::t;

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

/// The id of the field in which a study's comment is written.
pub const COMMENT_FIELD: &str = "comment";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drafts>()
        .add_observer(drop_drafts)
        .add_observer(drop_left)
        .add_systems(Step, (keep_drafts, offer_left).chain().in_set(StepSystems::React));
}

/// The player quits, and knows what is unsaved.
#[derive(Event)]
pub struct DropDrafts;

/// A draft that was left has been taken up, or is not wanted.
#[derive(Event, Clone)]
struct DropLeft(Draft);

/// The id of the last edit, and the comment that is being written.
type DraftVersion = (u64, Option<String>);

#[derive(Resource, Default)]
struct Drafts {
    /// By their files' ids, each with the state that it was written in.
    kept: HashMap<u64, (DraftWriter, Option<DraftVersion>)>,
    is_quitting: bool,
    /// The player's folder, and those of its drafts that are still to be offered, the latest last.
    left: (PathBuf, Vec<Draft>),
    restoring: Job<Restore, PathBuf>,
}

/// Each file with unsaved work, and any comment that is being written in it.
fn unsaved<'a>(board: &'a Board, editing: &Editing) -> Vec<(&'a Replay, Option<String>)> {
    let typed = board.study().zip(editing.typed(COMMENT_FIELD));
    let typed = typed.filter(|(study, text)| study.notes().comment.trim() != text.trim());
    let is_other =
        |it: &&Replay| typed.as_ref().is_none_or(|typed| typed.0.file_id() != it.file_id());
    let mut all: Vec<_> = board.unsaved().filter(is_other).map(|it| (it, None)).collect();
    all.extend(typed.map(|(study, text)| (study, Some(text))));
    all
}

impl Drafts {
    fn keep(&mut self, unsaved: &[(&Replay, Option<String>)], storage: &Storage) {
        for (replay, typed) in unsaved.iter().filter(|_| !self.is_quitting) {
            let (file, state) =
                (replay.file_id().unwrap_or_default(), Some((replay.edit_id(), typed.clone())));
            let (writer, written) =
                self.kept.entry(file).or_insert_with(|| (DraftWriter::new(storage), None));
            if *written != state {
                *written = state;
                writer.write(replay, typed.clone());
            }
        }
    }
}

struct Restore(Draft);

impl Request for Restore {
    type Answer = (Draft, Result<Replay, ReadError>);

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        let restored = study::restore(&self.0);
        answer((self.0, restored));
    }
}

fn keep_drafts(
    mut drafts: ResMut<Drafts>,
    board: Res<Board>,
    storage: Res<Storage>,
    (notices, editing): (Res<Notices>, Res<Editing>),
) {
    let unsaved = unsaved(&board, &editing);
    drafts.keep(&unsaved, &storage);
    // A file that a friend's game has pushed off the board may be what the player is asked about.
    if !notices.has_question() {
        let is_done =
            |file: &u64, _: &mut _| unsaved.iter().all(|it| it.0.file_id() != Some(*file));
        drafts.kept.extract_if(is_done).for_each(|(_, (writer, _))| writer.remove());
    }
}

fn drop_drafts(_: On<DropDrafts>, mut drafts: ResMut<Drafts>) {
    drafts.is_quitting = true;
    drafts.kept.drain().for_each(|(_, (writer, _))| writer.remove());
}

fn drop_left(
    left: On<DropLeft>,
    mut drafts: ResMut<Drafts>,
    board: Res<Board>,
    (storage, editing): (Res<Storage>, Res<Editing>),
) {
    drafts.keep(&unsaved(&board, &editing), &storage);
    left.0.clone().remove();
}

/// One at a time, and none while there is work on the board to be lost or the player is not known.
fn offer_left(
    (mut drafts, mut notices): (ResMut<Drafts>, ResMut<Notices>),
    (board, storage, words, workers): (Res<Board>, Res<Storage>, Res<Wording>, Res<Workers>),
    screen: Res<State<Screen>>,
) {
    let (Drafts { left, restoring, .. }, folder) = (&mut *drafts, storage.own_path(""));
    if left.0 != folder {
        *left = (folder.clone(), storage.left_drafts());
    }
    let is_busy =
        notices.has_question() || board.unsaved().next().is_some() || board.forbids_help();
    if is_busy || *screen.get() == Screen::Profiles {
        return;
    }
    match restoring.answer(folder.clone()) {
        Some((draft, Ok(replay))) => {
            let question = match replay.path() {
                // A browser's draft outlasts a download, which may well have been saved.
                Some(path) if IS_BROWSER => {
                    t!(words, "browser-draft-of-file", file = text::file_name(&path))
                }
                None if IS_BROWSER => t!(words, "browser-draft"),
                Some(path) => t!(words, "draft-of-file", file = text::file_name(&path)),
                None => t!(words, "draft-left"),
            };
            let restore = Open::replay(replay).then(DropLeft(draft.clone()));
            let answers = [
                ("restore", restore),
                ("discard", DropLeft(draft).into()),
                ("later", Intent::default()),
            ];
            notices.ask(question, answers);
        }
        Some((draft, Err(error))) => draft.set_aside(LoadError::Record(error)),
        None if restoring.is_busy() => {}
        None => left
            .1
            .pop()
            .into_iter()
            .for_each(|it| restoring.start(folder.clone(), Restore(it), &workers)),
    }
}
