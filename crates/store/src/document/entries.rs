//! Where each header and value lies in a file.
//!
//! A TOML parser lets an unclosed bracket or quote swallow the lines after it, and drops a key that
//! is repeated. So it is given one value at a time.

use std::ops::Range;

use toml::de::{DeString, DeValue};
use toml::{Spanned, Value};

use super::outline::{Key, Outline, Path, Place};

type Span = Range<usize>;

pub struct Entry {
    /// Empty if it has no key.
    pub path: Path,
    pub kind: Kind,
    /// Its key and its value, without a comment.
    pub whole: Span,
    pub value: Span,
    /// The number of the header or the brackets that it belongs to.
    pub parent: Option<usize>,
    /// It is not TOML. Of a header or brackets, what they hold is still read.
    pub is_broken: bool,
}

#[derive(PartialEq)]
pub enum Kind {
    Header,
    /// An inline table, or a list.
    Brackets,
    Value(Value),
    Unreadable,
}

impl Entry {
    pub fn holds_others(&self) -> bool {
        matches!(self.kind, Kind::Header | Kind::Brackets)
    }
}

/// In the order of the text, whose lines end with line feeds.
pub fn entries(text: &str, outline: &Outline) -> Vec<Entry> {
    let mut scan = Scan { text, outline, entries: Vec::new(), header: None };
    let mut at = 0;
    while let Some(line) = scan.lines(at).next() {
        let first = scan.entries.len();
        if let Some((path, is_broken)) = scan.header(&line) {
            scan.push(path, Kind::Header, line.start, line.clone(), None);
            (scan.entries[first].is_broken, scan.header) = (is_broken, Some(first));
        } else if let Some((path, start)) = scan.pair(&line) {
            scan.statement(path, line.start, start);
        } else {
            scan.push(Path::new(), Kind::Unreadable, line.start, line, scan.header);
        }
        at = line_end(text, scan.entries[first].whole.end);
    }
    scan.entries
}

pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}

struct Scan<'a> {
    text: &'a str,
    outline: &'a Outline,
    entries: Vec<Entry>,
    /// The number of the last header.
    header: Option<usize>,
}

