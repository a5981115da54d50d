//! A file's text, in which values are replaced, removed and added in the style that it has.

use toml::Value;

use super::entries::{Entry, Kind, entries, is_toml, line_end};
use super::outline::{Key, Outline, Path, dotted};

pub struct Text<'a> {
    text: String,
    outline: &'a Outline,
}

impl<'a> Text<'a> {
    pub fn new(text: String, outline: &'a Outline) -> Self {
        Self { text, outline }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn into_string(self) -> String {
        self.text
    }

    /// Gives a setting this value or none, in the place of all that the file said of it.
    pub fn set(&mut self, setting: &[Key], value: Option<&Value>) {
        let parts = value.map_or(Vec::new(), |value| parts(setting.to_vec(), value));
        let (entries, mut seen) = (self.entries(), Vec::new());
        let mut goes = vec![false; entries.len()];
        for (n, entry) in entries.iter().enumerate().filter(|(_, e)| e.path.starts_with(setting)) {
            let mut paths = parts.iter().map(|(path, _)| path);
            goes[n] = if entry.holds_others() {
                !paths.any(|path| path.starts_with(&entry.path) && *path != entry.path)
            } else {
                let is_first = !seen.contains(&&entry.path);
                seen.push(&entry.path);
                !(is_first && paths.any(|path| *path == entry.path))
            };
        }
        for (entry, _) in entries.iter().zip(&goes).rev().filter(|(_, goes)| **goes) {
            let brackets = entry.parent.filter(|&parent| entries[parent].kind == Kind::Brackets);
            if !brackets.is_some_and(|brackets| goes[brackets]) {
                self.remove(entry, brackets.is_some());
            }
        }
        for (path, value) in parts {
            let entries = self.entries();
            match entries.iter().find(|entry| entry.path == path && !entry.holds_others()) {
                Some(entry) if matches!(&entry.kind, Kind::Value(old) if old == value) => {}
                Some(entry) => self.replace(entry, value),
                None => self.insert(&entries, &path, value),
            }
        }
    }

    /// Adds an item to the end of a list.
    pub fn append(&mut self, list: &[Key], item: &Value) {
        let entries = self.entries();
        let is_item = |entry: &Entry| entry.path.starts_with(list) && entry.path != list;
        let has_headers = entries.iter().any(|entry| entry.kind == Kind::Header && is_item(entry));
        let brackets = entries.iter().rposition(|e| e.kind == Kind::Brackets && e.path == list);
        match (item, brackets) {
            (Value::Table(table), _) if has_headers || !entries.iter().any(is_item) => {
                if let Some(empty) = brackets.filter(|_| !has_headers) {
                    self.remove(&entries[empty], false);
                }
                let lines = table.iter().map(|(name, value)| format!("\n{name} = {value}"));
                self.add_table(&format!("[[{}]]{}", dotted(list), lines.collect::<String>()));
            }
            (_, Some(n)) if !self.text[entries[n].value.clone()].starts_with('[') => {
                let items = self.text[entries[n].value.clone()].trim_end_matches(']');
                self.text.replace_range(entries[n].value.clone(), &format!("[{items}]"));
                self.append(list, item);
            }
            (_, Some(brackets)) => self.add_inline(&entries, brackets, &item.to_string()),
            (_, None) => self.insert(&entries, list, &Value::Array(vec![item.clone()])),
        }
    }

    fn entries(&self) -> Vec<Entry> {
        entries(&self.text, self.outline)
    }

    fn replace(&mut self, entry: &Entry, value: &Value) {
        let gap = if entry.value.is_empty() { " " } else { "" };
        let span = entry.value.clone();
        let end = if self.text[span.end..].starts_with('#') { gap } else { "" };
        self.text.replace_range(span, &format!("{gap}{value}{end}"));
    }

    /// Takes the entry's comma with it, and its line unless that has a comment.
    fn remove(&mut self, entry: &Entry, is_inline: bool) {
        let text = &self.text;
        let mut start = entry.whole.start;
        let mut end = text.len() - text[entry.whole.end..].trim_start_matches([' ', '\t']).len();
        if is_inline {
            if let Some(rest) = text[end..].strip_prefix(',') {
                end = text.len() - rest.trim_start_matches([' ', '\t']).len();
            } else if let Some(before) = text[..start].trim_end_matches(' ').strip_suffix(',') {
                (start, end) = (before.len(), entry.whole.end);
            }
        }
        let line = line_start(text, start)..line_end(text, end);
        if text[line.start..start].trim().is_empty() && text[end..line.end].trim().is_empty() {
            (start, end) = (line.start, text.len().min(line.end + 1));
        }
        self.text.replace_range(start..end, "");
    }

    /// Adds a value to the innermost table that the file has for it.
    fn insert(&mut self, entries: &[Entry], path: &[Key], value: &Value) {
        let leads_there =
            |&n: &usize| entries[n].holds_others() && path.starts_with(&entries[n].path);
        let table = (0..entries.len()).filter(leads_there).max_by_key(|&n| entries[n].path.len());
        let depth = table.map_or(0, |table| entries[table].path.len());
        let pair = format!("{} = {value}", dotted(&path[depth..]));
        if let Some(brackets) = table.filter(|&table| entries[table].kind == Kind::Brackets) {
            return self.add_inline(entries, brackets, &pair);
        }
        let lines = || entries.iter().filter(|e| e.parent == table && e.kind != Kind::Header);
        let kin = lines().rfind(|entry| entry.path.get(depth) == path.get(depth));
        if table.is_none() && kin.is_none() && path.len() > 1 {
            return self.add_table(&format!(
                "[{}]\n{} = {value}",
                dotted(&path[..1]),
                dotted(&path[1..])
            ));
        }
        match kin.or(lines().next_back()).or(table.map(|header| &entries[header])) {
            Some(last) => {
                self.text.insert_str(line_end(&self.text, last.whole.end), &format!("\n{pair}"));
            }
            None => self.add_first_line(entries.first(), &pair),
        }
    }

    /// After the last part that is whole, as an unclosed quote or bracket would swallow it.
    fn add_inline(&mut self, entries: &[Entry], brackets: usize, piece: &str) {
        let is_whole = |part: &Entry| is_toml(&self.text[part.value.clone()]);
        match entries.iter().rfind(|part| part.parent == Some(brackets) && is_whole(part)) {
            Some(last) => self.text.insert_str(last.whole.end, &format!(", {piece}")),
            None => {
                let at = entries[brackets].value.start + 1;
                let is_empty = self.text[at..].trim_start().starts_with([']', '}']);
                self.text.insert_str(at, &format!("{piece}{}", if is_empty { "" } else { ", " }));
            }
        }
    }

    /// Before the first header, and the comments that belong to it.
    fn add_first_line(&mut self, header: Option<&Entry>, line: &str) {
        let Some(header) = header else {
            self.end_last_line();
            return self.text.push_str(&format!("{line}\n"));
        };
        let start = line_start(&self.text, header.whole.start);
        let above = self.text[..start].split_inclusive('\n').rev();
        let comments = above.take_while(|line| line.trim_start().starts_with('#'));
        let at = start - comments.map(str::len).sum::<usize>();
        self.text.insert_str(at, &format!("{line}\n\n"));
    }

    fn add_table(&mut self, table: &str) {
        self.end_last_line();
        let gap = if self.text.is_empty() || self.text.ends_with("\n\n") { "" } else { "\n" };
        self.text.push_str(&format!("{gap}{table}\n"));
    }

    fn end_last_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |line_feed| line_feed + 1)
}

/// A value itself or, of a table, all the values in it.
fn parts(path: Path, value: &Value) -> Vec<(Path, &Value)> {
    let Value::Table(table) = value else { return vec![(path, value)] };
    let within = |name: &str| [&path[..], &[Key::named(name)]].concat();
    table.iter().flat_map(|(name, value)| parts(within(name), value)).collect()
}
