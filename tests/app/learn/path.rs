//! The path: the Learn screen, the next step wherever it is offered, and what a game gains.

use wuzi_coach::{Topic, lesson};
use wuzi_engine::Level;
use wuzi_rules::Color;

use crate::support::{BLACK_WINS, TestApp};

/// Goes through the first lesson's pages, and answers each of its questions.
fn finish_lesson(app: &mut TestApp) {
    while app.rect("page-next").is_some() {
        app.click("page-next");
    }
    for exercise in lesson(Topic::Five).exercises() {
        app.click_point(exercise.puzzle().unwrap().solution()[0]);
        app.wait_for_element("verdict");
        app.keys("Enter");
    }
}

#[test]
fn a_newcomer_is_led_from_the_start_screen_through_a_lesson_to_the_next() {
    let mut app = TestApp::start();
    let first = app.text_of("next-step-name").unwrap();
    app.click("next-step");
    finish_lesson(&mut app);
    app.assert_shows("Go on: Block a four");
    app.click("go-on");
    app.keys("Escape");
    assert_eq!(app.screen(), "Train");
    assert_eq!(app.text_of("steps-done").unwrap(), "1 of 6");

    let mut app = app.reopened();
    assert_ne!(app.text_of("next-step-name").unwrap(), first);
    app.assert_shows("Block a four");
}

#[test]
fn nothing_is_locked_and_the_path_goes_on_from_where_the_player_starts() {
    let mut app = TestApp::start();
    app.click_each("train chapter/forks");
    app.assert_shows("Start here: ");
    app.click("beat/keen");
    assert_eq!(app.screen(), "Board");
    app.assert_shows("Keen");
    app.leave_board();
    assert_eq!(app.text_of("next-step-name").unwrap(), "Beat Keen");
    app.click("train");
    assert_eq!(app.text_of("open-chapter").unwrap(), "4 · Two threats at once");
}

#[test]
fn a_challenge_that_is_under_way_is_continued() {
    let mut app = TestApp::start();
    app.click_each("train beat/gentle");
    app.play("h8");
    app.wait_for_stones(2);
    app.leave_board();
    app.click("next-step");
    assert_eq!(app.game().stone_count(), 2);
}

#[test]
fn a_level_with_two_stars_is_challenged_as_white() {
    let mut app = TestApp::start();
    app.record_wins(&[Level::Novice]);
    app.click_each("train chapter/threes beat/novice");
    app.wait_for_stones(1);
    assert_eq!(app.game().to_move(), Color::White);
}

#[test]
fn an_unfinished_game_as_black_is_not_continued_for_the_star_that_needs_white() {
    let mut app = TestApp::start();
    app.click_each("train chapter/threes beat/novice");
    app.play("h8");
    app.wait_for_stones(2);
    app.leave_board();
    app.record_wins(&[Level::Novice]);
    app.click_each("train chapter/threes beat/novice");
    app.wait_for_stones(1);
    assert_eq!((app.game().stone_count(), app.game().to_move()), (1, Color::White));
}

#[test]
fn a_win_shows_its_stars_and_rating_and_leads_to_the_next_chapter() {
    let mut app = TestApp::start();
    app.beat(Level::Novice);
    assert!(app.rect("new-stars/2").is_some());
    assert!(app.text_of("change").unwrap().starts_with('+'));
    app.watch_line();
    assert!(app.falls_asleep(), "the stars settle");
    app.click("next-step");
    app.keys("Escape");
    assert_eq!(app.text_of("open-chapter").unwrap(), "3 · Gaps and ends");
}

#[test]
fn a_loss_shows_no_step_and_the_fall_of_the_rating_once_that_is_settled() {
    for (draws, change) in [(0, "(a first guess)"), (12, "−")] {
        let mut app = TestApp::game("15", "human", "club");
        let draw = "[[games]]\nlevel = 'casual'\nresult = 'drawn'\nkind = '15x15 5 freestyle'\n";
        app.set_progress(&draw.repeat(draws));
        app.play("h8");
        app.wait_for_stones(2);
        app.resign();
        app.frames(2);
        assert!(app.text_of("change").unwrap().starts_with(change));
        assert!(app.rect("next-step").is_none() && app.rect("new-stars/0").is_none());
    }
}

#[test]
fn the_win_that_ends_a_chapter_says_so_and_offers_the_next_lesson_once() {
    let mut app = TestApp::start();
    let topics = [Topic::Five, Topic::BlockFour, Topic::FourWithGap, Topic::FirstMoves];
    let exercises = topics.into_iter().flat_map(|topic| lesson(topic).exercises());
    let ids: Vec<&String> = exercises.map(|exercise| &exercise.id).collect();
    app.set_progress(&format!("solved = {ids:?}\n[[rounds]]\nid = 'fives'\nstars = 3"));
    app.beat(Level::Gentle);
    app.wait_for_moment();
    app.assert_shows("Chapter 1 is done!");
    assert_eq!(app.text_of("next-step-name").unwrap(), "The open four");
    assert!(app.rect("moment-lesson").is_none());
}

#[test]
fn a_game_between_two_people_gains_nothing() {
    let mut app = TestApp::two_players();
    app.play(BLACK_WINS);
    app.frames(2);
    assert!(app.is_game_over() && app.rect("gains").is_none() && app.rect("next-step").is_none());
}

#[test]
fn beating_expert_ends_the_path_and_the_stronger_levels_remain() {
    let mut app = TestApp::start();
    app.beat(Level::Expert);
    app.click("see-ending");
    assert_eq!(app.text_of("ending").unwrap(), "You have finished the path");
    app.assert_shows("Go on: Beat Veteran");
    app.click("chapter/five");
    assert!(app.rect("lesson/five").is_some());

    let mut app = TestApp::start();
    app.record_wins(&[Level::Master]);
    app.click("next-step");
    app.assert_shows("Wuzi has nobody stronger");
}
