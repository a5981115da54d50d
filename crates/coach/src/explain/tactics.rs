//! The faults that a threat on the board, or a proved win, shows.

use wuzi_record::MoveReview;
use wuzi_rules::Game;

use super::Fault;
use crate::proof::win_length;
use crate::threats::{Probe, forbidden_block, open_threes, winning_direction};

/// Returns the win that an error missed, or the threat that it left or allowed.
pub(super) fn tactical_fault(before: &Game, after: &Game, review: &MoveReview) -> Option<Fault> {
    if let Some(at) = Probe::new(before).first_winning_point(before.to_move()) {
        return Some(Fault::MissedFive { at });
    }
    let moves = win_length(&review.missed_win);
    let missed = review.missed_win.first().map(|&at| Fault::MissedWin { at, moves });
    let allowed = || ignored_threat(before, after, review).or_else(|| allowed_win(after, review));
    if review.forced { allowed().or(missed) } else { missed.or_else(allowed) }
}

/// Returns what the move did wrong about the threats that were already on the board.
fn ignored_threat(before: &Game, after: &Game, review: &MoveReview) -> Option<Fault> {
    let mover = before.to_move();
    let opponent = after.to_move();
    let probe = Probe::new(after);
    if let Some(at) = probe.first_winning_point(opponent) {
        return Some(Fault::LeftFour { direction: winning_direction(after, at, opponent)?, at });
    }
    if let Some(block) = probe.first_winning_point(mover) {
        let was_forced = Probe::new(before).first_winning_point(opponent).is_some();
        return (!was_forced).then_some(Fault::WastedFour { block });
    }
    if let Some(three) = open_threes(after, opponent).next() {
        return Some(Fault::LeftThree { direction: three.direction });
    }
    let played = after.moves().last()?.point.filter(|&played| played != review.best)?;
    let three = open_threes(before, opponent)
        .find(|three| three.answers.contains(&played) && three.answers.contains(&review.best))?;
    Some(Fault::WrongBlock { direction: three.direction })
}

/// Returns the fork or the forced win that the move's refutation starts.
fn allowed_win(after: &Game, review: &MoveReview) -> Option<Fault> {
    let &at = review.refutation.first()?;
    let attacker = after.to_move();
    if let Some(attack) = Probe::new(after).fork(at, attacker) {
        return Some(Fault::AllowedFork { attack, at });
    }
    if !review.forced {
        return None;
    }
    let mut game = after.clone();
    let mut only_fours = true;
    for &point in &review.refutation {
        let is_attackers_move = game.to_move() == attacker;
        game.play_strictly(point).ok()?;
        if is_attackers_move && game.outcome().is_none() {
            if let Some((at, foul)) = forbidden_block(&game) {
                return Some(Fault::AllowedTrap { at, foul });
            }
            only_fours &= Probe::new(&game).first_winning_point(attacker).is_some();
        }
    }
    let moves = win_length(&review.refutation);
    if only_fours {
        Some(Fault::AllowedFours { at, moves })
    } else {
        Some(Fault::AllowedWin { at, moves })
    }
}
