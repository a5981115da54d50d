//! The zip file that carries a player's games, settings and progress from one Wuzi to another.

use std::io::ErrorKind::FileTooLarge;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use wuzi_disk as disk;
use wuzi_play::Opponent;
use wuzi_record as record;
use wuzi_record::{Format, Record};
use wuzi_store as store;
use wuzi_store::{CURRENT, Document, GAMES, document};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::progress::Progress;
use crate::settings::Settings;

/// The documents that an archive holds beside the games.
const DOCUMENTS: [&str; 2] = [Settings::FILE, Progress::FILE];
/// The most that an archive may hold, packed or unpacked. It is far more than a browser stores.
const MAX_BYTES: u64 = 64 << 20;

/// The contents of a player's files, each with its path in the player's folder.
pub(super) type PlayersFiles = Vec<(PathBuf, Vec<u8>)>;

/// Returns the archive of a player's folder.
///
/// The last game is taken from memory, as a storage that is full may not have its latest moves.
pub(super) fn pack(folder: &Path, last_game: Option<&Record>) -> io::Result<Vec<u8>> {
    let documents = DOCUMENTS.iter().map(|name| folder.join(name));
    let documents = documents.filter(|path| disk::is_file(path));
    let set_aside = disk::list(folder).into_iter().filter(|path| store::is_set_aside(path));
    let games = store::list_games(&folder.join(GAMES));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for path in documents.chain(set_aside).chain(games) {
        let name = path.strip_prefix(folder).map_err(io::Error::other)?;
        zip.start_file_from_path(name, SimpleFileOptions::default())?;
        zip.write_all(&disk::read(&path)?)?;
    }
    if let Some(game) = last_game {
        zip.start_file(CURRENT, SimpleFileOptions::default())?;
        let written = record::write(std::slice::from_ref(game), Format::Wuzi);
        zip.write_all(&written.map_err(io::Error::other)?.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Reads the player's files from the archive at this path.
pub(super) fn read(path: &Path) -> io::Result<PlayersFiles> {
    if disk::metadata(path)?.length > MAX_BYTES {
        return Err(FileTooLarge.into());
    }
    unpack(disk::read(path)?)
}

/// Returns only those files of an archive that an export holds.
fn unpack(bytes: Vec<u8>) -> io::Result<PlayersFiles> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let mut files = Vec::new();
    let mut room = MAX_BYTES;
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        let Some(path) = file.enclosed_name().and_then(|path| destination_of(&path)) else {
            continue;
        };
        let mut bytes = Vec::new();
        let length = file.take(room + 1).read_to_end(&mut bytes)? as u64;
        room = room.checked_sub(length).ok_or(FileTooLarge)?;
        if path == Path::new(Settings::FILE) {
            bytes = without_programs(&bytes)?;
        }
        files.push((path, bytes));
    }
    Ok(files)
}

/// Returns where in a player's folder a file of an archive belongs, if it belongs there at all.
///
/// The folders above it are ignored, as the archive may have been unpacked and zipped again.
fn destination_of(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str().filter(|name| !name.starts_with('.'))?;
    if path.parent()?.ends_with(GAMES) {
        Format::from_path(path).map(|_| Path::new(GAMES).join(name))
    } else {
        (DOCUMENTS.contains(&name) || name == CURRENT).then(|| name.into())
    }
}

/// Takes the outside engines out of settings: someone else's file must not name a program to run.
fn without_programs(settings: &[u8]) -> io::Result<Vec<u8>> {
    let (mut settings, _) = document::parse::<Settings>(settings).unwrap_or_default();
    settings.game.engine = None;
    settings.analyst = None;
    if settings.game.opponent == Opponent::Engine {
        settings.game.opponent = Opponent::Computer;
    }
    document::print(&settings).map(String::into_bytes)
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
        let others = ["profiles.toml", "current.wuzi", "games/deleted/old.wuzi"];
        for name in own.into_iter().chain(others) {
            fs::write(folder.path().join(name), name).unwrap();
        }
        let last = Record::new(wuzi_rules::Rules::GOMOKU);
        let mut files = unpack(pack(folder.path(), Some(&last)).unwrap()).unwrap();
        let written = record::write(&[last], Format::Wuzi).unwrap().bytes;
        assert_eq!(files.pop(), Some((CURRENT.into(), written)));
        assert_eq!(files, own.map(|name| (PathBuf::from(name), name.as_bytes().to_vec())));
    }

    #[test]
    fn a_file_that_was_set_aside_can_be_got_from_the_zip() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("unread-1-progress.toml"), "?").unwrap();
        let zip = ZipArchive::new(Cursor::new(pack(folder.path(), None).unwrap())).unwrap();
        assert!(zip.index_for_name("unread-1-progress.toml").is_some());
    }

    #[test]
    fn imported_settings_name_no_program() {
        let folder = tempfile::tempdir().unwrap();
        let text = "sound = false\n[game]\nopponent = 'engine'\nengine = '/bin/x'";
        fs::write(folder.path().join(Settings::FILE), text).unwrap();
        let files = unpack(pack(folder.path(), None).unwrap()).unwrap();
        let settings: Settings = document::parse(&files[0].1).unwrap_or_default().0;
        assert_eq!(settings, Settings { sound: false, ..Settings::default() });
    }

    #[test]
    fn a_file_finds_its_place_from_any_folder() {
        let place = |path: &str| destination_of(path.as_ref());
        assert_eq!(place("Wuzi (1)/games/a.wuzi"), Some("games/a.wuzi".into()));
        assert_eq!(place("Wuzi/settings.toml"), Some("settings.toml".into()));
        for other in ["__MACOSX/games/._a.wuzi", "games/run.exe", "friend.toml", "games/"] {
            assert_eq!(place(other), None, "{other}");
        }
    }
}
