//! The punctuation of move text, as input methods and word processors change it.

use crate::charset::plain_mark;

/// Makes the marks between moves plain, and leaves comments and the values of tags as they are.
pub(crate) fn with_plain_marks(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut in_tag = false;
    // Inside a comment or a tag's value, these are the marks that end it.
    let mut closing: &[char] = &[];
    for c in text.chars() {
        if closing.is_empty() {
            match plain_mark(c) {
                '{' => closing = &['}', '｝'],
                '"' if in_tag && c == '"' => closing = &['"'],
                '"' if in_tag => closing = &['"', '”', '＂'],
                '[' => in_tag = true,
                ']' | '\n' => in_tag = false,
                _ => {}
            }
            plain.push(plain_mark(c));
        } else if closing.contains(&c) {
            closing = &[];
            plain.push(plain_mark(c));
        } else {
            plain.push(c);
        }
    }
    plain
}
