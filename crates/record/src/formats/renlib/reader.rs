//! Reads a library. Its millions of labels are a few texts, and nodes that say the same share them.

use std::collections::HashMap;
use std::sync::Arc;

use wuzi_rules::{Color, Move, Point, Rule, Size};

use super::{
    CARRIED, COMMENT, EXTENSION, HEADER_LENGTH, LABEL, LEAF, NOT_A_MOVE, OLD_COMMENT,
    SIBLING_FOLLOWS, SIGNATURE, TITLE_END,
};
use crate::charset::with_line_feeds;
use crate::node::Contents;
use crate::read::state::{Clues, ReadState};
use crate::{Format, Limit, Location, NodeId, ReadError, Record, Warning};

/// The code of the move in the centre. The oldest files have no header, and begin with it.
const CENTRE: u8 = 0x78;

/// Returns whether the bytes are a library, with or without a header.
pub(crate) fn recognises(bytes: &[u8], named: Option<Format>) -> bool {
    match (bytes, named) {
        ([0xff, b'R', ..], _) => bytes.iter().zip(SIGNATURE).all(|(byte, wanted)| byte == wanted),
        ([CENTRE, flags, ..], Some(Format::Lib)) => !flags.is_ascii_graphic() || bytes.contains(&0),
        ([CENTRE, 0, _, _, ..], None) => !bytes.iter().skip(1).step_by(2).all(|&byte| byte == 0),
        _ => false,
    }
}

/// Something said of a node. A string goes by its number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Remark {
    Comment(u32),
    /// A label marks a move among those on offer, so it belongs to the position before.
    Label(Point, u32),
    Flags(u8),
}

/// A position in the file, with the strings and remarks that have been read so far.
struct Cursor<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// Each string once, with its number.
    strings: HashMap<Vec<u8>, u32>,
    remarks: Vec<(NodeId, Remark)>,
    /// The memory that these have taken since it was last counted.
    weight: usize,
}

impl Cursor<'_> {
    /// Reads the next two bytes.
    fn pair(&mut self) -> Result<[u8; 2], ReadError> {
        let pair = self.bytes.get(self.offset..).and_then(<[u8]>::first_chunk);
        self.offset += 2;
        pair.copied().ok_or(ReadError::Truncated(Location::Byte(self.bytes.len())))
    }

    /// Reads a string, and returns its number. A string is padded to whole pairs, and ends in the
    /// first that holds a zero. An old one ends with a character that has its high bit set.
    fn string(&mut self, is_old: bool) -> Result<u32, ReadError> {
        let start = self.offset;
        let is_end = |&byte: &u8| byte == 0 || (is_old && byte > 0x7f);
        while !self.pair()?.iter().any(is_end) {}
        let padded = &self.bytes[start..self.offset];
        let length = padded.iter().position(is_end).unwrap_or(padded.len());
        let mut string = padded[..length].to_vec();
        let last = padded.get(length).map_or(0, |last| last & 0x7f);
        if last != 0 {
            string.push(last);
        }
        let unused_number = self.strings.len() as u32;
        let number = *self.strings.entry(string).or_insert(unused_number);
        if number == unused_number {
            self.weight += 4 * length + 200;
        }
        Ok(number)
    }

    fn remark(&mut self, node: NodeId, remark: Remark) {
        self.remarks.push((node, remark));
        self.weight += 2 * size_of::<(NodeId, Remark)>();
    }
}

/// Reads a library as one record.
pub(crate) fn read(bytes: &[u8], state: &mut ReadState) -> Result<(), ReadError> {
    let clues = Clues { assumed: Some(Rule::Renju), ..Clues::default() };
    let mut record = state.new_record(Some(Size::STANDARD), None, clues)?;
    let offset = if bytes.starts_with(&[CENTRE]) { 0 } else { HEADER_LENGTH };
    let mut cursor =
        Cursor { bytes, offset, strings: HashMap::new(), remarks: Vec::new(), weight: 0 };
    read_tree(&mut cursor, &mut record, state)?;
    if bytes[cursor.offset..].iter().any(|&byte| byte != 0) {
        state.warn(|| Warning::Skipped(Location::Byte(cursor.offset)));
    }
    let strings = decoded(cursor.strings, state)?;
    record.encoding = state.encoding().or(state.reader.encoding);
    let filled = fill_in(&mut record, cursor.remarks, &strings, state);
    filled.map_err(|limit| limit.passed_at(Location::Byte(bytes.len())))?;
    state.keep(record)
}

