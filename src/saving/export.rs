//! A player's games and progress in one zip file: out of a browser, and into any Wuzi.

use std::io::ErrorKind::{FileTooLarge, InvalidData, InvalidInput, StorageFull, UnexpectedEof};
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use wuzi_disk as disk;
use wuzi_engine::Stop;
use wuzi_play::Opponent;
use wuzi_record as record;
use wuzi_record::{Format, Record};
use wuzi_store as store;
use wuzi_store::{CURRENT, Document, GAMES, Profile, document};
use wuzi_words::t;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::profiles::ChangeProfile;
use super::progress::Progress;
use super::{LastGame, Profiles};
use crate::game::board::LeaveBoard;
use crate::platform::IS_BROWSER;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

const DOCUMENTS: [&str; 2] = [Settings::FILE, Progress::FILE];
/// Far more than a browser stores.
const MOST_BYTES: u64 = 64 << 20;

/// Each with its path in a player's folder.
type PlayersFiles = Vec<(PathBuf, Vec<u8>)>;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Importing>()
        .add_observer(export)
        .add_observer(offer_import)
        .add_observer(start_import)
        .add_systems(Step, finish_import.in_set(StepSystems::Files));
}

#[derive(Event, Clone)]
pub struct Export;

#[derive(Event, Clone)]
pub struct ImportPlayer(PathBuf);

impl ImportPlayer {
    /// None unless the file is named as an export is.
    pub fn of(path: &Path) -> Option<Self> {
        path.extension()?.eq_ignore_ascii_case("zip").then(|| Self(path.into()))
    }
}

/// A player who is to be added, with the files of their export.
#[derive(Event, Clone)]
struct Import {
    zip: PathBuf,
    name: String,
    files: Arc<PlayersFiles>,
}

/// Writes an import's files to the folder of a profile that nobody has yet.
struct WriteFiles {
    import: Import,
    profile: Profile,
    storage: Storage,
}

impl Request for WriteFiles {
    type Answer = (Import, io::Result<Profile>);

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        let written = self.storage.of(self.profile).fill(&self.import.files);
        answer((self.import, written.map(|()| self.profile)));
    }
}

#[derive(Resource, Default)]
struct Importing(Job<WriteFiles, ()>);

fn start_import(
    asked: On<Import>,
    mut importing: ResMut<Importing>,
    (storage, profiles, workers): (Res<Storage>, Res<Profiles>, Res<Workers>),
) {
    if let Some(profile) = profiles.unused(&storage) {
        let import = asked.event().clone();
        let request = WriteFiles { import, profile, storage: storage.clone() };
        importing.0.start((), request, &workers);
    }
}

/// Adds the player once all their files are stored, or says why none is.
fn finish_import(
    mut importing: ResMut<Importing>,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let Some((import, written)) = importing.0.answer(()) else { return };
    let error = match written {
        Ok(profile) => return commands.trigger(ChangeProfile::Adopt(profile, import.name)),
        Err(error) => error,
    };
    let cause = match error.kind() {
        StorageFull if IS_BROWSER => t!(words, "browser-no-room-for-import"),
        _ if IS_BROWSER => t!(words, "browser-stores-nothing"),
        _ => text::io_error(&words, &error),
    };
    notices.alert(t!(words, "not-imported", file = text::file_name(&import.zip), cause = cause));
}

fn export(
    _: On<Export>,
    (mut last, mut notices): (ResMut<LastGame>, ResMut<Notices>),
    (storage, profiles, words): (Res<Storage>, Res<Profiles>, Res<Wording>),
) {
    last.file();
    storage.flush();
    let name = profiles.name(profiles.current()).replace(['/', '\\'], " ");
    let file = format!("{}.zip", if name.is_empty() { "Wuzi" } else { &name });
    match packed(&storage.own_path(""), last.record())
        .and_then(|zip| disk::write_atomically(file.as_ref(), &zip))
    {
        Ok(()) => notices.alert(t!(words, "exported", file = file)),
        Err(error) => {
            let cause = text::io_error(&words, &error);
            notices.alert(t!(words, "cannot-save", file = file, cause = cause));
        }
    }
}

fn offer_import(
    asked: On<ImportPlayer>,
    importing: Res<Importing>,
    mut notices: ResMut<Notices>,
    (storage, profiles, words): (Res<Storage>, Res<Profiles>, Res<Wording>),
) {
    let cause = match read(&asked.0) {
        Err(error) => match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => t!(words, "zip-damaged"),
            FileTooLarge => t!(words, "zip-too-large"),
            _ => text::io_error(&words, &error),
        },
        Ok(files) if files.is_empty() => t!(words, "not-an-export"),
        Ok(_) if importing.0.is_busy() => t!(words, "import-under-way"),
        Ok(_) if storage.is_guest() => t!(words, "profiles-wait"),
        Ok(_) if profiles.all().len() >= wuzi_store::Profiles::MAX => {
            t!(words, "no-room-for-player")
        }
        Ok(files) => {
            let games = files.iter().filter(|(path, _)| path.starts_with(GAMES)).count();
            let name = asked.0.file_stem().unwrap_or_default().to_string_lossy();
            let name = profiles.free_name(&text::shortened(&name, 40));
            let question = t!(words, "check-import", name = name.as_str(), n = games);
            let import = Import { zip: asked.0.clone(), name, files: Arc::new(files) };
            let add = LeaveBoard(import.into()).into();
            return notices.ask(question, [("add-player", add), ("cancel", Intent::default())]);
        }
    };
    notices.alert(t!(words, "cannot-open", file = text::file_name(&asked.0), cause = cause));
}

