//! The referee, against a naive one and against positions worked out by the rules' text.

mod clocks;
mod naive;
mod points;
mod renju;

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Color, Game, IllegalMoveError, Outcome, Point, Rule, Rules, RulesError, Size};

fn rules(size: &str, line: u8, rule: Rule) -> Rules {
    Rules::new(size.parse().unwrap(), line, rule).unwrap()
}

fn at(game: &Game, name: &str) -> Point {
    game.size().parse_point(name).unwrap()
}

fn played(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for name in moves.split_whitespace() {
        game.play(at(&game, name)).unwrap_or_else(|cause| panic!("{name}: {cause}"));
    }
    game
}

/// Returns each mark of a diagram with its point. `X` and `O` are stones, and any other mark is an
/// empty point.
fn marks(diagram: &str) -> impl Iterator<Item = (Point, char)> {
    diagram.trim().lines().zip(0..).flat_map(|(row, y)| {
        let row = row.chars().filter(|mark| !mark.is_whitespace());
        row.zip(0..).map(move |(mark, x)| (Point::new(x, y), mark))
    })
}

/// Sets up a diagram in the top left corner of a 15×15 board.
fn position(rule: Rule, diagram: &str, to_move: Color) -> Game {
    let stones = marks(diagram).filter_map(|(point, mark)| match mark {
        'X' => Some((point, Color::Black)),
        'O' => Some((point, Color::White)),
        _ => None,
    });
    Game::with_setup(rules("15", 5, rule), stones, to_move).unwrap()
}

/// Returns `None` while the game goes on, and then its winner, which is `None` for a draw.
fn verdict(game: &Game) -> Option<Option<Color>> {
    game.outcome().map(Outcome::winner)
}

/// Plays at random in one part of the board, and compares every verdict with the naive one.
fn check_random_game(rules: Rules, rng: &mut SmallRng) -> Option<Option<Color>> {
    let size = rules.size();
    let mut window = |side: u8| {
        let length = side.min(rules.line() + 2);
        let starts = [0, side - length, rng.random_range(0..=side - length)];
        let start = starts[rng.random_range(0..3)];
        start..start + length
    };
    let columns = window(size.width());
    let rows = window(size.height());
    let is_inside = |point: &Point| columns.contains(&point.x) && rows.contains(&point.y);
    let mut points: Vec<Point> = size.points().filter(is_inside).collect();
    points.shuffle(rng);
    // Long lines only come about if one side gets most of the moves.
    let black_share = [0.15, 0.5, 0.85][rng.random_range(0..3)];
    let mut game = Game::new(rules);
    for point in points {
        let color = if rng.random_bool(black_share) { Color::Black } else { Color::White };
        game.set_to_move(color);
        let before = game.clone();
        if let Err(cause) = game.play(point) {
            assert!(matches!(cause, IllegalMoveError::Forbidden(_)) && rules.has_fouls(color));
            assert_eq!(game, before);
            continue;
        }
        assert_eq!(verdict(&game), naive::verdict(&game), "{rules:?} {:?}", game.moves());
        let mut undone = game.clone();
        undone.undo();
        assert_eq!(undone, before);
        if let Some(Outcome::Won { winner, line }) = game.outcome() {
            assert!(line.points().any(|stone| stone == point) && line.length() >= rules.line());
            assert!(line.points().all(|stone| game.stone(stone) == Some(winner)));
            break;
        }
    }
    let set_up = Game::with_setup(rules, game.stones(), Color::Black).unwrap();
    assert_eq!(verdict(&set_up), verdict(&game));
    verdict(&game)
}

#[test]
fn every_rule_agrees_with_a_whole_board_scan() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for rule in Rule::ALL {
        let mut seen = Vec::new();
        for size in ["5", "3x7", "8x4", "7", "15"] {
            seen.extend((0..60).map(|_| check_random_game(rules(size, 5, rule), rng)));
        }
        for verdict in [Some(Some(Color::Black)), Some(Some(Color::White)), Some(None), None] {
            assert!(seen.contains(&verdict), "{rule} never gave {verdict:?}");
        }
    }
}

