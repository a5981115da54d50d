//! One setting's value, however people spell it.

use toml::{Table, Value};

use super::outline::{Key, Path, dotted, value_at};
use super::{Document, Fault};

/// A value in the file: the whole of a setting, or a part such as a clock's seconds.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    /// The number of its entry.
    pub entry: usize,
    pub path: &'a Path,
    pub value: &'a Value,
}

/// The value that these parts give a setting, as Wuzi writes it. The entries that have to be left
/// out are added to `faults`.
pub fn value_of<D: Document>(
    setting: &[Key],
    mut parts: Vec<Part>,
    faults: &mut Vec<(usize, Fault)>,
) -> Option<Value> {
    loop {
        let first = parts.first()?.entry;
        let error = match written::<D>(&parts) {
            Ok(whole) => {
                let ignored = parts.iter().filter(|part| value_at(&whole, part.path).is_none());
                faults
                    .extend(ignored.map(|part| (part.entry, Fault::UnknownKey(dotted(part.path)))));
                return value_at(&whole, setting).cloned();
            }
            Err(error) => error,
        };
        // The part at fault is the one without which the error goes, or else gives way to another.
        let without = |n: usize| written::<D>(&[&parts[..n], &parts[n + 1..]].concat()).err();
        let latest_first = || (0..parts.len()).rev();
        let culprit = latest_first()
            .find(|&n| without(n).is_none())
            .or_else(|| latest_first().find(|&n| without(n).is_some_and(|other| other != error)));
        match culprit.filter(|_| parts.len() > 1 && !error.starts_with("missing field")) {
            Some(n) => {
                let part = parts.remove(n);
                faults.push((part.entry, fault(&error, part.path)));
            }
            None => {
                faults.push((first, fault(&error, parts[0].path)));
                return None;
            }
        }
    }
}

/// A document with these values, and its defaults for the rest.
pub fn assemble<'a, D: Document>(
    values: impl IntoIterator<Item = (&'a Path, Value)>,
) -> Result<D, String> {
    let (mut root, mut last_item) = (Value::Table(Table::new()), None);
    for (path, value) in values {
        let mut node = &mut root;
        for key in path {
            node = match key {
                Key::Name(name) => {
                    let table = node.as_table_mut().ok_or("a value is not a table")?;
                    table.entry(name).or_insert(Table::new().into())
                }
                Key::Item(number) => {
                    if !node.is_array() {
                        *node = Value::Array(Vec::new());
                    }
                    let items = node.as_array_mut().expect("it has just been made a list");
                    if last_item.replace(*number) != Some(*number) {
                        items.push(Table::new().into());
                    }
                    items.last_mut().expect("an item's first part adds it")
                }
            };
        }
        *node = value;
    }
    root.try_into().map_err(|error: toml::de::Error| error.message().into())
}

/// The document that has only these parts, in the first spelling that it takes.
fn written<D: Document>(parts: &[Part]) -> Result<Value, String> {
    let mut errors = Vec::new();
    for spelling in [Value::clone, unquoted, quoted] {
        let values = parts.iter().map(|part| (part.path, spelling(&tidied::<D>(part))));
        match assemble::<D>(values) {
            Ok(document) => return Value::try_from(document).map_err(|error| error.to_string()),
            Err(error) => errors.push(error),
        }
    }
    let telling = errors.iter().position(|error| !error.starts_with("invalid type"));
    Err(errors.swap_remove(telling.unwrap_or(1)))
}

/// Letter case means nothing, except in a name or a path.
fn tidied<D: Document>(part: &Part) -> Value {
    let is_free = part.path.iter().filter_map(Key::name).any(|name| D::FREE_TEXT.contains(&name));
    match part.value {
        Value::String(text) if !is_free => text.trim().to_lowercase().replace('_', "-").into(),
        Value::Float(number) if !is_free && number.fract() == 0.0 => (*number as i64).into(),
        other => other.clone(),
    }
}

pub fn unquoted(value: &Value) -> Value {
    match value.as_str() {
        Some("true" | "yes" | "on") => true.into(),
        Some("false" | "no" | "off") => false.into(),
        Some(text) => text.trim().parse().map_or(value.clone(), Value::Integer),
        None => value.clone(),
    }
}

fn quoted(value: &Value) -> Value {
    value.as_integer().map_or(value.clone(), |number| number.to_string().into())
}

/// Serde says what is wrong only in English, with the names in backquotes.
fn fault(error: &str, path: &[Key]) -> Fault {
    let names = |text: &str| text.split('`').skip(1).step_by(2).map(String::from).collect();
    if error.starts_with("unknown field") {
        Fault::UnknownKey(dotted(path))
    } else if let Some(name) = error.strip_prefix("missing field ") {
        Fault::Incomplete(name.trim_matches('`').into())
    } else {
        Fault::BadValue(error.rsplit_once(", expected").map_or(Vec::new(), |(_, rest)| names(rest)))
    }
}
