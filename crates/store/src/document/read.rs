//! Turns a file's entries into a document, and a diagnostic for each entry that is left out.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::entries::{Entry, Kind, entries};
use super::lenient::{Lenient, ValueError};
use super::schema::{Key, KeyPath, Location, Schema, VERSION, dotted, path_of, value_at};
use super::{Diagnostic, Document, SettingError};
use crate::LoadError;

/// Everything that reading a file has found.
pub struct Reading<D> {
    pub document: D,
    pub version: i64,
    pub diagnostics: Vec<Diagnostic>,
    /// The settings that were taken from the file, in its order.
    pub settings: Vec<Setting>,
    /// Each setting that was left out for a clash, with the other keys in that clash.
    pub clashes: Vec<(KeyPath, Vec<String>)>,
}

/// A setting or an item of a list, with the values that the file gives for it.
pub struct Setting {
    pub path: KeyPath,
    parts: Vec<Part>,
}

/// A value in the file: the whole of a setting, or a part of one, such as a clock's seconds.
struct Part {
    /// The index of the value's entry.
    entry: usize,
    path: KeyPath,
    value: Value,
}

impl Setting {
    /// Returns the setting's value as Wuzi would write it.
    pub fn canonical_value<D: Document>(&self) -> Option<Value> {
        let document = Value::try_from(deserialize::<D>(&self.parts).ok()?).ok()?;
        value_at(&document, &self.path).cloned()
    }
}

/// Reads a text whose lines end with line feeds.
pub fn read<D: Document>(text: &str) -> Result<Reading<D>, LoadError> {
    let schema = Schema::of::<D>();
    let entries = entries(text, &schema);
    if is_foreign(&entries, &schema) {
        return Err(LoadError::Foreign);
    }
    let line_feeds = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut reader = Reader { entries: &entries, line_feeds, errors: Vec::new() };
    let mut given = reader.parts_by_setting::<D>(&schema);
    let version = reader.version(given.remove(&path_of(VERSION))).unwrap_or(D::VERSION);
    if version > D::VERSION {
        return Err(LoadError::Newer);
    }
    let mut settings: Vec<Setting> =
        given.into_iter().filter_map(|(path, parts)| reader.setting::<D>(path, parts)).collect();
    settings.sort_by_key(|setting| setting.parts[0].entry);

    let mut clashes = Vec::new();
    let mut document: D = document_without(&settings, None)?;
    while let Some(mut keys) = document.clashes().into_iter().next() {
        let loser = loser_of_clash(&document, &settings, &keys).ok_or(LoadError::Foreign)?;
        let loser = settings.remove(loser);
        keys.retain(|key| path_of(key) != loser.path);
        let error = if keys.is_empty() {
            SettingError::BadValue(Vec::new())
        } else {
            SettingError::Clash(keys.clone())
        };
        reader.errors.push((loser.parts[0].entry, error));
        clashes.push((loser.path, keys));
        document = document_without(&settings, None)?;
    }
    Ok(Reading { document, version, diagnostics: reader.diagnostics(text), settings, clashes })
}

/// Returns whether a file has no known key, and is more than a single mistyped setting.
fn is_foreign(entries: &[Entry], schema: &Schema) -> bool {
    let is_known = |entry: &Entry| !entry.path.is_empty() && schema.knows(&entry.path);
    let value_count = entries.iter().filter(|entry| !entry.is_container()).count();
    let is_malformed = entries.iter().any(|entry| entry.is_malformed);
    !entries.iter().any(is_known) && (value_count > 1 || is_malformed)
}

/// Picks the setting of a clash whose removal leaves the fewest clashes, or else the last one.
fn loser_of_clash<D: Document>(
    document: &D,
    settings: &[Setting],
    keys: &[String],
) -> Option<usize> {
    let is_in_clash = |&index: &usize| keys.contains(&dotted(&settings[index].path));
    (0..settings.len()).rev().filter(is_in_clash).min_by_key(|&index| {
        let without = document_without::<D>(settings, Some(index)).ok()?;
        let changes_nothing = without == *document;
        Some((changes_nothing, without.clashes().len()))
    })
}

/// Makes a document of all the settings but one, or of all of them.
fn document_without<D: Document>(
    settings: &[Setting],
    skipped: Option<usize>,
) -> Result<D, LoadError> {
    let kept = settings.iter().enumerate().filter(|&(index, _)| Some(index) != skipped);
    deserialize(kept.flat_map(|(_, setting)| &setting.parts)).map_err(LoadError::other)
}

/// Makes a document that has these values, and its defaults for the rest.
fn deserialize<'a, D: Document>(
    parts: impl IntoIterator<Item = &'a Part>,
) -> Result<D, ValueError> {
    let mut parts = Vec::from_iter(parts);
    parts.sort_by_key(|part| &part.path);
    D::deserialize(Lenient(&nest(&parts, 0)))
}

/// Nests sorted parts, whose paths share their first `depth` keys, in tables and lists.
fn nest(parts: &[&Part], depth: usize) -> Value {
    let Some(first) = parts.first() else { return Table::new().into() };
    let groups = parts.chunk_by(|one, next| one.path.get(depth) == next.path.get(depth));
    match first.path.get(depth) {
        None => first.value.clone(),
        Some(Key::Item(_)) => Value::Array(groups.map(|item| nest(item, depth + 1)).collect()),
        Some(Key::Name(_)) => {
            let pair =
                |group: &[&Part]| (dotted(&group[0].path[depth..=depth]), nest(group, depth + 1));
            Value::Table(groups.map(pair).collect())
        }
    }
}

