//! The lines that the coach has written into a comment, and the checksums that prove it.
//!
//! A later review replaces the coach's lines and must leave the player's alone. Nothing is guessed
//! from the wording: text that matches no checksum is the player's.

use crate::{Node, NodeId, Record};

/// The name of the SGF property that holds a checksum for each of the coach's lines.
pub(crate) const PROPERTY: &str = "COACH";
/// The most checksums of one node that are tried, which bounds the work that a file can ask for.
const MOST_CHECKSUMS: usize = 16;

/// A line's length in bytes and its CRC-32. It is written like `34:9f0c11aa`.
struct Checksum {
    length: usize,
    crc: u32,
}

impl Checksum {
    /// Returns the checksum of a line, as it is written.
    fn written_for(line: &str) -> String {
        format!("{}:{:08x}", line.len(), crc32fast::hash(line.as_bytes()))
    }

    fn parse(text: &str) -> Option<Self> {
        let (length, crc) = text.trim().split_once(':')?;
        Some(Self { length: length.parse().ok()?, crc: u32::from_str_radix(crc, 16).ok()? })
    }

    /// Returns what a player added before or after the text that this checksum is of, or `None`
    /// if the line neither begins nor ends with that text.
    fn strip_from<'a>(&self, line: &'a str) -> Option<&'a str> {
        let matches = |text: &str| !text.is_empty() && crc32fast::hash(text.as_bytes()) == self.crc;
        if let Some((start, added)) = line.split_at_checked(self.length)
            && matches(start)
        {
            return Some(added.trim_start());
        }
        let (added, end) = line.split_at_checked(line.len().checked_sub(self.length)?)?;
        matches(end).then(|| added.trim_end())
    }
}

impl Node {
    /// Returns the lines of the comment, without the text that the coach provably wrote.
    pub(crate) fn players_lines(&self) -> Vec<&str> {
        let mut lines: Vec<&str> = self.notes().comment.lines().collect();
        let values = self.contents().properties.iter().filter(|(name, _)| *name == PROPERTY);
        for checksum in values.filter_map(|(_, text)| Checksum::parse(text)).take(MOST_CHECKSUMS) {
            // The coach wrote its line once, at the end. An earlier copy is the player's.
            let mut from_the_end = lines.iter().copied().enumerate().rev();
            let found =
                from_the_end.find_map(|(index, line)| Some((index, checksum.strip_from(line)?)));
            let Some((index, added)) = found else { continue };
            if added.is_empty() {
                lines.remove(index);
            } else {
                lines[index] = added;
            }
        }
        lines
    }
}

impl Record {
    /// Ends a node's comment with the coach's text, in place of what the coach wrote there before.
    pub fn set_coach_comment(&mut self, id: NodeId, text: &str) {
        let mut lines = self.node(id).players_lines();
        // A line that is there already, with no checksum, is neither repeated nor claimed.
        let new_lines: Vec<&str> = text.lines().filter(|line| !lines.contains(line)).collect();
        lines.extend(&new_lines);
        let comment = lines.join("\n");

        let contents = self.contents_mut(id);
        contents.notes.comment = comment;
        contents.properties.set_text(PROPERTY, "");
        for line in new_lines {
            contents.properties.add_text(PROPERTY, &Checksum::written_for(line));
        }
    }
}

#[cfg(test)]
mod tests {
    use wuzi_rules::Rules;

    use super::*;
    use crate::{Format, Reader, write};

    const FIRST: &str = "Coach: good. Black's chances: 60%. H8 was better.";
    const SECOND: &str = "教练：最佳。";

    /// Returns the comment after a review, a trip through a file, an edit and a second review.
    fn reviewed_again(format: Format, edit: &str) -> String {
        let mut record = Record::new(Rules::GOMOKU);
        record.set_coach_comment(NodeId::ROOT, FIRST);
        let bytes = write(&[record], format).unwrap().bytes;
        let mut record = Reader::default().read_bytes(&bytes, None).unwrap().games.remove(0);
        record.notes_mut(NodeId::ROOT).comment = edit.replace('@', FIRST);
        record.set_coach_comment(NodeId::ROOT, SECOND);
        record.node(NodeId::ROOT).notes().comment.clone()
    }

    #[test]
    fn only_the_text_with_a_checksum_is_replaced() {
        let changed = FIRST.replace("H8", "J9");
        for format in [Format::Sgf, Format::Wuzi] {
            assert_eq!(reviewed_again(format, "@"), SECOND);
            for (edit, kept) in [
                ("@ J9 was better.", "J9 was better."),
                ("@我不同意", "我不同意"),
                ("Really? @", "Really?"),
                ("Before\n\n@\nAfter", "Before\n\nAfter"),
                ("@\n@", FIRST),
                (&changed, &changed),
                ("Good\nBlack's chances: 48%", "Good\nBlack's chances: 48%"),
            ] {
                assert_eq!(reviewed_again(format, edit), format!("{kept}\n{SECOND}"), "{edit}");
            }
        }
    }

    #[test]
    fn a_line_with_no_checksum_stays_and_is_not_repeated() {
        let mut record = Record::new(Rules::GOMOKU);
        record.notes_mut(NodeId::ROOT).comment = FIRST.into();
        record.set_coach_comment(NodeId::ROOT, FIRST);
        assert_eq!(record.node(NodeId::ROOT).notes().comment, FIRST);
        record.set_coach_comment(NodeId::ROOT, SECOND);
        assert_eq!(record.node(NodeId::ROOT).notes().comment, format!("{FIRST}\n{SECOND}"));
    }
}
