//! Taps, swipes and pinches on a phone.

use bevy::math::{Vec2, vec2};

use crate::support::TestApp;

fn on_phone(mut app: TestApp) -> TestApp {
    app.resize(360.0, 640.0, 2.0);
    app
}

fn tap(app: &mut TestApp, id: &str) {
    let at = app.reach(id);
    app.tap(at);
}

#[test]
fn on_small_points_a_touch_aims_and_a_second_places() {
    let mut app = on_phone(TestApp::two_players());
    app.tap_point("h8");
    app.assert_shows("Place at H8");
    app.tap_point("i8");
    assert_eq!(app.moves(), "");
    app.tap_point("i8");
    assert_eq!(app.moves().to_lowercase(), "i8");
    // A slide only aims, even if it ends on the point that was aimed at.
    let [from, to] = ["c3", "e5"].map(|name| app.point(name)).map(|point| app.drawn_at(point));
    app.touch(&[(from, to)]);
    app.touch(&[(from, to)]);
    assert_eq!(app.game().stone_count(), 1);
    app.tap(to);
    assert_eq!(app.moves().to_lowercase(), "i8 e5");
}

#[test]
fn an_aim_does_not_outlast_its_position() {
    let mut app = on_phone(TestApp::two_players());
    app.play("a1");
    app.tap_point("h8");
    tap(&mut app, "undo");
    app.tap_point("h8");
    assert_eq!(app.moves(), "");
}

#[test]
fn on_large_points_one_touch_places() {
    let mut app = on_phone(TestApp::game("3", "human", "human"));
    app.tap_point("b2");
    assert_eq!(app.game().stone_count(), 1);
}

#[test]
fn a_pinch_zooms_on_its_middle_and_a_finger_then_pans_but_neither_places() {
    let mut app = on_phone(TestApp::two_players());
    let point = app.point("f6");
    let next = app.point("g6");
    let cell_width = |app: &mut TestApp| app.drawn_at(next).x - app.drawn_at(point).x;
    let middle = app.drawn_at(point);
    let before = cell_width(&mut app);
    app.touch(
        &[-1.0, 1.0].map(|sign| (middle + Vec2::X * 40.0 * sign, middle + Vec2::X * 80.0 * sign)),
    );
    assert!((cell_width(&mut app) - 2.0 * before).abs() <= 2.0);
    assert!(app.drawn_at(point).distance(middle) < before / 2.0);
    let zoomed = app.drawn_at(point);
    app.touch(&[(zoomed, zoomed + vec2(-100.0, 0.0))]);
    assert!((app.drawn_at(point).x - (zoomed.x - 100.0)).abs() <= 2.0);
    assert_eq!(app.moves(), "");
}

#[test]
fn a_swipe_scrolls_and_glides_to_rest_without_pressing_what_it_began_on() {
    let mut app = on_phone(TestApp::start());
    tap(&mut app, "train");
    app.resize(360.0, 560.0, 1.0);
    let top = |app: &TestApp| app.rect("lesson/five").unwrap().min.y;
    let start = app.rect("lesson/five").unwrap().center();
    let before = top(&app);
    app.touch(&[(start, start - Vec2::Y * 100.0)]);
    let released = top(&app);
    assert!(app.screen() == "Train" && released <= before - 99.0, "{before} {released}");
    assert!(app.falls_asleep() && top(&app) < released);
}

#[test]
fn after_a_click_in_a_field_the_mouse_scrolls_nothing() {
    let mut app = on_phone(TestApp::start());
    app.click_each("play-computer change");
    app.click("size");
    let field = app.rect("size").unwrap();
    for distance in [50.0, 100.0] {
        app.queue_pointer(field.center() - Vec2::Y * distance);
        app.frames(2);
    }
    assert_eq!(app.rect("size"), Some(field));
}

#[test]
fn what_is_scrolled_out_of_view_cannot_be_pressed() {
    let mut app = on_phone(TestApp::start());
    tap(&mut app, "train");
    app.resize(360.0, 560.0, 1.0);
    let page = app.rect("page").unwrap();
    let button = app.rect("go-on").unwrap();
    let below = vec2(button.center().x, page.max.y.midpoint(button.min.y));
    let mut chapters = app.ids().into_iter().filter(|id| id.starts_with("chapter/"));
    assert!(chapters.any(|id| app.rect(&id).unwrap().contains(below)));
    app.tap(below);
    assert_eq!(app.text_of("open-chapter").unwrap(), "1 · Five in a row");
    assert_eq!(app.screen(), "Train");
}

#[test]
fn a_touch_opens_a_field_and_sets_a_slider_and_the_focus_is_scrolled_to() {
    let mut app = on_phone(TestApp::start());
    tap(&mut app, "play-computer");
    tap(&mut app, "change");
    tap(&mut app, "size");
    app.enter("9");
    assert_eq!(app.game().size().width(), 9);
    tap(&mut app, "size-slider");
    assert_eq!(app.game().size().width(), 27);
    let is_in_view = |app: &TestApp| {
        app.rect("page").unwrap().max.y + 1.0 >= app.rect("options/opponent").unwrap().max.y
    };
    app.resize(640.0, 360.0, 1.0);
    assert!(!is_in_view(&app));
    app.keys("ShiftLeft+Tab ShiftLeft+Tab ShiftLeft+Tab");
    app.frames(2);
    assert!(is_in_view(&app), "{:?}", app.focused_name());
}
