//! Yixin-Board's commands that Wuzi has no use for, which are dropped with the lines that they bring.

use super::command::Command;
use super::lines::{MAX_LINE, split_word};

/// The line after one of these is the name of a file.
const WITH_FILE: [&str; 10] = [
    "YXHASHDUMP",
    "YXHASHLOAD",
    "YXSETDATABASE",
    "YXDBMERGE",
    "YXDBSPLIT",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXDBTOTXTALL",
    "YXLIBTODB",
    "YXTXTTODB",
];
/// It has a comment in quotes, of any number of lines, and then a list of points.
const WITH_COMMENT: &str = "YXEDITTEXTDATABASE";

/// What the lines so far have left open.
#[derive(Clone, Copy, Default)]
pub enum Skipping {
    #[default]
    Nothing,
    FileName,
    Comment,
    /// Any points that follow, and their `DONE`.
    Points,
}

impl Skipping {
    /// The line's command, unless it is to be dropped.
    pub fn read(&mut self, line: &str) -> Option<Command> {
        match (std::mem::take(self), Command::parse(line)) {
            (Self::FileName, _) | (Self::Points, Command::Done) => {}
            (Self::Comment, _) => self.read_comment(line, line),
            (Self::Points, Command::Numbers(_)) => *self = Self::Points,
            (_, Command::Unknown(_)) if split_word(line).0.starts_with("YX") => self.begin(line),
            (_, command) => return Some(command),
        }
        None
    }

    fn begin(&mut self, line: &str) {
        let (word, rest) = split_word(line);
        match rest.strip_prefix('"') {
            Some(comment) if word == WITH_COMMENT => self.read_comment(comment, line),
            None if rest.is_empty() && WITH_FILE.contains(&word.as_str()) => *self = Self::FileName,
            _ => *self = Self::Points,
        }
    }

    fn read_comment(&mut self, comment: &str, line: &str) {
        let mut is_escaped = false;
        let end = comment.find(|c| {
            let is_end = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        });
        // The list begins on the line of the closing quote, which may have been cut off.
        *self = match end {
            Some(end) if Command::parse(&comment[end + 1..]) == Command::Done => Self::Nothing,
            None if line.len() < MAX_LINE - 1 => Self::Comment,
            _ => Self::Points,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unused_command_takes_its_own_lines_and_no_others() {
        let long = format!("yxedittextdatabase \"{}", "x".repeat(MAX_LINE));
        for unused in [
            "yxdraw",
            "yxforbid add 7 7 0",
            "yxquerydatabaseallt\ndone",
            "yxdeletedatabaseall wl\n7,7\n8,8\ndone",
            "yxhashdump\nend",
            "yxhashload table.bin",
            "yxedittextdatabase \"\"done",
            "yxedittextdatabase \"a \\\"\nend\nstart 9 \\\\\"7,7\n8,8\ndone",
            &long,
        ] {
            let (mut skipping, text) = (Skipping::default(), format!("{unused}\nhello\nbegin"));
            let read: Vec<_> = text.lines().filter_map(|line| skipping.read(line)).collect();
            assert_eq!(read, [Command::Unknown("hello".into()), Command::Begin], "{unused}");
        }
    }
}
