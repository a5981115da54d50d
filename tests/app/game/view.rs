//! Zoom, pan and scaling, and a window that is left alone.

use std::time::Duration;

use bevy::math::Vec2;
use wuzi::app::{Headless, Launch, StartWith};
use wuzi_play::Who;
use wuzi_rules::{ByColor, Rules};
use wuzi_rules::{Color, Rule};

use crate::support::TestApp;

#[test]
fn a_stone_lands_under_the_pointer_at_any_scale_zoom_and_pan() {
    let mut app = TestApp::game("30x24", "human", "human");
    for (width, height, scale) in
        [(800.0, 600.0, 1.0), (1111.0, 777.0, 1.25), (1920.0, 1080.0, 2.0)]
    {
        app.resize(width, height, scale);
        for notches in [0.0, 3.0] {
            app.keys("q 0");
            for (corner, way) in [
                ("a1", (1.0, -1.0)),
                ("ad1", (-1.0, -1.0)),
                ("a24", (1.0, 1.0)),
                ("ad24", (-1.0, 1.0)),
            ] {
                let center = app.board_rect().center();
                let point = app.point(corner);
                app.keys("0");
                app.wheel(center, notches);
                if notches > 0.0 {
                    app.drag(center, center + Vec2::from(way) * 3000.0);
                }
                let at = app.drawn_at(point);
                assert!(app.board_rect().contains(at), "{corner} is out of view");
                app.drag(at, at);
                assert!(app.drawn_at(point).distance(at) < 1.0);
            }
            assert_eq!(app.moves(), "a1 ad1 a24 ad24");
        }
    }
}

#[test]
fn the_view_follows_the_cursor_and_the_reply_and_keeps_its_labels() {
    let mut app = TestApp::game("100", "human", "random");
    let is_in_view = |app: &mut TestApp, point| {
        let at = app.drawn_at(point);
        app.board_rect().contains(at)
    };
    app.keys("Equal");
    app.keys(&"a ".repeat(52));
    let cursor = app.cursor(Color::Black);
    assert!(cursor.x == 98 && is_in_view(&mut app, cursor));
    assert!(app.board_texts().contains(&"CU".into()));
    app.keys("z");
    app.wait_for_stones(2);
    let reply = app.game().moves()[1].point.unwrap();
    assert!(is_in_view(&mut app, reply));
    app.keys("0");
    let corners = [app.point("a1"), app.point("cv100")];
    assert!(corners.into_iter().all(|corner| is_in_view(&mut app, corner)));
    assert!((20..60).contains(&app.board_texts().len()), "labels thin out, and do not go");
}

#[test]
fn a_move_far_out_of_view_is_brought_to_the_middle() {
    let mut app = TestApp::game("100", "human", "human");
    app.keys("Enter");
    app.enter("20 80");
    let point = app.game().moves()[0].point.unwrap();
    assert!(app.drawn_at(point).distance(app.board_rect().center()) < 2.0);
}

#[test]
fn a_window_left_alone_asks_for_no_frames() {
    let mut app = TestApp::game("15", "human", "casual");
    app.play("h8");
    app.wait_for_stones(2);
    assert!(app.falls_asleep());
}

#[test]
fn restarts_leave_no_entities_behind() {
    let mut app = TestApp::two_players();
    let mut count = || {
        app.keys("z ArrowUp Space q");
        app.entity_count()
    };
    let first = count();
    assert!((0..10).all(|_| count() == first));
}

#[test]
fn text_takes_little_memory_and_sizes_out_of_use_give_theirs_back() {
    let two_players = |launch| {
        let seats = ByColor::from_fn(|_| Who::Human);
        let opening = StartWith::Game { rules: Rules::GOMOKU, seats };
        Headless::with_own_glyphs(Launch { start_with: opening, ..launch })
    };
    let mut app = TestApp::started_by(two_players, &[("settings.toml", b"language = 'en'")]);
    app.play("h8 i9");
    // One of Bevy's own glyph atlases is 1 MiB.
    assert!(app.image_bytes() < 5 << 19, "{} bytes", app.image_bytes());
    for step in (0..12).rev() {
        app.resize(800.0 + 60.0 * step as f32, 600.0 + 45.0 * step as f32, 1.25);
    }
    app.frames(3);
    assert!(app.image_bytes() < 7 << 20, "{} bytes", app.image_bytes());
}

#[test]
fn fouls_on_a_crowded_board_are_marked_for_the_position_shown_and_no_other() {
    // The corners are filled in a pattern with no three, and then two open twos cross at H8.
    let filler = (12..=15).flat_map(|row| ('a'..='n').map(move |column| (column, row)));
    let filler = filler.chain((1..=2).flat_map(|row| ('a'..='n').map(move |column| (column, row))));
    let (black, white): (Vec<_>, Vec<_>) =
        filler.partition(|&(column, row)| ((column as u8 - b'a') / 2 + row).is_multiple_of(2));
    let pairs = black.iter().zip(&white).map(|(b, w)| format!("{}{} {}{} ", b.0, b.1, w.0, w.1));
    let moves = pairs.collect::<String>() + "f8 a5 g8 a7 h9 o5 h10 o7";
    let mut app = TestApp::from_moves(&moves, Rule::Renju, "human", "human");
    let foul = app.point("h8");
    app.wait_until(|app| app.foul_marks() == [foul]);
    app.keys("u r u u");
    while app.sleep(Duration::from_millis(300)) {}
    assert_eq!(app.foul_marks(), []);
    app.keys("r r");
    app.wait_until(|app| app.foul_marks() == [foul]);
}

#[test]
fn computer_games_leave_no_entities_behind() {
    let mut app = TestApp::game("3", "novice", "novice");
    let mut count = || {
        app.wait_until(|app| app.is_game_over());
        app.keys("y p");
        let count = (app.game().stone_count(), app.entity_count());
        app.keys("p");
        count
    };
    let first = count();
    assert!((0..5).all(|_| count() == first));
}

#[test]
fn the_end_of_a_review_leaves_the_view_where_the_player_put_it() {
    let mut app = TestApp::game("100", "human", "human");
    app.play("ax50 ax52 ay50 ay52 az50 az52 ba50 ba52 bb50");
    let center = app.board_rect().center();
    let first = app.point("ax50");
    app.drag(center, center + Vec2::new(900.0, 0.0));
    let panned = app.drawn_at(first);
    assert!(!app.board_rect().contains(panned));
    app.wait_for_moment();
    assert_eq!(app.drawn_at(first), panned);
}

#[test]
fn undoing_a_restart_brings_back_the_cursors_and_the_view() {
    let mut app = TestApp::game("100", "human", "human");
    app.keys("a a z ArrowUp Space w Equal");
    let looks = |app: &mut TestApp| {
        let corner = app.point("a1");
        (Color::BOTH.map(|side| app.cursor(side)), app.drawn_at(corner))
    };
    let before = looks(&mut app);
    app.keys("q q");
    assert_eq!(looks(&mut app).0, [app.point("ay50"); 2]);
    app.keys("u");
    assert_eq!(looks(&mut app), before);
}
