//! Reviews, and the explanations of their errors.

use std::time::Duration;

use wuzi_coach as coach;
use wuzi_coach::{Attack, Fault};
use wuzi_engine::Stop;
use wuzi_record as record;
use wuzi_record::{Format, Label, MoveReview, Reader};
use wuzi_rules::{Color, Direction, Game, Move, Rule, Rules};

use crate::{at, names, node_clock, played, position, rules};

/// The time for each move of a review, on the node clock.
const PER_MOVE: Duration = Duration::from_millis(250);

fn review(game: &Game) -> Vec<MoveReview> {
    let reviews = coach::review(game, PER_MOVE, 1, &node_clock(), |_| {});
    assert_eq!(reviews.len(), game.moves().len());
    reviews
}

#[test]
fn a_record_that_goes_on_after_a_foul_is_reviewed_up_to_it() {
    let text = b"(;B[hh];W[aa];B[ih];W[ac];B[jg];W[ae];B[jf];W[ag];B[jh];W[ai];B[kh])";
    let read = |bytes: &[u8]| Reader::default().read_bytes(bytes, None).unwrap().games;
    let game = read(&record::write(&read(text), Format::Lib).unwrap().bytes)[0].final_position();
    let reviews = coach::review(&game, PER_MOVE, 1, &node_clock(), |_| {});
    assert_eq!((game.moves().len(), reviews.len()), (11, 9));
    assert!(reviews[8].turning_point);
}

#[test]
fn no_move_loses_a_game_that_two_passes_draw() {
    let game = played(Game::new(rules("15", Rule::Renju)), "h8 a1 h9 a3 i9 a5 pass pass");
    let reviews = review(&game);
    assert!(reviews.iter().all(|review| !review.turning_point));
    assert_eq!(reviews[7].black_chance, 0.5);
}

/// Each row has the position, the move, what the coach says, and the moves that were right.
#[test]
fn a_beginners_errors_are_explained() {
    use Fault::*;
    let free = |black, white| position(Rule::Freestyle, black, white);
    let allowed = |attack, name| AllowedFork { attack, at: at(name) };
    for (game, wrong, explanation, right) in [
        (
            free("H3 I5 G6 J9", "H4 H5 H6 H7"),
            "A15",
            LeftFour { direction: Direction::Down, at: at("H8") },
            "H8",
        ),
        (
            free("G9 H6 J10", "F8 G8 I8"),
            "A15",
            LeftThree { direction: Direction::Across },
            "E8 H8 J8",
        ),
        // An open three of one's own is a move too slow.
        (free("C3 D3 H9", "G7 H8 I9"), "E3", LeftThree { direction: Direction::Rising }, "F6 J10"),
        (free("C8 D8 E8 F8", "B8 A1 O1 O15"), "A15", MissedFive { at: at("G8") }, "G8"),
        (free("G8 H8 I8", "A1 O1 O15"), "A15", MissedWin { at: at("F8"), moves: 2 }, "F8 J8"),
        (free("H8 J9 F6 G10", "G7 H7 I8 I9"), "A15", allowed(Attack::DoubleThree, "I7"), ""),
        (
            free("D8 G9 F6 J7 I10 F9", "E8 F8 G8 H9 H10"),
            "A15",
            allowed(Attack::FourThree, "H8"),
            "",
        ),
        (
            free("D8 H12 G9 F6 J7 I10 F9", "E8 F8 G8 H9 H10 H11"),
            "A15",
            allowed(Attack::DoubleFour, "H8"),
            "",
        ),
        (
            position(Rule::Renju, "F8 G8 H9 H10", "A1 O1 A15 O15"),
            "H8",
            Foul(wuzi_rules::Foul::DoubleThree),
            "",
        ),
    ] {
        let after = played(game.clone(), wrong);
        let review = &review(&after)[0];
        let said = match coach::explain(&game, after.moves()[0], review).unwrap().fault {
            MissedWin { at: point, moves } if point == at("J8") => {
                MissedWin { at: at("F8"), moves }
            }
            said => said,
        };
        assert_eq!(said, explanation, "{review:?}");
        assert!(review.label > Label::Good, "{explanation:?}");
        assert!(right.is_empty() || right.contains(&names(&[review.best])), "{review:?}");
        if review.forced {
            let end = played(after, &names(&review.refutation));
            assert_eq!(end.outcome().and_then(|outcome| outcome.winner()), Some(Color::White));
        }
    }
}

#[test]
fn passing_up_an_open_four_is_an_error_even_if_the_game_stays_won() {
    let game = position(Rule::Freestyle, "G8 H8 I8 C3 C4 C5", "A1 O1 O15 H1");
    let after = played(game.clone(), "A15");
    let review = &review(&after)[0];
    assert_eq!((review.label, review.black_chance), (Label::Inaccuracy, 1.0));
    let said = coach::explain(&game, after.moves()[0], review).unwrap().fault;
    assert!(matches!(said, Fault::MissedWin { moves: 2, .. }), "{said:?}");
}

