//! Every record that goes to a file goes through here, where it is known what that would lose: what
//! the format cannot hold, and what the file holds now.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::{Encoding, Format, Loss, Node, NodeId, Opened, ReadError, Reader, Record, Warning};
use super::{WriteError, Written, loss, write, write_atomically};
use crate::rules::Color;

/// Replaces the file in one step, or not at all.
pub fn write_file(path: &Path, records: &[Record]) -> Result<Vec<Loss>, WriteError> {
    let save = Save::prepare(path, records, None, |comment| comment.lines().collect())?;
    save.commit()?;
    Ok(save.losses)
}

/// A file that is ready to be written.
#[derive(Debug)]
pub(crate) struct Save {
    pub path: PathBuf,
    pub losses: Vec<Loss>,
    /// There is a file of that name.
    pub replaces: bool,
    bytes: Vec<u8>,
}

impl Save {
    /// A file that is there is read in `encoding`, if one is given. Of its comments only the
    /// `own_lines` can be lost: the coach's are made anew.
    pub fn prepare(
        path: &Path,
        records: &[Record],
        encoding: Option<Encoding>,
        own_lines: impl Fn(&str) -> Vec<&str>,
    ) -> Result<Self, WriteError> {
        let format = Format::from_path(path).ok_or(WriteError::UnknownFormat)?;
        let Written { bytes, mut losses } = write(records, format)?;
        let replaces = path.is_file();
        if replaces {
            let new = &records[..loss::room(records, format)];
            let mut reader = Reader { encoding, ..Reader::default() };
            reader.defaults.size = Some(new[0].rules().size()).filter(|_| format == Format::Text);
            match reader.file(path).map(|loaded| loaded.opened) {
                Ok(Opened { games, warnings }) => {
                    let count = replaced(&games, new, &own_lines);
                    losses.extend((count > 0).then_some(Loss::Replaced(count)));
                    losses.extend(warnings.iter().any(Warning::leaves_out).then_some(Loss::Unread));
                }
                Err(ReadError::Empty) => {}
                Err(_) => losses.push(Loss::Unread),
            }
        }
        Ok(Self { path: path.into(), losses, replaces, bytes })
    }

    pub fn commit(&self) -> Result<(), WriteError> {
        Ok(write_atomically(&self.path, &self.bytes)?)
    }
}

/// How many of the old games are not whole among the new ones.
fn replaced(old: &[Record], new: &[Record], own_lines: &impl Fn(&str) -> Vec<&str>) -> usize {
    let key = |game: &Record| {
        let mut hasher = DefaultHasher::new();
        game.main_moves().for_each(|played| played.hash(&mut hasher));
        Color::BOTH.map(|color| &game.info.players[color].name).hash(&mut hasher);
        hasher.finish()
    };
    let by_key: HashMap<u64, &Record> = new.iter().map(|game| (key(game), game)).collect();
    let is_kept = |(index, game): &(usize, &Record)| {
        let mut places = new.get(*index).into_iter().chain(by_key.get(&key(game)).copied());
        places.any(|new| holds(new, game, own_lines))
    };
    old.iter().enumerate().filter(|entry| !is_kept(entry)).count()
}

/// Whether the new game has all that the old one has. Lines that are added come last among their
/// siblings, so the two trees are walked side by side.
fn holds(new: &Record, old: &Record, own_lines: &impl Fn(&str) -> Vec<&str>) -> bool {
    let keeps_name = |color| {
        let (old, new) =
            (old.info.players[color].export_name(), new.info.players[color].export_name());
        old.is_empty() || old == new
    };
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((was, is)) = pairs.pop() {
        if !says_as_much(new.node(is), old.node(was), own_lines) {
            return false;
        }
        let mut children = new.children(is);
        for child in old.children(was) {
            let Some(twin) = children.next() else { return false };
            pairs.push((child, twin));
        }
    }
    Color::BOTH.into_iter().all(keeps_name) && old.rules().size() == new.rules().size()
}

fn says_as_much(new: &Node, old: &Node, own_lines: &impl Fn(&str) -> Vec<&str>) -> bool {
    if old.contents.is_none() || old.contents() == new.contents() {
        return new.played() == old.played();
    }
    let (was, is) = (old.notes(), new.notes());
    let carried = |node: &Node| loss::carried(&node.contents().properties).count();
    new.played() == old.played()
        && own_lines(&was.comment).iter().all(|line| is.comment.contains(line))
        && was.setup.len() <= is.setup.len()
        && was.labels.len() <= is.labels.len()
        && carried(old) <= carried(new)
}
