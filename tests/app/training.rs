//! Lessons, puzzles, mistakes tried again, and drills that come back.

use std::collections::BTreeMap;
use std::time::Duration;

use wuzi_coach::{POSITIONS_PER_LESSON, course};
use wuzi_rules::{Color, Game, Point, Rule};

use crate::table::Table;

const DAY: Duration = Duration::from_secs(24 * 3600);

/// The player is White, leaves an open three alone at A1, and loses.
fn lost_game() -> Table {
    let mut table = Table::from_moves("h8 h9 i8 i9 j8", Rule::Freestyle, "expert", "human");
    table.play("a1");
    table.wait_for_stones(7);
    table.play("a3");
    table.wait_until(|app| app.is_game_over());
    table
}

fn stones(game: &Game) -> BTreeMap<Point, Color> {
    game.stones().collect()
}

fn solve_by_hints(table: &mut Table) {
    while !table.status().starts_with("Solved") {
        table.keys("h");
        table.wait_for("Next hint");
        table.keys("h h");
        let advice = table.text_of("advice").unwrap();
        table.answer(advice.trim_start_matches("Try ").trim_end_matches('.'));
    }
}

#[test]
fn every_lesson_is_solved_by_following_its_hints() {
    let mut table = Table::start();
    table.click("train");
    table.click("lessons");
    table.keys("Enter");
    assert_eq!(stones(table.game()), stones(&course()[0].game.clone()));
    for _ in 0..39 {
        solve_by_hints(&mut table);
        assert_eq!(table.status(), "Solved, with help");
        table.keys("Enter");
    }
    assert_eq!(table.screen(), "Lessons");
    let mut table = table.reopened();
    table.click("train");
    table.shows("Lessons · 39 of 39");
    assert!(std::fs::read_to_string(table.path("progress.toml")).unwrap().contains("solved = []"));
}

#[test]
fn a_hint_gives_the_idea_then_the_stones_and_then_the_move() {
    let mut table = Table::start();
    for id in ["train", "lessons", "lesson/7"] {
        table.click(id);
    }
    table.keys("h");
    table.wait_for("Look for a move that makes two open lines of three at once.");
    table.keys("h");
    table.shows("The rings show");
    assert!(!table.text().contains("H8"));
    table.keys("h h");
    table.shows("Try H8.");
}

#[test]
fn a_wrong_move_is_shown_the_reply_and_a_click_tries_again() {
    let mut table = Table::start();
    for id in ["train", "lessons", "lesson/2"] {
        table.click(id);
    }
    table.answer("a1");
    table.shows("no longer have a sure win");
    table.play("c3");
    assert_eq!(stones(table.game()), stones(&course()[2 * POSITIONS_PER_LESSON].game.clone()));
    assert_eq!(table.status(), "Your move");
}

#[test]
fn the_lesson_on_fouls_draws_and_explains_the_forbidden_point() {
    let mut table = Table::start();
    for id in ["train", "lessons", "lesson/12"] {
        table.click(id);
    }
    for (point, why) in [("G11", "two open threes"), ("J5", "six or more"), ("G9", "two fours")] {
        table.shows(&format!("{point} is forbidden for Black: it would make {why}"));
        assert!(table.foul_marks().contains(&table.point(point)));
        if table.rect("skip").is_some() {
            table.click("skip");
        }
    }
}

#[test]
fn mistakes_are_tried_again_with_a_verdict_on_each_try_and_count_as_no_game() {
    let mut table = lost_game();
    table.wait_for("Go through my mistakes");
    assert!(table.text_of("accuracy/white").unwrap().ends_with('%'));
    let (game, score) = (table.game().clone(), table.score());
    table.click("mistakes/white");
    table.shows("Move 6 of the game was A1");
    for (point, verdict) in [("a1", "The same move"), ("o15", "Not that one")] {
        table.answer(point);
        assert_eq!(table.status(), verdict);
        table.keys("Enter");
    }
    table.keys("h");
    table.wait_for("Next hint");
    table.keys("h h");
    let advice = table.text_of("advice").unwrap();
    table.answer(advice.trim_start_matches("Try ").trim_end_matches('.'));
    assert_eq!(table.status(), "The best move");
    table.keys("Escape");
    assert_eq!((table.game().clone(), table.score()), (game, score));
    assert_eq!(std::fs::read_dir(table.path("games")).unwrap().count(), 1);
    table.keys("n");
    table.see_results();
    assert_eq!(["lost/expert", "won/expert"].map(|id| table.text_of(id).unwrap()), ["1", "0"]);
}

#[test]
fn a_lost_game_becomes_a_drill_that_comes_back_turned_even_if_its_review_was_not_awaited() {
    let mut table = lost_game();
    table.keys("n");
    table.click("train");
    table.wait_for("1 position from your own games, 5 new puzzles.");
    let mut table = table.reopened();
    table.click("train");
    table.keys("Enter");
    table.shows("1 of 6 · from your own game");
    let first = table.game().clone();
    table.answer("g8");
    assert_eq!(table.status(), "Solved");
    table.keys("Escape");
    for holds_it in [false, false, false, true] {
        assert_eq!(table.text_of("today-holds").unwrap().contains("own games"), holds_it);
        table.skip(DAY);
        table.frames(2);
    }
    table.keys("Enter");
    assert!(*table.game() != first && table.game().stone_count() == first.stone_count());
}

#[test]
fn today_ends_after_five_puzzles_and_those_that_needed_help_come_back() {
    let mut table = Table::start();
    table.click("train");
    table.keys("Enter");
    for _ in 0..5 {
        solve_by_hints(&mut table);
        table.keys("Enter");
    }
    table.shows("That is all for today.");
    assert!(table.text_of("rating").unwrap().parse::<u32>().unwrap() < 1000);
    table.skip(DAY);
    table.wait_for("5 puzzles to try again, 5 new puzzles.");
}

#[test]
fn puzzles_are_listed_by_idea_and_difficulty() {
    let mut table = Table::start();
    for id in ["train", "all-puzzles", "idea-trap", "difficulty/3", "puzzle/1"] {
        table.click(id);
    }
    table.shows("Renju trap");
    let place = table.text_of("place").unwrap();
    let rating = place.split(' ').find_map(|word| word.parse::<u32>().ok()).unwrap();
    assert!(rating >= 1700 && place.contains("estimate"), "{place}");
    table.keys("Escape");
    assert_eq!(table.screen(), "Puzzles");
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
    let mut table = Table::with_files(&[("progress.toml", stored.as_bytes())]);
    assert!(table.falls_asleep());
    let table = table.reopened();
    let stored = std::fs::read_to_string(table.path("progress.toml")).unwrap().replace('\'', "\"");
    assert!(stored.contains("solution = \"f8\"") && !stored.contains("k4"), "{stored}");
    assert!(stored.contains("drills-proved = true"), "{stored}");
}

#[test]
fn the_review_names_a_choice_of_colour_that_lost_the_game() {
    let game = "(;SZ[15]RU[standard swap]CHOICES[stay];B[hh];W[ao];B[ih];W[oa];B[jh];W[oo];B[kh];W[lh];B[gh])";
    let mut table = Table::with_files(&[("games/1.sgf", game.as_bytes())]);
    table.click("my-games");
    for id in ["game/0", "review"] {
        table.wait_until(|app| app.rect(id).is_some());
        table.click(id);
    }
    table.wait_for("The game was lost in the opening");
    table.click("turning-point");
    table.shows("The choice after move 3 lost the game");
    table.shows("Player 2 (later White) then chose to stay. It was better to swap.");
}
