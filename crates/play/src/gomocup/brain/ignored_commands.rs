//! Yixin-Board's commands that Wuzi ignores, together with the lines that belong to them.

use super::command::Command;
use crate::gomocup::lines::{MAX_LINE, split_word};

/// Each of these commands is followed by a line with the name of a file.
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
/// This command has a comment in quotes, of any number of lines, and then a list of points.
const WITH_COMMENT: &str = "YXEDITTEXTDATABASE";

/// What is still to come of an ignored command, and must be skipped too.
#[derive(Clone, Copy, Default)]
pub enum Skipping {
    #[default]
    Nothing,
    FileName,
    /// The rest of a comment in quotes is skipped.
    Comment,
    /// Any points that follow are skipped, and so is their `DONE`.
    Points,
}

impl Skipping {
    /// Returns a line's command, or `None` if the line is to be ignored.
    pub fn read(&mut self, line: &str) -> Option<Command> {
        let (word, _) = split_word(line);
        *self = match (*self, Command::parse(line)) {
            (Self::FileName, _) | (Self::Points, Command::Done) => Self::Nothing,
            (Self::Comment, _) => Self::after_comment(line, line),
            (Self::Points, Command::Numbers(_)) => Self::Points,
            (_, Command::Unknown(_)) if word.starts_with("YX") => Self::after_command(line),
            (_, command) => {
                *self = Self::Nothing;
                return Some(command);
            }
        };
        None
    }

    /// Returns what follows the first line of an ignored command.
    fn after_command(line: &str) -> Self {
        let (word, rest) = split_word(line);
        if word == WITH_COMMENT
            && let Some(comment) = rest.strip_prefix('"')
        {
            Self::after_comment(comment, line)
        } else if rest.is_empty() && WITH_FILE.contains(&word.as_str()) {
            Self::FileName
        } else {
            Self::Points
        }
    }

    /// Returns what follows a line that ends with `comment`, which starts inside the quotes.
    fn after_comment(comment: &str, line: &str) -> Self {
        // The closing quote may have been lost with the end of a line that was too long.
        let may_be_cut_off = line.len() >= MAX_LINE - 1;
        // The list of points begins on the line of the closing quote.
        match after_closing_quote(comment) {
            Some(rest) if Command::parse(rest) == Command::Done => Self::Nothing,
            None if !may_be_cut_off => Self::Comment,
            _ => Self::Points,
        }
    }
}

/// Returns the text after the first quote that no backslash escapes.
fn after_closing_quote(text: &str) -> Option<&str> {
    let mut is_escaped = false;
    for (index, character) in text.char_indices() {
        if character == '"' && !is_escaped {
            return Some(&text[index + 1..]);
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ignored_command_takes_its_own_lines_and_no_others() {
        let long = format!("yxedittextdatabase \"{}", "x".repeat(MAX_LINE));
        for ignored in [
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
            let mut skipping = Skipping::default();
            let text = format!("{ignored}\nhello\nbegin");
            let read: Vec<_> = text.lines().filter_map(|line| skipping.read(line)).collect();
            assert_eq!(read, [Command::Unknown("hello".into()), Command::Begin], "{ignored}");
        }
    }
}
