//! The study: editing, transpositions, analysis, the collection, practice and diagrams.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::support::TestApp;

const LIBRARY: &str = include_str!("../library.sgf");
const GAMES: &str = include_str!("../collection.sgf");

/// Starts an app that studies a file with this name and text.
fn opened(name: &str, text: &str) -> TestApp {
    let mut app = TestApp::with_files(&[(name, text.as_bytes())]);
    let file = app.path(name);
    app.drop_file(&file);
    app.wait_until(|app| app.screen() == "Board");
    if app.rect("open-study").is_some() {
        app.click("open-study");
    }
    app.work();
    app.frames(2);
    app
}

/// Returns a file of the data folder, without its line breaks.
fn read_as_one_line(app: &TestApp, name: &str) -> String {
    app.read(name).replace('\n', "")
}

/// Imports [`GAMES`], from the collection's screen.
fn import(app: &mut TestApp) {
    let path = app.path("games.sgf");
    fs::write(&path, GAMES).unwrap();
    app.click("import-file");
    app.enter(path.to_str().unwrap());
    app.wait_for_text("Added 3 games. Skipped: 1.");
}

#[test]
fn a_game_is_annotated_and_saved_in_its_own_file_without_a_question() {
    let mut app = opened("a.sgf", "(;RU[freestyle]PB[Ann];B[hh];W[ig](;B[aa]C[Old])(;B[jh]))");
    app.keys("Delete ArrowRight");
    app.click("comment");
    app.enter("Better [so]");
    app.click_each("tab-marks tool-letter");
    app.play("c3 d4 c3 e5");
    app.click("mark-tr");
    app.play("h8");
    app.click_each("tab-edit details detail-white");
    app.enter("李明");
    app.keys("Escape");
    assert!(app.rect("not-saved").is_some());
    app.keys("ControlLeft+s");
    app.wait_for_text("Saved a.sgf");
    assert!(app.rect("not-saved").is_none());
    assert!(
        read_as_one_line(&app, "a.sgf")
            .ends_with(r"PW[李明];B[hh];W[ig];B[jh]LB[dl:B][ek:A]TR[hh]C[Better [so\]])")
    );
    for _ in 0..8 {
        app.keys("ControlLeft+z");
    }
    assert_eq!(app.text_of("comment-text").unwrap(), "Old");
    assert!(app.rect("not-saved").is_some());
}

#[test]
fn saving_asks_first_if_another_program_has_changed_the_file() {
    let mut app = opened("a.sgf", "(;B[hh])");
    app.play("c3");
    fs::write(app.path("a.sgf"), "(;B[hh]C[From elsewhere])").unwrap();
    app.click("save");
    app.wait_for_text("would lose");
}

#[test]
fn a_long_comment_is_added_to_and_closing_the_window_does_not_drop_it() {
    let mut app = opened("a.sgf", &format!("(;B[hh]C[{}])", "word ".repeat(600)));
    app.click("comment");
    app.keys("x");
    app.queue(WindowCloseRequested { window: Entity::PLACEHOLDER });
    app.frames(2);
    app.keys("Enter");
    app.wait_for_text("Saved a.sgf");
    assert!(
        read_as_one_line(&app, "a.sgf")
            .to_lowercase()
            .contains(&format!("{}x", "word ".repeat(600)))
    );
}

#[test]
fn unsaved_work_outlasts_a_kill_until_it_is_saved_or_discarded() {
    let mut app = opened("a.sgf", "(;B[hh])");
    app.play("c3 d4");
    for answer in ["later", "restore", "restore"] {
        app = app.reopened();
        app.wait_for_text("before your changes to a.sgf were saved");
        app.click(answer);
    }
    app.keys("ControlLeft+z");
    assert_eq!(app.game().stone_count(), 2);
    app.click("save");
    app.wait_for_text("Saved a.sgf");
    assert!(read_as_one_line(&app, "a.sgf").ends_with(";B[hh];W[cm])"));
    assert_eq!(fs::read_dir(app.path("drafts")).unwrap().count(), 0);
    app.play("e5");
    app.click_each("back discard");
    assert_eq!(fs::read_dir(app.path("drafts")).unwrap().count(), 0);
}

#[test]
fn a_comment_that_is_still_being_written_outlasts_a_kill() {
    let mut app = opened("a.sgf", "(;B[hh])");
    app.click("comment");
    app.keys("o k");
    app = app.reopened();
    app.wait_for_text("before your changes to a.sgf were saved");
    app.click("restore");
    assert_eq!(app.text_of("comment-text").unwrap().to_lowercase(), "ok");
}

