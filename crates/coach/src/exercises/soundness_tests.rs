//! The coach calls no losing move right. What it accepts in beginners' games is put to the solver.

use std::time::Duration;

use wuzi_engine::{Budget, Computer, Goal, Level, Limits, Solution, Solver, Stop};
use wuzi_record::{Label, MoveReview, NodeId, Record};
use wuzi_rules::{Color, Game, Point, Rule, Rules, Size};

use crate::testing::position_of;
use crate::*;

const GAMES: u64 = 18;

fn node_clock() -> Stop {
    Stop::with_node_clock(Duration::from_micros(20), Duration::MAX)
}

/// Returns a reviewed game between two weak levels.
fn beginners_game(seed: u64) -> Record {
    let rule = [Rule::Freestyle, Rule::Renju, Rule::Standard][seed as usize % 3];
    let mut game = Game::new(Rules::new(Size::STANDARD, 5, rule).unwrap());
    let mut players = [Level::Gentle, Level::Novice].map(|level| Computer::new(level, Some(seed)));
    players.rotate_left(seed as usize % 2);
    let stop = node_clock();
    while game.outcome().is_none() && game.moves().len() < 24 {
        let player = &mut players[game.moves().len() % 2];
        game.play(player.choose_move(&game, Budget::default(), &stop).unwrap()).unwrap();
    }
    let mut record = Record::from_game(&game);
    review(&record, Duration::from_millis(40), 1, &stop, |_| {}).write_into(&mut record);
    record
}

fn loses(game: &Game, point: Point) -> bool {
    let after = with_stone(game, point).unwrap();
    let found = Solver::new().solve(&after, Goal::THREATS, Limits::nodes(200_000), &node_clock());
    matches!(found, Solution::Proved { .. })
}

fn assert_holds(game: &Game, point: Point, what: &str) {
    let stones: Vec<Point> = game.stones().map(|(point, _)| point).collect();
    let size = game.size();
    let place = format!("{} after {}", size.point_name(point), size.point_names(&stones));
    assert!(!loses(game, point), "{what} loses: {place}");
}

/// Checks each move that the study would tick as a defence, and returns how many there are.
fn assert_ticks_hold(game: &Game) -> usize {
    let mut moves = Vec::new();
    let stop = node_clock().within(Duration::from_secs(20));
    defences(game, &stop, |found| moves.clone_from(&found.moves));
    moves.retain(|(_, defence)| matches!(defence, Defence::Stops | Defence::Wins));
    for &(point, _) in &moves {
        assert_holds(game, point, "a ticked defence");
    }
    moves.len()
}

