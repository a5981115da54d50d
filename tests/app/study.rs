//! The study: editing, transpositions, analysis, the collection, practice and diagrams.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::table::Table;

const LIBRARY: &str = include_str!("library.sgf");
const GAMES: &str = include_str!("collection.sgf");

fn opened(name: &str, text: &str) -> Table {
    let mut table = Table::with_files(&[(name, text.as_bytes())]);
    let file = table.path(name);
    table.drop_file(&file);
    table.wait_until(|app| app.screen() == "Board");
    if table.rect("open-study").is_some() {
        table.click("open-study");
    }
    table.work();
    table.frames(2);
    table
}

fn file(table: &Table, name: &str) -> String {
    fs::read_to_string(table.path(name)).unwrap().replace('\n', "")
}

fn clicks(table: &mut Table, ids: &str) {
    ids.split(' ').for_each(|id| table.click(id));
}

fn import(table: &mut Table) {
    let path = table.path("games.sgf");
    fs::write(&path, GAMES).unwrap();
    table.click("import-file");
    table.enter(path.to_str().unwrap());
    table.wait_for("Added 3 games. Skipped: 1.");
}

#[test]
fn a_game_is_annotated_and_saved_in_its_own_file_without_a_question() {
    let mut table = opened("a.sgf", "(;RU[freestyle]PB[Ann];B[hh];W[ig](;B[aa]C[Old])(;B[jh]))");
    table.keys("Delete ArrowRight");
    table.click("comment");
    table.enter("Better [so]");
    clicks(&mut table, "tab-marks tool-letter");
    table.play("c3 d4 c3 e5");
    table.click("mark-tr");
    table.play("h8");
    clicks(&mut table, "tab-edit details detail-white");
    table.enter("李明");
    table.keys("Escape");
    assert!(table.rect("not-saved").is_some());
    table.keys("ControlLeft+s");
    table.wait_for("Saved a.sgf");
    assert!(table.rect("not-saved").is_none());
    assert!(
        file(&table, "a.sgf")
            .ends_with(r"PW[李明];B[hh];W[ig];B[jh]LB[dl:B][ek:A]TR[hh]C[Better [so\]])")
    );
    (0..8).for_each(|_| table.keys("ControlLeft+z"));
    assert_eq!(table.text_of("comment-text").unwrap(), "Old");
    assert!(table.rect("not-saved").is_some());
}

#[test]
fn saving_asks_first_if_another_program_has_changed_the_file() {
    let mut table = opened("a.sgf", "(;B[hh])");
    table.play("c3");
    fs::write(table.path("a.sgf"), "(;B[hh]C[From elsewhere])").unwrap();
    table.click("save");
    table.wait_for("would lose");
}

#[test]
fn a_long_comment_is_added_to_and_closing_the_window_does_not_drop_it() {
    let mut table = opened("a.sgf", &format!("(;B[hh]C[{}])", "word ".repeat(600)));
    table.click("comment");
    table.keys("x");
    table.queue(WindowCloseRequested { window: Entity::PLACEHOLDER });
    table.frames(2);
    table.keys("Enter");
    table.wait_for("Saved a.sgf");
    assert!(file(&table, "a.sgf").to_lowercase().contains(&format!("{}x", "word ".repeat(600))));
}

#[test]
fn unsaved_work_outlasts_a_kill_until_it_is_saved_or_discarded() {
    let mut table = opened("a.sgf", "(;B[hh])");
    table.play("c3 d4");
    for answer in ["later", "restore", "restore"] {
        table = table.reopened();
        table.wait_for("before your changes to a.sgf were saved");
        table.click(answer);
    }
    table.keys("ControlLeft+z");
    assert_eq!(table.game().stone_count(), 2);
    table.click("save");
    table.wait_for("Saved a.sgf");
    assert!(file(&table, "a.sgf").ends_with(";B[hh];W[cm])"));
    assert_eq!(fs::read_dir(table.path("drafts")).unwrap().count(), 0);
    table.play("e5");
    clicks(&mut table, "back discard");
    assert_eq!(fs::read_dir(table.path("drafts")).unwrap().count(), 0);
}

#[test]
fn a_comment_that_is_still_being_written_outlasts_a_kill() {
    let mut table = opened("a.sgf", "(;B[hh])");
    table.click("comment");
    table.keys("o k");
    table = table.reopened();
    table.wait_for("before your changes to a.sgf were saved");
    table.click("restore");
    assert_eq!(table.text_of("comment-text").unwrap().to_lowercase(), "ok");
}

