//! The punctuation of move text, as input methods and word processors change it.

/// Makes the marks between moves plain, and leaves comments and the values of tags as they are.
pub fn with_plain_marks(text: &str) -> String {
    let (mut in_tag, mut closing): (bool, &[char]) = (false, &[]);
    let convert = |c: char| {
        if !closing.is_empty() && !closing.contains(&c) {
            return c;
        }
        closing = match plain(c) {
            _ if !closing.is_empty() => &[],
            '{' => &['}', '｝'],
            '"' if in_tag && c == '"' => &['"'],
            '"' if in_tag => &['"', '”', '＂'],
            mark => {
                in_tag = mark == '[' || (in_tag && !matches!(mark, ']' | '\n'));
                &[]
            }
        };
        plain(c)
    };
    text.chars().map(convert).collect()
}

/// The ASCII for what a Chinese input method or a word processor puts in its place.
fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '。' => '.',
        '、' => ',',
        '–' | '—' | '−' => '-',
        '“' | '”' => '"',
        _ => c,
    }
}
