//! What the lower levels' cards say: each always answers one kind of threat, and never another.

use wuzi_engine::{Computer, Goal, Level, Limits, Solution, Solver};
use wuzi_rules::{Color, Direction, Game, Point, Rule, Rules};

use crate::{QUICK, node_clock, rules};

/// Each position is tried with this many seeds.
const SEEDS: u64 = 6;
const STRAIGHT: [Direction; 2] = [Direction::Across, Direction::Down];
const DIAGONAL: [Direction; 2] = [Direction::Falling, Direction::Rising];

/// A position in which the computer is to move, and the win that is threatened against it.
struct Attack {
    game: Game,
    threat: Goal,
}

impl Attack {
    /// Returns the attacker's stones and the computer's, with one more of the computer's in the
    /// first corner so that it has somewhere else to play.
    fn new(rules: Rules, color: Color, stones: &[Point], blocks: &[Point], threat: Goal) -> Self {
        let attacking = stones.iter().map(|&point| (point, color));
        let defending = blocks.iter().chain([&Point { x: 0, y: 1 }]).map(|&point| (point, !color));
        let stones: Vec<_> = attacking.chain(defending).collect();
        let attackers_turn = Game::with_setup(rules, stones.clone(), color).unwrap();
        assert!(wins(&attackers_turn, threat), "nothing is threatened in {attackers_turn:?}");
        Self { game: Game::with_setup(rules, stones, !color).unwrap(), threat }
    }

    /// Returns for how many seeds the level's reply stops the threat.
    fn times_stopped(&self, level: Level) -> u64 {
        let stops = |&seed: &u64| {
            let mut game = self.game.clone();
            let reply = Computer::new(level, Some(seed)).choose_move(&game, QUICK, &node_clock());
            game.play(reply.unwrap()).unwrap();
            !wins(&game, self.threat)
        };
        (0..SEEDS).filter(stops).count() as u64
    }
}

fn wins(game: &Game, goal: Goal) -> bool {
    let solution = Solver::new().solve(game, goal, Limits::default(), &node_clock());
    matches!(solution, Solution::Proved { .. })
}

fn assert_stops(level: Level, attacks: &[Attack]) {
    for attack in attacks {
        assert_eq!(attack.times_stopped(level), SEEDS, "{level} in {:?}", attack.game);
    }
}

fn assert_overlooks(level: Level, attacks: &[Attack]) {
    for attack in attacks {
        assert_eq!(attack.times_stopped(level), 0, "{level} in {:?}", attack.game);
    }
}

/// Returns every rule, and other sizes and lines, each with the colours that may attack.
fn variants() -> Vec<(Rules, Color)> {
    let mut all: Vec<Rules> = Rule::ALL.map(|rule| rules(15, 15, 5, rule)).into();
    all.extend(
        [(11, 5), (100, 5), (19, 6), (19, 7)]
            .map(|(side, line)| rules(side, side, line, Rule::Freestyle)),
    );
    all.into_iter().flat_map(|rules| Color::BOTH.map(|color| (rules, color))).collect()
}

/// Returns the points at these steps from the centre.
fn along(rules: Rules, direction: Direction, steps: impl Iterator<Item = i32>) -> Vec<Point> {
    let size = rules.size();
    steps.map(|step| size.step(size.center(), direction, step).unwrap()).collect()
}

/// Returns lines that lack so many stones, in these directions and in every variant. A gap comes
/// after the first stone, and a closed line has a block before it.
fn lines(lacking: u8, has_gap: bool, directions: &[Direction]) -> Vec<Attack> {
    let short_line = Color::BOTH.map(|color| (rules(9, 9, 4, Rule::Freestyle), color));
    let mut attacks = Vec::new();
    for (rules, color) in variants().into_iter().chain(short_line) {
        for &direction in directions {
            let stones = i32::from(rules.line() - lacking);
            let steps = (0..stones).map(|index| index - 2 + i32::from(has_gap && index > 0));
            let stones = along(rules, direction, steps);
            let is_closed = lacking == 1 && !has_gap;
            let blocks = along(rules, direction, is_closed.then_some(-3).into_iter());
            attacks.push(Attack::new(rules, color, &stones, &blocks, Goal::FOURS.within(lacking)));
        }
    }
    attacks
}

fn solid_fours() -> Vec<Attack> {
    lines(1, false, &Direction::ALL)
}

fn fours_with_a_gap() -> Vec<Attack> {
    lines(1, true, &Direction::ALL)
}

fn solid_threes(directions: &[Direction]) -> Vec<Attack> {
    lines(2, false, directions)
}

