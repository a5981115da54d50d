//! Judging a player's move in a puzzle.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Query, Searcher, Stop};
use wuzi_rules::{Game, Point};

use super::{Puzzle, PuzzleKind};
use crate::proof::{Answers, Prover, find_safe_move, judge_defence, with_stone};
use crate::threats::forbidden_block;

/// The limit of a search. It is in nodes, so that a move is judged alike on every machine.
pub(super) const SEARCH_NODES: u64 = 40_000;
/// The limit for proving a win that the search sees too. It takes about a second.
pub(super) const LIKELY_PROOF_NODES: u64 = 2_000_000;
/// The limit for proving any other win. It is several times what mining allows.
const PROOF_NODES: u64 = 250_000;
/// A defence that is not decided in this time is left undecided.
pub(super) const LONGEST_PROOF: Duration = Duration::from_secs(20);
/// How many of the search's best replies are tried for one that stops the attack.
const REPLIES: usize = 6;

/// Whether a move in an exercise is right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// The move makes five, springs the trap, or holds.
    Solved,
    /// The move still wins by force, and this is the longest defence.
    Right { reply: Point },
    /// The move fails to this line, which the opponent starts. After an attack the line is only the
    /// reply that stops it, and after a defence it is the proved win.
    Wrong { line: Vec<Point> },
    /// The solver could prove neither that the move holds nor that it loses.
    Unsure,
    /// Every move loses, so the exercise has no answer.
    Hopeless,
}

impl Puzzle {
    /// Judges a move in `game`, which is [`Puzzle::game`] with the moves accepted so far. Any move
    /// that the solver proves to win is right, however slow. A defence is right only if the solver
    /// proves that no win by threats is left.
    ///
    /// It may take a second or two. Returns `None` if the move is illegal, or if it is stopped.
    pub fn judge(&self, game: &Game, point: Point, stop: &Stop) -> Option<Judgement> {
        let after = with_stone(game, point)?;
        let judgement = if after.outcome().is_some() || forbidden_block(&after).is_some() {
            Judgement::Solved
        } else if self.kind() == PuzzleKind::Defend {
            judge_and_refute(&after, stop)
        } else if let Some(reply) = self.on_solution(&after) {
            Judgement::Right { reply }
        } else {
            judge_attack(&after, stop)?
        };
        (!stop.is_stopped()).then_some(judgement)
    }

    /// Returns the player's next move from this position, or `None` if no right move is found.
    pub fn next_move(&self, game: &Game, stop: &Stop) -> Option<Point> {
        if self.kind() != PuzzleKind::Defend {
            let limits = Limits::nodes(LIKELY_PROOF_NODES);
            let any_win = || Some(Prover::new(stop).any_win(game, limits)?[0]);
            return self.on_solution(game).or_else(any_win);
        }
        let preferred = self.on_solution(game).or_else(|| {
            let query = Query::new(Limits::nodes(SEARCH_NODES));
            Some(Searcher::new().search(game, &query, stop).lines.first()?.moves[0])
        })?;
        find_defence(game, preferred, stop).right.first().copied()
    }

    /// Proves a defence again. Returns the puzzle with a solution that holds, or `None` if every
    /// move is proved to lose. What the solver cannot decide stays as it is.
    pub fn proved_again(&self, stop: &Stop) -> Option<Self> {
        if self.kind() != PuzzleKind::Defend {
            return Some(self.clone());
        }
        let answers = find_defence(&self.game(), self.solution()[0], stop);
        match answers.right.first() {
            Some(&point) => Some(self.with_solution(vec![point])),
            None if answers.is_hopeless() => None,
            None => Some(self.clone()),
        }
    }

    /// Returns the solution's next stone, if the game has followed it so far.
    fn on_solution(&self, game: &Game) -> Option<Point> {
        let played = game.moves().iter().map(|played| played.point);
        let follows = played.zip(self.solution()).all(|(played, &point)| played == Some(point));
        self.solution().get(game.moves().len()).copied().filter(|_| follows)
    }
}

/// Judges a defence, and shows a wrong one as short a win as can be found.
pub(super) fn judge_and_refute(after: &Game, stop: &Stop) -> Judgement {
    let stop = stop.within(LONGEST_PROOF);
    let mut prover = Prover::new(&stop);
    match judge_defence(after, &mut prover) {
        Judgement::Wrong { line } => {
            let shorter = prover.any_win(after, Limits::nodes(PROOF_NODES));
            Judgement::Wrong { line: shorter.unwrap_or(line) }
        }
        judgement => judgement,
    }
}

/// Looks for a move that holds, starting with `preferred`.
pub(super) fn find_defence(game: &Game, preferred: Point, stop: &Stop) -> Answers {
    find_safe_move(game, preferred, &mut Prover::new(&stop.within(LONGEST_PROOF)))
}

/// Judges an attacking move that is not the solution's, by looking for a reply that stops the win.
fn judge_attack(after: &Game, stop: &Stop) -> Option<Judgement> {
    let query = Query::new(Limits::nodes(SEARCH_NODES));
    let mut searcher = Searcher::new();
    let best = searcher.search(after, &query, stop).lines.into_iter().next()?;
    let best_reply = best.moves[0];
    let nodes = if best.score.loss_in().is_some() { LIKELY_PROOF_NODES } else { PROOF_NODES };
    let limits = Limits::nodes(nodes);
    let mut prover = Prover::new(stop);
    let stops_win = |prover: &mut Prover, reply: Point| {
        with_stone(after, reply).is_some_and(|game| prover.any_win(&game, limits).is_none())
    };
    if stops_win(&mut prover, best_reply) {
        return Some(Judgement::Wrong { line: vec![best_reply] });
    }
    if let Some(line) = prover.any_loss(after, limits) {
        return Some(Judgement::Right { reply: line[0] });
    }
    let likely = searcher.search(after, &query.lines(REPLIES), stop).lines;
    for reply in likely.iter().map(|line| line.moves[0]).chain(after.size().points()) {
        if stops_win(&mut prover, reply) {
            return Some(Judgement::Wrong { line: vec![reply] });
        }
    }
    // Every reply has now been proved to lose, one by one.
    Some(Judgement::Right { reply: best_reply })
}
