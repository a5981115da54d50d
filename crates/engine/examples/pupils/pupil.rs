//! A simulated pupil, who knows the ideas of the path's first chapters and nothing else.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wuzi_engine::{Goal, Limits, Solution, Solver, Stop};
use wuzi_rules::{Game, Point};

use crate::quiet;
use crate::shapes::{Shape, Shapes, extends_solid_three};

/// The most of its own moves, the five included, that a pupil reads ahead.
const READING_DEPTH: u8 = 10;
/// The most positions that it looks at in one reading.
const READING_NODES: u64 = 2_000;
/// It tries this many moves, in search of one that stops an attack.
const DEFENCES_TRIED: usize = 25;
/// The most that chance adds to a move's worth.
const WHIM: f64 = 0.7;
/// What a move gains by touching a stone.
const CLOSENESS: f64 = 1.0;

/// One thing that a chapter teaches. It plays a move, or narrows the moves for the ideas after it.
type Idea = fn(&mut Turn);

/// Every idea, the most urgent first, with the pupils who use it: from the chapter that teaches it,
/// until a later idea covers it.
const IDEAS: [(RangeInclusive<usize>, Idea); 13] = [
    (1..=6, make_five),
    (1..=6, block_four),
    (2..=6, make_open_four),
    (4..=6, make_double_four),
    (4..=4, make_four_three),
    (5..=6, win_by_fours),
    (6..=6, win_by_threats),
    (2..=2, block_solid_three),
    (3..=6, block_any_three),
    (4..=6, make_double_three),
    (5..=6, stop_run_of_fours),
    (4..=5, stop_fork),
    (6..=6, stop_win_by_threats),
];

pub struct Pupil {
    /// How many chapters it has finished.
    chapters: usize,
    rng: Xoshiro256PlusPlus,
    solver: Solver,
}

impl Pupil {
    pub fn new(chapters: usize, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { chapters, rng, solver: Solver::with_patience(0) }
    }

    /// Returns its move in a game that is not over.
    pub fn choose(&mut self, game: &Game) -> Point {
        let moves = self.moves_by_worth(game);
        let mut turn =
            Turn { game: game.clone(), solver: &mut self.solver, all: moves.clone(), left: moves };
        for (users, idea) in IDEAS {
            if users.contains(&self.chapters) && turn.left.len() > 1 {
                idea(&mut turn);
            }
        }
        turn.left.first().map_or(game.size().center(), |choice| choice.point)
    }

    /// Returns the points near the stones, as chapter 1 advises, with those that it likes first.
    fn moves_by_worth(&mut self, game: &Game) -> Vec<Choice> {
        let me = game.to_move();
        let stones: Vec<Point> = game.stones().map(|(stone, _)| stone).collect();
        let mut moves = Vec::new();
        for point in game.size().points().filter(|&point| game.stone(point).is_none()) {
            let distance = stones.iter().map(|stone| stone.distance(point)).min();
            if distance.is_some_and(|distance| distance <= 2) {
                let own = Shapes::at(game, point, me);
                let theirs = Shapes::at(game, point, !me);
                let closeness = if distance == Some(1) { CLOSENESS } else { 0.0 };
                let whim = self.rng.random_range(0.0..WHIM);
                let blocking = quiet::blocking(self.chapters, theirs);
                let worth = quiet::making(self.chapters, own) + blocking + closeness + whim;
                moves.push(Choice { point, own, theirs, worth, blocking });
            }
        }
        moves.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        moves
    }
}

/// A point that the pupil might play.
#[derive(Clone, Copy)]
struct Choice {
    point: Point,
    /// What its own stone would make there.
    own: Shapes,
    /// What the opponent's stone would make there.
    theirs: Shapes,
    /// How much the pupil likes the move.
    worth: f64,
    /// The part of that worth which comes from being in the opponent's way.
    blocking: f64,
}

/// The pupil's thoughts about one move.
struct Turn<'a> {
    game: Game,
    solver: &'a mut Solver,
    all: Vec<Choice>,
    /// The moves that no idea has ruled out, the best liked first.
    left: Vec<Choice>,
}

