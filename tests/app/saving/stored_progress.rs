//! The path, the stars and the ratings in each version of `progress.toml`, and in two windows.

use wuzi_coach::progress::{Completion, Progress};
use wuzi_coach::{Topic, lesson};
use wuzi_engine::Level;

use crate::support::TestApp;

const VERSION_3: &str = include_str!("../../stored/progress-3.toml");
const VERSION_4: &str = include_str!("../../stored/progress-4.toml");

fn with_progress(text: &str) -> TestApp {
    TestApp::with_files(&[("progress.toml", text.as_bytes())])
}

#[test]
fn the_third_version_keeps_its_ticks_and_ratings_and_its_win_counts_on_the_path() {
    let mut app = with_progress(VERSION_3);
    let ticked = &lesson(Topic::Five).exercises()[0].id;
    assert_eq!(app.progress().completion(ticked), Completion::Unaided);
    app.click("train");
    assert_eq!(app.text_of("open-chapter").unwrap(), "2 · Open threes");
    app.click("progress");
    let ratings = ["play-rating", "rating-of-puzzles"].map(|id| app.text_of(id).unwrap());
    assert_eq!(ratings, ["1021", "672"]);
}

#[track_caller]
fn assert_holds_the_fourth_version(progress: &Progress) {
    assert_eq!(progress.stars(Level::Keen), 3);
    assert_eq!((progress.round_stars("fives"), progress.best_run()), (2, 14));
    assert!(progress.has_renju_puzzles());
    assert_eq!(progress.next_step().unwrap().id(), "lesson/fouls");
}

#[test]
fn the_fourth_version_opens_whole() {
    let mut app = with_progress(VERSION_4);
    assert!(app.rect("alert").is_none());
    assert_holds_the_fourth_version(app.progress());
    assert_eq!(app.read("progress.toml"), VERSION_4);

    // The bookmark shows once the player is off the branch on renju.
    app.set_progress(&VERSION_4.replace("renju-branch = true", ""));
    assert_eq!(app.progress().next_step().unwrap().id(), "beat/club");
}

#[test]
fn two_windows_keep_the_best_of_each() {
    let mut first = with_progress("version = 4\nbest-runs = [3]");
    let mut second = first.second_copy();
    first.set_progress(VERSION_4);
    first.flush();
    second.set_progress(
        "best-runs = [5]\n[[rounds]]\nid = 'fives'\nstars = 1\n[[rounds]]\nid = 'runs'\nstars = 3",
    );
    drop(second);
    let app = first.reopened();
    assert_holds_the_fourth_version(app.progress());
    assert_eq!(app.progress().round_stars("runs"), 3);
}
