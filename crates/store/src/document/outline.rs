//! The keys that a document has, and the paths that lead to them.

use serde_json::Value;

use super::Document;

pub const VERSION: &str = "version";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Name(String),
    /// An item of a list. The number tells it from the file's other items.
    Item(usize),
}

pub type Path = Vec<Key>;

impl Key {
    /// Letter case means nothing in a key, and `_` stands for `-`.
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

pub fn path_of(dotted: &str) -> Path {
    dotted.split('.').map(Key::named).collect()
}

pub fn dotted(path: &[Key]) -> String {
    path.iter().filter_map(Key::name).collect::<Vec<_>>().join(".")
}

pub fn value_at<'a>(value: &'a toml::Value, path: &[Key]) -> Option<&'a toml::Value> {
    path.iter().try_fold(value, |value, key| match key {
        Key::Name(name) => value.get(name),
        Key::Item(_) => value.get(0),
    })
}

/// What a path leads to.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// A table of settings.
    Section,
    /// Each of its items counts as a setting.
    List,
    /// A setting, named by so many of the path's keys. Any further keys name a part of it.
    Setting(usize),
    Unknown,
}

/// The default as JSON, which unlike TOML lists the settings that have no value.
pub struct Outline(Value);

impl Outline {
    pub fn of<D: Document>() -> Self {
        let mut all = serde_json::to_value(D::default()).expect("a default can be written");
        all[VERSION] = D::VERSION.into();
        Self(all)
    }

    pub fn place(&self, path: &[Key]) -> Place {
        let mut node = &self.0;
        for (depth, key) in path.iter().enumerate() {
            node = match (node, key) {
                (Value::Object(names), Key::Name(name)) if !names.is_empty() => {
                    let Some(next) = names.get(name) else { return Place::Unknown };
                    next
                }
                (Value::Array(_), Key::Item(_)) => return Place::Setting(depth + 1),
                (Value::Array(_), Key::Name(_)) => return Place::Unknown,
                _ => return Place::Setting(depth),
            };
        }
        match node {
            Value::Object(names) if !names.is_empty() => Place::Section,
            Value::Array(_) => Place::List,
            _ => Place::Setting(path.len()),
        }
    }
}
