//! The solver against brute force, which knows nothing but the referee and tries every move.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use wuzi_engine::{Attack, Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Color, Game, Outcome, Point, Rule, Rules};

use crate::{game, rules};

fn solve(game: &Game, goal: Goal) -> Solution {
    Solver::new().solve(game, goal, Limits::default(), &Stop::default())
}

/// Returns the winner's moves in a proved line, which must be legal and end in that side's win.
fn moves_to_win(game: &Game, winner: Color, solution: &Solution) -> Option<u8> {
    let Solution::Proved { line } = solution else {
        assert_eq!(*solution, Solution::None);
        return None;
    };
    let mut end = game.clone();
    for &point in line {
        end.play(point).unwrap();
    }
    assert_eq!(end.outcome().and_then(Outcome::winner), Some(winner), "{line:?} in {game:?}");
    Some(line.len().div_ceil(2) as u8)
}

struct BruteForce {
    game: Game,
    points: Vec<Point>,
    /// The moves that the attacker is held to, or `None` if it may play anything.
    attack: Option<Attack>,
    /// Answers so far, by the new stones of each colour and the moves allowed.
    known: HashMap<([u64; 2], u8), bool>,
    stones: [u64; 2],
}

impl BruteForce {
    fn new(game: &Game, attack: Option<Attack>) -> Self {
        let points = game.size().points().filter(|&point| game.stone(point).is_none()).collect();
        Self { game: game.clone(), points, attack, known: HashMap::new(), stones: [0; 2] }
    }

    /// Returns whether any legal move leads to a position that passes the test.
    fn any_move(&mut self, mut test: impl FnMut(&mut Self) -> bool) -> bool {
        let side = self.game.to_move() as usize;
        (0..self.points.len()).any(|index| {
            if self.game.play(self.points[index]).is_err() {
                return false;
            }
            self.stones[side] ^= 1 << index;
            let passed = test(self);
            self.stones[side] ^= 1 << index;
            self.game.undo();
            passed
        })
    }

    fn wins(&mut self, moves: u8) -> bool {
        if let Some(&wins) = self.known.get(&(self.stones, moves)) {
            return wins;
        }
        let wins = match moves {
            0 => false,
            1 => self.any_move(|after| after.game.outcome().and_then(Outcome::winner).is_some()),
            _ => {
                self.wins(1)
                    || self
                        .any_move(|after| after.is_threatened(moves - 1) && after.loses(moves - 1))
            }
        };
        self.known.insert((self.stones, moves), wins);
        wins
    }

    fn loses(&mut self, moves: u8) -> bool {
        self.any_move(|_| true) && !self.any_move(|after| !after.wins(moves))
    }

    /// Returns whether the last move is one that the attack allows, with so many more to come.
    fn is_threatened(&mut self, moves: u8) -> bool {
        let Some(attack) = self.attack else { return true };
        if self.game.pass().is_err() {
            return false;
        }
        let is_threat = self.wins(if attack == Attack::Fours { 1 } else { moves.min(2) });
        self.game.undo();
        is_threat
    }

    fn shortest(&mut self, most: u8) -> Option<u8> {
        self.wins(most).then(|| (1..=most).find(|&moves| self.wins(moves))).flatten()
    }
}

/// Returns random stones with so many points left empty, and no five to be made at once.
fn position(rules: Rules, empty: usize, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut points: Vec<Point> = rules.size().points().collect();
    points.shuffle(&mut rng);
    let mut game = Game::new(rules);
    let black_share = rng.random_range(0.3..0.7);
    for &point in &points {
        let color = if rng.random_bool(black_share) { Color::Black } else { Color::White };
        game.set_to_move(color);
        if game.stone_count() + empty < points.len() && game.play(point).is_ok() {
            let is_five = |&point: &Point| {
                game.stone(point).is_none() && game.winning_line(point, color).is_some()
            };
            if game.outcome().is_some() || points.iter().any(is_five) {
                game.undo();
            }
        }
    }
    game.set_to_move(Color::BOTH[seed as usize % 2]);
    game
}

fn variants() -> impl Iterator<Item = (Rules, usize)> {
    let short = [(rules(3, 3, 3, Rule::Freestyle), 7), (rules(5, 4, 4, Rule::Freestyle), 11)];
    Rule::ALL.map(|rule| (rules(7, 6, 5, rule), 16)).into_iter().chain(short)
}

#[test]
fn wins_by_fours_agree_with_brute_force() {
    for (rules, empty) in variants() {
        let mut solver = Solver::new();
        let mut wins = 0;
        for seed in 0..100 {
            let game = position(rules, empty, seed);
            let solution = solver.solve(&game, Goal::FOURS, Limits::default(), &Stop::default());
            let moves = moves_to_win(&game, game.to_move(), &solution);
            assert_eq!(moves, BruteForce::new(&game, Some(Attack::Fours)).shortest(8), "{game:?}");
            wins += u32::from(moves.is_some());
        }
        assert!((5..95).contains(&wins), "{wins} wins under {rules:?}");
    }
}

