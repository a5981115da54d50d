//! A resource that is kept in a TOML file, which people may edit.

use std::{fs, io};

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::TookOver;
use crate::app::platform::storage::{Cause, Role, Storage};
use crate::app::schedule::FrameSystems;
use crate::record;

pub trait Document:
    Resource<Mutability = Mutable> + Clone + Default + PartialEq + Serialize + DeserializeOwned
{
    const FILE: &'static str;
    const VERSION: i64;
    /// The keys whose values keep their letter case.
    const FREE_TEXT: &'static [&'static str] = &[];

    /// Whatever must hold between the fields.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

/// The document as it was when last read or written.
#[derive(Resource)]
struct Saved<D: Document>(D);

/// Loads the resource now, and saves it whenever it changes.
pub(super) fn keep<D: Document>(app: &mut App, storage: &Storage) -> D {
    let document: D = load(storage);
    app.insert_resource(Saved(document.clone()))
        .insert_resource(document.clone())
        .add_observer(merge_with_file::<D>)
        .add_systems(Update, save::<D>.in_set(FrameSystems::AfterView));
    document
}

fn load<D: Document>(storage: &Storage) -> D {
    let unreadable = |error: io::Error| Cause::Other(error.to_string());
    storage.load(D::FILE, |path| parse(&fs::read(path).map_err(unreadable)?)).unwrap_or_default()
}

fn save<D: Document>(document: Res<D>, mut saved: ResMut<Saved<D>>, storage: Res<Storage>) {
    if document.is_changed() && *document != saved.0 && !storage.is_guest() {
        saved.0.clone_from(&document);
        let copy = document.clone();
        storage.write(storage.path(D::FILE), Role::Document, Box::new(move || print(&copy)));
    }
}

/// The window that had the folder may have changed the file while this one changed its own copy.
fn merge_with_file<D: Document>(
    _: On<TookOver>,
    (mut document, mut saved): (ResMut<D>, ResMut<Saved<D>>),
    storage: Res<Storage>,
) {
    let base = std::mem::replace(&mut saved.0, load(&storage));
    let [base, mine, theirs] = [&base, &*document, &saved.0].map(|d| Value::try_from(d).ok());
    let merged = merge(base.as_ref(), mine.as_ref(), theirs.as_ref());
    let merged = merged.and_then(|merged| merged.try_into::<D>().ok());
    *document = merged.filter(|merged| merged.check().is_ok()).unwrap_or(document.clone());
}

/// Theirs, with each change that turned `base` into mine.
fn merge(base: Option<&Value>, mine: Option<&Value>, theirs: Option<&Value>) -> Option<Value> {
    use Value::{Array, Table};
    match (base, mine, theirs) {
        _ if mine == base => theirs.cloned(),
        (Some(Table(base)), Some(Table(mine)), Some(Table(theirs))) => {
            let merged = |key: &String| {
                Some((key.clone(), merge(base.get(key), mine.get(key), theirs.get(key))?))
            };
            Some(Table(mine.keys().chain(theirs.keys()).filter_map(merged).collect()))
        }
        (Some(Array(base)), Some(Array(mine)), Some(Array(theirs))) => {
            let kept = theirs.iter().filter(|item| mine.contains(item) || !base.contains(item));
            let added = mine.iter().filter(|item| !base.contains(item) && !theirs.contains(item));
            Some(Array(kept.chain(added).cloned().collect()))
        }
        _ => mine.cloned(),
    }
}

fn print<D: Document>(document: &D) -> io::Result<Vec<u8>> {
    let body = toml::to_string(document).map_err(io::Error::other)?;
    Ok(format!("version = {}\n{body}", D::VERSION).into_bytes())
}

fn parse<D: Document>(bytes: &[u8]) -> Result<D, Cause> {
    let text = record::decode(bytes).replace("\r\n", "\n");
    let lines: Vec<String> = text.split(['\r', '\n']).map(|line| tidy::<D>(line.trim())).collect();
    let text = lines.join("\n");
    let failed = |error: toml::de::Error| match error.span().and_then(|at| text.get(..at.start)) {
        Some(before) => Cause::AtLine(before.split('\n').count(), error.message().into()),
        None => Cause::Other(error.to_string().trim().into()),
    };
    let mut table: Table = text.parse().map_err(failed)?;
    if matches!(table.remove("version"), Some(Value::Integer(version)) if version > D::VERSION) {
        return Err(Cause::Newer);
    }
    let document: D = table.try_into().map_err(failed)?;
    document.check().map_err(Cause::Other)?;
    Ok(document)
}

/// Letter case means nothing here, except in a name or a path.
fn tidy<D: Document>(line: &str) -> String {
    match line.split_once('=') {
        Some((key, value)) if D::FREE_TEXT.contains(&key.trim().to_lowercase().as_str()) => {
            format!("{}={value}", key.to_lowercase())
        }
        _ => line.to_lowercase(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::settings::Settings;
    use crate::app::theme::Theme;
    use crate::rules::TimeControl;

    fn sample() -> Settings {
        let mut settings = Settings { theme: Theme::HighContrast, sound: false, ..default() };
        settings.game.first_name = "Zoë \"Z\" 李 = \\".into();
        settings.game.clock = Some(TimeControl::Total { seconds: 300, increment: 3 });
        settings
    }

    #[test]
    fn settings_read_the_same_as_people_save_them() {
        let clean = String::from_utf8(print(&sample()).unwrap()).unwrap();
        let shout = |line: &str| match line.strip_prefix("first-name") {
            Some(name) => format!("FIRST-NAME{name}\n"),
            None => line.to_uppercase() + "\n",
        };
        let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            clean.clone(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            clean.replace('\n', " \t\n\n\u{a0} "),
            clean.lines().map(shout).collect(),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(parse(&bytes).ok(), Some(sample()), "{}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn a_merge_keeps_the_changes_of_both_windows() {
        let table = |text: &str| Some(Value::Table(text.parse().unwrap()));
        let base = table("a = 1\nb = 1\ngone = 1\nlist = [1, 2]\n[game]\nc = 1");
        let mine = table("a = 2\nb = 1\nlist = [2, 3]\n[game]\nc = 1\nd = 2");
        let theirs = table("a = 3\nb = 3\ngone = 1\nlist = [1, 2, 4]\n[game]\nc = 3");
        let both = table("a = 2\nb = 3\nlist = [2, 4, 3]\n[game]\nc = 3\nd = 2");
        assert_eq!(merge(base.as_ref(), mine.as_ref(), theirs.as_ref()), both);
    }

    #[test]
    fn bad_settings_are_refused_with_their_cause() {
        for (text, cause) in [
            ("theme = 'plaid'", "plaid"),
            ("thmee = 'lake'", "thmee"),
            ("[game]\nsize = '101'", "out of range"),
            ("[game]\nsize = '4'", "does not fit"),
            ("[keys]\nundo = 'W'", "shares its key"),
        ] {
            let refused = parse::<Settings>(text.as_bytes());
            assert!(matches!(refused, Err(Cause::Other(said)) if said.contains(cause)), "{text}");
        }
        assert!(matches!(parse::<Settings>(b"\nsound = "), Err(Cause::AtLine(2, _))));
        assert!(matches!(parse::<Settings>(b"version = 2\nnew = 1"), Err(Cause::Newer)));
    }
}
