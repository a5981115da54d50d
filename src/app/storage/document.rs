//! A resource that is kept in a TOML file, which people may edit.

use std::{fs, io};

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{Cause, Role, Storage};
use crate::app::FrameSystems;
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

/// Loads the resource now, and saves it whenever it changes.
pub fn keep<D: Document>(app: &mut App) {
    let loaded = app.world_mut().resource_mut::<Storage>().load(D::FILE, |path| {
        parse::<D>(&fs::read(path).map_err(|error| Cause::Other(error.to_string()))?)
    });
    let document = loaded.unwrap_or_default();
    let mut saved = document.clone();
    let save = move |document: Res<D>, storage: Res<Storage>| {
        if document.is_changed() && *document != saved {
            saved.clone_from(&document);
            let copy = saved.clone();
            storage.write(
                storage.home.join(D::FILE),
                Role::Document,
                Box::new(move || print(&copy)),
            );
        }
    };
    app.insert_resource(document).add_systems(Update, save.in_set(FrameSystems::View));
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
