//! Mining puzzles on one idea, from games between the lower levels.
//!
//! Those games cost almost nothing to play, and are full of the short threats that strong players
//! never allow. Every limit is in nodes, so a run can be repeated.

use std::collections::HashSet;

use wuzi_engine::{Budget, Computer, Level, Limits, Query, Score, Searcher, Solution, Stop};
use wuzi_rules::{Game, Point, Rules};

use super::declutter::{declutter, without};
use super::mine::{CHECK_NODES, LIMITS, MAX_LEAD, QUICK_LIMITS, QUICK_MOVES, cut_at_trap};
use crate::proof::{Prover, candidate_moves, passed, with_stone};
use crate::threats::Probe;
use crate::{Attack, Idea, Puzzle, PuzzleKind};

/// The games are between these levels, each pair in turn.
const PAIRS: [[Level; 2]; 4] = [
    [Level::Casual, Level::Casual],
    [Level::Novice, Level::Casual],
    [Level::Gentle, Level::Novice],
    [Level::Casual, Level::Novice],
];
/// A game is left once it has this many stones.
const MAX_STONES: usize = 36;
/// A position with no more stones than this is kept whole in every other game, which makes it
/// harder to see the threat.
const MAX_STONES_KEPT: usize = 22;
/// A defence in which more moves than this hold is too easy to hit on.
const MAX_DEFENCES: usize = 9;
/// After this many games for each puzzle asked for, mining gives up.
const GAMES_PER_PUZZLE: u64 = 400;

/// Mines up to `count` puzzles on an idea, at most one from each game. `progress` is told how many
/// there are so far.
pub fn mine_idea(
    idea: Idea,
    rules: Rules,
    count: usize,
    seed: u64,
    stop: &Stop,
    mut progress: impl FnMut(usize),
) -> Vec<Puzzle> {
    let mut miner = Miner { idea, prover: Prover::new(stop), searcher: Searcher::fitted(), stop };
    let mut players = PAIRS
        .map(|pair| [0, 1].map(|seat| Computer::new(pair[seat], Some(2 * seed + seat as u64))));
    let mut found = Vec::new();
    let mut ids = HashSet::new();
    for number in 0..GAMES_PER_PUZZLE.saturating_mul(count as u64) {
        if found.len() == count || stop.is_stopped() {
            break;
        }
        let pair = &mut players[number as usize % PAIRS.len()];
        let may_keep_whole = found.len() % 2 == 1;
        let positions = play(rules, pair, stop);
        let puzzle = positions.iter().find_map(|game| miner.puzzle_in(game, may_keep_whole));
        if let Some(puzzle) = puzzle.filter(|puzzle| ids.insert(puzzle.id().to_owned())) {
            found.push(puzzle);
            progress(found.len());
        }
    }
    found.sort_by_key(Puzzle::stone_count);
    found
}

/// Plays a game, and returns its positions as set-up stones.
fn play(rules: Rules, players: &mut [Computer; 2], stop: &Stop) -> Vec<Game> {
    let mut game = Game::new(rules);
    let mut positions = Vec::new();
    while game.outcome().is_none() && game.stone_count() <= MAX_STONES {
        positions.push(without(&game, &[]));
        let player = &mut players[game.stone_count() % 2];
        let Some(point) = player.choose_move(&game, Budget::default(), stop) else { break };
        game.play(point).expect("a level plays legal moves");
    }
    positions
}

/// The solver and the search that look for puzzles on one idea.
struct Miner<'a> {
    idea: Idea,
    prover: Prover<'a>,
    searcher: Searcher,
    stop: &'a Stop,
}

