//! A good move, and a reason for it that is true of the position.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Query, Searcher, Stop};
use wuzi_rules::{Direction, Foul, Game, Point};

use crate::proof::{Prover, candidate_moves, safe_moves, win_length, with_stone};
use crate::threats::{Attack, Probe, ThreatKind, forbidden_block, threats, winning_direction};
use crate::{MoveEffect, Reach, passed};

const SOLVER_TIME: Duration = Duration::from_millis(150);
const SEARCH_TIME: Duration = Duration::from_millis(300);
/// The time for proving that the search's move does not lose, and for finding another if it does.
const CHECK_TIME: Duration = Duration::from_millis(350);
/// The solver has this part of that time for the search's own move.
const FIRST_CHECK: f32 = 0.5;
/// The time for each of the two questions that [`Reason::StopsForcedWin`] takes.
const REASON_TIME: Duration = Duration::from_millis(80);

/// A move that the coach suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub point: Point,
    pub reason: Reason,
}

/// The lines that show why a hint's move is good, each as its points.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintLines {
    /// The lines that the move adds to.
    pub own: Vec<Vec<Point>>,
    /// The opponent's lines that the move works against.
    pub theirs: Vec<Vec<Point>>,
}

impl Hint {
    /// Returns the hint as this player is told it. Of a win that is too long for them to see, they
    /// hear only the threat that begins it.
    pub fn within(self, game: &Game, reach: Reach) -> Self {
        if let Reason::ForcedWin { moves } = self.reason
            && moves > reach.drill_moves()
            && let Some(attack) = Probe::new(game).attack(self.point, game.to_move())
        {
            return Self { reason: Reason::Makes(attack), ..self };
        }
        self
    }

    /// Returns the lines that the hint's reason speaks of.
    pub fn lines(self, game: &Game) -> HintLines {
        let effect = MoveEffect::of(game, self.point);
        let mut lines = HintLines::default();
        match self.reason {
            Reason::Wins
            | Reason::Makes(_)
            | Reason::SetsTrap { .. }
            | Reason::ForcedWin { .. }
            | Reason::Builds => lines.own = effect.main_lines(),
            Reason::BlocksFour(_) | Reason::BlocksThree(_) => {
                let theirs = threats(game).into_iter().filter(|it| it.color != game.to_move());
                lines.theirs = theirs.map(|threat| threat.stones).collect();
            }
            Reason::Prevents { at, .. } => {
                lines.theirs = MoveEffect::of(&passed(game), at).main_lines();
            }
            Reason::StopsForcedWin | Reason::Hinders => {
                lines.theirs = effect.stops.into_iter().map(|run| run.stones).collect();
            }
            Reason::Develops => {}
        }
        lines
    }
}

/// Why a hint's move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The move completes the line.
    Wins,
    BlocksFour(Direction),
    BlocksThree(Direction),
    Makes(Attack),
    /// The move makes a four whose only block, at this point, is a foul for Black.
    SetsTrap {
        at: Point,
        foul: Foul,
    },
    /// The move starts a win that the solver proved. `moves` counts this one and the five.
    ForcedWin {
        moves: usize,
    },
    /// The opponent could have made this attack at this point, and now cannot.
    Prevents {
        attack: Attack,
        at: Point,
    },
    /// The solver proved a win for the opponent if left alone, and that none is left now.
    StopsForcedWin,
    /// The move adds to the mover's own stones on a line that still has room to win.
    Builds,
    /// The move takes room from a line of the opponent's.
    Hinders,
    /// No other reason applies, and the search simply likes the move best.
    Develops,
}

/// Suggests a move within a second. Returns `None` if there is no legal move, or if it is stopped.
pub fn hint(game: &Game, stop: &Stop) -> Option<Hint> {
    if game.outcome().is_some() {
        return None;
    }
    let mut prover = Prover::new(stop);
    let Choice { point, win } = choose_move(game, &mut prover, stop)?;
    let after = with_stone(game, point)?;
    let reason = urgent_reason(game, &after, point, win.as_deref())
        .or_else(|| defensive_reason(game, &after, point, &mut prover))
        .unwrap_or_else(|| quiet_reason(game, point));
    (!stop.is_stopped()).then_some(Hint { point, reason })
}

/// The move for a hint, with the proved win that it starts, if there is one.
struct Choice {
    point: Point,
    win: Option<Vec<Point>>,
}

/// Takes a proved win if there is one, and otherwise the search's move once it has been checked.
fn choose_move(game: &Game, prover: &mut Prover, stop: &Stop) -> Option<Choice> {
    let limits = Limits::time(SOLVER_TIME);
    if let Some(line) = prover.win(game, limits) {
        return Some(Choice { point: line[0], win: Some(line) });
    }
    let query = Query::new(Limits::time(SEARCH_TIME)).blocking_when_lost();
    let best = Searcher::new().search(game, &query, stop).lines.into_iter().next()?;
    if best.score.win_in().is_some()
        && let Some(line) = prover.quiet_win(game, limits)
    {
        return Some(Choice { point: line[0], win: Some(line) });
    }
    let mut point = best.moves[0];
    if !best.score.is_decisive() {
        point = checked_move(game, point, stop);
    }
    Some(Choice { point, win: None })
}

