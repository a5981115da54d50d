//! The lessons: three positions for each topic.

mod topic;

use std::sync::LazyLock;

use wuzi_rules::Game;

pub use self::topic::Topic;
use super::notation::{fingerprint, parse_table_position, table_rows};
use super::{Aim, Exercise, Origin, Puzzle};

const TABLE: &str = include_str!("../../../assets/lessons.tsv");

pub const POSITIONS_PER_LESSON: usize = 3;

/// The topics of the table's rows, in order.
const TABLE_ORDER: [Topic; 13] = {
    use Topic::*;
    [
        Five,
        BlockFour,
        OpenFour,
        BlockThree,
        BrokenThree,
        FirstMoves,
        Twos,
        DoubleThree,
        StopDoubleThree,
        FourThree,
        DoubleFour,
        RunOfFours,
        Fouls,
    ]
};

/// One topic's lesson.
#[derive(Debug)]
pub struct Lesson {
    exercises: Vec<Exercise>,
}

impl Lesson {
    /// Returns the positions that the lesson asks.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// Returns a few stones that stand for the lesson, for a small diagram.
    pub fn picture(&self) -> Game {
        self.exercises.last().unwrap_or(&course()[0]).game.clone()
    }
}

/// Returns a topic's lesson.
pub fn lesson(topic: Topic) -> &'static Lesson {
    static LESSONS: LazyLock<[Lesson; Topic::ALL.len()]> = LazyLock::new(|| {
        Topic::ALL.map(|topic| {
            let is_on_topic =
                |exercise: &&Exercise| matches!(exercise.origin, Origin::Lesson(of, _) if of == topic);
            Lesson { exercises: course().iter().filter(is_on_topic).cloned().collect() }
        })
    });
    &LESSONS[topic as usize]
}

/// Returns every position of every lesson, in order.
pub fn course() -> &'static [Exercise] {
    static COURSE: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        let mut exercises = Vec::new();
        for (index, row) in table_rows(TABLE).enumerate() {
            let topic = TABLE_ORDER[index / POSITIONS_PER_LESSON];
            let place = index % POSITIONS_PER_LESSON;
            exercises.push(parse(&row, topic, place).expect("the lessons parse"));
        }
        exercises
    });
    &COURSE
}

fn parse(row: &[&str], topic: Topic, place: usize) -> Option<Exercise> {
    let origin = Origin::Lesson(topic, place);
    let aim = match topic {
        Topic::FirstMoves => Aim::KeepClose,
        Topic::Twos => Aim::TwoTwos,
        _ => return Some(Exercise::of(Puzzle::parse(row)?, origin)),
    };
    let [_, rule, black, white, ..] = row else { return None };
    let game = parse_table_position(rule, black, white)?;
    Some(Exercise { id: fingerprint(&game), game, aim, origin })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use wuzi_engine::Stop;
    use wuzi_rules::Color;

    use super::*;
    use crate::{Judgement, puzzles};

    #[test]
    fn each_position_is_solved_by_its_hints_and_not_by_a_stone_in_the_corner() {
        let stop = Stop::default();
        assert_eq!(course().len(), POSITIONS_PER_LESSON * TABLE_ORDER.len());
        for lesson in course() {
            let mut game = lesson.game.clone();
            let about = lesson.origin;
            let corner = game.size().points().next().unwrap();
            let idle = lesson.judge(&game, corner, &stop).unwrap().judgement;
            assert!(matches!(idle, Judgement::Wrong { .. }), "{about:?}");
            for played in 1.. {
                let point = lesson.next_move(&game, &stop).unwrap();
                match lesson.judge(&game, point, &stop).unwrap().judgement {
                    Judgement::Right { reply } => {
                        game.play(point).unwrap();
                        game.play(reply).unwrap();
                    }
                    judgement => {
                        let moves = lesson.puzzle().map_or(1, Puzzle::moves);
                        assert_eq!((judgement, played), (Judgement::Solved, moves), "{about:?}");
                        break;
                    }
                }
            }
        }
    }

    #[test]
    fn a_lessons_answers_are_in_three_places_and_no_position_comes_twice() {
        for lesson in course().chunks(POSITIONS_PER_LESSON) {
            let answers =
                lesson.iter().map(|exercise| exercise.next_move(&exercise.game, &Stop::default()));
            assert_eq!(
                answers.collect::<HashSet<_>>().len(),
                POSITIONS_PER_LESSON,
                "{:?}",
                lesson[0].origin
            );
        }
        let ids = course()
            .iter()
            .map(|exercise| exercise.id.as_str())
            .chain(puzzles().iter().map(Puzzle::id));
        assert_eq!(ids.collect::<HashSet<_>>().len(), course().len() + puzzles().len());
    }

    #[test]
    fn the_lesson_on_fouls_shows_each_kind() {
        let fouls = course()
            .iter()
            .rev()
            .take(POSITIONS_PER_LESSON)
            .flat_map(|exercise| exercise.game.forbidden_for(Color::Black));
        let kinds: HashSet<String> = fouls.map(|(_, foul)| format!("{foul:?}")).collect();
        assert_eq!(kinds.len(), 3, "{kinds:?}");
    }
}
