//! Move text.

use wuzi_record::*;
use wuzi_rules::{Color, IllegalMoveError, Rule, Size};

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
    let parsed = read("b10 q5 f9").unwrap();
    assert_eq!(parsed.warnings, [illegal(2, "Q5", IllegalMoveError::OffBoard)]);
    assert_eq!(moves(&parsed.games[0]), "B10");
    let large = Defaults { size: Size::new(100, 100).ok(), rule: Some(Rule::Standard) };
    let record = game_with("b10q5cv100", large);
    let points: Vec<[u8; 2]> =
        record.main_moves().map(|played| played.point.unwrap().into()).collect();
    assert_eq!(points, [[1, 90], [16, 95], [99, 0]]);
    assert_eq!(
        written(&record, Format::Text),
        ("b10 q5 cv100\n".into(), vec![Loss::Size, Loss::Rule])
    );
}

#[test]
fn a_move_after_the_win_is_named() {
    let parsed = read("h8a1i8a2j8a3k8a4l8a5").unwrap();
    assert_eq!(parsed.warnings, [illegal(10, "A5", IllegalMoveError::GameOver)]);
    assert_eq!(parsed.games[0].result().unwrap().winner, Some(Color::Black));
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
    assert!(game(text).final_position().stones().all(|(_, color)| color == Color::White));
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

#[test]
fn marks_titles_and_links_are_passed_over() {
    for text in [
        "h8_i9_j10",
        "h8! i9?! j10??",
        "Last night's game\nh8 i9 j10",
        "第一局\n张三 对 李四\n\n1. h8 i9\n2. j10",
        "https://example.org/board/#/h8i9j10",
        "https://example.org/v2/?moves=h8i9j10&lang=en",
        "https://www.playok.com/p/?g=gm+h8+i9+j10#2",
    ] {
        assert_eq!(moves(&game(text)), "H8 I9 J10", "{text}");
    }
    assert_eq!(game("Last night's game\nh8 i9").info.title, "Last night's game");
    assert!(matches!(read("https://example.org/games"), Err(ReadError::Foreign { .. })));
}

#[test]
fn lines_are_games_if_they_make_no_game_together() {
    let games = |text: &str| read(text).unwrap().games.iter().map(moves).collect::<Vec<_>>();
    assert_eq!(games("h8 i9 j8\n\n# next\nh8,h9,i9\n"), ["H8 I9 J8", "H8 H9 I9"]);
    assert_eq!(games("h8 a1 i8 a2 j8 a3 k8 a4 l8\nc3 d4 e3").len(), 2);
    assert_eq!(games("1. h8 i9 2. j8\n1. c3 d4 2. e3").len(), 2);
    assert_eq!(games(&"h8 i9 j8\n".repeat(20_000)).len(), 20_000);
    assert_eq!(read("h8 i9 j8\nc3 d4 e3").unwrap().warnings, [Warning::LinesJoined(2)]);
    assert_eq!(moves(&game("1. h8 i9 2. j8 c3\n3. d4 e3 4. e4")), "H8 I9 J8 C3 D4 E3 E4");
    assert_eq!(
        read("h8 i9\nj8 h8").unwrap().warnings,
        [illegal(4, "H8", IllegalMoveError::Occupied)]
    );
}

#[test]
fn playok_plays_exact_five_and_its_tags_are_kept() {
    let record = game(
        "[Site \"PlayOK\"] [BlackElo \"1500\"] [Time \"10:00\"]\n\
         1. c8 c3 2. d8 white 3. -- d3 4. e8 e3 5. g8 a15 6. h8 o15 7. f8 f3 8. a1 g3",
    );
    assert_eq!((record.rules().rule(), record.main_moves().count()), (Rule::Standard, 14));
    assert_eq!(record.result().unwrap().winner, Some(Color::White));
    let text = written(&record, Format::Sgf).0;
    assert!(
        text.contains("RU[standard swap2]") && text.contains("BR[1500]TAG[Time:10:00]"),
        "{text}"
    );
    assert_eq!(
        game("[Black \"a\"] [Result \"0-1\"] h8").result().unwrap().winner,
        Some(Color::White)
    );
}

#[test]
fn moves_may_be_marked_with_their_colours() {
    for text in [
        "黑1 H8\n白2 B3\n黑3 J10\n白4 A1\n黑5 C2\n白6 D2",
        "第1手 黑 H8 第2手 白 B3 第3手 黑 J10 第4手 白 A1 第5手 黑 C2 第6手 白 D2",
        "1. Black: H8\n2. White: B3\n3. Black: J10\n4. White: A1\n5. Black: C2\n6. White: D2",
        "B h8 W b3 B j10 W a1 B c2 W d2",
        "B1 H8 W2 B3 B3 J10 W4 A1 B5 C2 W6 D2",
    ] {
        assert_eq!(
            written(&game(text), Format::Wuzi),
            written(&game("h8b3j10a1c2d2"), Format::Wuzi)
        );
    }
    assert_eq!(moves(&game("b1 h8 b 3")), "B1 H8 B3");
    assert!(matches!(read("黑 H8 黑 I9"), Err(ReadError::Unexpected { .. })));
}

#[test]
fn moves_may_be_pairs_of_numbers() {
    for text in [
        "7,7 8,6 9,7",
        "(7, 7) (8, 6) (9, 7)",
        "[[7,7],[8,6],[9,7]]",
        "7;7\n8;6\n9;7",
        "8,8 9,7 10,8",
        "7,7, 8,6, 9,7",
        "Last night\n# mine\n1. 7,7 2. 8,6 3. 9,7,",
    ] {
        assert_eq!(moves(&game(text)), "H8 I9 J8", "{text}");
    }
    assert_eq!(crate::winner(&game("7,7 8,6 9,7 0-1")), Some(Color::White));
    assert_eq!(moves(&game("8,8 0,14 1,1")), "I7 A1 B14");
    assert_eq!(read("7,7 8,6 9,7\n7,7 7,6 9,9").unwrap().games.len(), 2);
    assert_eq!(read("3,3 4,4 5,3").unwrap().warnings, [Warning::CountedFromZero]);
}

#[test]
fn the_rule_may_be_in_another_tag() {
    for tags in ["[Game \"Gomoku\"] [Variant \"Renju\"]", "[Game \"Renju\"]", "[Rules \"RIF\"]"] {
        assert_eq!(game(format!("{tags} h8")).rules().rule(), Rule::Renju, "{tags}");
    }
    assert_eq!(game("[Game \"4\"] h8").rules().rule(), Rule::Freestyle);
}