#[test]
fn a_library_opens_at_its_root_and_shows_a_mirrored_position() {
    let mut table = opened("lines.sgf", LIBRARY);
    assert_eq!(table.game().stone_count(), 0);
    table.play("h8 h9 g9");
    assert_eq!(
        table.text_of("other-comments").unwrap(),
        "Black is better. F10 is the usual answer."
    );
    assert!(table.board_texts().contains(&"a".to_owned()) && table.rect("not-saved").is_none());
    table.keys("ArrowRight");
    assert_eq!(table.game().moves()[3].point, Some(table.point("f10")));
    assert!(table.rect("not-saved").is_none());
    table.keys("Home");
    table.play("h8 h9");
    table.click("tree/0/4");
    assert_eq!(table.game().moves()[3].point, Some(table.point("j10")));
    clicks(&mut table, "back my-games hub/2 recent/0");
    table.wait_for("lines.sgf");
}

#[test]
fn the_board_turns_and_flips_under_the_pointer_and_the_keys() {
    let mut table = opened("a.sgf", "(;B[hh])");
    let [h9, i8, g8] = ["h9", "i8", "g8"].map(|name| table.point(name));
    let places = [i8, g8].map(|point| table.drawn_at(point));
    for (button, place) in ["turn-board", "flip-board"].into_iter().zip(places) {
        table.click(button);
        assert_eq!(table.drawn_at(h9), place);
    }
    table.drag(places[1], places[1]);
    assert_eq!(table.game().moves()[1].point, Some(h9));
    table.keys("d z");
    assert_eq!(table.game().moves()[2].point, Some(table.point("h7")));
}

#[test]
fn analysis_has_as_many_lines_as_are_asked_for_and_leaves_the_labels_in_sight() {
    let mut table = opened("a.sgf", "(;RU[freestyle];B[hh];W[hg];B[ig]LB[jf:Q])");
    clicks(&mut table, "more-lines analyse");
    table.wait_until(|app| app.rect("candidate/3").is_some());
    table.click("only-points");
    table.play("j10 a1");
    table.wait_until(|app| app.rect("candidate/1").is_some() && app.rect("candidate/2").is_none());
    assert_eq!(table.text_of("candidate/0").unwrap(), "J10");
    assert!(
        table.text_of("effort").unwrap().starts_with("Depth ")
            && table.board_texts().contains(&"Q".to_owned())
    );
    table.click("analyse");
    assert!(table.rect("candidate/0").is_some() && table.falls_asleep());
}

#[test]
fn a_win_that_is_found_joins_the_tree_and_a_threat_gets_its_defences() {
    let mut table = opened("a.txt", "h8 a1 i8 a3 j8 o1");
    table.click("find-vcf");
    table.wait_for("Black wins in 2 by VCF");
    table.keys("End");
    assert_eq!((table.game().stone_count(), table.game().outcome().is_some()), (9, true));
    table.keys("ControlLeft+z ArrowLeft");
    table.click("defences");
    table.wait_for("Each of these stops it");
    let finding = table.text_of("finding").unwrap();
    assert!(finding.ends_with(": G8 K8.") || finding.ends_with(": K8 G8."), "{finding}");
}

#[test]
fn the_collection_is_imported_searched_and_removed() {
    let mut table = Table::start();
    clicks(&mut table, "my-games hub/1");
    table.wait_for("renju.net");
    table.click("imports");
    import(&mut table);
    table.shows("Game 4 (Bad – Game) is skipped");
    table.keys("Escape");
    table.wait_for("3 games");
    table.click("filter-date");
    table.enter("2023..2024");
    table.click("filter-opening");
    table.enter("d4");
    table.wait_for("1 game");
    table.click("game/0");
    table.wait_for_stones(4);
    table.keys("Backspace");
    table.click("imports");
    table.wait_until(|app| app.rect("remove/0").is_some());
    clicks(&mut table, "remove/0 remove");
    table.wait_for("Removed 3 games.");
}

#[test]
fn a_players_repertoire_is_shown_for_the_position_and_a_game_opens_there() {
    let mut table = opened("a.txt", "h8 h9 g9");
    table.click("tab-games");
    table.wait_for("renju.net");
    table.click("imports");
    import(&mut table);
    table.keys("Escape");
    table.wait_for("2 games reach this position");
    table.click("filter-player");
    table.enter("tamm");
    table.click("as-white");
    table.wait_for("1 game reaches this position");
    assert_eq!(table.text_of("played/0").unwrap(), "F10");
    let g9 = table.point("g9");
    let place = table.drawn_at(g9);
    table.click("game/0");
    table.wait_for("Ann Smith against");
    let third = table.game().moves().last().unwrap().point.unwrap();
    assert_eq!((table.game().stone_count(), table.drawn_at(third)), (3, place));
    table.keys("Backspace");
    table.shows("a.txt");
}

#[test]
fn ones_own_game_is_studied_as_a_copy_and_is_in_the_collection() {
    let mut table = Table::two_players();
    table.play(crate::table::BLACK_WINS);
    table.keys("Escape");
    clicks(&mut table, "replay open-study tab-games");
    table.wait_for("No game reaches this position");
    table.click("only-mine");
    table.wait_for("1 game reaches this position");
    table.keys("Delete Backspace");
    table.click("discard");
    assert_eq!((table.game().stone_count(), table.saved().main_moves().count()), (9, 9));
}

