//! Lessons: their names, their pages, and what is said of an answer.

use wuzi_words::{Words, t};

use crate::Topic;

/// Returns the title of a topic's lesson.
pub fn topic_name(words: &Words, topic: Topic) -> String {
    t!(words, &format!("lesson-{}", topic.name()))
}
