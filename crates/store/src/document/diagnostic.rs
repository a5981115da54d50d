//! The mistakes that a document's file can have.

/// A mistake at one place in a file whose other settings were read.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    /// The number of the line, from 1.
    pub line: usize,
    /// The faulty text, as it stands in the file.
    pub text: String,
    pub error: SettingError,
}

/// The reason why a setting was left out.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingError {
    NotToml,
    /// No setting has this dotted key.
    UnknownKey(String),
    /// The value is not allowed. The list has those that are, if they are a few words.
    BadValue(Vec<String>),
    /// The setting lacks this key.
    Incomplete(String),
    /// The setting is already given on this line.
    Repeated(usize),
    /// The value cannot stand together with the values of these settings.
    Clash(Vec<String>),
}
