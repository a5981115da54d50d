//! Reviewing a record's main line, its opening included.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_record::{Label, MoveReview, NodeId, Record};
use wuzi_rules::{Color, Game, Move};

use super::labels::HOPELESS;
use super::opening::{OpeningReview, PlayedOpening};
use super::{Reviewable, review};

/// A stone of an opening rule has the time of this many moves, as several steps go with it.
const MOVES_PER_STONE: usize = 3;

/// A review of a main line, from its first move on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RecordReview {
    moves: Vec<(Move, MoveReview)>,
}

impl RecordReview {
    /// Stores each review on its move, as far as the record still has the moves that were reviewed.
    /// A move that there was no time to judge keeps any review that it has.
    pub fn write_into(&self, record: &mut Record) {
        let has_turning_point = self.moves.iter().any(|(_, review)| review.has_turning_point());
        let nodes = record.line_from(NodeId::ROOT).filter(|&id| record.node(id).played().is_some());
        let nodes: Vec<NodeId> = nodes.collect();
        for (id, (played, review)) in nodes.into_iter().zip(&self.moves) {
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

impl Reviewable for Record {
    type Review = RecordReview;

    fn review_within(
        &self,
        per_move: Duration,
        threads: usize,
        stop: &Stop,
        progress: &mut dyn FnMut(f32),
    ) -> RecordReview {
        let started = stop.stopwatch();
        let opening = PlayedOpening::of(self);
        let opening_stones = opening.as_ref().map_or(0, PlayedOpening::stone_count);
        let games = stretches_of_play(self, opening_stones);
        let move_count: usize = games.iter().map(|game| game.moves().len()).sum();
        let total = per_move.saturating_mul((opening_stones + move_count) as u32);
        let shares = (MOVES_PER_STONE * opening_stones + move_count).max(1);
        let time_for_moves = total.mul_f64(move_count as f64 / shares as f64);

        // The moves come first, so that the opening is judged in the light of what followed it.
        let mut moves: Vec<(Move, MoveReview)> = Vec::new();
        let mut previous_start = 0;
        for game in &games {
            let done = moves.len() as f32;
            let length = game.moves().len() as f32;
            let progress = |part| progress((done + part * length) / shares as f32);
            let time_left = time_for_moves.saturating_sub(started.elapsed());
            let per_move = time_left / (move_count - moves.len()) as u32;
            let reviews = review(game, per_move, threads, stop, progress);
            if stop.is_stopped() {
                return RecordReview::default();
            }
            // Only a move after the last set-up stones can have lost the game.
            clear_turning_point(&mut moves[previous_start..]);
            previous_start = moves.len();
            moves.extend(game.moves().iter().copied().zip(reviews));
        }
        if let Some(opening) = &opening {
            let time = total.saturating_sub(started.elapsed());
            let is_unbroken = games.iter().all(|game| game.setup().len() == opening_stones);
            let later = if is_unbroken && games.len() <= 1 { &mut moves[..] } else { &mut [] };
            let stones = review_opening(self, opening, later, time, stop);
            moves.splice(..0, stones);
            progress(1.0);
        }
        if stop.is_stopped() { RecordReview::default() } else { RecordReview { moves } }
    }
}

fn clear_turning_point(moves: &mut [(Move, MoveReview)]) {
    for (_, review) in moves {
        review.turning_point = false;
    }
}

/// Reviews the stones of the opening rule. If one of its steps lost the game, none of the `later`
/// moves did.
fn review_opening(
    record: &Record,
    opening: &PlayedOpening,
    later: &mut [(Move, MoveReview)],
    time: Duration,
    stop: &Stop,
) -> Vec<(Move, MoveReview)> {
    let first = later.first().map(|(_, review)| review);
    let hindsight = first
        .filter(|review| review.label <= Label::Good && loser_after(review).is_some())
        .map(|review| review.black_chance);
    let mut reviewed = OpeningReview::new(opening, hindsight, time, stop);

    let result = record.result();
    let loser = if result.is_some_and(|result| result.winner.is_none()) {
        None
    } else if let Some((_, last)) = later.last() {
        loser_after(last)
    } else {
        result.and_then(|result| result.winner).map(|winner| !winner)
    };
    if let Some(loser) = loser {
        let chances = later.iter().map(|(_, review)| review.chance_of(loser));
        if reviewed.mark_turning_point(loser, chances.fold(0.0, f32::max)) {
            clear_turning_point(later);
        }
    }
    let mut stones = Vec::new();
    for (number, played) in (1..).zip(record.main_moves().take(opening.stone_count())) {
        if let Some(point) = played.point {
            stones.push((played, reviewed.of_move(number, point)));
        }
    }
    stones
}

/// Returns the side that is as good as lost after a move, if one is.
fn loser_after(review: &MoveReview) -> Option<Color> {
    Color::BOTH.into_iter().find(|&side| !review.undecided && review.chance_of(side) <= HOPELESS)
}

/// Returns the main line after an opening of so many stones, as games. Set-up stones start another.
fn stretches_of_play(record: &Record, mut opening_stones: usize) -> Vec<Game> {
    let mut games = Vec::new();
    let mut game = Game::new(record.rules());
    for node in record.line_from(NodeId::ROOT).map(|id| record.node(id)) {
        let sets_up_stones = !node.notes().setup.is_empty();
        let ended = if sets_up_stones { Some(game.clone()) } else { None };
        if node.apply(&mut game).is_err() {
            game = ended.unwrap_or(game);
            break;
        }
        if let Some(ended) = ended {
            games.push(ended);
        }
        if opening_stones > 0 && game.moves().len() == opening_stones {
            if let Ok(set_up) = Game::with_setup(game.rules(), game.stones(), game.to_move()) {
                game = set_up;
            }
            opening_stones = 0;
        }
    }
    games.push(game);
    games.retain(|game| !game.moves().is_empty());
    games
}

#[cfg(test)]
mod tests {
    use wuzi_record::Reader;

    use super::*;
    use crate::reviewed_moves;

    const SET_UP_MIDWAY: &str = "(;SZ[3];B[bb];W[ba];AE[ba]AW[aa];B[cc])";

    fn read(sgf: &str) -> Record {
        Reader::default().read_bytes(sgf.as_bytes(), None).unwrap().games.remove(0)
    }

    fn count_written(findings: &RecordReview, sgf: &str) -> usize {
        let mut record = read(sgf);
        findings.write_into(&mut record);
        reviewed_moves(&record).len()
    }

    #[test]
    fn reviews_pass_set_up_stones_and_end_where_the_record_differs() {
        let record = read(SET_UP_MIDWAY);
        let mut done = Vec::new();
        let time = Duration::from_millis(10);
        let findings = review(&record, time, 1, &Stop::default(), |part| done.push(part));
        assert!(done.is_sorted() && done.last() == Some(&1.0), "{done:?}");
        assert_eq!(count_written(&findings, SET_UP_MIDWAY), 3);
        assert_eq!(count_written(&findings, "(;SZ[3];B[bb];W[ab];B[cc])"), 1);
    }

    #[test]
    fn a_review_that_has_no_time_erases_no_earlier_one() {
        let mut record = read("(;B[hh];W[aa];B[ih];W[ao])");
        let stop = Stop::with_node_clock(Duration::from_micros(20), Duration::MAX);
        review(&record, Duration::from_millis(20), 1, &stop, |_| {}).write_into(&mut record);
        let first = record.children(NodeId::ROOT).next().unwrap();
        let judged = record.node(first).notes().review.clone().unwrap();
        let hurried = review(&record, Duration::from_nanos(1), 1, &stop, |_| {});
        assert!(hurried.moves[0].1.undecided && !judged.undecided);
        hurried.write_into(&mut record);
        assert_eq!(record.node(first).notes().review, Some(judged));
    }

    #[test]
    fn a_review_stopped_part_way_finds_nothing() {
        let record = read(SET_UP_MIDWAY);
        let stop = Stop::default();
        let stop_late = |part| {
            if part > 0.7 {
                stop.stop();
            }
        };
        let findings = review(&record, Duration::from_millis(10), 1, &stop, stop_late);
        assert_eq!(count_written(&findings, SET_UP_MIDWAY), 0);
    }
}
