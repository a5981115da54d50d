//! Black's fouls in renju. In a diagram `?` is the point in question.

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Color, Foul, Game, IllegalMoveError, Outcome, Point, Rule};

use crate::{at, marks, naive, played, position, rules, verdict};

/// Returns the position in a diagram, and the point in question.
fn asked(diagram: &str) -> (Game, Point) {
    let (point, _) = marks(diagram).find(|&(_, mark)| mark == '?').unwrap();
    (position(Rule::Renju, diagram, Color::Black), point)
}

#[track_caller]
fn assert_foul(diagram: &str, expected: Option<Foul>) {
    let (game, point) = asked(diagram);
    assert_eq!(game.foul(point, Color::Black), expected);
    assert_eq!(naive::foul(&game, point), expected);
    assert_eq!(game.foul(point, Color::White), None);
}

#[test]
fn two_open_threes_are_a_foul() {
    let diagram = "
        . . . . . . .
        . . . . . . .
        . . ? X . X .
        . . X . . . .
        . . X . . . .";
    assert_foul(diagram, Some(Foul::DoubleThree));
}

#[test]
fn a_three_with_no_room_for_a_straight_four_is_false() {
    let beside = |row: &str| format!(". . . . .\n. . . . .\n{row}\n. . . X\n. . . X");
    assert_foul(&beside(". . . ? X X . ."), Some(Foul::DoubleThree));
    assert_foul(&beside(". . O ? X X . ."), None);
    assert_foul(&beside(". O . ? X X . O"), None);
    assert_foul(&beside(". O . ? X X . . O"), Some(Foul::DoubleThree));
    // Either end of the four would be an overline.
    assert_foul(&beside("X . . ? X X . . X"), None);
    // The edge closes a three as a stone does.
    assert_foul("X X ?\n. . X\n. . X", None);
}

#[test]
fn a_three_is_false_if_its_straight_four_would_be_a_foul_or_a_five() {
    let with_column = |column: [char; 5]| {
        let [a, b, c, d, e] = column;
        format!(
            ". . . . . . .
             . . . . . . .
             . . X . . . .
             . . X . . . .
             . . ? X . X .
             . . . . {a} . .
             . . . . {b} . .
             . . . . {c} . .
             . . . . {d} . .
             . . . . {e} . ."
        )
    };
    assert_foul(&with_column(['X', 'O', '.', '.', '.']), Some(Foul::DoubleThree));
    // The gap in the row would make a second four, a five, and an overline.
    assert_foul(&with_column(['X', 'X', 'X', 'O', '.']), None);
    assert_foul(&with_column(['X', 'X', 'X', 'X', 'O']), None);
    assert_foul(&with_column(['X', 'X', 'X', 'X', 'X']).replace(". . . . . . .\n", ""), None);
}

#[test]
fn two_fours_on_one_line_are_a_foul() {
    for row in ["X . X ? X . X", "X X . ? X . X X", "X X X . ? . X X X"] {
        assert_foul(row, Some(Foul::DoubleFour));
    }
    assert_foul(". X X ? X .", None);
    // The right-hand gap would make six, so it is no four.
    assert_foul("X . X ? X . X X", None);
}

#[test]
fn a_four_with_one_three_is_legal_and_with_two_is_not() {
    let diagram = "
        . . . . . . .
        . . . . . . .
        . . ? X X X O
        . . X d . . .
        . . X . d . .";
    assert_foul(diagram, None);
    assert_foul(&diagram.replace('d', "X"), Some(Foul::DoubleThree));
}

#[test]
fn five_beats_every_foul() {
    assert_foul("X X ? X X X", Some(Foul::Overline));
    let (mut game, point) = asked(
        "X X ? X X X
         . . X . . .
         . . X . . .
         . . X . . .
         . . X . . .",
    );
    game.play(point).unwrap();
    assert_eq!(verdict(&game), Some(Some(Color::Black)));
}

#[test]
fn a_foul_is_refused_or_loses_even_as_the_only_block() {
    let mut game = played(rules("15", 5, Rule::Renju), "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    let point = at(&game, "g7");
    let foul = Foul::DoubleThree;
    assert!(game.forbidden_points().contains(&(point, foul)));
    assert_eq!(game.play(point), Err(IllegalMoveError::Forbidden(foul)));
    game.play_strictly(point).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Fouled { point, foul }));
    assert_eq!(verdict(&game), Some(Some(Color::White)));
}

#[test]
fn random_positions_agree_with_pattern_matching() {
    let rng = &mut SmallRng::seed_from_u64(3);
    let mut seen = Vec::new();
    for _ in 0..300 {
        let mut game = Game::new(rules("11", 5, Rule::Renju));
        let mut points: Vec<Point> = game.size().points().collect();
        points.shuffle(rng);
        for &point in &points[..rng.random_range(15..55)] {
            game.set_to_move(if rng.random_bool(0.8) { Color::Black } else { Color::White });
            if game.play(point).is_ok() && game.outcome().is_some() {
                game.undo();
            }
        }
        game.set_to_move(Color::Black);
        points.retain(|&point| game.stone(point).is_none());
        points.sort_unstable();
        let expected: Vec<_> =
            points.iter().filter_map(|&point| Some((point, naive::foul(&game, point)?))).collect();
        assert_eq!(game.forbidden_points(), expected, "{:?}", game.moves());
        seen.extend(expected.into_iter().map(|(_, foul)| foul));
    }
    for foul in [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline] {
        assert!(seen.contains(&foul), "{foul:?} never came up");
    }
}

/// Here every three's extension makes more threes. Followed to its end, the test grows exponentially.
#[test]
fn a_lattice_of_threes_is_judged_on_a_small_stack() {
    let judge = || {
        let rules = rules("40", 5, Rule::Renju);
        let stones = rules.size().points().filter(|point| (point.x + point.y) % 3 == 0);
        let game = Game::with_setup(rules, stones.map(|point| (point, Color::Black)), Color::Black)
            .unwrap();
        let before = game.clone();
        let forbidden = game.forbidden_points();
        assert!(!forbidden.is_empty() && game == before);
        for (point, foul) in forbidden {
            assert_eq!(game.check(point), Err(IllegalMoveError::Forbidden(foul)));
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(judge).unwrap().join().unwrap();
}

#[test]
#[ignore = "needs WUZI_CASES: a folder with cases/forbidden.tsv"]
fn outside_positions_have_the_listed_forbidden_points() {
    let folder = std::path::PathBuf::from(std::env::var_os("WUZI_CASES").expect("WUZI_CASES"));
    let table = std::fs::read_to_string(folder.join("cases/forbidden.tsv")).unwrap();
    let points = |list: &str| -> Vec<Point> {
        let pairs = list.split_whitespace().filter_map(|pair| pair.split_once(','));
        pairs.map(|(x, y)| Point::new(x.parse().unwrap(), y.parse().unwrap())).collect()
    };
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let mut game = Game::new(rules("15", 5, Rule::Renju));
        for point in points(row[1]) {
            game.play(point).unwrap();
        }
        let mut expected = points(row[2]);
        expected.sort_unstable();
        let found: Vec<Point> = game.forbidden_points().iter().map(|&(point, _)| point).collect();
        assert_eq!(found, expected, "{}", row[1]);
    }
    println!("{} positions agree", rows.len());
}
