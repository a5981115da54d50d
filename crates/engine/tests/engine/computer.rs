//! The computer player, through the interface that the window and the protocol use.

use std::collections::HashSet;
use std::time::Duration;

use wuzi_engine::{Budget, Computer, Level, Limits, Query, Searcher, Stop};
use wuzi_rules::{Clock, Color, Game, Outcome, Point, Rule, Rules, TimeControl};

use crate::{QUICK, game, levels, node_clock, point, rules};

fn reply(level: Level, seed: u64, game: &Game) -> Point {
    Computer::new(level, Some(seed)).choose_move(game, QUICK, &node_clock()).unwrap()
}

fn thinking_levels() -> impl Iterator<Item = Level> {
    levels().filter(|&level| level > Level::Random)
}

/// Plays on until the game is over or has this many stones. The referee checks every move.
fn play_out(mut game: Game, players: &mut [Computer; 2], budget: Budget, stones: usize) -> Game {
    while game.stone_count() < stones {
        let player = &mut players[usize::from(game.to_move() == Color::White)];
        let Some(point) = player.choose_move(&game, budget, &node_clock()) else { break };
        game.play(point).unwrap();
    }
    game
}

#[test]
fn a_lost_engine_still_blocks_a_four() {
    let lost =
        game(Rules::GOMOKU, "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10");
    for (level, seed) in thinking_levels().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert_eq!(reply(level, seed, &lost), point(&lost, "e7"), "{level}");
    }
}

#[test]
fn a_lost_engine_resists_as_long_as_it_can() {
    // Black has two open threes. White's four puts the end off by a move, and nothing else does.
    let lost = game(Rules::GOMOKU, "f8 a1 g8 b1 h6 c1 h7 o15 h8");
    assert!(["d1", "e1"].map(|name| point(&lost, name)).contains(&reply(Level::Master, 0, &lost)));
}

