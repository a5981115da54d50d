//! Reviewing a record's main line, its opening included.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_record::{Label, MoveReview, NodeId, Record};
use wuzi_rules::{Color, Game, Move};

use super::opening::{OpeningStep, opening_steps};
use super::opening_review::OpeningReview;
use super::review::review;
use super::verdict::HOPELESS;

/// A stone of an opening rule has the time of this many moves, as several steps go with it.
const MOVES_PER_STONE: usize = 3;

/// A review of a main line, from its first move on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    moves: Vec<(Move, MoveReview)>,
}

impl Findings {
    /// Stores each review on its move, as far as the record still has the moves that were reviewed.
    /// A move that there was no time to judge keeps any review that it has.
    pub fn write_into(&self, record: &mut Record) {
        let has_turning_point = self.moves.iter().any(|(_, review)| review.has_turning_point());
        let nodes = record.line_from(NodeId::ROOT).filter(|&id| record.node(id).played().is_some());
        for (id, (played, review)) in nodes.collect::<Vec<_>>().into_iter().zip(&self.moves) {
            if record.node(id).played() != Some(*played) {
                break;
            }
            match &mut record.notes_mut(id).review {
                Some(older) if review.undecided && !older.undecided => {
                    older.turning_point &= !has_turning_point;
                }
                stored => *stored = Some(review.clone()),
            }
        }
    }
}

/// Reviews every move of a record's main line and every step of its opening rule, within
/// `per_move` for each move. It finds nothing if it is stopped.
pub fn review_record(
    record: &Record,
    per_move: Duration,
    threads: usize,
    stop: &Stop,
    mut progress: impl FnMut(f32),
) -> Findings {
    let started = stop.stopwatch();
    let steps = opening_steps(record);
    let stones = steps.last().map_or(0, |step| step.number);
    let games = stretches(record, stones);
    let count: usize = games.iter().map(|game| game.moves().len()).sum();
    let total = per_move.saturating_mul((stones + count) as u32);
    let shares = (MOVES_PER_STONE * stones + count).max(1);
    let for_moves = total.mul_f64(count as f64 / shares as f64);

    // The moves come first, so that the opening is judged in the light of what followed it.
    let mut moves: Vec<(Move, MoveReview)> = Vec::new();
    let mut previous_start = 0;
    for game in &games {
        let (done, own) = (moves.len() as f32, game.moves().len() as f32);
        let progress = |part| progress((done + part * own) / shares as f32);
        let per_move = for_moves.saturating_sub(started.elapsed()) / (count - moves.len()) as u32;
        let reviews = review(game, per_move, threads, stop, progress);
        if stop.is_stopped() {
            return Findings::default();
        }
        // Only a move after the last set-up stones can have lost the game.
        moves[previous_start..].iter_mut().for_each(|(_, earlier)| earlier.turning_point = false);
        previous_start = moves.len();
        moves.extend(game.moves().iter().copied().zip(reviews));
    }
    if !steps.is_empty() {
        let time = total.saturating_sub(started.elapsed());
        let is_unbroken = games.first().is_none_or(|game| game.setup().len() == stones);
        let later = if is_unbroken && games.len() <= 1 { &mut moves[..] } else { &mut [] };
        let opening = review_opening(record, &steps, later, time, stop);
        moves.splice(..0, opening);
        progress(1.0);
    }
    if stop.is_stopped() { Findings::default() } else { Findings { moves } }
}

/// Reviews the stones of the opening rule. If one of its steps lost the game, none of the `later`
/// moves did.
fn review_opening(
    record: &Record,
    steps: &[OpeningStep],
    later: &mut [(Move, MoveReview)],
    time: Duration,
    stop: &Stop,
) -> Vec<(Move, MoveReview)> {
    let first = later.first().map(|(_, review)| review);
    let hindsight = first
        .filter(|review| review.label <= Label::Good && loser_after(review).is_some())
        .map(|review| review.black_chance);
    let mut opening = OpeningReview::new(record, steps, hindsight, time, stop);

    let result = record.result();
    let loser = match later.last() {
        _ if result.is_some_and(|result| result.winner.is_none()) => None,
        Some((_, review)) => loser_after(review),
        None => result.and_then(|result| result.winner).map(|winner| !winner),
    };
    if let Some(loser) = loser {
        let chances = later.iter().map(|(_, review)| review.chance_of(loser));
        if opening.mark_turning_point(loser, chances.fold(0.0, f32::max)) {
            later.iter_mut().for_each(|(_, review)| review.turning_point = false);
        }
    }
    let stones = record.main_moves().take(steps.last().map_or(0, |step| step.number));
    let review =
        |(played, number): (Move, usize)| Some((played, opening.of_move(number, played.point?)));
    stones.zip(1..).filter_map(review).collect()
}