#[test]
fn every_side_and_line_agrees_with_a_whole_board_scan() {
    let rng = &mut SmallRng::seed_from_u64(2);
    let mut won_with = Vec::new();
    for long in 3..=100 {
        for line in 3..=long.min(9) {
            let short = rng.random_range(3..=9);
            let (width, height) = if rng.random() { (long, short) } else { (short, long) };
            let rules = rules(&format!("{width}x{height}"), line, Rule::Freestyle);
            if let Some(Some(_winner)) = check_random_game(rules, rng) {
                won_with.push(line);
            }
        }
    }
    assert!((3..=9).all(|line| won_with.contains(&line)));
    for rule in Rule::ALL {
        check_random_game(rules("100", 5, rule), rng);
    }
}

#[test]
fn six_in_a_row_wins_only_where_the_rule_says() {
    let six = "b10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 q5 f9";
    let black_wins = Some(Some(Color::Black));
    assert_eq!(verdict(&played(rules("20", 5, Rule::Freestyle), six)), black_wins);
    assert_eq!(verdict(&played(rules("20", 5, Rule::CaroOverline), six)), black_wins);
    assert_eq!(verdict(&played(rules("20", 5, Rule::Standard), six)), None);
    assert_eq!(verdict(&played(rules("20", 5, Rule::Caro), six)), None);
    let white_six = position(Rule::Renju, "OOOOOO", Color::Black);
    assert_eq!(verdict(&white_six), Some(Some(Color::White)));
}

#[test]
fn caro_is_blocked_by_two_stones_and_not_by_the_edge() {
    let wins = |rule, row| position(rule, row, Color::White).outcome().is_some();
    assert!(!wins(Rule::Caro, "OXXXXXO"));
    assert!(wins(Rule::Caro, "XXXXXO"));
    assert!(wins(Rule::Caro, "OXXXXX.O"));
    assert!(!wins(Rule::CaroOverline, "OXXXXXO"));
    assert!(wins(Rule::CaroOverline, "OXXXXXXO"));
}

#[test]
fn no_move_follows_a_win() {
    let mut game = played(Rules::GOMOKU, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(game.play(at(&game, "a5")), Err(IllegalMoveError::GameOver));
    assert_eq!(game.pass(), Err(IllegalMoveError::GameOver));
    assert_eq!((verdict(&game), game.stone_count()), (Some(Some(Color::Black)), 9));
}

#[test]
fn a_refused_move_does_not_cost_the_turn() {
    let mut game = played(Rules::GOMOKU, "h8");
    assert_eq!(game.play(at(&game, "h8")), Err(IllegalMoveError::Occupied));
    assert_eq!(game.play(Point::new(15, 0)), Err(IllegalMoveError::OffBoard));
    assert_eq!((game.to_move(), game.moves().len()), (Color::White, 1));
}

#[test]
fn a_line_on_the_last_empty_point_wins() {
    let game = played(rules("3", 3, Rule::Freestyle), "a3 b3 c3 a2 b2 c2 b1 a1 c1");
    assert_eq!((verdict(&game), game.stone_count()), (Some(Some(Color::Black)), 9));
}

#[test]
fn a_full_board_is_a_draw_on_either_sides_move() {
    for (size, last) in [("15", Color::Black), ("100", Color::White), ("4x6", Color::White)] {
        let mut game = Game::new(rules(size, 5, Rule::Freestyle));
        let (mut black, mut white): (Vec<Point>, Vec<Point>) =
            game.size().points().partition(|point| (point.x / 2 + point.y) % 2 == 0);
        while let Some(point) =
            if game.to_move() == Color::Black { black.pop() } else { white.pop() }
        {
            assert_eq!(game.outcome(), None);
            game.play(point).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Drawn), "{size}");
        assert_eq!(game.to_move(), !last);
    }
}

#[test]
fn an_undone_stone_is_no_part_of_a_line() {
    let mut game = played(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5 k8");
    game.undo();
    game.play(at(&game, "l8")).unwrap();
    assert_eq!((game.outcome(), game.stone(at(&game, "k8"))), (None, None));
}

#[test]
fn a_line_must_fit_its_board_and_its_rule() {
    let size: Size = "3x6".parse().unwrap();
    assert!(Rules::new(size, 6, Rule::Freestyle).is_ok());
    assert_eq!(
        Rules::new(size, 7, Rule::Freestyle),
        Err(RulesError::LineDoesNotFit { line: 7, size })
    );
    assert_eq!(Rules::new(size, 2, Rule::Freestyle), Err(RulesError::LineOutOfRange(2)));
    assert_eq!(Rules::new(size, 4, Rule::Renju), Err(RulesError::NeedsFive(Rule::Renju)));
    assert_eq!(Rules::with_default_line(size, Rule::Freestyle).map(Rules::line), Ok(3));
}
