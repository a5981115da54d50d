//! The computer player, through the interface that the window and the protocol use.

use std::collections::HashSet;
use std::time::Duration;

use wuzi_engine::{
    Budget, Computer, Level, Limits, Query, Searcher, Stop, Swap2Action, balanced_opening,
};
use wuzi_rules::{
    Clock, Color, Game, Outcome, Point, Rule, Rules, Size, Swap2, Swap2Choice, Swap2Stage,
    TimeControl,
};

/// Holds Master to a count of nodes, so that no test depends on the machine's speed.
const QUICK: Budget =
    Budget { turn: Duration::from_secs(60), game_left: None, nodes: Some(20_000), depth: None };

/// Time limits are met after the same work on every machine.
fn node_clock() -> Stop {
    Stop::with_node_clock(Duration::from_micros(2), Duration::MAX)
}

fn rules(width: u64, height: u64, line: u8, rule: Rule) -> Rules {
    Rules::new(Size::new(width, height).unwrap(), line, rule).unwrap()
}

fn point(game: &Game, name: &str) -> Point {
    game.size().parse_point(name).unwrap()
}

fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for name in moves.split_whitespace() {
        game.play(point(&game, name)).unwrap();
    }
    game
}

fn reply(level: Level, seed: u64, game: &Game) -> Point {
    Computer::new(level, Some(seed)).choose_move(game, QUICK, &node_clock()).unwrap()
}

fn levels() -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().chain([Level::Veteran, Level::Champion])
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
            let (across, up) = (u64::from(x), side - 1 - u64::from(y));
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
    let moves: Vec<Point> = match game.to_move() == side {
        true => computer.choose_move(game, Budget::default(), &node_clock()).into_iter().collect(),
        false => game.size().points().filter(|&point| game.check(point).is_ok()).collect(),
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
        let is_win = |&p: &Point| game.stone(p).is_none() && game.winning_line(p, color).is_some();
        game.size().points().filter(is_win).collect()
    };
    let (mut taken, mut blocked) = (0, 0);
    for (rules, seed) in
        variants.into_iter().flat_map(|rules| (0..4).map(move |seed| (rules, seed)))
    {
        let (mut game, mut random) = (Game::new(rules), Computer::new(Level::Random, Some(seed)));
        while let Some(next) = random.choose_move(&game, QUICK, &node_clock()) {
            let mover = game.to_move();
            let (own, opposing) = (wins(&game, mover), wins(&game, !mover));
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
        let mut players = [0, 3].map(|n| Computer::new(Level::ALL[(index + n) % 6], Some(0)));
        let budget = Budget { nodes: Some(500), ..QUICK };
        let game = play_out(Game::new(rules), &mut players, budget, usize::MAX);
        assert!(game.size().points().all(|point| game.check(point).is_err()), "{game:?}");
        assert_eq!(players[0].choose_move(&game, QUICK, &node_clock()), None);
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
    let (mut master, stop) = (Computer::new(Level::Master, Some(0)), node_clock());
    master.set_threads(2);
    assert!(answers.contains(&master.choose_move(&three, Budget::per_move(Duration::ZERO), &stop)));
    stop.stop();
    assert!(answers.contains(&master.choose_move(&three, Budget::per_move(Duration::MAX), &stop)));
    assert_eq!(master.last_report().unwrap().depth, 0);
}

#[test]
fn a_stop_ends_a_search_with_no_limits() {
    let (mut searcher, stop) = (Searcher::new(), node_clock());
    searcher.set_threads(3);
    let query = Query::new(Limits::default());
    let analysis = searcher.search_with(&game(Rules::GOMOKU, "h8 i9"), &query, &stop, |so_far| {
        if so_far.depth == 5 {
            stop.stop();
        }
    });
    assert_eq!((analysis.depth, analysis.lines.len()), (5, 1));
}

#[test]
fn the_best_lines_are_distinct_ranked_and_legal() {
    let mut searcher = Searcher::new();
    for (seed, rule) in (0..).zip(Rule::ALL) {
        let opening = balanced_opening(rules(15, 15, 5, rule), seed);
        assert!((3..=6).contains(&opening.stone_count()));
        let lines =
            searcher.search(&opening, &Query::new(Limits::depth(8)).lines(3), &node_clock()).lines;
        assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 3);
        assert!(lines.is_sorted_by(|a, b| a.score >= b.score));
        assert!((0.25..0.75).contains(&lines[0].score.chance()));
        for line in lines {
            let mut game = opening.clone();
            assert!(
                line.moves.len() > 1 && line.moves.iter().all(|&point| game.play(point).is_ok())
            );
        }
    }
}

