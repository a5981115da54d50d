//! Finding what was wrong with a reviewed move.
//!
//! A fault in the `tactics` is looked for first. Failing that, the move is put in `comparison` with
//! the better one. Only [`better_line`] searches.

mod comparison;
mod fault;
mod line;
mod tactics;
mod why;

use wuzi_record::{Label, MoveReview};
use wuzi_rules::{Game, Move, Outcome};

use crate::MoveEffect;
use crate::proof::{after_move, position_before};
pub use fault::Fault;
pub use line::{has_threat, line_effects, up_to_last_threat};
pub use why::{Why, better_line};

/// Explains a reviewed move from the position before it. Returns `None` if nothing was wrong.
pub fn explain(before: &Game, played: Move, review: &MoveReview) -> Option<Why> {
    let after = after_move(before, played)?;
    let before = position_before(&after);
    let mut fault = if let Some(Outcome::Fouled { foul, .. }) = after.outcome() {
        Fault::Foul(foul)
    } else if review.label <= Label::Good {
        return None;
    } else {
        tactics::tactical_fault(&before, &after, review).unwrap_or(Fault::Judgement)
    };
    let has_better = played.point != Some(review.best) && before.check(review.best).is_ok();
    let better = has_better.then(|| MoveEffect::of(&before, review.best));
    let own = played.point.map(|point| MoveEffect::of(&before, point));
    let reply = review.refutation.first().filter(|&&at| after.check(at).is_ok());
    let reply = reply.map(|&at| MoveEffect::of(&after, at));

    // A long win is hard to see, so what the move did on the board is named before it.
    let mut consequence = None;
    if matches!(fault, Fault::Judgement | Fault::AllowedWin { .. } | Fault::AllowedFours { .. })
        && let Some(own) = &own
        && let Some(better) = &better
        && let Some(plainer) = comparison::compare(&before, own, better, reply.as_ref())
    {
        if fault != Fault::Judgement {
            consequence = Some(fault);
        }
        fault = plainer;
    }
    let mut points = why::evidence(&fault, &before, &after, own.as_ref(), reply.as_ref());
    points.sort_unstable();
    points.dedup();
    let lines = why::lines(&fault, &before, &after, own.as_ref(), reply.as_ref());
    Some(Why { fault, consequence, points, lines, better })
}
