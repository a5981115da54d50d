//! From a file's entries to a document, and the slips that were left out of it.

use std::collections::BTreeMap;

use toml::Value;

use super::entries::{Entry, Kind, entries};
use super::outline::{Key, Outline, Path, Place, VERSION, dotted, path_of};
use super::setting::{Part, assemble, unquoted, value_of};
use super::{Cause, Document, Fault, Slip};

pub struct Reading<D> {
    pub document: D,
    pub version: i64,
    pub slips: Vec<Slip>,
    /// The settings that were taken from the file, in its order.
    pub taken: Vec<Setting>,
    /// Each setting that was left out for a clash, and the others in that clash.
    pub clashed: Vec<(Path, Vec<String>)>,
}

pub struct Setting {
    pub path: Path,
    pub value: Value,
    /// The number of its first entry.
    entry: usize,
}

pub fn read<D: Document>(text: &str) -> Result<Reading<D>, Cause> {
    let outline = Outline::of::<D>();
    let entries = entries(text, &outline);
    let line_feeds = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut reader = Reader { entries: &entries, outline, line_feeds, faults: Vec::new() };
    if reader.is_foreign() {
        return Err(Cause::Foreign);
    }
    let mut settings = reader.settings();
    let version = reader.version::<D>(settings.remove(&path_of(VERSION)).unwrap_or_default());
    if version > D::VERSION {
        return Err(Cause::Newer);
    }
    let mut taken: Vec<Setting> =
        settings.into_iter().filter_map(|(path, parts)| reader.choose::<D>(path, parts)).collect();
    taken.sort_by_key(|setting| setting.entry);

    let mut clashed = Vec::new();
    let mut document: D = document_of(&taken, None).map_err(Cause::Other)?;
    while let Some(mut keys) = document.clashes().into_iter().next() {
        let setting = taken.remove(to_leave_out(&document, &taken, &keys).ok_or(Cause::Foreign)?);
        keys.retain(|key| path_of(key) != setting.path);
        let fault = match keys.is_empty() {
            true => Fault::BadValue(Vec::new()),
            false => Fault::Clash(keys.clone()),
        };
        reader.faults.push((setting.entry, fault));
        clashed.push((setting.path, keys));
        document = document_of(&taken, None).map_err(Cause::Other)?;
    }
    Ok(Reading { document, version, slips: reader.slips(text), taken, clashed })
}

fn document_of<D: Document>(taken: &[Setting], except: Option<usize>) -> Result<D, String> {
    let kept = taken.iter().enumerate().filter(|&(n, _)| Some(n) != except);
    assemble(kept.map(|(_, setting)| (&setting.path, setting.value.clone())))
}

/// Of the settings in a clash, the one that leaves the fewest clashes behind, or else the last.
fn to_leave_out<D: Document>(document: &D, taken: &[Setting], keys: &[String]) -> Option<usize> {
    let in_clash = (0..taken.len()).rev().filter(|&n| keys.contains(&dotted(&taken[n].path)));
    in_clash.min_by_key(|&n| {
        let without = document_of::<D>(taken, Some(n)).ok();
        without.map(|without| (without == *document, without.clashes().len()))
    })
}

struct Reader<'a> {
    entries: &'a [Entry],
    outline: Outline,
    line_feeds: Vec<usize>,
    /// Each with the number of its entry.
    faults: Vec<(usize, Fault)>,
}

impl<'a> Reader<'a> {
    /// Whether no key is known, in what is more than a single mistyped setting.
    fn is_foreign(&self) -> bool {
        let is_known = |entry: &Entry| {
            !entry.path.is_empty() && self.outline.place(&entry.path) != Place::Unknown
        };
        let values = self.entries.iter().filter(|entry| !entry.holds_others());
        !self.entries.iter().any(is_known)
            && (values.count() > 1 || self.entries.iter().any(|entry| entry.is_broken))
    }

