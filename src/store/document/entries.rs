//! Where each header and value lies in a file.
//!
//! `toml_edit` refuses a whole text for one slip, so it is given one statement at a time.

use std::ops::Range;

use super::outline::{Key, Outline, Path, Place};

/// How many places are tried for the end of a value that does not end at the first.
const ENDS_TRIED: usize = 64;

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
    /// It is within brackets, and so may share its line.
    pub is_inline: bool,
    /// It is not TOML. Of a header or brackets, what they hold is still read.
    pub is_broken: bool,
}

#[derive(PartialEq)]
pub enum Kind {
    Header,
    /// An inline table, or a list.
    Brackets,
    Value(toml::Value),
    Unreadable,
}

impl Entry {
    pub fn holds_others(&self) -> bool {
        matches!(self.kind, Kind::Header | Kind::Brackets)
    }
}

/// In the order of the text, whose lines end with line feeds.
pub fn entries(text: &str, outline: &Outline) -> Vec<Entry> {
    let mut scan = Scan { text, outline, entries: Vec::new() };
    let (mut at, mut header) = (0, None);
    while let Some(start) = next_word(text, at..text.len()) {
        let line = start..line_end(text, start);
        at = if scan.header(line.clone()) {
            header = Some(scan.entries.len() - 1);
            line.end
        } else {
            line_end(text, scan.statement(line, header))
        };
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
}

impl Scan<'_> {
    /// Takes the line if it is a header. One that lacks a bracket counts if its name is known.
    fn header(&mut self, line: Span) -> bool {
        let whole = without_comment(self.text, line);
        let written = self.text[whole.clone()].split('#').next().unwrap_or_default().trim_end();
        let name = written.trim_start_matches('[').trim_end_matches(']');
        let Some(mut path) = key(name).filter(|_| name != written) else { return false };
        let (place, is_broken) =
            (self.outline.place(&path), toml_edit::Document::parse(written).is_err());
        if is_broken && place == Place::Unknown {
            return false;
        } else if place == Place::List {
            path.push(Key::Item(self.entries.len()));
        }
        let (kind, value) = (Kind::Header, whole.clone());
        let header = Entry { path, kind, whole, value, parent: None, is_inline: false, is_broken };
        self.entries.push(header);
        true
    }

    /// Takes a key and its value, which may go on for more lines, and returns where they end.
    fn statement(&mut self, line: Span, header: Option<usize>) -> usize {
        let text = self.text;
        let Some((path, start)) = self.pair(line.clone(), header) else {
            return self.unreadable(Path::new(), line.start, line, header);
        };
        let closer = match text[start..].chars().next() {
            Some('[') => Some("]"),
            Some('{') => Some("}"),
            _ => ["\"\"\"", "'''"].into_iter().find(|quotes| text[start..].starts_with(quotes)),
        };
        let later = closer.into_iter().flat_map(|closer| text[line.end..].match_indices(closer));
        let ends = later.map(|(at, _)| line_end(text, line.end + at));
        if let Some(end) = self.value(&path, line.start, start, line.end, ends, header) {
            end
        } else if matches!(closer, Some("]" | "}")) || self.outline.place(&path) == Place::List {
            self.broken_brackets(path, line.start, start..broken_end(text, start), header)
        } else {
            self.unreadable(path, line.start, start..line.end, header)
        }
    }

    /// The path of the key before `=`, and where its value starts.
    fn pair(&self, span: Span, parent: Option<usize>) -> Option<(Path, usize)> {
        let (name, value) = self.text[span.clone()].split_once('=')?;
        let table = parent.map_or(&[][..], |parent| &self.entries[parent].path);
        Some(([table, &key(name)?].concat(), span.end - value.trim_start().len()))
    }

    /// Takes a value at the first of its possible ends that makes it TOML, and returns that end.
    fn value(
        &mut self,
        path: &Path,
        key_start: usize,
        start: usize,
        first_end: usize,
        later_ends: impl Iterator<Item = usize>,
        parent: Option<usize>,
    ) -> Option<usize> {
        const KEY: &str = "v=";
        let text = self.text;
        // In lower case `True` is TOML too, and everything still lies where it did.
        let parsed = [first_end].into_iter().chain(later_ends).take(ENDS_TRIED).find_map(|end| {
            let written = format!("{KEY}{}", text[start..end].trim_end());
            let lower = || toml_edit::Document::parse(written.to_ascii_lowercase());
            let document = toml_edit::Document::parse(written.clone()).or_else(|_| lower()).ok()?;
            (document.len() == 1).then_some((document, end))
        });
        let (document, end) = parsed?;
        let value = document.get("v")?.as_value()?;
        self.add(path.clone(), Some(key_start), value, &|at| start + at - KEY.len(), parent);
        Some(end)
    }

    /// Takes a parsed value, and all that it holds. `in_file` gives the place of its offsets.
    fn add(
        &mut self,
        path: Path,
        key_start: Option<usize>,
        parsed: &toml_edit::Value,
        in_file: &dyn Fn(usize) -> usize,
        parent: Option<usize>,
    ) {
        let span = parsed.span().expect("a parsed value has a place");
        let (value, number) = (in_file(span.start)..in_file(span.end), self.entries.len());
        let key_start = key_start.unwrap_or_else(|| {
            let before = self.text[..value.start].rfind([',', '{', '[', '\n']).unwrap_or(0);
            next_word(self.text, before + 1..value.end).unwrap_or(value.start)
        });
        let is_list = self.outline.place(&path) == Place::List;
        match parsed {
            toml_edit::Value::Array(items) if is_list => {
                self.push(path.clone(), Kind::Brackets, key_start, value, parent);
                for item in items {
                    self.add(self.item_of(&path), None, item, in_file, Some(number));
                }
            }
            toml_edit::Value::InlineTable(table) if !is_list => {
                self.push(path.clone(), Kind::Brackets, key_start, value, parent);
                let mut parts = table.get_values();
                parts.sort_by_key(|(_, part)| part.span().map(|span| span.start));
                for (keys, part) in parts {
                    let keys = keys.iter().map(|key| Key::named(key.get()));
                    let path = path.iter().cloned().chain(keys).collect();
                    self.add(path, None, part, in_file, Some(number));
                }
            }
            _ if is_list => self.add(self.item_of(&path), Some(key_start), parsed, in_file, parent),
            _ => {
                let written = &self.text[value.clone()];
                let read = match parsed.is_str() {
                    true => written.parse(),
                    false => written.to_ascii_lowercase().parse(),
                };
                self.push(
                    path,
                    read.map_or(Kind::Unreadable, Kind::Value),
                    key_start,
                    value,
                    parent,
                );
            }
        }
    }

    /// Takes each piece of a list or an inline table that is not TOML as a whole.
    fn broken_brackets(
        &mut self,
        path: Path,
        key_start: usize,
        value: Span,
        parent: Option<usize>,
    ) -> usize {
        let (text, is_list) = (self.text, self.outline.place(&path) == Place::List);
        let value = without_comment(text, value);
        let inside = text[value.clone()].strip_prefix(if is_list { '[' } else { '{' });
        let Some(inside) = inside.or(is_list.then(|| &text[value.clone()])) else {
            return self.unreadable(path, key_start, value, parent);
        };
        let (number, mut at) = (self.entries.len(), value.end - inside.len());
        let is_end = |c: char| matches!(c, ',' | '\n' | '}' | ']') || (is_list && c == ' ');
        let ends = |from: usize| {
            let within = text[from..value.end].match_indices(is_end);
            within.map(move |(length, _)| from + length).chain([value.end])
        };
        self.push(path.clone(), Kind::Brackets, key_start, value.clone(), parent);
        while let Some(start) = next_word(text, at..value.end) {
            let end = ends(start).next().unwrap_or(value.end);
            if start == end {
                at = end + 1;
                continue;
            }
            let piece = match is_list {
                true => Some((self.item_of(&path), start)),
                false => self.pair(start..end, Some(number)),
            };
            let (path, from) = piece.unwrap_or((Path::new(), start));
            let (next, later) = (self.entries.len(), ends(end).skip(1));
            if path.is_empty() || self.value(&path, start, from, end, later, Some(number)).is_none()
            {
                self.unreadable(path, start, from..end, Some(number));
            }
            at = self.entries[next].whole.end;
        }
        self.entries[number].is_broken = !self.entries[number..].iter().any(|e| e.is_broken);
        value.end
    }

    fn unreadable(
        &mut self,
        path: Path,
        start: usize,
        value: Span,
        parent: Option<usize>,
    ) -> usize {
        let end = value.end;
        self.push(path, Kind::Unreadable, start, without_comment(self.text, value), parent);
        end
    }

    fn item_of(&self, list: &[Key]) -> Path {
        [list, &[Key::Item(self.entries.len())]].concat()
    }

    fn push(&mut self, path: Path, kind: Kind, start: usize, value: Span, parent: Option<usize>) {
        let is_inline = parent.is_some_and(|parent| self.entries[parent].kind == Kind::Brackets);
        let (whole, is_broken) = (start..value.end, kind == Kind::Unreadable);
        self.entries.push(Entry { path, kind, whole, value, parent, is_inline, is_broken });
    }
}

