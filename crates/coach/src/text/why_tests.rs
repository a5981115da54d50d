//! Each kind of error is found on the board, and put into words.

use wuzi_record::{Doubt, Label, MoveReview, NodeId};
use wuzi_rules::{Color, Game, Move, Point, Rule, Rules, Size};
use wuzi_words::{Language, Words};

use super::Coach;
use crate::testing::{game_of, position_of};
use crate::{ReviewedMove, explain};

/// Returns a mistake in a winning game, given the move, the better one and the reply.
fn mistake(before: &Game, moves: &str) -> ReviewedMove {
    let size = before.size();
    let points: Vec<Point> = moves.split(' ').map(|name| size.parse_point(name).unwrap()).collect();
    let played = Move { color: before.to_move(), point: Some(points[0]) };
    let mut review = MoveReview::new(Label::Mistake, 0.4, points[1]);
    review.refutation = points[2..].into();
    ReviewedMove {
        node: NodeId::ROOT,
        depth: 1,
        number: 1,
        played,
        player: played.color,
        why: explain(before, played, &review),
        review,
        chance_before: Some(0.95),
        steps: Vec::new(),
    }
}

/// Returns the kind, the points and the sentence for such a mistake.
fn said(before: &Game, moves: &str, language: Language) -> (&'static str, String, String) {
    let reviewed = mistake(before, moves);
    let comment = Coach::new(&Words::new(language), before.rules()).comment(&reviewed).unwrap();
    let why = reviewed.why.unwrap();
    (why.fault.kind(), before.size().point_names(&why.points), comment)
}

#[test]
fn a_better_move_is_said_to_save_the_game_only_if_it_is_proved_to() {
    let game = position_of("a1 a15 o1", "g8 h8 i8");
    let words = Words::new(Language::En);
    for (doubt, expected) in [
        (None, "would have kept the game alive"),
        (Some(Doubt::Unproved), "is not proved to hold"),
        (Some(Doubt::Lost), "would have held out longer"),
    ] {
        let mut reviewed = mistake(&game, "c3 j8 j8");
        reviewed.chance_before = Some(0.3);
        reviewed.review.turning_point = true;
        reviewed.review.doubt = doubt;
        let comment = Coach::new(&words, game.rules()).comment(&reviewed).unwrap();
        assert!(comment.contains(expected), "{comment}");
        assert_eq!(comment.matches("block").count(), 1, "{comment}");
    }
}

#[test]
fn each_cause_is_named_with_its_stones() {
    for (black, white, moves, fault, points, words) in [
        ("h8 i8", "h9 a1", "j8 i9 k8", "wasted-three", "H8 I8 J8 K8", "simply blocks at K8"),
        (
            "h8 i8",
            "k9 k10",
            "j8 i9 k8",
            "wasted-three",
            "H8 I8 J8 K10 K9 K8",
            "makes an open three",
        ),
        (
            "h8 i8",
            "h10 i10",
            "j10 j8 g8",
            "defended",
            "H10 I10 J10",
            "blocked White's open two in the row, when",
        ),
        ("h8 i8", "h9 a1", "g10 j8 g8", "no-threat", "G10", "J8 makes an open three."),
        (
            "h8 a1",
            "h10 i10",
            "g7 j10 j10",
            "left-two",
            "H10 I10 J10",
            "J10 then makes an open three",
        ),
        ("h8 a1", "h10 i10", "k10 j10 g10", "wrong-block", "H10 I10 K10", "in the wrong place"),
        ("h8 j10", "a1 h9", "g8 j8 k8", "crossing", "H8 J10 J8", "J8, where Black's lines cross"),
        ("h8 a1", "h9 j11", "i7 j9 j9", "crossing", "H9 J11 J9", "J9, where White's lines cross"),
        ("h8", "h9", "c3 i8 i9", "far-away", "C3", "far from the fight"),
        ("h8", "h9", "g10 i8 i9", "built-nothing", "G10", "builds no open line"),
        ("h8", "h9", "g7 i8 i9", "judgement", "", "the coach's judgement"),
    ] {
        let game = position_of(black, white);
        let (kind, shown, comment) = said(&game, moves, Language::En);
        assert_eq!((kind, shown.as_str()), (fault, points), "{moves}: {comment}");
        assert!(comment.contains(words), "{comment}");
        let (_, _, chinese) = said(&game, moves, Language::Zh);
        assert!(!chinese.contains("the"));
    }
}

#[test]
fn blocking_a_closed_three_is_an_error_where_a_quiet_move_attacks() {
    let moves = "h8 g8 g9 i7 h9 h7 f9 i9 e9 d9 i8 j7 g7 j8 k7 k9 h6 i5 l10 j5 j6 k5 h5 d10 i6 g6";
    let game = game_of(Rules::GOMOKU, moves);
    let (fault, points, words) = said(&game, "l5 e8 f8", Language::En);
    assert_eq!((fault, points.as_str()), ("defended", "I5 J5 K5 L5"));
    assert!(
        words.contains("time to attack. A stone at E8 would have kept a winning game."),
        "{words}"
    );
}

#[test]
fn a_first_stone_by_the_edge_lacks_room() {
    let (fault, points, words) = said(&Game::new(Rules::GOMOKU), "n5 h8 l6", Language::En);
    assert_eq!((fault, points.as_str()), ("near-edge", "N5"), "{words}");
}

#[test]
fn tic_tac_toe_has_marks() {
    let rules = Rules::new(Size::new(3, 3).unwrap(), 3, Rule::Freestyle).unwrap();
    let game = game_of(rules, "a1 b2 c3");
    assert_eq!(game.to_move(), Color::White);
    for (language, stone) in [(Language::En, "stone"), (Language::Zh, "棋子")] {
        let (_, _, words) = said(&game, "a3 a2 c1", language);
        assert!(!words.contains(stone) && words.contains("A2"), "{words}");
    }
}

#[test]
fn the_length_of_a_win_has_its_unit() {
    let game = position_of("h8 i8", "h9 a1");
    let fault = crate::Fault::MissedWin { at: game.size().center(), moves: 7 };
    for (language, expected) in [
        (Language::En, "It missed a forced win in at most 7 moves, starting at H8."),
        (Language::Zh, "漏杀：从 H8 起，7 步内可胜。"),
    ] {
        let words = Words::new(language);
        assert_eq!(Coach::new(&words, game.rules()).fault(Color::Black, &fault, None), expected);
    }
}
