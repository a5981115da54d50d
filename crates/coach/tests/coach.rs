//! Threats, hints, reviews and their explanations.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wuzi_coach as coach;
use wuzi_coach::{Fault, Reason, Shape, ThreatKind};
use wuzi_engine::Stop;
use wuzi_record as record;
use wuzi_record::{Format, Label, MoveReview};
use wuzi_rules::{Color, Direction, Foul, Game, Move, Point, Rule, Rules, Size};

/// On the node clock.
const PER_MOVE: Duration = Duration::from_millis(250);

/// Time limits are met after the same work on every machine.
fn node_clock() -> Stop {
    Stop::with_node_clock(Duration::from_micros(5), Duration::MAX)
}

fn rules(size: &str, rule: Rule) -> Rules {
    Rules::with_default_line(size.parse().unwrap(), rule).unwrap()
}

fn at(name: &str) -> Point {
    Size::STANDARD.parse_point(name).unwrap()
}

fn played(mut game: Game, moves: &str) -> Game {
    for name in moves.split_whitespace() {
        match name {
            "pass" => game.pass().unwrap(),
            _ => game.play_strictly(game.size().parse_point(name).unwrap()).unwrap(),
        }
    }
    game
}

/// Set-up stones on 15×15, with Black to move.
fn position(rule: Rule, black: &str, white: &str) -> Game {
    let stones = |names: &str, color| -> Vec<_> {
        names.split_whitespace().map(|name| (at(name), color)).collect()
    };
    let stones = [stones(black, Color::Black), stones(white, Color::White)].concat();
    Game::with_setup(rules("15", rule), stones, Color::Black).unwrap()
}

fn names(points: &[Point]) -> String {
    points.iter().map(|&point| Size::STANDARD.point_name(point)).collect::<Vec<_>>().join(" ")
}

fn review(game: &Game) -> Vec<MoveReview> {
    let reviews = coach::review(game, PER_MOVE, 1, &node_clock(), |_| {});
    assert_eq!(reviews.len(), game.moves().len());
    reviews
}

#[test]
fn a_record_that_goes_on_after_a_foul_is_reviewed_up_to_it() {
    let text = b"(;B[hh];W[aa];B[ih];W[ac];B[jg];W[ae];B[jf];W[ag];B[jh];W[ai];B[kh])";
    let read = |bytes: &[u8]| record::read_bytes(bytes, None, Default::default()).unwrap().games;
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

#[test]
fn threats_have_the_right_stones_and_answers_under_each_rule() {
    use Rule::*;
    for (rule, black, white, expected) in [
        (Freestyle, "G8 H8 I8", "", "OpenThree G8 H8 I8: F8 J8"),
        (Freestyle, "G8 H8 I8", "E8", "OpenThree G8 H8 I8: F8 J8 K8"),
        (Freestyle, "G8 H8 J8", "", "OpenThree G8 H8 J8: F8 I8 K8"),
        (Freestyle, "G8 H8 I8", "E8 K8", ""),
        (Freestyle, "A8 B8 C8", "", ""),
        (Freestyle, "G8 H8 I8 J8", "", "OpenFour G8 H8 I8 J8: "),
        (Freestyle, "G8 H8 J8 K8", "", "Four G8 H8 J8 K8: I8"),
        (Freestyle, "A1 B1 C1 D1 F1", "", "Four A1 B1 C1 D1 F1: E1"),
        (Standard, "A1 B1 C1 D1 F1", "", ""),
        (Caro, "G8 H8 I8 J8", "F8", "Four G8 H8 I8 J8: K8 L8"),
        (Caro, "G8 H8 I8 J8", "F8 L8", ""),
        (Caro, "G8 H8 I8 J8", "E8", "Four G8 H8 I8 J8: K8"),
        // Black's only block is a double three.
        (Renju, "F8 G8 H9 H10 C3", "D4 E5 F6 G7", "Four D4 E5 F6 G7: "),
        // Either way to make the open four is an overline or a double four.
        (Renju, "G8 H8 J8 I5 I6 I7 I9 I10", "I4 I11", ""),
    ] {
        let threats = coach::threats(&position(rule, black, white));
        let lines = threats
            .iter()
            .map(|t| format!("{:?} {}: {}", t.kind, names(&t.stones), names(&t.answers)));
        assert_eq!(lines.collect::<Vec<_>>().join("; "), expected, "{rule} {black} / {white}");
    }
}

fn winning_points(game: &Game, color: Color) -> Vec<Point> {
    let wins =
        |&point: &Point| game.stone(point).is_none() && game.winning_line(point, color).is_some();
    game.size().points().filter(wins).collect()
}

#[test]
fn in_random_games_threats_agree_with_the_referee() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let fives = Rule::ALL.map(|rule| rules("9", rule));
    let others = [("3", 3), ("6x5", 4), ("9", 6)]
        .map(|(size, line)| Rules::new(size.parse().unwrap(), line, Rule::Freestyle).unwrap());
    let (mut fours, mut threes) = (0, 0);
    for rules in fives.into_iter().chain(others).cycle().take(64) {
        let mut game = Game::new(rules);
        loop {
            let legal: Vec<Point> =
                rules.size().points().filter(|&p| game.check(p).is_ok()).collect();
            let Some(&point) = legal.choose(&mut rng) else { break };
            let threats = coach::threats(&game);
            for color in Color::BOTH {
                let has_four =
                    threats.iter().any(|t| t.color == color && t.kind >= ThreatKind::Four);
                assert_eq!(has_four, !winning_points(&game, color).is_empty(), "{game:?}");
                fours += usize::from(has_four);
            }
            for three in threats.iter().filter(|t| t.kind == ThreatKind::OpenThree) {
                let makes_two_ways_to_win = |point| {
                    let mut game = game.clone();
                    game.set_to_move(three.color);
                    game.play(point).is_ok() && winning_points(&game, three.color).len() >= 2
                };
                let mut line =
                    (-8..=8).filter_map(|n| rules.size().step(three.stones[0], three.direction, n));
                assert!(line.any(makes_two_ways_to_win), "{three:?} in {game:?}");
                assert_eq!(three.stones.len() + 2, usize::from(rules.line()));
                threes += 1;
            }
            game.play(point).unwrap();
            if rng.random_bool(0.05) && game.outcome().is_none() {
                game.pass().unwrap();
            }
        }
    }
    assert!(fours > 300 && threes > 300, "{fours} fours and {threes} threes");
}

