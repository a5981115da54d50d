//! The punctuation of move text, as input methods and word processors change it.

use crate::charset::plain_mark;

/// Makes the marks between moves plain, and leaves comments and the values of tags as they are.
pub fn with_plain_marks(text: &str) -> String {
    let (mut in_tag, mut closing): (bool, &[char]) = (false, &[]);
    let convert = |c: char| {
        if !closing.is_empty() && !closing.contains(&c) {
            return c;
        }
        closing = match plain_mark(c) {
            _ if !closing.is_empty() => &[],
            '{' => &['}', '｝'],
            '"' if in_tag && c == '"' => &['"'],
            '"' if in_tag => &['"', '”', '＂'],
            mark => {
                in_tag = mark == '[' || (in_tag && !matches!(mark, ']' | '\n'));
                &[]
            }
        };
        plain_mark(c)
    };
    text.chars().map(convert).collect()
}