/// The last game is taken from memory, as a full storage holds its file back.
fn packed(folder: &Path, last: Option<&Record>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let documents = DOCUMENTS.iter().map(|name| folder.join(name)).filter(|it| disk::is_file(it));
    let set_aside = disk::list(folder).into_iter().filter(|it| store::is_set_aside(it));
    for path in documents.chain(set_aside).chain(store::list_games(&folder.join(GAMES))) {
        let name = path.strip_prefix(folder).map_err(io::Error::other)?;
        zip.start_file_from_path(name, SimpleFileOptions::default())?;
        zip.write_all(&disk::read(&path)?)?;
    }
    if let Some(game) = last {
        zip.start_file(CURRENT, SimpleFileOptions::default())?;
        let written = record::write(std::slice::from_ref(game), Format::Wuzi);
        zip.write_all(&written.map_err(io::Error::other)?.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn read(path: &Path) -> io::Result<PlayersFiles> {
    if disk::metadata(path)?.length > MOST_BYTES {
        return Err(FileTooLarge.into());
    }
    unpacked(disk::read(path)?)
}

/// Someone else's file must not name a program for Start or Analyse to run.
fn without_engine(settings: &[u8]) -> io::Result<Vec<u8>> {
    let mut settings: Settings = document::parse(settings).unwrap_or_default().0;
    settings.game.engine = None;
    settings.analyst = None;
    if settings.game.opponent == Opponent::Engine {
        settings.game.opponent = Opponent::Computer;
    }
    document::print(&settings).map(String::into_bytes)
}

/// Only the files that an export holds, in whatever folder they were zipped again.
fn unpacked(bytes: Vec<u8>) -> io::Result<PlayersFiles> {
    let (mut zip, mut files, mut room) = (ZipArchive::new(Cursor::new(bytes))?, vec![], MOST_BYTES);
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        let Some(place) = file.enclosed_name().and_then(|path| place_of(&path)) else { continue };
        let mut bytes = Vec::new();
        let length = file.take(room + 1).read_to_end(&mut bytes)? as u64;
        room = room.checked_sub(length).ok_or(FileTooLarge)?;
        let bytes =
            if place == Path::new(Settings::FILE) { without_engine(&bytes)? } else { bytes };
        files.push((place, bytes));
    }
    Ok(files)
}

fn place_of(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str().filter(|name| !name.starts_with('.'))?;
    match path.parent()?.ends_with(GAMES) {
        true => Format::from_path(path).map(|_| Path::new(GAMES).join(name)),
        false => (DOCUMENTS.contains(&name) || name == CURRENT).then(|| name.into()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_export_holds_the_players_own_files_and_no_others() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("games/deleted")).unwrap();
        let own = ["progress.toml", "games/李.wuzi"];
        for name in
            own.into_iter().chain(["profiles.toml", "current.wuzi", "games/deleted/old.wuzi"])
        {
            fs::write(folder.path().join(name), name).unwrap();
        }
        let last = Record::new(wuzi_rules::Rules::GOMOKU);
        let mut files = unpacked(packed(folder.path(), Some(&last)).unwrap()).unwrap();
        let written = record::write(&[last], Format::Wuzi).unwrap().bytes;
        assert_eq!(files.pop(), Some((CURRENT.into(), written)));
        assert_eq!(files, own.map(|name| (PathBuf::from(name), name.as_bytes().to_vec())));
    }

    #[test]
    fn a_file_that_was_set_aside_can_be_got_from_the_zip() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("unread-1-progress.toml"), "?").unwrap();
        let zip = ZipArchive::new(Cursor::new(packed(folder.path(), None).unwrap())).unwrap();
        assert!(zip.index_for_name("unread-1-progress.toml").is_some());
    }

    #[test]
    fn imported_settings_name_no_program() {
        let folder = tempfile::tempdir().unwrap();
        let text = "sound = false\n[game]\nopponent = 'engine'\nengine = '/bin/x'";
        fs::write(folder.path().join(Settings::FILE), text).unwrap();
        let files = unpacked(packed(folder.path(), None).unwrap()).unwrap();
        let settings: Settings = document::parse(&files[0].1).unwrap_or_default().0;
        assert_eq!(settings, Settings { sound: false, ..default() });
    }

    #[test]
    fn a_file_finds_its_place_from_any_folder() {
        let place = |path: &str| place_of(path.as_ref());
        assert_eq!(place("Wuzi (1)/games/a.wuzi"), Some("games/a.wuzi".into()));
        assert_eq!(place("Wuzi/settings.toml"), Some("settings.toml".into()));
        for other in ["__MACOSX/games/._a.wuzi", "games/run.exe", "friend.toml", "games/"] {
            assert_eq!(place(other), None, "{other}");
        }
    }
}
