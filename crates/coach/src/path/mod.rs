//! The path from a first line to beating Expert.
//!
//! The path is a list of [`Chapter`]s, each of which is a list of [`Step`]s. Nothing is locked: a
//! player may take any step, and [`Progress::next_step`](crate::progress::Progress::next_step) goes
//! on from there.

mod chapters;
mod next;
#[cfg(test)]
mod tests;

use wuzi_engine::Level;

pub use self::chapters::{MAIN_PATH, RENJU_BRANCH};
use crate::{PuzzleSet, Topic};

/// One thing to do on the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lesson(Topic),
    /// The player solves a few puzzles on what the path has taught.
    Puzzles(&'static PuzzleSet),
    /// The player wins a game against this level.
    Beat(Level),
}

impl Step {
    /// Returns the step's id, such as `lesson/five`. It is stored in a player's progress.
    pub fn id(self) -> String {
        match self {
            Self::Lesson(topic) => format!("lesson/{}", topic.name()),
            Self::Puzzles(set) => format!("round/{}", set.id),
            Self::Beat(level) => format!("beat/{level}"),
        }
    }

    /// Returns the chapter that has this step. A level above Expert is in none.
    pub fn chapter(self) -> Option<&'static Chapter> {
        chapters().find(|chapter| chapter.steps.contains(&self))
    }
}

/// A few lessons, puzzles on them, and an opponent to beat.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The chapter's name in the ids of its message and of its control.
    pub name: &'static str,
    pub steps: &'static [Step],
}

impl Chapter {
    /// Returns the level that ends the chapter. The branch on renju has none.
    pub fn opponent(&self) -> Option<Level> {
        match self.steps.last() {
            Some(&Step::Beat(level)) => Some(level),
            _ => None,
        }
    }

    /// Returns the chapter's number on the main path, from 1. The branch on renju has none.
    pub fn number(&self) -> Option<usize> {
        let index = MAIN_PATH.iter().position(|chapter| chapter.name == self.name)?;
        Some(index + 1)
    }
}

/// Returns the chapters of the main path in order, and then the branch on renju.
pub fn chapters() -> impl Iterator<Item = &'static Chapter> {
    MAIN_PATH.iter().chain([&RENJU_BRANCH])
}
