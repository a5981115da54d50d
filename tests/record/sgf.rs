//! SGF, with the habits of the programs that write it.

use wuzi::record::*;
use wuzi::rules::{Color, IllegalMove, Point, Rule, Size};

use crate::{game, game_with, illegal, moves, nth, place, point, read, written};

#[test]
fn the_main_line_is_the_first_child_at_each_branch() {
    let record = game("(;GM[1];B[hh](;W[ao](;B[ia])(;B[jj]))(;W[oa]C[other]))");
    assert_eq!((moves(&record).as_str(), record.leaf_count()), ("H8 A1 I15", 3));
    let other = record.children(nth(&record, 1)).nth(1).unwrap();
    assert_eq!(record.node(other).notes().comment, "other");
}

#[test]
fn odd_layouts_give_the_same_game() {
    let clean = game("(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])");
    for text in [
        "(;GM[5]B[hh]W[ig]B[jf])",
        "From: a friend (by mail)\n( ;5A[gg][hh]SW[NO];B[hh];W[ig];B[jf];)---",
        "(;QPR[hh,ig];B[jf])",
        "(;QPR[hh]QSLW[ig];B[jf])",
        "(;SiZe[15];Black[hh];White[ig];Black[jf])",
        "(;sz[ 15 ];b [hh];w[IG];b[ jf ])",
        "(;;B[hh](;W[ig](B[jf])))",
    ] {
        assert_eq!(game(text), clean, "{text}");
    }
}

#[test]
fn tt_is_a_pass_up_to_19_and_a_corner_on_20() {
    assert_eq!(moves(&game("(;SZ[19];B[tt];W[];B[aa])")), "pass pass A19");
    assert_eq!(moves(&game("(;SZ[20];B[tt];W[])")), "T1 pass");
    assert_eq!(moves(&game("(;SZ[52:30];B[ZD])")), "AZ1");
}

#[test]
fn set_up_stones_come_singly_or_in_rectangles() {
    let end = game("(;AB[aa:cb]AW[hh][ig]SZ[15]PL[W];AE[bb]AW[aa])").final_position();
    let count = |side| end.stones().filter(|stone| stone.1 == side).count();
    assert_eq!((count(Color::Black), count(Color::White), end.to_move()), (4, 3, Color::White));
    assert_eq!(end.stone(Point::new(1, 1)), None);
}

#[test]
fn a_variation_does_not_see_its_siblings_stones() {
    let record = game("(;B[hh](;AE[hh]AB[aa];W[hh];B[bb])(;W[aa];B[bb])(;W[bb]))");
    assert_eq!(record.leaf_count(), 3);
}

#[test]
fn repeated_labels_and_marks_keep_their_order() {
    let record = game(r"(;B[hh]LB[ih:b]LB[ig:a\:1][gg:花]TR[hh])");
    let expected = [("I8", "b"), ("I9", "a:1"), ("G9", "花"), ("H8", "△")];
    let expected = expected.map(|(name, label)| (point(name), label.to_owned()));
    assert_eq!(record.node(nth(&record, 1)).notes().labels, expected);
}

#[test]
fn the_files_rule_comes_before_the_default() {
    let defaults = Defaults { rule: Some(Rule::CaroOverline), size: Size::new(9, 9).ok() };
    for (root, rule) in [
        ("RU[0]", Rule::Freestyle),
        ("RU[1]", Rule::Standard),
        ("RU[4]", Rule::Renju),
        ("RU[Soosyrv-8]", Rule::Renju),
        ("RU[Gomoku Swap2]", Rule::Standard),
        ("RU[Caro]", Rule::Caro),
        ("RU[Gomoku]", Rule::CaroOverline),
        ("GN[A-B : RIF rule]", Rule::CaroOverline),
    ] {
        let rules = game_with(format!("(;{root})"), defaults).rules();
        assert_eq!((rules.rule(), rules.size().width()), (rule, 9), "{root}");
    }
    assert_eq!(game("(;GN[A-B : RIF rule])").rules().rule(), Rule::Renju);
    assert_eq!(game("(;GN[Griffin: standard time])").rules().rule(), Rule::Freestyle);
    let unknown = Warning::UnknownRule { name: "Pente".into(), used: Rule::Freestyle };
    assert_eq!(read("(;RU[Pente])").unwrap().warnings, [unknown]);
}

