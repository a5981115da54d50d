//! Each position needs its lesson's idea, and every right answer to it is accepted.

use std::collections::HashSet;

use wuzi_engine::{Goal, Stop};
use wuzi_rules::{Color, Game, Point};

use super::facts::{Proofs, after, attacks};
use super::ideas::{defence_teaches, win_teaches};
use crate::proof::legal_points;
use crate::{
    Aim, Exercise, Judgement, Origin, POSITIONS_PER_LESSON, Puzzle, PuzzleKind, Task, Topic,
    course, lesson, puzzles,
};

const MOST_STONES: usize = 16;

/// The ids of the 39 positions that players' progress has held since the lessons were 13.
const EARLIER_IDS: &str = "
    a1192492 7d9cbed6 b477596f f4db6cc4 5c681378 94f2f00d 3fb99dc3 125c7d2c 2a0dca5f f8148209
    92bb7196 5cd89ab5 5c56b022 1f6f2619 ee4eebf9 811c9dc5 4ab0f7b7 65934d28 10cac35c 0f6adcfc
    6bb8c573 07f16b27 ab370b48 bb2eb773 59d6283b 42e4fe45 56a3c10d 3b2451d9 75bf7f7d 46cc6906
    08b0192f 0b7a9dfb 000c791f 4e8027f4 733fc641 1acd6e97 f7619865 d824e40a 59e8bd12";

fn judge(exercise: &Exercise, game: &Game, point: Point) -> Judgement {
    exercise.judge(game, point, &Stop::default()).unwrap().judgement
}

fn puzzles_with_topics() -> impl Iterator<Item = (Topic, &'static Exercise, &'static Puzzle)> {
    course().iter().filter_map(|exercise| {
        let Origin::Lesson(topic, _) = exercise.origin else { return None };
        Some((topic, exercise, exercise.puzzle()?))
    })
}

#[test]
fn each_position_needs_its_lessons_idea() {
    let mut proofs = Proofs::new();
    let mut unfit = Vec::new();
    for (topic, exercise, puzzle) in puzzles_with_topics() {
        let game = &exercise.game;
        let teaches = match puzzle.kind() {
            PuzzleKind::Defend => defence_teaches(topic, game, &mut proofs),
            _ => win_teaches(topic, game, puzzle.solution(), &mut proofs),
        };
        if !teaches || game.stone_count() > MOST_STONES {
            unfit.push(exercise.origin);
        }
    }
    assert_eq!(unfit, []);
}

#[test]
fn each_move_of_a_solution_wins_against_every_defence() {
    let mut proofs = Proofs::new();
    for (_, exercise, puzzle) in puzzles_with_topics().filter(|found| !found.1.is_defence()) {
        let solution = puzzle.solution();
        for played in (1..=solution.len()).step_by(2) {
            let game = after(&exercise.game, &solution[..played]);
            let is_won = game.outcome().is_some() || proofs.wins(&game, exercise.game.to_move());
            assert!(is_won, "{:?} after {played}", exercise.origin);
        }
    }
}

#[test]
fn each_position_is_solved_by_its_hints() {
    for exercise in course() {
        let mut game = exercise.game.clone();
        for played in 1.. {
            let point = exercise.next_move(&game, &Stop::default()).unwrap();
            match judge(exercise, &game, point) {
                Judgement::Right { reply } => game = after(&game, &[point, reply]),
                judgement => {
                    let moves = exercise.puzzle().map_or(1, Puzzle::moves);
                    let about = exercise.origin;
                    assert_eq!((judgement, played), (Judgement::Solved, moves), "{about:?}");
                    break;
                }
            }
        }
    }
}

#[test]
fn every_other_threat_that_wins_is_accepted() {
    let mut proofs = Proofs::new();
    let mut accepted_count = 0;
    for (_, exercise, puzzle) in puzzles_with_topics().filter(|found| !found.1.is_defence()) {
        let game = &exercise.game;
        let as_quick = Goal::THREES_AND_FOURS.within(puzzle.moves() as u8 - 1);
        for (point, _) in attacks(game) {
            if point != puzzle.solution()[0] && proofs.loses(&after(game, &[point]), as_quick) {
                let judgement = judge(exercise, game, point);
                let is_right = matches!(judgement, Judgement::Right { .. } | Judgement::Solved);
                assert!(is_right, "{:?} {point:?}", exercise.origin);
                accepted_count += 1;
            }
        }
    }
    assert!(accepted_count >= 5, "{accepted_count}");
}

