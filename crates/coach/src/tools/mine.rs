//! Mining puzzles from seeded self-play. Every limit is in nodes, so a run can be repeated.

use std::collections::{HashMap, HashSet};

use wuzi_engine::selfplay::SelfPlay;
use wuzi_engine::{Limits, Query, Score, Searcher, Stop};
use wuzi_rules::{Color, Game, Point, Rule, Rules, Size};

use super::declutter::{declutter, distance, without};
use crate::proof::{Prover, win_length, with_stone};
use crate::threats::{Attack, Probe, forbidden_block};
use crate::{Puzzle, PuzzleKind};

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
/// The nodes for each move of self-play, and for the first look at a position.
const PLAY_NODES: u64 = 400;
/// The nodes for the search that checks a defence.
pub(super) const CHECK_NODES: u64 = 10_000;
const EXPLORATION: f64 = 0.15;
/// The limits for proving a win, and for proving that a defence holds.
pub(super) const LIMITS: Limits = Limits { time: None, nodes: Some(20_000), depth: None };
/// Every wrong defence must be proved to lose within these limits.
pub(super) const QUICK_LIMITS: Limits = Limits { nodes: Some(2_000), ..LIMITS };
/// Every wrong defence must lose within this many moves.
pub(super) const QUICK_MOVES: usize = 7;
const MAX_STONES: usize = 44;
const MAX_MOVES: usize = 12;
/// A puzzle in which more first moves than this win as fast is too easy to hit on.
const MAX_ANSWERS: usize = 2;
/// A puzzle in which more moves than this hold is too easy to hit on.
const MAX_DEFENCES: usize = 4;
/// A defence that leaves the attacker more points than this only puts off the loss.
pub(super) const MAX_LEAD: i32 = 346;
/// After this many games for each puzzle asked for, what the mix still lacks is made up with any.
const GAMES_FOR_MIX: u64 = 8;
/// After this many games for each puzzle asked for, mining gives up.
const GAMES_PER_PUZZLE: u64 = 60;

/// Mines up to `count` puzzles, from easy to hard, at most one from each game. `progress` is told
/// how many there are so far.
pub fn mine(count: usize, seed: u64, stop: &Stop, mut progress: impl FnMut(usize)) -> Vec<Puzzle> {
    let mut room = HashMap::new();
    for (kind, length, share) in MIX {
        room.insert(Category { kind, length }, (count * share).div_ceil(100));
    }
    let mut miner = Miner { prover: Prover::new(stop), searcher: Searcher::fitted(), stop, room };
    let mut found = Vec::new();
    let mut ids = HashSet::new();
    for number in 0..GAMES_PER_PUZZLE.saturating_mul(count as u64) {
        if found.len() == count || stop.is_stopped() {
            break;
        }
        if number == GAMES_FOR_MIX * count as u64 {
            for room in miner.room.values_mut() {
                *room += count;
            }
        }
        let is_renju = miner.wants_only_traps() || number % 3 == 2;
        let rule = if is_renju { Rule::Renju } else { Rule::Freestyle };
        let rules = Rules::new(Size::STANDARD, 5, rule).expect("five fits on the standard board");
        let play = SelfPlay { rules, nodes: PLAY_NODES, exploration: EXPLORATION };
        let game = play.play(&mut miner.searcher, seed.rotate_left(32) ^ number).game;
        let Some(mined) = miner.find_puzzle(game) else { continue };
        let is_new = ids.insert(mined.puzzle.id().to_owned());
        if is_new {
            let category = Category::of(mined.puzzle.kind(), mined.length);
            miner.room.entry(category).and_modify(|room| *room -= 1);
            found.push(mined);
            progress(found.len());
        }
    }
    found.sort_by_key(MinedPuzzle::difficulty);
    found.into_iter().map(|mined| mined.puzzle).collect()
}

/// A kind and a length of puzzle that has a share in [`MIX`].
#[derive(PartialEq, Eq, Hash)]
struct Category {
    kind: PuzzleKind,
    length: usize,
}

