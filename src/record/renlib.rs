//! RenLib's `.lib`: a tree on 15×15, as nodes of two bytes in the order of a depth-first walk.

use super::charset::with_line_feeds;
use super::read::ReadState;
use super::{Format, Limit, NodeId, Place, ReadError, Record, Warning, decode};
use crate::rules::{Color, Move, Point, Size};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
/// The oldest files have no header, and begin with the move in the centre.
const CENTRE: u8 = 0x78;

const SIBLING_FOLLOWS: u8 = 0x80;
const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const COMMENT: u8 = 0x08;
const NOT_A_MOVE: u8 = 0x02;
const EXTENSION: u8 = 0x01;
/// In the second byte of the extension.
const LABEL: u8 = 0x01;
/// Between a comment's title and its body.
const TITLE_END: char = '\x08';

pub(super) fn recognises(bytes: &[u8], named: Option<Format>) -> bool {
    match (bytes, named) {
        ([0xff, b'R', ..], _) => bytes.iter().zip(SIGNATURE).all(|(byte, wanted)| byte == wanted),
        ([CENTRE, flags, ..], Some(Format::Lib)) => !flags.is_ascii_graphic() || bytes.contains(&0),
        ([CENTRE, 0, _, _, ..], None) => !bytes.iter().skip(1).step_by(2).all(|&byte| byte == 0),
        _ => false,
    }
}

/// What a string in the file is for.
enum Text {
    Comment(NodeId),
    /// A label marks a move among those on offer, so it belongs to the position before.
    Label(NodeId, Point),
}

struct Cursor<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// Every string, each after a zero. The file names no encoding, and short strings alone
    /// give too little to guess it from.
    strings: Vec<u8>,
    texts: Vec<Text>,
}

impl Cursor<'_> {
    fn pair(&mut self) -> Result<[u8; 2], ReadError> {
        let pair = self.bytes.get(self.offset..).and_then(<[u8]>::first_chunk);
        self.offset += 2;
        pair.copied().ok_or(ReadError::Truncated(Place::Byte(self.bytes.len())))
    }

    /// A string is padded to whole pairs, and ends in the first that holds a zero.
    fn string(&mut self, text: Text) -> Result<(), ReadError> {
        self.texts.push(text);
        self.strings.push(0);
        loop {
            let pair = self.pair()?;
            self.strings.extend(pair.into_iter().take_while(|&byte| byte != 0));
            if pair.contains(&0) {
                return Ok(());
            }
        }
    }
}

pub(super) fn read(bytes: &[u8], state: &mut ReadState) -> Result<(), ReadError> {
    let mut record = Record::new(state.rules(Some(Size::STANDARD), None)?);
    let start = if bytes.starts_with(&[CENTRE]) { 0 } else { HEADER_LENGTH };
    let mut cursor = Cursor { bytes, offset: start, strings: Vec::new(), texts: Vec::new() };
    // Where the next node goes and whose move it is, and the same for the siblings still to come.
    let mut next = Some((NodeId::ROOT, Color::Black));
    let mut branches = Vec::new();
    while let Some((parent, color)) = next {
        let offset = cursor.offset;
        let over = |limit: Limit| limit.passed_at(Place::Byte(offset));
        state.budget.spend(Limit::Nodes, 1).map_err(over)?;
        let [code, flags] = cursor.pair()?;
        let point = code.checked_sub(1).map(|n| Point::new(n % 16, n / 16));
        let (node, reply) = if offset == start && point.is_none() {
            (NodeId::ROOT, color)
        } else if flags & NOT_A_MOVE != 0 {
            (record.add(parent, None), color)
        } else {
            (record.add(parent, Some(Move { color, point })), !color)
        };
        let has_label = flags & EXTENSION != 0 && cursor.pair()?[1] & LABEL != 0;
        if flags & (COMMENT | OLD_COMMENT) != 0 {
            cursor.string(Text::Comment(node))?;
        }
        if has_label {
            let point = point.filter(|&point| Size::STANDARD.contains(point));
            cursor.string(point.map_or(Text::Comment(node), |point| Text::Label(parent, point)))?;
        }
        if flags & SIBLING_FOLLOWS != 0 {
            branches.push((parent, color));
            Limit::Depth.check(branches.len()).map_err(over)?;
        }
        next = if flags & LEAF == 0 { Some((node, reply)) } else { branches.pop() };
    }
    if bytes[cursor.offset..].iter().any(|&byte| byte != 0) {
        state.warn(|| Warning::Skipped(Place::Byte(cursor.offset)));
    }

    let strings = with_line_feeds(decode(&cursor.strings));
    for (text, string) in cursor.texts.into_iter().zip(strings.split('\0').skip(1)) {
        match text {
            Text::Comment(node) => {
                string.split(TITLE_END).for_each(|part| record.notes_mut(node).add_comment(part));
            }
            Text::Label(..) if string.is_empty() => {}
            Text::Label(node, point) => record.notes_mut(node).labels.push((point, string.into())),
        }
    }
    state.keep(record)
}