/// Reads the nodes into a record, and leaves their comments and labels in the cursor.
fn read_tree(
    cursor: &mut Cursor,
    record: &mut Record,
    state: &mut ReadState,
) -> Result<(), ReadError> {
    let start = cursor.offset;
    let end = cursor.bytes.len();
    // This is where the next node goes, and whose move it is.
    let mut next = Some((NodeId::ROOT, Color::Black));
    // These are the same for the siblings that are still to come.
    let mut branches = Vec::new();
    let mut has_leaf = false;
    while let Some((parent, color)) = next {
        let offset = cursor.offset;
        let over = |limit: Limit| limit.passed_at(Location::Byte(offset));
        let [code, flags] = cursor.pair()?;
        let point = code.checked_sub(1).map(|n| Point::new(n % 16, n / 16));
        let on_board = point.filter(|&point| Size::STANDARD.contains(point));
        let has_label = flags & EXTENSION != 0 && cursor.pair()?[1] & LABEL != 0;
        let has_comment = flags & (COMMENT | OLD_COMMENT) != 0;
        let is_move = flags & NOT_A_MOVE == 0;
        let is_leaf = flags & LEAF != 0;
        let is_only_label = !is_move && is_leaf && on_board.is_some() && !has_comment;
        let is_root = offset == start && point.is_none();
        let mut node = parent;
        let mut to_move = color;
        if !is_only_label && !is_root {
            state.budget.node().map_err(over)?;
            node = record.add(parent, is_move.then_some(Move { color, point }));
            if is_move {
                to_move = !color;
            }
        }
        if has_comment {
            let string = cursor.string(flags & COMMENT == 0)?;
            cursor.remark(node, Remark::Comment(string));
        }
        if has_label {
            let string = cursor.string(false)?;
            match on_board {
                Some(point) => cursor.remark(parent, Remark::Label(point, string)),
                None => cursor.remark(node, Remark::Comment(string)),
            }
        }
        let [(marked, _), (opens_here, _)] = CARRIED;
        let carried = flags & (marked | opens_here);
        if carried != 0 && !is_only_label {
            cursor.remark(node, Remark::Flags(carried));
        }
        if flags & SIBLING_FOLLOWS != 0 {
            branches.push((parent, color));
            Limit::Depth.check(branches.len()).map_err(over)?;
        }
        state.budget.spend(Limit::Memory, std::mem::take(&mut cursor.weight)).map_err(over)?;
        state.advance(end - cursor.offset)?;
        if cursor.offset == end {
            // RenLib saves a position with no leaf, and a branch with siblings that never come.
            if has_leaf && !is_leaf {
                state.warn(|| Warning::Unfinished(Location::Byte(end)));
            }
            break;
        }
        has_leaf |= is_leaf;
        next = if is_leaf { branches.pop() } else { Some((node, to_move)) };
    }
    Ok(())
}

/// Decodes the strings, in the order of their numbers. The encoding is guessed from all of them
/// together, as the file names none and one short string gives too little.
fn decoded(
    strings: HashMap<Vec<u8>, u32>,
    state: &mut ReadState,
) -> Result<Vec<String>, ReadError> {
    let mut strings: Vec<_> = strings.into_iter().collect();
    strings.sort_unstable_by_key(|&(_, number)| number);
    let strings: Vec<Vec<u8>> = strings.into_iter().map(|(string, _)| string).collect();
    let encoding = state.choose_encoding(&strings.join(&b'\n'), None)?;
    Ok(strings.iter().map(|string| with_line_feeds(state.decode_part(string, encoding))).collect())
}

/// Gives each node its contents. Nodes with the same remarks share them.
fn fill_in(
    record: &mut Record,
    mut remarks: Vec<(NodeId, Remark)>,
    strings: &[String],
    state: &mut ReadState,
) -> Result<(), Limit> {
    remarks.sort_by_key(|&(node, _)| node);
    let mut made: HashMap<Vec<Remark>, Option<Arc<Contents>>> = HashMap::new();
    for group in remarks.chunk_by(|(one, _), (other, _)| one == other) {
        Limit::Depth.check(group.len())?;
        let key: Vec<Remark> = group.iter().map(|&(_, remark)| remark).collect();
        let shared = match made.get(&key) {
            Some(shared) => shared.clone(),
            None => {
                state.budget.spend(Limit::Memory, 100 + size_of_val(&key[..]))?;
                let shared = state.budget.share(contents(&key, strings))?;
                made.insert(key, shared.clone());
                shared
            }
        };
        let (node, _) = group[0];
        record.fill(node, shared);
    }
    Ok(())
}

/// Makes a node's contents from its remarks.
fn contents(remarks: &[Remark], strings: &[String]) -> Contents {
    let mut contents = Contents::default();
    let Contents { notes, properties } = &mut contents;
    for &remark in remarks {
        match remark {
            Remark::Comment(string) => {
                for part in strings[string as usize].split(TITLE_END) {
                    notes.add_comment(part);
                }
            }
            Remark::Label(point, string) => {
                let text = &strings[string as usize];
                if !text.is_empty() {
                    notes.labels.push((point, text.clone()));
                }
            }
            Remark::Flags(flags) => {
                for (flag, name) in CARRIED {
                    if flags & flag != 0 {
                        properties.add_text(name, "1");
                    }
                }
            }
        }
    }
    notes.labels.shrink_to_fit();
    contents
}
