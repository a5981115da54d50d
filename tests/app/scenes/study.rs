//! Scenes of the study's tabs and tools, all in one small library of openings.

use super::files::imported;
use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [
        study_library,
        study_mirrored,
        study_games,
        study_analysis,
        study_comment,
        study_defences,
        study_details,
        study_picture,
        study_print,
        study_practice,
        study_unsaved,
    ],
}

fn study_library(app: &mut TestApp) {
    app.click("my-games");
    open_library(app);
}

/// The position is the mirror image of one that the library has.
fn study_mirrored(app: &mut TestApp) {
    study_library(app);
    app.keys("ArrowLeft");
    app.play("g9");
    app.click("tab-edit");
}

fn study_games(app: &mut TestApp) {
    imported(app);
    app.keys("Escape");
    app.click("hub/0");
    open_library(app);
    app.keys("ArrowLeft");
    app.play("g9");
    app.click("tab-games");
    app.wait_for_element("played/0");
}

fn study_analysis(app: &mut TestApp) {
    study_mirrored(app);
    app.click_each("tab-engine more-lines without-points");
    app.play("j8");
    app.click("analyse");
    app.wait_for_element("candidate/0");
}

/// A comment is being written while the analysis runs.
fn study_comment(app: &mut TestApp) {
    study_analysis(app);
    add_marks(app);
    app.click("comment");
    app.keys("a b c");
}

fn study_defences(app: &mut TestApp) {
    study_comment(app);
    app.keys("Enter");
    app.click("tab-engine");
    app.play("a1 f10");
    app.click("defences");
    app.watch_line();
    app.wait_for_element("finding");
}

fn study_details(app: &mut TestApp) {
    study_mirrored(app);
    app.click("details");
}

fn study_picture(app: &mut TestApp) {
    study_mirrored(app);
    add_marks(app);
    app.click_each("tab-edit picture picture-caption");
    app.enter("Kagetsu");
}

fn study_print(app: &mut TestApp) {
    study_picture(app);
    app.click_each("style/1 crop/1");
}

/// In practice, the player has left the library's lines and asks for a hint.
fn study_practice(app: &mut TestApp) {
    study_library(app);
    app.keys("Home");
    app.click_each("tab-edit practise");
    app.play("a1");
    app.keys("h");
}

fn study_unsaved(app: &mut TestApp) {
    study_library(app);
    add_marks(app);
    app.click("back");
    app.wait_for_element("discard");
}

/// Opens the library, and goes to a position that has a comment and labels.
fn open_library(app: &mut TestApp) {
    app.drop_test_file("app/library.sgf");
    app.wait_for_element("practise");
    app.play("h8 h9 i9");
}

/// Adds a triangle and a label to the position, and turns the board.
fn add_marks(app: &mut TestApp) {
    app.click_each("tab-marks mark-tr");
    app.play("h8");
    app.click("label-text");
    app.enter("win");
    app.play("k11");
    app.click("turn-board");
}