/// Puts a value in its usual spelling. Letter case matters only in the document's free text.
fn normalized<D: Document>(path: &[Key], value: &Value) -> Value {
    let is_free_text = path.iter().filter_map(Key::name).any(|name| D::FREE_TEXT.contains(&name));
    match value {
        _ if is_free_text => value.clone(),
        Value::String(text) => text.trim().to_lowercase().replace('_', "-").into(),
        Value::Float(number) if number.fract() == 0.0 => Value::Integer(*number as i64),
        _ => value.clone(),
    }
}

/// Sorts a file's entries into the usable and the faulty.
struct Reader<'a> {
    entries: &'a [Entry],
    line_feeds: Vec<usize>,
    /// The errors so far, each with the index of its entry.
    errors: Vec<(usize, SettingError)>,
}

impl Reader<'_> {
    /// Gathers the values that the file gives for each setting.
    fn parts_by_setting<D: Document>(&mut self, schema: &Schema) -> BTreeMap<KeyPath, Vec<Part>> {
        let mut settings: BTreeMap<KeyPath, Vec<Part>> = BTreeMap::new();
        for (index, Entry { path, kind, parent, is_malformed, .. }) in
            self.entries.iter().enumerate()
        {
            let is_in_unknown_table =
                parent.is_some_and(|parent| !schema.knows(&self.entries[parent].path));
            match (schema.place(path), kind) {
                _ if *is_malformed => self.errors.push((index, SettingError::NotToml)),
                _ if is_in_unknown_table => {}
                (Location::Unknown, _) => {
                    self.errors.push((index, SettingError::UnknownKey(dotted(path))))
                }
                (Location::Setting(depth), Kind::Value(value)) => {
                    let value = normalized::<D>(path, value);
                    let part = Part { entry: index, path: path.clone(), value };
                    settings.entry(path[..depth].to_vec()).or_default().push(part);
                }
                (_, Kind::Value(_)) => {
                    self.errors.push((index, SettingError::BadValue(Vec::new())))
                }
                _ => {}
            }
        }
        settings
    }

    /// Returns the highest version that the file claims.
    fn version(&mut self, parts: Option<Vec<Part>>) -> Option<i64> {
        let mut highest = None;
        for part in parts? {
            match serde::Deserialize::deserialize(Lenient(&part.value)) {
                Ok(version) => highest = highest.max(Some(f64::ceil(version) as i64)),
                Err(error) => self.reject(&part, error),
            }
        }
        highest
    }

    /// Makes a setting of those of its parts that can be used, and reports the others.
    fn setting<D: Document>(&mut self, path: KeyPath, given: Vec<Part>) -> Option<Setting> {
        // Each part is tried by itself first, so that an error is reported on the right line.
        let mut parts: Vec<Part> = Vec::new();
        for part in given {
            let overlaps = |other: &&Part| other.path.iter().zip(&part.path).all(|(a, b)| a == b);
            match (deserialize::<D>([&part]), parts.iter().find(overlaps)) {
                (Ok(_) | Err(ValueError::MissingKey(_)), None) => parts.push(part),
                (Ok(_) | Err(ValueError::MissingKey(_)), Some(first)) => {
                    self.errors.push((part.entry, SettingError::Repeated(self.line(first.entry))));
                }
                (Err(error), _) => self.reject(&part, error),
            }
        }
        while !parts.is_empty() {
            match deserialize::<D>(&parts) {
                Ok(_) => return Some(Setting { path, parts }),
                Err(error @ ValueError::MissingKey(name)) => {
                    if !self.is_reported(&path, name) {
                        self.reject(&parts[0], error);
                    }
                    break;
                }
                Err(error) => self.reject(&parts.pop()?, error),
            }
        }
        None
    }

    fn reject(&mut self, part: &Part, error: ValueError) {
        let error = match error {
            ValueError::UnknownKey => SettingError::UnknownKey(dotted(&part.path)),
            ValueError::MissingKey(name) => SettingError::Incomplete(name.into()),
            ValueError::Invalid(choices) => {
                SettingError::BadValue(choices.iter().map(ToString::to_string).collect())
            }
        };
        self.errors.push((part.entry, error));
    }

    /// Returns whether the part of a setting that has this name already has an error.
    fn is_reported(&self, setting: &[Key], name: &str) -> bool {
        let mut faulty_paths = self.errors.iter().map(|&(entry, _)| &self.entries[entry].path);
        faulty_paths.any(|path| path.starts_with(setting) && path.last() == Some(&Key::named(name)))
    }

    /// Returns the number of the line on which an entry starts, from 1.
    fn line(&self, entry: usize) -> usize {
        1 + self.line_feeds.partition_point(|&at| at < self.entries[entry].span.start)
    }

    fn diagnostics(mut self, text: &str) -> Vec<Diagnostic> {
        self.errors.sort_by_key(|&(entry, _)| entry);
        let diagnostic = |(entry, error): &(usize, SettingError)| Diagnostic {
            line: self.line(*entry),
            text: text[self.entries[*entry].span.clone()].trim_end().into(),
            error: error.clone(),
        };
        self.errors.iter().map(diagnostic).collect()
    }
}
