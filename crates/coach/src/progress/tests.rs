use std::collections::HashMap;
use std::time::Duration;

use jiff::Span;
use jiff::civil::{Date, date};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_rules::{Color, Game, Rules};

use super::schedule::GAPS;
use super::today::{MOST_DUE, NEW_PUZZLES};
use super::*;
use crate::{Exercise, Origin, rated, review_record};

fn day(n: i64) -> Date {
    date(2027, 1, 1).saturating_add(Span::new().days(n))
}

/// White leaves an open three alone.
fn lost_game(id: u64) -> Homework {
    let mut game = Game::new(Rules::GOMOKU);
    for name in "h8 h9 i8 i9 j8 a1 k8 l8 g8".split(' ') {
        game.play(game.size().parse_point(name).unwrap()).unwrap();
    }
    let mut record = Record::from_game(&game);
    record.info.id = Some(id);
    let stop = Stop::with_node_clock(Duration::from_micros(20), Duration::MAX);
    review_record(&record, Duration::from_millis(100), 1, &stop, |_| {}).write_into(&mut record);
    Homework::find(&record, Color::White, &stop)
}

fn drills(results: &Results, n: i64) -> Vec<Exercise> {
    let mut all = results.today(day(n), false);
    all.retain(|it| it.origin == Origin::Drill);
    all
}

#[test]
fn a_drill_returns_turned_after_growing_gaps_until_it_is_learnt() {
    let (mut results, mut seen) = (Results::default(), Vec::new());
    results.learn_from(lost_game(1), day(0));
    for n in 0..365 {
        for drill in drills(&results, n) {
            if n == 10 {
                results.miss(&drill, day(n));
            }
            results.solve(&drill, false, day(n));
            seen.push((n, drill.game));
        }
    }
    assert_eq!(Vec::from_iter(seen.iter().map(|it| it.0)), [0, 3, 10, 11, 14, 21, 37, 72]);
    assert!((1..seen.len()).all(|n| seen[..n].iter().all(|earlier| earlier.1 != seen[n].1)));
    assert!(results.cards.is_empty() && results.drills.is_empty());
}

#[test]
fn a_helped_solution_is_not_a_full_one_until_another_day() {
    let (mut results, puzzle) = (Results::default(), rated()[0].exercise());
    results.miss(&puzzle, day(0));
    for is_helped in [true, false] {
        results.solve(&puzzle, is_helped, day(0));
        assert_eq!(results.tick(&puzzle.id), Tick::Helped);
    }
    let rating = results.puzzle_rating().value();
    assert!(rating < 1000.0);
    assert_eq!(results.today(day(1), false)[0].id, puzzle.id);
    results.solve(&puzzle, false, day(1));
    assert_eq!((results.tick(&puzzle.id), results.puzzle_rating().value()), (Tick::Full, rating));
}

#[test]
fn the_commonest_error_is_named_once_it_has_come_twice() {
    let mut results = Results::default();
    for (id, games) in [(1, None), (1, None), (2, Some(2))] {
        results.learn_from(lost_game(id), day(0));
        let habit = games.map(|games| Habit { kind: "left-three", games, of: 2 });
        assert_eq!((results.habit(), drills(&results, 0).len()), (habit, 1));
    }
}

#[test]
fn over_a_year_the_rating_finds_the_player_and_no_day_is_long() {
    for (seed, strength) in [(1, 800.0), (2, 1700.0)] {
        let (mut results, mut rng) = (Results::default(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let (mut last_seen, mut returns) = (HashMap::new(), 0);
        // Most days, with two months away.
        for n in (0..365).filter(|n| !(150..210).contains(n) && n % 7 < 5) {
            let round = results.today(day(n), false);
            assert!((1..=NEW_PUZZLES + MOST_DUE).contains(&round.len()), "day {n}");
            for exercise in round {
                let Origin::Puzzle(index) = exercise.origin else { panic!("there are no drills") };
                // What has been seen before is easier.
                let mut lead = strength - f64::from(rated()[index].rating);
                if let Some((then, game)) = last_seen.insert(index, (n, exercise.game.clone())) {
                    let step = results.card(&exercise.id).unwrap().step;
                    assert!(n - then >= GAPS[usize::from(step)] && game != exercise.game);
                    (lead, returns) = (lead + 400.0, returns + 1);
                }
                let is_helped = !rng.random_bool(1.0 / (1.0 + 10_f64.powf(-lead / 400.0)));
                if is_helped {
                    results.miss(&exercise, day(n));
                }
                results.solve(&exercise, is_helped, day(n));
            }
            assert!(results.cards.len() < 120, "they pile up by day {n}");
        }
        let (rating, missed) =
            (results.puzzle_rating(), results.tries.iter().filter(|it| !it.solved));
        let (missed, left) = (missed.count(), results.cards.len());
        println!(
            "{strength}: rated {:.0}, {missed} missed, {returns} returns, {left} left",
            rating.value()
        );
        assert!(rating.is_settled() && (rating.value() - strength).abs() < 150.0);
        assert!(returns > 500 && left < missed / 2);
    }
}

#[test]
fn a_newcomer_gets_short_puzzles_and_no_renju() {
    let today = Results::default().today(jiff::civil::date(2027, 1, 1), false);
    assert_eq!(today.len(), 5);
    assert!(
        today.iter().all(|it| it.puzzle().unwrap().moves() <= 2 && !it.game.rules().is_renju())
    );
}
