//! The one moment that the coach shows after a game.

use std::time::Duration;

use wuzi_picture::Shape;
use wuzi_rules::Rule;

use crate::support::TestApp;

/// Black answers White's open three with a three of their own, on move 7.
const SLOW_THREE: &str = "h8 h9 h7 i9 g7 j9 f7 g9 f9";

/// Returns an app in which the computer has just completed its five.
fn lost_game() -> TestApp {
    let mut app = TestApp::from_moves(SLOW_THREE, Rule::Freestyle, "human", "casual");
    app.wait_until(|app| app.is_game_over());
    app
}

fn lost_game_at_its_moment() -> TestApp {
    let mut app = lost_game();
    app.wait_for_moment();
    app
}

#[test]
fn the_result_comes_first_and_then_the_board_goes_back_to_the_slip() {
    let mut app = lost_game();
    app.work();
    app.skip(Duration::from_secs(1));
    assert_eq!((app.stone_sprites().len(), app.text_of("moment")), (10, None));

    app.skip(Duration::from_secs(1));
    app.assert_shows("Where it went wrong · your move 7");
    app.assert_shows("White had three in a row, open at both ends.");
    assert_eq!((app.stone_sprites().len(), app.game().stone_count()), (7, 10));
    assert_eq!(
        [Shape::Capsule, Shape::Ring, Shape::Tick].map(|mark| app.count_marks(mark)),
        [1; 3]
    );
    assert!(app.falls_asleep());
}

#[test]
fn the_moment_does_not_wait_for_the_whole_review() {
    let mut app = lost_game();
    app.work_on_first_job();
    app.skip(Duration::from_secs(2));
    app.assert_shows("Block first, at the tick.");
    app.click("whole-review");
    app.assert_shows("Reviewing the game");
    assert_eq!(app.game().stone_count(), 7);
}

#[test]
fn what_followed_plays_the_game_to_its_end_and_leads_back() {
    let mut app = lost_game_at_its_moment();
    app.click("what-followed");
    assert_eq!((app.stone_sprites().len(), app.count_marks(Shape::Tick)), (8, 0));
    app.wait_until(|app| app.stone_sprites().len() == 10);
    assert!(app.falls_asleep());
    let numbers = app.board_texts();
    assert!(["8", "9", "10"].iter().all(|&number| numbers.contains(&number.into())));
    assert_eq!(app.count_marks(Shape::ThinRing), 1, "no dot hides the last stone's number");
    app.click("what-followed");
    assert_eq!(app.stone_sprites().len(), 7);
}

#[test]
fn the_moment_is_tried_again_and_back_returns_to_it() {
    let mut app = lost_game_at_its_moment();
    app.click("retry-moment");
    assert_eq!(app.game().stone_count(), 6);
    app.answer("f7");
    app.click("try-again");
    app.answer("g9");
    app.assert_shows("That stops the threat.");
    app.keys("Escape");
    app.frames(2);
    assert!(app.is_game_over() && app.rect("moment").is_some());
    assert_eq!((app.stone_sprites().len(), app.filed_game_count()), (7, 1));
}

#[test]
fn the_moments_solution_claims_only_to_stop_the_threat() {
    let mut app = lost_game_at_its_moment();
    app.click_each("retry-moment solution");
    app.wait_for_text("and stops the threat.");
}

#[test]
fn the_moment_leads_to_its_lesson_and_back() {
    let mut app = lost_game_at_its_moment();
    app.click("moment-lesson");
    app.assert_shows("Block an open three");
    assert!(!app.is_live());
    app.click_each("page-next skip");
    app.keys("Escape");
    app.frames(2);
    assert!(app.is_game_over() && app.rect("moment").is_some());
}

#[test]
fn undo_and_play_again_end_the_moment() {
    let mut app = lost_game_at_its_moment();
    app.keys("u");
    assert_eq!((app.stone_sprites().len(), app.count_marks(Shape::Capsule)), (8, 0));
    app.keys("r");
    app.wait_for_moment();
    app.keys("y");
    assert!(app.rect("moment").is_none() && app.stone_sprites().len() <= 1);
}

#[test]
fn a_winner_is_shown_their_own_idea() {
    let moves = "f8 a1 g8 a15 h9 o1 h10 o15 h8 e8 h7 h6";
    let mut app = TestApp::from_moves(moves, Rule::Freestyle, "human", "novice");
    app.play("h11");
    app.wait_for_moment();
    app.assert_shows("How it was won · your move 9");
    app.assert_shows("You made two open lines of three at once.");
    assert_eq!((app.stone_sprites().len(), app.count_marks(Shape::Capsule)), (9, 2));
    assert!(!app.text().contains("lost"));
}

#[test]
fn two_people_are_told_whose_move_it_was() {
    let mut app = TestApp::two_players();
    app.play(SLOW_THREE);
    app.play("k9");
    app.wait_for_moment();
    app.assert_shows("Black's move 7");
    app.assert_shows("Black made a three too, but White was a move ahead.");
}

#[test]
fn a_game_with_nothing_to_see_keeps_its_final_position() {
    let mut app = TestApp::from_moves("h8 h9", Rule::Freestyle, "human", "casual");
    app.resign();
    app.wait_for_moment();
    app.assert_shows("The coach found no short win");
    assert!(app.stone_sprites().len() == 2 && app.rect("whole-review").is_some());
}

#[test]
fn a_small_phone_has_the_board_the_sentence_and_the_main_button_in_view() {
    let mut app = lost_game_at_its_moment();
    app.resize(360.0, 560.0, 1.0);
    app.frames(2);
    assert!(app.board_rect().width() > 280.0);
    for id in ["moment", "moment-advice", "retry-moment", "play-again"] {
        assert!(app.is_in_view(id), "{id}");
    }
}
