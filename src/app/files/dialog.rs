//! Asking for a path, with the system's dialog where there is one.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use super::{Purpose, use_path};
use crate::app::board::Board;
use crate::app::job::Job;
use crate::app::language::{Words, t};
use crate::app::screens::{self, Overlay};
use crate::app::time::Waker;
use crate::record::{self, Format, Record};

/// No person dismisses a dialog this quickly: the system has none to show.
const INSTANT_DISMISSAL: Duration = Duration::from_millis(500);

/// Present where the system's file dialogs may be tried. Without them the path is typed.
#[derive(Resource)]
pub struct NativeDialogs;

/// The system's dialog. It counts for as long as the window says that it waits.
#[derive(Resource, Default)]
pub(super) struct Shown(Option<Job<(Purpose, Answer)>>);

enum Answer {
    Picked(PathBuf),
    Cancelled,
    NoDialog,
}

impl Purpose {
    /// The name that is suggested for a new file.
    pub fn file_name(self, board: &Board) -> Option<String> {
        let fits_sgf = record::write(&[Record::new(board.rules())], Format::Sgf).is_ok();
        let extension = match self {
            Self::Open | Self::Engine => return None,
            Self::Save => if fits_sgf { Format::Sgf } else { Format::Wuzi }.extension(),
            Self::Picture => "png",
        };
        Some(format!("wuzi-{}.{extension}", jiff::ZonedDateTime::now().strftime("%Y%m%d-%H%M%S")))
    }
}

pub fn ask_for_path(world: &mut World, purpose: Purpose) {
    if !world.contains_resource::<NativeDialogs>() {
        return screens::type_path(world, purpose);
    }
    world.insert_resource(Overlay::Waiting);
    let words = world.resource::<Words>();
    let mut dialog = AsyncFileDialog::new().set_title(t!(words, purpose.message()));
    let readable = Format::ALL.map(Format::extension);
    dialog = match purpose {
        Purpose::Open => {
            dialog.add_filter(t!(words, "game-files"), &readable).add_filter("*", &["*"])
        }
        Purpose::Save => [Format::Sgf, Format::Wuzi, Format::Psq, Format::Text]
            .map(Format::extension)
            .iter()
            .fold(dialog, |dialog, extension| {
                dialog.add_filter(format!(".{extension}"), &[extension])
            }),
        Purpose::Picture => dialog.add_filter("PNG", &["png"]),
        Purpose::Engine => dialog,
    };
    let name = purpose.file_name(world.resource());
    let job = Job::start(world.resource::<Waker>(), move |_| {
        let shown = Instant::now();
        let file = match name {
            Some(name) => block_on(dialog.set_file_name(name).save_file()),
            None => block_on(dialog.pick_file()),
        };
        match file {
            None if shown.elapsed() < INSTANT_DISMISSAL => (purpose, Answer::NoDialog),
            None => (purpose, Answer::Cancelled),
            Some(file) => (purpose, Answer::Picked(file.into())),
        }
    });
    world.resource_mut::<Shown>().0 = Some(job);
}

/// Gives a new file the suggested extension, if it has none.
pub fn with_extension(board: &Board, purpose: Purpose, mut path: PathBuf) -> PathBuf {
    if let (None, Some(suggested)) = (path.extension(), purpose.file_name(board)) {
        path.set_extension(Path::new(&suggested).extension().unwrap_or_default());
    }
    path
}

pub(super) fn take_answer(world: &mut World) {
    let is_waiting = *world.resource::<Overlay>() == Overlay::Waiting;
    let Shown(dialog) = world.resource_mut::<Shown>().into_inner();
    dialog.take_if(|_| !is_waiting);
    let Some((purpose, answer)) = dialog.as_ref().and_then(Job::poll) else { return };
    world.insert_resource(Overlay::None);
    match answer {
        Answer::Cancelled => {}
        Answer::NoDialog => screens::type_path(world, purpose),
        Answer::Picked(picked) => {
            let path = with_extension(world.resource(), purpose, picked.clone());
            // The dialog has asked before replacing only the name that it was given.
            match path != picked && path.exists() {
                true => screens::type_path(world, purpose),
                false => use_path(world, purpose, path),
            }
        }
    }
}
