//! Lessons, puzzles, mistakes tried again, and drills that come back.

use std::collections::BTreeMap;
use std::time::Duration;

use wuzi_coach::{Topic, lesson};
use wuzi_rules::{Color, Game, Point, Rule};

use crate::support::TestApp;

const DAY: Duration = Duration::from_secs(24 * 3600);

/// Starts an app in which the player, as White, ignores an open three to play A1, and loses.
fn lost_game() -> TestApp {
    let mut app = TestApp::from_moves("h8 h9 i8 i9 j8", Rule::Freestyle, "expert", "human");
    app.play("a1");
    app.wait_for_stones(7);
    app.play("a3");
    app.wait_until(|app| app.is_game_over());
    app
}

fn stones(game: &Game) -> BTreeMap<Point, Color> {
    game.stones().collect()
}

fn solve_by_hints(app: &mut TestApp) {
    while !app.status().starts_with("Solved") {
        app.keys("h");
        app.wait_for_text("Next hint");
        app.keys("h h");
        let advice = app.text_of("advice").unwrap();
        app.answer(advice.trim_start_matches("Try ").trim_end_matches('.'));
    }
}

#[test]
fn every_lesson_is_solved_by_following_its_hints() {
    let mut app = TestApp::start();
    for topic in Topic::ALL {
        app.open_questions(topic);
        for exercise in lesson(topic).exercises() {
            assert_eq!(stones(app.game()), stones(&exercise.game));
            solve_by_hints(&mut app);
            assert_eq!(app.status(), "Solved, with help");
            app.keys("Enter");
        }
        assert!(app.rect("stars/1").is_some(), "{topic:?}");
        app.keys("Escape Escape");
    }
    let mut app = app.reopened();
    app.click("train");
    assert_eq!(app.text_of("steps-done").unwrap(), "3 of 4");
    assert!(std::fs::read_to_string(app.path("progress.toml")).unwrap().contains("solved = []"));
}

#[test]
fn a_hint_gives_the_idea_then_the_stones_and_then_the_move() {
    let mut app = TestApp::start();
    app.open_questions(Topic::DoubleThree);
    app.keys("h");
    app.wait_for_text("Look for a move that makes two open lines of three at once.");
    app.keys("h");
    app.assert_shows("The rings mark");
    assert!(!app.text().contains("H8"));
    app.keys("h h");
    app.assert_shows("Try H8.");
}

#[test]
fn a_wrong_move_is_shown_the_reply_and_a_click_tries_again() {
    let mut app = TestApp::start();
    app.open_questions(Topic::OpenFour);
    app.answer("a1");
    app.assert_shows("your sure win is gone");
    app.play("c3");
    assert_eq!(stones(app.game()), stones(&lesson(Topic::OpenFour).exercises()[0].game));
    assert_eq!(app.status(), "Your move");
}

#[test]
fn the_lesson_on_fouls_draws_and_explains_the_forbidden_point() {
    let mut app = TestApp::start();
    app.open_questions(Topic::Fouls);
    for (point, why) in [("G11", "two open threes"), ("J5", "six or more"), ("G9", "two fours")] {
        app.assert_shows(&format!("{point} is forbidden for Black: it would make {why}"));
        assert!(app.foul_marks().contains(&app.point(point)));
        if app.rect("skip").is_some() {
            app.click("skip");
        }
    }
}