/// The side that is as good as lost after a move, if one is.
fn loser_after(review: &MoveReview) -> Option<Color> {
    Color::BOTH.into_iter().find(|&side| !review.undecided && review.chance_of(side) <= HOPELESS)
}

/// The main line after an opening of so many stones, as games. Set-up stones start another.
fn stretches(record: &Record, mut opening: usize) -> Vec<Game> {
    let (mut games, mut game) = (Vec::new(), Game::new(record.rules()));
    for node in record.line_from(NodeId::ROOT).map(|id| record.node(id)) {
        let ended = (!node.notes().setup.is_empty()).then(|| game.clone());
        if node.apply(&mut game).is_err() {
            game = ended.unwrap_or(game);
            break;
        }
        games.extend(ended);
        if opening > 0 && game.moves().len() == opening {
            game = Game::with_setup(game.rules(), game.stones(), game.to_move())
                .unwrap_or(game.clone());
            opening = 0;
        }
    }
    games.push(game);
    games.retain(|game| !game.moves().is_empty());
    games
}

#[cfg(test)]
mod tests {
    use wuzi_record::{Defaults, read_bytes};

    use super::*;
    use crate::reviewed_moves;

    const SET_UP_MIDWAY: &str = "(;SZ[3];B[bb];W[ba];AE[ba]AW[aa];B[cc])";

    fn read(sgf: &str) -> Record {
        read_bytes(sgf.as_bytes(), None, Defaults::default()).unwrap().games.remove(0)
    }

    fn count_written(findings: &Findings, sgf: &str) -> usize {
        let mut record = read(sgf);
        findings.write_into(&mut record);
        reviewed_moves(&record).len()
    }

    #[test]
    fn reviews_pass_set_up_stones_and_end_where_the_record_differs() {
        let (record, mut done) = (read(SET_UP_MIDWAY), Vec::new());
        let time = Duration::from_millis(10);
        let findings = review_record(&record, time, 1, &Stop::default(), |part| done.push(part));
        assert!(done.is_sorted() && done.last() == Some(&1.0), "{done:?}");
        assert_eq!(count_written(&findings, SET_UP_MIDWAY), 3);
        assert_eq!(count_written(&findings, "(;SZ[3];B[bb];W[ab];B[cc])"), 1);
    }

    #[test]
    fn a_review_that_has_no_time_erases_no_earlier_one() {
        let mut record = read("(;B[hh];W[aa];B[ih];W[ao])");
        let stop = Stop::with_node_clock(Duration::from_micros(20), Duration::MAX);
        review_record(&record, Duration::from_millis(20), 1, &stop, |_| {}).write_into(&mut record);
        let first = record.children(NodeId::ROOT).next().unwrap();
        let judged = record.node(first).notes().review.clone().unwrap();
        let hurried = review_record(&record, Duration::from_nanos(1), 1, &stop, |_| {});
        assert!(hurried.moves[0].1.undecided && !judged.undecided);
        hurried.write_into(&mut record);
        assert_eq!(record.node(first).notes().review, Some(judged));
    }

    #[test]
    fn a_review_stopped_part_way_finds_nothing() {
        let (record, stop) = (read(SET_UP_MIDWAY), Stop::default());
        let stop_late = |part| {
            if part > 0.7 {
                stop.stop();
            }
        };
        let findings = review_record(&record, Duration::from_millis(10), 1, &stop, stop_late);
        assert_eq!(count_written(&findings, SET_UP_MIDWAY), 0);
    }
}
