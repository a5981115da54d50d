//! Mining puzzles from seeded self-play. Every limit is in nodes, so a run can be repeated.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use wuzi_engine::selfplay::SelfPlay;
use wuzi_engine::{Limits, Query, Score, Searcher, Stop};
use wuzi_rules::{Color, Game, Point, Rule, Rules, Size};

use super::explain::forbidden_block;
use super::proof::{Prover, win_length};
use super::shapes::{Probe, Shape};
use super::{Puzzle, PuzzleKind};

/// How many of every hundred puzzles are of each kind and length. A defence has the length of the
/// win that it stops, and the last length of a kind stands for all longer ones too.
const MIX: [(PuzzleKind, usize, usize); 15] = [
    (PuzzleKind::Win, 2, 5),
    (PuzzleKind::Win, 3, 14),
    (PuzzleKind::Win, 4, 14),
    (PuzzleKind::Win, 5, 12),
    (PuzzleKind::Win, 6, 10),
    (PuzzleKind::Win, 7, 7),
    (PuzzleKind::Win, 8, 5),
    (PuzzleKind::Win, 9, 5),
    (PuzzleKind::Defend, 2, 8),
    (PuzzleKind::Defend, 3, 5),
    (PuzzleKind::Defend, 4, 5),
    (PuzzleKind::Trap, 1, 2),
    (PuzzleKind::Trap, 2, 3),
    (PuzzleKind::Trap, 3, 3),
    (PuzzleKind::Trap, 4, 2),
];
const PLAY_NODES: u64 = 400;
const CHECK_NODES: u64 = 10_000;
const EXPLORATION: f64 = 0.15;
/// For a win, and for the proof that a defence holds.
const LIMITS: Limits = Limits { time: None, nodes: Some(20_000), depth: None };
/// Every wrong defence must lose within these nodes and moves.
const QUICK: Limits = Limits { nodes: Some(2_000), ..LIMITS };
const QUICK_MOVES: usize = 7;
const MAX_STONES: usize = 44;
const MAX_MOVES: usize = 12;
/// More first moves than these that win as fast, or that hold, make a puzzle too easy to hit on.
const MAX_ANSWERS: usize = 2;
const MAX_DEFENCES: usize = 4;
/// A defence that leaves the attacker more points than this only puts off the loss.
const MAX_LEAD: i32 = 346;
/// After this many games for each puzzle asked for, what the mix still lacks is made up with any.
const GAMES_FOR_MIX: u64 = 8;
/// And after this many, mining gives up.
const GAMES_PER_PUZZLE: u64 = 60;

/// Up to `count` puzzles, from easy to hard, at most one from each game. `progress` is told how
/// many there are so far.
pub fn mine(count: usize, seed: u64, stop: &Stop, mut progress: impl FnMut(usize)) -> Vec<Puzzle> {
    let room = MIX.map(|(kind, length, share)| ((kind, length), (count * share).div_ceil(100)));
    let mut miner =
        Miner { prover: Prover::new(stop), searcher: Searcher::fitted(), stop, room: room.into() };
    let (mut found, mut ids) = (Vec::new(), HashSet::new());
    for number in 0..GAMES_PER_PUZZLE.saturating_mul(count as u64) {
        if found.len() == count || stop.is_stopped() {
            break;
        }
        if number == GAMES_FOR_MIX * count as u64 {
            miner.room.values_mut().for_each(|room| *room += count);
        }
        let only_traps = miner.room.iter().all(|(slot, &n)| slot.0 == PuzzleKind::Trap || n == 0);
        let rule = if only_traps || number % 3 == 2 { Rule::Renju } else { Rule::Freestyle };
        let rules = Rules::new(Size::STANDARD, 5, rule).expect("five fits on the standard board");
        let play = SelfPlay { rules, nodes: PLAY_NODES, exploration: EXPLORATION };
        let game = play.play(&mut miner.searcher, seed.rotate_left(32) ^ number).game;
        if let Some((puzzle, length)) =
            miner.find_puzzle(game).filter(|(p, _)| ids.insert(p.id().to_owned()))
        {
            miner.room.entry(slot(puzzle.kind(), length)).and_modify(|room| *room -= 1);
            found.push((difficulty(&puzzle, length), puzzle));
            progress(found.len());
        }
    }
    found.sort_by_key(|(difficulty, _)| *difficulty);
    found.into_iter().map(|(_, puzzle)| puzzle).collect()
}

type Slot = (PuzzleKind, usize);

fn slot(kind: PuzzleKind, length: usize) -> Slot {
    let lengths = MIX.iter().filter(|entry| entry.0 == kind).map(|entry| entry.1);
    (kind, length.min(lengths.max().unwrap_or(length)))
}