#[test]
fn with_its_only_block_forbidden_black_plays_a_legal_move() {
    let trapped = game(rules(15, 15, 5, Rule::Renju), "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    assert!(trapped.check(point(&trapped, "g7")).is_err());
    for level in levels() {
        assert_eq!(trapped.check(reply(level, 0, &trapped)), Ok(()), "{level}");
    }
}

#[test]
fn a_stone_in_the_corner_gets_a_sensible_reply() {
    for side in [15, 100] {
        let opened = game(rules(side, side, 5, Rule::Freestyle), "a1");
        for level in thinking_levels() {
            let Point { x, y } = reply(level, 1, &opened);
            let across = u64::from(x);
            let up = side - 1 - u64::from(y);
            assert!(across.max(up) <= 7 && across.min(up) >= 1, "{level} at {across}, {up}");
        }
    }
}

#[test]
fn games_vary_unless_a_seed_is_given() {
    for level in levels() {
        let moves = |seed: Option<u64>| {
            let mut players = [0, 1].map(|n| Computer::new(level, seed.map(|seed| seed + n)));
            let budget = Budget { nodes: Some(3_000), ..QUICK };
            play_out(game(Rules::GOMOKU, "h8"), &mut players, budget, 8).moves().to_vec()
        };
        assert_eq!(moves(Some(7)), moves(Some(7)), "{level}");
        assert!((0..12).map(|_| moves(None)).collect::<HashSet<_>>().len() > 2, "{level}");
    }
}

#[test]
fn expert_and_master_stop_the_fork_on_three_by_three() {
    let fork = game(rules(3, 3, 3, Rule::Freestyle), "a3 b2 b1");
    for (level, seed) in
        [Level::Expert, Level::Master].into_iter().flat_map(|l| (0..20).map(move |s| (l, s)))
    {
        let name = fork.size().point_name(reply(level, seed, &fork));
        assert!(["A1", "A2", "C1", "C2"].contains(&name.as_str()), "{level} played {name}");
    }
}

/// Tries every move against the computer, and counts the games.
fn every_game(game: &mut Game, computer: &mut Computer, side: Color) -> u32 {
    if let Some(outcome) = game.outcome() {
        assert_ne!(outcome.winner(), Some(!side), "{:?}", game.moves());
        return 1;
    }
    let moves: Vec<Point> = if game.to_move() == side {
        computer.choose_move(game, Budget::default(), &node_clock()).into_iter().collect()
    } else {
        game.size().points().filter(|&point| game.check(point).is_ok()).collect()
    };
    let mut games = 0;
    for point in moves {
        game.play(point).unwrap();
        games += every_game(game, computer, side);
        game.undo();
    }
    games
}

#[test]
fn expert_and_master_never_lose_on_three_by_three() {
    for level in [Level::Expert, Level::Master] {
        for (seed, side) in (0..12).zip(Color::BOTH.into_iter().cycle()) {
            let mut board = Game::new(rules(3, 3, 3, Rule::Freestyle));
            assert!(every_game(&mut board, &mut Computer::new(level, Some(seed)), side) > 50);
        }
    }
}

#[test]
fn every_level_above_random_takes_a_win_and_blocks_a_loss_on_any_board() {
    let mut variants: Vec<Rules> = Rule::ALL.map(|rule| rules(9, 7, 5, rule)).into();
    variants.extend((3..=7).map(|line| rules(u64::from(line) + 1, 3, line, Rule::Freestyle)));
    let wins = |game: &Game, color| -> Vec<Point> {
        let is_win = |&point: &Point| {
            game.stone(point).is_none() && game.winning_line(point, color).is_some()
        };
        game.size().points().filter(is_win).collect()
    };
    let mut taken = 0;
    let mut blocked = 0;
    for (rules, seed) in
        variants.into_iter().flat_map(|rules| (0..4).map(move |seed| (rules, seed)))
    {
        let mut game = Game::new(rules);
        let mut random = Computer::new(Level::Random, Some(seed));
        while let Some(next) = random.choose_move(&game, QUICK, &node_clock()) {
            let mover = game.to_move();
            let own = wins(&game, mover);
            let opposing = wins(&game, !mover);
            let must_block = opposing.len() == 1 && game.check(opposing[0]).is_ok();
            for level in thinking_levels().filter(|_| must_block || !own.is_empty()) {
                let mut after = game.clone();
                after.play(reply(level, seed, &game)).unwrap();
                if own.is_empty() {
                    assert_eq!(wins(&after, !mover), [], "{level} in {game:?}");
                    blocked += 1;
                } else {
                    assert_eq!(after.outcome().and_then(Outcome::winner), Some(mover), "{level}");
                    taken += 1;
                }
            }
            game.play(next).unwrap();
        }
    }
    assert!(taken > 100 && blocked > 100);
}

#[test]
fn whole_games_are_legal_under_every_rule_and_line() {
    let mut variants: Vec<Rules> = Rule::ALL.map(|rule| rules(8, 9, 5, rule)).into();
    variants.extend((3..=9).map(|line| rules(line.into(), 6, line, Rule::Freestyle)));
    variants.push(rules(100, 3, 5, Rule::Renju));
    for (index, rules) in variants.into_iter().enumerate() {
        let mut players = [0, 3].map(|ahead| {
            let level = Level::ALL[(index + ahead) % Level::ALL.len()];
            Computer::new(level, Some(0))
        });
        let budget = Budget { nodes: Some(500), ..QUICK };
        let game = play_out(Game::new(rules), &mut players, budget, usize::MAX);
        assert!(game.size().points().all(|point| game.check(point).is_err()), "{game:?}");
        assert_eq!(players[0].choose_move(&game, QUICK, &node_clock()), None);
    }
}

#[test]
fn the_levels_with_blind_spots_play_whole_games_legally() {
    let mut variants: Vec<Rules> = Rule::ALL.map(|rule| rules(9, 8, 5, rule)).into();
    variants.extend((3..=9).map(|line| rules(line.into(), line.into(), line, Rule::Freestyle)));
    let levels = [Level::Gentle, Level::Novice, Level::Casual, Level::Keen, Level::Club];
    for (rules, level) in variants.into_iter().flat_map(|rules| levels.map(|level| (rules, level)))
    {
        for seed in 0..4 {
            let mut players = [seed, seed + 4].map(|seed| Computer::new(level, Some(seed)));
            let game = play_out(Game::new(rules), &mut players, QUICK, usize::MAX);
            assert!(game.size().points().all(|point| game.check(point).is_err()), "{game:?}");
        }
    }
}

#[test]
fn a_search_beats_instinct_whatever_the_line() {
    for rules in [
        rules(15, 15, 5, Rule::Caro),
        rules(100, 100, 5, Rule::Freestyle),
        rules(9, 9, 4, Rule::Freestyle),
        rules(19, 19, 6, Rule::Freestyle),
    ] {
        let mut players = [Level::Expert, Level::Novice].map(|level| Computer::new(level, Some(0)));
        let game = play_out(Game::new(rules), &mut players, QUICK, 200);
        assert_eq!(game.outcome().and_then(Outcome::winner), Some(Color::Black), "{rules:?}");
    }
}

#[test]
fn set_up_stones_count_whoever_is_to_move() {
    let stones = (3..7).map(|x| (Point::new(x, 0), Color::White));
    for color in Color::BOTH {
        let game = Game::with_setup(Rules::GOMOKU, stones.clone(), color).unwrap();
        for level in thinking_levels() {
            assert!([Point::new(2, 0), Point::new(7, 0)].contains(&reply(level, 0, &game)));
        }
    }
}

#[test]
fn a_search_that_is_stopped_or_has_no_time_still_answers_a_three() {
    let three = game(Rules::GOMOKU, "h8 a1 i8 o1 j8");
    let answers = ["g8", "k8"].map(|name| Some(point(&three, name)));
    let mut master = Computer::new(Level::Master, Some(0));
    let stop = node_clock();
    master.set_threads(2);
    assert!(answers.contains(&master.choose_move(&three, Budget::per_move(Duration::ZERO), &stop)));
    stop.stop();
    assert!(answers.contains(&master.choose_move(&three, Budget::per_move(Duration::MAX), &stop)));
    assert_eq!(master.last_report().unwrap().depth, 0);
}

#[test]
fn on_a_lattice_of_threes_the_move_is_legal() {
    let rules = rules(40, 40, 5, Rule::Renju);
    let stones = rules
        .size()
        .points()
        .filter(|point| (point.x + point.y) % 3 == 0)
        .map(|point| (point, Color::Black));
    let lattice = Game::with_setup(rules, stones, Color::Black).unwrap();
    for level in [Level::Novice, Level::Keen, Level::Club, Level::Expert] {
        assert_eq!(lattice.check(reply(level, 0, &lattice)), Ok(()));
    }
}

#[test]
fn a_budget_never_runs_a_clock_out() {
    let controls =
        [(60, 0), (1, 30)].map(|(seconds, increment)| TimeControl::Total { seconds, increment });
    for control in controls.into_iter().chain([TimeControl::PerMove { seconds: 1 }]) {
        let mut clock = Clock::new(control);
        for _ in 0..60 {
            clock.spend(Color::Black, Budget::from_clock(&clock, Color::Black).time());
            assert!(!clock.has_flagged(Color::Black), "{control:?}");
            clock.press(Color::Black);
        }
    }
    let turn = Duration::from_secs(30);
    let left = Duration::from_secs(4);
    assert_eq!(Budget::tournament(turn, None).time(), turn);
    assert!(Budget::tournament(turn, Some(left)).time() < left / 2);
}

#[test]
fn levels_are_read_in_any_case() {
    for level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        assert_eq!(serde_json::to_value(level).unwrap(), level.name());
    }
    assert!("grandmaster".parse::<Level>().is_err());
}