#[test]
fn a_result_is_kept_unless_the_board_shows_it() {
    let ending =
        |text: &str| game(format!("(;RE[{text}])")).info.ending.map(|e| (e.winner, e.reason));
    assert_eq!(ending("W+Resign"), Some((Some(Color::White), EndingReason::Resignation)));
    assert_eq!(ending("B+T"), Some((Some(Color::Black), EndingReason::Time)));
    assert_eq!(ending("B+1"), Some((Some(Color::Black), EndingReason::Unstated)));
    assert_eq!(ending("B+Draw"), Some((None, EndingReason::Unstated)));
    assert_eq!(ending("Void"), None);

    let (text, _) = written(&game("h8 a1 i8 a2 j8 a3 k8 a4 l8"), Format::Sgf);
    assert!(text.contains("RE[B+]"), "{text}");
    assert_eq!(game(text).info.ending, None);
}

#[test]
fn a_gbk_byte_that_looks_like_a_bracket_is_text() {
    let comment = "黑棋先行，白棋防守。这里是一個誤解，慮事不周就会输掉这盘棋。淺";
    let text = format!("(;CA[UTF-8]C[{comment}];B[hh])");
    let (bytes, ..) = encoding_rs::GBK.encode(&text);
    assert!(bytes.windows(2).any(|pair| pair[0] > 0x80 && b"]\\".contains(&pair[1])));
    let record = game(bytes);
    assert_eq!(record.node(NodeId::ROOT).notes().comment, comment);
    assert_eq!(moves(&record), "H8");
}

#[test]
fn an_illegal_move_ends_its_own_line_only() {
    let opened = read("(;B[hh](;W[hh];B[aa])(;W[ii];B[zz];W[aa])(;W[jj]))").unwrap();
    let [first, second] = &opened.warnings[..] else { panic!("{:?}", opened.warnings) };
    assert_eq!(*first, illegal(2, "H8", IllegalMove::Occupied));
    assert!(matches!(second, Warning::IllegalMove { number: 3, in_variation: true, .. }));
    assert_eq!((moves(&opened.games[0]).as_str(), opened.games[0].leaf_count()), ("H8", 3));
}

#[test]
fn what_is_left_out_is_pointed_at() {
    assert_eq!(read("(;B[hh]);W[ii])").unwrap().warnings, [Warning::Skipped(place(1, 9))]);
    assert_eq!(read("(;\nAB[hh][zz])").unwrap().warnings, [Warning::Skipped(place(2, 8))]);
    let error = read("(;B[hh]\n;W[i9])").unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 4: unexpected \"i9\"");
}

#[test]
fn several_games_are_read_and_written() {
    let games = read("(;SZ[9];B[aa])\n\n(;PB[Ann];B[hh])").unwrap().games;
    assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), ["A9", "H8"]);
    assert_eq!(read(write(&games, Format::Sgf).unwrap().bytes).unwrap().games, games);
    assert_eq!(write(&games, Format::Wuzi).unwrap().losses, [Loss::Games]);
}

#[test]
fn a_level_with_no_name_is_named_after_itself() {
    let mut record = game("h8");
    record.info.players.white.controller = Controller::Level("master".into());
    for format in [Format::Sgf, Format::Psq] {
        assert_eq!(game(written(&record, format).0).info.players.white.name, "Wuzi Master");
    }
}

#[test]
fn a_board_past_52_is_refused() {
    let size = Size::new(15, 53).unwrap();
    let record = game_with("a1", Defaults { size: Some(size), rule: None });
    assert!(
        matches!(write(&[record], Format::Sgf), Err(WriteError::BoardTooLarge(s)) if s == size)
    );
}
