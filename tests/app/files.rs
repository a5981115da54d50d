//! Opening, replaying and saving records, and setting up a position.

use std::fs;

use wuzi_record::Reader;
use wuzi_rules::Color;

use crate::table::{BLACK_WINS, Table};

const TWO_GAMES: &str = "(;GM[4]SZ[15]PB[Ann]PW[李明];B[hh]C[The centre.];W[ig](;B[gg];W[ii])(;B[aa]C[角]))(;GM[4]SZ[9];B[ee])";

fn replaying() -> Table {
    let mut table = Table::with_files(&[("两 局.sgf", TWO_GAMES.as_bytes())]);
    let file = table.path("两 局.sgf");
    table.drop_file(&file);
    table.wait_for("2 games");
    table.click("game/0");
    table.wait_for("Move 4 of 4");
    table
}

fn save_as(table: &mut Table, name: &str) {
    let path = table.path(name);
    table.keys("ControlLeft+s");
    table.enter(path.to_str().unwrap());
}

#[test]
fn a_replay_steps_jumps_and_walks_variations_and_games() {
    let mut table = replaying();
    table.shows("李明");
    table.click("move/1");
    assert_eq!(table.text_of("comment-text").unwrap(), "The centre.");
    table.keys("ArrowRight ArrowRight ArrowDown");
    table.shows("Variation 2 of 2");
    assert_eq!(table.text_of("comment-text").unwrap(), "角");
    assert_eq!(table.game().stone(table.point("a15")), Some(Color::Black));
    table.click("main-line");
    table.keys("End");
    table.click("numbers");
    assert_eq!(
        table.board_texts().iter().filter(|text| *text == "4").count(),
        2,
        "a row and a move"
    );
    table.click("game-after");
    assert_eq!((table.cell_count(), table.stone_sprites().len()), (81, 1));
}

#[test]
fn a_move_that_is_tried_is_saved_as_a_variation_with_the_files_other_games() {
    let mut table = replaying();
    table.keys("Home");
    table.play("c3");
    save_as(&mut table, "两 局.sgf");
    table.shows("is there already");
    table.keys("Enter");
    table.wait_for("Saved 两 局.sgf");
    let games = Reader::default().read_file(&table.path("两 局.sgf")).unwrap().games;
    assert_eq!(games.iter().map(|game| game.leaf_count()).collect::<Vec<_>>(), [3, 1]);
    save_as(&mut table, "flat.psq");
    table.wait_for("cannot hold");
    table.shows("variations");
}

#[test]
fn the_times_of_an_opened_file_are_not_dropped_in_silence() {
    let mut table = Table::with_files(&[("timed.sgf", b"(;GM[4];B[hh]BL[290];W[ig]WL[280])")]);
    let file = table.path("timed.sgf");
    table.drop_file(&file);
    table.wait_for_stones(2);
    save_as(&mut table, "flat.txt");
    table.wait_for("clocks and times");
}

#[test]
fn a_move_tried_after_a_resignation_leaves_the_result_alone() {
    let mut table = Table::with_files(&[("won.sgf", b"(;GM[4]RE[W+R];B[hh];W[ig])")]);
    let file = table.path("won.sgf");
    table.drop_file(&file);
    table.wait_for("Black resigned");
    table.play("a1");
    table.click("main-line");
    table.keys("End");
    table.shows("Black resigned");
}

#[test]
fn play_goes_on_from_any_position_against_any_level() {
    let mut table = replaying();
    table.keys("ArrowLeft");
    table.click("play-on");
    table.click("level/club");
    table.keys("Enter");
    table.wait_for_stones(4);
    assert!(table.moves().starts_with("h8 i9 g9 "));
    table.shows("White · Club");
}

#[test]
fn a_position_is_set_up_freely_and_played() {
    let mut table = Table::two_players();
    table.keys("Escape");
    table.click("set-up-position");
    table.click("brush/1");
    table.play("c3 d3 e3 f3 k9 k9");
    table.click("to-move/1");
    table.click("play-on");
    table.keys("Enter");
    table.wait_until(|app| app.is_game_over());
    assert_eq!((table.saved().final_position().setup().len(), table.game().stone_count()), (4, 5));
}

#[test]
fn a_bad_file_names_its_fault_and_leaves_the_game_alone() {
    let mut table = Table::two_players();
    table.play("h8");
    for (name, text, fault) in [
        ("empty.sgf", "", "it is empty"),
        ("cut.sgf", "(;GM[4];B[h", "cut short"),
        ("big.sgf", "(;SZ[99999])", "out of range"),
    ] {
        let file = table.path(name);
        fs::write(&file, text).unwrap();
        table.drop_file(&file);
        table.wait_for(fault);
        table.keys("Escape");
        assert_eq!(table.moves(), "h8");
    }
    let file = table.path("illegal.txt");
    fs::write(&file, "h8 i9 h8 j10").unwrap();
    table.drop_file(&file);
    table.wait_for("move 3, H8, is illegal");
    assert_eq!(table.game().stone_count(), 2);
}

#[test]
fn the_board_is_exported_as_a_picture() {
    let mut table = Table::two_players();
    table.play(BLACK_WINS);
    table.keys("Escape");
    table.click("export-picture");
    table.click("save/png");
    let path = table.path("棋 盘");
    table.enter(path.to_str().unwrap());
    table.wait_for("Saved 棋 盘.png");
    let picture = tiny_skia::Pixmap::load_png(path.with_extension("png")).unwrap();
    // The coordinates take a strip at the left and at the bottom.
    let (x, y) = (picture.width() / 2 + 24, picture.height() / 2 - 24);
    let reds: Vec<u8> = (x - 20..x + 20).map(|x| picture.pixel(x, y).unwrap().red()).collect();
    assert!(
        reds[0] < 80 && reds.contains(&255),
        "H8 is a black stone with a white number: {reds:?}"
    );
}