impl<'a> Scan<'a> {
    /// The lines from here on that say something, without their indents and comments.
    fn lines(&self, mut at: usize) -> impl Iterator<Item = Span> + use<'a> {
        let lines = self.text[at..].split_inclusive('\n').map(move |line| {
            let start = at + line.len() - line.trim_start().len();
            at += line.len();
            start..start + before_comment(line.trim_start()).len()
        });
        lines.filter(|line| !line.is_empty())
    }

    /// A header's path, and whether it is broken. A broken one counts if its name is known.
    fn header(&self, line: &Span) -> Option<(Path, bool)> {
        let written = &self.text[line.clone()];
        let name = written.trim_start_matches('[').trim_end_matches(']');
        let mut path = key(name).filter(|_| name != written)?;
        let is_broken = toml_edit::Document::parse(written).is_err();
        match self.outline.place(&path) {
            Place::Unknown if is_broken => return None,
            Place::List => path.push(Key::Item(self.entries.len())),
            _ => {}
        }
        Some((path, is_broken))
    }

    /// The path of the key before `=`, and where its value starts.
    fn pair(&self, line: &Span) -> Option<(Path, usize)> {
        let (name, value) = self.text[line.clone()].split_once('=')?;
        let table = self.header.map_or(&[][..], |header| &self.entries[header].path);
        Some(([table, &key(name)?].concat(), line.end - value.trim_start().len()))
    }

    /// Takes a key and its value, which may go on for more lines.
    fn statement(&mut self, path: Path, key_start: usize, start: usize) {
        let (text, first) = (self.text, self.entries.len());
        let is_list = self.outline.place(&path) == Place::List;
        let opening = if is_list && !text[start..].starts_with('[') { "[" } else { "" };
        let given = format!("{opening}{}", &text[start..self.limit(start, is_list)]);
        let in_file = |at: usize| start + at.saturating_sub(opening.len());
        let parsed = DeValue::parse_recoverable(&given).0;
        self.add(path, Some(key_start), &parsed, &in_file, self.header);

        // Whatever else is on the value's lines spoils it.
        let end = self.entries[first].value.end;
        let end = end + before_comment(&text[end..line_end(text, end)]).len();
        let has_slip = self.entries[first..].iter().any(|entry| entry.is_broken);
        let entry = &mut self.entries[first];
        if !entry.holds_others() && entry.value != (start..end) {
            entry.kind = Kind::Unreadable;
        }
        (entry.whole.end, entry.value) = (end, start..end);
        entry.is_broken = match entry.holds_others() {
            true => !has_slip && !is_toml(&text[start..end]),
            false => entry.kind == Kind::Unreadable,
        };
    }

    /// How far a value may go. Brackets that are not TOML stop short of the next header or setting.
    fn limit(&self, start: usize, is_list: bool) -> usize {
        let (rest, end) = (&self.text[start..], line_end(self.text, start));
        let is_brackets = rest.starts_with(['[', '{'])
            || (is_list && rest.trim_start_matches(' ').starts_with('\n'));
        if !is_brackets && !rest.starts_with("'''") && !rest.starts_with("\"\"\"") {
            return end;
        }
        let length = DeValue::parse_recoverable(rest).0.span().end;
        if is_toml(&rest[..length]) {
            return line_end(self.text, start + length);
        }
        let is_setting = |(path, _): (Path, usize)| {
            !rest.starts_with('{') || self.outline.place(&path) != Place::Unknown
        };
        let goes_on = |line: &Span| {
            is_brackets && self.header(line).is_none() && !self.pair(line).is_some_and(is_setting)
        };
        let last = self.lines(end).take_while(goes_on).last();
        last.map_or(end, |line| line_end(self.text, line.end))
    }

    /// Takes a parsed value, and all that it holds. `in_file` gives the place of its offsets.
    fn add(
        &mut self,
        path: Path,
        key_start: Option<usize>,
        parsed: &Spanned<DeValue>,
        in_file: &dyn Fn(usize) -> usize,
        parent: Option<usize>,
    ) {
        let value = in_file(parsed.span().start)..in_file(parsed.span().end);
        let key_start = key_start.unwrap_or_else(|| {
            let before = self.text[..value.start].rsplit([',', '{', '\n']).next().unwrap_or("");
            value.start - before.trim_start().len()
        });
        let (number, written) = (self.entries.len(), &self.text[value.clone()]);
        match parsed.get_ref() {
            DeValue::Array(items) if self.outline.place(&path) == Place::List => {
                self.push(path.clone(), Kind::Brackets, key_start, value, parent);
                for item in items {
                    let path = [&path[..], &[Key::Item(self.entries.len())]].concat();
                    self.add(path, Some(in_file(item.span().start)), item, in_file, Some(number));
                }
            }
            DeValue::Table(_) if written.starts_with('{') => {
                self.push(path.clone(), Kind::Brackets, key_start, value, parent);
                let mut parts = parts(&path, parsed);
                let before = |part: &Spanned<_>| &self.text[..in_file(part.span().start)];
                parts.retain(|(_, part)| before(part).trim_end().ends_with('='));
                parts.sort_by_key(|(_, part)| part.span().start);
                for (path, part) in parts {
                    self.add(path, None, part, in_file, Some(number));
                }
            }
            _ => {
                let truth = || written.to_ascii_lowercase().parse().ok().map(Value::Boolean);
                let kind =
                    written.parse().ok().or_else(truth).map_or(Kind::Unreadable, Kind::Value);
                self.push(path, kind, key_start, value, parent);
            }
        }
    }

    fn push(&mut self, path: Path, kind: Kind, start: usize, value: Span, parent: Option<usize>) {
        let (whole, is_broken) = (start..value.end, kind == Kind::Unreadable);
        self.entries.push(Entry { path, kind, whole, value, parent, is_broken });
    }
}

/// The values in an inline table. The table that a dotted key makes lies at its key, and is no value.
fn parts<'a, 'i>(
    path: &[Key],
    table: &'a Spanned<DeValue<'i>>,
) -> Vec<(Path, &'a Spanned<DeValue<'i>>)> {
    let within = |(name, value): (&Spanned<DeString>, &'a Spanned<DeValue<'i>>)| {
        let path = [path, &[Key::named(name.get_ref())]].concat();
        match value.get_ref().is_table() && value.span() == name.span() {
            true => parts(&path, value),
            false => vec![(path, value)],
        }
    };
    table.get_ref().as_table().into_iter().flatten().flat_map(within).collect()
}

fn key(written: &str) -> Option<Path> {
    let keys = toml_edit::Key::parse(written.trim()).ok()?;
    Some(keys.iter().map(|key| Key::named(key.get())).collect())
}

/// `True` counts as TOML too.
pub fn is_toml(value: &str) -> bool {
    DeValue::parse(value).is_ok() || DeValue::parse(&value.to_ascii_lowercase()).is_ok()
}

fn before_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or(text).trim_end()
}
