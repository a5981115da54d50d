//! A player's slips: the moves that let a short win go, or gave the opponent one.

use std::cmp::Reverse;

use wuzi_engine::Limits;
use wuzi_rules::{Color, Game, Point};

use super::lines::{lines_through, plan_of, without};
use super::parry::{LIMITS, near, parries};
use super::{Moment, MomentKind, Reach};
use crate::proof::{Answers, NODE_LIMITS, Prover, holds, passed, with_stone};
use crate::threats::{Probe, has_gap, open_threes};

/// A slip was punished if the game ended within this many moves of when it could have.
const SLACK: usize = 6;
/// Slips are sought among this many of the game's last moves.
const LAST_MOVES: usize = 120;
/// This many parries of one slip are tried for one that holds, with each of the two node limits.
const PARRIES_TRIED: [usize; 2] = [12, 3];

/// A move of the player's, and the short win that it missed or allowed.
struct Slip {
    before: Game,
    played: Option<Point>,
    /// The position after the move, with the opponent to play.
    after: Game,
    win: Vec<Point>,
    /// Whether the win was the player's own.
    is_missed_win: bool,
    is_punished: bool,
}

/// Returns the slip that teaches most. That is the shortest that changed the result, as far as can
/// be proved. Failing that it is one that hastened the end, and then one that went unpunished.
///
/// `is_free` says whether the move in a position was free of an opening rule.
pub(super) fn find(
    end: &Game,
    player: Color,
    has_lost: bool,
    reach: Reach,
    is_free: &dyn Fn(&Game) -> bool,
    prover: &mut Prover,
) -> Option<Moment> {
    let mut slips = list(end, player, has_lost, reach, prover);
    slips.retain(|slip| is_free(&slip.before));
    slips.sort_by_key(|slip| {
        (
            !slip.is_missed_win && !slip.is_punished,
            slip.win.len(),
            Reverse(slip.before.moves().len()),
        )
    });
    let mut next_best = None;
    for slip in slips {
        if slip.is_missed_win {
            if !slip.wins_anyway(prover) {
                return Some(slip.into_missed_win(reach));
            }
        } else if slip.is_punished || next_best.is_none() {
            match slip.into_defence(reach, prover) {
                Some(moment) if moment.is_saved => return Some(moment),
                moment => next_best = next_best.or(moment),
            }
        }
    }
    next_best
}

/// Lists the player's slips, from the last back for as long as there is time.
fn list(end: &Game, player: Color, has_lost: bool, reach: Reach, prover: &mut Prover) -> Vec<Slip> {
    let within = reach.moment_moves();
    let mut slips = Vec::new();
    let mut before = end.clone();
    // A player who resigned, or ran out of time, may have had a win on the board.
    let mut played = None;
    for later_moves in 0..LAST_MOVES {
        if before.to_move() == player && before.outcome().is_none() {
            let after = played.and_then(|point| with_stone(&before, point));
            let after = after.unwrap_or_else(|| passed(&before));
            let own_win = prover.win_within(&before, within, LIMITS);
            let is_missed_win = own_win.is_some();
            let allowed_win =
                || prover.win_within(&after, within, LIMITS).filter(|_| later_moves > 0);
            if let Some(win) = own_win.or_else(allowed_win) {
                let is_punished = has_lost && later_moves <= win.len() + 1 + SLACK;
                let before = before.clone();
                slips.push(Slip { before, played, after, win, is_missed_win, is_punished });
            }
        }
        let Some(last) = before.undo().filter(|_| !prover.is_stopped()) else { break };
        played = last.point;
    }
    slips
}

impl Slip {
    /// Returns whether the move that was played keeps a forced win, so that nothing was lost yet.
    fn wins_anyway(&self, prover: &mut Prover) -> bool {
        let limits = Limits::nodes(NODE_LIMITS[0]);
        self.played
            .is_some_and(|point| point == self.win[0] || prover.loss(&self.after, limits).is_some())
    }

