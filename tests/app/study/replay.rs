//! Opening, replaying and saving records, and setting up a position.

use std::fs;

use wuzi_record::Reader;
use wuzi_rules::Color;

use crate::support::{BLACK_WINS, TestApp};

const TWO_GAMES: &str = "(;GM[4]SZ[15]PB[Ann]PW[李明];B[hh]C[The centre.];W[ig](;B[gg];W[ii])(;B[aa]C[角]))(;GM[4]SZ[9];B[ee])";

/// Starts an app that replays the first of [`TWO_GAMES`], at its last move.
fn replaying() -> TestApp {
    let mut app = TestApp::with_files(&[("两 局.sgf", TWO_GAMES.as_bytes())]);
    let file = app.path("两 局.sgf");
    app.drop_file(&file);
    app.wait_for_text("2 games");
    app.click("game/0");
    app.wait_for_text("Move 4 of 4");
    app
}

fn save_as(app: &mut TestApp, name: &str) {
    let path = app.path(name);
    app.keys("ControlLeft+s");
    app.enter(path.to_str().unwrap());
}

#[test]
fn a_replay_steps_jumps_and_walks_variations_and_games() {
    let mut app = replaying();
    app.assert_shows("李明");
    app.click("move/1");
    assert_eq!(app.text_of("comment-text").unwrap(), "The centre.");
    app.keys("ArrowRight ArrowRight ArrowDown");
    app.assert_shows("Variation 2 of 2");
    assert_eq!(app.text_of("comment-text").unwrap(), "角");
    assert_eq!(app.game().stone(app.point("a15")), Some(Color::Black));
    app.click("main-line");
    app.keys("End");
    app.click("numbers");
    assert_eq!(app.board_texts().iter().filter(|text| *text == "4").count(), 2, "a row and a move");
    app.click("game-after");
    assert_eq!((app.cell_count(), app.stone_sprites().len()), (81, 1));
}

#[test]
fn a_move_that_is_tried_is_saved_as_a_variation_with_the_files_other_games() {
    let mut app = replaying();
    app.keys("Home");
    app.play("c3");
    save_as(&mut app, "两 局.sgf");
    app.assert_shows("is there already");
    app.keys("Enter");
    app.wait_for_text("Saved 两 局.sgf");
    let games = Reader::default().read_file(&app.path("两 局.sgf")).unwrap().games;
    assert_eq!(games.iter().map(|game| game.leaf_count()).collect::<Vec<_>>(), [3, 1]);
    save_as(&mut app, "flat.psq");
    app.wait_for_text("cannot hold");
    app.assert_shows("variations");
}

#[test]
fn the_times_of_an_opened_file_are_not_dropped_in_silence() {
    let mut app = TestApp::with_files(&[("timed.sgf", b"(;GM[4];B[hh]BL[290];W[ig]WL[280])")]);
    let file = app.path("timed.sgf");
    app.drop_file(&file);
    app.wait_for_stones(2);
    save_as(&mut app, "flat.txt");
    app.wait_for_text("clocks and times");
}

#[test]
fn a_move_tried_after_a_resignation_leaves_the_result_alone() {
    let mut app = TestApp::with_files(&[("won.sgf", b"(;GM[4]RE[W+R];B[hh];W[ig])")]);
    let file = app.path("won.sgf");
    app.drop_file(&file);
    app.wait_for_text("Black resigned");
    app.play("a1");
    app.click("main-line");
    app.keys("End");
    app.assert_shows("Black resigned");
}

#[test]
fn play_goes_on_from_any_position_against_any_level() {
    let mut app = replaying();
    app.keys("ArrowLeft");
    app.click("play-on");
    app.click("level/club");
    app.keys("Enter");
    app.wait_for_stones(4);
    assert!(app.moves().starts_with("h8 i9 g9 "));
    assert_eq!(app.text_of("name/white").unwrap(), "Club");
}

#[test]
fn a_position_is_set_up_freely_and_played() {
    let mut app = TestApp::two_players();
    app.keys("Escape");
    app.click("set-up-position");
    app.click("brush/1");
    app.play("c3 d3 e3 f3 k9 k9");
    app.click("to-move/1");
    app.click("play-on");
    app.keys("Enter");
    app.wait_until(|app| app.is_game_over());
    assert_eq!((app.saved_game().final_position().setup().len(), app.game().stone_count()), (4, 5));
}

#[test]
fn a_bad_file_names_its_fault_and_leaves_the_game_alone() {
    let mut app = TestApp::two_players();
    app.play("h8");
    for (name, text, fault) in [
        ("empty.sgf", "", "it is empty"),
        ("cut.sgf", "(;GM[4];B[h", "cut short"),
        ("big.sgf", "(;SZ[99999])", "out of range"),
    ] {
        let file = app.path(name);
        fs::write(&file, text).unwrap();
        app.drop_file(&file);
        app.wait_for_text(fault);
        app.keys("Escape");
        assert_eq!(app.moves(), "h8");
    }
    let file = app.path("illegal.txt");
    fs::write(&file, "h8 i9 h8 j10").unwrap();
    app.drop_file(&file);
    app.wait_for_text("move 3, H8, is illegal");
    assert_eq!(app.game().stone_count(), 2);
}

#[test]
fn the_board_is_exported_as_a_picture() {
    let mut app = TestApp::two_players();
    app.play(BLACK_WINS);
    app.keys("Escape");
    app.click_each("file-menu export-picture");
    app.click("save/png");
    let path = app.path("棋 盘");
    app.enter(path.to_str().unwrap());
    app.wait_for_text("Saved 棋 盘.png");
    let picture = tiny_skia::Pixmap::load_png(path.with_extension("png")).unwrap();
    // The coordinates take a strip at the left and at the bottom.
    let x = picture.width() / 2 + 24;
    let y = picture.height() / 2 - 24;
    let reds: Vec<u8> = (x - 20..x + 20).map(|x| picture.pixel(x, y).unwrap().red()).collect();
    assert!(
        reds[0] < 80 && reds.contains(&255),
        "H8 is a black stone with a white number: {reds:?}"
    );
}
