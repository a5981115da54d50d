//! This crate's facts, in the player's language.
//!
//! [`Coach`] words what depends on a game's rules, such as a hint or a comment on a move. The free
//! functions word the cards and lists of the review, the exercises and the player's progress.

mod exercise;
mod fault;
mod hint;
mod lesson;
mod moment;
mod names;
mod opening;
mod path;
mod progress;
mod review;
mod round;
mod why;
#[cfg(test)]
mod why_tests;

use wuzi_rules::Rules;
use wuzi_words::{Words, two_sentences};

pub use exercise::{
    attempt_state, exercise_name, exercise_place, exercise_task, forbidden, hint_idea, puzzle_name,
};
pub use lesson::topic_name;
pub use moment::MomentText;
pub use names::win_bound;
use names::win_length;
pub use opening::{lost_by_decision, step_action, step_player};
pub use path::{chapter_name, step_name};
pub use progress::{game_kind, habit, rating_change, today_holds};
pub use review::{accuracy, label, move_title, put_review_in_comments};
pub use round::{idea_name, round_name, round_tally, solution_step};

/// The coach's wording for one game's rules: a "four" is one stone short of its line, and a "three"
/// two.
pub struct Coach<'a> {
    words: &'a Words,
    rules: Rules,
}

impl<'a> Coach<'a> {
    pub fn new(words: &'a Words, rules: Rules) -> Self {
        Self { words, rules }
    }
}

/// Joins sentences into a paragraph. Returns `None` if there are none.
pub fn paragraph(words: &Words, sentences: impl IntoIterator<Item = String>) -> Option<String> {
    sentences.into_iter().reduce(|first, second| two_sentences(words, first, second))
}