    /// The values that the file gives for each setting.
    fn settings(&mut self) -> BTreeMap<Path, Vec<Part<'a>>> {
        let mut settings: BTreeMap<Path, Vec<Part>> = BTreeMap::new();
        let is_unknown = |entry: &Entry| self.outline.place(&entry.path) == Place::Unknown;
        for (number, entry) in self.entries.iter().enumerate() {
            let path = &entry.path;
            let fault = match (self.outline.place(path), &entry.kind) {
                _ if entry.is_broken => Fault::NotToml,
                _ if entry.parent.is_some_and(|parent| is_unknown(&self.entries[parent])) => {
                    continue;
                }
                (Place::Unknown, _) => Fault::UnknownKey(dotted(path)),
                (Place::Setting(depth), Kind::Value(value)) => {
                    let part = Part { entry: number, path, value };
                    settings.entry(path[..depth].to_vec()).or_default().push(part);
                    continue;
                }
                (_, Kind::Value(_)) => Fault::BadValue(Vec::new()),
                _ => continue,
            };
            self.faults.push((number, fault));
        }
        settings
    }

    /// The highest that the file claims. One that claims none is for whichever Wuzi reads it.
    fn version<D: Document>(&mut self, parts: Vec<Part>) -> i64 {
        let number = |part: Part| match unquoted(part.value) {
            Value::Integer(version) => Some(version),
            Value::Float(version) => Some(version.ceil() as i64),
            _ => {
                self.faults.push((part.entry, Fault::BadValue(Vec::new())));
                None
            }
        };
        parts.into_iter().filter_map(number).max().unwrap_or(D::VERSION)
    }

    /// The first value for a setting that can be used.
    fn choose<D: Document>(&mut self, path: Path, all: Vec<Part>) -> Option<Setting> {
        let (wholes, pieces): (Vec<Part>, _) = all.into_iter().partition(|part| *part.path == path);
        let mut choices: Vec<Vec<Part>> = wholes.into_iter().map(|whole| vec![whole]).collect();
        choices.extend(Some(self.distinct(pieces)).filter(|pieces| !pieces.is_empty()));
        choices.sort_by_key(|parts| parts[0].entry);
        let mut chosen: Option<Setting> = None;
        for parts in choices {
            let entry = parts[0].entry;
            match (value_of::<D>(&path, parts, &mut self.faults), &chosen) {
                (Some(value), None) => chosen = Some(Setting { path: path.clone(), value, entry }),
                (Some(_), Some(first)) => {
                    self.faults.push((entry, Fault::Repeated(self.line(first.entry))));
                }
                (None, _) => self.drop_echo(&path),
            }
        }
        chosen
    }

    /// Without the parts that take the place of an earlier one.
    fn distinct<'p>(&mut self, parts: Vec<Part<'p>>) -> Vec<Part<'p>> {
        let mut kept: Vec<Part> = Vec::new();
        for part in parts {
            let overlaps = |other: &&Part| other.path.iter().zip(part.path).all(|(a, b)| a == b);
            match kept.iter().find(overlaps) {
                Some(first) => {
                    self.faults.push((part.entry, Fault::Repeated(self.line(first.entry))))
                }
                None => kept.push(part),
            }
        }
        kept
    }

    /// That a setting lacks a part is no news, if that part's own slip has been named.
    fn drop_echo(&mut self, setting: &[Key]) {
        if let Some(((_, Fault::Incomplete(name)), earlier)) = self.faults.split_last() {
            let is_that_part =
                |path: &Path| path.starts_with(setting) && path.last() == Some(&Key::named(name));
            if earlier.iter().any(|&(entry, _)| is_that_part(&self.entries[entry].path)) {
                self.faults.pop();
            }
        }
    }

    fn line(&self, entry: usize) -> usize {
        1 + self.line_feeds.partition_point(|&at| at < self.entries[entry].whole.start)
    }

    fn slips(mut self, text: &str) -> Vec<Slip> {
        let mut faults = std::mem::take(&mut self.faults);
        faults.sort_by_key(|&(entry, _)| entry);
        let slip = |(entry, fault): (usize, Fault)| {
            let text = text[self.entries[entry].whole.clone()].trim_end().into();
            Slip { line: self.line(entry), text, fault }
        };
        faults.into_iter().map(slip).collect()
    }
}
