//! The search, through its queries.

use std::collections::HashSet;

use wuzi_engine::{Limits, Query, Searcher, Variation, balanced_opening, bench};
use wuzi_rules::{Color, Game, Outcome, Rule, Rules};

use crate::{game, node_clock, point, rules};

fn best_line(game: &Game, query: &Query) -> Variation {
    Searcher::new().search(game, query, &node_clock()).lines.remove(0)
}

/// Returns the game after a variation, which must be legal.
fn after(game: &Game, line: &Variation) -> Game {
    let mut game = game.clone();
    for &point in &line.moves {
        game.play(point).unwrap();
    }
    game
}

#[test]
fn a_stop_ends_a_search_with_no_limits() {
    let mut searcher = Searcher::new();
    let stop = node_clock();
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
fn a_lost_search_blocks_a_three_if_it_is_asked_to() {
    let mut ignored_threes = 0;
    for (moves, blocks) in [
        ("f8 a1 g8 o1 h6 a15 h7 o15 h8", &["e8", "i8", "h5", "h9"][..]),
        ("d4 k11 e4 l10 f4 l12 d12 a1 e12 o1 f12", &["c4", "g4", "c12", "g12"]),
        ("e8 a1 f8 o1 h5 a15 h6 o15 h8", &["d8", "g8", "i8", "h4", "h7", "h9"]),
    ] {
        let lost = game(Rules::GOMOKU, moves);
        let is_block =
            |line: &Variation| blocks.iter().any(|name| point(&lost, name) == line.moves[0]);
        let query = Query::new(Limits::nodes(20_000));
        let plain = best_line(&lost, &query);
        let blocking = best_line(&lost, &query.blocking_when_lost());
        assert!(is_block(&blocking), "{blocking:?} after {moves}");
        assert_eq!(blocking.score.loss_in(), Some(4));
        assert_eq!(blocking.score, plain.score);
        ignored_threes += u32::from(!is_block(&plain));
    }
    assert!(ignored_threes > 0);
}

#[test]
fn a_block_gives_way_to_a_move_that_holds_out_longer() {
    let lost = game(Rules::GOMOKU, "f8 a1 g8 b1 h6 c1 h7 o15 h8");
    let line = best_line(&lost, &Query::new(Limits::nodes(20_000)).blocking_when_lost());
    assert!(["d1", "e1"].map(|name| point(&lost, name)).contains(&line.moves[0]));
}

#[test]
fn a_short_variation_is_continued_with_legal_moves() {
    let mut short_lines = 0;
    for rule in [Rule::Freestyle, Rule::Renju] {
        for game in bench::positions(rules(15, 15, 5, rule)) {
            let query = Query::new(Limits::nodes(200));
            let short = best_line(&game, &query);
            let long = best_line(&game, &query.min_line_length(9));
            assert!(long.moves.starts_with(&short.moves));
            assert_eq!(long.score, short.score);
            let is_over = after(&game, &long).outcome().is_some();
            assert!(long.moves.len() >= 9 || is_over, "{long:?}");
            short_lines += u32::from(short.moves.len() < 9);
        }
    }
    assert!(short_lines > 0);
}

#[test]
fn a_continued_variation_ends_with_the_game() {
    let query = Query::new(Limits::nodes(1_000)).min_line_length(20);
    let fork = game(Rules::GOMOKU, "f8 a1 g8 o1 h6 a15 h7 o15");
    let win = best_line(&fork, &query);
    assert_eq!(win.moves.len(), 5);
    assert_eq!(after(&fork, &win).outcome().and_then(Outcome::winner), Some(Color::Black));

    let tic_tac_toe = game(rules(3, 3, 3, Rule::Freestyle), "b2");
    let draws = Searcher::new().search(&tic_tac_toe, &query.lines(3), &node_clock()).lines;
    for draw in &draws {
        assert_eq!(after(&tic_tac_toe, draw).stone_count(), 9);
    }
}

#[test]
fn a_stopped_search_continues_no_variation() {
    let stop = node_clock();
    stop.stop();
    let query = Query::new(Limits::default()).min_line_length(9);
    let analysis = Searcher::new().search(&game(Rules::GOMOKU, "h8 i9"), &query, &stop);
    assert_eq!(analysis.lines[0].moves.len(), 1);
}
