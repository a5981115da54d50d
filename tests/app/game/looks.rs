//! Faces, the move list, and the marks and the motion on the board.

use std::time::Duration;

use wuzi_engine::{Budget, Level, Stop};
use wuzi_picture::Shape;
use wuzi_play::{Player, Who};
use wuzi_rules::Rule;

use crate::support::{BLACK_WINS, TestApp};

/// Returns the mood of White's face.
fn mood(app: &TestApp) -> String {
    app.ids().iter().find_map(|id| id.strip_prefix("face/white/")).unwrap().into()
}

#[test]
fn a_face_follows_the_game() {
    let mut app = TestApp::from_moves("h8 a1 i8 a15", Rule::Freestyle, "human", "club");
    assert_eq!(mood(&app), "calm");
    app.play("j8");
    assert_eq!(mood(&app), "thinking");
    app.wait_for_stones(6);
    app.frames(2);
    assert_eq!(mood(&app), "worried");
    app.resign();
    assert_eq!(mood(&app), "won");

    let mut app = TestApp::from_moves("a1 h8 a15 i8 o1 j8", Rule::Freestyle, "human", "club");
    assert_eq!(mood(&app), "pleased");
    app = TestApp::from_moves("h8 a1 i8 a3 j8 a5 k8 a7", Rule::Freestyle, "human", "club");
    app.play("l8");
    assert_eq!(mood(&app), "lost");
}

#[test]
fn a_star_that_is_gained_sounds_after_the_win() {
    let mut app = TestApp::game("15", "human", "gentle");
    let mut helper = Player::new(&Who::Level(Level::Club), Some(1)).unwrap();
    while !app.is_game_over() {
        let point = helper.choose_move(app.game(), Budget::default(), &Stop::default());
        app.click_point(point.unwrap().unwrap());
        app.wait_until(|app| app.is_game_over() || app.game().stone_count().is_multiple_of(2));
    }
    assert_eq!(app.sounds().last().unwrap(), "Win");
    for _ in 0..25 {
        app.skip(Duration::from_millis(100));
    }
    assert_eq!(app.sounds(), ["Star", "Star"]);
}

#[test]
fn the_games_for_children_have_no_move_list() {
    let games = [
        ("3", "human", false),
        ("9", "casual", false),
        ("15", "gentle", false),
        ("15", "novice", true),
        ("15", "human", true),
    ];
    for (size, opponent, has_list) in games {
        let mut app = TestApp::game(size, "human", opponent);
        app.play("b2");
        assert_eq!(app.rect("listed/1").is_some(), has_list, "{size} against {opponent}");
        assert_eq!(app.rect("moves").is_some(), has_list);
    }
}

#[test]
fn a_five_lights_up_stone_by_stone_and_then_the_window_sleeps() {
    let mut app = TestApp::two_players();
    app.play(BLACK_WINS);
    let mut lit = vec![app.count_marks(Shape::Ring)];
    for _ in 0..25 {
        app.skip(Duration::from_millis(40));
        lit.push(app.count_marks(Shape::Ring));
    }
    lit.dedup();
    assert_eq!(lit, [0, 1, 2, 3, 4, 5]);
    app.skip(Duration::from_secs(5));
    assert!(app.falls_asleep());
}

#[test]
fn without_animation_a_five_is_lit_at_once_and_nothing_moves() {
    let mut app = TestApp::with_settings("animation = false\n[game]\nopponent = 'human'");
    app.keys("y");
    app.play(BLACK_WINS);
    assert_eq!(app.count_marks(Shape::Ring), 5);
    let entities = app.entity_count();
    for _ in 0..10 {
        app.skip(Duration::from_millis(150));
        assert_eq!(app.entity_count(), entities);
    }
}

#[test]
fn the_winning_line_of_tic_tac_toe_lies_under_its_pieces() {
    let mut app = TestApp::game("3", "human", "human");
    app.play("a1 a2 b2 a3 c3");
    app.skip(Duration::from_millis(1100));
    assert_eq!(app.count_marks(Shape::RoundedSquare), 3);
    assert_eq!(app.count_marks(Shape::Disc) + app.count_marks(Shape::Ring), 0);
}

#[test]
fn a_foul_is_drawn_while_it_is_named() {
    let fouls = [
        ("f8 a1 g8 a3 h9 a5 h10 a7", "double three", 2),
        ("e8 a1 f8 a3 g8 a5 h9 a7 h10 a9 h11 a11", "double four", 2),
        ("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9", "overline", 1),
    ];
    for (moves, name, lines) in fouls {
        let mut app = TestApp::from_moves(moves, Rule::Renju, "human", "human");
        app.play("h8");
        app.assert_shows(name);
        assert_eq!(app.count_marks(Shape::Capsule), lines, "{name}");
        app.skip(Duration::from_secs(8));
        assert_eq!(app.count_marks(Shape::Capsule), 0);
    }
}
