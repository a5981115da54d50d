//! Labels as SGF and RenLib hold them: one text and one mark on a point, at most.

use std::collections::{HashMap, HashSet};

use wuzi_rules::Point;

/// The labels that are marks, with their properties in SGF.
pub const MARKS: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];

pub(super) type Labels = Vec<(Point, String)>;

/// Texts that share a point are joined, and one that is repeated at once is dropped.
pub(super) fn joined<'a>(labels: impl IntoIterator<Item = &'a (Point, String)>) -> Labels {
    let (mut texts, mut latest) = (Labels::new(), HashMap::new());
    for (point, text) in labels {
        match latest.get_mut(point) {
            None => {
                latest.insert(*point, (texts.len(), text));
                texts.push((*point, text.clone()));
            }
            Some((index, last)) if *last != text => {
                texts[*index].1.extend([" ", text]);
                *last = text;
            }
            Some(_) => {}
        }
    }
    texts
}

/// The texts, and the marks in the order of [`MARKS`]. A point's second mark becomes a text.
pub(super) fn texts_and_marks(labels: &Labels) -> (Labels, Labels) {
    let is_mark = |text: &str| MARKS.iter().any(|&(_, mark)| mark == text);
    let mut texts: Vec<_> = labels.iter().filter(|(_, text)| !is_mark(text)).collect();
    let (mut marks, mut marked, mut seen) = (Labels::new(), HashSet::new(), HashSet::new());
    for (_, mark) in MARKS {
        for label in labels.iter().filter(|label| label.1 == mark && seen.insert(*label)) {
            if marked.insert(label.0) { marks.push(label.clone()) } else { texts.push(label) }
        }
    }
    (joined(texts), marks)
}
