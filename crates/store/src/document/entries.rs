//! Finds where each header and value lies in a file.
//!
//! Given a whole file, `toml`'s recovering parser lets an unclosed bracket or quote swallow the
//! lines after it, and drops a repeated key. So it is given one value at a time.

use std::ops::Range;

use toml::de::DeValue;
use toml::{Spanned, Value};

use super::schema::{Key, KeyPath, Location, Schema, child};

type Span = Range<usize>;

/// A header, a key with its value, an item of a list, or a line that is none of these.
pub struct Entry {
    /// The path is empty for a line that has no key.
    pub path: KeyPath,
    pub kind: Kind,
    /// The span of the key and the value, without a comment.
    pub span: Span,
    pub value_span: Span,
    /// The index of the header or the brackets that the entry belongs to.
    pub parent: Option<usize>,
    /// Whether the entry is not TOML. What a malformed header or brackets hold is still read.
    pub is_malformed: bool,
}

/// What an [`Entry`] is.
#[derive(PartialEq)]
pub enum Kind {
    Header,
    /// An inline table, or a list.
    Brackets,
    Value(Value),
    Unreadable,
}

impl Entry {
    fn new(path: KeyPath, kind: Kind, span: Span, parent: Option<usize>) -> Self {
        let is_malformed = kind == Kind::Unreadable;
        Self { path, kind, value_span: span.clone(), span, parent, is_malformed }
    }

    /// Returns whether other entries can belong to this one.
    pub fn is_container(&self) -> bool {
        matches!(self.kind, Kind::Header | Kind::Brackets)
    }
}

/// Lists the entries of a text in their order. Its lines must end with line feeds.
pub fn entries(text: &str, schema: &Schema) -> Vec<Entry> {
    let mut scanner = Scanner { text, schema, entries: Vec::new(), header: None };
    let mut at = 0;
    while let Some(line) = content_lines(text, at).next() {
        let index = scanner.entries.len();
        if let Some(header) = scanner.header_in(&line) {
            scanner.entries.push(header);
            scanner.header = Some(index);
        } else if let Some((path, value_start)) = scanner.key_in(&line) {
            scanner.add_statement(path, line.start, value_start);
        } else {
            scanner.entries.push(Entry::new(Vec::new(), Kind::Unreadable, line, scanner.header));
        }
        at = line_end(text, scanner.entries[index].span.end);
    }
    scanner.entries
}

struct Scanner<'a> {
    text: &'a str,
    schema: &'a Schema,
    entries: Vec<Entry>,
    /// The index of the last header.
    header: Option<usize>,
}

/// The text that was given to the parser, and the place in the file at which it starts.
#[derive(Clone, Copy)]
struct Excerpt<'a> {
    text: &'a str,
    offset: usize,
}