#[test]
fn no_answer_that_is_accepted_in_beginners_games_loses() {
    let mut accepted = 0;
    let mut ticks = 0;
    for seed in 0..GAMES {
        let record = beginners_game(seed);
        let mut has_listed = false;
        for reviewed in reviewed_moves(&record) {
            let review = &reviewed.review;
            if reviewed.has_better_move() && review.doubt.is_none() {
                assert_holds(&reviewed.position(&record).unwrap(), review.best, "a better move");
                accepted += 1;
            }
            let DrillOutcome::Found(puzzle) =
                find_drill(&record, &reviewed, Reach::UNLIMITED, &node_clock())
            else {
                continue;
            };
            let game = puzzle.game();
            for point in
                find_answers(&puzzle, &node_clock().within(Duration::from_millis(300))).right
            {
                assert_holds(&game, point, "a drill's answer");
                accepted += 1;
            }
            if puzzle.kind() == PuzzleKind::Defend {
                assert_holds(&game, hint(&game, &node_clock()).unwrap().point, "a hint");
                // The study's list is slow to make, so it is checked once in every third game.
                if seed % 3 == 0 && !has_listed {
                    has_listed = true;
                    ticks += assert_ticks_hold(&game);
                }
            }
        }
        let retries = mistakes(&record, Color::BOTH[seed as usize % 2], None, Reach::UNLIMITED);
        for (_, exercise) in retries.iter().take(1) {
            let Some(mistake) = exercise.mistake() else { continue };
            let best = mistake.review.best;
            let feedback = exercise.judge(&exercise.game, best, &node_clock()).unwrap();
            if feedback.judgement == Judgement::Solved {
                assert_holds(&exercise.game, best, "a second try");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100, "only {accepted} answers were put to the solver");
    assert!(ticks > 0);
}

/// White threatens to win by threes. Some moves stop that, and still lose to a quieter threat.
fn drill_with_solution(solution: &str) -> Puzzle {
    let game = position_of("h13 l15 h11 g12", "g10 f14 g11 h10");
    let solution = vec![game.size().parse_point(solution).unwrap()];
    Puzzle::new(PuzzleKind::Defend, game, solution)
}

#[test]
fn a_stored_solution_that_loses_to_a_quiet_threat_is_refused_and_replaced() {
    let stop = node_clock();
    let stored = drill_with_solution("g14");
    let game = stored.game();
    let judgement = stored.judge(&game, stored.solution()[0], &stop);
    let Some(Judgement::Wrong { line }) = judgement else { panic!("{judgement:?}") };
    let mut end = with_stone(&game, stored.solution()[0]).unwrap();
    for point in line {
        end.play(point).unwrap();
    }
    assert_eq!(end.outcome().unwrap().winner(), Some(Color::White));

    let mended = stored.proved_again(&stop).unwrap();
    assert_eq!(stored.next_move(&game, &stop), Some(mended.solution()[0]));
    assert_eq!(mended.id(), stored.id());
    assert_holds(&game, mended.solution()[0], "the new solution");
    let sound = drill_with_solution("i10");
    assert_eq!(sound.proved_again(&stop).as_ref(), Some(&sound));
}

#[test]
fn a_stored_drill_in_which_every_move_loses_is_dropped() {
    let game = position_of("a1 a15 o1 o15 a8 o8", "e8 f8 g8 k4 k5 k6");
    let stored = Puzzle::new(PuzzleKind::Defend, game, vec![Size::STANDARD.center()]);
    assert_eq!(stored.proved_again(&node_clock()), None);
}

#[test]
fn no_exercise_is_set_where_every_move_loses() {
    // White has two open threes. An earlier release's review says nothing of a doubt.
    let mut game = position_of("a1 a15 o1 o15 a8 o8", "e8 f8 g8 k4 k5 k6");
    game.pass().unwrap();
    game.pass().unwrap();
    game.play(Point::new(12, 2)).unwrap();
    let best = Size::STANDARD.center();
    let with_hope = |hope: f32| {
        let mut record = Record::from_game(&game);
        let nodes: Vec<NodeId> = record.line_from(NodeId::ROOT).collect();
        for &node in &nodes[1..] {
            record.notes_mut(node).review = Some(MoveReview::new(Label::Good, hope, best));
        }
        record.notes_mut(nodes[3]).review = Some(MoveReview::new(Label::Mistake, 0.0, best));
        (
            Summary::of(&record).has_errors.black,
            mistakes(&record, Color::Black, Some(3), Reach::UNLIMITED),
        )
    };
    let (has_errors, exercises) = with_hope(0.002);
    assert!(!has_errors && exercises.is_empty());

    // Where the review was too hopeful, its better move is still not called right.
    let (_, exercises) = with_hope(0.5);
    let (_, exercise) = &exercises[0];
    let feedback = exercise.judge(&exercise.game, best, &node_clock()).unwrap();
    assert_eq!(feedback.judgement, Judgement::Hopeless);
}

#[test]
fn a_defence_that_is_not_proved_in_time_is_not_called_right() {
    let puzzle = drill_with_solution("i10");
    let hurried = find_answers(&puzzle, &node_clock().within(Duration::from_millis(1)));
    assert_eq!(hurried.right, puzzle.solution());
    assert!(hurried.undecided.len() > 100);
}
