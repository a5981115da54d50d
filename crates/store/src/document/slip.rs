//! What is wrong at one place in a file that is otherwise read.

#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// From 1.
    pub line: usize,
    /// As it stands in the file.
    pub text: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NotToml,
    /// The whole key, with its table's name.
    UnknownKey(String),
    /// With the values that it may have, if they are a few words.
    BadValue(Vec<String>),
    /// The setting lacks this key.
    Incomplete(String),
    /// The setting is already given on this line.
    Repeated(usize),
    /// The value cannot stand with those of these settings.
    Clash(Vec<String>),
}