#[test]
fn wins_by_threes_hold_against_every_defence_and_none_is_missed() {
    let mut by_threes = 0;
    let roomy = Rule::ALL.map(|rule| (rules(7, 7, 5, rule), 37, 3));
    let short = [(rules(3, 3, 3, Rule::Freestyle), 7, 4), (rules(5, 5, 4, Rule::Freestyle), 19, 4)];
    for (rules, empty, moves) in roomy.into_iter().chain(short) {
        let goal = Goal::THREES_AND_FOURS.within(moves);
        let mut solver = Solver::new();
        let mut solve =
            |game: &Game, goal| solver.solve(game, goal, Limits::default(), &Stop::default());
        // Few random positions are won by threes, so those are sought out.
        let mut games = (0..1000).map(|seed| position(rules, empty, seed));
        let mut chosen: Vec<Game> = games.by_ref().take(6).collect();
        let needs_threes = |game: &Game| {
            solve(game, goal) != Solution::None
                && solve(game, Goal::FOURS.within(moves)) == Solution::None
        };
        chosen.extend(games.filter(needs_threes).take(5));
        by_threes += chosen.len() - 6;
        for game in chosen {
            let moves = moves_to_win(&game, game.to_move(), &solve(&game, goal));
            let expected = BruteForce::new(&game, Some(goal.attack)).shortest(goal.max_moves);
            assert_eq!(moves, expected, "{game:?}");
        }
    }
    assert!(by_threes > 10, "{by_threes}");
}

#[test]
fn a_win_that_starts_with_a_quiet_threat_holds_against_every_reply() {
    let positions =
        (0..600).map(|seed| position(rules(7, 7, 5, Rule::ALL[seed as usize % 5]), 35, seed));
    let mut solver = Solver::new();
    let mut solve = |game: &Game, goal: Goal| {
        solver.solve(game, goal.within(4), Limits::default(), &Stop::default())
    };
    let quiet_wins = positions.filter_map(|game| {
        let Solution::Proved { line } = solve(&game, Goal::THREATS) else { return None };
        (solve(&game, Goal::THREES_AND_FOURS) == Solution::None).then_some((game, line))
    });
    let mut count = 0;
    for (mut game, line) in quiet_wins.take(4) {
        game.play(line[0]).unwrap();
        assert!(BruteForce::new(&game, Some(Attack::ThreesAndFours)).loses(3), "{game:?}");
        count += 1;
    }
    assert_eq!(count, 4);
}

#[test]
fn a_proved_loss_holds_for_every_move_and_shows_the_longest_defence() {
    let goal = Goal::THREES_AND_FOURS.within(3);
    let mut losses = 0;
    for (rules, empty) in variants() {
        let mut solver = Solver::new();
        for seed in 0..30 {
            let game = position(rules, empty, seed);
            let solution = solver.solve_loss(&game, goal, Limits::default(), &Stop::default());
            let moves = moves_to_win(&game, !game.to_move(), &solution);
            let mut brute = BruteForce::new(&game, None);
            assert_eq!(moves, (1..=goal.max_moves).find(|&moves| brute.loses(moves)), "{game:?}");
            losses += u32::from(moves.is_some());
        }
    }
    assert!(losses > 10, "{losses}");
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    let moves = "h8 g3 f6 g5 f7 g4 h7 a1 g2";
    let [trap, free] =
        [Rule::Renju, Rule::Standard].map(|rule| game(rules(15, 15, 5, rule), moves));
    assert_eq!(moves_to_win(&trap, Color::White, &solve(&trap, Goal::FOURS)), Some(2));
    assert_eq!(solve(&free, Goal::FOURS), Solution::None);
}

#[test]
fn a_double_three_wins_unless_it_is_a_foul() {
    let moves = "f8 a1 g8 o1 h6 a15 h7 o15";
    let goal = Goal::THREES_AND_FOURS.within(3);
    let [free, renju] =
        [Rule::Freestyle, Rule::Renju].map(|rule| game(rules(15, 15, 5, rule), moves));
    assert_eq!(moves_to_win(&free, Color::Black, &solve(&free, goal)), Some(3));
    assert_eq!(solve(&free, goal.within(2)), Solution::None);
    assert_eq!(solve(&renju, goal), Solution::None);
}

#[test]
fn a_limit_or_a_stop_is_not_taken_for_an_answer() {
    let open = game(rules(15, 15, 5, Rule::Renju), "f8 a1 g8 o1 h6 a15 h7 o15");
    let goal = Goal::THREES_AND_FOURS;
    let stop = Stop::default();
    assert_eq!(Solver::new().solve(&open, goal, Limits::nodes(1), &stop), Solution::OutOfTime);
    stop.stop();
    assert_eq!(Solver::new().solve(&open, goal, Limits::default(), &stop), Solution::OutOfTime);
}