fn key(written: &str) -> Option<Path> {
    let keys = toml_edit::Key::parse(written.trim()).ok()?;
    Some(keys.iter().map(|key| Key::named(key.get())).collect())
}

/// Where the next thing starts that is neither blank nor a comment.
fn next_word(text: &str, span: Span) -> Option<usize> {
    let mut rest = text[span.clone()].trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n')?.1.trim_start();
    }
    (!rest.is_empty()).then(|| span.end - rest.len())
}

/// Text that may not be TOML, up to what looks like a comment on its last line.
fn without_comment(text: &str, span: Span) -> Span {
    let written = &text[span.clone()];
    let mut rest = &written[written.rfind('\n').unwrap_or(0)..];
    while let Some(at) = rest.find(['#', '"', '\'']) {
        let (mark, after) = rest[at..].split_at(1);
        let before = &written[..written.len() - rest.len() + at];
        if mark == "#" && before.chars().next_back().is_none_or(char::is_whitespace) {
            return span.start..span.start + before.trim_end().len();
        }
        rest = after.split_once(mark).filter(|_| mark != "#").map_or(after, |(_, rest)| rest);
    }
    span.start..span.start + written.trim_end().len()
}

/// Where brackets that are not TOML seem to end: before the next statement, or on the line that
/// closes them.
fn broken_end(text: &str, start: usize) -> usize {
    let (is_table, first) = (text[start..].starts_with('{'), line_end(text, start));
    let (mut end, mut line) = (first, start..first);
    loop {
        let written = &text[without_comment(text, line.clone())];
        let closes = match is_table {
            true => written.starts_with('}') || (line.start == start && written.ends_with('}')),
            false => written.ends_with(']'),
        };
        if closes {
            return line.end;
        }
        let Some(next) = next_word(text, line.end..text.len()) else { return end };
        line = next..line_end(text, next);
        let written = &text[line.clone()];
        let is_pair = written.contains('=') && !written.starts_with('{');
        if written.starts_with('[') || (is_pair && !is_table) {
            return end;
        } else if !is_table {
            end = line.end;
        }
    }
}