    fn into_missed_win(self, reach: Reach) -> Moment {
        let start = self.win[0];
        let lines = lines_through(&self.before, start);
        let kind = if self.win.len() == 1 {
            let has_gap = lines.iter().any(|line| has_gap(&without(line, start)));
            MomentKind::MissedFive { has_gap }
        } else {
            MomentKind::MissedWin(plan_of(&self.before, &self.win))
        };
        Moment {
            lines,
            better: Some(start),
            proof: self.win,
            is_saved: true,
            is_punished: self.is_punished,
            ..Moment::new(kind, self.before, self.played, reach)
        }
    }

    /// Makes the moment of a win that was allowed. Returns `None` if no move would have stopped it.
    fn into_defence(self, reach: Reach, prover: &mut Prover) -> Option<Moment> {
        let Reading { kind, lines, points } = self.read();
        let found = parries(&self.before, &points, reach.moment_moves(), prover);
        let answers = best_parries(&self.before, &found, prover);
        let better = *answers.right.iter().chain(&answers.undecided).chain(&found).next()?;
        Some(Moment {
            lines,
            better: Some(better),
            proof: self.win,
            is_saved: !answers.right.is_empty(),
            is_punished: self.is_punished,
            ..Moment::new(kind, self.before, self.played, reach)
        })
    }

    /// Reads what went wrong off the board.
    fn read(&self) -> Reading {
        let Self { before, after, win, .. } = self;
        let player = before.to_move();
        let start = win[0];
        let attack_lines = lines_through(after, start);
        if after.winning_line(start, !player).is_some() {
            let lines: Vec<_> = attack_lines.iter().map(|line| without(line, start)).collect();
            let kind = MomentKind::LeftFour { has_gap: lines.iter().any(|line| has_gap(line)) };
            return Reading { kind, lines, points: vec![start] };
        }
        if Probe::new(after).first_winning_point(player).is_some() {
            let points = near(before, win);
            return Reading { kind: MomentKind::BadFour, lines: attack_lines, points };
        }
        if let Some(three) = open_threes(after, !player).next() {
            let has_own_stone =
                |stones: &[Point]| self.played.is_some_and(|at| stones.contains(&at));
            let made_three = open_threes(after, player).any(|own| has_own_stone(&own.stones));
            let kind = MomentKind::LeftThree { has_gap: has_gap(&three.stones), made_three };
            let mut points = three.answers;
            // The gap, or a point next to the stones, is the plainest block.
            points
                .sort_by_key(|&at| three.stones.iter().map(|stone| stone.distance(at)).sum::<u8>());
            return Reading { kind, lines: vec![three.stones], points };
        }
        let mut threes = open_threes(before, !player);
        if let Some(three) =
            threes.find(|three| self.played.is_some_and(|at| three.answers.contains(&at)))
        {
            let lines = [vec![three.stones], attack_lines].concat();
            return Reading { kind: MomentKind::WrongEnd, lines, points: three.answers };
        }
        let kind = MomentKind::Allowed(plan_of(after, win));
        Reading { kind, lines: attack_lines, points: near(before, win) }
    }
}

/// What a slip in defence looks like on the board.
struct Reading {
    kind: MomentKind,
    lines: Vec<Vec<Point>>,
    /// The points that the better move is chosen from, the plainest first.
    points: Vec<Point>,
}

/// Looks for a parry that holds against wins of any length, and lists those that may.
fn best_parries(game: &Game, parries: &[Point], prover: &mut Prover) -> Answers {
    let mut undecided = parries.to_vec();
    for (count, nodes) in PARRIES_TRIED.into_iter().zip(NODE_LIMITS) {
        undecided.truncate(count);
        for point in std::mem::take(&mut undecided) {
            match holds(game, point, prover, Limits::nodes(nodes)) {
                Some(true) => return Answers { right: vec![point], undecided },
                Some(false) => {}
                None => undecided.push(point),
            }
        }
    }
    Answers { right: Vec::new(), undecided }
}
