//! The names of the path's chapters and steps.

use wuzi_words::{Words, t};

use super::topic_name;
use crate::ROUND_LENGTH;
use crate::path::{Chapter, Step};

/// Names a chapter, as in "2 · Open threes".
pub fn chapter_name(words: &Words, chapter: &Chapter) -> String {
    let name = t!(words, &format!("chapter-{}", chapter.name));
    match chapter.number() {
        Some(number) => format!("{number} · {name}"),
        None => name,
    }
}

/// Names a step, as in "Beat Casual".
pub fn step_name(words: &Words, step: Step) -> String {
    match step {
        Step::Lesson(topic) => topic_name(words, topic),
        Step::Puzzles(_) => t!(words, "step-puzzles", n = ROUND_LENGTH),
        Step::Beat(level) => t!(words, "step-beat", level = wuzi_play::text::level(words, level)),
    }
}
