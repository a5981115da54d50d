//! A game's errors, as exercises in which each is tried again.

use wuzi_engine::{Limits, Query, Searcher, Stop};
use wuzi_record::{Label, Record};
use wuzi_rules::{Color, Game, Point};

use super::chance::chance;
use super::defences::with_stone;
use super::exercise::{Aim, Exercise, Origin, Verdict};
use super::judge::{SEARCH_NODES, find_defence, judge_and_refute};
use super::verdict::label_for;
use super::{Judgement, ReviewedMove, reviewed_moves};

/// So many stones of the reply to a wrong try are shown.
const SHOWN: usize = 5;

/// One side's mistakes, blunders and missed wins, or failing those its inaccuracies. The error with
/// this number is among them in any case. A move in a game that was already lost is not.
pub fn mistakes(record: &Record, color: Color, number: Option<usize>) -> Vec<Exercise> {
    let mut errors = reviewed_moves(record);
    errors.retain(|it| it.player == color && it.can_be_retried());
    let is_serious =
        |it: &ReviewedMove| it.review.label >= Label::Mistake || !it.review.missed_win.is_empty();
    if errors.iter().any(is_serious) {
        errors.retain(|it| is_serious(it) || Some(it.number) == number);
    }
    let exercise = |error: ReviewedMove| {
        let game = error.position(record)?;
        let aim = Aim::Improve(error.into());
        Some(Exercise { id: String::new(), game, aim, origin: Origin::Mistake })
    };
    errors.into_iter().filter_map(exercise).collect()
}

impl ReviewedMove {
    /// A try is right if the search likes it, and the solver proves that it does not lose.
    pub(super) fn judge_try(&self, game: &Game, point: Point, stop: &Stop) -> Option<Verdict> {
        let mut verdict = self.judge_by_search(game, point, stop)?;
        if verdict.judgement != Judgement::Solved {
            return Some(verdict);
        }
        verdict = match judge_and_refute(&with_stone(game, point)?, stop) {
            Judgement::Wrong { .. } if find_defence(game, point, stop).is_hopeless() => {
                Verdict { judgement: Judgement::Hopeless, chance: None }
            }
            judgement @ Judgement::Wrong { .. } => Verdict { judgement, chance: Some(0.0) },
            // The search can see a loss that needs a quieter move than the solver tries.
            _ if verdict.chance == Some(0.0) => {
                Verdict { judgement: Judgement::Hopeless, chance: None }
            }
            Judgement::Unsure => Verdict { judgement: Judgement::Unsure, chance: None },
            _ => verdict,
        };
        (!stop.is_stopped()).then_some(verdict)
    }

    /// The search likes a try if a review would not call it an error, and it wins back most of what
    /// the move in the game gave away. Limits are in nodes.
    fn judge_by_search(&self, game: &Game, point: Point, stop: &Stop) -> Option<Verdict> {
        let mut searcher = Searcher::new();
        // The mover's chance, the reply, and the plies to a loss that the search has seen.
        let mut weigh = |point: Point| {
            let mut after = game.clone();
            after.play(point).ok()?;
            if let Some(outcome) = after.outcome() {
                return Some((outcome.winner().map_or(0.5, |_| 1.0), Vec::new(), None));
            }
            let query = Query::new(Limits::nodes(SEARCH_NODES));
            Some(match searcher.search(&after, &query, stop).lines.into_iter().next() {
                Some(line) => (1.0 - chance(line.score), line.moves, line.score.win_in()),
                None => (1.0, Vec::new(), None),
            })
        };
        let (best, _, best_lasts) = weigh(self.review.best)?;
        let (chance, mut line, lasts) = weigh(point)?;
        let in_game = self.played.point.and_then(&mut weigh).map_or(0.0, |weighed| weighed.0);
        let is_good = match (lasts, best_lasts) {
            _ if point == self.review.best => true,
            _ if Some(point) == self.played.point => false,
            (Some(lasts), best_lasts) => best_lasts.is_some_and(|most| lasts >= most),
            (None, _) => label_for(best - chance) == Label::Good && chance > in_game.midpoint(best),
        };
        line.truncate(SHOWN);
        let judgement = if is_good { Judgement::Solved } else { Judgement::Wrong { line } };
        (!stop.is_stopped()).then_some(Verdict { judgement, chance: Some(chance) })
    }
}