/// Returns the search's choice, unless the solver proves that it loses and finds a move that may
/// not.
fn checked_move(game: &Game, choice: Point, stop: &Stop) -> Point {
    let stop = stop.within(CHECK_TIME);
    let first_stop = stop.within(CHECK_TIME.mul_f32(FIRST_CHECK));
    let first = safe_moves(game, vec![choice], 1, &mut Prover::new(&first_stop));
    if !first.is_hopeless() {
        return choice;
    }
    let query = Query::new(Limits::time(REASON_TIME / 2)).avoiding(&[choice].into());
    let second = Searcher::new().search(game, &query, &stop).lines.into_iter().next();
    let focus = second.map_or(choice, |line| line.moves[0]);
    let mut others = candidate_moves(game, &[focus]);
    others.retain(|&point| point != choice);
    let answers = safe_moves(game, others, 1, &mut Prover::new(&stop));
    answers.right.into_iter().chain(answers.undecided).next().unwrap_or(choice)
}

/// Returns the reason for a move that wins, makes a threat or blocks one.
fn urgent_reason(game: &Game, after: &Game, point: Point, win: Option<&[Point]>) -> Option<Reason> {
    let mover = game.to_move();
    let opponent = after.to_move();
    if winning_direction(game, point, mover).is_some() {
        return Some(Reason::Wins);
    }
    if let Some(direction) = winning_direction(game, point, opponent) {
        return Some(Reason::BlocksFour(direction));
    }
    let mut blocked = threats(game);
    blocked.retain(|threat| threat.color == opponent && threat.answers.contains(&point));
    if let Some(four) = blocked.iter().find(|threat| threat.kind != ThreatKind::OpenThree) {
        return Some(Reason::BlocksFour(four.direction));
    }
    if let Some((at, foul)) = forbidden_block(after) {
        return Some(Reason::SetsTrap { at, foul });
    }
    let attack = Probe::new(game).attack(point, mover);
    if let Some(line) = win {
        return Some(match attack {
            Some(attack) if attack.is_fork() => Reason::Makes(attack),
            _ => Reason::ForcedWin { moves: win_length(line) },
        });
    }
    if let Some(three) = blocked.first() {
        return Some(Reason::BlocksThree(three.direction));
    }
    attack.map(Reason::Makes)
}

/// Returns the reason for a move that prevents a fork or a forced win.
fn defensive_reason(
    game: &Game,
    after: &Game,
    point: Point,
    prover: &mut Prover,
) -> Option<Reason> {
    if let Some(reason) = prevented_fork(game, after, point) {
        return Some(reason);
    }
    let mut left_alone = game.clone();
    left_alone.pass().ok()?;
    let limits = Limits::time(REASON_TIME);
    prover.win(&left_alone, limits)?;
    prover.has_no_win(after, limits).then_some(Reason::StopsForcedWin)
}

/// Names the strongest fork that the opponent had before the move, and has no longer.
fn prevented_fork(game: &Game, after: &Game, point: Point) -> Option<Reason> {
    let opponent = after.to_move();
    let mut probe_before = Probe::new(game);
    let mut probe_after = Probe::new(after);
    let is_in_line = |other: &Point| {
        let dx = other.x.abs_diff(point.x);
        let dy = other.y.abs_diff(point.y);
        dx.max(dy) <= game.rules().line() && (dx == 0 || dy == 0 || dx == dy)
    };
    let mut prevented = Vec::new();
    for at in probe_before.points_near(opponent, 3).into_iter().filter(is_in_line) {
        if let Some(fork) = probe_before.fork(at, opponent)
            && (at == point || probe_after.fork(at, opponent).is_none())
        {
            prevented.push((fork, at));
        }
    }
    let (attack, at) = prevented.into_iter().max_by_key(|&(fork, at)| (fork, at == point))?;
    Some(Reason::Prevents { attack, at })
}

/// Returns the reason for a quiet move, by which side has more on the lines through the point.
fn quiet_reason(game: &Game, point: Point) -> Reason {
    let weight = |color| -> usize {
        let supports = Direction::ALL.map(|direction| game.support(point, direction, color));
        supports.into_iter().flatten().map(|stones| stones * stones).sum()
    };
    let own = weight(game.to_move());
    let other = weight(!game.to_move());
    if own == 0 && other == 0 {
        Reason::Develops
    } else if own >= other {
        Reason::Builds
    } else {
        Reason::Hinders
    }
}
