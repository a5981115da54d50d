//! Scenes of opened files, My games and the collection.

use super::game::{large_board, resigned, tic_tac_toe_won};
use super::openings::clocks;
use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [
        record_comment,
        record_variations,
        file_games,
        guessed_rule,
        encodings,
        unsaved,
        no_games,
        my_games,
        my_games_filtered,
        recent_files,
        no_recent_files,
        collection_empty,
        imported,
        collection,
    ],
}

fn record_comment(app: &mut TestApp) {
    app.drop_test_file("stored/version-1.wuzi");
    app.wait_for_element("first");
    app.keys("Home");
}

fn record_variations(app: &mut TestApp) {
    record_comment(app);
    app.keys("ArrowRight ArrowRight");
}

/// A file of several games opens on their list.
fn file_games(app: &mut TestApp) {
    app.drop_test_file("app/three-games.sgf");
    app.wait_for_element("filter");
}

fn guessed_rule(app: &mut TestApp) {
    file_games(app);
    app.click("game/0");
}

fn encodings(app: &mut TestApp) {
    guessed_rule(app);
    app.click("encoding");
}

/// The player is about to leave a file to which a move was added.
fn unsaved(app: &mut TestApp) {
    guessed_rule(app);
    app.play("c3");
    app.keys("Backspace Escape");
    app.wait_for_element("discard");
}

fn no_games(app: &mut TestApp) {
    app.click("my-games");
    app.wait_for_element("no-games");
}

/// The list has games of several sizes, rules and results.
fn my_games(app: &mut TestApp) {
    resigned(app);
    app.leave_board();
    large_board(app);
    app.leave_board();
    tic_tac_toe_won(app);
    app.leave_board();
    clocks(app);
    app.drop_test_file("stored/version-2.wuzi");
    app.wait_for_element("rule-source");
    app.keys("Escape");
    app.click("my-games");
    app.wait_for_element("game/0");
}

fn my_games_filtered(app: &mut TestApp) {
    for picture in ["tic-tac-toe", "small-board"].repeat(4) {
        app.click(picture);
        app.resign();
        app.leave_board();
    }
    app.click("my-games");
    app.wait_for_element("filter");
    app.click_each("outcome/2 filter");
    app.enter("9");
    app.wait_for_element("game/1");
}

fn recent_files(app: &mut TestApp) {
    record_comment(app);
    app.keys("Escape");
    app.click_each("my-games hub/2");
}

fn no_recent_files(app: &mut TestApp) {
    recent_files(app);
    app.click("clear-list");
}

fn collection_empty(app: &mut TestApp) {
    app.click_each("my-games hub/1");
    app.wait_for_element("collection-empty");
}

pub(super) fn imported(app: &mut TestApp) {
    collection_empty(app);
    app.drop_test_file("app/collection.sgf");
    app.wait_for_element("import-summary");
    app.wait_for_element("import/0");
}

/// The collection lists the player's own game and imported ones, and refuses a date.
fn collection(app: &mut TestApp) {
    resigned(app);
    app.click_each("leave my-games hub/1");
    app.drop_test_file("app/collection.sgf");
    app.wait_for_element("import/0");
    app.keys("Escape");
    app.wait_for_element("game/0");
    app.click("filter-date");
    app.enter("soon");
}