#[test]
fn every_defence_that_holds_is_accepted() {
    let mut proofs = Proofs::new();
    let mut undecided = Vec::new();
    for (_, exercise, _) in puzzles_with_topics().filter(|found| found.1.is_defence()) {
        let game = &exercise.game;
        let about = exercise.origin;
        for point in proofs.likely_defences(game) {
            let Some(loses) = proofs.wins_if_decided(&after(game, &[point]), !game.to_move())
            else {
                undecided.push(format!("{about:?} {}", game.size().point_name(point)));
                continue;
            };
            let judgement = judge(exercise, game, point);
            let is_accepted = matches!(judgement, Judgement::Solved | Judgement::Right { .. });
            assert_eq!(is_accepted, !loses, "{about:?} {point:?}");
        }
    }
    // These moves are beyond the test's solver, so the coach's verdict on them is not checked.
    let beyond = [
        "Lesson(StopDoubleThree, 0) I10",
        "Lesson(StopDoubleThree, 0) F7",
        "Lesson(StopDoubleThree, 1) C10",
    ];
    assert_eq!(undecided, beyond);
}

#[test]
fn a_task_accepts_just_its_answers_and_none_of_them_loses() {
    let mut proofs = Proofs::new();
    for exercise in course() {
        let Aim::Make(task) = exercise.aim else { continue };
        let game = &exercise.game;
        let answers = task.answers(game);
        for point in legal_points(game) {
            let is_accepted = task.is_met_by(game, point);
            let about = format!("{:?} {}", exercise.origin, game.size().point_name(point));
            assert_eq!(is_accepted, answers.contains(&point), "{about}");
            assert!(!is_accepted || proofs.holds(game, point), "{about}");
        }
    }
}

#[test]
fn tasks_have_the_answers_that_a_player_would_name() {
    let answers = |topic, place: usize| {
        let Exercise { game, aim: Aim::Make(task), .. } = &lesson(topic).exercises()[place] else {
            panic!("{topic:?} {place} is no task");
        };
        let mut answers = Task::answers(*task, game);
        answers.sort_by_key(|point| (point.x, point.y));
        game.size().point_names(&answers)
    };
    assert_eq!(answers(Topic::MakeBrokenThree, 0), "F8 K8");
    assert_eq!(answers(Topic::FalseThree, 0), "G7");
    assert_eq!(answers(Topic::DirectOpening, 0), "H9 H7 I9 I7");
    assert_eq!(answers(Topic::IndirectOpening, 0), "G7 H7 I9 I8");
    assert_eq!(answers(Topic::BalancedOpening, 0), "F10 F6 J8");
}

#[test]
fn a_lessons_answers_are_in_three_places_and_no_position_comes_twice() {
    for topic in Topic::ALL {
        let exercises = lesson(topic).exercises();
        let answer = |exercise: &Exercise| exercise.next_move(&exercise.game, &Stop::default());
        let answers: HashSet<_> = exercises.iter().map(answer).collect();
        assert_eq!([exercises.len(), answers.len()], [POSITIONS_PER_LESSON; 2], "{topic:?}");
    }
    let ids = course().iter().map(|exercise| exercise.id.as_str());
    let all_ids: HashSet<&str> = ids.chain(puzzles().iter().map(Puzzle::id)).collect();
    assert_eq!(all_ids.len(), course().len() + puzzles().len());
}

#[test]
fn the_positions_of_earlier_releases_keep_their_ids() {
    let is_kept = |id: &&str| course().iter().any(|exercise| exercise.id == *id);
    assert_eq!(EARLIER_IDS.split_whitespace().filter(is_kept).count(), 39);
}

#[test]
fn the_lesson_on_fouls_asks_about_each_kind() {
    let exercises = lesson(Topic::Fouls).exercises();
    let fouls = exercises.iter().flat_map(|exercise| exercise.game.forbidden_for(Color::Black));
    let kinds: HashSet<String> = fouls.map(|(_, foul)| format!("{foul:?}")).collect();
    assert_eq!(kinds.len(), 3, "{kinds:?}");
}