#[test]
fn mistakes_are_tried_again_with_a_verdict_on_each_try_and_count_as_no_game() {
    let mut app = lost_game();
    let game = app.game().clone();
    let score = app.score();
    app.open_review();
    app.keys("Home");
    assert!(app.text_of("accuracy/white").unwrap().ends_with('%'));
    app.click("mistakes/white");
    app.assert_shows("Move 6 of the game was A1");
    for (point, verdict) in [("a1", "The same move"), ("o15", "Not that one")] {
        app.answer(point);
        assert_eq!(app.status(), verdict);
        app.keys("Enter");
    }
    app.keys("h");
    app.wait_for_text("Next hint");
    app.keys("h h");
    let advice = app.text_of("advice").unwrap();
    app.answer(advice.trim_start_matches("Try ").trim_end_matches('.'));
    assert_eq!(app.status(), "The best move");
    app.keys("Escape Backspace");
    assert_eq!((app.game().clone(), app.score()), (game, score));
    assert_eq!(std::fs::read_dir(app.path("games")).unwrap().count(), 1);
    app.keys("n");
    app.open_progress();
    assert_eq!(["lost/expert", "won/expert"].map(|id| app.text_of(id).unwrap()), ["1", "0"]);
}

#[test]
fn a_lost_game_becomes_a_drill_that_comes_back_turned_even_if_its_review_was_not_awaited() {
    let mut app = lost_game();
    app.keys("n");
    app.click("train");
    app.wait_for_text("Today · 1 from your games");
    let mut app = app.reopened();
    app.click_each("train today");
    app.assert_shows("1 of 6 · from your own game");
    let first = app.game().clone();
    app.answer("g8");
    assert_eq!(app.status(), "Solved");
    app.keys("Escape");
    for holds_it in [false, false, false, true] {
        assert_eq!(app.text().contains("from your games"), holds_it);
        app.skip(DAY);
        app.frames(2);
    }
    app.click("today");
    assert!(*app.game() != first && app.game().stone_count() == first.stone_count());
}

#[test]
fn today_ends_after_five_puzzles_and_those_that_needed_help_come_back() {
    let mut app = TestApp::start();
    app.click_each("train today");
    for _ in 0..5 {
        solve_by_hints(&mut app);
        app.keys("Enter");
    }
    assert_eq!(app.text_of("change").unwrap(), "(a first guess)");
    app.keys("Enter");
    assert_eq!(app.screen(), "Train");
    assert!(app.text_of("rating").unwrap().parse::<u32>().unwrap() < 1000);
    app.skip(DAY);
    app.wait_for_text("Today · 10 puzzles");
}

#[test]
fn stored_drills_whose_solution_loses_are_mended_or_dropped() {
    let drill = |black: &str, white: &str, solution: &str| {
        format!(
            "[[drills]]\ntask = 'defend'\nkind = '15x15 5 freestyle'\nblack = '{black}'\n\
             white = '{white}'\nto-move = 'black'\nsolution = '{solution}'\n"
        )
    };
    let wrong_solution = drill("a1 a15 o1", "g8 h8 i8", "e8");
    let hopeless = drill("a1 a15 o1 o15 a8 o8", "e8 f8 g8 k4 k5 k6", "h8");
    let stored = format!("version = 2\n{wrong_solution}{hopeless}");
    let mut app = TestApp::with_files(&[("progress.toml", stored.as_bytes())]);
    assert!(app.falls_asleep());
    let app = app.reopened();
    let stored = std::fs::read_to_string(app.path("progress.toml")).unwrap().replace('\'', "\"");
    assert!(stored.contains("solution = \"f8\"") && !stored.contains("k4"), "{stored}");
    assert!(stored.contains("drills-proved = true"), "{stored}");
}

#[test]
fn the_review_names_a_choice_of_colour_that_lost_the_game() {
    let game = "(;SZ[15]RU[standard swap]CHOICES[stay];B[hh];W[ao];B[ih];W[oa];B[jh];W[oo];B[kh];W[lh];B[gh])";
    let mut app = TestApp::with_files(&[("games/1.sgf", game.as_bytes())]);
    app.click("my-games");
    for id in ["game/0", "review"] {
        app.wait_until(|app| app.rect(id).is_some());
        app.click(id);
    }
    app.wait_for_text("The game was lost in the opening");
    app.click("turning-point");
    app.assert_shows("The choice after move 3 lost the game");
    app.assert_shows("Player 2 (later White) then chose to stay. It was better to swap.");
}
