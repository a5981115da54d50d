//! The stars that a player has earned in each lesson.

use super::{Completion, MOST_STARS, Progress};
use crate::{Topic, lesson};

impl Progress {
    /// Returns a lesson's stars: none until each of its positions is solved, and all of them if
    /// none needed a hint or a second try. Each position that did costs a star, but one stays.
    pub fn lesson_stars(&self, topic: Topic) -> usize {
        let exercises = lesson(topic).exercises();
        let count = |completion| {
            exercises.iter().filter(|exercise| self.completion(&exercise.id) == completion).count()
        };
        if exercises.is_empty() || count(Completion::Unsolved) > 0 {
            return 0;
        }
        let flawed_count = exercises.len() - count(Completion::Unaided);
        MOST_STARS.saturating_sub(flawed_count).max(1)
    }
}
