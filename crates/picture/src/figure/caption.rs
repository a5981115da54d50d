//! Breaks a figure's caption into lines.

use crate::text;

/// A caption with more lines than this is cut short with an ellipsis.
const MAX_LINES: usize = 40;

/// Breaks a caption into lines no wider than `max_width`. A line breaks at a space if it has one,
/// and otherwise anywhere, as Chinese needs.
pub(super) fn wrap(caption: &str, font_size: f32, max_width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in caption.trim().lines() {
        let mut line = String::new();
        for character in paragraph.chars() {
            line.push(character);
            let is_too_wide = text::width(line.trim_end(), font_size) > max_width;
            if is_too_wide && line.chars().count() > 1 {
                let break_at = match line.rfind(' ') {
                    Some(space) => space + 1,
                    None => line.len() - character.len_utf8(),
                };
                let rest = line.split_off(break_at);
                lines.push(line.trim_end().to_owned());
                line = rest;
            }
        }
        lines.push(line);
    }
    if lines.len() > MAX_LINES {
        lines.truncate(MAX_LINES);
        lines.push("…".to_owned());
    }
    lines
}
