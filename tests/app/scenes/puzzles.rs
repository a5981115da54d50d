//! Scenes of the puzzles: choosing them, solving one, its solution, a round's ending, and a run.

use std::time::Duration;

use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [
        puzzles,
        puzzles_renju,
        puzzle_list,
        puzzle,
        puzzle_wrong,
        puzzle_hint,
        puzzle_solution,
        puzzle_defence_solution,
        puzzle_ending,
        puzzle_run,
        puzzle_run_over,
    ],
}

fn puzzles(app: &mut TestApp) {
    app.click_each("train all-puzzles");
}

fn puzzles_renju(app: &mut TestApp) {
    puzzles(app);
    app.click("puzzle-rule/1");
}

fn puzzle_list(app: &mut TestApp) {
    puzzles(app);
    app.click_each("puzzle-list difficulty/2");
}

/// The second puzzle of a round is set.
fn puzzle(app: &mut TestApp) {
    puzzles(app);
    app.click("idea/four-three");
    app.solve_puzzle();
    app.click("next-puzzle");
}

fn puzzle_wrong(app: &mut TestApp) {
    puzzles(app);
    app.click("idea/which-end");
    app.play("a1");
    app.wait_for_element("try-again");
    app.watch_line();
}

fn puzzle_hint(app: &mut TestApp) {
    puzzle(app);
    app.ask_for_hint();
    app.keys("h");
}

fn puzzle_solution(app: &mut TestApp) {
    puzzle(app);
    app.click("solution");
    app.wait_for_element("step");
    app.click_each("next next");
}

fn puzzle_defence_solution(app: &mut TestApp) {
    puzzles(app);
    app.click_each("idea/stop-double-three solution");
    app.wait_for_element("step");
}

/// A round has ended with four of its five puzzles solved.
fn puzzle_ending(app: &mut TestApp) {
    puzzles(app);
    app.click("idea/open-four");
    for _ in 0..4 {
        app.solve_puzzle();
        app.click("next-puzzle");
    }
    app.click("skip");
}

/// A run has one puzzle solved, and sets the second.
fn puzzle_run(app: &mut TestApp) {
    puzzles(app);
    app.click("run");
    app.solve_puzzle();
    app.wait_until(|app| app.game().moves().is_empty());
    app.skip(Duration::from_secs(20));
}

fn puzzle_run_over(app: &mut TestApp) {
    puzzle_run(app);
    app.skip(Duration::from_secs(180));
    app.wait_for_element("run-again");
}
