//! Zoom, pan and scaling, and a window that is left alone.

use std::time::Duration;

use bevy::math::Vec2;
use wuzi_rules::{Color, Rule};

use crate::table::Table;

#[test]
fn a_stone_lands_under_the_pointer_at_any_scale_zoom_and_pan() {
    let mut table = Table::game("30x24", "human", "human");
    for (width, height, scale) in
        [(800.0, 600.0, 1.0), (1111.0, 777.0, 1.25), (1920.0, 1080.0, 2.0)]
    {
        table.resize(width, height, scale);
        for notches in [0.0, 3.0] {
            table.keys("q 0");
            for (corner, way) in [
                ("a1", (1.0, -1.0)),
                ("ad1", (-1.0, -1.0)),
                ("a24", (1.0, 1.0)),
                ("ad24", (-1.0, 1.0)),
            ] {
                let (center, point) = (table.board_rect().center(), table.point(corner));
                table.keys("0");
                table.wheel(center, notches);
                if notches > 0.0 {
                    table.drag(center, center + Vec2::from(way) * 3000.0);
                }
                let at = table.drawn_at(point);
                assert!(table.board_rect().contains(at), "{corner} is out of view");
                table.drag(at, at);
                assert!(table.drawn_at(point).distance(at) < 1.0);
            }
            assert_eq!(table.moves(), "a1 ad1 a24 ad24");
        }
    }
}

#[test]
fn the_view_follows_the_cursor_and_the_reply_and_keeps_its_labels() {
    let mut table = Table::game("100", "human", "random");
    let is_in_view = |table: &mut Table, point| {
        let at = table.drawn_at(point);
        table.board_rect().contains(at)
    };
    table.keys("Equal");
    table.keys(&"a ".repeat(52));
    let cursor = table.cursor(Color::Black);
    assert!(cursor.x == 98 && is_in_view(&mut table, cursor));
    assert!(table.board_texts().contains(&"CU".into()));
    table.keys("z");
    table.wait_for_stones(2);
    let reply = table.game().moves()[1].point.unwrap();
    assert!(is_in_view(&mut table, reply));
    table.keys("0");
    let corners = [table.point("a1"), table.point("cv100")];
    assert!(corners.into_iter().all(|corner| is_in_view(&mut table, corner)));
    assert!((20..60).contains(&table.board_texts().len()), "labels thin out, and do not go");
}

#[test]
fn a_move_far_out_of_view_is_brought_to_the_middle() {
    let mut table = Table::game("100", "human", "human");
    table.keys("Enter");
    table.enter("20 80");
    let point = table.game().moves()[0].point.unwrap();
    assert!(table.drawn_at(point).distance(table.board_rect().center()) < 2.0);
}

#[test]
fn a_window_left_alone_asks_for_no_frames() {
    let mut table = Table::game("15", "human", "casual");
    table.play("h8");
    table.wait_for_stones(2);
    assert!(table.falls_asleep());
}

#[test]
fn restarts_leave_no_entities_behind() {
    let mut table = Table::two_players();
    let mut count = || {
        table.keys("z ArrowUp Space q");
        table.entity_count()
    };
    let first = count();
    assert!((0..10).all(|_| count() == first));
}

#[test]
fn text_takes_little_memory_and_sizes_out_of_use_give_theirs_back() {
    let mut table = Table::two_players();
    table.play("h8 i9");
    // One of Bevy's own glyph atlases is 1 MiB.
    assert!(table.image_bytes() < 5 << 19, "{} bytes", table.image_bytes());
    for step in (0..12).rev() {
        table.resize(800.0 + 60.0 * step as f32, 600.0 + 45.0 * step as f32, 1.25);
    }
    table.frames(3);
    assert!(table.image_bytes() < 7 << 20, "{} bytes", table.image_bytes());
}

#[test]
fn fouls_on_a_crowded_board_are_marked_for_the_position_shown_and_no_other() {
    // Far corners filled in a pattern with no three, and then two open twos that cross at H8.
    let filler = (12..=15).flat_map(|row| ('a'..='n').map(move |column| (column, row)));
    let filler = filler.chain((1..=2).flat_map(|row| ('a'..='n').map(move |column| (column, row))));
    let (black, white): (Vec<_>, Vec<_>) =
        filler.partition(|&(column, row)| ((column as u8 - b'a') / 2 + row).is_multiple_of(2));
    let pairs = black.iter().zip(&white).map(|(b, w)| format!("{}{} {}{} ", b.0, b.1, w.0, w.1));
    let moves = pairs.collect::<String>() + "f8 a5 g8 a7 h9 o5 h10 o7";
    let mut table = Table::from_moves(&moves, Rule::Renju, "human", "human");
    let foul = table.point("h8");
    table.wait_until(|app| app.foul_marks() == [foul]);
    table.keys("u r u u");
    while table.sleep(Duration::from_millis(300)) {}
    assert_eq!(table.foul_marks(), []);
    table.keys("r r");
    table.wait_until(|app| app.foul_marks() == [foul]);
}

#[test]
fn computer_games_leave_no_entities_behind() {
    let mut table = Table::game("3", "novice", "novice");
    let mut count = || {
        table.wait_until(|app| app.is_game_over());
        table.keys("y p");
        let count = (table.game().stone_count(), table.entity_count());
        table.keys("p");
        count
    };
    let first = count();
    assert!((0..5).all(|_| count() == first));
}

#[test]
fn the_end_of_a_review_leaves_the_view_where_the_player_put_it() {
    let mut table = Table::game("100", "human", "human");
    table.play("ax50 ax52 ay50 ay52 az50 az52 ba50 ba52 bb50");
    let (center, last) = (table.board_rect().center(), table.point("bb50"));
    table.drag(center, center + Vec2::new(900.0, 0.0));
    let panned = table.drawn_at(last);
    assert!(!table.board_rect().contains(panned));
    table.wait_for("lost the game");
    assert_eq!(table.drawn_at(last), panned);
}

#[test]
fn undoing_a_restart_brings_back_the_cursors_and_the_view() {
    let mut table = Table::game("100", "human", "human");
    table.keys("a a z ArrowUp Space w Equal");
    let looks = |table: &mut Table| {
        let corner = table.point("a1");
        (Color::BOTH.map(|side| table.cursor(side)), table.drawn_at(corner))
    };
    let before = looks(&mut table);
    table.keys("q q");
    assert_eq!(looks(&mut table).0, [table.point("ay50"); 2]);
    table.keys("u");
    assert_eq!(looks(&mut table), before);
}
