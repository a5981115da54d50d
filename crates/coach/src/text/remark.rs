//! What the review's card says of one move.

use wuzi_rules::Rules;
use wuzi_rules::text::move_name;
use wuzi_words::{Words, t, two_sentences};

use super::{Coach, lost_by_decision};
use crate::ReviewedMove;

/// A title, and any comment. The comment goes on to a `later` error.
pub fn remark(
    words: &Words,
    rules: Rules,
    reviewed: &ReviewedMove,
    later: Option<&ReviewedMove>,
) -> (String, Option<String>) {
    let (coach, review, n) = (Coach::new(words, rules), &reviewed.review, reviewed.number);
    let point = move_name(words, rules.size(), reviewed.played);
    let title = if review.turning_point {
        t!(words, "turning-point-is", n = n, point = point)
    } else if let Some(title) = lost_by_decision(words, reviewed) {
        title
    } else {
        t!(words, "move-is", n = n, point = point, label = coach.label(reviewed.played, review))
    };
    let later = later.and_then(|later| {
        let fault = coach.wrong(later.played.color, later.why.as_ref()?);
        Some(t!(words, "wrong-too", n = later.number, fault = fault))
    });
    let join = |first, second| two_sentences(words, first, second);
    (title, [coach.comment(reviewed), later].into_iter().flatten().reduce(join))
}
