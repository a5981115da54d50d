//! Breaks a figure's caption into lines.

use crate::text::Typeface;

/// A caption with more lines than this is cut short with an ellipsis.
const MAX_LINES: usize = 40;

/// Breaks a caption into lines no wider than `max_width`. A line breaks at a space if it has one,
/// and otherwise anywhere, as Chinese needs.
pub(super) fn wrap(caption: &str, font_size: f32, max_width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in caption.trim().lines() {
        let characters: Vec<char> = paragraph.chars().collect();
        let widths = Typeface::regular().char_widths(paragraph);
        let mut start = 0;
        for (index, character) in characters.iter().enumerate() {
            if character.is_whitespace() || index == start {
                continue;
            }
            if widths[start..=index].iter().sum::<f32>() * font_size > max_width {
                let last_space = characters[start..index].iter().rposition(|&other| other == ' ');
                let end = last_space.map_or(index, |space| start + space + 1);
                lines.push(String::from_iter(&characters[start..end]).trim_end().to_owned());
                start = end;
            }
        }
        lines.push(String::from_iter(&characters[start..]));
    }
    if lines.len() > MAX_LINES {
        lines.truncate(MAX_LINES);
        lines.push("…".to_owned());
    }
    lines
}
