//! Choosing a file: with the system's dialog where there is one, or by dropping it on the window.

use std::path::PathBuf;

use bevy::prelude::*;
use jiff::ZonedDateTime;
use wuzi_record as record;
use wuzi_record::{Format, Record};
use wuzi_study::{Replay, can_hold_study};
use wuzi_words::{Words, t};

use super::FileSystems;
use crate::game::board::Board;
use crate::platform::dialog::{FileFilter, NativeDialogs, PickFile, Picked};
use crate::platform::job::{Job, Workers};
use crate::schedule::{Step, StepSystems};
use crate::ui::language::Wording;
use crate::ui::navigation::{FilePurpose, Go, Navigation, Overlay, Screen};
use crate::ui::pending::{Input, PendingInput};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DialogJob>()
        .add_observer(ask_for_path)
        .add_systems(Step, use_picked_path.in_set(FileSystems::Choose))
        .add_systems(Step, use_dropped_file.in_set(StepSystems::Pointer));
}

/// Asks the player to choose a file for this purpose. The choice comes as [`UsePath`].
#[derive(Event, Clone, Copy)]
pub struct AskForPath(pub FilePurpose);

/// A file has been chosen for this purpose.
#[derive(Event, Clone)]
pub struct UsePath(pub FilePurpose, pub PathBuf);

/// The job that shows the system's dialog. Its answer counts only while its overlay is open.
#[derive(Resource, Default, Deref, DerefMut)]
struct DialogJob(Job<PickFile, Overlay>);

/// Opens the system's dialog or, without one, the dialog in which a path is typed.
fn ask_for_path(
    event: On<AskForPath>,
    mut job: ResMut<DialogJob>,
    native_dialogs: Option<Res<NativeDialogs>>,
    board: Res<Board>,
    words: Res<Wording>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let AskForPath(purpose) = *event;
    if native_dialogs.is_none() {
        commands.trigger(Go::Over(Overlay::Path(purpose)));
        return;
    }
    let request = PickFile {
        title: t!(words, purpose.message()),
        filters: filters(purpose, &words),
        new_name: suggested_name(purpose, &board),
        wants_folder: purpose == FilePurpose::ImportFolder,
    };
    job.start(Overlay::Dialog(purpose), request, &workers);
    commands.trigger(Go::Over(Overlay::Dialog(purpose)));
}

/// Returns the kinds of file that the system's dialog offers for a purpose.
fn filters(purpose: FilePurpose, words: &Words) -> Vec<FileFilter> {
    match purpose {
        FilePurpose::Open | FilePurpose::Merge | FilePurpose::Import => {
            let mut extensions: Vec<_> = Format::readable().map(Format::extension).collect();
            extensions.extend(["xml", "pgn", "gz"]);
            if purpose == FilePurpose::Open {
                extensions.push("zip");
            }
            vec![
                FileFilter { name: t!(words, "game-files"), extensions },
                FileFilter { name: "*".into(), extensions: vec!["*"] },
            ]
        }
        FilePurpose::Save => {
            let formats = [Format::Sgf, Format::Wuzi, Format::Lib, Format::Psq, Format::Text];
            let filter = |extension| FileFilter {
                name: format!(".{extension}"),
                extensions: vec![extension],
            };
            formats.into_iter().map(Format::extension).map(filter).collect()
        }
        FilePurpose::Picture(format) => {
            let extension = format.extension();
            vec![FileFilter { name: extension.to_uppercase(), extensions: vec![extension] }]
        }
        FilePurpose::Engine | FilePurpose::Analyst | FilePurpose::ImportFolder => Vec::new(),
    }
}

/// Acts on the answer of the system's dialog. If that could not be shown, the path is typed.
fn use_picked_path(
    mut job: ResMut<DialogJob>,
    navigation: Res<Navigation>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let overlay = navigation.overlay;
    let picked = match job.answer(overlay) {
        Some(picked) => picked,
        None if job.has_failed(overlay) => Picked::NoDialog,
        None => return,
    };
    let Overlay::Dialog(purpose) = overlay else { return };
    commands.trigger(Go::CLOSE);
    match picked {
        Picked::Cancelled => {}
        Picked::NoDialog => commands.trigger(Go::Over(Overlay::Path(purpose))),
        Picked::Path(picked) => {
            let path = with_extension(purpose, &board, picked.clone());
            // The dialog has asked before replacing only the name that it was given.
            if path != picked && wuzi_disk::exists(&path) {
                commands.trigger(Go::Over(Overlay::Path(purpose)));
            } else {
                commands.trigger(UsePath(purpose, path));
            }
        }
    }
}

/// Opens a file that is dropped on the window or, on the collection's screens, imports it.
fn use_dropped_file(
    pending: Res<PendingInput>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let Some(Input::Dropped(path)) = &pending.0 else { return };
    let purpose = match screen.get() {
        Screen::Collection | Screen::Imports => FilePurpose::Import,
        _ => FilePurpose::Open,
    };
    commands.trigger(UsePath(purpose, path.clone()));
}

/// Returns the name to suggest for a new file, unless the purpose needs a file that exists.
pub(super) fn suggested_name(purpose: FilePurpose, board: &Board) -> Option<PathBuf> {
    let extension = match purpose {
        FilePurpose::Save => default_format(board).extension(),
        FilePurpose::Picture(format) => format.extension(),
        _ => return None,
    };
    let name = match board.replay().and_then(Replay::path) {
        Some(path) if purpose == FilePurpose::Save && can_hold_study(&path) => path,
        Some(path) => path.with_extension(extension),
        None => {
            let now = ZonedDateTime::now().strftime("%Y%m%d-%H%M%S");
            format!("wuzi-{now}.{extension}").into()
        }
    };
    Some(name)
}

/// Returns SGF if it can hold a game under the board's rules, and otherwise Wuzi's own format.
fn default_format(board: &Board) -> Format {
    let fits_sgf = record::write(&[Record::new(board.rules())], Format::Sgf).is_ok();
    if fits_sgf { Format::Sgf } else { Format::Wuzi }
}

/// Gives a new file the suggested extension, if it has none.
pub(super) fn with_extension(purpose: FilePurpose, board: &Board, mut path: PathBuf) -> PathBuf {
    if path.extension().is_none()
        && let Some(suggested) = suggested_name(purpose, board)
    {
        path.set_extension(suggested.extension().unwrap_or_default());
    }
    path
}
