//! The stars that a player has earned in each lesson.

use super::{Completion, Progress};
use crate::{Exercise, Grade, Round, Topic, lesson};

impl Progress {
    /// Returns a lesson's stars: none until each of its positions is solved, and all of them if
    /// none needed a hint or a second try. Each position that did costs a star, but one stays.
    pub fn lesson_stars(&self, topic: Topic) -> usize {
        let grade = |exercise: &Exercise| match self.completion(&exercise.id) {
            Completion::Unaided => Grade::FirstTry,
            Completion::Helped => Grade::Later,
            Completion::Unsolved => Grade::Unsolved,
        };
        let grades: Vec<Grade> = lesson(topic).exercises().iter().map(grade).collect();
        Round::Lessons.stars(&grades)
    }
}
