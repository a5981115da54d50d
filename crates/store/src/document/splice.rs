//! Replaces, removes and adds values in a file's text, in the style that the file has.
//!
//! `toml_edit` cannot do this: it holds only valid TOML, and a save must leave mistakes in place.

use toml::Value;

use super::entries::{Entry, Kind, entries, is_toml, line_end};
use super::schema::{Key, KeyPath, Schema, child, dotted};

const BLANKS: [char; 2] = [' ', '\t'];

/// A file's text that is being edited. Its lines end with line feeds.
pub struct Splicer<'a> {
    pub text: String,
    pub schema: &'a Schema,
}

impl Splicer<'_> {
    /// Gives a setting a value or none, in place of all that the file said of it.
    pub fn set(&mut self, setting: &[Key], value: Option<&Value>) {
        let leaves = value.map_or(Vec::new(), |value| leaves(setting.to_vec(), value));
        self.remove_all_but(setting, &leaves);
        for (path, value) in leaves {
            let entries = self.entries();
            match entries.iter().find(|entry| entry.path == path && !entry.is_container()) {
                Some(Entry { kind: Kind::Value(old), .. }) if old == value => {}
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
        let brackets =
            entries.iter().rposition(|entry| entry.kind == Kind::Brackets && entry.path == list);
        match (item, brackets) {
            (Value::Table(table), _) if has_headers || !entries.iter().any(is_item) => {
                if !has_headers && let Some(empty_list) = brackets {
                    self.remove(&entries[empty_list], false);
                }
                let lines = table.iter().map(|(name, value)| format!("\n{name} = {value}"));
                self.add_table(&format!("[[{}]]{}", dotted(list), lines.collect::<String>()));
            }
            (_, Some(brackets)) => {
                let span = entries[brackets].value_span.clone();
                let written = &self.text[span.clone()];
                if written.starts_with('[') {
                    self.add_inline(&entries, brackets, &item.to_string());
                } else {
                    let mended = format!("[{}]", written.trim_end_matches(']'));
                    self.text.replace_range(span, &mended);
                    self.append(list, item);
                }
            }
            (_, None) => self.insert(&entries, list, &Value::Array(vec![item.clone()])),
        }
    }

    fn entries(&self) -> Vec<Entry> {
        entries(&self.text, self.schema)
    }

    /// Removes a setting's entries, except the first for each of these leaves, and their containers.
    fn remove_all_but(&mut self, setting: &[Key], leaves: &[(KeyPath, &Value)]) {
        let entries = self.entries();
        let mut unmatched: Vec<&KeyPath> = leaves.iter().map(|(path, _)| path).collect();
        let mut is_needed = |entry: &Entry| {
            if entry.is_container() {
                leaves.iter().any(|(path, _)| path.starts_with(&entry.path) && *path != entry.path)
            } else {
                unmatched.extract_if(.., |path| **path == entry.path).next().is_some()
            }
        };
        let is_removed: Vec<bool> = entries
            .iter()
            .map(|entry| entry.path.starts_with(setting) && !is_needed(entry))
            .collect();
        // Going backwards keeps the spans of the earlier entries valid.
        for (index, entry) in entries.iter().enumerate().rev() {
            let brackets = entry.parent.filter(|&parent| entries[parent].kind == Kind::Brackets);
            if is_removed[index] && !brackets.is_some_and(|brackets| is_removed[brackets]) {
                self.remove(entry, brackets.is_some());
            }
        }
    }

    fn replace(&mut self, entry: &Entry, value: &Value) {
        let span = entry.value_span.clone();
        let before = if span.is_empty() { " " } else { "" };
        let after = if self.text[span.end..].starts_with('#') { before } else { "" };
        self.text.replace_range(span, &format!("{before}{value}{after}"));
    }

    /// Removes an entry with its comma, and with its line unless that has a comment.
    fn remove(&mut self, entry: &Entry, is_inline: bool) {
        let text = &self.text;
        let skip_blanks = |at: usize| text.len() - text[at..].trim_start_matches(BLANKS).len();
        let mut span = entry.span.start..skip_blanks(entry.span.end);
        if is_inline {
            if text[span.end..].starts_with(',') {
                span.end = skip_blanks(span.end + 1);
            } else if let Some(before) = text[..span.start].trim_end_matches(' ').strip_suffix(',')
            {
                span = before.len()..entry.span.end;
            }
        }
        let line = line_start(text, span.start)..line_end(text, span.end);
        if text[line.start..span.start].trim().is_empty()
            && text[span.end..line.end].trim().is_empty()
        {
            span = line.start..text.len().min(line.end + 1);
        }
        self.text.replace_range(span, "");
    }

    /// Adds a value to the innermost table that the file has for it.
    fn insert(&mut self, entries: &[Entry], path: &[Key], value: &Value) {
        let holds_path = |&index: &usize| {
            entries[index].is_container() && path.starts_with(&entries[index].path)
        };
        let table =
            (0..entries.len()).filter(holds_path).max_by_key(|&index| entries[index].path.len());
        let depth = table.map_or(0, |table| entries[table].path.len());
        let pair = format!("{} = {value}", dotted(&path[depth..]));
        let lines =
            || entries.iter().filter(|entry| entry.parent == table && entry.kind != Kind::Header);
        let last_with_prefix = lines().rfind(|entry| entry.path.get(depth) == path.get(depth));
        let header = table.map(|header| &entries[header]);

        if let Some(brackets) = table.filter(|&table| entries[table].kind == Kind::Brackets) {
            self.add_inline(entries, brackets, &pair);
        } else if table.is_none() && last_with_prefix.is_none() && path.len() > 1 {
            let (section, key) = path.split_at(1);
            self.add_table(&format!("[{}]\n{} = {value}", dotted(section), dotted(key)));
        } else if let Some(previous) = last_with_prefix.or(lines().next_back()).or(header) {
            self.text.insert_str(line_end(&self.text, previous.span.end), &format!("\n{pair}"));
        } else if let Some(first_header) = entries.first() {
            self.add_above(first_header, &pair);
        } else {
            self.end_last_line();
            self.text.push_str(&format!("{pair}\n"));
        }
    }

    /// Adds text after the last valid part in brackets, as an unclosed quote would swallow it.
    fn add_inline(&mut self, entries: &[Entry], brackets: usize, addition: &str) {
        let is_valid = |part: &Entry| is_toml(&self.text[part.value_span.clone()]);
        match entries.iter().rfind(|part| part.parent == Some(brackets) && is_valid(part)) {
            Some(last) => self.text.insert_str(last.span.end, &format!(", {addition}")),
            None => {
                let at = entries[brackets].value_span.start + 1;
                let is_empty = self.text[at..].trim_start().starts_with([']', '}']);
                let comma = if is_empty { "" } else { ", " };
                self.text.insert_str(at, &format!("{addition}{comma}"));
            }
        }
    }

    /// Adds a line above a header and the comments that belong to it.
    fn add_above(&mut self, header: &Entry, line: &str) {
        let start = line_start(&self.text, header.span.start);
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

/// Lists the values in a table and its inner tables, with their paths. Any other value is one leaf.
fn leaves(path: KeyPath, value: &Value) -> Vec<(KeyPath, &Value)> {
    let Value::Table(table) = value else { return vec![(path, value)] };
    table.iter().flat_map(|(name, value)| leaves(child(&path, Key::named(name)), value)).collect()
}
