//! SGF, with the habits of the programs that write it.

use wuzi_record::*;
use wuzi_rules::{Color, IllegalMoveError, Point, Rule, Size};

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
    let count = |side| end.stones().filter(|&(_, color)| color == side).count();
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
    let unknown = Warning::UnknownRule { name: "Japanese".into(), used: Rule::Freestyle };
    assert_eq!(read("(;RU[Japanese])").unwrap().warnings, [unknown]);
}

#[test]
fn a_result_is_kept_unless_the_board_shows_it() {
    let ending = |text: &str| {
        game(format!("(;RE[{text}])")).info.ending.map(|ending| (ending.winner, ending.reason))
    };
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
    let parsed = read("(;B[hh](;W[hh];B[aa])(;W[ii];B[zz];W[aa])(;W[jj]))").unwrap();
    let [first, second] = &parsed.warnings[..] else { panic!("{:?}", parsed.warnings) };
    assert_eq!(*first, illegal(2, "H8", IllegalMoveError::Occupied));
    assert!(matches!(second, Warning::IllegalMove { number: 3, in_variation: true, .. }));
    assert_eq!((moves(&parsed.games[0]).as_str(), parsed.games[0].leaf_count()), ("H8", 3));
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

#[test]
fn every_property_survives_sgf_and_wuzi() {
    let root = "RU[Soosyrv-8] PB[A] BR[5d] GN[g] EV[Cup] PC[a\\]b] DT[2024年4月25日] RE[Void] \
        5A[ii][jj] AP[Other:1] GC[general] C[own] AVERYLONGPRIVATENAME[]";
    let first = "N[name] C[text] TR[hh] SQ[aa] LB[hh:1] AR[aa:bb] BL[50] WL[10]";
    let second = "PB[X] BM[2]";
    let record = game(format!("(;{root};B[hh]{first}(;W[aa])(;W[bb]{second}))"));
    for record in [game(written(&record, Format::Wuzi).0), record.clone()] {
        let (text, losses) = written(&record, Format::Sgf);
        for property in [root, first, second].iter().flat_map(|list| list.split_whitespace()) {
            assert_eq!(text.matches(property).count(), 1, "{property}: {text}");
        }
        assert_eq!(losses, []);
    }
    let losses = written(&record, Format::Psq).1;
    assert!(losses.contains(&Loss::Details) && losses.contains(&Loss::Opening), "{losses:?}");
}

#[test]
fn a_files_own_spelling_goes_once_it_is_out_of_date() {
    let mut record = game("(;GN[old]DT[2001-02]RE[B+2]N[name];B[hh])");
    record.info.title = "new".into();
    record.info.date = "2002-03-04".into();
    record.info.ending = None;
    record.notes_mut(NodeId::ROOT).comment = "edited".into();
    let text = written(&record, Format::Sgf).0;
    assert!(text.contains("GN[new]DT[2002-03-04]C[edited]"), "{text}");
}

#[test]
fn clocks_names_and_results_go_to_the_right_side() {
    let record =
        game("(;PB[Ann];BL[50]WL[10]B[hh](;WL[9]BL[50]W[hg]PW[Bob])(;W[aa]PB[X]PW[Y]RE[B+R]))");
    let left = |n| record.node(nth(&record, n)).notes().time_left.unwrap().as_secs();
    assert_eq!((left(1), left(2), record.info.ending), (50, 9, None));
    assert_eq!(Color::BOTH.map(|color| record.info.players[color].name.as_str()), ["Ann", "Bob"]);

    let black = Some(Color::Black);
    let white = Some(Color::White);
    for (result, winner) in [
        ("白胜", white),
        ("黑中盘胜", black),
        ("黑方超时负", white),
        ("白认输，黑胜", black),
        ("黒勝ち", black),
        ("White wins", white),
        ("和棋", None),
    ] {
        assert_eq!(
            game(format!("(;RE[{result}])")).info.ending.unwrap().winner,
            winner,
            "{result}"
        );
    }
    let resigned = game("(;B[hh];W[ii];B[resign])");
    let ending = Ending { winner: white, reason: EndingReason::Resignation };
    assert_eq!((moves(&resigned).as_str(), resigned.info.ending), ("H8 I7", Some(ending)));
}

#[test]
fn a_small_error_costs_no_more_than_itself() {
    for comment in ["see [1] below", "a [1]; also [2] (c) d", ":] no"] {
        let parsed = read(format!("(;B[hh]C[{comment}];W[ig])")).unwrap();
        let record = &parsed.games[0];
        assert_eq!(record.node(nth(record, 1)).notes().comment, comment);
        assert_eq!(
            (moves(record).as_str(), parsed.warnings),
            ("H8 I9", vec![Warning::Mended(place(1, 10))])
        );
    }
    let parsed = read("(\nSZ[9]PB[Ann];B[aa])").unwrap();
    assert_eq!(
        (moves(&parsed.games[0]).as_str(), parsed.warnings),
        ("A9", vec![Warning::Mended(place(2, 1))])
    );
    let parsed = read("(;B[hh](;W[aa])(;W[bb];B[what](;W[cc]))(;W[dd]))").unwrap();
    assert_eq!(parsed.games, [game("(;B[hh](;W[aa])(;W[bb])(;W[dd]))")]);
    assert_eq!(parsed.warnings, [Warning::Skipped(place(1, 26))]);
}

#[test]
fn the_declared_encoding_settles_short_names() {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1251};
    for (label, encoding, black, white) in [
        ("GB2312", GBK, "李明", "王伟"),
        ("gbk", GBK, "梅凡", "曹冬"),
        ("Shift_JIS", SHIFT_JIS, "中村茂", "鈴木"),
        ("Big5", BIG5, "林書", "陳科"),
        ("windows-1251", WINDOWS_1251, "Олег", "Ян"),
    ] {
        let text = format!("(;CA[{label}]PB[{black}]PW[{white}];B[hh])");
        assert_eq!(game(encoding.encode(&text).0), game(&text), "{label}");
        assert_eq!(game(&text).info.players.black.name, black);
    }
}

#[test]
fn dates_and_labels_are_written_as_the_standard_allows() {
    let mut record = game("h8");
    record.info.date = "2026-12-26 10:30".into();
    let labels = ["a", "b", "△", "□"].map(|text| (point("A15"), text.to_owned()));
    record.notes_mut(NodeId::ROOT).labels = labels.into();
    let text = written(&record, Format::Sgf).0;
    assert!(text.contains("DT[2026-12-26]LB[aa:a b □]TR[aa]GC[Date: 2026-12-26 10:30]"), "{text}");
    assert_eq!(game(&text).info, record.info);
    assert!(written(&game("(;DT[2026-12-26 10:30])"), Format::Sgf).0.contains("DT[2026-12-26]"));
}

#[test]
fn the_declared_encoding_settles_european_names() {
    for (label, name) in [
        ("windows-1250", "Jiří"),
        ("ISO-8859-2", "Michał"),
        ("windows-1257", "Jānis"),
        ("windows-1254", "Doğan"),
    ] {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        let text = format!("(;CA[{label}]PB[{name}];B[hh])");
        assert_eq!(game(encoding.encode(&text).0).info.players.black.name, name);
    }
}
