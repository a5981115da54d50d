//! A good move, and a reason for it that is true of the position.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Query, Searcher, Stop, Variation};
use wuzi_rules::{Direction, Foul, Game, Point};

use super::defences::candidates;
use super::explain::{forbidden_block, four_at};
use super::holding::holding_moves;
use super::proof::{Prover, win_length};
use super::shapes::{Probe, Shape, ThreatKind, threats};

const SOLVER_TIME: Duration = Duration::from_millis(150);
const SEARCH_TIME: Duration = Duration::from_millis(300);
/// The time for proving that the search's move does not lose, and for finding another if it does.
const CHECK_TIME: Duration = Duration::from_millis(350);
/// The solver has this part of that time for the search's own move.
const FIRST_CHECK: f32 = 0.5;
/// For each of the two questions that [`Reason::StopsForcedWin`] takes.
const REASON_TIME: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub point: Point,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// It completes the line.
    Wins,
    BlocksFour(Direction),
    BlocksThree(Direction),
    Makes(Shape),
    /// It makes a four whose only block, at this point, is a foul for Black.
    SetsTrap {
        at: Point,
        foul: Foul,
    },
    /// Proved by the solver. `moves` counts this one and the last of the line.
    ForcedWin {
        moves: usize,
    },
    /// The opponent could have made this shape at this point, and now cannot.
    Prevents {
        shape: Shape,
        at: Point,
    },
    /// The solver proved a win for the opponent if left alone, and that none is left now.
    StopsForcedWin,
    /// It adds to the mover's own stones on a line that still has room to win.
    Builds,
    /// It takes room from a line of the opponent's.
    Hinders,
    /// None of the above: the search simply likes it best.
    Develops,
}

/// Answers within a second. None if there is no legal move, or if it is stopped.
pub fn hint(game: &Game, stop: &Stop) -> Option<Hint> {
    if game.outcome().is_some() {
        return None;
    }
    let mut prover = Prover::new(stop);
    let mut win = prover.win(game, Limits::time(SOLVER_TIME));
    let point = match &win {
        Some(line) => line[0],
        None => {
            let best = best_line(game, stop)?;
            win =
                best.score.win_in().and_then(|_| prover.quiet_win(game, Limits::time(SOLVER_TIME)));
            match &win {
                Some(line) => line[0],
                None if best.score.is_decisive() => best.moves[0],
                None => safe_move(game, best.moves[0], stop),
            }
        }
    };
    let mut after = game.clone();
    after.play(point).ok()?;
    let reason = urgent_reason(game, &after, point, win.as_deref())
        .or_else(|| defensive_reason(game, &after, point, &mut prover))
        .unwrap_or_else(|| quiet_reason(game, point));
    (!stop.is_stopped()).then_some(Hint { point, reason })
}

/// The search's choice, unless the solver proves that it loses and finds a move that does not.
fn safe_move(game: &Game, choice: Point, stop: &Stop) -> Point {
    let stop = stop.within(CHECK_TIME);
    let first_stop = stop.within(CHECK_TIME.mul_f32(FIRST_CHECK));
    let first = holding_moves(game, vec![choice], 1, &mut Prover::new(&first_stop));
    if !first.is_hopeless() {
        return choice;
    }
    let query = Query::new(Limits::time(REASON_TIME / 2)).avoiding(&[choice].into());
    let second = Searcher::new().search(game, &query, &stop).lines.into_iter().next();
    let points = candidates(game, &[second.map_or(choice, |line| line.moves[0])]);
    let others = points.into_iter().filter(|&point| point != choice).collect();
    let answers = holding_moves(game, others, 1, &mut Prover::new(&stop));
    answers.right.into_iter().chain(answers.undecided).next().unwrap_or(choice)
}

/// Where every move loses, one that at least blocks a threat, unless another holds out longer.
fn best_line(game: &Game, stop: &Stop) -> Option<Variation> {
    let mut searcher = Searcher::new();
    let mut search = |query: Query| searcher.search(game, &query, stop).lines.into_iter().next();
    let best = search(Query::new(Limits::time(SEARCH_TIME)))?;
    let theirs = threats(game).into_iter().filter(|threat| threat.color != game.to_move());
    let blocks = Query::new(Limits::time(REASON_TIME)).among(theirs.flat_map(|it| it.answers));
    let block = best.score.loss_in().and_then(|_| search(blocks));
    Some(block.filter(|block| block.score >= best.score).unwrap_or(best))
}

fn urgent_reason(game: &Game, after: &Game, point: Point, win: Option<&[Point]>) -> Option<Reason> {
    let (mover, opponent) = (game.to_move(), after.to_move());
    if four_at(game, point, mover).is_some() {
        return Some(Reason::Wins);
    }
    let blocked = |is_three: bool| {
        let mut threats = threats(game).into_iter().filter(|threat| threat.color == opponent);
        threats
            .find(|t| (t.kind == ThreatKind::OpenThree) == is_three && t.answers.contains(&point))
    };
    if let Some(direction) = four_at(game, point, opponent).or(blocked(false).map(|t| t.direction))
    {
        return Some(Reason::BlocksFour(direction));
    }
    let shape = Probe::new(game).shape(point, mover);
    if let Some((at, foul)) = forbidden_block(after) {
        return Some(Reason::SetsTrap { at, foul });
    }
    match (shape, win) {
        (Some(shape), Some(_)) if shape.is_fork() => Some(Reason::Makes(shape)),
        (_, Some(line)) => Some(Reason::ForcedWin { moves: win_length(line) }),
        _ => blocked(true).map(|t| Reason::BlocksThree(t.direction)).or(shape.map(Reason::Makes)),
    }
}

fn defensive_reason(
    game: &Game,
    after: &Game,
    point: Point,
    prover: &mut Prover,
) -> Option<Reason> {
    let opponent = after.to_move();
    let (mut before, mut now) = (Probe::new(game), Probe::new(after));
    let reach = i32::from(game.rules().line());
    let in_line = |other: &Point| {
        let (dx, dy) = (i32::from(other.x.abs_diff(point.x)), i32::from(other.y.abs_diff(point.y)));
        dx.max(dy) <= reach && (dx == 0 || dy == 0 || dx == dy)
    };
    let near = before.points_near(opponent, 3).into_iter().filter(in_line);
    let forks = near.filter_map(|at| Some((before.shape(at, opponent)?, at)));
    let prevented = forks.filter(|&(shape, at)| {
        shape.is_fork() && (at == point || !now.shape(at, opponent).is_some_and(Shape::is_fork))
    });
    if let Some((shape, at)) = prevented.max_by_key(|&(shape, at)| (shape, at == point)) {
        return Some(Reason::Prevents { shape, at });
    }
    let mut left_alone = game.clone();
    left_alone.pass().ok()?;
    let limits = Limits::time(REASON_TIME);
    prover.win(&left_alone, limits)?;
    prover.has_no_win(after, limits).then_some(Reason::StopsForcedWin)
}

/// Whichever side has more on the lines through the point.
fn quiet_reason(game: &Game, point: Point) -> Reason {
    let [own, other] = [game.to_move(), !game.to_move()].map(|color| {
        let supports = Direction::ALL.into_iter().filter_map(|d| game.support(point, d, color));
        supports.map(|stones| stones * stones).sum::<usize>()
    });
    match (own, other) {
        (0, 0) => Reason::Develops,
        _ if own >= other => Reason::Builds,
        _ => Reason::Hinders,
    }
}
