//! Works out which settings a save has to change in a file, and changes only those.

use toml::Value;

use super::Document;
use super::read::{Setting, read};
use super::schema::{Key, KeyPath, Location, Schema, VERSION, child, path_of, value_at};
use super::splice::Splicer;
use crate::LoadError;

/// Returns a file's text with each change that turned `base` into `mine`.
pub fn with_changes<D: Document>(text: String, base: &D, mine: &D) -> Result<String, LoadError> {
    let version = read::<D>(&text)?.version;
    let base = Value::try_from(base).map_err(LoadError::other)?;
    let mine = Value::try_from(mine).map_err(LoadError::other)?;
    let schema = Schema::of::<D>();
    let mut file = Splicer { text, schema: &schema };
    if version < D::VERSION {
        file.set(&path_of(VERSION), Some(&D::VERSION.into()));
    }
    let mut changed = differences(&schema, Vec::new(), Some(&base), Some(&mine));
    for path in &changed {
        let is_list = schema.place(path) == Location::List;
        match (value_at(&base, path), value_at(&mine, path)) {
            (Some(Value::Array(old)), Some(Value::Array(new))) if is_list => {
                update_list::<D>(&mut file, path, old, new)?;
            }
            (_, value) => file.set(path, value),
        }
    }
    // What the player has just chosen must be read back, so whatever it clashes with gives way.
    while let Some(other) = clashing_setting::<D>(&file.text, &changed) {
        file.set(&other, value_at(&mine, &other));
        changed.push(other);
    }
    Ok(file.text)
}

/// Lists the paths of the settings and lists that differ, at or below `path`.
fn differences(
    schema: &Schema,
    path: KeyPath,
    old: Option<&Value>,
    new: Option<&Value>,
) -> Vec<KeyPath> {
    let is_section = schema.place(&path) == Location::Section;
    match (old, new) {
        _ if old == new => Vec::new(),
        (Some(Value::Table(old)), Some(Value::Table(new))) if is_section => {
            let removed = old.keys().filter(|name| !new.contains_key(*name));
            let within = |name: &String| {
                differences(schema, child(&path, Key::named(name)), old.get(name), new.get(name))
            };
            new.keys().chain(removed).flat_map(within).collect()
        }
        _ => vec![path],
    }
}

/// Finds an unchanged setting that keeps a changed one from being read.
fn clashing_setting<D: Document>(text: &str, changed: &[KeyPath]) -> Option<KeyPath> {
    let clashes = read::<D>(text).ok()?.clashes.into_iter();
    let winners = clashes.filter(|(loser, _)| changed.contains(loser)).flat_map(|(_, keys)| keys);
    winners.map(|key| path_of(&key)).find(|winner| !changed.contains(winner))
}

/// Removes and adds the items of a list. An item that has changed keeps its place.
fn update_list<D: Document>(
    file: &mut Splicer,
    list: &[Key],
    old: &[Value],
    new: &[Value],
) -> Result<(), LoadError> {
    let unchanged = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let old = &old[unchanged..];
    let new = &new[unchanged..];
    for (index, item) in old.iter().enumerate().filter(|(_, item)| !new.contains(item)) {
        if let Some(path) = find_item::<D>(&file.text, list, item)? {
            let successor = new.get(index).filter(|successor| !old.contains(successor));
            file.set(&path, successor);
        }
    }
    for item in new.iter().filter(|item| !old.contains(item)) {
        if find_item::<D>(&file.text, list, item)?.is_none() {
            file.append(list, item);
        }
    }
    Ok(())
}

/// Returns the path of the last item of a list that has this value, however the file spells it.
fn find_item<D: Document>(
    text: &str,
    list: &[Key],
    item: &Value,
) -> Result<Option<KeyPath>, LoadError> {
    let is_item = |setting: &Setting| {
        setting.path.starts_with(list) && setting.canonical_value::<D>().as_ref() == Some(item)
    };
    Ok(read::<D>(text)?.settings.into_iter().rfind(is_item).map(|setting| setting.path))
}
