//! The move that won a game: a fork, a trap, or a four that was not blocked. A foul is here too.

use wuzi_engine::Limits;
use wuzi_rules::{Color, Game, Outcome};

use super::lines::{lines_through, plan_of};
use super::{Moment, MomentKind, Plan, Reach};
use crate::proof::{NODE_LIMITS, Prover, position_before};
use crate::threats::{Probe, forbidden_block, foul_lines};

/// The blow is sought among this many of the game's last moves.
const LAST_MOVES: usize = 12;
/// A winner has seen their own win, so it may be this many moves beyond their reach.
const WINNERS_EXTRA_MOVES: usize = 3;

/// Returns the foul that ended a game, unless it was the only block to a four.
pub(super) fn foul(end: &Game, reach: Reach) -> Option<Moment> {
    let Outcome::Fouled { point, foul } = end.outcome()? else { return None };
    let before = position_before(end);
    if forbidden_block(&before).is_some() {
        return None;
    }
    let lines = foul_lines(&before, point).into_iter().map(Vec::from).collect();
    let moment = Moment::new(MomentKind::Foul(foul), before, Some(point), reach);
    Some(Moment { lines, is_punished: true, ..moment })
}

/// Returns the first of the winner's last moves that left no defence, as `player` is to see it.
pub(super) fn find(
    end: &Game,
    winner: Color,
    player: Color,
    reach: Reach,
    prover: &mut Prover,
) -> Option<Moment> {
    let extra_moves = if player == winner { WINNERS_EXTRA_MOVES } else { 0 };
    let later_moves = reach.moment_moves() + extra_moves - 1;
    let mut found = None;
    let mut game = end.clone();
    for _ in 0..LAST_MOVES {
        let after = game.clone();
        let Some(last) = game.undo() else { break };
        let Some(point) = last.point.filter(|_| last.color == winner) else { continue };
        let (kind, proof) = if game.winning_line(point, winner).is_some() {
            (MomentKind::UsedFour, vec![point])
        } else if Probe::new(&game).fork(point, winner).is_some()
            || forbidden_block(&after).is_some()
        {
            let limits = Limits::nodes(NODE_LIMITS[1]);
            let Some(loss) = prover.loss_within(&after, later_moves, limits) else { continue };
            let proof = [vec![point], loss].concat();
            let plan @ (Plan::Fork(_) | Plan::Trap) = plan_of(&game, &proof) else { continue };
            (MomentKind::Blow(plan), proof)
        } else {
            continue;
        };
        let lines = lines_through(&game, point);
        found =
            Some(Moment { lines, proof, ..Moment::new(kind, game.clone(), Some(point), reach) });
    }
    found
}
