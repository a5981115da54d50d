//! A game's errors, as exercises in which each is tried again.

use wuzi_engine::{Limits, Query, Searcher, Stop};
use wuzi_record::{Label, Record};
use wuzi_rules::{Color, Game, Point};

use super::judge::{SEARCH_NODES, find_defence, judge_and_refute};
use super::{Aim, Exercise, Feedback, Judgement, Origin, Puzzle, PuzzleKind};
use crate::proof::with_stone;
use crate::review::label_for;
use crate::{Reach, ReviewedMove, chance, reviewed_moves};

/// This many stones of the reply to a wrong try are shown.
const SHOWN: usize = 5;

/// Returns one side's mistakes, blunders and missed wins, or failing those its inaccuracies. Each
/// comes with the number of its move.
///
/// The error with this `number` is among them in any case. A move in a game that was already lost
/// is not. A missed win is played out, from as near its end as the player's `reach` needs.
pub fn mistakes(
    record: &Record,
    color: Color,
    number: Option<usize>,
    reach: Reach,
) -> Vec<(usize, Exercise)> {
    let mut errors = reviewed_moves(record);
    errors.retain(|error| error.player == color && error.can_be_retried());
    if errors.iter().any(is_serious) {
        errors.retain(|error| is_serious(error) || Some(error.number) == number);
    }
    errors
        .into_iter()
        .filter_map(|error| Some((error.number, retry(record, error, reach)?)))
        .collect()
}

/// Makes the exercise of trying one error again.
fn retry(record: &Record, error: ReviewedMove, reach: Reach) -> Option<Exercise> {
    let game = error.position(record)?;
    let (game, aim) = if error.review.missed_win.is_empty() {
        (game, Aim::Improve(Box::new(error)))
    } else {
        let win = Puzzle::new(PuzzleKind::Win, game, error.review.missed_win).within(reach);
        (win.game(), Aim::Solve(win))
    };
    Some(Exercise { id: String::new(), game, aim, origin: Origin::Mistake })
}

fn is_serious(error: &ReviewedMove) -> bool {
    error.review.label >= Label::Mistake || !error.review.missed_win.is_empty()
}

impl ReviewedMove {
    /// Judges a move that is tried in this one's place. It is right if the search likes it, and the
    /// solver proves that it does not lose.
    pub(super) fn judge_retry(&self, game: &Game, point: Point, stop: &Stop) -> Option<Feedback> {
        let by_search = self.judge_by_search(game, point, stop)?;
        if by_search.judgement != Judgement::Solved {
            return Some(by_search);
        }
        let feedback = match judge_and_refute(&with_stone(game, point)?, stop) {
            Judgement::Wrong { .. } if find_defence(game, point, stop).is_hopeless() => {
                Judgement::Hopeless.into()
            }
            judgement @ Judgement::Wrong { .. } => Feedback { judgement, chance: Some(0.0) },
            // The search can see a loss that needs a quieter move than the solver tries.
            _ if by_search.chance == Some(0.0) => Judgement::Hopeless.into(),
            Judgement::Unsure => Judgement::Unsure.into(),
            _ => by_search,
        };
        (!stop.is_stopped()).then_some(feedback)
    }

    /// Judges a try by the search alone. The search likes it if a review would not call it an
    /// error, and it wins back most of what the move in the game gave away.
    fn judge_by_search(&self, game: &Game, point: Point, stop: &Stop) -> Option<Feedback> {
        let mut searcher = Searcher::new();
        let mut evaluate = |point| Evaluation::of(game, point, &mut searcher, stop);
        let best = evaluate(self.review.best)?;
        let mut tried = evaluate(point)?;
        let in_game = self.played.point.and_then(evaluate).map_or(0.0, |played| played.chance);
        let is_good = if point == self.review.best {
            true
        } else if Some(point) == self.played.point {
            false
        } else if let Some(plies) = tried.loss_in {
            best.loss_in.is_some_and(|most| plies >= most)
        } else {
            label_for(best.chance - tried.chance) == Label::Good
                && tried.chance > in_game.midpoint(best.chance)
        };
        tried.reply.truncate(SHOWN);
        let judgement =
            if is_good { Judgement::Solved } else { Judgement::Wrong { line: tried.reply } };
        (!stop.is_stopped()).then_some(Feedback { judgement, chance: Some(tried.chance) })
    }
}

/// What a search of a fixed number of nodes makes of a move.
struct Evaluation {
    /// The mover's chance after the move.
    chance: f32,
    /// The opponent's best reply, and the play that follows it.
    reply: Vec<Point>,
    /// The plies until the mover loses, if the search has seen a loss.
    loss_in: Option<u32>,
}

impl Evaluation {
    /// Searches the position after a move. Returns `None` if the move is illegal.
    fn of(game: &Game, point: Point, searcher: &mut Searcher, stop: &Stop) -> Option<Self> {
        let after = with_stone(game, point)?;
        let without_reply = |chance| Self { chance, reply: Vec::new(), loss_in: None };
        if let Some(outcome) = after.outcome() {
            return Some(without_reply(if outcome.winner().is_some() { 1.0 } else { 0.5 }));
        }
        let query = Query::new(Limits::nodes(SEARCH_NODES));
        let Some(line) = searcher.search(&after, &query, stop).lines.into_iter().next() else {
            return Some(without_reply(1.0));
        };
        Some(Self {
            chance: 1.0 - chance(line.score),
            loss_in: line.score.win_in(),
            reply: line.moves,
        })
    }
}
