//! The incremental tables, checked against the referee and against boards built afresh.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use wuzi_rules::{Rule, Size};

use super::*;
use crate::bench;

/// Returns every rule, every line length, and boards that are narrow in each direction.
fn variants() -> Vec<Rules> {
    let rules = |w, h, line, rule| Rules::new(Size::new(w, h).unwrap(), line, rule).unwrap();
    let lines = (Rules::MIN_LINE..=Rules::MAX_LINE)
        .map(|line| rules(u64::from(line) + 2, line.into(), line, Rule::Freestyle));
    let narrow = [rules(3, 12, 5, Rule::Standard), rules(12, 3, 5, Rule::Caro)];
    Rule::ALL.map(|rule| rules(9, 8, 5, rule)).into_iter().chain(lines).chain(narrow).collect()
}

/// Calls `check` on each position of random games, in which no one takes a win. One colour gets
/// more than its share of the stones, so that long runs and fouls are common.
fn each_position(rules: Rules, games: u64, mut check: impl FnMut(&mut Game, &mut Board)) {
    for seed in 0..games {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Game::new(rules);
        let mut board = Board::new(&game);
        let black_share = [0.75, 0.5, 0.25][seed as usize % 3];
        while let Some(point) = quiet_point(&game, &mut rng) {
            let next = if rng.random_bool(black_share) { Color::Black } else { Color::White };
            game.play(point).unwrap();
            board.play(board.cell(point));
            game.set_to_move(next);
            board.to_move = next;
            check(&mut game, &mut board);
        }
    }
}

fn quiet_point(game: &Game, rng: &mut impl Rng) -> Option<Point> {
    let is_quiet = |&p: &Point| game.winning_line(p, game.to_move()).is_none();
    let points: Vec<Point> = legal_points(game).into_iter().filter(is_quiet).collect();
    points.choose(rng).copied().filter(|_| game.stone_count() + 1 < game.size().area())
}

fn legal_points(game: &Game) -> Vec<Point> {
    game.size().points().filter(|&point| game.check(point).is_ok()).collect()
}

fn has_five(game: &Game, color: Color) -> bool {
    game.size().points().any(|p| game.stone(p).is_none() && game.winning_line(p, color).is_some())
}

/// Returns all that a board says of its position.
fn summary(board: &mut Board) -> impl PartialEq + std::fmt::Debug + use<> {
    let sorted =
        |cells: &mut dyn Iterator<Item = Cell>| cells.collect::<std::collections::BTreeSet<_>>();
    let points: Vec<_> = board.empty_cells().map(|cell| (cell, board.move_info(cell))).collect();
    let forcing = Color::BOTH.map(|color| sorted(&mut board.forcing(color).map(|(cell, _)| cell)));
    let counts = board.totals.counts.map(|counts| counts[1..].to_vec());
    (points, forcing, counts, board.hash(), board.evaluate(), board.empty_count())
}

#[test]
fn fives_and_fouls_agree_with_the_referee() {
    for rules in variants() {
        let mut fouls = 0;
        each_position(rules, if rules.rule() == Rule::Renju { 60 } else { 6 }, |game, board| {
            for point in game.size().points().filter(|&point| game.stone(point).is_none()) {
                let cell = board.cell(point);
                assert_eq!(board.point(cell), point);
                assert_eq!(
                    board.is_legal(cell),
                    game.check(point).is_ok(),
                    "{point:?} in {game:?}"
                );
                fouls += usize::from(game.check(point).is_err());
                for color in Color::BOTH {
                    let wins = game.winning_line(point, color).is_some();
                    assert_eq!(
                        board.threat(cell, color) == Threat::Five,
                        wins,
                        "{point:?} in {game:?}"
                    );
                }
            }
        });
        assert_eq!(fouls > 1000, rules.rule() == Rule::Renju);
    }
}

#[test]
fn fouls_agree_with_the_referee_where_every_three_leads_to_more() {
    let rules = bench::rules(16, Rule::Renju);
    let (stones, gaps): (Vec<_>, _) = rules.size().points().partition(|p| (p.x + p.y) % 3 == 0);
    let game = Game::with_setup(rules, stones.into_iter().map(|p| (p, Color::Black)), Color::Black)
        .unwrap();
    assert_eq!(game.outcome(), None);
    let mut board = Board::new(&game);
    for point in gaps {
        assert_eq!(board.is_legal(board.cell(point)), game.check(point).is_ok(), "{point:?}");
    }
}

#[test]
fn a_board_kept_up_move_by_move_equals_a_fresh_one() {
    for rules in variants() {
        each_position(rules, 3, |game, board| {
            let before = summary(board);
            assert_eq!(before, summary(&mut Board::new(game)));
            let cells: Vec<Cell> = board.empty_cells().step_by(7).collect();
            for &cell in &cells {
                board.play(cell);
                board.push_candidates(&mut Vec::new());
            }
            for _ in &cells {
                board.undo();
            }
            assert_eq!(before, summary(board));
        });
    }
}

#[test]
fn a_forcing_point_makes_a_four_and_a_winning_one_cannot_be_answered() {
    for rules in variants() {
        each_position(rules, 3, |game, board| {
            let mover = game.to_move();
            if Color::BOTH.into_iter().any(|color| has_five(game, color)) {
                return;
            }
            for point in legal_points(game) {
                let threat = board.threat(board.cell(point), mover);
                game.play(point).unwrap();
                assert_eq!(threat.is_forcing(), has_five(game, mover), "{point:?} in {game:?}");
                for reply in legal_points(game).into_iter().filter(|_| threat == Threat::Win) {
                    game.play(reply).unwrap();
                    assert!(has_five(game, mover), "{game:?}");
                    game.undo();
                }
                game.undo();
            }
        });
    }
}

#[test]
fn the_answers_to_a_threat_are_the_moves_that_remove_it() {
    for rules in variants() {
        each_position(rules, 6, |_, board| {
            let attacker = !board.to_move();
            let threats = board.threats(attacker);
            let Some(threat) = [Threat::Five, Threat::Win].into_iter().find(|&t| threats.has(t))
            else {
                return;
            };
            let mut answers = Vec::new();
            board.push_answers(threat, &mut answers);
            let points: Vec<Cell> =
                board.empty_cells().filter(|&c| board.threat(c, attacker) == threat).collect();
            for cell in board.empty_cells().collect::<Vec<_>>() {
                board.play(cell);
                let remains =
                    points.iter().any(|&p| p != cell && board.threat(p, attacker) == threat);
                board.undo();
                assert_eq!(answers.contains(&cell), !remains);
            }
        });
    }
}

#[test]
fn stones_far_from_the_edge_are_worth_the_same_on_any_board() {
    let values = [25, 100].map(|side| {
        let games = bench::positions(bench::rules(side, Rule::Freestyle));
        games.iter().map(|game| Board::new(game).evaluate()).collect::<Vec<_>>()
    });
    assert_eq!(values[0], values[1]);
}

#[test]
fn any_number_of_passes_leaves_the_board_as_it_was() {
    for mut game in bench::positions(Rules::GOMOKU) {
        let before = summary(&mut Board::new(&game));
        for _ in 0..1_000 {
            game.pass().unwrap();
        }
        assert_eq!(summary(&mut Board::new(&game)), before);
    }
}
