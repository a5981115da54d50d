//! Touch, and the narrow forms.

use bevy::math::{Vec2, vec2};

use crate::table::Table;
use crate::{friend_tour, tour};

fn on_phone(mut table: Table) -> Table {
    table.resize(360.0, 640.0, 2.0);
    table
}

fn tap_point(table: &mut Table, name: &str) {
    let point = table.point(name);
    let at = table.drawn_at(point);
    table.tap(at);
}

fn tap(table: &mut Table, id: &str) {
    let at = table.reach(id);
    table.tap(at);
}

#[test]
fn every_screen_fits_a_phone_either_way_round_with_targets_for_fingers() {
    let mut faults = Vec::new();
    for (language, width, height) in
        [("en", 360.0, 640.0), ("en", 640.0, 360.0), ("zh", 360.0, 640.0)]
    {
        let mut table = Table::start();
        table.resize(width, height, 1.0);
        table.click(&format!("language/{language}"));
        let mut look = |app: &mut wuzi::app::Headless, state: &str| {
            app.frames(1);
            let found = [app.clipped_texts(), app.hard_targets(), app.unnamed_controls()].concat();
            faults.extend(found.iter().map(|it| format!("{language} {width}, {state}: {it}")));
        };
        tour::walk(&mut table, &mut look);
        friend_tour::walk(&mut table, &mut look);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn on_small_points_a_touch_aims_and_a_second_places() {
    let mut table = on_phone(Table::two_players());
    tap_point(&mut table, "h8");
    table.shows("Tap H8 again");
    tap_point(&mut table, "i8");
    assert_eq!(table.moves(), "");
    tap_point(&mut table, "i8");
    assert_eq!(table.moves().to_lowercase(), "i8");
    // A slide only aims, even if it ends on the point that was aimed at.
    let [from, to] = ["c3", "e5"].map(|name| table.point(name)).map(|it| table.drawn_at(it));
    table.touch(&[(from, to)]);
    table.touch(&[(from, to)]);
    assert_eq!(table.game().stone_count(), 1);
    table.tap(to);
    assert_eq!(table.moves().to_lowercase(), "i8 e5");
}

#[test]
fn an_aim_does_not_outlast_its_position() {
    let mut table = on_phone(Table::two_players());
    table.play("a1");
    tap_point(&mut table, "h8");
    tap(&mut table, "undo");
    tap_point(&mut table, "h8");
    assert_eq!(table.moves(), "");
}

#[test]
fn on_large_points_one_touch_places() {
    let mut table = on_phone(Table::game("3", "human", "human"));
    tap_point(&mut table, "b2");
    assert_eq!(table.game().stone_count(), 1);
}

#[test]
fn a_pinch_zooms_on_its_middle_and_a_finger_then_pans_but_neither_places() {
    let mut table = on_phone(Table::two_players());
    let (point, next) = (table.point("f6"), table.point("g6"));
    let pitch = |table: &mut Table| table.drawn_at(next).x - table.drawn_at(point).x;
    let (middle, before) = (table.drawn_at(point), pitch(&mut table));
    table.touch(
        &[-1.0, 1.0].map(|way| (middle + Vec2::X * 40.0 * way, middle + Vec2::X * 80.0 * way)),
    );
    assert!((pitch(&mut table) - 2.0 * before).abs() <= 2.0);
    assert!(table.drawn_at(point).distance(middle) < before / 2.0);
    let zoomed = table.drawn_at(point);
    table.touch(&[(zoomed, zoomed + vec2(-100.0, 0.0))]);
    assert!((table.drawn_at(point).x - (zoomed.x - 100.0)).abs() <= 2.0);
    assert_eq!(table.moves(), "");
}

#[test]
fn a_swipe_scrolls_and_glides_to_rest_without_pressing_what_it_began_on() {
    let mut table = on_phone(Table::start());
    tap(&mut table, "train");
    tap(&mut table, "lessons");
    let top = |table: &Table| table.rect("lesson/2").unwrap().min.y;
    let (start, before) = (table.rect("lesson/2").unwrap().center(), top(&table));
    table.touch(&[(start, start - Vec2::Y * 100.0)]);
    let let_go = top(&table);
    assert!(table.screen() == "Lessons" && let_go <= before - 99.0, "{before} {let_go}");
    assert!(table.falls_asleep() && top(&table) < let_go);
}

#[test]
fn after_a_click_in_a_field_the_mouse_scrolls_nothing() {
    let mut table = on_phone(Table::start());
    table.click("play-computer");
    table.click("size");
    let field = table.rect("size").unwrap();
    for way in [50.0, 100.0] {
        table.queue_pointer(field.center() - Vec2::Y * way);
        table.frames(2);
    }
    assert_eq!(table.rect("size"), Some(field));
}

#[test]
fn what_is_scrolled_out_of_view_cannot_be_pressed() {
    let mut table = on_phone(Table::start());
    tap(&mut table, "train");
    tap(&mut table, "lessons");
    table.wheel(vec2(200.0, 200.0), -0.3);
    let (page, back) = (table.rect("page").unwrap(), table.rect("back").unwrap());
    let below = vec2(back.center().x, page.max.y.midpoint(back.min.y));
    let mut lessons = table.ids().into_iter().filter(|id| id.starts_with("lesson/"));
    assert!(lessons.any(|id| table.rect(&id).unwrap().contains(below)));
    table.tap(below);
    assert_eq!(table.screen(), "Lessons");
}

#[test]
fn a_touch_opens_a_field_and_sets_a_slider_and_the_focus_is_scrolled_to() {
    let mut table = on_phone(Table::start());
    tap(&mut table, "play-computer");
    tap(&mut table, "size");
    table.enter("9");
    assert_eq!(table.game().size().width(), 9);
    tap(&mut table, "size-slider");
    assert_eq!(table.game().size().width(), 27);
    let is_seen = |table: &Table| {
        table.rect("page").unwrap().max.y + 1.0 >= table.rect("more").unwrap().max.y
    };
    table.resize(640.0, 360.0, 1.0);
    assert!(!is_seen(&table));
    table.keys("ShiftLeft+Tab ShiftLeft+Tab ShiftLeft+Tab");
    table.frames(2);
    assert!(is_seen(&table), "{:?}", table.focused_name());
}