#[test]
fn hints_give_the_move_and_its_reason() {
    let trap = Reason::SetsTrap { at: at("H8"), foul: Foul::DoubleThree };
    let free = |black, white| position(Rule::Freestyle, black, white);
    for (game, points, reason) in [
        (free("A1 B1 C1 D1", "G8 H8 I8 J8"), "E1", Reason::Wins),
        (free("H3", "H4 H5 H6 H7"), "H8", Reason::BlocksFour(Direction::Down)),
        (free("G9 H6", "G8 H8 I8"), "F8 J8", Reason::BlocksThree(Direction::Across)),
        (free("G8 H8 I8", "A1"), "F8 J8", Reason::Makes(Shape::OpenFour)),
        (free("E8 F8 G8 H10 H11", "D8 C1 D1 E1"), "H8", Reason::Makes(Shape::FourThree)),
        (
            free("E8 F8 G8 H10 H11 I10", "D8 H12 G10 J5 K5 L5"),
            "H8 H9",
            Reason::ForcedWin { moves: 4 },
        ),
        (played(position(Rule::Renju, "F8 G8 H10 H11 C3", "D4 E5 F6"), "pass"), "G7", trap),
        (
            played(Game::new(rules("3", Rule::Freestyle)), "a1 b2 b1"),
            "C13",
            Reason::BlocksFour(Direction::Across),
        ),
    ] {
        let hint = coach::hint(&game, &node_clock()).unwrap();
        assert!(points.split(' ').any(|name| at(name) == hint.point), "{points}: {hint:?}");
        assert_eq!(hint.reason, reason, "{points}");
    }
}

/// Each row has the position, the move, what the coach says, and the moves that were right.
#[test]
fn a_beginners_errors_are_explained() {
    use Fault::*;
    let free = |black, white| position(Rule::Freestyle, black, white);
    let allowed = |shape, name| AllowedFork { shape, at: at(name) };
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
        (free("H8 J9 F6 G10", "G7 H7 I8 I9"), "A15", allowed(Shape::DoubleThree, "I7"), ""),
        (free("D8 G9 F6 J7 I10 F9", "E8 F8 G8 H9 H10"), "A15", allowed(Shape::FourThree, "H8"), ""),
        (
            free("D8 H12 G9 F6 J7 I10 F9", "E8 F8 G8 H9 H10 H11"),
            "A15",
            allowed(Shape::DoubleFour, "H8"),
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

#[test]
fn everything_that_searches_obeys_a_stop() {
    let (game, stop) = (played(Game::new(rules("100", Rule::Caro)), "a1 b2 c2"), node_clock());
    let mut reports = 0;
    coach::analyse(&game, &stop, |candidates| {
        assert_eq!(candidates.len(), 3);
        assert!(candidates.is_sorted_by(|a, b| a.chance >= b.chance));
        assert!(candidates.iter().all(|c| game.check(c.point).is_ok() && c.line[0] == c.point));
        reports += 1;
        if reports == 3 {
            stop.stop();
        }
    });
    assert!(reports >= 3);
    assert_eq!(coach::review(&game, Duration::from_secs(3600), 2, &stop, |_| {}), []);
    assert_eq!(coach::hint(&game, &stop), None);
}
