//! The moments of beginners' games, under each kind of rule.

use std::time::Duration;

use wuzi_coach::{Judgement, Reach, find_moment};
use wuzi_engine::{Budget, Computer, Level, Stop};
use wuzi_record::Record;
use wuzi_rules::{Color, Game, Rule, Rules};

fn node_clock() -> Stop {
    Stop::with_node_clock(Duration::from_micros(1), Duration::from_secs(3600))
}

fn beginners_game(rules: Rules, seed: u64) -> Game {
    let levels = [Level::Gentle, Level::Novice, Level::Casual];
    let player = |seed: u64| Computer::new(levels[seed as usize % levels.len()], Some(seed));
    let mut players = [seed, seed + 1].map(player);
    let mut game = Game::new(rules);
    while game.outcome().is_none() {
        let player = &mut players[game.moves().len() % 2];
        let Some(point) = player.choose_move(&game, Budget::default(), &node_clock()) else {
            break;
        };
        game.play(point).unwrap();
    }
    game
}

#[test]
fn every_moment_has_lines_to_draw_and_its_own_answer_passes_the_second_try() {
    for (size, line, rule) in [
        ("15", 5, Rule::Freestyle),
        ("15", 5, Rule::Renju),
        ("15", 5, Rule::Caro),
        ("9", 5, Rule::Standard),
        ("7", 4, Rule::Freestyle),
        ("3", 3, Rule::Freestyle),
    ] {
        let rules = Rules::new(size.parse().unwrap(), line, rule).unwrap();
        for seed in 0..9 {
            let game = beginners_game(rules, seed);
            let winner = game.outcome().and_then(|outcome| outcome.winner());
            let record = Record::from_game(&game);
            for player in Color::BOTH {
                let case = format!("{rules:?}, seed {seed}, {player:?}");
                let Some(moment) =
                    find_moment(&record, player, Reach { rating: 700.0 }, &node_clock())
                else {
                    assert_eq!(winner, None, "{case}");
                    continue;
                };
                assert!(!moment.lines.is_empty(), "{case}");
                let Some(exercise) = moment.exercise() else { continue };
                let answer = moment.better.or(moment.played).unwrap();
                let feedback = exercise.judge(&exercise.game, answer, &node_clock()).unwrap();
                let is_right =
                    matches!(feedback.judgement, Judgement::Solved | Judgement::Right { .. });
                assert!(is_right, "{case}: {:?}", feedback.judgement);
            }
        }
    }
}