#[test]
fn a_search_among_given_moves_scores_each() {
    let three = game(Rules::GOMOKU, "h8 a1 i8 o1 j8 a15");
    let moves = ["o15", "h8", "k8", "k8"].map(|name| point(&three, name));
    let query = Query::new(Limits::depth(4)).lines(4).among(moves);
    let lines = Searcher::new().search(&three, &query, &node_clock()).lines;
    assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<Vec<_>>(), [moves[2], moves[0]]);
    assert_eq!((lines[0].score.win_in(), lines[0].score.to_string()), (Some(3), "+M3".into()));
    assert!(lines[1].score < lines[0].score);
}

#[test]
fn in_swap2_the_computer_offers_an_even_opening() {
    for seed in 0..3 {
        let (mut game, mut swap2) = (Game::new(rules(15, 15, 5, Rule::Standard)), Swap2::default());
        // The network judges the offer, and the levels that lack it misjudge one now and then.
        let mut computer = Computer::new(Level::Champion, Some(seed));
        for stones in [3, 5] {
            while game.stone_count() < stones {
                let stage = swap2.stage(game.stone_count()).unwrap();
                let Swap2Action::Place(point) = computer.swap2(&game, stage, QUICK, &node_clock())
                else {
                    panic!("a choice at {stage:?}");
                };
                game.play(point).unwrap();
            }
            let analysis =
                Searcher::new().search(&game, &Query::new(Limits::nodes(20_000)), &node_clock());
            assert!((0.25..0.75).contains(&analysis.lines[0].score.chance()), "{game:?}");
            swap2.choose(3, Swap2Choice::AddTwo);
        }
    }
}

#[test]
fn in_swap2_one_computer_offers_a_new_opening_in_each_game() {
    let (empty, mut computer) = (Game::new(Rules::GOMOKU), Computer::new(Level::Club, Some(0)));
    let mut offer = || computer.swap2(&empty, Swap2Stage::PlaceThree, QUICK, &node_clock());
    assert_ne!([offer(), offer()], [offer(), offer()]);
}

#[test]
fn in_swap2_each_step_keeps_to_its_budget_and_planned_stones_take_no_search() {
    let clock = Clock::new(TimeControl::PerMove { seconds: 1 });
    let (budget, per_node) = (Budget::from_clock(&clock, Color::Black), Duration::from_micros(20));
    for (side, level) in [15, 100].into_iter().flat_map(|side| levels().map(move |l| (side, l))) {
        let mut game = Game::new(rules(side, side, 5, Rule::Standard));
        let mut computer = Computer::new(level, Some(0));
        for (stage, allowed) in [
            (Swap2Stage::PlaceThree, budget.time()),
            (Swap2Stage::PlaceThree, Duration::ZERO),
            (Swap2Stage::PlaceThree, Duration::ZERO),
            (Swap2Stage::ChooseAfterThree, budget.time()),
            (Swap2Stage::PlaceTwo, budget.time()),
            (Swap2Stage::PlaceTwo, Duration::ZERO),
            (Swap2Stage::ChooseAfterFive, budget.time()),
        ] {
            let stop = Stop::with_node_clock(per_node, allowed);
            if let Swap2Action::Place(point) = computer.swap2(&game, stage, budget, &stop) {
                game.play(point).unwrap();
            }
            assert!(!stop.is_stopped(), "{level} on {side} at {stage:?}");
        }
        assert_eq!(game.stone_count(), 5);
    }
}

#[test]
fn on_a_lattice_of_threes_the_move_is_legal() {
    let rules = rules(40, 40, 5, Rule::Renju);
    let stones = rules.size().points().filter(|p| (p.x + p.y) % 3 == 0).map(|p| (p, Color::Black));
    let lattice = Game::with_setup(rules, stones, Color::Black).unwrap();
    for level in [Level::Novice, Level::Club] {
        assert_eq!(lattice.check(reply(level, 0, &lattice)), Ok(()));
    }
}

#[test]
fn in_swap2_the_computer_takes_the_better_side() {
    for (moves, stage, side) in [
        ("h8 a1 i9", Swap2Stage::ChooseAfterThree, Swap2Choice::Black),
        ("a1 h8 o15", Swap2Stage::ChooseAfterThree, Swap2Choice::White),
        ("a1 h8 o15 i9 a15", Swap2Stage::ChooseAfterFive, Swap2Choice::White),
    ] {
        let offered = game(rules(15, 15, 5, Rule::Standard), moves);
        let action =
            Computer::new(Level::Club, Some(0)).swap2(&offered, stage, QUICK, &node_clock());
        assert_eq!(action, Swap2Action::Choose(side), "{moves}");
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
    let (turn, left) = (Duration::from_secs(30), Duration::from_secs(4));
    assert_eq!(Budget::tournament(turn, None).time(), turn);
    assert!(Budget::tournament(turn, Some(left)).time() < left / 2);
}

#[test]
fn levels_are_read_in_any_case() {
    for level in levels() {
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
