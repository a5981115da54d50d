//! Scenes of the path: the Learn screen at each stage, and the next step on other screens.

use std::time::Duration;

use wuzi_coach::{Topic, lesson};
use wuzi_engine::Level;

use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [
        path_new,
        path_begun,
        path_opponent,
        path_renju,
        path_ending,
        path_start_screen,
        path_game_won,
    ],
}

fn path_new(app: &mut TestApp) {
    app.click("train");
}

/// The player has beaten two opponents, and done the first lessons of the longest chapter.
fn path_start_screen(app: &mut TestApp) {
    let ids = |topic| lesson(topic).exercises().iter().map(|exercise| &exercise.id);
    let mut solved: Vec<_> = ids(Topic::MakeBrokenThree).chain(ids(Topic::BrokenThree)).collect();
    let helped = Vec::from_iter(solved.pop());
    let stored = include_str!("../path-begun.toml");
    app.set_progress(&format!("solved = {solved:?}\nhelped = {helped:?}\n{stored}"));
}

fn path_begun(app: &mut TestApp) {
    path_start_screen(app);
    app.click("train");
}

/// The next step is a chapter's opponent.
fn path_opponent(app: &mut TestApp) {
    app.set_progress("bookmark = 'beat/keen'");
    app.click("train");
}

fn path_renju(app: &mut TestApp) {
    app.click_each("train chapter/renju");
}

fn path_ending(app: &mut TestApp) {
    app.record_wins(&[Level::Casual, Level::Keen, Level::Club, Level::Expert]);
    app.click("train");
}

fn path_game_won(app: &mut TestApp) {
    app.beat(Level::Novice);
    app.skip(Duration::from_secs(2));
}