fn threes_with_a_gap() -> Vec<Attack> {
    lines(2, true, &Direction::ALL)
}

/// Returns positions in which the centre would make a double three, a four-three or a double four.
fn forks() -> Vec<Attack> {
    let mut attacks = Vec::new();
    for (rules, color) in variants() {
        for fours in (0..=2).filter(|&fours| fours == 1 || !rules.has_fouls(color)) {
            let mut stones = Vec::new();
            let mut blocks = Vec::new();
            for (index, direction) in [Direction::Across, Direction::Rising].into_iter().enumerate()
            {
                let is_four = index < fours;
                let length = i32::from(rules.line()) - 3 + i32::from(is_four);
                stones.extend(along(rules, direction, 1..=length));
                blocks.extend(along(rules, direction, is_four.then_some(length + 1).into_iter()));
            }
            let threat = Goal::THREES_AND_FOURS.within(if fours == 2 { 2 } else { 3 });
            attacks.push(Attack::new(rules, color, &stones, &blocks, threat));
        }
    }
    attacks
}

/// Returns positions in which one four leads to a four-three.
fn runs_of_fours() -> Vec<Attack> {
    let attack = |(rules, color): (Rules, Color)| {
        let points = |names: &str| -> Vec<Point> {
            names.split(' ').map(|name| rules.size().parse_point(name).unwrap()).collect()
        };
        let stones = points("c6 d6 e6 f3 f4 h7 i7");
        Attack::new(rules, color, &stones, &points("b6 f2"), Goal::FOURS.within(4))
    };
    variants().into_iter().filter(|(rules, _)| rules.line() == 5).map(attack).collect()
}

#[test]
fn gentle_blocks_a_solid_four_and_overlooks_one_with_a_gap() {
    assert_stops(Level::Gentle, &solid_fours());
    assert_overlooks(Level::Gentle, &fours_with_a_gap());
}

#[test]
fn novice_blocks_a_three_across_or_down_and_overlooks_one_on_a_diagonal() {
    assert_stops(Level::Novice, &fours_with_a_gap());
    assert_stops(Level::Novice, &solid_threes(&STRAIGHT));
    assert_overlooks(Level::Novice, &solid_threes(&DIAGONAL));
}

#[test]
fn casual_blocks_a_solid_three_and_overlooks_one_with_a_gap() {
    assert_stops(Level::Casual, &solid_threes(&Direction::ALL));
    assert_overlooks(Level::Casual, &threes_with_a_gap());
}

#[test]
fn keen_blocks_every_three_and_allows_two_threats_at_once() {
    assert_stops(Level::Keen, &solid_threes(&Direction::ALL));
    assert_stops(Level::Keen, &threes_with_a_gap());
    assert_overlooks(Level::Keen, &forks());
}

#[test]
fn club_guards_against_two_threats_at_once_and_overlooks_a_run_of_fours() {
    assert_stops(Level::Club, &threes_with_a_gap());
    assert_stops(Level::Club, &forks());
    assert_overlooks(Level::Club, &runs_of_fours());
}

#[test]
fn expert_stops_a_short_run_of_fours() {
    assert_stops(Level::Expert, &runs_of_fours());
}

/// Expert plays itself. A move of its own counts as a miss if it allows a win that Champion's move
/// does not.
#[test]
fn in_whole_games_expert_misses_wins_by_threes_and_no_short_run_of_fours() {
    let mut missed_runs = 0;
    let mut missed_threes = 0;
    for seed in 0..12 {
        let mut game = Game::new(Rules::GOMOKU);
        let mut expert = Computer::new(Level::Expert, Some(seed));
        let mut champion = Computer::new(Level::Champion, Some(seed));
        let after = |game: &Game, player: &mut Computer| {
            let mut game = game.clone();
            game.play(player.choose_move(&game, QUICK, &node_clock()).unwrap()).unwrap();
            game
        };
        let by_threes = Goal::THREES_AND_FOURS.within(5);
        while game.outcome().is_none() && game.stone_count() < 40 {
            let next = after(&game, &mut expert);
            if wins(&next, by_threes) {
                let is_miss = !wins(&after(&game, &mut champion), by_threes);
                let is_run = wins(&next, Goal::FOURS.within(5));
                missed_runs += usize::from(is_miss && is_run);
                missed_threes += usize::from(is_miss && !is_run);
                break;
            }
            game = next;
        }
    }
    assert!(missed_runs == 0 && missed_threes > 0, "{missed_runs} and {missed_threes}");
}
