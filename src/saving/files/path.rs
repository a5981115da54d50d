//! Asking for a path, with the system's dialog where there is one.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_record as record;
use wuzi_record::{Format, Record};
use wuzi_study::{Replay, can_hold_study};
use wuzi_words::t;

use super::UsePath;
use crate::game::board::Board;
use crate::platform::dialog::{NativeDialogs, PickFile, Picked};
use crate::platform::job::{Job, Workers};
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigation, Overlay, Purpose};

#[derive(Event, Clone, Copy)]
pub struct AskForPath(pub Purpose);

/// The system's dialog. Its answer counts for as long as the window says that it is open.
#[derive(Resource, Default)]
pub(super) struct Dialog(Job<PickFile, Overlay>);

/// The name for a new file; none where the file must exist.
pub fn suggested_name(purpose: Purpose, board: &Board) -> Option<PathBuf> {
    let fits_sgf = record::write(&[Record::new(board.rules())], Format::Sgf).is_ok();
    let extension = match purpose {
        Purpose::Save => if fits_sgf { Format::Sgf } else { Format::Wuzi }.extension(),
        Purpose::Picture(format) => format.extension(),
        _ => return None,
    };
    Some(match board.replay().and_then(Replay::path) {
        Some(path) if purpose == Purpose::Save && can_hold_study(&path) => path,
        Some(path) => path.with_extension(extension),
        None => {
            format!("wuzi-{}.{extension}", jiff::ZonedDateTime::now().strftime("%Y%m%d-%H%M%S"))
                .into()
        }
    })
}

/// Gives a new file the suggested extension, if it has none.
pub fn with_extension(purpose: Purpose, board: &Board, mut path: PathBuf) -> PathBuf {
    if let (None, Some(suggested)) = (path.extension(), suggested_name(purpose, board)) {
        path.set_extension(suggested.extension().unwrap_or_default());
    }
    path
}

pub(super) fn ask_for_path(
    asked: On<AskForPath>,
    mut dialog: ResMut<Dialog>,
    native: Option<Res<NativeDialogs>>,
    (board, words, workers): (Res<Board>, Res<Wording>, Res<Workers>),
    mut commands: Commands,
) {
    let purpose = asked.0;
    if native.is_none() {
        return commands.trigger(Go::Over(Overlay::Path(purpose)));
    }
    let filters = match purpose {
        Purpose::Open | Purpose::Merge | Purpose::Import => {
            let readable = Format::readable().map(Format::extension).chain(["xml", "pgn", "gz"]);
            let readable = readable.chain((purpose == Purpose::Open).then_some("zip")).collect();
            vec![(t!(words, "game-files"), readable), ("*".into(), vec!["*"])]
        }
        Purpose::Save => [Format::Sgf, Format::Wuzi, Format::Lib, Format::Psq, Format::Text]
            .map(|format| (format!(".{}", format.extension()), vec![format.extension()]))
            .into(),
        Purpose::Picture(format) => {
            vec![(format.extension().to_uppercase(), vec![format.extension()])]
        }
        Purpose::Engine | Purpose::Analyst | Purpose::ImportFolder => Vec::new(),
    };
    let (title, new_name) = (t!(words, purpose.message()), suggested_name(purpose, &board));
    let pick =
        PickFile { title, filters, new_name, wants_folder: purpose == Purpose::ImportFolder };
    dialog.0.start(Overlay::Dialog(purpose), pick, &workers);
    commands.trigger(Go::Over(Overlay::Dialog(purpose)));
}

pub(super) fn hear_dialog(
    mut dialog: ResMut<Dialog>,
    (navigation, board): (Res<Navigation>, Res<Board>),
    mut commands: Commands,
) {
    let (job, overlay) = (&mut dialog.0, navigation.overlay);
    let picked = job.answer(overlay).or(job.has_failed(overlay).then_some(Picked::NoDialog));
    let (Some(picked), Overlay::Dialog(purpose)) = (picked, overlay) else { return };
    commands.trigger(Go::CLOSE);
    match picked {
        Picked::Cancelled => {}
        Picked::NoDialog => commands.trigger(Go::Over(Overlay::Path(purpose))),
        Picked::Path(picked) => match with_extension(purpose, &board, picked.clone()) {
            // The dialog has asked before replacing only the name that it was given.
            path if path != picked && wuzi_disk::exists(&path) => {
                commands.trigger(Go::Over(Overlay::Path(purpose)));
            }
            path => commands.trigger(UsePath(purpose, path)),
        },
    }
}
