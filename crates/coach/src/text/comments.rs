//! A review as comments, for SGF, which has no other place for one.

use wuzi_record::Record;
use wuzi_words::Words;

use super::Coach;
use crate::reviewed_moves;

/// Moves each review of the main line into its move's comment, in place of any earlier one.
pub fn put_review_in_comments(words: &Words, record: &mut Record) {
    let coach = Coach::new(words, record.rules());
    for reviewed in reviewed_moves(record) {
        record.set_coach_comment(reviewed.node, &coach.annotation(&reviewed));
        record.notes_mut(reviewed.node).review = None;
    }
}
