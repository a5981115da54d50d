//! The lessons: three positions for each topic.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::exercise::{Aim, Exercise, Origin};
use super::puzzle::{Puzzle, fingerprint, position, rows};

pub const POSITIONS: usize = 3;

/// What a lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    /// Complete five in a row.
    Five,
    /// Block a four.
    BlockFour,
    /// Turn an open three into an open four.
    OpenFour,
    /// Block an open three.
    BlockThree,
    /// Block a three with a gap in it.
    BrokenThree,
    /// Make two open threes with one stone.
    DoubleThree,
    /// Stop a double three before it is made.
    StopDoubleThree,
    /// Make a four and an open three with one stone.
    FourThree,
    /// Make two fours with one stone.
    DoubleFour,
    /// Win with fours alone, while the opponent's open three waits.
    RunOfFours,
    /// Begin near the middle, and keep close.
    FirstMoves,
    /// Make two open twos with one stone.
    Twos,
    /// Renju's forbidden points.
    Fouls,
}

impl Topic {
    /// The tactics of gomoku, in the order of their lessons. In each, the player is Black.
    pub const ALL: [Self; 10] = [
        Self::Five,
        Self::BlockFour,
        Self::OpenFour,
        Self::BlockThree,
        Self::BrokenThree,
        Self::DoubleThree,
        Self::StopDoubleThree,
        Self::FourThree,
        Self::DoubleFour,
        Self::RunOfFours,
    ];

    /// Every topic, in the order of the table.
    pub fn course() -> impl Iterator<Item = Self> {
        let (basic, later) = Self::ALL.split_at(5);
        [basic, &[Self::FirstMoves, Self::Twos], later, &[Self::Fouls]].concat().into_iter()
    }
}

/// The first position for each of [`Topic::ALL`].
pub fn lessons() -> &'static [Puzzle] {
    static LESSONS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let puzzles = course().iter().step_by(POSITIONS).filter_map(Exercise::puzzle);
        let is_tactic = |puzzle: &&Puzzle| Topic::ALL.iter().any(|&it| puzzle.topic() == Some(it));
        puzzles.filter(is_tactic).cloned().collect()
    });
    &LESSONS
}

/// Every position of every lesson.
pub fn course() -> &'static [Exercise] {
    static COURSE: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        let places = Topic::course().flat_map(|topic| (0..POSITIONS).map(move |n| (topic, n)));
        let rows = rows(include_str!("../assets/lessons.tsv")).zip(places);
        rows.map(|(row, (topic, n))| parse(&row, topic, n).expect("the lessons parse")).collect()
    });
    &COURSE
}

fn parse(row: &[&str], topic: Topic, place: usize) -> Option<Exercise> {
    let origin = Origin::Lesson(topic, place);
    let aim = match topic {
        Topic::FirstMoves => Aim::KeepClose,
        Topic::Twos => Aim::TwoTwos,
        _ => return Some(Exercise::of(Puzzle::parse(row)?.about(topic), origin)),
    };
    let game = position(row.get(1)?, row.get(2)?, row.get(3)?)?;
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
        assert_eq!(course().len(), POSITIONS * Topic::course().count());
        for lesson in course() {
            let (mut game, about) = (lesson.game.clone(), lesson.origin);
            let corner = game.size().points().next().unwrap();
            let idle = lesson.judge(&game, corner, &stop).unwrap().judgement;
            assert!(matches!(idle, Judgement::Wrong { .. }), "{about:?}");
            for played in 1.. {
                let point = lesson.next_move(&game, &stop).unwrap();
                match lesson.judge(&game, point, &stop).unwrap().judgement {
                    Judgement::Right { reply } => {
                        [point, reply].into_iter().for_each(|it| game.play(it).unwrap());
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
        for lesson in course().chunks(POSITIONS) {
            let answers = lesson.iter().map(|it| it.next_move(&it.game, &Stop::default()));
            assert_eq!(answers.collect::<HashSet<_>>().len(), POSITIONS, "{:?}", lesson[0].origin);
        }
        let ids = course().iter().map(|it| it.id.as_str()).chain(puzzles().iter().map(Puzzle::id));
        assert_eq!(ids.collect::<HashSet<_>>().len(), course().len() + puzzles().len());
    }

    #[test]
    fn the_lesson_on_fouls_shows_each_kind() {
        let fouls = course()
            .iter()
            .rev()
            .take(POSITIONS)
            .flat_map(|it| it.game.forbidden_for(Color::Black));
        let kinds: HashSet<String> = fouls.map(|(_, foul)| format!("{foul:?}")).collect();
        assert_eq!(kinds.len(), 3, "{kinds:?}");
    }
}