#[test]
fn a_library_opens_at_its_root_and_shows_a_mirrored_position() {
    let mut app = opened("lines.sgf", LIBRARY);
    assert_eq!(app.game().stone_count(), 0);
    app.play("h8 h9 g9");
    assert_eq!(app.text_of("other-comments").unwrap(), "Black is better. F10 is the usual answer.");
    assert!(app.board_texts().contains(&"a".to_owned()) && app.rect("not-saved").is_none());
    app.keys("ArrowRight");
    assert_eq!(app.game().moves()[3].point, Some(app.point("f10")));
    assert!(app.rect("not-saved").is_none());
    app.keys("Home");
    app.play("h8 h9");
    app.click("tree/0/4");
    assert_eq!(app.game().moves()[3].point, Some(app.point("j10")));
    app.click_each("back my-games hub/2 recent/0");
    app.wait_for_text("lines.sgf");
}

#[test]
fn the_board_turns_and_flips_under_the_pointer_and_the_keys() {
    let mut app = opened("a.sgf", "(;B[hh])");
    let [h9, i8, g8] = ["h9", "i8", "g8"].map(|name| app.point(name));
    let places = [i8, g8].map(|point| app.drawn_at(point));
    for (button, place) in ["turn-board", "flip-board"].into_iter().zip(places) {
        app.click(button);
        assert_eq!(app.drawn_at(h9), place);
    }
    app.drag(places[1], places[1]);
    assert_eq!(app.game().moves()[1].point, Some(h9));
    app.keys("d z");
    assert_eq!(app.game().moves()[2].point, Some(app.point("h7")));
}

#[test]
fn analysis_has_as_many_lines_as_are_asked_for_and_leaves_the_labels_in_sight() {
    let mut app = opened("a.sgf", "(;RU[freestyle];B[hh];W[hg];B[ig]LB[jf:Q])");
    app.click_each("more-lines analyse");
    app.wait_for_element("candidate/3");
    app.click("only-points");
    app.play("j10 a1");
    app.wait_until(|app| app.rect("candidate/1").is_some() && app.rect("candidate/2").is_none());
    assert_eq!(app.text_of("candidate/0").unwrap(), "J10");
    assert!(
        app.text_of("effort").unwrap().starts_with("Depth ")
            && app.board_texts().contains(&"Q".to_owned())
    );
    app.click("analyse");
    assert!(app.rect("candidate/0").is_some() && app.falls_asleep());
}

#[test]
fn a_win_that_is_found_joins_the_tree_and_a_threat_gets_its_defences() {
    let mut app = opened("a.txt", "h8 a1 i8 a3 j8 o1");
    app.click("find-vcf");
    app.wait_for_text("Black wins in 2 by VCF");
    app.keys("End");
    assert_eq!((app.game().stone_count(), app.game().outcome().is_some()), (9, true));
    app.keys("ControlLeft+z ArrowLeft");
    app.click("defences");
    app.wait_for_text("Each of these stops it");
    let finding = app.text_of("finding").unwrap();
    assert!(finding.ends_with(": G8 K8.") || finding.ends_with(": K8 G8."), "{finding}");
}

#[test]
fn the_collection_is_imported_searched_and_removed() {
    let mut app = TestApp::start();
    app.click_each("my-games hub/1");
    app.wait_for_text("renju.net");
    app.click("imports");
    import(&mut app);
    app.assert_shows("Game 4 (Bad – Game) is skipped");
    app.keys("Escape");
    app.wait_for_text("3 games");
    app.click("filter-date");
    app.enter("2023..2024");
    app.click("filter-opening");
    app.enter("d4");
    app.wait_for_text("1 game");
    app.click("game/0");
    app.wait_for_stones(4);
    app.keys("Backspace");
    app.click("imports");
    app.wait_for_element("remove/0");
    app.click_each("remove/0 remove");
    app.wait_for_text("Removed 3 games.");
}

#[test]
fn a_players_repertoire_is_shown_for_the_position_and_a_game_opens_there() {
    let mut app = opened("a.txt", "h8 h9 g9");
    app.click("tab-games");
    app.wait_for_text("renju.net");
    app.click("imports");
    import(&mut app);
    app.keys("Escape");
    app.wait_for_text("2 games reach this position");
    app.click("filter-player");
    app.enter("tamm");
    app.click("as-white");
    app.wait_for_text("1 game reaches this position");
    assert_eq!(app.text_of("played/0").unwrap(), "F10");
    let g9 = app.point("g9");
    let place = app.drawn_at(g9);
    app.click("game/0");
    app.wait_for_text("Ann Smith against");
    let third = app.game().moves().last().unwrap().point.unwrap();
    assert_eq!((app.game().stone_count(), app.drawn_at(third)), (3, place));
    app.keys("Backspace");
    app.assert_shows("a.txt");
}

#[test]
fn ones_own_game_is_studied_as_a_copy_and_is_in_the_collection() {
    let mut app = TestApp::two_players();
    app.play(crate::support::BLACK_WINS);
    app.keys("Escape");
    app.click_each("replay open-study tab-games");
    app.wait_for_text("No game reaches this position");
    app.click("only-mine");
    app.wait_for_text("1 game reaches this position");
    app.keys("Delete Backspace");
    app.click("discard");
    assert_eq!((app.game().stone_count(), app.saved_game().main_moves().count()), (9, 9));
}