#[test]
fn practice_plays_the_librarys_lines_and_says_when_they_are_left() {
    let mut table = opened("lines.sgf", LIBRARY);
    table.click("practise");
    table.play("a1");
    table.shows("The library does not have A1 here.");
    table.play("h8");
    table.skip(Duration::from_secs(1));
    table.wait_for_stones(2);
    assert_eq!(table.text_of("practice-score").unwrap(), "Right: 0 · Missed: 1");
    table.keys("Escape");
    assert!(table.game().stone_count() == 0 && table.rect("not-saved").is_none());
}

#[test]
fn a_diagram_is_saved_as_its_extension_says() {
    let mut table = opened("a.txt", "h8 h9 i9");
    clicks(&mut table, "picture style/1 crop/1 picture-caption");
    table.enter("A & B");
    table.click("save/png");
    let path = table.path("figure.svg");
    table.enter(path.to_str().unwrap());
    table.wait_for("Saved figure.svg");
    assert!(file(&table, "figure.svg").contains(">A &amp; B</text>"));
}

#[test]
fn version_1_of_the_recent_files_is_listed() {
    let mut table =
        Table::with_files(&[("recent.toml", include_bytes!("../stored/recent-1.toml"))]);
    clicks(&mut table, "my-games hub/2");
    assert_eq!(
        ["recent/0", "recent/1"].map(|id| table.text_of(id).unwrap()),
        ["花月.sgf", "Old Lines.lib"]
    );
}

#[test]
fn practice_counts_a_move_marked_as_bad_as_a_miss_and_shows_its_comment() {
    let mut table = opened("a.sgf", "(;SZ[15](;B[hh]BM[2]C[Never here])(;B[aa]))");
    table.keys("Home");
    table.click("practise");
    table.play("h8");
    table.shows("The library marks H8 as bad.");
    table.shows("Never here");
    assert_eq!(table.text_of("practice-score").unwrap(), "Right: 0 · Missed: 1");
    assert_eq!(table.game().stone_count(), 0);
}

#[test]
fn practice_does_not_judge_a_move_where_the_library_has_only_a_bad_one() {
    let mut table = opened("a.sgf", "(;SZ[15];B[hh]BM[2]C[Never here])");
    table.keys("Home");
    table.click("practise");
    table.play("a1");
    table.shows("It only warns against H8 here.");
    table.shows("Never here");
    assert_eq!(table.text_of("practice-status").unwrap(), "Out of the library");
}

#[test]
fn a_merge_says_what_it_has_left_out() {
    let mut table = opened("a.sgf", "(;B[hh])");
    let other = table.path("other.sgf");
    fs::write(&other, "(;PB[Ann];B[hh];W[ii])").unwrap();
    clicks(&mut table, "tab-edit merge");
    table.enter(other.to_str().unwrap());
    table.wait_for("which the merge has left out");
    table.shows("the players' names");
}

#[test]
fn choosing_an_outside_analyst_leaves_the_next_games_opponent_alone() {
    let mut table = opened("a.txt", "h8 g8 i8 a3 j8 a5 k8 a7");
    table.click("analyst");
    table.enter(env!("CARGO_BIN_EXE_pbrain-wuzi"));
    table.click("analyse");
    table.wait_until(|app| app.rect("opinion").is_some());
    assert_eq!(table.text_of("opinion").unwrap(), "L8");
    table.flush();
    let settings: toml::Table =
        fs::read_to_string(table.path("settings.toml")).unwrap().parse().unwrap();
    assert_eq!(settings["analyst"].as_str(), Some(env!("CARGO_BIN_EXE_pbrain-wuzi")));
    assert_eq!(settings["game"]["opponent"].as_str(), Some("computer"));
    assert!(settings["game"].get("engine").is_none());
}

#[test]
fn the_figures_of_a_position_are_of_its_rule_until_any_is_asked_for() {
    let mut table = opened("a.sgf", "(;RU[renju];B[hh])");
    let path = table.path("games.sgf");
    fs::write(&path, "(;RU[renju];B[hh];W[hg])(;RU[standard];B[hh];W[hg])").unwrap();
    table.click("tab-games");
    table.wait_for("renju.net");
    clicks(&mut table, "imports import-file");
    table.enter(path.to_str().unwrap());
    table.wait_for("Added 2 games.");
    table.keys("Escape");
    table.wait_for("1 game reaches this position · Renju");
    table.click("any-rule");
    table.wait_for("2 games reach this position");
}

#[test]
fn the_points_that_are_left_out_hold_for_each_search_for_a_win() {
    let mut table = opened("a.txt", "h8 a1 i8 a3 j8 o1");
    table.click("without-points");
    table.play("g8");
    table.click("find-vcf");
    table.wait_for("Black wins in 2 by VCF");
    table.play("k8");
    table.click("find-vcf");
    table.wait_for("Black has no VCF that begins on the points allowed.");
    table.keys("ArrowRight");
    assert_eq!(table.game().moves()[6].point, Some(table.point("k8")));
}
