//! Results: how they are spelt, and what happens when the board says otherwise.

use wuzi_record::*;
use wuzi_rules::Color::{Black, White};

use crate::{game, moves, read, winner, written};

#[test]
fn a_result_is_understood_however_it_is_spelt() {
    let black = ["1:0", "1 - 0", "1–0", "Black wins", "白方认输", "흑승", "Победа чёрных", "B+R"];
    let white = ["0:1", "０：１", "White won on time", "黑负", "백 기권승", "黒投了"];
    let draw = ["½-½", "0.5:0.5", "1/2-1/2", "draw", "和棋", "무승부", "Ничья"];
    for (spellings, expected) in [(&black[..], Some(Black)), (&white, Some(White)), (&draw, None)] {
        for result in spellings {
            for text in [
                format!("(;RE[{result}];B[hh];W[ig])"),
                format!("[Result \"{result}\"]\nh8 i9"),
                format!("h8 i9 {result}\n"),
                format!("{{[C5][甲][乙][{result}][][];B(H,8);W(I,9)}}"),
                format!("{{[C5][甲][乙]{result}[2020-01-01][赛];B(H,8);W(I,9)}}"),
            ] {
                let record = game(&text);
                assert_eq!(
                    (winner(&record), moves(&record).as_str()),
                    (expected, "H8 I9"),
                    "{text}"
                );
            }
        }
    }
    assert_eq!(winner(&game("h8 i9 resign")), Some(White));
}

#[test]
fn a_result_that_the_board_contradicts_is_named_in_every_format() {
    let five = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    let sgf = written(&game(five), Format::Sgf).0.replace("B+", "W+R");
    let ending = r#""info":{"ending":{"winner":"white","reason":"time"}},"nodes""#;
    let contest = "B(H,8);W(A,1);B(I,8);W(A,3);B(J,8);W(A,5);B(K,8);W(A,7);B(L,8)";
    for text in [
        format!("{five} 0-1"),
        format!("[Result \"0-1\"] {five}"),
        written(&read(&sgf).unwrap().games[0], Format::Wuzi).0,
        written(&game(five), Format::Wuzi).0.replace("\"nodes\"", ending),
        sgf,
        format!("<games><game bresult=\"0\"><move>{five}</move></game></games>"),
        format!("<games><game><board>{five}</board><winner>white</winner></game></games>"),
        "Cup=[a,b,-,88119813A815B817C8,,,]".into(),
        format!("{{[C5][甲][乙][后手胜][][];{contest}}}"),
    ] {
        let ParsedFile { games, warnings, .. } = read(&text).unwrap();
        let expected =
            Warning::ResultContradicted { game: 1, stated: Some(White), shown: Some(Black) };
        assert_eq!((winner(&games[0]), warnings), (Some(Black), vec![expected]), "{text}");
    }
    let warning = read(format!("{five} ½-½")).unwrap().warnings[0].to_string();
    assert!(warning.contains("gives a draw, but the board shows a win for Black"), "{warning}");
}

#[test]
fn two_results_that_differ_are_named() {
    let ParsedFile { games, warnings, .. } = read("[Result \"1-0\"] h8 i9 0-1").unwrap();
    assert_eq!((winner(&games[0]), warnings), (Some(White), vec![Warning::TwoResults { game: 1 }]));
}

#[test]
fn each_verb_of_a_result_is_about_its_own_side() {
    let white = ["黑方超时，白胜", "Black timed out, White wins", "黑禁手白胜", "黑认输白胜"];
    let more = ["Black timed out: a win for White", "Winner: White", "White wins by resignation"];
    for result in white.into_iter().chain(more) {
        assert_eq!(winner(&game(format!("(;RE[{result}];B[hh])"))), Some(White), "{result}");
    }
    for result in ["Black withdrawn", "Black wins, White wins"] {
        assert_eq!(game(format!("(;RE[{result}];B[hh])")).info.ending, None, "{result}");
    }
}

#[test]
fn a_remark_after_the_moves_is_no_result() {
    for remark in ["White is winning here", "Black must not close the window", "Black to win"] {
        let ending =
            read(format!("h8 h9 i8\n{remark}")).ok().and_then(|parsed| parsed.games[0].info.ending);
        assert_eq!(ending, None, "{remark}");
    }
}

#[test]
fn only_a_score_goes_by_seat() {
    let swapped = "[GameType \"61,15\"] 1. h8 h9 2. h10 black 3. i9 j9";
    for (result, expected) in [("resign", Black), ("Black wins", Black), ("1-0", White)] {
        assert_eq!(winner(&game(format!("{swapped} {result}"))), Some(expected), "{result}");
    }
    let parsed = read("[Site \"vint.ee\"] [Result \"White wins\"] h8 h9 1-0").unwrap();
    assert_eq!((winner(&parsed.games[0]), parsed.warnings), (Some(White), vec![]));
}
