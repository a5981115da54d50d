//! Move text.

use wuzi::record::*;
use wuzi::rules::{Color, IllegalMove, Rule, Size};

use crate::{game, game_with, illegal, moves, read, written};

#[test]
fn any_case_spacing_and_numbering_gives_the_same_game() {
    let clean = game("h8i9j10a1");
    assert_eq!(moves(&clean), "H8 I9 J10 A1");
    for text in [
        "H8 I9 J10 A1",
        "1. H8 I9 2. J10 A1",
        "1.h8 2.i9 3.j10 4.a1.",
        "1.h8i92.j10a1",
        "1 h8 i9\n2 j10 a1 *",
        "1) h8-i9 2) j10-a1",
        " h 8,\ti9;\r\n\r\nj10 ,a1\u{a0}",
        "１．Ｈ８　ｉ９，ｊ１０、ａ１。",
        "# last night\n\"h8\",\"i9\",\"j10\",\"a1\"",
    ] {
        assert_eq!(game(text), clean, "{text}");
    }
}

#[test]
fn playoks_choices_are_not_stones() {
    let record = game(
        "[Event \"?\"]\n[Black \"ann\"]\n[White \"bob\"]\n[Time \"10:00:00\"]\n[GameType \"61,19\"]\n\n\
         1. j10 k11 2. s19 white 3. -- a1 4. b2 0-1\n",
    );
    assert_eq!(moves(&record), "J10 K11 S19 A1 B2");
    assert_eq!(record.main_moves().last().unwrap().color, Color::Black);
    assert_eq!(record.rules().size(), Size::new(19, 19).unwrap());
}

#[test]
fn playoks_names_and_result_follow_the_seats_through_a_swap() {
    for (moves, ann) in [
        ("h8 i9 j10 white a1", Color::Black),
        ("h8 i9 j10 black a1", Color::White),
        ("h8 i9 j10 a1 b2 black -- c3", Color::Black),
        ("h8 i9 j10 a1 b2 white c3", Color::White),
    ] {
        let info = game(format!("[Black \"ann\"] [White \"bob\"] {moves} 1-0")).info;
        assert_eq!(info.players[ann].name, "ann", "{moves}");
        assert_eq!(info.ending.unwrap().winner, Some(ann), "{moves}");
    }
}

#[test]
fn a_full_stop_after_a_row_does_not_make_it_a_move_number() {
    assert_eq!(moves(&game("1. h8 i12.\n2. j9")), "H8 I12 J9");
}

#[test]
fn rows_count_from_the_bottom_of_the_board_that_is_given() {
    let opened = read("b10 q5 f9").unwrap();
    assert_eq!(opened.warnings, [illegal(2, "Q5", IllegalMove::OffBoard)]);
    assert_eq!(moves(&opened.games[0]), "B10");
    let large = Defaults { size: Size::new(100, 100).ok(), rule: Some(Rule::Standard) };
    let record = game_with("b10q5cv100", large);
    let points: Vec<[u8; 2]> = record.main_moves().map(|m| m.point.unwrap().into()).collect();
    assert_eq!(points, [[1, 90], [16, 95], [99, 0]]);
    assert_eq!(
        written(&record, Format::Text),
        ("b10 q5 cv100\n".into(), vec![Loss::Size, Loss::Rule])
    );
}

#[test]
fn a_move_after_the_win_is_named() {
    let opened = read("h8a1i8a2j8a3k8a4l8a5").unwrap();
    assert_eq!(opened.warnings, [illegal(10, "A5", IllegalMove::GameOver)]);
    assert_eq!(opened.games[0].result().unwrap().winner, Some(Color::Black));
}

#[test]
fn what_is_not_a_move_is_not_guessed_at() {
    let error = |text| read(text).unwrap_err().to_string();
    assert_eq!(error("h8 i9\nj10 oops"), "line 2, column 5: unexpected \"oops\"");
    assert_eq!(error("h8 19 j10"), "line 1, column 4: unexpected \"19 j10\"");
    assert_eq!(error("h8 (i9) j10"), "line 1, column 4: unexpected \"(i9) j10\"");
    assert!(matches!(read("h8 i9 j"), Err(ReadError::Truncated(_))));
}

#[test]
fn passes_keep_the_colours_right() {
    let (text, _) = written(&game("(;W[hh];W[ii];B[];W[jj])"), Format::Text);
    assert_eq!(text, "pass h8 pass i7 pass j6\n");
    assert!(game(text).final_position().stones().all(|stone| stone.1 == Color::White));
}

#[test]
fn names_and_comments_keep_their_own_punctuation() {
    let record = game("[Event \"The “Big” Cup\"]\n[Black “李，明”]\n１。Ｈ８｛好，棒。｝ i9");
    assert_eq!((record.info.title.as_str(), moves(&record).as_str()), ("The “Big” Cup", "H8 I9"));
    assert_eq!(record.info.players.black.name, "李，明");
    assert_eq!(record.node(crate::nth(&record, 1)).notes().comment, "好，棒。");
}

#[test]
fn a_rule_that_is_not_known_is_named() {
    let unknown = Warning::UnknownRule { name: "xyz".into(), used: Rule::Freestyle };
    assert_eq!(read("[Rule \"xyz\"] h8").unwrap().warnings, [unknown]);
}