#[test]
fn a_stored_review_is_explained_from_its_refutation() {
    use Fault::*;
    let free = |black, white| position(Rule::Freestyle, black, white);
    let fours = free("D8 H12 G10", "E8 F8 G8 H10 H11 I10");
    let run = "H8 I8 H9 H7 J11 K12 F7";
    let trap = position(Rule::Renju, "F8 G8 H10 H11 C3", "D4 E5 F6");
    for (game, wrong, best, refutation, forced, explanation) in [
        (
            free("A1", "G8 H8 I8"),
            "F8",
            "J8",
            "",
            false,
            WrongBlock { direction: Direction::Across },
        ),
        (free("A1 B1 C1", "H8"), "D1", "H9", "E1", false, WastedFour { block: at("E1") }),
        (fours.clone(), "A1", "H8", run, true, AllowedFours { at: at("H8"), moves: 4 }),
        (fours, "A1", "H8", run, false, Judgement),
        (
            trap,
            "A15",
            "G7",
            "G7 A1 H8",
            true,
            AllowedTrap { at: at("H8"), foul: wuzi_rules::Foul::DoubleThree },
        ),
        (free("A1", "H8"), "A15", "H9", "I9", false, Judgement),
    ] {
        let mut review = MoveReview::new(Label::Mistake, 0.0, at(best));
        review.refutation = refutation.split_whitespace().map(at).collect();
        review.forced = forced;
        let played = Move { color: Color::Black, point: Some(at(wrong)) };
        let why = coach::explain(&game, played, &review).unwrap();
        assert_eq!(why.better.unwrap().point, at(best));
        if explanation == Judgement {
            // With no proof, the move is only compared with the better one.
            assert_eq!((why.fault, why.consequence), (FarAway, None));
        } else {
            assert_eq!(why.consequence.unwrap_or(why.fault), explanation);
        }
    }
}

fn turning_point(reviews: &[MoveReview]) -> Option<usize> {
    assert!(reviews.iter().filter(|review| review.turning_point).count() <= 1);
    reviews.iter().position(|review| review.turning_point).map(|index| index + 1)
}

#[test]
fn in_a_game_without_hope_the_open_three_that_was_left_lost_it() {
    for head_start in ["E11 K5", "E11 K5 K11 E5"] {
        let start = position(Rule::Freestyle, head_start, "");
        let reviews = review(&played(start, "h8 h10 i8 i10 j8 a1 k8 j10 l8"));
        assert_eq!(turning_point(&reviews), Some(6), "{reviews:?}");
        assert!(names(&[reviews[5].best]).ends_with('8'));
    }
}

#[test]
fn a_review_keeps_to_its_time_and_marks_the_moves_that_it_did_not_judge() {
    let game = played(Game::new(Rules::GOMOKU), "h8 i9 j8 i8 i7 k9 h6 g5 j9 j7 h9 h7");
    for (moves, micros, is_short) in [(1, 20_000, false), (12, 20_000, false), (12, 200, true)] {
        let mut game = game.clone();
        while game.moves().len() > moves {
            game.undo();
        }
        let per_move = Duration::from_micros(micros);
        let longest = per_move.mul_f32(1.3 * moves as f32);
        // This stop empties the review if the time passes `longest`.
        let stop = Stop::with_node_clock(Duration::from_micros(5), longest);
        let reviews = coach::review(&game, per_move, 1, &stop, |_| {});
        assert_eq!(reviews.len(), moves);
        assert_eq!(reviews[0].undecided, is_short);
        assert!(!reviews[moves - 1].undecided);
    }
}

#[test]
fn tic_tac_toe_is_reviewed_exactly() {
    let game = |moves| played(Game::new(rules("3", Rule::Freestyle)), moves);
    let lost = review(&game("b2 b1 a1 c3 a3 a2 c1"));
    assert_eq!(turning_point(&lost), Some(2));
    assert!(lost[1].forced && lost[1].best.x != 1 && lost[1].best.y != 1, "a corner holds");
    assert_eq!(lost[0].black_chance, 0.5);

    // Black lets the win go, and White then loses the game a second time.
    let twice = review(&game("b2 b1 b3 a2 a3 c3 c1"));
    assert!(!twice[2].missed_win.is_empty());
    assert_eq!(turning_point(&twice), Some(4));

    let drawn = review(&game("b2 a1 c3 a3 a2 c2 b1 b3 c1"));
    assert!(drawn.iter().all(|review| review.label <= Label::Good && review.black_chance == 0.5));
    assert_eq!(turning_point(&drawn), None);
}

#[test]
fn passes_and_repeated_colours_are_reviewed() {
    let mut game = played(position(Rule::Standard, "G9 H6 J10", "F8 G8 I8"), "pass H8");
    game.set_to_move(Color::White);
    let reviews = review(&played(game, "J8"));
    assert_eq!(turning_point(&reviews), Some(1));
    assert!(reviews.iter().all(|review| review.black_chance == 0.0));
    assert_eq!(reviews[2].label, Label::Best);
}
