//! The protocol's text: a stream cut into lines, and points written `x,y`.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};
use std::thread;

use wuzi_rules::Point;

/// A point as the other side wrote it, not yet checked against the board.
pub type Coordinates = [i64; 2];

/// The most bytes that are kept of one line. The rest of a longer line is dropped.
pub const MAX_LINE: usize = 4096;

/// Reads on a thread of its own, and hands over each chunk and then `None` for the end of the
/// stream. It gives up when `deliver` returns false.
pub fn read_in_background(
    mut input: impl Read + Send + 'static,
    deliver: impl Fn(Option<Vec<u8>>) -> bool + Send + 'static,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match input.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => break,
                Ok(count) => {
                    let chunk = buffer[..count].to_vec();
                    if !deliver(Some(chunk)) {
                        return;
                    }
                }
            }
        }
        deliver(None);
    });
}

/// A buffer that cuts chunks into trimmed lines at CR, LF or both, and drops the empty lines.
#[derive(Default)]
pub struct LineBuffer {
    partial: Vec<u8>,
    complete: VecDeque<String>,
}

impl LineBuffer {
    pub fn feed(&mut self, chunk: &[u8]) {
        for &byte in chunk {
            if byte == b'\r' || byte == b'\n' {
                self.end_line();
            } else if self.partial.len() < MAX_LINE {
                self.partial.push(byte);
            }
        }
    }

    /// Ends the line in progress, as the end of the stream does.
    pub fn end_line(&mut self) {
        let text = String::from_utf8_lossy(&self.partial);
        let line = text.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            self.complete.push_back(line.to_owned());
        }
        self.partial.clear();
    }

    /// Takes the oldest complete line.
    pub fn pop(&mut self) -> Option<String> {
        self.complete.pop_front()
    }
}

/// Returns a line's first word in upper case, and the rest.
pub fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Reads whole numbers with commas or spaces between them. Returns `None` if the text holds
/// anything else.
pub fn numbers(text: &str) -> Option<Vec<i64>> {
    text.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

/// Writes a point as the protocol does: `x,y`, from 0 at the top left.
pub fn point_text(point: Point) -> String {
    format!("{},{}", point.x, point.y)
}

/// Returns the start of another program's text, fit to quote in a message.
pub fn excerpt(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(80).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_at_any_break_and_survive_any_chunking() {
        let long = "x".repeat(3 * MAX_LINE);
        let stream = [b"\xef\xbb\xbfa\r\n\r\n b \rc\n\xff\n", long.as_bytes(), b"\nlast"].concat();
        for chunk_size in [1, 2, 7, stream.len()] {
            let mut lines = LineBuffer::default();
            for chunk in stream.chunks(chunk_size) {
                lines.feed(chunk);
            }
            lines.end_line();
            let all: Vec<String> = std::iter::from_fn(|| lines.pop()).collect();
            assert_eq!(all, ["a", "b", "c", "\u{fffd}", &long[..MAX_LINE], "last"]);
        }
    }
}