impl Turn<'_> {
    /// Settles on the first move that passes a test, if one does.
    fn play_if(&mut self, passes: impl Fn(&Choice) -> bool) {
        if let Some(choice) = self.left.iter().copied().find(passes) {
            self.left = vec![choice];
        }
    }

    /// Keeps the moves that leave the opponent with the fewest points that pass a test.
    fn defend(&mut self, is_threat: impl Fn(&Game, Point, Shapes) -> bool) {
        let opponent = !self.game.to_move();
        let mut threats = self.all.clone();
        threats.retain(|choice| is_threat(&self.game, choice.point, choice.theirs));
        if threats.is_empty() {
            return;
        }
        let left_after = |choice: &Choice| {
            let game = after(&self.game, choice.point);
            let points = threats.iter().map(|threat| threat.point);
            let open = points.filter(|&point| point != choice.point);
            open.filter(|&point| is_threat(&game, point, Shapes::at(&game, point, opponent)))
                .count()
        };
        let fewest = self.left.iter().map(left_after).min();
        self.left.retain(|choice| Some(left_after(choice)) == fewest);
    }

    /// Returns the first move of a win for the side to move, if the pupil can read one.
    fn read(&mut self, game: &Game, goal: Goal) -> Option<Point> {
        let goal = goal.within(READING_DEPTH);
        match self.solver.solve(game, goal, Limits::nodes(READING_NODES), &Stop::default()) {
            Solution::Proved { line } => line.first().copied(),
            Solution::None | Solution::OutOfTime => None,
        }
    }

    /// Starts a win of this kind, if it reads one.
    fn attack(&mut self, goal: Goal) {
        let first = self.read(&self.game.clone(), goal);
        self.play_if(|choice| Some(choice.point) == first);
    }

    /// Returns whether the side that has just moved would have a win, if it could move again.
    fn is_threatened(&mut self, game: &Game, goal: Goal) -> bool {
        let mut passed = game.clone();
        passed.set_to_move(!game.to_move());
        self.read(&passed, goal).is_some()
    }

    /// Keeps the moves that stop the opponent's win of this kind, if it reads one.
    fn stop(&mut self, goal: Goal) {
        if !self.is_threatened(&self.game.clone(), goal) {
            return;
        }
        let mut defences = self.left.clone();
        let worth = |choice: &Choice| choice.worth + 2.0 * choice.blocking;
        defences.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        defences.truncate(DEFENCES_TRIED);
        defences.retain(|&choice| self.holds(choice, goal));
        if !defences.is_empty() {
            self.left = defences;
        }
    }

    /// Returns whether a move stops the opponent's win. A threat that only puts it off does not.
    fn holds(&mut self, choice: Choice, goal: Goal) -> bool {
        let game = after(&self.game, choice.point);
        if self.read(&game, goal).is_some() {
            return false;
        }
        let threatened = match choice.own.best() {
            Shape::Four => Shape::Five,
            Shape::BrokenThree | Shape::SolidThree => Shape::OpenFour,
            _ => return true,
        };
        let me = self.game.to_move();
        let is_block = |&point: &Point| {
            game.stone(point).is_none() && Shapes::at(&game, point, me).best() == threatened
        };
        let blocks: Vec<Point> = game.size().points().filter(is_block).collect();
        !blocks.into_iter().any(|block| self.is_threatened(&after(&game, block), goal))
    }
}

fn after(game: &Game, point: Point) -> Game {
    let mut game = game.clone();
    game.play(point).expect("every empty point is legal in freestyle");
    game
}

fn make_five(turn: &mut Turn) {
    turn.play_if(|choice| choice.own.best() == Shape::Five);
}

fn block_four(turn: &mut Turn) {
    turn.play_if(|choice| choice.theirs.best() == Shape::Five);
}

fn make_open_four(turn: &mut Turn) {
    turn.play_if(|choice| choice.own.best() == Shape::OpenFour);
}

fn block_solid_three(turn: &mut Turn) {
    let opponent = !turn.game.to_move();
    turn.defend(|game, point, _| extends_solid_three(game, point, opponent));
}

fn block_any_three(turn: &mut Turn) {
    turn.defend(|_, _, theirs| theirs.best() == Shape::OpenFour);
}

fn make_double_four(turn: &mut Turn) {
    turn.play_if(|choice| choice.own.is_double_four());
}

fn make_four_three(turn: &mut Turn) {
    turn.play_if(|choice| choice.own.is_four() && choice.own.is_fork());
}

/// A double three is too slow if the opponent has a fork with a four in it.
fn make_double_three(turn: &mut Turn) {
    if !turn.all.iter().any(|choice| choice.theirs.is_four() && choice.theirs.is_fork()) {
        turn.play_if(|choice| choice.own.is_fork() && !choice.own.is_four());
    }
}

fn stop_fork(turn: &mut Turn) {
    turn.defend(|_, _, theirs| theirs.is_fork());
}

fn win_by_fours(turn: &mut Turn) {
    turn.attack(Goal::FOURS);
}

fn stop_run_of_fours(turn: &mut Turn) {
    turn.stop(Goal::FOURS);
}

/// The threats are fours, threes, and quiet moves that threaten a run of fours.
fn win_by_threats(turn: &mut Turn) {
    turn.attack(Goal::THREATS);
}

fn stop_win_by_threats(turn: &mut Turn) {
    turn.stop(Goal::THREATS);
}
