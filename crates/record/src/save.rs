//! Saving records to a file, and finding what that would lose: what the format cannot hold, and
//! what the file holds now.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use wuzi_disk as disk;
use wuzi_rules::Color;

use crate::write::write_with_encoding;
use crate::{
    Encoding, Format, Loss, Node, NodeId, ParsedFile, ReadError, Reader, Record, RuleSource,
    WriteError, Written, is_in_doubt, loss,
};

/// A file that is ready to be written.
#[derive(Debug)]
pub struct Save {
    pub path: PathBuf,
    /// What would be lost if the file were written.
    pub losses: Vec<Loss>,
    /// A file of that name exists already.
    pub replaces: bool,
    bytes: Vec<u8>,
}

impl Save {
    /// Encodes records in the format that the path names, and finds what saving them would lose.
    ///
    /// A file that is already there is read in `encoding`, if one is given. Of its comments only
    /// the player's lines can be lost, as the coach's are made anew.
    pub fn prepare(
        path: &Path,
        records: &[Record],
        encoding: Option<Encoding>,
    ) -> Result<Self, WriteError> {
        let format = Format::from_path(path).ok_or(WriteError::UnknownFormat)?;
        let (Written { bytes, mut losses }, written_in) = write_with_encoding(records, format)?;
        let mut reader = Reader::default();
        if format == Format::Text {
            reader.defaults.size = Some(records[0].rules().size());
        }
        // The old file is compared with what the new one will open as.
        let new_reader = Reader { encoding: written_in, ..reader };
        let new = match new_reader.read_bytes(&bytes, Some(format)) {
            Err(ReadError::OverLimit { .. }) => return Err(WriteError::TooLarge),
            new => new.ok(),
        };
        let replaces = disk::is_file(path);
        if replaces {
            let lost_if_read_in = |encoding| {
                let old = Reader { encoding, ..reader }.read_file(path);
                lost_from_old_file(old, new.as_ref())
            };
            let mut lost = lost_if_read_in(encoding);
            // An earlier save may have changed the file's encoding.
            if !lost.is_empty() && encoding.is_some() && lost_if_read_in(None).is_empty() {
                lost.clear();
            }
            losses.extend(lost);
        }
        Ok(Self { path: path.into(), losses, replaces, bytes })
    }

    /// Replaces the file in one step, or not at all.
    pub fn commit(&self) -> Result<(), WriteError> {
        Ok(disk::write_atomically(&self.path, &self.bytes)?)
    }
}

/// Lists what the old file holds and the new one does not.
fn lost_from_old_file(old: Result<ParsedFile, ReadError>, new: Option<&ParsedFile>) -> Vec<Loss> {
    let (old, new) = match (old, new) {
        (Ok(old), Some(new)) => (old, new),
        (Err(ReadError::Empty), _) => return Vec::new(),
        _ => return vec![Loss::Unread],
    };
    let mut losses = Vec::new();
    let count = count_replaced(&old.games, &new.games);
    if count > 0 {
        losses.push(Loss::Replaced(count));
    }
    if old.is_incomplete {
        losses.push(Loss::Unread);
    }
    // If the old encoding was guessed wrongly, the text cannot be put right afterwards.
    if let Some(encoding) = old.encoding
        && is_in_doubt(encoding)
        && new.encoding != old.encoding
    {
        losses.push(Loss::Encoding(encoding.name()));
    }
    losses
}

/// Counts the old games that are not whole among the new ones. A game is looked for at its old
/// index, and by its main line and players.
fn count_replaced(old: &[Record], new: &[Record]) -> usize {
    let by_key: HashMap<u64, &Record> = new.iter().map(|game| (game_key(game), game)).collect();
    let is_kept = |index: usize, game: &Record| {
        let mut candidates = new.get(index).into_iter().chain(by_key.get(&game_key(game)).copied());
        candidates.any(|candidate| holds(candidate, game))
    };
    old.iter().enumerate().filter(|&(index, game)| !is_kept(index, game)).count()
}

/// Returns a hash of a game's main line and its players' names.
fn game_key(game: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    for played in game.main_moves() {
        played.hash(&mut hasher);
    }
    Color::BOTH.map(|color| &game.info.players[color].name).hash(&mut hasher);
    hasher.finish()
}

/// Returns whether the new game has all that the old one has. Lines that are added come last among
/// their siblings, so the two trees are walked side by side.
fn holds(new: &Record, old: &Record) -> bool {
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((old_id, new_id)) = pairs.pop() {
        if !holds_node(new.node(new_id), old.node(old_id)) {
            return false;
        }
        let mut new_children = new.children(new_id);
        for old_child in old.children(old_id) {
            let Some(new_child) = new_children.next() else { return false };
            pairs.push((old_child, new_child));
        }
    }
    holds_details(new, old)
}

/// Returns whether the new game says all that the old one says of the game as a whole.
fn holds_details(new: &Record, old: &Record) -> bool {
    let texts = |game: &Record| {
        let [black, white] = Color::BOTH.map(|color| game.info.players[color].export_name());
        [black, white, game.info.title.clone(), game.info.date.clone()]
    };
    let stated = |game: &Record| (game.rule_source() == RuleSource::Stated).then(|| game.rules());
    texts(old).iter().zip(&texts(new)).all(|(old, new)| old.is_empty() || old == new)
        && old.rules().size() == new.rules().size()
        && stated(old).is_none_or(|rules| stated(new) == Some(rules))
        && old.info.ending.is_none_or(|ending| new.info.ending == Some(ending))
        && old.opening_rule().is_none_or(|rule| new.opening_rule() == Some(rule))
        && new.opening.choices.starts_with(&old.opening.choices)
        && is_within(old.opening.count, new.opening.count)
        && is_within(&old.opening.offers, &new.opening.offers)
        && is_within(loss::carried_by_root(old), loss::carried_by_root(new))
        && (old.info.clock.is_none() || new.info.clock.is_some())
}

/// Returns whether the new node has the old one's move, and all of its notes and properties.
fn holds_node(new: &Node, old: &Node) -> bool {
    if old.contents.is_none() || old.contents() == new.contents() {
        return new.played() == old.played();
    }
    let old_notes = old.notes();
    let new_notes = new.notes();
    let lines = old.players_lines().into_iter().filter(|line| !line.trim().is_empty());
    new.played() == old.played()
&& is_within(lines, new_notes.comment.lines().chain(new.players_lines()))
&& is_within(&old_notes.setup, &new_notes.setup)
&& is_within(old_notes.to_move, new_notes.to_move)
&& is_within(&old_notes.labels, &new_notes.labels)
&& is_within(old_notes.spent, new_notes.spent)
&& is_within(old_notes.time_left, new_notes.time_left)
// A new review is meant to replace the old one.
&& (old_notes.review.is_none() || new_notes.review.is_some())
        && (old.parent.is_none() || is_within(loss::carried(old), loss::carried(new)))
}

/// Returns whether every old item is among the new ones.
fn is_within<T: Eq + Hash>(
    old: impl IntoIterator<Item = T>,
    new: impl IntoIterator<Item = T>,
) -> bool {
    let new: HashSet<T> = new.into_iter().collect();
    old.into_iter().all(|item| new.contains(&item))
}
