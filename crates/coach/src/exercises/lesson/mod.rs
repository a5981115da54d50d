//! The lessons. Each shows its idea on a few pages, and then asks three positions.
//!
//! A [`Showing`] steps through a lesson's [`Page`]s. A position is a [`Puzzle`], or a [`Task`] that
//! asks for a shape, and a [`Miss`] says why an answer to either is wrong.

mod drawn_line;
mod miss;
mod page;
mod showing;
mod task;
#[cfg(test)]
mod tests;
mod topic;

use std::sync::LazyLock;

use wuzi_rules::Game;

pub use self::drawn_line::DrawnLine;
pub use self::miss::{Miss, MissKind};
pub use self::page::{Page, Sign};
pub use self::showing::Showing;
pub use self::task::Task;
pub use self::topic::Topic;
use super::notation::{fingerprint, parse_table_position, table_rows};
use super::{Aim, Exercise, Origin, Puzzle};

const TABLE: &str = include_str!("../../../assets/lessons.tsv");

pub const POSITIONS_PER_LESSON: usize = 3;

/// One topic's lesson.
#[derive(Debug)]
pub struct Lesson {
    picture: Game,
    pages: Vec<Page>,
    exercises: Vec<Exercise>,
}

impl Lesson {
    /// Returns the pages that show the lesson's idea.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// Returns the positions that the lesson asks.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// Returns a few stones that stand for the lesson, for a small diagram.
    pub fn picture(&self) -> Game {
        self.picture.clone()
    }

    /// Reads a topic's rows of the table. Returns `None` if one of them is not valid.
    fn parse(topic: Topic) -> Option<Self> {
        let mut picture = None;
        let mut pages = Vec::new();
        let mut exercises = Vec::new();
        for row in rows_of(topic) {
            let [kind, rule, black, white, ..] = row[..] else { return None };
            let game = parse_table_position(rule, black, white)?;
            let origin = Origin::Lesson(topic, exercises.len());
            match (kind, Task::named(kind)) {
                ("picture", _) => picture = Some(game),
                ("page", _) => pages.push(Page::parse(game, row.get(4)?, row.get(5)?)?),
                (_, Some(task)) => {
                    let id = task_id(topic, task, &game);
                    exercises.push(Exercise { id, game, aim: Aim::Make(task), origin });
                }
                (_, None) => exercises.push(Exercise::of(Puzzle::parse(&row)?, origin)),
            }
        }
        Some(Self { picture: picture?, pages, exercises })
    }
}

/// Returns a topic's lesson.
pub fn lesson(topic: Topic) -> &'static Lesson {
    static LESSONS: LazyLock<[Lesson; Topic::ALL.len()]> =
        LazyLock::new(|| Topic::ALL.map(|topic| Lesson::parse(topic).expect("the lessons parse")));
    &LESSONS[topic as usize]
}

/// Returns every position of every lesson, in order.
pub fn course() -> &'static [Exercise] {
    static COURSE: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        Topic::ALL.into_iter().flat_map(|topic| lesson(topic).exercises.clone()).collect()
    });
    &COURSE
}

/// Returns a topic's rows of the table, without the column that names it.
fn rows_of(topic: Topic) -> impl Iterator<Item = Vec<&'static str>> {
    table_rows(TABLE).filter(move |row| row[0] == topic.name()).map(|row| row[1..].to_vec())
}

/// Returns the id under which a task's result is stored. Several lessons ask for an opening's third
/// stone in the same position, so those ids have the topic too.
fn task_id(topic: Topic, task: Task, game: &Game) -> String {
    let id = fingerprint(game);
    if task.openings().is_empty() { id } else { format!("{id}-{}", topic.name()) }
}
