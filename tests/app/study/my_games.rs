//! The filter on My games.

use crate::support::TestApp;

/// Starts an app on My games, which holds a thousand: three of the player's own, and then others'.
fn thousand_games() -> TestApp {
    let players = |index: usize| if index.is_multiple_of(250) { "Zoë" } else { "Ann" };
    let files: Vec<(String, String)> = (0..997)
        .map(|index| {
            let game = format!("(;GM[4]SZ[15]PB[{}]PW[Bo]RE[B+R];B[hh])", players(index));
            (format!("games/1999-{index:03}.sgf"), game)
        })
        .collect();
    let files: Vec<_> = files.iter().map(|(name, game)| (&name[..], game.as_bytes())).collect();
    let mut app = TestApp::with_files(&files);
    for picture in ["tic-tac-toe", "small-board"] {
        app.click(picture);
        app.resign();
        app.leave_board();
    }
    app.click_each("two-players start");
    app.play("h8");
    app.leave_board();
    app.click("my-games");
    app.wait_for_text("1000 games");
    app
}

#[test]
fn a_thousand_games_are_filtered_by_result_and_by_words() {
    let mut app = thousand_games();
    app.click("outcome/2");
    app.wait_for_text("2 of 1000 games");
    app.click("filter");
    app.enter("tic");
    app.wait_for_text("1 of 1000 games");
    app.click("outcome/1");
    app.wait_for_text("None of your games is like that.");

    app.click_each("outcome/0 filter");
    app.keys("ControlLeft+a");
    app.enter("zoe");
    app.wait_for_text("4 of 1000 games");
    app.wait_for_element("game/3");
    app.click("delete/3/1000");
    app.wait_for_text("3 of 999 games");
    assert!(app.path("games/deleted/1999-000.sgf").exists());
    app.click("game/0");
    app.assert_shows("Zoë");
    app.click("back");
    app.wait_for_text("3 of 999 games");
}
