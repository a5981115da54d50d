//! Threats are found under every rule, and agree with the referee.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wuzi_coach as coach;
use wuzi_coach::ThreatKind;
use wuzi_rules::{Color, Game, Point, Rule, Rules};

use crate::{names, position, rules};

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
    let mut fours = 0;
    let mut threes = 0;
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
