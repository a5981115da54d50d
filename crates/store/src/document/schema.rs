//! The keys that a document has, and the paths that lead to them.

use serde_json::Value;

use super::Document;

/// The key of the version number, which every document has.
pub const VERSION: &str = "version";

/// One step of a [`KeyPath`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Name(String),
    /// An item of a list, identified by the index of its entry.
    Item(usize),
}

/// The keys that lead from the top of a file to a value.
pub type KeyPath = Vec<Key>;

impl Key {
    /// Makes a key in which letter case is ignored, and `_` stands for `-`.
    pub fn named(name: &str) -> Self {
        Self::Name(name.to_lowercase().replace('_', "-"))
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name) => Some(name),
            Self::Item(_) => None,
        }
    }
}

/// Parses a dotted key such as `game.size`.
pub fn path_of(dotted: &str) -> KeyPath {
    dotted.split('.').map(Key::named).collect()
}

/// Writes a path as a dotted key.
pub fn dotted(path: &[Key]) -> String {
    path.iter().filter_map(Key::name).collect::<Vec<_>>().join(".")
}

/// Returns the path with one more key.
pub fn child(path: &[Key], key: Key) -> KeyPath {
    [path, &[key]].concat()
}

/// Returns the value at a path. Any [`Key::Item`] stands for the first item of its list.
pub fn value_at<'a>(value: &'a toml::Value, path: &[Key]) -> Option<&'a toml::Value> {
    path.iter().try_fold(value, |value, key| match key {
        Key::Name(name) => value.get(name),
        Key::Item(_) => value.get(0),
    })
}

/// What a path leads to.
#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    /// A table of settings.
    Section,
    /// A list, each of whose items counts as a setting.
    List,
    /// A setting, named by this many of the path's keys. Any further keys name a part of it.
    Setting(usize),
    Unknown,
}

/// A document's default as JSON, which unlike TOML lists the settings that have no value.
pub struct Schema(Value);

impl Schema {
    pub fn of<D: Document>() -> Self {
        let mut all = serde_json::to_value(D::default()).expect("a default can be written");
        all[VERSION] = D::VERSION.into();
        Self(all)
    }

    pub fn place(&self, path: &[Key]) -> Location {
        let mut node = &self.0;
        for (depth, key) in path.iter().enumerate() {
            node = match (node, key) {
                (Value::Object(names), Key::Name(name)) if !names.is_empty() => {
                    let Some(next) = names.get(name) else { return Location::Unknown };
                    next
                }
                (Value::Array(_), Key::Item(_)) => return Location::Setting(depth + 1),
                (Value::Array(_), Key::Name(_)) => return Location::Unknown,
                _ => return Location::Setting(depth),
            };
        }
        match node {
            Value::Object(names) if !names.is_empty() => Location::Section,
            Value::Array(_) => Location::List,
            _ => Location::Setting(path.len()),
        }
    }

    pub fn knows(&self, path: &[Key]) -> bool {
        self.place(path) != Location::Unknown
    }
}