impl Miner<'_> {
    fn puzzle_in(&mut self, game: &Game, may_keep_whole: bool) -> Option<Puzzle> {
        let kind = self.idea.kind();
        let attacker = if kind == PuzzleKind::Defend { !game.to_move() } else { game.to_move() };
        let line = self.attack(game)?;
        if kind == PuzzleKind::Defend && !self.has_defence(game, &line) {
            return None;
        }
        let game = if may_keep_whole && game.stone_count() <= MAX_STONES_KEPT {
            game.clone()
        } else {
            declutter(game, attacker, &line, |game| {
                self.attack(game)
                    .is_some_and(|other| other.len() == line.len() && other[0] == line[0])
                    && (kind != PuzzleKind::Defend || self.has_defence(game, &line))
            })?
        };
        let line = self.attack(&game)?;
        let solution = match kind {
            PuzzleKind::Defend => vec![self.best_defence(&game, &line)?],
            PuzzleKind::Win | PuzzleKind::Trap => {
                self.needs_first_move(&game, &line).then_some(line)?
            }
        };
        Some(Puzzle::new(kind, game, solution))
    }

    /// Returns the win that a puzzle in this position would ask for or stop, if it is on the idea.
    fn attack(&mut self, game: &Game) -> Option<Vec<Point>> {
        let moves = match self.idea {
            Idea::Five | Idea::BlockFour => 1,
            Idea::OpenFour | Idea::DoubleFour | Idea::BlockThree | Idea::WhichEnd => 2,
            Idea::StopDoubleThree | Idea::StopFourThree => 3,
            _ => QUICK_MOVES,
        };
        if self.idea.kind() != PuzzleKind::Defend {
            let line = self.prover.win_within(game, moves, QUICK_LIMITS)?;
            let (kind, solution) = cut_at_trap(game, &line);
            let idea =
                if kind == PuzzleKind::Trap { Idea::Trap } else { Idea::of_win(game, &line) };
            return (idea == self.idea).then(|| solution.to_vec());
        }
        let line = self.prover.win_within(&passed(game), moves, QUICK_LIMITS)?;
        let is_on_idea =
            !has_four_to_play(game) && Idea::of_defence(game, &mut self.prover) == self.idea;
        is_on_idea.then_some(line)
    }

    /// Returns whether the win is gone if the opponent takes its first point.
    fn needs_first_move(&mut self, game: &Game, line: &[Point]) -> bool {
        with_stone(&passed(game), line[0]).is_some_and(|blocked| self.seems_safe(&blocked))
    }

    /// Returns whether one of the threat's own points seems to stop it, which is quick to find out.
    fn has_defence(&mut self, game: &Game, threat: &[Point]) -> bool {
        let mut blocked = threat.iter().filter_map(|&point| with_stone(game, point));
        blocked.any(|after| self.seems_safe(&after))
    }

    /// Returns whether no quick win is found for the side to move.
    fn seems_safe(&mut self, game: &Game) -> bool {
        self.prover.win_within(game, QUICK_MOVES, QUICK_LIMITS).is_none()
    }

    /// Returns the defence that leaves the attacker least. Returns `None` unless few moves hold,
    /// every move is decided one way or the other, and the defender has no win of their own.
    fn best_defence(&mut self, game: &Game, threat: &[Point]) -> Option<Point> {
        if !self.seems_safe(game) {
            return None;
        }
        let mut open = Vec::new();
        for point in candidate_moves(game, threat) {
            let after = with_stone(game, point)?;
            if self.seems_safe(&after) {
                open.push((point, after));
            }
            if open.len() > MAX_DEFENCES {
                return None;
            }
        }
        let mut blocks = Vec::new();
        for (point, after) in open {
            match self.prover.decide_win(&after, LIMITS) {
                Solution::OutOfTime => return None,
                Solution::None if threat.contains(&point) => blocks.push((point, after)),
                // Every block of a plain three has to hold, or the puzzle is about which one does.
                Solution::Proved { .. } if self.idea == Idea::BlockThree => return None,
                Solution::None | Solution::Proved { .. } => {}
            }
        }
        let mut leads = Vec::new();
        for (point, after) in blocks {
            leads.push((self.score(&after)?.points(), point));
        }
        let (lead, point) = leads.into_iter().min()?;
        (lead <= MAX_LEAD).then_some(point)
    }

    fn score(&mut self, game: &Game) -> Option<Score> {
        let query = Query::new(Limits::nodes(CHECK_NODES));
        Some(self.searcher.search(game, &query, self.stop).lines.first()?.score)
    }
}

/// Returns whether the side to move can make a four or a five, which would put off the question.
fn has_four_to_play(game: &Game) -> bool {
    let mover = game.to_move();
    let mut probe = Probe::new(game);
    let is_weaker = |attack| matches!(attack, None | Some(Attack::OpenThree | Attack::DoubleThree));
    !probe.winning_points(mover).is_empty()
        || probe
            .points_near(mover, 2)
            .into_iter()
            .any(|point| !is_weaker(probe.attack(point, mover)))
}
