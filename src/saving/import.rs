//! Adds a player from the zip file that another Wuzi has exported.

use std::io;
use std::io::ErrorKind::{FileTooLarge, InvalidData, InvalidInput, StorageFull, UnexpectedEof};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_store::{GAMES, Profile};
use wuzi_words::t;

use super::archive::{self, PlayersFiles};
use super::{ChangeProfile, Profiles};
use crate::game::board::LeaveBoard;
use crate::platform::IS_BROWSER;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::schedule::{Step, StepSystems};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ImportJob>()
        .add_observer(offer_import)
        .add_observer(start_import)
        .add_systems(Step, finish_import.in_set(StepSystems::Files));
}

/// The player is named after the file, shortened to this length.
const MAX_NAME_LENGTH: usize = 40;

/// Reads an exported zip file, and asks whether to add its player.
#[derive(Event, Clone)]
pub(super) struct OfferImport {
    zip: PathBuf,
}

impl OfferImport {
    /// Returns the event for a file, if that is named as an export is.
    pub fn of(path: &Path) -> Option<Self> {
        let is_zip = path.extension()?.eq_ignore_ascii_case("zip");
        is_zip.then(|| Self { zip: path.into() })
    }
}

/// Adds a player, with the files of their export.
#[derive(Event, Clone)]
struct Import {
    zip: PathBuf,
    name: String,
    files: Arc<PlayersFiles>,
}

/// The job that stores an import's files.
#[derive(Resource, Default, Deref, DerefMut)]
struct ImportJob(Job<WriteFiles, ()>);

/// The request to write an import's files to the folder of a profile that nobody has yet.
struct WriteFiles {
    import: Import,
    profile: Profile,
    storage: Storage,
}

impl Request for WriteFiles {
    type Answer = (Import, io::Result<Profile>);

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        let written = self.storage.for_player(self.profile).fill(&self.import.files);
        answer((self.import, written.map(|()| self.profile)));
    }
}

/// Asks whether to add the player of an export, or says why they cannot be added.
fn offer_import(
    offer: On<OfferImport>,
    job: Res<ImportJob>,
    mut notices: ResMut<Notices>,
    storage: Res<Storage>,
    profiles: Res<Profiles>,
    words: Res<Wording>,
) {
    let cause = match archive::read(&offer.zip) {
        Err(error) => match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => t!(words, "zip-damaged"),
            FileTooLarge => t!(words, "zip-too-large"),
            _ => text::io_error(&words, &error),
        },
        Ok(files) if files.is_empty() => t!(words, "not-an-export"),
        Ok(_) if job.is_busy() => t!(words, "import-under-way"),
        Ok(_) if storage.is_guest() => t!(words, "profiles-wait"),
        Ok(_) if profiles.is_full() => t!(words, "no-room-for-player"),
        Ok(files) => {
            let games = files.iter().filter(|(path, _)| path.starts_with(GAMES)).count();
            let stem = offer.zip.file_stem().unwrap_or_default().to_string_lossy();
            let name = profiles.free_name(&text::shortened(&stem, MAX_NAME_LENGTH));
            let question = t!(words, "check-import", name = name.as_str(), n = games);
            let import = Import { zip: offer.zip.clone(), name, files: Arc::new(files) };
            let add = LeaveBoard(import.into()).into();
            notices.ask(question, [("add-player", add), ("cancel", Intent::default())]);
            return;
        }
    };
    notices.alert(t!(words, "cannot-open", file = text::file_name(&offer.zip), cause = cause));
}

fn start_import(
    import: On<Import>,
    mut job: ResMut<ImportJob>,
    storage: Res<Storage>,
    profiles: Res<Profiles>,
    workers: Res<Workers>,
) {
    if let Some(profile) = profiles.unused(&storage) {
        let request =
            WriteFiles { import: import.event().clone(), profile, storage: storage.clone() };
        job.start((), request, &workers);
    }
}

/// Adds the player once all their files are stored, or says why none is.
fn finish_import(
    mut job: ResMut<ImportJob>,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let Some((import, written)) = job.answer(()) else { return };
    match written {
        Ok(profile) => commands.trigger(ChangeProfile::Adopt(profile, import.name)),
        Err(error) => {
            let cause = match error.kind() {
                StorageFull if IS_BROWSER => t!(words, "browser-no-room-for-import"),
                _ if IS_BROWSER => t!(words, "browser-stores-nothing"),
                _ => text::io_error(&words, &error),
            };
            let file = text::file_name(&import.zip);
            notices.alert(t!(words, "not-imported", file = file, cause = cause));
        }
    }
}
