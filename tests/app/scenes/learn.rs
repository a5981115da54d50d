//! Scenes of the review, the training screens, lessons and puzzles.

use super::game::{game_over, resigned};
use super::menus::second_profile;
use super::moment::moment_slip;
use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [
        review_played,
        review_better,
        review_reason,
        mistake,
        mistake_wrong,
        mistake_mended,
        analysis,
        play_on,
        train,
        progress,
        no_results,
        lesson,
        lesson_page,
        lesson_wrong,
        lesson_solved,
        lesson_fouls,
        train_begun,
    ],
}

fn review_played(app: &mut TestApp) {
    review_reason(app);
    app.click("show-me");
    app.watch_line();
}

fn review_better(app: &mut TestApp) {
    review_reason(app);
    app.click_each("show-me line/1");
    app.watch_line();
}

fn review_reason(app: &mut TestApp) {
    moment_slip(app);
    app.click("whole-review");
}

/// The losing move of a game is to be tried again.
fn mistake(app: &mut TestApp) {
    game_over(app);
    app.click_each("whole-review retry");
}

fn mistake_wrong(app: &mut TestApp) {
    mistake(app);
    app.play("o15");
    app.wait_for_element("try-again");
    app.watch_line();
}

fn mistake_mended(app: &mut TestApp) {
    mistake_wrong(app);
    app.keys("Enter");
    app.ask_for_hint();
    app.keys("h h");
    play_hinted_point(app);
    app.wait_for_element("verdict");
}

fn analysis(app: &mut TestApp) {
    game_over(app);
    app.click_each("whole-review analyse");
    app.wait_for_element("candidate/0");
}

fn play_on(app: &mut TestApp) {
    game_over(app);
    app.click_each("whole-review play-on");
}

/// The training screen is open for a player who has one result.
fn train(app: &mut TestApp) {
    resigned(app);
    app.click_each("leave train");
}

fn progress(app: &mut TestApp) {
    train(app);
    app.click("progress");
}

fn no_results(app: &mut TestApp) {
    second_profile(app);
    app.open_progress();
}

/// A lesson's second page has all of its stones.
fn lesson_page(app: &mut TestApp) {
    app.open_lesson(wuzi_coach::Topic::RunOfFours);
    app.click("page-next");
    for _ in 0..4 {
        app.watch_line();
    }
}

/// A lesson shows its second hint.
fn lesson(app: &mut TestApp) {
    app.open_questions(wuzi_coach::Topic::RunOfFours);
    app.ask_for_hint();
    app.keys("h");
}

fn lesson_wrong(app: &mut TestApp) {
    lesson(app);
    app.play("a1");
    app.wait_for_element("try-again");
    app.watch_line();
}

fn lesson_solved(app: &mut TestApp) {
    app.open_questions(wuzi_coach::Topic::Five);
    app.play("j8");
    app.wait_for_element("next-puzzle");
}

fn lesson_fouls(app: &mut TestApp) {
    app.open_questions(wuzi_coach::Topic::Fouls);
}

/// The training screen has a puzzle rating, and today's round has been begun.
fn train_begun(app: &mut TestApp) {
    app.click_each("train today");
    app.play("a1");
    app.wait_for_element("verdict");
    app.keys("Escape");
}

/// Plays the point that the last hint names, in whichever language.
fn play_hinted_point(app: &mut TestApp) {
    let advice = app.text_of("advice").unwrap();
    let size = app.game().size();
    let mut words = advice.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let point = words.find_map(|word| size.parse_point(word).ok()).unwrap();
    app.click_point(point);
}
