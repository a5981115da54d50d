//! Labels as SGF and RenLib hold them: one text and one mark on a point, at most.

use std::collections::{HashMap, HashSet};

use wuzi_rules::Point;

/// The labels that are marks, with their properties in SGF.
pub const MARKS: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];

/// Texts that are drawn on points of the board.
pub(crate) type Labels = Vec<(Point, String)>;

/// Joins the texts that share a point into one label. A text that repeats the point's previous one
/// is dropped.
pub(crate) fn joined<'a>(labels: impl IntoIterator<Item = &'a (Point, String)>) -> Labels {
    let mut texts = Labels::new();
    // For each point, this has the index of its label and the text that was added last.
    let mut latest = HashMap::new();
    for (point, text) in labels {
        match latest.get_mut(point) {
            None => {
                latest.insert(*point, (texts.len(), text));
                texts.push((*point, text.clone()));
            }
            Some((index, last)) if *last != text => {
                let (_, label) = &mut texts[*index];
                label.extend([" ", text]);
                *last = text;
            }
            Some(_) => {}
        }
    }
    texts
}

/// Splits labels into texts and marks, with the marks in the order of [`MARKS`]. A point's second
/// mark becomes a text.
pub(crate) fn texts_and_marks(labels: &Labels) -> (Labels, Labels) {
    let is_mark = |text: &str| MARKS.iter().any(|&(_, mark)| mark == text);
    let mut texts: Vec<_> = labels.iter().filter(|(_, text)| !is_mark(text)).collect();
    let mut marks = Labels::new();
    let mut marked_points = HashSet::new();
    let mut seen = HashSet::new();
    for (_, mark) in MARKS {
        for label @ (point, text) in labels {
            if text != mark || !seen.insert(label) {
                continue;
            }
            if marked_points.insert(*point) {
                marks.push(label.clone());
            } else {
                texts.push(label);
            }
        }
    }
    (joined(texts), marks)
}