/// Longer is harder, and then a fuller board. Defences and traps are harder to see than their
/// length says.
fn difficulty(puzzle: &Puzzle, length: usize) -> (usize, usize) {
    let extra = match puzzle.kind() {
        PuzzleKind::Win => 0,
        PuzzleKind::Defend | PuzzleKind::Trap => 2,
    };
    (length + extra, puzzle.game().stone_count())
}

struct Miner<'a> {
    prover: Prover<'a>,
    searcher: Searcher,
    stop: &'a Stop,
    room: HashMap<Slot, usize>,
}

impl Miner<'_> {
    /// The first puzzle in a game for which there is room, and its length.
    fn find_puzzle(&mut self, mut game: Game) -> Option<(Puzzle, usize)> {
        let mut positions = Vec::new();
        while game.undo().is_some() {
            positions.extend((game.stone_count() <= MAX_STONES).then(|| without(&game, &[])));
        }
        positions.iter().rev().find_map(|position| {
            let probe = Probe::new(position);
            if Color::BOTH.into_iter().any(|color| !probe.winning_points(color).is_empty()) {
                return None;
            }
            // A small search spares the solver most of the positions.
            match self.score(position, PLAY_NODES)? {
                score if score.win_in().is_some() => self.attack(position),
                score if score.loss_in().is_some() => None,
                _ => self.defence(position),
            }
        })
    }

    fn has_room(&self, kind: PuzzleKind, length: usize) -> bool {
        self.room.get(&slot(kind, length)).is_some_and(|&room| room > 0)
    }

    fn score(&mut self, game: &Game, nodes: u64) -> Option<Score> {
        let analysis = self.searcher.search(game, &Query::new(Limits::nodes(nodes)), self.stop);
        analysis.lines.first().map(|line| line.score)
    }

    fn attack(&mut self, game: &Game) -> Option<(Puzzle, usize)> {
        let could_trap = game.rules().has_fouls(!game.to_move());
        let is_wanted = |moves: usize| {
            self.has_room(PuzzleKind::Win, moves)
                || (could_trap
                    && moves <= QUICK_MOVES
                    && self.has_room(PuzzleKind::Trap, moves - 1))
        };
        let longest = (2..=MAX_MOVES).rev().find(|&moves| is_wanted(moves))?;
        let line = self.prover.win_within(game, longest, LIMITS)?;
        let (kind, solution) = cut_at_trap(game, &line);
        let (moves, length) = (win_length(&line), win_length(solution));
        if !self.has_room(kind, length) || self.fastest_moves(game, moves) > MAX_ANSWERS {
            return None;
        }
        let same_win = |miner: &mut Self, game: &Game| {
            let other = miner.prover.win_within(game, moves, LIMITS)?;
            let (other_kind, other_solution) = cut_at_trap(game, &other);
            let is_same = (other.len(), other_kind, other_solution.len())
                == (line.len(), kind, solution.len());
            (is_same && other[0] == line[0]).then(|| other_solution.to_vec())
        };
        let game = self.declutter(game, game.to_move(), &line, |miner, game| {
            same_win(miner, game).is_some()
        })?;
        let solution = same_win(self, &game)?;
        if self.fastest_moves(&game, moves) > MAX_ANSWERS {
            return None;
        }
        Some((Puzzle::new(kind, game, solution), length))
    }

    /// How many threats win in this many moves.
    fn fastest_moves(&mut self, game: &Game, moves: usize) -> usize {
        let mut probe = Probe::new(game);
        let mut threats = probe.points_near(game.to_move(), 3);
        threats.retain(|&point| probe.shape(point, game.to_move()).is_some());
        let wins = |&point: &Point| {
            with(game, point)
                .is_some_and(|g| self.prover.loss_within(&g, moves - 1, LIMITS).is_some())
        };
        threats.into_iter().filter(wins).take(MAX_ANSWERS + 1).count()
    }

    fn defence(&mut self, game: &Game) -> Option<(Puzzle, usize)> {
        let longest = (2..=6).rev().find(|&length| self.has_room(PuzzleKind::Defend, length))?;
        let threat = self.threat(game, longest)?;
        let length = win_length(&threat);
        if !self.has_room(PuzzleKind::Defend, length) {
            return None;
        }
        // A defence is nearly always close to the threat, so only those points are tried
        // while spare stones are taken off.
        let is_close = |p: &Point| threat.iter().any(|&other| distance(*p, other) <= 1);
        let close: Vec<Point> = game.size().points().filter(is_close).collect();
        let mut nearest_first: Vec<Point> = game.size().points().collect();
        nearest_first.sort_by_key(|&p| threat.iter().map(|&other| distance(p, other)).min());
        // Either end of a plain open three is no puzzle.
        let most = if length == 2 { 1 } else { MAX_DEFENCES };
        let answers = self.holding_moves(game, &nearest_first, most)?;
        let game = self.declutter(game, !game.to_move(), &threat, |miner, game| {
            miner.threat(game, length).is_some_and(|other| other.len() == threat.len())
                && miner
                    .holding_moves(game, &close, most)
                    .is_some_and(|other| answers.contains(&other[0]))
        })?;
        let answers = self.holding_moves(&game, &nearest_first, most)?;
        for &answer in &answers {
            let after = with(&game, answer)?;
            if !self.prover.has_no_win(&after, LIMITS)
                || self.score(&after, CHECK_NODES)?.points() > MAX_LEAD
            {
                return None;
            }
        }
        Some((Puzzle::new(PuzzleKind::Defend, game, vec![answers[0]]), length))
    }

    /// The opponent's win if the side to move did nothing. None if that side has a four to play,
    /// since a four puts off the question.
    fn threat(&mut self, game: &Game, moves: usize) -> Option<Vec<Point>> {
        let mut passed = game.clone();
        passed.pass().ok()?;
        let line = self.prover.win_within(&passed, moves, QUICK)?;
        let mut probe = Probe::new(game);
        let has_four = probe.points_near(game.to_move(), 2).into_iter().any(|point| {
            !matches!(probe.shape(point, game.to_move()), None | Some(Shape::OpenThree))
        });
        (!has_four).then_some(line)
    }

    /// The moves after which no win is proved for the opponent, if there are from one to `most`
    /// and none is a counter-attack.
    fn holding_moves(&mut self, game: &Game, among: &[Point], most: usize) -> Option<Vec<Point>> {
        let holds = |&point: &Point| {
            with(game, point)
                .is_some_and(|after| self.prover.win_within(&after, QUICK_MOVES, QUICK).is_none())
        };
        let moves: Vec<Point> = among.iter().copied().filter(holds).take(most + 1).collect();
        let mut probe = Probe::new(game);
        let is_quiet = moves.iter().all(|&point| probe.shape(point, game.to_move()).is_none());
        ((1..=most).contains(&moves.len()) && is_quiet).then_some(moves)
    }

    /// Takes off every stone without which the puzzle stays the same, the farthest from the action
    /// first. Then the nearest come back until the numbers of black and white stones fit a game.
    fn declutter(
        &mut self,
        game: &Game,
        attacker: Color,
        action: &[Point],
        mut is_same: impl FnMut(&mut Self, &Game) -> bool,
    ) -> Option<Game> {
        let mut stones: Vec<(Point, Color)> = game.stones().collect();
        let remoteness = |point| action.iter().map(|&other| distance(point, other)).sum::<usize>();
        // The defender's stones are often there only to block spare stones of the attacker's.
        stones.sort_by_key(|&(point, color)| (color != attacker, Reverse(remoteness(point))));
        let mut removed = Vec::new();
        // A stone may matter only to another that goes later, so there is a second round.
        for _ in 0..2 {
            for &(point, _) in &stones {
                if !removed.contains(&point) {
                    removed.push(point);
                    if !is_same(self, &without(game, &removed)) {
                        removed.pop();
                    }
                }
            }
        }
        for &(point, color) in stones.iter().rev() {
            let gone = |color| removed.iter().filter(|&&p| game.stone(p) == Some(color)).count();
            let others: Vec<Point> = removed.iter().copied().filter(|&p| p != point).collect();
            let is_wanted = gone(color) > gone(!color) && others.len() < removed.len();
            if is_wanted && is_same(self, &without(game, &others)) {
                removed = others;
            }
        }
        let black = removed.iter().filter(|&&p| game.stone(p) == Some(Color::Black)).count();
        (2 * black == removed.len()).then(|| without(game, &removed))
    }
}

/// A line that makes a four which Black may not block is a trap, and ends there.
fn cut_at_trap<'a>(game: &Game, line: &'a [Point]) -> (PuzzleKind, &'a [Point]) {
    let mut game = game.clone();
    let trap_at =
        line.iter().position(|&p| game.play(p).is_ok() && forbidden_block(&game).is_some());
    trap_at.map_or((PuzzleKind::Win, line), |last| (PuzzleKind::Trap, &line[..=last]))
}

fn with(game: &Game, point: Point) -> Option<Game> {
    let mut game = game.clone();
    game.play(point).ok().map(|()| game)
}

/// The position as set-up stones, with some taken off.
fn without(game: &Game, points: &[Point]) -> Game {
    let stones = game.stones().filter(|(point, _)| !points.contains(point));
    Game::with_setup(game.rules(), stones, game.to_move()).expect("they came from a game")
}

fn distance(a: Point, b: Point) -> usize {
    a.distance(b).into()
}