impl Scanner<'_> {
    /// Reads a line as a header. A malformed one counts if the schema has its name.
    fn header_in(&self, line: &Span) -> Option<Entry> {
        let written = &self.text[line.clone()];
        let name = written.trim_start_matches('[').trim_end_matches(']');
        if name == written {
            return None;
        }
        let mut path = parse_key(name)?;
        let is_malformed = toml_edit::Document::parse(written).is_err();
        match self.schema.place(&path) {
            Location::Unknown if is_malformed => return None,
            Location::List => path.push(Key::Item(self.entries.len())),
            _ => {}
        }
        Some(Entry { is_malformed, ..Entry::new(path, Kind::Header, line.clone(), None) })
    }

    /// Returns the path of the key before a line's `=`, and the place where its value starts.
    fn key_in(&self, line: &Span) -> Option<(KeyPath, usize)> {
        let (name, value) = self.text[line.clone()].split_once('=')?;
        let table = self.header.map_or(&[][..], |header| &self.entries[header].path);
        Some(([table, &parse_key(name)?].concat(), line.end - value.trim_start().len()))
    }

    /// Adds a key and its value, which may go on for more lines.
    fn add_statement(&mut self, path: KeyPath, key_start: usize, start: usize) {
        let text = self.text;
        let is_list = self.schema.place(&path) == Location::List;
        let written = &text[start..self.value_limit(start, is_list)];
        // A list that has lost its opening bracket still has its items.
        let opening = if is_list && !written.starts_with('[') { "[" } else { "" };
        let excerpt =
            Excerpt { text: &format!("{opening}{written}"), offset: start - opening.len() };
        let (parsed, _errors) = DeValue::parse_recoverable(excerpt.text);
        let index = self.entries.len();
        self.add_value(path, &parsed, excerpt, self.header);

        // Anything but a comment after the value makes it malformed.
        let has_malformed_part = self.entries[index + 1..].iter().any(|part| part.is_malformed);
        let entry = &mut self.entries[index];
        let parsed_end = entry.value_span.end.max(start);
        let end = parsed_end + before_comment(&text[parsed_end..line_end(text, parsed_end)]).len();
        if entry.is_container() {
            entry.is_malformed = !has_malformed_part && !is_toml(&text[start..end]);
        } else if entry.value_span != (start..end) {
            entry.kind = Kind::Unreadable;
            entry.is_malformed = true;
        }
        entry.span = key_start..end;
        entry.value_span = start..end;
    }

    /// Returns how far the value that starts here may reach.
    fn value_limit(&self, start: usize, is_list: bool) -> usize {
        let rest = &self.text[start..];
        let first_line_end = line_end(self.text, start);
        let is_brackets = rest.starts_with(['[', '{'])
            || (is_list && rest.trim_start_matches(' ').starts_with('\n'));
        let may_go_on = is_brackets || rest.starts_with("'''") || rest.starts_with("\"\"\"");
        if !may_go_on || is_toml(&self.text[start..first_line_end]) {
            return first_line_end;
        }
        let (parsed, _errors) = DeValue::parse_recoverable(rest);
        if is_toml(&rest[..parsed.span().end]) {
            return line_end(self.text, start + parsed.span().end);
        }
        // Malformed brackets stop short of the next header or setting.
        let is_setting =
            |(path, _): (KeyPath, _)| !rest.starts_with('{') || self.schema.knows(&path);
        let goes_on = |line: &Span| {
            is_brackets
                && self.header_in(line).is_none()
                && !self.key_in(line).is_some_and(is_setting)
        };
        let last_line = content_lines(self.text, first_line_end).take_while(goes_on).last();
        last_line.map_or(first_line_end, |line| line_end(self.text, line.end))
    }

    /// Adds a parsed value, and after it all that it holds.
    fn add_value(
        &mut self,
        path: KeyPath,
        parsed: &Spanned<DeValue>,
        excerpt: Excerpt,
        parent: Option<usize>,
    ) {
        let index = self.entries.len();
        let written = &excerpt.text[parsed.span()];
        let span = excerpt.offset + parsed.span().start..excerpt.offset + parsed.span().end;
        match parsed.get_ref() {
            DeValue::Array(items) if self.schema.place(&path) == Location::List => {
                self.entries.push(Entry::new(path.clone(), Kind::Brackets, span, parent));
                for item in items {
                    let path = child(&path, Key::Item(self.entries.len()));
                    self.add_value(path, item, excerpt, Some(index));
                }
            }
            DeValue::Table(_) if written.starts_with('{') => {
                self.entries.push(Entry::new(path.clone(), Kind::Brackets, span, parent));
                let mut values = table_values(&path, parsed);
                values.sort_by_key(|(_, value)| value.span().start);
                for (path, value) in values {
                    let before = &excerpt.text[..value.span().start];
                    let key = before.rsplit([',', '{', '\n']).next().unwrap_or("").trim_start();
                    // The parser makes up a value for a key that has none.
                    if before.trim_end().ends_with('=') {
                        let part = self.entries.len();
                        self.add_value(path, value, excerpt, Some(index));
                        self.entries[part].span.start -= key.len();
                    }
                }
            }
            _ => {
                let boolean = || written.to_ascii_lowercase().parse().ok().map(Value::Boolean);
                let kind =
                    written.parse().ok().or_else(boolean).map_or(Kind::Unreadable, Kind::Value);
                self.entries.push(Entry::new(path, kind, span, parent));
            }
        }
    }
}

/// Lists the values of an inline table with their paths, following dotted keys to their ends.
fn table_values<'a, 'i>(
    path: &[Key],
    table: &'a Spanned<DeValue<'i>>,
) -> Vec<(KeyPath, &'a Spanned<DeValue<'i>>)> {
    let mut values = Vec::new();
    for (name, value) in table.get_ref().as_table().into_iter().flatten() {
        let path = child(path, Key::named(name.get_ref()));
        let is_dotted_key = value.get_ref().is_table() && value.span() == name.span();
        if is_dotted_key {
            values.extend(table_values(&path, value));
        } else {
            values.push((path, value));
        }
    }
    values
}

fn parse_key(written: &str) -> Option<KeyPath> {
    let keys = toml_edit::Key::parse(written.trim()).ok()?;
    Some(keys.iter().map(|key| Key::named(key.get())).collect())
}

/// Returns whether a text is one TOML value. `True` and `FALSE` count too.
pub fn is_toml(value: &str) -> bool {
    DeValue::parse(value).is_ok() || DeValue::parse(&value.to_ascii_lowercase()).is_ok()
}

/// Lists the lines from `at` on that have content, without their indents and comments.
fn content_lines(text: &str, mut at: usize) -> impl Iterator<Item = Span> {
    let lines = text[at..].split_inclusive('\n').map(move |line| {
        let start = at + line.len() - line.trim_start().len();
        at += line.len();
        start..start + before_comment(line.trim_start()).len()
    });
    lines.filter(|line| !line.is_empty())
}

pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}

fn before_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or(text).trim_end()
}
