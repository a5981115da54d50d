//! The built-in puzzles and lessons, and the judge of a player's moves.

use std::collections::HashSet;

use wuzi_coach::{
    Exercise, Idea, Judgement, Origin, Puzzle, PuzzleKind, Topic, course, puzzles, rated_puzzles,
};
use wuzi_engine::{Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Color, Game, Point};

use crate::at;

/// Proving every puzzle is slow, so it is spread over this many tests, which run in parallel.
const PARTS: usize = 8;

/// Returns the first position of a topic's lesson, if that is a puzzle.
fn first_puzzle(topic: Topic) -> Option<&'static Puzzle> {
    course().iter().find(|exercise| exercise.origin == Origin::Lesson(topic, 0))?.puzzle()
}

/// Returns the positions of the lessons that are puzzles. The lessons' own tests prove them.
fn lessons() -> impl Iterator<Item = &'static Puzzle> {
    course().iter().filter_map(|exercise| exercise.puzzle())
}

fn lesson(topic: Topic) -> &'static Puzzle {
    first_puzzle(topic).unwrap()
}

fn judge(puzzle: &Puzzle, game: &Game, point: Point) -> Judgement {
    puzzle.judge(game, point, &Stop::default()).unwrap()
}

fn after(game: &Game, points: &[Point]) -> Game {
    let mut game = game.clone();
    for &point in points {
        game.play(point).unwrap();
    }
    game
}

/// Plays what "show me" gives until the puzzle is solved, and counts the moves.
fn finish(puzzle: &Puzzle, mut game: Game) -> usize {
    for count in 1..30 {
        let point = puzzle.next_move(&game, &Stop::default()).unwrap();
        match judge(puzzle, &game, point) {
            Judgement::Solved => return count,
            Judgement::Right { reply } => game = after(&game, &[point, reply]),
            _ => break,
        }
    }
    panic!("{puzzle} was not solved");
}

#[test]
fn there_are_enough_of_every_kind_and_no_two_alike() {
    let count = |kind| puzzles().iter().filter(|puzzle| puzzle.kind() == kind).count();
    assert!(puzzles().len() >= 300);
    assert!(count(PuzzleKind::Defend) >= 520 && count(PuzzleKind::Trap) >= 15);
    assert_eq!(puzzles()[0].moves(), 1);
    assert!(puzzles().last().unwrap().moves() >= 8);
    let ids: HashSet<&str> = puzzles().iter().chain(lessons()).map(Puzzle::id).collect();
    assert_eq!(ids.len(), puzzles().len() + lessons().count());
}

mod every_one_is_proved_and_its_solution_is_accepted {
    macro_rules! parts {
        ($($name:ident = $part:expr),*) => {
            const _: () = assert!([$($part),*].len() == super::PARTS);
            $(
                #[test]
                fn $name() {
                    super::assert_proved_and_accepted($part);
                }
            )*
        };
    }

    parts!(a = 0, b = 1, c = 2, d = 3, e = 4, f = 5, g = 6, h = 7);
}

/// Proves one of the [`PARTS`] of the puzzles again, and plays each one's solution to the judge.
fn assert_proved_and_accepted(part: usize) {
    let mut solver = Solver::new();
    let stop = Stop::default();
    let mut solve =
        |game: &Game| solver.solve(game, Goal::THREES_AND_FOURS, Limits::default(), &stop);
    let mut by_rule: Vec<&Puzzle> = puzzles().iter().skip(part).step_by(PARTS).collect();
    by_rule.sort_by_key(|puzzle| puzzle.game().rules().rule().name());
    for puzzle in by_rule {
        let mut game = puzzle.game();
        assert_eq!(finish(puzzle, game.clone()), puzzle.moves(), "{puzzle}");
        if puzzle.kind() == PuzzleKind::Defend {
            let held = after(&game, puzzle.solution());
            let left = Solver::new().solve(&held, Goal::THREATS, Limits::nodes(4_000_000), &stop);
            assert_eq!(left, Solution::None, "{puzzle}");
            game.pass().unwrap();
            assert!(matches!(solve(&game), Solution::Proved { .. }), "{puzzle}");
            continue;
        }
        // After a trap come a move elsewhere by Black, and the five.
        let length =
            puzzle.solution().len() + if puzzle.kind() == PuzzleKind::Trap { 2 } else { 0 };
        for played in (0..puzzle.solution().len()).step_by(2) {
            let Solution::Proved { line } = solve(&after(&game, &puzzle.solution()[..played]))
            else {
                panic!("{puzzle} is not proved after {played} stones");
            };
            assert_eq!(line.len(), length - played, "{puzzle}");
        }
    }
}