#[test]
fn practice_plays_the_librarys_lines_and_says_when_they_are_left() {
    let mut app = opened("lines.sgf", LIBRARY);
    app.click("practise");
    app.play("a1");
    app.assert_shows("The library does not have A1 here.");
    app.play("h8");
    app.skip(Duration::from_secs(1));
    app.wait_for_stones(2);
    assert_eq!(app.text_of("practice-score").unwrap(), "Right: 0 · Missed: 1");
    app.keys("Escape");
    assert!(app.game().stone_count() == 0 && app.rect("not-saved").is_none());
}

#[test]
fn a_diagram_is_saved_as_its_extension_says() {
    let mut app = opened("a.txt", "h8 h9 i9");
    app.click_each("picture style/1 crop/1 picture-caption");
    app.enter("A & B");
    app.click("save/png");
    let path = app.path("figure.svg");
    app.enter(path.to_str().unwrap());
    app.wait_for_text("Saved figure.svg");
    assert!(read_as_one_line(&app, "figure.svg").contains(">A &amp; B</text>"));
}

#[test]
fn version_1_of_the_recent_files_is_listed() {
    let mut app =
        TestApp::with_files(&[("recent.toml", include_bytes!("../../stored/recent-1.toml"))]);
    app.click_each("my-games hub/2");
    assert_eq!(
        ["recent/0", "recent/1"].map(|id| app.text_of(id).unwrap()),
        ["花月.sgf", "Old Lines.lib"]
    );
}

#[test]
fn practice_counts_a_move_marked_as_bad_as_a_miss_and_shows_its_comment() {
    let mut app = opened("a.sgf", "(;SZ[15](;B[hh]BM[2]C[Never here])(;B[aa]))");
    app.keys("Home");
    app.click("practise");
    app.play("h8");
    app.assert_shows("The library marks H8 as bad.");
    app.assert_shows("Never here");
    assert_eq!(app.text_of("practice-score").unwrap(), "Right: 0 · Missed: 1");
    assert_eq!(app.game().stone_count(), 0);
}

#[test]
fn practice_does_not_judge_a_move_where_the_library_has_only_a_bad_one() {
    let mut app = opened("a.sgf", "(;SZ[15];B[hh]BM[2]C[Never here])");
    app.keys("Home");
    app.click("practise");
    app.play("a1");
    app.assert_shows("It only warns against H8 here.");
    app.assert_shows("Never here");
    assert_eq!(app.text_of("practice-status").unwrap(), "Out of the library");
}

#[test]
fn a_merge_says_what_it_has_left_out() {
    let mut app = opened("a.sgf", "(;B[hh])");
    let other = app.path("other.sgf");
    fs::write(&other, "(;PB[Ann];B[hh];W[ii])").unwrap();
    app.click_each("tab-edit merge");
    app.enter(other.to_str().unwrap());
    app.wait_for_text("which the merge has left out");
    app.assert_shows("the players' names");
}

#[test]
fn choosing_an_outside_analyst_leaves_the_next_games_opponent_alone() {
    let mut app = opened("a.txt", "h8 g8 i8 a3 j8 a5 k8 a7");
    app.click("analyst");
    app.enter(env!("CARGO_BIN_EXE_pbrain-wuzi"));
    app.click("analyse");
    app.wait_for_element("opinion");
    assert_eq!(app.text_of("opinion").unwrap(), "L8");
    app.flush();
    let settings: toml::Table =
        fs::read_to_string(app.path("settings.toml")).unwrap().parse().unwrap();
    assert_eq!(settings["analyst"].as_str(), Some(env!("CARGO_BIN_EXE_pbrain-wuzi")));
    assert_eq!(settings["game"]["opponent"].as_str(), Some("computer"));
    assert!(settings["game"].get("engine").is_none());
}

#[test]
fn the_figures_of_a_position_are_of_its_rule_until_any_is_asked_for() {
    let mut app = opened("a.sgf", "(;RU[renju];B[hh])");
    let path = app.path("games.sgf");
    fs::write(&path, "(;RU[renju];B[hh];W[hg])(;RU[standard];B[hh];W[hg])").unwrap();
    app.click("tab-games");
    app.wait_for_text("renju.net");
    app.click_each("imports import-file");
    app.enter(path.to_str().unwrap());
    app.wait_for_text("Added 2 games.");
    app.keys("Escape");
    app.wait_for_text("1 game reaches this position · Renju");
    app.click("any-rule");
    app.wait_for_text("2 games reach this position");
}

#[test]
fn the_points_that_are_left_out_hold_for_each_search_for_a_win() {
    let mut app = opened("a.txt", "h8 a1 i8 a3 j8 o1");
    app.click("without-points");
    app.play("g8");
    app.click("find-vcf");
    app.wait_for_text("Black wins in 2 by VCF");
    app.play("k8");
    app.click("find-vcf");
    app.wait_for_text("Black has no VCF that begins on the points allowed.");
    app.keys("ArrowRight");
    assert_eq!(app.game().moves()[6].point, Some(app.point("k8")));
}