impl Category {
    fn of(kind: PuzzleKind, length: usize) -> Self {
        let of_kind = MIX.iter().filter(|&&(own_kind, _, _)| own_kind == kind);
        let longest = of_kind.map(|&(_, length, _)| length).max().unwrap_or(length);
        Self { kind, length: length.min(longest) }
    }
}

/// A puzzle, with the length of the win that it asks for or stops.
struct MinedPuzzle {
    puzzle: Puzzle,
    length: usize,
}

impl MinedPuzzle {
    /// Returns a key by which a longer puzzle is harder, and then one with a fuller board.
    fn difficulty(&self) -> (usize, usize) {
        // Defences and traps are harder to see than their length says.
        let extra = match self.puzzle.kind() {
            PuzzleKind::Win => 0,
            PuzzleKind::Defend | PuzzleKind::Trap => 2,
        };
        (self.length + extra, self.puzzle.stone_count())
    }
}

/// The search and the solver that look for puzzles in games.
struct Miner<'a> {
    prover: Prover<'a>,
    searcher: Searcher,
    stop: &'a Stop,
    /// How many more puzzles of each category are wanted.
    room: HashMap<Category, usize>,
}

impl Miner<'_> {
    /// Returns the first puzzle in a game for which there is room.
    fn find_puzzle(&mut self, mut game: Game) -> Option<MinedPuzzle> {
        let mut positions = Vec::new();
        while game.undo().is_some() {
            if game.stone_count() <= MAX_STONES {
                positions.push(without(&game, &[]));
            }
        }
        positions.iter().rev().find_map(|position| self.puzzle_in(position))
    }

    fn puzzle_in(&mut self, position: &Game) -> Option<MinedPuzzle> {
        let probe = Probe::new(position);
        if Color::BOTH.into_iter().any(|color| !probe.winning_points(color).is_empty()) {
            return None;
        }
        // A small search spares the solver most of the positions.
        let score = self.score(position, PLAY_NODES)?;
        if score.win_in().is_some() {
            self.attack_puzzle(position)
        } else if score.loss_in().is_some() {
            None
        } else {
            self.defence_puzzle(position)
        }
    }

    fn wants_only_traps(&self) -> bool {
        self.room.iter().all(|(category, &room)| category.kind == PuzzleKind::Trap || room == 0)
    }

    fn has_room(&self, kind: PuzzleKind, length: usize) -> bool {
        self.room.get(&Category::of(kind, length)).is_some_and(|&room| room > 0)
    }

    fn score(&mut self, game: &Game, nodes: u64) -> Option<Score> {
        let analysis = self.searcher.search(game, &Query::new(Limits::nodes(nodes)), self.stop);
        analysis.lines.first().map(|line| line.score)
    }

    /// Makes a win or a trap from a position in which the side to move seems to win.
    fn attack_puzzle(&mut self, game: &Game) -> Option<MinedPuzzle> {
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
        let moves = win_length(&line);
        let length = win_length(solution);
        if !self.has_room(kind, length) || self.fastest_moves(game, moves) > MAX_ANSWERS {
            return None;
        }
        let same_win = |miner: &mut Self, game: &Game| {
            let other = miner.prover.win_within(game, moves, LIMITS)?;
            let (other_kind, other_solution) = cut_at_trap(game, &other);
            let is_same = other.len() == line.len()
                && other[0] == line[0]
                && other_kind == kind
                && other_solution.len() == solution.len();
            is_same.then(|| other_solution.to_vec())
        };
        let game = declutter(game, game.to_move(), &line, |game| same_win(self, game).is_some())?;
        let solution = same_win(self, &game)?;
        if self.fastest_moves(&game, moves) > MAX_ANSWERS {
            return None;
        }
        Some(MinedPuzzle { puzzle: Puzzle::new(kind, game, solution), length })
    }

    /// Counts the threats that win in this many moves, up to one more than a puzzle may have.
    fn fastest_moves(&mut self, game: &Game, moves: usize) -> usize {
        let mut probe = Probe::new(game);
        let mut threats = probe.points_near(game.to_move(), 3);
        threats.retain(|&point| probe.attack(point, game.to_move()).is_some());
        let wins = |&point: &Point| {
            with_stone(game, point)
                .is_some_and(|after| self.prover.loss_within(&after, moves - 1, LIMITS).is_some())
        };
        threats.into_iter().filter(wins).take(MAX_ANSWERS + 1).count()
    }

    /// Makes a defence from a position in which the opponent may threaten to win.
    fn defence_puzzle(&mut self, game: &Game) -> Option<MinedPuzzle> {
        let longest = (2..=6).rev().find(|&length| self.has_room(PuzzleKind::Defend, length))?;
        let threat = self.threat(game, longest)?;
        let length = win_length(&threat);
        if !self.has_room(PuzzleKind::Defend, length) {
            return None;
        }
        // A defence is nearly always close to the threat, so only those points are tried
        // while spare stones are taken off.
        let is_close = |point: &Point| threat.iter().any(|&other| distance(*point, other) <= 1);
        let close: Vec<Point> = game.size().points().filter(is_close).collect();
        let mut nearest_first: Vec<Point> = game.size().points().collect();
        nearest_first
            .sort_by_key(|&point| threat.iter().map(|&other| distance(point, other)).min());
        // Either end of a plain open three is no puzzle.
        let most = if length == 2 { 1 } else { MAX_DEFENCES };
        let answers = self.few_defences(game, &nearest_first, most)?;
        let game = declutter(game, !game.to_move(), &threat, |game| {
            self.threat(game, length).is_some_and(|other| other.len() == threat.len())
                && self
                    .few_defences(game, &close, most)
                    .is_some_and(|other| answers.contains(&other[0]))
        })?;
        let answers = self.few_defences(&game, &nearest_first, most)?;
        for &answer in &answers {
            let after = with_stone(&game, answer)?;
            if !self.prover.has_no_win(&after, LIMITS)
                || self.score(&after, CHECK_NODES)?.points() > MAX_LEAD
            {
                return None;
            }
        }
        let puzzle = Puzzle::new(PuzzleKind::Defend, game, vec![answers[0]]);
        Some(MinedPuzzle { puzzle, length })
    }

    /// Returns the opponent's win if the side to move did nothing. Returns `None` too if that side
    /// has a four to play, since a four puts off the question.
    fn threat(&mut self, game: &Game, moves: usize) -> Option<Vec<Point>> {
        let mut passed = game.clone();
        passed.pass().ok()?;
        let line = self.prover.win_within(&passed, moves, QUICK_LIMITS)?;
        let mut probe = Probe::new(game);
        let has_four = probe.points_near(game.to_move(), 2).into_iter().any(|point| {
            !matches!(probe.attack(point, game.to_move()), None | Some(Attack::OpenThree))
        });
        (!has_four).then_some(line)
    }

    /// Returns the moves after which no win is proved for the opponent, if there are from one to
    /// `most` and none is a counter-attack.
    fn few_defences(&mut self, game: &Game, among: &[Point], most: usize) -> Option<Vec<Point>> {
        let holds = |&point: &Point| {
            with_stone(game, point).is_some_and(|after| {
                self.prover.win_within(&after, QUICK_MOVES, QUICK_LIMITS).is_none()
            })
        };
        let moves: Vec<Point> = among.iter().copied().filter(holds).take(most + 1).collect();
        let mut probe = Probe::new(game);
        let is_quiet = moves.iter().all(|&point| probe.attack(point, game.to_move()).is_none());
        ((1..=most).contains(&moves.len()) && is_quiet).then_some(moves)
    }
}

/// Returns a winning line's kind and solution. If it makes a four that Black may not block, it is a
/// trap and ends there.
pub(super) fn cut_at_trap<'a>(game: &Game, line: &'a [Point]) -> (PuzzleKind, &'a [Point]) {
    let mut game = game.clone();
    for (index, &point) in line.iter().enumerate() {
        if game.play(point).is_ok() && forbidden_block(&game).is_some() {
            return (PuzzleKind::Trap, &line[..=index]);
        }
    }
    (PuzzleKind::Win, line)
}