#[test]
fn master_judges_as_the_searcher_with_the_network_does_and_expert_does_not() {
    let game = game(Rules::GOMOKU, "f5 j8 i9 f6 h3 e6 g6 e4 e3 e5 g7 f4 e7 c6 g3 f3 g4 g5");
    let query = Query::new(Limits::depth(2));
    let learned = Searcher::new().search(&game, &query, &node_clock()).lines[0].score;
    let score = |level| {
        let mut computer = Computer::new(level, Some(0));
        computer.choose_move(&game, Budget { depth: Some(2), ..QUICK }, &node_clock());
        computer.last_report().unwrap().score
    };
    assert_eq!(score(Level::Master), learned);
    assert_ne!(score(Level::Expert), learned);
}

#[test]
fn a_level_with_a_count_of_nodes_plays_alike_on_a_slow_machine() {
    let lopsided = game(Rules::GOMOKU, "h8 a1 i9 o1 k8");
    let report = |per_node| {
        let mut champion = Computer::new(Level::Champion, Some(0));
        let stop = Stop::with_node_clock(Duration::from_micros(per_node), Duration::MAX);
        champion.choose_move(&lopsided, Budget::per_move(Duration::from_secs(1)), &stop);
        champion.last_report().unwrap()
    };
    assert_eq!(report(1), report(160));
}
