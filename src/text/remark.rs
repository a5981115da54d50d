//! What the review's card says of one move.

use super::{Coach, Words, move_name, t, two_sentences};
use crate::coach::Remark;
use crate::rules::Rules;

/// A title, and any comment. That goes on to a `later` error.
pub fn remark(
    words: &Words,
    rules: Rules,
    remark: &Remark,
    later: Option<&Remark>,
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
        let fault = coach.wrong(later.played.color, &later.why)?;
        Some(t!(words, "wrong-too", n = later.number, fault = fault))
    });
    let sentences = [coach.comment(remark.played, review, &remark.why), later];
    let join = |first, second| two_sentences(words, first, second);
    (title, sentences.into_iter().flatten().reduce(join))
}
