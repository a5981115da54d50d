//! A review in words: its labels, its card in the window, and its comments in a file.

use wuzi_record::{Label, MoveReview, Record};
use wuzi_rules::text::{move_name, side};
use wuzi_rules::{ByColor, Color, Move, Rules};
use wuzi_words::{Words, t, two_sentences};

use super::{Coach, lost_by_decision};
use crate::{ReviewedMove, reviewed_moves};

/// Words the label of a move, or of a step of an opening.
pub fn label(words: &Words, label: Label, is_undecided: bool) -> String {
    if is_undecided {
        return t!(words, "label-undecided");
    }
    match label {
        Label::Best => t!(words, "label-best"),
        Label::Good => t!(words, "label-good"),
        Label::Inaccuracy => t!(words, "label-inaccuracy"),
        Label::Mistake => t!(words, "label-mistake"),
        Label::Blunder => t!(words, "label-blunder"),
    }
}

/// Words the players' accuracy, as in "Accuracy: Black 81% · White 64%", if either has one.
pub fn accuracy(words: &Words, rules: Rules, accuracy: ByColor<Option<f32>>) -> Option<String> {
    let mut sides = Vec::new();
    for color in Color::BOTH {
        if let Some(percent) = accuracy[color] {
            sides.push(format!("{} {percent}%", side(words, rules, color)));
        }
    }
    if sides.is_empty() {
        return None;
    }
    Some(t!(words, "accuracy", sides = sides.join(" · ")))
}

/// Returns the title of a move's card, which says whose move it was.
pub fn move_title(words: &Words, rules: Rules, reviewed: &ReviewedMove) -> String {
    let coach = Coach::new(words, rules);
    let point = move_name(words, rules.size(), reviewed.played);
    let side = coach.side(reviewed.played.color);
    if reviewed.review.turning_point {
        t!(words, "turning-point-is", side = side, n = reviewed.number, point = point)
    } else if let Some(title) = lost_by_decision(words, reviewed) {
        title
    } else {
        let label = coach.label(reviewed.played, &reviewed.review);
        t!(words, "move-is", side = side, n = reviewed.number, point = point, label = label)
    }
}

/// Moves each review of the main line into its move's comment, in place of any earlier one. SGF has
/// no other place for a review.
pub fn put_review_in_comments(words: &Words, record: &mut Record) {
    let coach = Coach::new(words, record.rules());
    for reviewed in reviewed_moves(record) {
        record.set_coach_comment(reviewed.node, &coach.annotation(&reviewed));
        record.notes_mut(reviewed.node).review = None;
    }
}

impl Coach<'_> {
    /// Words a move's label, or says that the game was already lost.
    pub fn label(&self, played: Move, review: &MoveReview) -> String {
        let words = self.words;
        if review.was_already_lost(played.color) {
            return t!(words, "label-already-lost");
        }
        label(words, review.label, review.undecided)
    }

    /// Words all that a review says of a move, as one line of an exported comment.
    fn annotation(&self, reviewed: &ReviewedMove) -> String {
        let words = self.words;
        let review = &reviewed.review;
        let percent = (review.black_chance * 100.0).round();
        let chances = t!(words, "chances-now", side = self.side(Color::Black), percent = percent);
        let label = self.label(reviewed.played, review);
        let mut line = t!(words, "coach-line", label = label, chances = chances);
        if review.turning_point {
            line = two_sentences(words, line, t!(words, "this-move-lost"));
        } else if let Some(text) = lost_by_decision(words, reviewed) {
            line = two_sentences(words, line, t!(words, "sentence", text = text));
        }
        if let Some(comment) = self.comment(reviewed) {
            line = two_sentences(words, line, comment);
        }
        line
    }
}
