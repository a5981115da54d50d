//! A player's progress over days, and over a year.

use std::collections::HashMap;
use std::time::Duration;

use jiff::Span;
use jiff::civil::{Date, date};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_rules::{Color, Rules};

use super::schedule::GAPS;
use super::today::{MOST_DUE, NEW_PUZZLES};
use super::*;
use crate::exercises::rated_puzzle_with_id;
use crate::testing::game_of;
use crate::{Exercise, Origin, rated_puzzles, review};

fn day(n: i64) -> Date {
    date(2027, 1, 1).saturating_add(Span::new().days(n))
}

/// Returns what White can learn from a game in which they left an open three alone.
fn lost_game(id: u64) -> TrainingMaterial {
    let game = game_of(Rules::GOMOKU, "h8 h9 i8 i9 j8 a1 k8 l8 g8");
    let mut record = Record::from_game(&game);
    record.info.id = Some(id);
    let stop = Stop::with_node_clock(Duration::from_micros(20), Duration::MAX);
    review(&record, Duration::from_millis(100), 1, &stop, |_| {}).write_into(&mut record);
    TrainingMaterial::find(&record, Color::White, crate::Reach::UNLIMITED, &stop)
}

fn drills(progress: &Progress, n: i64) -> Vec<Exercise> {
    let mut all = progress.today(day(n), false);
    all.retain(|exercise| exercise.origin == Origin::Drill);
    all
}

#[test]
fn a_drill_returns_turned_after_growing_gaps_until_it_is_learnt() {
    let mut progress = Progress::default();
    let mut seen = Vec::new();
    progress.learn_from(lost_game(1), day(0));
    for n in 0..365 {
        for drill in drills(&progress, n) {
            if n == 10 {
                progress.miss(&drill, day(n));
            }
            progress.solve(&drill, false, day(n));
            seen.push((n, drill.game));
        }
    }
    let (days, games): (Vec<_>, Vec<_>) = seen.into_iter().unzip();
    assert_eq!(days, [0, 3, 10, 11, 14, 21, 37, 72]);
    assert!((1..games.len()).all(|n| !games[..n].contains(&games[n])));
    assert!(progress.cards.is_empty() && progress.drills.is_empty());
}

#[test]
fn a_helped_solution_is_not_a_full_one_until_another_day() {
    let mut progress = Progress::default();
    let puzzle = rated_puzzles()[0].exercise();
    progress.miss(&puzzle, day(0));
    for is_helped in [true, false] {
        progress.solve(&puzzle, is_helped, day(0));
        assert_eq!(progress.completion(&puzzle.id), Completion::Helped);
    }
    let rating = progress.puzzle_rating().value();
    assert!(rating < 1000.0);
    assert_eq!(progress.today(day(1), false)[0].id, puzzle.id);
    progress.solve(&puzzle, false, day(1));
    assert_eq!(
        (progress.completion(&puzzle.id), progress.puzzle_rating().value()),
        (Completion::Unaided, rating)
    );
}

#[test]
fn the_commonest_error_is_named_once_it_has_come_twice() {
    let mut progress = Progress::default();
    for (id, games) in [(1, None), (1, None), (2, Some(2))] {
        progress.learn_from(lost_game(id), day(0));
        let habit = games.map(|games| Habit { kind: "left-three", games, out_of: 2 });
        assert_eq!((progress.habit(), drills(&progress, 0).len()), (habit, 1));
    }
}

#[test]
fn over_a_year_the_rating_finds_the_player_and_no_day_is_long() {
    for (seed, strength) in [(1, 800.0), (2, 1700.0)] {
        let mut progress = Progress::default();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut last_seen = HashMap::new();
        let mut returns = 0;
        // Most days, with two months away.
        for n in (0..365).filter(|n| !(150..210).contains(n) && n % 7 < 5) {
            let round = progress.today(day(n), false);
            assert!((1..=NEW_PUZZLES + MOST_DUE).contains(&round.len()), "day {n}");
            for exercise in round {
                let Origin::Puzzle(index) = exercise.origin else { panic!("there are no drills") };
                // What has been seen before is easier.
                let mut lead = strength - f64::from(rated_puzzles()[index].rating);
                if let Some((then, game)) = last_seen.insert(index, (n, exercise.game.clone())) {
                    let step = progress.card(&exercise.id).unwrap().step;
                    assert!(n - then >= GAPS[usize::from(step)] && game != exercise.game);
                    lead += 400.0;
                    returns += 1;
                }
                let is_helped = !rng.random_bool(1.0 / (1.0 + 10_f64.powf(-lead / 400.0)));
                if is_helped {
                    progress.miss(&exercise, day(n));
                }
                progress.solve(&exercise, is_helped, day(n));
            }
            assert!(progress.cards.len() < 120, "they pile up by day {n}");
        }
        let rating = progress.puzzle_rating();
        let missed = progress.tries.iter().filter(|tried| !tried.solved).count();
        let left = progress.cards.len();
        println!(
            "{strength}: rated {:.0}, {missed} missed, {returns} returns, {left} left",
            rating.value()
        );
        assert!(rating.is_settled() && (rating.value() - strength).abs() < 150.0);
        assert!(returns > 500 && left < missed / 2);
    }
}

#[test]
fn a_newcomers_first_day_has_only_short_puzzles_and_no_renju_however_many_they_solve() {
    let mut progress = Progress::default();
    let mut deepest_of_round = |n: i64| {
        let round = progress.today(day(n), true);
        assert_eq!(round.len(), NEW_PUZZLES);
        let depths = round.iter().map(|exercise| {
            let Origin::Puzzle(index) = exercise.origin else { panic!("there are no drills") };
            assert!(!exercise.game.rules().is_renju());
            progress.solve(exercise, false, day(n));
            rated_puzzles()[index].depth()
        });
        depths.max().unwrap()
    };
    assert!(deepest_of_round(0) <= 2);
    assert!((0..25).all(|_| deepest_of_round(0) <= 3));
    assert!(deepest_of_round(1) > 3);
}

#[test]
fn a_missed_puzzle_comes_back_only_under_its_own_rule() {
    let mut progress = Progress::default();
    let renju = rated_puzzles().iter().find(|rated| rated.is_renju).unwrap().exercise();
    progress.miss(&renju, day(0));
    for is_renju in [false, true] {
        progress.choose_renju_puzzles(is_renju);
        let round = progress.today(day(1), false);
        assert_eq!(round[0].id == renju.id, is_renju);
        assert!(round.iter().all(|exercise| exercise.game.rules().is_renju() == is_renju));
    }
}

#[test]
fn a_run_grows_deeper_repeats_no_puzzle_and_differs_with_its_seed() {
    let ids = |seed| {
        let run = Progress::default().run_exercises(seed);
        let depths = run.iter().map(|exercise| rated_puzzle_with_id(&exercise.id).unwrap().depth());
        assert!(depths.is_sorted());
        run.into_iter().map(|exercise| exercise.id).collect::<BTreeSet<String>>()
    };
    assert_eq!(ids(1).len(), 100);
    assert_ne!(ids(1), ids(2));
}
