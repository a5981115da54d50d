//! Opening rules, passes and the 26 openings, in the window.

use wuzi_rules::{Color, Rule};

use crate::support::TestApp;

fn two_under(rule: &str) -> TestApp {
    TestApp::with_setup(&format!("rule = 'renju'\nopponent = 'human'\nopening-rule = '{rule}'"))
}

fn type_moves(app: &mut TestApp, points: &str) {
    for point in points.split(' ') {
        app.keys("Enter");
        app.enter(point);
    }
}

#[test]
fn soosyrv_is_played_by_keys_alone_and_survives_a_restart_among_its_offers() {
    let mut app = two_under("soosyrv-8");
    type_moves(&mut app, "h8 h9 h7");
    app.assert_shows("Shogetsu (D8)");
    app.play("h6");
    app.assert_shows("Answer the card beside the board first");
    app.keys("2");
    assert_eq!(app.status(), "Player 1: place stone 4");
    type_moves(&mut app, "h6");
    app.keys("2 1");
    type_moves(&mut app, "g8");
    let mut app = app.reopened();
    app.click("continue");
    app.assert_shows("1 of 2");
    app.play("i7");
    app.assert_shows("I7 is a mirror image of offer A, at G8");
    type_moves(&mut app, "g9");
    app.keys("y");
    app.play("a1");
    app.assert_shows("Choose one of the lettered stones");
    type_moves(&mut app, "g9");
    assert_eq!((app.moves().as_str(), app.status()), ("h8 h9 h7 h6 g9", "Player 1 to move".into()));
    app.assert_shows("Offered: G8 G9");
    app.keys("u u u");
    app.assert_shows("1 of 2");
}

#[test]
fn a_stone_outside_its_square_is_refused_in_words() {
    let mut app = two_under("rif");
    app.play("h8 h10");
    app.assert_shows("must go inside the marked 3 × 3 square");
    assert_eq!(app.moves(), "h8");
}

#[test]
fn suggest_proposes_stones_a_count_a_side_and_offers() {
    let mut app = two_under("yamaguchi");
    let suggest = |app: &mut TestApp, words| {
        app.keys("h");
        app.wait_for_text(words);
    };
    suggest(&mut app, "Try H8 ");
    app.play("h8 h9 j10");
    suggest(&mut app, "Declare ");
    app.keys("3");
    suggest(&mut app, "Suggested: ");
    app.keys("1");
    app.play("i9");
    suggest(&mut app, "Offer these");
    assert!(app.info().used_hints);
}

#[test]
fn two_computers_get_through_an_opening() {
    let mut app =
        TestApp::with_setup("rule = 'renju'\nopponent = 'watch'\nopening-rule = 'taraguchi-10'");
    app.wait_until(|app| app.game().stone_count() >= 6);
    assert!(app.text_of("opening").unwrap().contains("Taraguchi-10"));
}

#[test]
fn two_passes_draw_and_only_renju_has_them() {
    let mut app = TestApp::with_setup("rule = 'renju'\nopponent = 'human'");
    app.play("h8");
    for _ in 0..2 {
        app.keys("Escape");
        app.click("pass-move");
    }
    app.assert_shows("Both sides passed");
    let mut app = TestApp::two_players();
    app.keys("Escape");
    assert_eq!(app.rect("pass-move"), None);
}

#[test]
fn the_page_of_openings_starts_a_game_from_any() {
    let mut app = TestApp::two_players();
    app.keys("Escape");
    for id in ["rules", "page/5", "opening/I7"] {
        app.click(id);
    }
    assert_eq!((app.moves().as_str(), app.game().rules().rule()), ("h8 i9 i7", Rule::Renju));
    assert_eq!(app.game().to_move(), Color::White);
    app.assert_shows("Hogetsu (I7)");
}
