//! Every record that goes to a file goes through here, where it is known what that would lose: what
//! the format cannot hold, and what the file holds now.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use wuzi_disk as disk;
use wuzi_rules::Color;

use super::{
    Encoding, Format, Loaded, Loss, Node, NodeId, ReadError, Reader, Record, RuleSource,
    WriteError, Written, is_in_doubt, loss, renlib, write,
};

/// A file that is ready to be written.
#[derive(Debug)]
pub struct Save {
    pub path: PathBuf,
    pub losses: Vec<Loss>,
    /// There is a file of that name.
    pub replaces: bool,
    bytes: Vec<u8>,
}

impl Save {
    /// A file that is there is read in `encoding`, if one is given. Of its comments only the
    /// player's lines can be lost: the coach's are made anew.
    pub fn prepare(
        path: &Path,
        records: &[Record],
        encoding: Option<Encoding>,
    ) -> Result<Self, WriteError> {
        let format = Format::from_path(path).ok_or(WriteError::UnknownFormat)?;
        let Written { bytes, mut losses } = write(records, format)?;
        let mut reader = Reader::default();
        reader.defaults.size = Some(records[0].rules().size()).filter(|_| format == Format::Text);
        // The old file is compared with what the new one will open as.
        let written_in = (format == Format::Lib).then(|| renlib::encoding_for(&records[0]));
        let new_reader = Reader { encoding: written_in, ..reader };
        let new = match new_reader.bytes(bytes.as_slice().into(), Some(format)) {
            Err(ReadError::OverLimit { .. }) => return Err(WriteError::TooLarge),
            new => new.ok(),
        };
        let replaces = disk::is_file(path);
        if replaces {
            let lost =
                |encoding| lost_of_old(Reader { encoding, ..reader }.file(path), new.as_ref());
            let mut of_old = lost(encoding);
            // An earlier save may have changed the file's encoding.
            if !of_old.is_empty() && encoding.is_some() && lost(None).is_empty() {
                of_old.clear();
            }
            losses.extend(of_old);
        }
        Ok(Self { path: path.into(), losses, replaces, bytes })
    }

    /// Replaces the file in one step, or not at all.
    pub fn commit(&self) -> Result<(), WriteError> {
        Ok(disk::write_atomically(&self.path, &self.bytes)?)
    }
}

fn lost_of_old(old: Result<Loaded, ReadError>, new: Option<&Loaded>) -> Vec<Loss> {
    let (old, new) = match (old, new) {
        (Ok(old), Some(new)) => (old, new),
        (Err(ReadError::Empty), _) => return Vec::new(),
        _ => return vec![Loss::Unread],
    };
    let count = replaced(&old.opened.games, &new.opened.games);
    // If the old encoding was guessed wrongly, the text cannot be put right afterwards.
    let changed = old.encoding.filter(|&it| is_in_doubt(it) && new.encoding != Some(it));
    let losses = [
        (count > 0).then_some(Loss::Replaced(count)),
        old.leaves_out.then_some(Loss::Unread),
        changed.map(|encoding| Loss::Encoding(encoding.name())),
    ];
    losses.into_iter().flatten().collect()
}

/// How many of the old games are not whole among the new ones.
fn replaced(old: &[Record], new: &[Record]) -> usize {
    let key = |game: &Record| {
        let mut hasher = DefaultHasher::new();
        game.main_moves().for_each(|played| played.hash(&mut hasher));
        Color::BOTH.map(|color| &game.info.players[color].name).hash(&mut hasher);
        hasher.finish()
    };
    let by_key: HashMap<u64, &Record> = new.iter().map(|game| (key(game), game)).collect();
    let is_kept = |(index, game): &(usize, &Record)| {
        let mut places = new.get(*index).into_iter().chain(by_key.get(&key(game)).copied());
        places.any(|new| holds(new, game))
    };
    old.iter().enumerate().filter(|entry| !is_kept(entry)).count()
}

/// Whether the new game has all that the old one has. Lines that are added come last among their
/// siblings, so the two trees are walked side by side.
fn holds(new: &Record, old: &Record) -> bool {
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((was, is)) = pairs.pop() {
        if !holds_node(new.node(is), old.node(was)) {
            return false;
        }
        let mut children = new.children(is);
        for child in old.children(was) {
            let Some(twin) = children.next() else { return false };
            pairs.push((child, twin));
        }
    }
    holds_heading(new, old)
}

fn holds_heading(new: &Record, old: &Record) -> bool {
    let texts = |game: &Record| {
        let [black, white] = Color::BOTH.map(|color| game.info.players[color].export_name());
        [black, white, game.info.title.clone(), game.info.date.clone()]
    };
    let stated = |game: &Record| (game.rule_source() == RuleSource::Stated).then(|| game.rules());
    texts(old).iter().zip(&texts(new)).all(|(was, is)| was.is_empty() || was == is)
        && old.rules().size() == new.rules().size()
        && stated(old).is_none_or(|rules| stated(new) == Some(rules))
        && old.info.ending.is_none_or(|ending| new.info.ending == Some(ending))
        && old.opening_rule().is_none_or(|rule| new.opening_rule() == Some(rule))
        && new.whole_opening().choices.starts_with(&old.whole_opening().choices)
        && is_within(old.opening.count, new.opening.count)
        && is_within(&old.opening.offers, &new.opening.offers)
        && is_within(loss::carried_by_root(old), loss::carried_by_root(new))
        && old.info.clock.is_some() <= new.info.clock.is_some()
}

fn holds_node(new: &Node, old: &Node) -> bool {
    if old.contents.is_none() || old.contents() == new.contents() {
        return new.played() == old.played();
    }
    let (was, is) = (old.notes(), new.notes());
    let lines = old.players_lines().into_iter().filter(|line| !line.trim().is_empty());
    new.played() == old.played()
        && is_within(lines, is.comment.lines().chain(new.players_lines()))
        && is_within(&was.setup, &is.setup)
        && is_within(was.to_move, is.to_move)
        && is_within(&was.labels, &is.labels)
        && is_within(was.spent, is.spent)
        && is_within(was.time_left, is.time_left)
        // A new review is meant to replace the old one.
        && was.review.is_some() <= is.review.is_some()
        && (old.parent.is_none() || is_within(loss::carried(old), loss::carried(new)))
}

fn is_within<T: Eq + Hash>(
    old: impl IntoIterator<Item = T>,
    new: impl IntoIterator<Item = T>,
) -> bool {
    let new: HashSet<T> = new.into_iter().collect();
    old.into_iter().all(|item| new.contains(&item))
}
