//! What the review's card says of one move.

use super::{Coach, Words, move_name, side, t, two_sentences};
use crate::coach::Remark;
use crate::rules::{Color, Rules};

/// A title, and any comment. That goes on to a `later` error, and says for whom the board shows a line.
pub fn remark(
    words: &Words,
    rules: Rules,
    remark: &Remark,
    later: Option<&Remark>,
    shown_for: Option<Color>,
) -> (String, Option<String>) {
    let (coach, review, n) = (Coach::new(words, rules), &remark.review, remark.number);
    let point = move_name(words, rules.size(), remark.played);
    let title = match review.turning_point {
        true => t!(words, "turning-point-is", n = n, point = point),
        false => {
            t!(words, "move-is", n = n, point = point, label = coach.label(remark.played, review))
        }
    };
    let later = later.and_then(|later| {
        let fault = coach.fault(later.played.color, later.explanation)?;
        Some(t!(words, "wrong-too", n = later.number, fault = fault))
    });
    let shown = shown_for.map(|color| t!(words, "demo-shows", side = side(words, rules, color)));
    let sentences = [coach.comment(remark.played, review, remark.explanation), later, shown];
    let join = |first, second| two_sentences(words, first, second);
    (title, sentences.into_iter().flatten().reduce(join))
}
