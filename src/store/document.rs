//! A value that is kept in a TOML file, which people may edit.

use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::writer::Role;
use super::{Cause, Folder};
use crate::record;

pub trait Document:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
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

/// The default, if there is no file or it cannot be read.
pub fn load<D: Document>(folder: &Folder) -> D {
    let unreadable = |error: io::Error| Cause::Other(error.to_string());
    folder.load(D::FILE, |path| parse(&fs::read(path).map_err(unreadable)?)).unwrap_or_default()
}

pub fn save<D: Document>(folder: &Folder, document: D) {
    folder.write(folder.path(D::FILE), Role::Document, Box::new(move || print(&document)));
}

/// Two copies that were changed apart from `base`, as one. Where they cannot be, mine stands.
pub fn merged<D: Document>(base: &D, mine: &D, theirs: &D) -> D {
    let values = [base, mine, theirs].map(|document| Value::try_from(document).ok());
    let both = merge(values[0].as_ref(), values[1].as_ref(), values[2].as_ref());
    let both = both.and_then(|both| both.try_into::<D>().ok());
    both.filter(|both| both.check().is_ok()).unwrap_or(mine.clone())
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

pub fn print<D: Document>(document: &D) -> io::Result<Vec<u8>> {
    let body = toml::to_string(document).map_err(io::Error::other)?;
    Ok(format!("version = {}\n{body}", D::VERSION).into_bytes())
}

pub fn parse<D: Document>(bytes: &[u8]) -> Result<D, Cause> {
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

    #[test]
    fn a_merge_keeps_the_changes_of_both_windows() {
        let table = |text: &str| Some(Value::Table(text.parse().unwrap()));
        let base = table("a = 1\nb = 1\ngone = 1\nlist = [1, 2]\n[game]\nc = 1");
        let mine = table("a = 2\nb = 1\nlist = [2, 3]\n[game]\nc = 1\nd = 2");
        let theirs = table("a = 3\nb = 3\ngone = 1\nlist = [1, 2, 4]\n[game]\nc = 3");
        let both = table("a = 2\nb = 3\nlist = [2, 4, 3]\n[game]\nc = 3\nd = 2");
        assert_eq!(merge(base.as_ref(), mine.as_ref(), theirs.as_ref()), both);
    }
}