#[test]
fn any_winning_move_is_accepted_even_a_slow_one() {
    let puzzle = lesson(Topic::OpenFour);
    // The other open four, and a plain four that leaves the win for later or throws it away.
    assert!(matches!(judge(puzzle, &puzzle.game(), at("F8")), Judgement::Right { .. }));
    assert_eq!(judge(puzzle, &puzzle.game(), at("K8")), Judgement::Wrong { line: vec![at("J8")] });

    // With three spare stones in a corner, a four there wastes a move and keeps the win.
    let spare = ["A1", "B1", "C1"].map(|name| (at(name), Color::Black));
    let start = puzzle.game();
    let start = Game::with_setup(start.rules(), start.stones().chain(spare), Color::Black).unwrap();
    assert_eq!(judge(puzzle, &start, at("D1")), Judgement::Right { reply: at("E1") });
    assert_eq!(finish(puzzle, after(&start, &[at("D1"), at("E1")])), 2);
}

#[test]
fn no_slower_win_solves_a_win_in_one() {
    let wins_in_one = rated_puzzles().iter().filter(|rated| rated.idea == Idea::Five);
    let mut slower_wins = 0;
    for rated in wins_in_one.take(10) {
        let puzzle = rated.puzzle();
        let exercise = Exercise::of(puzzle.clone(), Origin::Puzzle(rated.index));
        let game = puzzle.game();
        let is_near = |point: &Point| game.stones().any(|(stone, _)| stone.distance(*point) == 1);
        for point in game.size().points().filter(is_near).take(6) {
            if let Some(Judgement::Right { .. }) = puzzle.judge(&game, point, &Stop::default()) {
                let feedback = exercise.judge(&game, point, &Stop::default()).unwrap();
                assert_eq!(feedback.judgement, Judgement::Wrong { line: Vec::new() }, "{puzzle}");
                slower_wins += 1;
            }
        }
    }
    assert!(slower_wins > 0);
}

#[test]
fn a_wrong_move_is_shown_what_beats_it() {
    let stop = Stop::default();
    for puzzle in lessons().chain(puzzles().iter().step_by(25)) {
        let start = puzzle.game();
        let distance =
            |point: &Point| start.stones().map(|(stone, _)| stone.distance(*point)).min();
        let idle = start.size().points().max_by_key(distance).unwrap();
        let Judgement::Wrong { line } = judge(puzzle, &start, idle) else {
            assert_unstoppable(puzzle, &after(&start, &[idle]));
            continue;
        };
        let end = after(&after(&start, &[idle]), &line);
        if puzzle.kind() == PuzzleKind::Defend {
            assert_eq!(end.outcome().unwrap().winner(), Some(!start.to_move()), "{puzzle}");
        } else {
            let again =
                Solver::new().solve(&end, Goal::THREES_AND_FOURS, Limits::nodes(50_000), &stop);
            assert!(!matches!(again, Solution::Proved { .. }), "{puzzle}");
        }
    }
    let five = lesson(Topic::Five);
    assert_eq!(five.judge(&five.game(), at("H8"), &stop), None, "the point is taken");
}

/// Checks that an idle move is accepted only where the attack is too strong to be stopped.
fn assert_unstoppable(puzzle: &Puzzle, game: &Game) {
    assert_ne!(puzzle.kind(), PuzzleKind::Defend, "{puzzle}");
    let limits = Limits::nodes(20_000_000);
    let loss = Solver::new().solve_loss(game, Goal::THREATS, limits, &Stop::default());
    assert!(matches!(loss, Solution::Proved { .. }), "{puzzle}");
}
