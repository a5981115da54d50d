//! Finding what was wrong with a reviewed move. Nothing here searches.

use wuzi_record::{Label, MoveReview};
use wuzi_rules::{Color, Direction, Foul, Game, Move, Outcome, Point};

use super::cause::cause;
use super::deed::Deed;
use super::proof::win_length;
use super::shapes::{Probe, Threat, open_threes};
use super::why::evidence;
use super::{Fault, Why};

/// Explains a reviewed move from the position before it. None if nothing was wrong with the move.
pub fn explain(before: &Game, played: Move, review: &MoveReview) -> Option<Why> {
    let after = after_move(before, played)?;
    let before = position_before(&after);
    let mut fault = match after.outcome() {
        Some(Outcome::Fouled { foul, .. }) => Fault::Foul(foul),
        _ if review.label <= Label::Good => return None,
        _ => tactical_fault(&before, &after, review).unwrap_or(Fault::Judgement),
    };
    let is_other = played.point != Some(review.best) && before.check(review.best).is_ok();
    let better = is_other.then(|| Deed::of(&before, review.best));
    let own = played.point.map(|point| Deed::of(&before, point));
    let reply = review.refutation.first().filter(|&&at| after.check(at).is_ok());
    let reply = reply.map(|&at| Deed::of(&after, at));

    // A long win is hard to see, so what the move did on the board is named before it.
    let mut consequence = None;
    if matches!(fault, Fault::Judgement | Fault::AllowedWin { .. } | Fault::AllowedFours { .. })
        && let (Some(own), Some(better)) = (&own, &better)
        && let Some(cause) = cause(&before, own, better, reply.as_ref())
    {
        consequence = Some(fault).filter(|fault| *fault != Fault::Judgement);
        fault = cause;
    }
    let mut points = evidence(&fault, [&before, &after], own.as_ref(), reply.as_ref());
    points.sort_unstable();
    points.dedup();
    Some(Why { fault, consequence, points, better })
}

/// None if the move is illegal. A foul is played, and loses.
pub(super) fn after_move(before: &Game, played: Move) -> Option<Game> {
    let mut after = before.clone();
    after.set_to_move(played.color);
    let is_legal = match played.point {
        Some(point) => after.play_strictly(point).is_ok(),
        None => after.pass().is_ok(),
    };
    is_legal.then_some(after)
}

/// The position before the last move, with that move's side to play.
pub(super) fn position_before(after: &Game) -> Game {
    let mut before = after.clone();
    before.undo();
    before
}

/// The win that an error missed, or the threat that it left or allowed.
fn tactical_fault(before: &Game, after: &Game, review: &MoveReview) -> Option<Fault> {
    if let Some(at) = Probe::new(before).first_winning_point(before.to_move()) {
        return Some(Fault::MissedFive { at });
    }
    let moves = win_length(&review.missed_win);
    let missed = review.missed_win.first().map(|&at| Fault::MissedWin { at, moves });
    let allowed =
        || ignored_threat(before, after, review).or_else(|| explain_refutation(after, review));
    if review.forced { allowed().or(missed) } else { missed.or_else(allowed) }
}

/// A direction in which a stone on this point wins, if it does.
pub(super) fn four_at(game: &Game, point: Point, color: Color) -> Option<Direction> {
    game.winning_line(point, color).map(|line| line.direction())
}

/// The point and the foul that keep the side to move from blocking a four that wins.
pub(super) fn forbidden_block(game: &Game) -> Option<(Point, Foul)> {
    if !game.rules().has_fouls(game.to_move()) || game.outcome().is_some() {
        return None;
    }
    let (probe, mover) = (Probe::new(game), game.to_move());
    match probe.winning_points(!mover)[..] {
        [block] if probe.winning_points(mover).is_empty() => {
            Some((block, game.foul(block, mover)?))
        }
        _ => None,
    }
}

/// What the move did about the threats that were already on the board.
fn ignored_threat(before: &Game, after: &Game, review: &MoveReview) -> Option<Fault> {
    let (mover, opponent) = (before.to_move(), after.to_move());
    let probe = Probe::new(after);
    if let Some(at) = probe.first_winning_point(opponent) {
        return Some(Fault::LeftFour { direction: four_at(after, at, opponent)?, at });
    }
    if let Some(block) = probe.first_winning_point(mover) {
        let was_forced = Probe::new(before).first_winning_point(opponent).is_some();
        return (!was_forced).then_some(Fault::WastedFour { block });
    }
    if let Some(three) = open_threes(after, opponent).next() {
        return Some(Fault::LeftThree { direction: three.direction });
    }
    let played = after.moves().last()?.point.filter(|&played| played != review.best)?;
    let takes_both = |t: &Threat| t.answers.contains(&played) && t.answers.contains(&review.best);
    let three = open_threes(before, opponent).find(takes_both)?;
    Some(Fault::WrongBlock { direction: three.direction })
}

/// What the refutation does.
fn explain_refutation(after: &Game, review: &MoveReview) -> Option<Fault> {
    let &at = review.refutation.first()?;
    let shape = Probe::new(after).shape(at, after.to_move());
    if let Some(shape) = shape.filter(|shape| shape.is_fork()) {
        return Some(Fault::AllowedFork { shape, at });
    }
    if !review.forced {
        return None;
    }
    let (mut game, mut only_fours) = (after.clone(), true);
    for &point in &review.refutation {
        let attacks = game.to_move() == after.to_move();
        game.play_strictly(point).ok()?;
        if attacks && game.outcome().is_none() {
            if let Some((at, foul)) = forbidden_block(&game) {
                return Some(Fault::AllowedTrap { at, foul });
            }
            only_fours &= Probe::new(&game).first_winning_point(after.to_move()).is_some();
        }
    }
    let moves = win_length(&review.refutation);
    Some(match only_fours {
        true => Fault::AllowedFours { at, moves },
        false => Fault::AllowedWin { at, moves },
    })
}
